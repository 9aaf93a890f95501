//! Splits a URL into libpq's parameters.

use std::collections::BTreeMap;

use keepfor_core::Result;
use percent_encoding::percent_decode_str;

use super::{bad_url, parameters::is_known};

fn decode(text: &str) -> Result<String> {
    let decoded = percent_decode_str(text).decode_utf8();
    Ok(decoded.map_err(|_| bad_url("a part of it is not UTF-8"))?.into_owned())
}

pub fn parse(url: &str) -> Result<BTreeMap<String, String>> {
    let rest = ["postgres://", "postgresql://"].iter().find_map(|scheme| url.strip_prefix(scheme));
    let rest = rest.ok_or_else(|| bad_url("it must start with postgres://"))?;
    let (credentials, place) = rest.split_once('@').unwrap_or(("", rest));
    let (user, password) = credentials.split_once(':').unwrap_or((credentials, ""));
    if place.contains('@') || user.contains(['/', '?']) {
        return Err(bad_url("write an @ in a name or a password as %40"));
    }
    let (place, query) = place.split_once('?').unwrap_or((place, ""));
    let (hosts, database) = place.split_once('/').unwrap_or((place, ""));
    let (hosts, ports): (Vec<&str>, Vec<&str>) = hosts.split(',').map(host_and_port).collect::<Result<_>>()?;
    let (hosts, ports) = (hosts.join(","), ports.join(","));
    let ports = if ports.trim_matches(',').is_empty() { "" } else { &ports };

    let mut parameters = parse_query(query)?;
    let parts = [("user", user), ("password", password), ("host", &hosts), ("port", ports), ("dbname", database)];
    for (name, value) in parts.into_iter().filter(|(_, value)| !value.is_empty()) {
        parameters.entry(name.to_owned()).or_insert(decode(value)?);
    }
    Ok(parameters)
}

fn host_and_port(text: &str) -> Result<(&str, &str)> {
    let Some(bracketed) = text.strip_prefix('[') else { return Ok(text.split_once(':').unwrap_or((text, ""))) };
    let parts = bracketed.split_once("]:").or_else(|| Some((bracketed.strip_suffix(']')?, "")));
    parts.ok_or_else(|| bad_url("write an IPv6 host as [::1] or [::1]:5432"))
}

fn parse_query(query: &str) -> Result<BTreeMap<String, String>> {
    let malformed = || bad_url("a part of it is unknown or malformed");
    let mut parameters = BTreeMap::<String, String>::new();
    for pair in query.split('&').filter(|pair| !pair.is_empty()) {
        let (name, value) = pair.split_once('=').ok_or_else(malformed)?;
        let (name, value) = (decode(name)?, decode(value)?);
        if !is_known(&name) {
            // The name could be the tail of a password with a bare & in it.
            let is_safe = !query.contains("password=");
            return Err(if is_safe { bad_url(format_args!("unknown option `{name}`")) } else { malformed() });
        }
        match parameters.get_mut(&name) {
            Some(list) if matches!(&*name, "host" | "hostaddr" | "port") => *list += &format!(",{value}"),
            _ => _ = parameters.insert(name, value),
        }
    }
    Ok(parameters)
}
