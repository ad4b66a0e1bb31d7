//! `signals`: each can fire, and some can before the adapter has been applied.

use itertools::Itertools;
use shipctl_engine::internal::adapter::{Adapter, Signal, SignalKind, Subkind, Variable};
use shipctl_engine::internal::diagnostic::{List, Problem};
use shipctl_engine::internal::path::Pattern;
use shipctl_engine::internal::profile::{FileFormat, Glob, KindRef, Profiles};

use shipctl_engine::internal::stack::detect::PROPOSED;

use super::example_of;
use crate::judge::likely_meant;
use crate::verdict::{Finding, Property};

/// Consumers with files in one folder, for it still to be a sign of one of them.
const MOST_IN_FOLDER: usize = 3;

shipctl_engine::problems! {
    enum SignalProblem {
        Regex { pattern: String } => Invalid "signal-never-matches",
            "`{pattern}` is a glob and not a regular expression, so this signal never fires",
            "write `{{a,b}}` for either of two names, and `*` for any text";
        Slip { pattern: String, consumer: String, meant: String } => Invalid "signal-never-matches",
            "{consumer} does not read `{pattern}`, so repos that use it do not set this signal off",
            "it reads `{meant}`";
        Shared { path: String, consumers: List } => Invalid "signal-too-broad",
            "`{path}` serves {consumers} alike, so this adapter is proposed to teams that use any of them",
            "look for a file that only this product has, or add a `(weight …)` below 0.5";
        Word { word: String } => Invalid "signal-too-broad",
            "one passing mention of \"{word}\" is enough for this adapter to be proposed",
            "look for a link or a file that only this product has, or add a `(weight …)` below 0.5";
        OnlyOwn => Invalid "signals-only-own-output",
            "every file signal matches only what this adapter writes under `.ship/`, so `init` never detects it from a repo's files",
            "look for a file that repos have before they adopt Ship, or keep only a `Team confirms` signal";
    }
}

/// The signals of its Detect section, and those of its `true when` tags.
pub(crate) fn all_of(adapter: &Adapter) -> impl Iterator<Item = &Signal> {
    adapter.body.signals.iter().chain(adapter.body.variables.iter().flat_map(Variable::signals))
}

pub(crate) fn check(adapter: &Adapter, profiles: &Profiles) -> Vec<Finding> {
    let body = &adapter.body;
    let warning = |problem: SignalProblem, signal: &Signal| {
        Finding::warning(Property::Signals, problem.at(adapter.at(&signal.span)))
    };
    let mut findings: Vec<_> = all_of(adapter)
        .filter_map(|it| Some(warning(never_matches(it.kind.pattern()?, adapter, profiles)?, it)))
        .collect();
    let on_files: Vec<_> =
        body.signals.iter().filter_map(|it| Some((it, it.kind.pattern()?))).collect();
    if on_files.iter().all(|(_, pattern)| is_own_output(pattern, adapter)) {
        findings
            .extend(on_files.first().map(|(signal, _)| warning(SignalProblem::OnlyOwn, signal)));
    }
    findings.extend(
        body.signals.iter().filter_map(|it| Some(warning(too_broad(it, adapter, profiles)?, it))),
    );
    findings
}

/// A signal that is enough to propose the adapter, and that many other repos set off.
fn too_broad(signal: &Signal, adapter: &Adapter, profiles: &Profiles) -> Option<SignalProblem> {
    let is_for_product =
        matches!(adapter.subkind(), Subkind::Agent | Subkind::Ci | Subkind::Tracker);
    match &signal.kind {
        _ if signal.weight < PROPOSED || !is_for_product => None,
        SignalKind::Exists { pattern, .. } => {
            shared_place(pattern.as_path()?.as_str(), adapter, profiles)
        }
        SignalKind::Contains { pattern, text, .. } => {
            let path = example_of(pattern);
            let is_prose = FileFormat::of(&path) == FileFormat::Markdown
                && readers_of(&path, profiles).is_empty();
            let is_word = text.chars().all(|c| c.is_ascii_alphabetic());
            let is_own_name = text.to_lowercase().contains(adapter.id().name());
            (is_prose && is_word && !is_own_name)
                .then(|| SignalProblem::Word { word: text.clone() })
        }
        _ => None,
    }
}

/// A file that several agents read and that is named after none, or a folder with several consumers' files.
fn shared_place(path: &str, adapter: &Adapter, profiles: &Profiles) -> Option<SignalProblem> {
    let folder = format!("{path}/");
    let is_inside =
        |kind: &KindRef<'_>| kind.paths.iter().any(|glob| glob.as_str().starts_with(&folder));
    let mut readers: Vec<_> =
        profiles.kinds().filter(|it| !it.profile.is_general && is_inside(it)).collect();
    let most = if readers.is_empty() { 1 } else { MOST_IN_FOLDER };
    if readers.is_empty() && adapter.subkind() == Subkind::Agent {
        readers = readers_of(path, profiles);
        if readers.iter().any(|kind| path.to_lowercase().contains(&kind.profile.name)) {
            return None;
        }
    }
    let consumers: List = readers.iter().map(|kind| &kind.profile.title).dedup().collect();
    (consumers.0.len() > most).then(|| SignalProblem::Shared { path: path.to_owned(), consumers })
}

fn readers_of<'p>(path: &str, profiles: &'p Profiles) -> Vec<KindRef<'p>> {
    profiles
        .kinds()
        .filter(|it| !it.profile.is_general && (it.is_at(path) || it.rank(path).is_some()))
        .collect()
}

fn never_matches(
    pattern: &Pattern,
    adapter: &Adapter,
    profiles: &Profiles,
) -> Option<SignalProblem> {
    let text = pattern.to_string();
    if text.contains(['|', '^'])
        || text.ends_with('$')
        || text.contains(".+")
        || text.contains("(?")
    {
        return Some(SignalProblem::Regex { pattern: text });
    }
    // A signal is matched in any case, and one of several choices may rightly be a rare one.
    let path = example_of(pattern);
    let meant = likely_meant(profiles, &path, adapter.id().name())
        .filter(|it| it.is_certain && !text.contains('{'))?;
    let is_same = Glob::try_from(meant.glob.as_str().to_lowercase())
        .is_ok_and(|it| it.matches(&path.to_lowercase()));
    let has_twin = adapter
        .body
        .signals
        .iter()
        .filter_map(|it| it.kind.pattern())
        .any(|other| meant.kind.is_at(&example_of(other)));
    (!is_same && !has_twin).then(|| SignalProblem::Slip {
        pattern: text,
        consumer: meant.kind.profile.title.clone(),
        meant: meant.glob.to_string(),
    })
}

fn is_own_output(pattern: &Pattern, adapter: &Adapter) -> bool {
    let text = pattern.to_string();
    let folder = format!("{}/", text.trim_end_matches('/'));
    let matches = |path: &str| {
        path.starts_with(&folder) || Glob::try_from(text.clone()).is_ok_and(|it| it.matches(path))
    };
    text.starts_with(".ship/")
        && adapter.body.outputs.iter().any(|it| matches(&it.path.sketch("x")))
}
