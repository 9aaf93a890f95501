//! libpq's `sslmode` and `sslrootcert`, on rustls.

use std::sync::Arc;

use keepfor_core::{Error, Result};
use keepfor_store_sql::unavailable;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::client::verify_server_cert_signed_by_trust_anchor;
use rustls::crypto::{self, WebPkiSupportedAlgorithms};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::ParsedCertificate;
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::address::bad_url;

const SYSTEM: &str = "system";

pub fn configure(mode: Option<&str>, root: Option<&str>) -> Result<(SslMode, MakeRustlsConnect)> {
    let mode = mode.unwrap_or(if root == Some(SYSTEM) { "verify-full" } else { "prefer" });
    let ssl_mode = match (mode, root) {
        ("disable", _) => SslMode::Disable,
        ("verify-full", _) => SslMode::Require,
        // Anyone can get a certificate from a public authority, so it proves nothing without the name.
        (_, Some(SYSTEM)) => return Err(bad_url("sslrootcert=system needs sslmode=verify-full")),
        ("verify-ca", None) => return Err(bad_url("sslmode=verify-ca needs sslrootcert")),
        ("allow" | "prefer", _) => SslMode::Prefer,
        ("require" | "verify-ca", _) => SslMode::Require,
        _ => return Err(bad_url("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")),
    };

    #[allow(
        deprecated,
        reason = "it lacks post-quantum key exchange, but the other provider is a second crypto library"
    )]
    let provider = Arc::new(crypto::ring::default_provider());
    let algorithms = provider.signature_verification_algorithms;
    let builder =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions().map_err(unavailable)?;
    let builder = if mode == "verify-full" {
        builder.with_root_certificates(load_roots(root.unwrap_or(SYSTEM))?)
    } else {
        let roots = root.filter(|_| ssl_mode != SslMode::Disable).map(load_roots).transpose()?;
        builder.dangerous().with_custom_certificate_verifier(Arc::new(AnyName { roots, algorithms }))
    };
    let mut config = builder.with_no_client_auth();
    config.alpn_protocols = vec![b"postgresql".to_vec()];
    Ok((ssl_mode, MakeRustlsConnect::new(config)))
}

fn load_roots(source: &str) -> Result<RootCertStore> {
    let certificates = if source == SYSTEM {
        rustls_native_certs::load_native_certs().certs
    } else {
        let read = CertificateDer::pem_file_iter(source).and_then(Iterator::collect);
        read.map_err(|error| Error::invalid(format!("cannot read the file that sslrootcert names: {error}")))?
    };
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(certificates);
    if roots.is_empty() {
        Err(Error::invalid("found no root certificate; set sslrootcert to a PEM file"))
    } else {
        Ok(roots)
    }
}

/// The modes below `verify-full`: the server's name is not checked, and its chain only if there are roots.
#[derive(Debug)]
struct AnyName {
    roots: Option<RootCertStore>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ServerCertVerifier for AnyName {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        _name: &ServerName<'_>,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if let Some(roots) = &self.roots {
            let parsed = ParsedCertificate::try_from(certificate)?;
            verify_server_cert_signed_by_trust_anchor(&parsed, roots, intermediates, now, self.algorithms.all)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
