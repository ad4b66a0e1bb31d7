//! The `api` keys, and the environment variables that override them.

use std::str::FromStr;

use minisign_verify::PublicKey;
use serde::{Deserialize, Deserializer};

use super::{ConfigProblem, public_key, ship_cli};
use crate::adapter::Channel;
use crate::diagnostic::Result;
use crate::diagnostic::source::Source;
use crate::host::Host;
use crate::syntax::Value;

#[derive(Default, Deserialize)]
pub(super) struct RawApi {
    pub(super) base_url: Option<String>,
    registry_url: Option<String>,
    channel: Option<Channel>,
    ttl_hours: Option<f64>,
    offline_ok: Option<bool>,
    #[serde(default, deserialize_with = "even_if_null")]
    public_key: Option<Value>,
}

fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// Where adapters come from, with the environment's overrides applied.
#[derive(Debug, Clone, PartialEq)]
pub struct Api {
    pub base_url: Option<String>,
    pub registry_url: Option<String>,
    pub channel: Channel,
    pub ttl_hours: f64,
    pub offline_ok: bool,
    pub cache_dir: Option<String>,
    /// One of them has to have signed the manifest, if there are any.
    pub(crate) public_keys: Vec<PublicKey>,
}

impl Api {
    pub(super) fn new(file: RawApi, source: &Source, host: &dyn Host) -> Result<Self> {
        fn env<T>(
            host: &dyn Host,
            name: &'static str,
            expected: &'static str,
            read: fn(&str) -> Option<T>,
        ) -> Result<Option<T>> {
            let read = |value: String| {
                read(value.trim()).ok_or(ConfigProblem::Environment { name, expected })
            };
            Ok(host.env(name).map(read).transpose()?)
        }
        let channel = env(host, "SHIP_CHANNEL", "`stable` or `edge`", |text| {
            serde_yaml::from_str(text).ok()
        })?;
        let ttl_hours = env(host, "SHIP_TTL_HOURS", "a number", |text| {
            f64::from_str(text).ok().filter(|hours| !hours.is_nan())
        })?;
        let offline_ok = env(host, "SHIP_OFFLINE_OK", "`true` or `false`", |text| {
            match &*text.to_lowercase() {
                "true" | "1" | "yes" | "on" => Some(true),
                "false" | "0" | "no" | "off" => Some(false),
                _ => None,
            }
        })?;
        let public_keys = file.public_key.map(|value| public_key::read(&value, source));
        let base_url = host.env("SHIP_API_BASE");
        let is_registry = |url: &String| url.trim_end_matches('/') != ship_cli::base_url();
        Ok(Self {
            // The environment outranks the file, so it outranks the file's more specific key too.
            registry_url: file.registry_url.filter(|_| base_url.is_none()),
            base_url: base_url.or(file.base_url.filter(is_registry)),
            channel: channel.or(file.channel).unwrap_or_default(),
            ttl_hours: ttl_hours.or(file.ttl_hours).unwrap_or(24.0),
            offline_ok: offline_ok.or(file.offline_ok).unwrap_or(true),
            cache_dir: host.env("SHIP_CACHE_DIR"),
            public_keys: public_keys.transpose()?.unwrap_or_default(),
        })
    }
}
