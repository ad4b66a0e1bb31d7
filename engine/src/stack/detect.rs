//! From an adapter's signals to evidence and a confidence.

use std::slice;

use bstr::ByteSlice;

use crate::adapter::{Adapter, SignalKind};
use crate::diagnostic::{Diagnostic, Problem};
use crate::host::Host;
use crate::path::{CONFIG, FileType, Pattern, RepoPath};
use crate::profile::Regex;
use crate::repo::config::ship_cli;
use crate::repo::lockfile::Lock;
use crate::repo::user_content::RepoView;
use crate::repo::{Reader, ResolvedPath};
use crate::syntax::{self, Format, SyntaxError, Value, text};

crate::problems! {
    enum SignalProblem {
        Unreadable { path: RepoPath, error: SyntaxError } => Invalid "signal-unreadable",
            "shipctl cannot read `{path}`, so it cannot tell which keys that has: {error}",
            "if that is a slip, correct it; a signal that looks there has not fired";
    }
}

/// The confidence from which `init` proposes an adapter.
pub const PROPOSED: f64 = 0.5;

/// What an adapter's signals found.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Detection {
    pub present: bool,
    pub confidence: f64,
    pub evidence: Vec<String>,
    /// Which of the adapter's signals fired.
    pub fired: Vec<usize>,
    /// Of signals that have no answer.
    pub warnings: Vec<Diagnostic>,
}

impl Detection {
    /// Whether the evidence is enough for `init` to propose the adapter.
    pub fn is_proposed(&self) -> bool {
        self.confidence >= PROPOSED
    }
}

/// Judged on the user's content alone, without what `lock` says that adapters wrote.
///
/// `confirmed` holds the names that the user has chosen, by flag, answer or config.
pub fn detect(
    adapter: &Adapter,
    reader: &Reader,
    lock: &Lock,
    host: &dyn Host,
    confirmed: &[String],
) -> Detection {
    let is_confirmed = |name: &str| {
        confirmed
            .iter()
            .any(|chosen| chosen == name || adapter.answers_to(name) && adapter.answers_to(chosen))
    };
    let view = RepoView::users_content(reader, lock);
    let mut detection = Detection::default();
    let mut chance_of_none = 1.0;
    for (index, signal) in adapter.body.signals.iter().enumerate() {
        if let Some(evidence) = evidence(&signal.kind, view, host, &is_confirmed) {
            chance_of_none *= 1.0 - signal.weight;
            detection.fired.push(index);
            if !detection.evidence.contains(&evidence) {
                detection.evidence.push(evidence);
            }
        } else if let Some(warning) =
            unreadable(&signal.kind, view).filter(|it| !detection.warnings.contains(it))
        {
            detection.warnings.push(warning);
        }
    }
    // Rounded, so that equal evidence ties whatever order it was multiplied in.
    let confidence = ((1.0 - chance_of_none) * 1e6).round() / 1e6;
    Detection { present: !detection.fired.is_empty(), confidence, ..detection }
}

/// What the signals that did not fire would find if adapters' output counted.
pub(crate) fn not_counted(
    adapter: &Adapter,
    detection: &Detection,
    reader: &Reader,
    host: &dyn Host,
) -> Vec<String> {
    let signals = adapter.body.signals.iter().enumerate();
    let silent = signals.filter(|(index, _)| !detection.fired.contains(index));
    let view = RepoView::whole(reader);
    silent.filter_map(|(_, signal)| evidence(&signal.kind, view, host, &|_| false)).collect()
}

/// What a signal found, if it fires. It never holds a value from the environment or a file.
pub(crate) fn evidence(
    kind: &SignalKind,
    view: RepoView<'_>,
    host: &dyn Host,
    is_confirmed: &dyn Fn(&str) -> bool,
) -> Option<String> {
    match kind {
        SignalKind::Env(name) => {
            host.env(name).map(|_| format!("the environment variable {name} is set"))
        }
        SignalKind::Binary(name) => host.has_program(name).then(|| format!("{name} is on PATH")),
        SignalKind::Confirmed(name) => is_confirmed(name).then(|| format!("the team chose {name}")),
        _ => in_files(kind, view).map(|(path, fact)| format!("{path}{fact}")),
    }
}

pub(crate) fn file_behind(kind: &SignalKind, view: RepoView<'_>) -> Option<RepoPath> {
    in_files(kind, view).map(|(path, _)| path)
}

/// The first file or folder at which a signal fires, and the words that follow its path.
fn in_files(kind: &SignalKind, view: RepoView<'_>) -> Option<(RepoPath, String)> {
    let first = |pattern: &Pattern, fact: &dyn Fn(&ResolvedPath) -> Option<String>| {
        pattern.find(view.reader, |found| Some((found.path.clone(), fact(found)?)))
    };
    match kind {
        SignalKind::Exists { pattern, only } => first(pattern, &|found| {
            let slash = if found.entry == FileType::Dir { "/" } else { "" };
            (only.is_none_or(|only| only == found.entry) && view.shows(found))
                .then(|| format!("{slash} exists"))
        }),
        SignalKind::Contains { pattern, text, any_case } => first(pattern, &|found| {
            let verb = if *any_case { "mentions" } else { "contains" };
            contains(&view.text(found)?, text, *any_case).then(|| format!(" {verb} \"{text}\""))
        }),
        SignalKind::Matches { pattern, regex } => first(pattern, &|found| {
            matches(&view.text(found)?, regex).then(|| format!(" matches `{regex}`"))
        }),
        SignalKind::HasKey { pattern, key } => first(pattern, &|found| {
            let has_key = !values_in(&documents(view, found)?, key).is_empty();
            has_key.then(|| format!(" has the key {key}"))
        }),
        SignalKind::Listed { value, key, file } => {
            let documents = documents(view, &view.reader.resolve(file).ok()?)?;
            lists(file, &documents, key, value)
                .then(|| (file.clone(), format!(" lists {value} under {key}")))
        }
        SignalKind::Symlink(path) => {
            view.reader.is_symlink(path).then(|| (path.clone(), " is a symlink".to_owned()))
        }
        SignalKind::Env(_) | SignalKind::Binary(_) | SignalKind::Confirmed(_) => None,
    }
}

pub(crate) fn contains(file: &[u8], text: &str, any_case: bool) -> bool {
    file.contains_str(text)
        || any_case && String::from_utf8_lossy(file).to_lowercase().contains(&text.to_lowercase())
}

pub(crate) fn matches(file: &[u8], regex: &Regex) -> bool {
    regex.is_match(&text::normalize(file).to_str_lossy())
}

/// A warning if the signal asks for a key in a file that cannot be read, and so has no answer.
pub(crate) fn unreadable(kind: &SignalKind, view: RepoView<'_>) -> Option<Diagnostic> {
    let warning = |found: &ResolvedPath| {
        let error = read(&found.path, &view.text(found)?).err()?;
        Some(SignalProblem::Unreadable { path: found.path.clone(), error }.warning())
    };
    match kind {
        SignalKind::HasKey { pattern, .. } => pattern.find(view.reader, warning),
        SignalKind::Listed { file, .. } => warning(&view.reader.resolve(file).ok()?),
        _ => None,
    }
}

/// As its consumer would. A file with another extension is taken for YAML.
pub(crate) fn read(path: &RepoPath, file: &[u8]) -> Result<Vec<Value>, SyntaxError> {
    let format = Format::of(path.as_str()).map_or(Format::Yaml, Format::lenient);
    syntax::read(format, file).map(|data| data.documents)
}

/// The values under a dotted key, in which `*` is any one key or list item.
pub(crate) fn values_in<'v>(documents: &'v [Value], dotted: &str) -> Vec<&'v Value> {
    let under = |value: &'v Value, key: &str| match (value, key) {
        (Value::Mapping(map), "*") => map.values().collect(),
        (Value::Sequence(items), "*") => items.iter().collect(),
        _ => Vec::from_iter(value.get(key)),
    };
    dotted.split('.').fold(documents.iter().collect(), |values, key| {
        values.into_iter().flat_map(|value| under(value, key)).collect()
    })
}

/// Whether `value` is under the key, alone or in a list. The config may spell it as Ship's CLI does.
pub(crate) fn lists(path: &RepoPath, documents: &[Value], dotted: &str, value: &str) -> bool {
    let spelling = ship_cli::agent_id(value).filter(|_| path.as_str() == CONFIG);
    let listed = values_in(documents, dotted).into_iter();
    let items = listed.flat_map(|it| it.as_sequence().map_or(slice::from_ref(it), Vec::as_slice));
    items.filter_map(Value::as_str).any(|item| item == value || Some(item) == spelling)
}

fn documents(view: RepoView<'_>, found: &ResolvedPath) -> Option<Vec<Value>> {
    read(&found.path, &view.text(found)?).ok()
}
