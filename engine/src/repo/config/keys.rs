//! Keys of the config that shipctl does not know. They are kept, unless they look like a slip.

use super::ship_cli;
use crate::diagnostic::source::Source;
use crate::diagnostic::{Diagnostic, Problem, Result, suggest};
use crate::syntax::{self, Format, Value, YamlPlaces};

pub(super) const STACK_KEYS: &[&str] = &["preset", "ci", "tracker", "agents", "language"];

/// For each map: its key, the keys in it that choose the stack, and the others that Ship has.
const MAPS: [(&str, &[&str], &[&str]); 3] = [
    (
        "",
        &["stack", "artifacts"],
        &[
            "version",
            "shipctl_min",
            "api",
            "preset",
            "repo",
            "agent",
            "process",
            "lanes",
            "console",
            "autonomy",
            "cache",
            "telemetry",
        ],
    ),
    ("stack", STACK_KEYS, &["agent"]),
    ("artifacts", &["pins"], &[]),
];

crate::problems! {
    enum KeyProblem {
        Mistyped { key: String, meant: String } => Config "config-mistyped-key",
            "`{key}` looks like a slip for `{meant}`, and without `{meant}` adapters would be removed",
            "correct it, or add `{meant}` beside it";
        MistypedPublicKey { key: String } => Config "config-mistyped-key",
            "`{key}` looks like a slip for `api.public_key`, and without that no signature is checked",
            "write it as `public_key`, under `api`";
        Unknown { key: String } => Config "config-unknown-key",
            "`{key}` means nothing to shipctl, and is left as it is",
            "`stack` takes preset, ci, tracker, agents and language; addendums and rules go under `artifacts.pins`";
    }
}

/// The warnings, or the error for a slip that would empty a part of the stack.
pub(super) fn check(source: &Source) -> Result<Vec<Diagnostic>> {
    let documents = syntax::parse(Format::Yaml, source.text().as_bytes()).unwrap_or_default();
    documents.first().map_or(Ok(()), |config| check_public_key(config, source))?;
    let (mut warnings, mut places) = (Vec::new(), None);
    for (name, deciding, others) in MAPS {
        let map = documents
            .first()
            .and_then(|top| if name.is_empty() { Some(top) } else { top.get(name) });
        let Some(map) = map.and_then(Value::as_mapping) else { continue };
        let keys = map.keys().filter_map(Value::as_str);
        for key in keys.filter(|key| !deciding.contains(key) && !others.contains(key)).take(20) {
            let places = places.get_or_insert_with(|| YamlPlaces::new(source));
            let parent = if name.is_empty() { places.root() } else { places.get(name) };
            let (place, key) = (parent.get(key).key(), key.to_owned());
            match suggest::closest(
                &key,
                deciding.iter().copied().filter(|known| !map.contains_key(known)),
            ) {
                Some(meant) => {
                    return Err(KeyProblem::Mistyped { key, meant: meant.into() }.at(place).into());
                }
                // Ship's own CLI has settings of its own beside the pins.
                None if name == "artifacts" => {}
                None => warnings.push(KeyProblem::Unknown { key }.warning().or_at(place)),
            }
        }
    }
    Ok(warnings)
}

/// Ship's own CLI has other keys under `api`, so only this slip is looked for there.
fn check_public_key(config: &Value, source: &Source) -> Result<(), Diagnostic> {
    let Some(api) = config.get("api").and_then(Value::as_mapping) else { return Ok(()) };
    let is_slip =
        |key: &&str| *key == "pubkey" || suggest::near_miss(key, ["public_key"]).is_some();
    match api.keys().filter_map(Value::as_str).find(is_slip) {
        Some(key) if !api.contains_key("public_key") => {
            let place = YamlPlaces::new(source).get("api").get(key).key();
            Err(KeyProblem::MistypedPublicKey { key: key.to_owned() }.at(place))
        }
        _ => Ok(()),
    }
}

/// Whether the config has only what `init` writes.
pub(super) fn are_all_from_init(config: &Value) -> bool {
    let has_only = |map: Option<&Value>, known: &[&str]| {
        let mut keys = map.and_then(Value::as_mapping).into_iter().flat_map(|map| map.keys());
        keys.all(|key| key.as_str().is_some_and(|key| known.contains(&key)))
    };
    let base_url = config.get("api").and_then(|api| api.get("base_url"));
    has_only(config.get("api"), &["base_url"])
        && base_url.is_none_or(|url| url.as_str() == Some(ship_cli::base_url()))
        && has_only(Some(config), &["version", "api", "stack", "artifacts"])
        && MAPS[1..].iter().all(|(name, deciding, _)| has_only(config.get(name), deciding))
}
