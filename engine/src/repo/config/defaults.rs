//! An organisation's answers to `init`: parts of a config, and values for variables.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::keys::STACK_KEYS;
use super::{Config, ConfigEditor, RawConfig};
use crate::adapter::is_variable_name;
use crate::diagnostic::limits::{self, STRUCTURED_BYTES};
use crate::diagnostic::source::{Location, Source};
use crate::diagnostic::{List, Problem, Result, suggest};
use crate::host::Host;
use crate::repo::lockfile::Vars;
use crate::syntax::{self, Format, SyntaxError, Value, YamlPlaces};

/// The keys of each map. A config may have others, but here one would be dropped unseen.
const KEYS: [(&[&str], &[&str]); 4] = [
    (&[], &["version", "stack", "artifacts", "api", "variables"]),
    (&["stack"], STACK_KEYS),
    (&["artifacts"], &["pins"]),
    (&["api"], &["base_url", "registry_url", "public_key", "channel", "ttl_hours", "offline_ok"]),
];

crate::problems! {
    enum DefaultsProblem {
        Unreadable { file: String, error: io::Error } => Usage "defaults-unreadable",
            "cannot read the defaults `{file}`: {error}",
            "give `--defaults` a YAML file that is saved as UTF-8";
        Empty { file: String } => Config "defaults-invalid",
            "the defaults `{file}` are empty",
            "fill the file in, or leave out `--defaults`";
        Malformed { reason: String } => Config "defaults-invalid",
            "the defaults cannot be read: {reason}",
            "correct that line";
        Unknown { key: String, guess: String, known: List } => Config "defaults-invalid",
            "the defaults have no use for `{key}`",
            "{guess}the keys here are: {known}";
        Name { name: String } => Config "defaults-invalid",
            "`{name}` is not the name of a variable",
            "write it in upper case, as for `--var`";
        NoValue { name: String } => Config "defaults-invalid",
            "the variable `{name}` has no value",
            "give it one, or `''` for an empty one, or take the line out";
    }
}

#[derive(Default, Deserialize)]
struct RawVariables {
    variables: Option<BTreeMap<String, Option<String>>>,
}

#[derive(Debug, Clone)]
pub struct Defaults {
    /// The file read as a config, so that its problems point into it.
    pub(crate) config: Config,
    pub(crate) variables: Vars,
    document: Value,
}

impl Defaults {
    pub fn read(path: &Path, host: &dyn Host) -> Result<Self> {
        let file = path.display().to_string();
        let size = fs::metadata(path).map_or(0, |it| it.len().try_into().unwrap_or(usize::MAX));
        limits::check_size(format_args!("`{file}`"), size, STRUCTURED_BYTES)?;
        match fs::read_to_string(path) {
            Ok(text) => Self::parse(Source::new(&file, &text), host),
            Err(error) => Err(DefaultsProblem::Unreadable { file, error }.into()),
        }
    }

    fn parse(source: Source, host: &dyn Host) -> Result<Self> {
        let text = source.text();
        let malformed = |error: SyntaxError| {
            let place = source.at_line(error.line.unwrap_or(1));
            DefaultsProblem::Malformed { reason: error.message }.at(place)
        };
        syntax::from_yaml::<Option<BTreeMap<String, IgnoredAny>>>(text).map_err(malformed)?;
        let documents = syntax::parse(Format::Yaml, text.as_bytes()).map_err(malformed)?;
        let document = documents.into_iter().next().unwrap_or_default();
        if document.is_null() {
            return Err(DefaultsProblem::Empty { file: source.name().to_owned() }.into());
        }
        check_keys(&document, &source)?;

        let raw = syntax::from_yaml::<Option<RawVariables>>(text).map_err(malformed)?;
        let mut variables = Vars::new();
        for (name, value) in raw.unwrap_or_default().variables.unwrap_or_default() {
            let place = place_of_variable(&source, &name);
            match value {
                _ if !is_variable_name(&name) => Err(DefaultsProblem::Name { name }.at(place))?,
                None => Err(DefaultsProblem::NoValue { name }.at(place))?,
                Some(value) => variables.insert(name, value),
            };
        }
        let raw = syntax::from_yaml::<Option<RawConfig>>(text).map_err(malformed)?;
        let config = Config::from_raw(raw.unwrap_or_default(), source, host)?;
        Ok(Self { config, variables, document })
    }

    pub(crate) fn place_of_variable(&self, name: &str) -> Location {
        place_of_variable(&self.config.source, name)
    }

    /// `config` with each setting that it lacks. `has_preset` tells of one outside its `stack`.
    pub(crate) fn under(
        &self,
        config: &Config,
        has_preset: bool,
        host: &dyn Host,
    ) -> Result<Config> {
        let own = syntax::parse(Format::Yaml, config.bytes()).unwrap_or_default();
        let mut edit = ConfigEditor::new(config);
        for map in ["stack", "api"] {
            let settings = self.document.get(map).and_then(Value::as_mapping);
            for (key, value) in settings.into_iter().flatten().filter(|it| !it.1.is_null()) {
                let key = key.as_str().unwrap_or_default();
                let set = own.first().and_then(|own| own.get(map)?.get(key));
                if set.is_none_or(Value::is_null) && !(key == "preset" && has_preset) {
                    edit.set(&[map, key], value.clone())?;
                }
            }
        }
        for (id, range) in self.config.pins.iter().filter(|it| !config.pins.contains_key(it.0)) {
            edit.set(&["artifacts", "pins", id], range.to_string().into())?;
        }
        Config::parse(edit.bytes(), host)
    }
}

fn place_of_variable(source: &Source, name: &str) -> Location {
    YamlPlaces::new(source).get("variables").get(name).key()
}

fn check_keys(document: &Value, source: &Source) -> Result<()> {
    for (path, known) in KEYS {
        let map = path.iter().try_fold(document, |value, key| value.get(key));
        let keys = map.and_then(Value::as_mapping).into_iter().flat_map(|map| map.keys());
        if let Some(key) = keys.filter_map(Value::as_str).find(|key| !known.contains(key)) {
            let places = YamlPlaces::new(source);
            let place = path.iter().fold(places.root(), |place, key| place.get(key)).get(key).key();
            let guess = suggest::did_you_mean(key, known.iter().copied());
            let (key, known) = (key.to_owned(), known.iter().collect());
            return Err(DefaultsProblem::Unknown { key, guess, known }.at(place).into());
        }
    }
    Ok(())
}
