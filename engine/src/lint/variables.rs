//! Variables that are unused, nearly used, or unsafe where they are used.

use std::collections::BTreeSet;

use crate::adapter::parse::Reporter;
use crate::adapter::{
    Adapter, Body, CheckKind, Condition, LANGUAGES, Piece, SignalKind, Variable, VariableSource,
    Wants, is_variable_name,
};
use crate::catalog::Catalog;
use crate::diagnostic::{List, suggest};
use crate::stack::shell_guard;

crate::problems! {
    enum VariableProblem {
        Unused { name: String } => Invalid "variable-unused",
            "the variable `{name}` is declared but never used",
            "use it as `{{{{ {name} }}}}`, or take it out";
        NearMiss { name: String } => Invalid "variable-near-miss",
            "this stays as typed, but it looks meant for the variable `{name}`",
            "write exactly `{{{{ {name} }}}}`, with no `$` before it; to keep the text, write `\\{{{{`";
        NeverFilled { name: String, meant: String } => Invalid "slot-mistyped",
            "nothing fills `{name}`, so it is always empty",
            "did you mean `{meant}`?";
        InCommand { name: String } => Invalid "variable-in-command",
            "`{name}` lands in a command, where a value could run as code",
            "declare what it may be, with (pattern: `regex`) or (one of: `a`, `b`)";
        Circle { name: String } => Invalid "variable-circle",
            "a condition on `{name}` leads back to `{name}`, so it never has a value",
            "take one of those conditions out";
        NotExpanded { name: String, place: &'static str } => Invalid "tag-not-expanded",
            "`{{{{ {name} }}}}` is not filled in {place}, so it stays as typed",
            "write the value itself; in a signal, a glob such as `*/package.json` covers any folder";
        NeverEqual { name: String, value: String, allowed: List } => Invalid "condition-never-holds",
            "`{name}` is never `{value}`",
            "it is one of: {allowed}";
    }
}

pub(super) fn check(adapter: &Adapter, catalog: &Catalog, reporter: &mut Reporter) {
    let body = &adapter.body;
    usage(body, reporter);
    declarations(body, reporter);
    unexpanded_tags(body, reporter);
    slot_names(body, catalog, reporter);
    conditions(body, catalog, reporter);
    commands(body, catalog, reporter);
}

fn usage(body: &Body, reporter: &mut Reporter) {
    let declared: BTreeSet<&str> = body.variables.iter().map(|it| it.name.as_str()).collect();
    let mut used: BTreeSet<&str> = body.uses().into_iter().map(|(name, _)| name).collect();
    for (inside, span) in body.templates().into_iter().flat_map(|(template, _)| &template.foreign) {
        let meant = inside.to_uppercase().replace(['-', ' '], "_");
        let Some(name) = declared.get(meant.as_str()) else { continue };
        let problem = VariableProblem::NearMiss { name: meant.clone() };
        // Beside a real use it is more likely another language's tag.
        match used.insert(name) {
            true => reporter.flag(problem, span.clone()),
            false => reporter.warn(problem, span.clone()),
        }
    }
    for Variable { name, span, .. } in
        body.variables.iter().filter(|it| !used.contains(it.name.as_str()))
    {
        reporter.flag(VariableProblem::Unused { name: name.clone() }, span.clone());
    }
}

fn declarations(body: &Body, reporter: &mut Reporter) {
    for variable @ Variable { name, span, .. } in &body.variables {
        for value in variable.default.iter().chain(&variable.example) {
            variable.check(value).unwrap_or_else(|problem| reporter.flag(problem, span.clone()));
        }
        if body.prerequisites(variable).contains(name.as_str()) {
            reporter.flag(VariableProblem::Circle { name: name.clone() }, span.clone());
        }
    }
}

/// Signals and defaults are not templates. Text to look for may be another tool's tag, so there only
/// a declared name counts.
fn unexpanded_tags(body: &Body, reporter: &mut Reporter) {
    let is_declared = |name: &&str| body.variable(name).is_some();
    for signal in body.all_signals() {
        let (place, text) = match &signal.kind {
            SignalKind::Exists { pattern, .. } | SignalKind::Matches { pattern, .. } => {
                (pattern.to_string(), "")
            }
            SignalKind::Contains { pattern, text, .. } => (pattern.to_string(), text.as_str()),
            SignalKind::Symlink(path) => (path.to_string(), ""),
            SignalKind::HasKey { pattern, key } => (format!("{pattern} {key}"), ""),
            SignalKind::Listed { value, key, file } => (format!("{file} {key}"), value.as_str()),
            SignalKind::Env(name) | SignalKind::Binary(name) | SignalKind::Confirmed(name) => {
                (name.clone(), "")
            }
        };
        if let Some(name) = tags_in(&place).next().or_else(|| tags_in(text).find(is_declared)) {
            let problem = VariableProblem::NotExpanded { name: name.to_owned(), place: "a signal" };
            reporter.flag(problem, signal.span.clone());
        }
    }
    for variable in &body.variables {
        if let Some(name) = variable.default.iter().flat_map(|it| tags_in(it)).find(is_declared) {
            let problem =
                VariableProblem::NotExpanded { name: name.to_owned(), place: "a default" };
            reporter.warn(problem, variable.span.clone());
        }
    }
}

/// The name in each `{{ NAME }}` or `{{#if NAME}}`. After a `$`, the braces are another tool's.
fn tags_in(text: &str) -> impl Iterator<Item = &str> {
    let starts = text.match_indices("{{").filter(|(start, _)| !text[..*start].ends_with('$'));
    let names = starts.filter_map(|(start, _)| {
        let inside = text[start + 2..].split(['{', '}']).next()?;
        Some(inside.trim().trim_start_matches("#if").trim())
    });
    names.filter(|name| is_variable_name(name))
}

fn slot_names(body: &Body, catalog: &Catalog, reporter: &mut Reporter) {
    let slots = catalog.all().flat_map(|other| &other.body.provides).map(|text| text.slot.as_str());
    let filled: BTreeSet<&str> =
        slots.chain(VariableSource::BY_NAME.map(|(name, _)| name)).collect();
    for Variable { name, span, .. } in body.variables.iter().filter(|variable| variable.is_slot()) {
        if let Some(meant) =
            suggest::closest(name, filled.iter().copied()).filter(|meant| meant != name)
        {
            reporter.warn(
                VariableProblem::NeverFilled { name: name.clone(), meant: meant.into() },
                span.clone(),
            );
        }
    }
}

fn conditions(body: &Body, catalog: &Catalog, reporter: &mut Reporter) {
    for Condition { name, wants, span } in body.conditions() {
        let (Wants::Value(value), Some(variable)) = (wants, body.variable(name)) else { continue };
        let allowed: List = match variable.source {
            VariableSource::Preset => catalog.presets().into_iter().collect(),
            VariableSource::Forge => catalog.profiles.forges().map(|it| &it.name).collect(),
            VariableSource::Language => LANGUAGES.iter().collect(),
            _ => variable.one_of.iter().collect(),
        };
        if !allowed.0.is_empty() && !value.is_empty() && !allowed.0.contains(value) {
            let problem =
                VariableProblem::NeverEqual { name: name.clone(), value: value.clone(), allowed };
            reporter.flag(problem, span.clone());
        }
    }
}

fn commands(body: &Body, catalog: &Catalog, reporter: &mut Reporter) {
    // No shell reads these, and the allowlist sees the value too, so it is only a warning.
    for check in &body.checks {
        let CheckKind::Command { line, .. } = &check.kind else { continue };
        line.walk(&mut |piece| match piece {
            Piece::Variable(name, span)
                if body.variable(name).is_some_and(Variable::is_free_text) =>
            {
                reporter.warn(VariableProblem::InCommand { name: name.clone() }, span.clone());
            }
            _ => {}
        });
    }
    for (name, span) in body
        .outputs
        .iter()
        .flat_map(|output| shell_guard::unguarded(&catalog.profiles, body, output))
    {
        reporter.flag(VariableProblem::InCommand { name: name.to_owned() }, span.clone());
    }
}
