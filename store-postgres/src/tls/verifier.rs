//! Checks the server's certificate. rustls follows the web's rules, so this adds what the recipes in PostgreSQL's manual
//! make: a certificate that is its own root, one of version 1, and a name that is only in the Common Name.

use std::sync::Arc;

use keepfor_core::Result;
use rustls::{
    CertificateError, DigitallySignedStruct, Error, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
    },
    crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
    pki_types::{
        CertificateDer, CertificateRevocationListDer, ServerName, SignatureVerificationAlgorithm,
        SubjectPublicKeyInfoDer, UnixTime,
    },
    server::ParsedCertificate,
};
use x509_cert::{
    Certificate, Version,
    der::{Decode, Encode},
    ext::pkix::{BasicConstraints, NameConstraints},
};

use super::{names, unusable};

const VERSION_1: &str = "the server's certificate is of X.509 version 1, so it counts only if its own issuer is in \
    sslrootcert, and there is no sslcrl. Add that issuer to the file, or issue the certificate again with a \
    subjectAltName";

#[derive(Debug)]
pub struct Trust {
    web: Arc<WebPkiServerVerifier>,
    /// The roots, if the host chose them. Public authorities are held to the web's rules alone.
    private: Vec<CertificateDer<'static>>,
    has_revocations: bool,
}

#[derive(Debug)]
pub struct Verifier {
    /// Without it, any certificate will do.
    pub trust: Option<Trust>,
    pub checks_name: bool,
    pub algorithms: WebPkiSupportedAlgorithms,
}

fn parse(certificate: &CertificateDer<'_>) -> Result<Certificate, Error> {
    Certificate::from_der(certificate).map_err(|_| CertificateError::BadEncoding.into())
}

pub fn public_key_of(certificate: &CertificateDer<'_>) -> Result<SubjectPublicKeyInfoDer<'static>, Error> {
    let key = parse(certificate)?.tbs_certificate.subject_public_key_info.to_der();
    Ok(key.map_err(|_| CertificateError::BadEncoding)?.into())
}

fn has_signed(
    signer: &CertificateDer<'_>,
    (message, signature): (&[u8], &[u8]),
    algorithms: &[&dyn SignatureVerificationAlgorithm],
) -> bool {
    public_key_of(signer).is_ok_and(|key| {
        webpki::RawPublicKeyEntity::try_from(&key)
            .is_ok_and(|key| algorithms.iter().any(|it| key.verify_signature(*it, message, signature).is_ok()))
    })
}

fn check_dates(certificate: &Certificate, now: UnixTime) -> Result<(), Error> {
    let validity = certificate.tbs_certificate.validity;
    if now.as_secs() < validity.not_before.to_unix_duration().as_secs() {
        Err(CertificateError::NotValidYet.into())
    } else if now.as_secs() > validity.not_after.to_unix_duration().as_secs() {
        Err(CertificateError::Expired.into())
    } else {
        Ok(())
    }
}

/// Only rustls's own check enforces such limits.
fn may_limit_names(authority: &CertificateDer<'_>) -> bool {
    !parse(authority).is_ok_and(|it| matches!(it.tbs_certificate.get::<NameConstraints>(), Ok(None)))
}

impl Trust {
    pub fn new(
        certificates: Vec<CertificateDer<'static>>,
        is_private: bool,
        revocations: Vec<CertificateRevocationListDer<'static>>,
        provider: &Arc<CryptoProvider>,
    ) -> Result<Self> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(certificates.iter().cloned());
        if roots.is_empty() {
            return Err(keepfor_core::Error::invalid("found no root certificate; set sslrootcert to a PEM file"));
        }
        let has_revocations = !revocations.is_empty();
        let builder = WebPkiServerVerifier::builder_with_provider(roots.into(), provider.clone());
        let web = builder.with_crls(revocations).enforce_revocation_expiration().build();
        let web = web.map_err(|error| unusable("sslcrl", format_args!("{error}; a list must be of version 2")))?;
        Ok(Self { web, private: if is_private { certificates } else { Vec::new() }, has_revocations })
    }

    /// Whether one of the host's own roots has signed this certificate, with nothing in between.
    fn has_issued(&self, certificate: &Certificate, algorithms: WebPkiSupportedAlgorithms, now: UnixTime) -> bool {
        let (Ok(message), Some(signature)) = (certificate.tbs_certificate.to_der(), certificate.signature.as_bytes())
        else {
            return false;
        };
        let is_issuer = |root: Certificate| {
            root.tbs_certificate.subject == certificate.tbs_certificate.issuer
                && root.tbs_certificate.get::<BasicConstraints>().is_ok_and(|it| it.is_some_and(|(_, it)| it.ca))
                && check_dates(&root, now).is_ok()
        };
        let mut issuers = self.private.iter().filter(|root| parse(root).is_ok_and(is_issuer) && !may_limit_names(root));
        issuers.any(|issuer| has_signed(issuer, (&message, signature), algorithms.all))
    }
}

impl Verifier {
    /// For a certificate that rustls has refused for another reason than its name.
    fn check_as_libpq(
        &self,
        trust: &Trust,
        der: &CertificateDer<'_>,
        now: UnixTime,
        refusal: Error,
    ) -> Result<(), Error> {
        let Ok(certificate) = parse(der) else { return Err(refusal) };
        let fields = &certificate.tbs_certificate;
        if fields.subject == fields.issuer {
            if !trust.private.contains(der) {
                return Err(CertificateError::UnknownIssuer.into());
            } else if trust.has_revocations {
                return Err(CertificateError::UnknownRevocationStatus.into());
            }
        } else if fields.version != Version::V1 {
            return Err(refusal);
        } else if trust.has_revocations || !trust.has_issued(&certificate, self.algorithms, now) {
            return Err(Error::General(VERSION_1.into()));
        }
        check_dates(&certificate, now)
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let Some(trust) = &self.trust else { return Ok(ServerCertVerified::assertion()) };
        match trust.web.verify_server_cert(certificate, intermediates, name, ocsp, now) {
            Ok(verified) => return Ok(verified),
            // The name is checked last, so the chain is good.
            Err(Error::InvalidCertificate(
                CertificateError::NotValidForName | CertificateError::NotValidForNameContext { .. },
            )) => {}
            Err(refusal) => self.check_as_libpq(trust, certificate, now, refusal)?,
        }
        let is_named = || {
            ParsedCertificate::try_from(certificate)
                .is_ok_and(|it| rustls::client::verify_server_name(&it, name).is_ok())
                || !trust.private.is_empty()
                    && !trust.private.iter().chain(intermediates).any(may_limit_names)
                    && parse(certificate).is_ok_and(|it| names::matches(&it, name))
        };
        if self.checks_name && !is_named() {
            return Err(CertificateError::NotValidForName.into());
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(certificate).is_ok() {
            return crypto::verify_tls12_signature(message, certificate, signed, &self.algorithms);
        }
        let mut of_scheme = self.algorithms.mapping.iter().filter(|(scheme, _)| *scheme == signed.scheme);
        match of_scheme.any(|(_, algorithms)| has_signed(certificate, (message, signed.signature()), algorithms)) {
            true => Ok(HandshakeSignatureValid::assertion()),
            false => Err(CertificateError::BadSignature.into()),
        }
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signed: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        if ParsedCertificate::try_from(certificate).is_ok() {
            return crypto::verify_tls13_signature(message, certificate, signed, &self.algorithms);
        }
        crypto::verify_tls13_signature_with_raw_key(message, &public_key_of(certificate)?, signed, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}

/// What to do about a failed handshake, if that is its cause.
pub fn advice(cause: &(dyn std::error::Error + 'static)) -> Option<&'static str> {
    let inner = cause.downcast_ref::<std::io::Error>()?.get_ref()?;
    let Error::InvalidCertificate(fault) = inner.downcast_ref()? else { return None };
    Some(match fault {
        CertificateError::UnknownIssuer | CertificateError::BadSignature => {
            "set sslrootcert to the authority that issued the server's certificate, or to that certificate if it is \
             self-signed"
        }
        CertificateError::NotValidForName => {
            "use a host name that the certificate has, with hostaddr if that name does not resolve, or issue the \
             certificate again with this name in its subjectAltName"
        }
        CertificateError::UnknownRevocationStatus => "sslcrl needs a list from each authority in the server's chain",
        CertificateError::ExpiredRevocationList | CertificateError::ExpiredRevocationListContext { .. } => {
            "renew the list in sslcrl"
        }
        _ => "issue the server a new certificate, with a subjectAltName and CA:FALSE, signed with SHA-256",
    })
}
