//! libpq's rule for a server's name, which also looks at the Common Name.

use rustls::pki_types::ServerName;
use x509_cert::{
    Certificate,
    der::oid::db::rfc4519::COMMON_NAME,
    ext::pkix::{SubjectAltName, name::GeneralName},
};

/// For a certificate whose alternative names rustls has not accepted. The Common Name counts only if none of them is of
/// the host's kind.
pub fn matches(certificate: &Certificate, host: &ServerName<'_>) -> bool {
    let Ok(extension) = certificate.tbs_certificate.get::<SubjectAltName>() else { return false };
    let alternatives = extension.map_or(Vec::new(), |(_, names)| names.0);
    let (is_address, host) = (matches!(host, ServerName::IpAddress(_)), host.to_str());
    let is_of_its_kind = |name: &GeneralName| match name {
        GeneralName::DnsName(_) => !is_address,
        GeneralName::IpAddress(_) => is_address,
        _ => false,
    };
    let attributes = certificate.tbs_certificate.subject.0.iter().flat_map(|part| part.0.iter());
    let common = attributes.filter(|it| it.oid == COMMON_NAME).take(1).map(|it| it.value.value());
    let common = common.filter(|_| !alternatives.iter().any(is_of_its_kind));
    let spelt = alternatives.iter().filter_map(|name| match name {
        GeneralName::DnsName(name) => Some(name.as_bytes()),
        _ => None,
    });
    spelt.chain(common).any(|pattern| match (pattern.strip_prefix(b"*."), host.split_once('.')) {
        (Some(domain), Some((_, rest))) => !is_address && domain.eq_ignore_ascii_case(rest.as_bytes()),
        _ => pattern.eq_ignore_ascii_case(host.as_bytes()),
    })
}
