//! `.ship/config.yml`, versions 1 and 2. Ship's own CLI writes it too, so edits keep all else.

mod api;
mod defaults;
mod editor;
mod keys;
pub(crate) mod public_key;
pub(crate) mod ship_cli;

use std::collections::BTreeMap;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use self::api::Api;
use self::api::RawApi;
pub use self::defaults::Defaults;
pub(crate) use self::editor::ConfigEditor;
use crate::adapter::{Id, IdProblem, LANGUAGES, Subkind, VersionRange};
use crate::diagnostic::source::{Location, Source};
use crate::diagnostic::{Diagnostic, List, Problem, Result};
use crate::host::Host;
use crate::path::{CONFIG, RepoPath};
use crate::repo::Reader;
use crate::syntax::{self, Format, Value, YamlPlaces, text};

/// Ranges by `<kind>/<id>`. Ship's other artifacts are pinned in the same table.
pub type Pins = BTreeMap<String, VersionRange>;

/// The first line of a config that `init` creates, by which `uninstall` knows it.
const HEADER: &str = "# Created by `shipctl init`. After a change, run `shipctl bootstrap`.";

crate::problems! {
    pub enum ConfigProblem {
        Malformed { reason: String } => Config "config-invalid",
            "`{CONFIG}` cannot be read: {reason}",
            "correct that line";
        NotText => Config "config-invalid",
            "`{CONFIG}` is not UTF-8",
            "save it as UTF-8";
        Foreign => Config "config-not-ships",
            "`{CONFIG}` has no `version`, so it is not taken for Ship's config; another tool uses that path too",
            "if it is meant for Ship, add `version: 1`";
        Version { version: String } => Config "config-version",
            "`{CONFIG}` has version {version}, and this shipctl reads 1 and 2",
            "upgrade shipctl, or correct the version";
        Pin { id: String, reason: IdProblem } => Config "config-pin",
            "the pin of `{id}` is wrong: {reason}",
            "write it like `1.4.2`, `1`, `^1.4.0`, `~1.4` or `>=1.2.0 <2.0.0`";
        Language { name: String, known: List } => Config "language-unknown",
            "there is no language `{name}`",
            "use one of: {known}";
        Environment { name: &'static str, expected: &'static str } => Config "environment-invalid",
            "the environment variable {name} is not {expected}",
            "correct it, or unset it";
    }
}

#[derive(Default, Deserialize)]
struct RawConfig {
    version: Option<String>,
    preset: Option<Value>,
    api: Option<RawApi>,
    stack: Option<RawStack>,
    artifacts: Option<RawArtifacts>,
}

#[derive(Default, Deserialize)]
struct RawStack {
    preset: Option<String>,
    ci: Option<String>,
    tracker: Option<String>,
    agents: Option<Agents>,
    language: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a list of agent names")]
enum Agents {
    One(String),
    Many(Vec<String>),
}

#[derive(Deserialize)]
struct RawArtifacts {
    pins: Option<BTreeMap<String, String>>,
}

#[derive(Debug, Clone)]
pub struct Config {
    pub preset: Option<String>,
    pub ci: Option<String>,
    pub tracker: Option<String>,
    pub agents: Vec<String>,
    pub language: Option<String>,
    pub pins: Pins,
    pub api: Api,
    pub warnings: Vec<Diagnostic>,
    /// Version 2 has a preset here, most often `default`.
    pub(crate) top_level_preset: Option<String>,
    /// The keys of `artifacts.pins` as they are spelled in the file.
    pub(crate) pin_keys: Vec<String>,
    /// `stack.agents` is there, so an empty list means none.
    pub(crate) has_agents_key: bool,
    pub(crate) has_base_url: bool,
    source: Source,
    bytes: Vec<u8>,
}

impl Config {
    pub fn load(reader: &Reader, host: &dyn Host) -> Result<Option<Self>> {
        let file = reader.read(&RepoPath::trusted(CONFIG))?;
        file.map(|file| Self::parse(&file.bytes, host)).transpose()
    }

    /// The config that `init` starts from in a repo that has none.
    pub fn empty(host: &dyn Host) -> Result<Self> {
        Self::parse(format!("{HEADER}\nversion: 1\n").as_bytes(), host)
    }

    pub fn parse(bytes: &[u8], host: &dyn Host) -> Result<Self> {
        if !text::is_text(bytes) {
            return Err(ConfigProblem::NotText.into());
        }
        let source = Source::new(CONFIG, &String::from_utf8_lossy(bytes));
        let malformed = |error: syntax::SyntaxError| {
            ConfigProblem::Malformed { reason: error.message }
                .at(source.at_line(error.line.unwrap_or(1)))
        };
        let keys: Option<BTreeMap<String, IgnoredAny>> =
            syntax::from_yaml(source.text()).map_err(malformed)?;
        keys.filter(|keys| keys.contains_key("version")).ok_or(ConfigProblem::Foreign)?;
        let raw: RawConfig = syntax::from_yaml(source.text()).map_err(malformed)?;
        let version = raw.version.clone().unwrap_or_default();
        if !matches!(version.trim_end_matches(".0"), "1" | "2") {
            return Err(ConfigProblem::Version { version }
                .at(YamlPlaces::new(&source).get("version").value())
                .into());
        }
        let config = Self::from_raw(raw, source, host)?;
        Ok(Self { warnings: keys::check(&config.source)?, bytes: bytes.to_vec(), ..config })
    }

    fn from_raw(raw: RawConfig, source: Source, host: &dyn Host) -> Result<Self> {
        let raw_pins = raw.artifacts.and_then(|artifacts| artifacts.pins).unwrap_or_default();
        let mut pins = Pins::new();
        for (id, range) in &raw_pins {
            let range = VersionRange::from_str(range).map_err(|reason| {
                let places = YamlPlaces::new(&source);
                ConfigProblem::Pin { id: id.clone(), reason }.at(places
                    .get("artifacts")
                    .get("pins")
                    .get(id)
                    .line())
            })?;
            pins.insert(Id::from_str(id).map_or_else(|_| id.clone(), String::from), range);
        }
        let stack = raw.stack.unwrap_or_default();
        Ok(Self {
            warnings: Vec::new(),
            has_agents_key: stack.agents.is_some(),
            has_base_url: raw.api.as_ref().is_some_and(|api| api.base_url.is_some()),
            preset: stack.preset,
            ci: stack.ci,
            tracker: stack.tracker,
            agents: match stack.agents {
                Some(Agents::One(names)) => {
                    names.split(',').map(|name| name.trim().to_owned()).collect()
                }
                Some(Agents::Many(names)) => names,
                None => Vec::new(),
            },
            language: stack.language,
            pins,
            api: Api::new(raw.api.unwrap_or_default(), &source, host)?,
            top_level_preset: raw.preset.and_then(|preset| preset.as_str().map(str::to_owned)),
            pin_keys: raw_pins.into_keys().collect(),
            bytes: source.text().into(),
            source,
        })
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn has_our_header(&self) -> bool {
        self.source.text().starts_with(HEADER)
    }

    /// Whether it has a comment or a key that `init` does not write.
    pub(crate) fn has_users_content(&self) -> bool {
        let text = self.source.text().trim_start_matches(HEADER);
        let documents = syntax::parse(Format::Yaml, text.as_bytes()).unwrap_or_default();
        !syntax::comment_spans(Format::Yaml, text).is_empty()
            || !documents.iter().all(keys::are_all_from_init)
    }

    /// The members of the stack, by name or alias. A pin switches rules or an addendum on.
    pub fn wanted(&self) -> Vec<(Subkind, &str)> {
        let single = [
            (Subkind::Preset, &self.preset),
            (Subkind::Ci, &self.ci),
            (Subkind::Tracker, &self.tracker),
        ];
        let single =
            single.into_iter().filter_map(|(subkind, name)| Some((subkind, name.as_deref()?)));
        let pinned = self.pins.keys().filter_map(|key| {
            let id = Id::from_str(key)
                .ok()
                .filter(|id| matches!(id.subkind(), Subkind::Rules | Subkind::Addendum))?;
            Some((id.subkind(), key.get(key.len() - id.name().len()..)?))
        });
        single
            .chain(self.agents.iter().map(|name| (Subkind::Agent, name.as_str())))
            .chain(pinned)
            .collect()
    }

    /// What a *Team confirms* signal looks among.
    pub fn names(&self) -> Vec<String> {
        self.wanted().into_iter().map(|(_, name)| name.to_owned()).collect()
    }

    /// Where the file names one of the [`wanted`](Self::wanted) members.
    pub(crate) fn place_of(&self, subkind: Subkind, name: &str) -> Location {
        let places = YamlPlaces::new(&self.source);
        match subkind {
            Subkind::Preset if self.preset.is_none() => places.get("preset").value(),
            Subkind::Agent => places.get("stack").get("agents").value_of(name),
            Subkind::Rules | Subkind::Addendum => {
                let is_meant = |id: Id| id.subkind() == subkind && id.name() == name;
                let key = self.pin_keys.iter().find(|key| key.parse().is_ok_and(is_meant));
                places.get("artifacts").get("pins").get(key.map_or("", String::as_str)).key()
            }
            _ => places.get("stack").get(subkind.as_str()).value(),
        }
    }

    pub(crate) fn check_language(&self) -> Result<(), Diagnostic> {
        let place = || YamlPlaces::new(&self.source).get("stack").get("language").value();
        self.language
            .as_deref()
            .map_or(Ok(()), check_language)
            .map_err(|problem| problem.at(place()))
    }
}

pub(crate) fn check_language(name: &str) -> Result<(), ConfigProblem> {
    if LANGUAGES.contains(&name) {
        return Ok(());
    }
    Err(ConfigProblem::Language { name: name.to_owned(), known: LANGUAGES.iter().collect() })
}
