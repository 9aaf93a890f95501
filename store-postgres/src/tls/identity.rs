//! The client's certificate and key.

use std::{fs, path::PathBuf};

use keepfor_core::Result;
use rustls::{
    crypto::CryptoProvider,
    pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject},
    sign::{CertifiedKey, SingleCertAndKey},
};

use super::{read_pem, unusable, verifier::public_key_of};
use crate::address::{Parameters, bad_url};

pub struct Identity {
    certificate: PathBuf,
    key: PathBuf,
}

impl Identity {
    pub fn named_by(parameters: &Parameters) -> Result<Option<Self>> {
        match parameters.get("sslcertmode") {
            None | Some("allow") => {}
            Some("disable") => return Ok(None),
            Some(_) => return Err(bad_url("sslcertmode must be allow or disable; require it in pg_hba.conf instead")),
        }
        let Some(certificate) = parameters.file("sslcert", ".postgresql/postgresql.crt") else { return Ok(None) };
        let key = parameters.file("sslkey", ".postgresql/postgresql.key");
        Ok(Some(Self { certificate, key: key.ok_or_else(|| bad_url("a client certificate needs sslkey"))? }))
    }

    pub fn load(&self, provider: &CryptoProvider) -> Result<SingleCertAndKey> {
        let chain: Vec<CertificateDer> = read_pem("sslcert", &self.certificate)?;
        let key = provider.key_provider.load_private_key(self.read_key()?);
        let key = key.map_err(|_| unusable("sslkey", "it is not RSA of 2048 to 4096 bits, P-256, P-384 or Ed25519"))?;
        // rustls's own comparison refuses a certificate of version 1, which the server takes.
        let certified = chain.first().and_then(|certificate| public_key_of(certificate).ok());
        if certified.zip(key.public_key()).is_some_and(|(certified, held)| certified != held) {
            return Err(unusable("sslkey", "it is not the key of the certificate in sslcert"));
        }
        Ok(CertifiedKey::new(chain, key).into())
    }

    fn read_key(&self) -> Result<PrivateKeyDer<'static>> {
        let file = self.key.metadata().map_err(|error| unusable("sslkey", error))?;
        if !keepfor_platform::suits_key_file(&file) {
            return Err(unusable("sslkey", "it must be a plain file of mode 600, or of mode 640 if root owns it"));
        }
        let bytes = fs::read(&self.key).map_err(|error| unusable("sslkey", error))?;
        let key = PrivateKeyDer::from_pem_slice(&bytes).ok().or_else(|| PrivateKeyDer::try_from(bytes).ok());
        key.ok_or_else(|| {
            unusable("sslkey", "it has no plain key; sslpassword is not supported, so decrypt it with `openssl pkey`")
        })
    }
}
