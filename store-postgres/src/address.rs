//! Reads a store's URL. No error repeats any of it, since a mistyped one may have its password anywhere.

use std::error::Error as _;
use std::time::Duration;

use keepfor_core::{Error, Result};
use percent_encoding::percent_decode_str;
use tokio_postgres::Config;
use tokio_postgres_rustls::MakeRustlsConnect;

use crate::tls;

const POOL_SIZE: usize = 16;
const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// How long the network may be silent before a connection is probed, or stay deaf before it is given up.
const NETWORK_TIMEOUT: Duration = Duration::from_secs(30);

pub struct Address {
    pub config: Config,
    pub tls: MakeRustlsConnect,
    pub pool_size: usize,
    /// For all of the hosts, with their handshakes.
    pub connect_timeout: Duration,
}

pub fn bad_url(fault: impl std::fmt::Display) -> Error {
    Error::invalid(format!("the store's URL is not valid: {fault}"))
}

impl Address {
    pub fn parse(url: &str) -> Result<Self> {
        let rest = ["postgres://", "postgresql://"].iter().find_map(|scheme| url.strip_prefix(scheme));
        let rest = rest.ok_or_else(|| bad_url("it must start with postgres://"))?;
        let (credentials, place) = rest.split_once('@').unwrap_or(("", rest));
        if place.contains('@') || credentials.split(':').next().is_some_and(|user| user.contains(['/', '?'])) {
            return Err(bad_url("write an @ in a name or a password as %40"));
        }

        // The driver refuses the parameters that it does not know, so ours are taken out.
        let query = place.split_once('?').map_or("", |(_, query)| query);
        let (mut mode, mut root, mut pool_size, mut passed) = (None, None, None, Vec::new());
        for parameter in query.split('&').filter(|parameter| !parameter.is_empty()) {
            let decode = |value| Some(percent_decode_str(value).decode_utf8_lossy());
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = decode(value),
                Some(("sslrootcert", value)) => root = decode(value),
                Some(("pool_size", value)) => pool_size = Some(value),
                _ => passed.push(parameter),
            }
        }
        let pool_size =
            pool_size.map_or(Some(POOL_SIZE), |size| size.parse().ok()).filter(|size| (2..=1000).contains(size));
        let pool_size = pool_size.ok_or_else(|| bad_url("pool_size must be from 2 to 1000"))?;

        let for_driver = format!("{}{}", &url[..url.len() - query.len()], passed.join("&"));
        let mut config: Config = for_driver.parse().map_err(|error: tokio_postgres::Error| match error.source() {
            // The cause names a parameter, which could be the tail of a password with a bare & in it.
            Some(cause) if !query.contains("password=") => bad_url(cause),
            _ => bad_url("a part of it is unknown or malformed"),
        })?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(bad_url("it names no host"));
        }
        let (ssl_mode, tls) = tls::configure(mode.as_deref(), root.as_deref())?;
        config.ssl_mode(ssl_mode);
        let connect_timeout = fill_defaults(&mut config);
        Ok(Self { config, tls, pool_size, connect_timeout })
    }
}

/// Returns how long trying every host may take.
fn fill_defaults(config: &mut Config) -> Duration {
    if config.get_application_name().is_none() {
        config.application_name("keepfor");
    }
    if config.get_tcp_user_timeout().is_none() {
        config.tcp_user_timeout(NETWORK_TIMEOUT);
    }
    let each = config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT);
    config.keepalives_idle(config.get_keepalives_idle().min(NETWORK_TIMEOUT)).connect_timeout(each);
    let hosts = config.get_hosts().len().max(config.get_hostaddrs().len());
    each.saturating_mul(hosts.try_into().unwrap_or(u32::MAX))
}
