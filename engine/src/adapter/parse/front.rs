//! An adapter's front matter.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use schemars::JsonSchema;
use semver::Version;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::Reporter;
use crate::adapter::{
    Channel, Front, Id, IdProblem, LANGUAGES, Requirement, Standing, Subkind, Supported,
};
use crate::diagnostic::source::Source;
use crate::diagnostic::{List, suggest};
use crate::syntax::{self, Place, Value, YamlPlaces};

const KEYS: [&str; 23] = [
    "kind",
    "subkind",
    "name",
    "version",
    "min_shipctl",
    "compatible_presets",
    "compatible_languages",
    "requires",
    "aliases",
    "addendums",
    "fallback",
    "detect_ci",
    "channel",
    "content_sha256",
    "deprecated",
    "replaced_by",
    "yanked",
    "description",
    "allow",
    "tags",
    "authors",
    "license",
    "updated_at",
];

crate::problems! {
    enum FrontProblem {
        NotAnAdapter => Invalid "not-an-adapter",
            "this is not an adapter: its front matter does not say `kind: adapter`",
            "start the file with front matter between two `---` lines; `shipctl adapter new` writes one";
        Unclosed => Invalid "front-matter-unclosed",
            "the front matter never ends",
            "put a `---` line after it";
        Yaml { reason: String } => Invalid "front-matter-invalid",
            "the front matter is not valid: {reason}",
            "correct the YAML; a value that starts with `@`, `>` or `{{` needs quotes";
        Missing { key: &'static str, example: &'static str } => Invalid "front-matter-missing",
            "the front matter has no `{key}`",
            "add a line like `{key}: {example}`";
        Version { key: &'static str, text: String } => Invalid "version-malformed",
            "`{key}` is `{text}`, which is not a version",
            "write MAJOR.MINOR.PATCH, such as `1.0.0`";
        Language { text: String, known: List } => Invalid "language-unknown",
            "`{text}` is not a language that Ship knows",
            "use one of: {known}";
        NoReason { code: String } => Invalid "allow-unexplained",
            "`{code}` is allowed without a reason",
            "say why adopters come to no harm, as in `allow: {{{code}: the reason}}`";
        UnknownKey { key: String, guess: String } => Invalid "front-matter-unknown",
            "`{key}` means nothing in front matter",
            "{guess}correct the key, or remove it";
    }
}

/// The front matter of a Ship adapter.
#[derive(Deserialize, JsonSchema)]
#[schemars(title = "Ship adapter front matter")]
#[schemars(extend("required" = ["kind", "subkind", "name", "version", "min_shipctl", "compatible_presets"]))]
struct RawFront {
    #[schemars(with = "Option<Subkind>")]
    subkind: Option<String>,
    /// Lower-case letters and digits, joined by `-`, `_` or `.`.
    name: Option<String>,
    /// MAJOR.MINOR.PATCH.
    version: Option<String>,
    /// The oldest shipctl that can run this adapter.
    min_shipctl: Option<String>,
    /// Preset names, or `all`.
    compatible_presets: Option<RawNames>,
    /// Language names; all of them if left out.
    compatible_languages: Option<RawNames>,
    /// Adapters to apply first, as `<id>@<range>`.
    requires: Option<RawNames>,
    /// Other names that flags and the config may use.
    aliases: Option<RawNames>,
    /// Addendums to suggest. They are never switched on.
    addendums: Option<RawNames>,
    /// Chosen when nothing of its subkind is detected.
    fallback: Option<bool>,
    /// On a preset, `false` keeps detection from choosing a CI.
    detect_ci: Option<bool>,
    channel: Option<Channel>,
    /// Written by `shipctl adapter gate --fix`.
    content_sha256: Option<String>,
    deprecated: Option<bool>,
    /// The id of the adapter to use in place of a deprecated one.
    replaced_by: Option<String>,
    yanked: Option<bool>,
    description: Option<String>,
    /// The codes of the warnings that are accepted, each with the reason.
    #[schemars(with = "Option<BTreeMap<String, String>>")]
    allow: Option<Value>,
}

/// One name, or a list of them.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a name or a list of names")]
#[schemars(rename = "Names")]
enum RawNames {
    One(String),
    Many(Vec<String>),
}

/// The JSON Schema of front matter, for editors.
pub fn schema() -> schemars::Schema {
    schemars::schema_for!(RawFront)
}

/// Whether the text says `kind: adapter` where front matter belongs. It is not parsed, since
/// Ship's other artifacts lie in the same folders and theirs is often not YAML.
pub(crate) fn is_adapter(text: &str) -> bool {
    let mut lines = text.trim_start_matches('\u{feff}').trim_start().lines().map(str::trim_end);
    lines.next() == Some("---")
        && lines.take_while(|line| *line != "---").any(|line| {
            let kind = line.split_once(':').filter(|(key, _)| unquote(key) == "kind");
            kind.is_some_and(|(_, value)| {
                unquote(value.split('#').next().unwrap_or("")) == "adapter"
            })
        })
}

pub(super) fn not_an_adapter() -> crate::diagnostic::Diagnostic {
    FrontProblem::NotAnAdapter.into()
}

/// Word processors curl quotes, and YAML then takes them for part of the value.
fn unquote(text: &str) -> &str {
    text.trim().trim_matches(['"', '\'', '“', '”', '‘', '’'])
}

fn names(names: Option<RawNames>) -> Vec<String> {
    let names = match names {
        Some(RawNames::One(text)) => text.split(',').map(str::to_owned).collect(),
        Some(RawNames::Many(names)) => names,
        None => Vec::new(),
    };
    names.iter().map(|name| unquote(name).to_owned()).collect()
}

/// The front matter, unless it has fatal problems, and where the body starts, unless nowhere.
pub(super) fn parse(source: &Source, reporter: &mut Reporter) -> (Option<Front>, Option<usize>) {
    let text = source.text();
    let yaml = match (is_adapter(text), syntax::front_matter(text)) {
        (true, Some(yaml)) => yaml,
        (is_adapter, _) => {
            let problem =
                if is_adapter { FrontProblem::Unclosed } else { FrontProblem::NotAnAdapter };
            reporter.refuse(problem, YamlPlaces::of_front_matter(source).get("kind").line().span());
            return (None, None);
        }
    };
    let body = text[yaml.end..].find('\n').map_or(text.len(), |end| yaml.end + end + 1);
    // With the opening `---`, so that YAML's line numbers are the file's.
    let document = &text[..yaml.end];
    let loaded = syntax::from_yaml::<BTreeMap<String, IgnoredAny>>(document)
        .and_then(|keys| Ok((keys, syntax::from_yaml::<RawFront>(document)?)));
    match loaded {
        Ok((keys, raw)) => {
            let mut fields = Fields { source, places: OnceCell::new(), reporter };
            keys.into_keys().take(100).for_each(|key| fields.check_key(key));
            (fields.front(raw), Some(body))
        }
        Err(error) => {
            let start = source.at_line(error.line.unwrap_or(1)).offset();
            reporter.refuse(FrontProblem::Yaml { reason: error.message }, start..yaml.end);
            (None, Some(body))
        }
    }
}

struct Fields<'a> {
    source: &'a Source,
    places: OnceCell<YamlPlaces>,
    reporter: &'a mut Reporter,
}

impl Fields<'_> {
    fn place(&self, key: &str) -> Place<'_> {
        self.places.get_or_init(|| YamlPlaces::of_front_matter(self.source)).get(key)
    }

    fn front(&mut self, raw: RawFront) -> Option<Front> {
        let subkind = self.required("subkind", raw.subkind, "tracker");
        let subkind = subkind.and_then(|text| self.valid("subkind", unquote(&text).parse()));
        let name = self.required("name", raw.name, "my-tracker");
        let id = subkind
            .zip(name)
            .and_then(|(subkind, name)| self.valid("name", Id::new(subkind, unquote(&name))));
        let version = self.version("version", raw.version, "1.0.0");
        let min_shipctl = self.version("min_shipctl", raw.min_shipctl, "\"0.3.0\"");
        let presets = match &id {
            // Whatever it lists, a preset can only be applied under its own name.
            Some(id) if id.subkind() == Subkind::Preset => Some(vec![id.name().to_owned()]),
            _ => self
                .required("compatible_presets", raw.compatible_presets, "all")
                .map(Some)
                .map(names),
        };
        let languages = self.languages(raw.compatible_languages);
        let requires =
            names(raw.requires).iter().filter_map(|text| self.requirement(text)).collect();
        let replaced_by =
            raw.replaced_by.and_then(|text| self.valid("replaced_by", unquote(&text).parse()));
        let allow = raw.allow.map(|raw| self.allow(raw)).unwrap_or_default();
        Some(Front {
            id: id?,
            version: version?,
            min_shipctl: min_shipctl?,
            presets: Supported::new(presets?),
            languages,
            requires,
            aliases: names(raw.aliases),
            addendums: names(raw.addendums),
            fallback: raw.fallback.unwrap_or(false),
            detect_ci: raw.detect_ci.unwrap_or(true),
            standing: Standing {
                channel: raw.channel.unwrap_or_default(),
                deprecated: raw.deprecated.unwrap_or(false),
                replaced_by,
                yanked: raw.yanked.unwrap_or(false),
            },
            content_sha256: raw.content_sha256.filter(|hash| !hash.is_empty()),
            description: raw.description.unwrap_or_default(),
            allow,
        })
    }

    /// An entry with no reason allows nothing.
    fn allow(&mut self, raw: Value) -> BTreeMap<String, String> {
        let entries: Vec<(Value, Value)> = match raw {
            Value::Mapping(map) => map.into_iter().collect(),
            Value::Sequence(codes) => codes.into_iter().map(|code| (code, Value::Null)).collect(),
            code => vec![(code, Value::Null)],
        };
        let mut allowed = BTreeMap::new();
        for (code, reason) in entries {
            let code = code.as_str().unwrap_or("code").to_owned();
            match reason.as_str().map(str::trim).filter(|reason| !reason.is_empty()) {
                Some(reason) => drop(allowed.insert(code, reason.to_owned())),
                None => {
                    let span = self.place("allow").get(&code).line().span();
                    self.reporter.flag(FrontProblem::NoReason { code }, span);
                }
            }
        }
        allowed
    }

    /// A key from a later release is harmless, but a mistyped one drops a rule.
    fn check_key(&mut self, key: String) {
        if !KEYS.contains(&key.as_str()) {
            let (span, guess) = (self.place(&key).line().span(), suggest::did_you_mean(&key, KEYS));
            match guess.is_empty() {
                true => self.reporter.warn(FrontProblem::UnknownKey { key, guess }, span),
                false => self.reporter.flag(FrontProblem::UnknownKey { key, guess }, span),
            }
        }
    }

    fn valid<T>(
        &mut self,
        key: &str,
        value: Result<T, impl Into<crate::diagnostic::Diagnostic>>,
    ) -> Option<T> {
        value.map_err(|problem| self.reporter.refuse(problem, self.place(key).line().span())).ok()
    }

    fn required<T>(
        &mut self,
        key: &'static str,
        value: Option<T>,
        example: &'static str,
    ) -> Option<T> {
        self.valid(key, value.ok_or(FrontProblem::Missing { key, example }))
    }

    fn version(
        &mut self,
        key: &'static str,
        text: Option<String>,
        example: &'static str,
    ) -> Option<Version> {
        let text = self.required(key, text, example)?;
        let version = Version::parse(unquote(&text)).ok();
        let version = version.filter(|version| version.pre.is_empty() && version.build.is_empty());
        self.valid(key, version.ok_or(FrontProblem::Version { key, text }))
    }

    fn languages(&mut self, raw: Option<RawNames>) -> Supported {
        let languages = raw.map_or(Supported::All, |list| Supported::new(names(Some(list))));
        for text in languages.listed().iter().filter(|name| !LANGUAGES.contains(&name.as_str())) {
            let problem =
                FrontProblem::Language { text: text.clone(), known: LANGUAGES.iter().collect() };
            self.reporter.flag(problem, self.place("compatible_languages").line().span());
        }
        languages
    }

    fn requirement(&mut self, text: &str) -> Option<Requirement> {
        let (id, range) = text.split_once('@').unwrap_or((text, "*"));
        let mut refuse = |problem: IdProblem| {
            let span = self.place("requires").value_of(text).span();
            self.reporter.refuse(problem, span);
        };
        let id = id.trim().parse().map_err(&mut refuse).ok();
        let range = range.parse().map_err(&mut refuse).ok();
        Some(Requirement { id: id?, range: range?, text: text.to_owned() })
    }
}
