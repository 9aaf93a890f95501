//! libpq's TLS parameters, on rustls.

mod identity;
mod names;
mod verifier;

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use identity::Identity;
use keepfor_core::{Error, Result};
use keepfor_store_sql::unavailable;
use rustls::{
    ClientConfig, SupportedProtocolVersion, crypto,
    pki_types::{CertificateDer, pem::PemObject},
    version::{TLS12, TLS13},
};
use tokio_postgres::config::SslMode;
use tokio_postgres_rustls::MakeRustlsConnect;
pub use verifier::advice;
use verifier::{Trust, Verifier};

use crate::address::{Parameters, bad_url};

/// From the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Mode {
    Disable,
    Prefer,
    Require,
    VerifyCa,
    VerifyFull,
}

enum Roots {
    System(Vec<CertificateDer<'static>>),
    File(PathBuf),
}

pub struct Tls {
    mode: Mode,
    roots: Option<Roots>,
    revocations: Option<PathBuf>,
    identity: Option<Identity>,
    versions: Vec<&'static SupportedProtocolVersion>,
    sends_name: bool,
}

impl Tls {
    pub fn new(parameters: &Parameters) -> Result<Self> {
        let mode = mode(parameters)?;
        let roots = roots(parameters, mode)?;
        if parameters.get("sslcrldir").is_some() && roots.is_some() {
            return Err(bad_url("sslcrldir is not supported; join the lists in one PEM file, and name it in sslcrl"));
        }
        let tls = Self {
            mode,
            revocations: roots.as_ref().and_then(|_| parameters.file("sslcrl", ".postgresql/root.crl")),
            roots,
            identity: if mode == Mode::Disable { None } else { Identity::named_by(parameters)? },
            versions: versions(parameters)?,
            sends_name: parameters.flag("sslsni")?.unwrap_or(true),
        };
        tls.connector().map(|_| tls)
    }

    pub fn ssl_mode(&self) -> SslMode {
        match self.mode {
            Mode::Disable => SslMode::Disable,
            Mode::Prefer => SslMode::Prefer,
            Mode::Require | Mode::VerifyCa | Mode::VerifyFull => SslMode::Require,
        }
    }

    /// Reads the files again for each connection, so that a renewed certificate needs no restart.
    pub fn connector(&self) -> Result<MakeRustlsConnect> {
        #[allow(
            deprecated,
            reason = "it lacks post-quantum key exchange, but the other provider is a second crypto library"
        )]
        let provider = Arc::new(crypto::ring::default_provider());
        let trust = self.roots.as_ref().map(|roots| {
            let certificates = match roots {
                Roots::System(certificates) => certificates.clone(),
                Roots::File(path) => read_pem("sslrootcert", path)?,
            };
            let revocations = self.revocations.as_deref().map(|path| read_pem("sslcrl", path)).transpose()?;
            Trust::new(certificates, matches!(roots, Roots::File(_)), revocations.unwrap_or_default(), &provider)
        });
        let verifier = Verifier {
            trust: trust.transpose()?,
            checks_name: self.mode == Mode::VerifyFull,
            algorithms: provider.signature_verification_algorithms,
        };
        let identity = self.identity.as_ref().map(|identity| identity.load(&provider)).transpose()?;
        let builder = ClientConfig::builder_with_provider(provider).with_protocol_versions(&self.versions);
        let builder = builder.map_err(unavailable)?.dangerous().with_custom_certificate_verifier(Arc::new(verifier));
        let mut config = match identity {
            Some(identity) => builder.with_client_cert_resolver(Arc::new(identity)),
            None => builder.with_no_client_auth(),
        };
        config.alpn_protocols = vec![b"postgresql".to_vec()];
        config.enable_sni = self.sends_name;
        Ok(MakeRustlsConnect::new(config))
    }
}

fn mode(parameters: &Parameters) -> Result<Mode> {
    let ssl = parameters.flag("ssl")?;
    let named = match parameters.get("sslmode") {
        None if parameters.get("sslrootcert") == Some("system") => Mode::VerifyFull,
        None if ssl == Some(false) => Mode::Disable,
        Some("disable") => Mode::Disable,
        None | Some("allow" | "prefer") => Mode::Prefer,
        Some("require") => Mode::Require,
        Some("verify-ca") => Mode::VerifyCa,
        Some("verify-full") => Mode::VerifyFull,
        Some(_) => return Err(bad_url("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")),
    };
    // These older spellings never weaken sslmode.
    let is_required = ssl == Some(true) || parameters.flag("requiressl")? == Some(true);
    Ok(if is_required { named.max(Mode::Require) } else { named })
}

fn roots(parameters: &Parameters, mode: Mode) -> Result<Option<Roots>> {
    let system = || Some(Roots::System(rustls_native_certs::load_native_certs().certs));
    let file = parameters.file("sslrootcert", ".postgresql/root.crt").map(Roots::File);
    match (mode, parameters.get("sslrootcert")) {
        // Under `prefer`, libpq goes on in plain text if its usual roots refuse the server.
        (Mode::Disable, _) | (Mode::Prefer, None) => Ok(None),
        (Mode::VerifyFull, Some("system")) => Ok(system()),
        // Anyone can get a certificate from a public authority, so it proves nothing without the name.
        (_, Some("system")) => Err(bad_url("sslrootcert=system needs sslmode=verify-full")),
        (Mode::VerifyFull, _) => Ok(file.or_else(system)),
        (Mode::VerifyCa, _) if file.is_none() => Err(bad_url("sslmode=verify-ca needs sslrootcert")),
        _ => Ok(file),
    }
}

fn versions(parameters: &Parameters) -> Result<Vec<&'static SupportedProtocolVersion>> {
    let minor = |name: &str, default: usize| {
        let Some(given) = parameters.get(name) else { return Ok(default) };
        let known = ["TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3"].iter().position(|it| it.eq_ignore_ascii_case(given));
        known.ok_or_else(|| bad_url(format_args!("{name} must be TLSv1.2 or TLSv1.3")))
    };
    let allowed = minor("ssl_min_protocol_version", 2)?..=minor("ssl_max_protocol_version", 3)?;
    let versions = [(3, &TLS13), (2, &TLS12)].into_iter().filter(|(minor, _)| allowed.contains(minor));
    let versions: Vec<_> = versions.map(|(_, version)| version).collect();
    if versions.is_empty() {
        return Err(bad_url("ssl_min_protocol_version and ssl_max_protocol_version must allow TLSv1.2 or TLSv1.3"));
    }
    Ok(versions)
}

fn unusable(parameter: &str, why: impl std::fmt::Display) -> Error {
    Error::invalid(format!("cannot use the file that {parameter} names: {why}"))
}

fn read_pem<T: PemObject>(parameter: &str, path: &Path) -> Result<Vec<T>> {
    let bytes = std::fs::read(path).map_err(|error| unusable(parameter, error))?;
    // The parser's own errors quote the file, which may hold a key as well.
    let items = T::pem_slice_iter(&bytes).collect::<Result<Vec<_>, _>>().ok().filter(|items| !items.is_empty());
    items.ok_or_else(|| unusable(parameter, "it has nothing of that kind in PEM form"))
}
