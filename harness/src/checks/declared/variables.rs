//! Variables whose answers would be secrets, or would stop being text.

use shipctl_engine::internal::adapter::{
    Adapter, Branches, Output, Piece, Variable, VariableSource, VariableTag,
};
use shipctl_engine::internal::diagnostic::Problem;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::syntax::{self, Format, Value};

use crate::checks::answers::values_for;
use crate::verdict::{Finding, Property};

/// Texts that some YAML reader takes for a number, a truth value or nothing.
const NOT_TEXT: [&str; 9] = ["3.10", "007", "no", "NO", "on", "1e3", "1E3", "null", "NULL"];
/// It stands for the tag in question: unquoted, it is read as a number.
const PROBE: u64 = 9_081_726_354;
/// The last words of a secret's name.
const SECRET_ENDINGS: [&str; 12] = [
    "TOKEN",
    "SECRET",
    "PASSWORD",
    "PASSWD",
    "PASSPHRASE",
    "API_KEY",
    "APIKEY",
    "ACCESS_KEY",
    "PRIVATE_KEY",
    "SECRET_KEY",
    "PAT",
    "WEBHOOK_URL",
];

shipctl_engine::problems! {
    enum VariableProblem {
        Secret { name: String } => Invalid "secret-as-variable",
            "`{name}` is asked for as a variable, so the answer is kept in the lock and in what the adapter writes, and is committed",
            "list it under `## Secrets`, and have the files refer to it by name";
        Retyped { name: String, value: String } => Invalid "value-changes-type",
            "with `{name}={value}`, YAML does not read this as the text that was given",
            "put the tag inside double quotes";
    }
}

pub(crate) fn check(adapter: &Adapter) -> Vec<Finding> {
    let secrets =
        adapter.body.variables.iter().filter(|variable| is_secret(variable)).map(|variable| {
            let problem = VariableProblem::Secret { name: variable.name.clone() };
            Finding::warning(Property::Risk, problem.at(adapter.at(&variable.span)))
        });
    let tags = Branches::of(&adapter.body).tags;
    secrets.chain(tags.iter().filter_map(|tag| retyped(adapter, tag))).collect()
}

fn is_secret(variable: &Variable) -> bool {
    let name = format!("_{}", variable.name);
    // An answer that is the name of a secret is none itself.
    let mut given = variable.default.iter().chain(&variable.example);
    let is_name = |text: &String| SECRET_ENDINGS.iter().any(|ending| text.ends_with(ending));
    is_asked(variable)
        && variable.one_of.is_empty()
        && (SECRET_ENDINGS.iter().any(|ending| name.ends_with(&format!("_{ending}")))
            || is_described_as_secret(&variable.description))
        && !given.any(|it| is_name(it) || matches!(it.as_str(), "true" | "false"))
}

/// As in "your access token", and not in "the name of the token".
fn is_described_as_secret(description: &str) -> bool {
    let description = description.to_lowercase();
    let subject = description.split([',', ';', '(']).next().unwrap_or_default();
    let subject = [" for ", " of ", " that ", " to ", " with "]
        .iter()
        .fold(subject, |it, word| it.split(word).next().unwrap_or(it));
    ["token", "password", "api key"]
        .iter()
        .any(|word| subject.trim_end_matches([' ', '.']).ends_with(word))
        && !subject.contains("whether")
}

fn is_asked(variable: &Variable) -> bool {
    matches!(variable.source, VariableSource::User)
}

fn retyped(adapter: &Adapter, tag: &VariableTag<'_>) -> Option<Finding> {
    let variable = adapter.body.variable(tag.name).filter(|it| is_asked(it))?;
    let value = awkward_answer(variable)?;
    let output = adapter.body.outputs.iter().find(|it| it.body.span.contains(&tag.span.start))?;
    let problem = VariableProblem::Retyped { name: tag.name.to_owned(), value };
    is_unquoted(output, tag, &values_for(adapter, &tag.route, &[])?)
        .then(|| Finding::warning(Property::ValuesStayText, problem.at(adapter.at(tag.span))))
}

/// An answer that the variable allows, and that does not come back as it was typed.
fn awkward_answer(variable: &Variable) -> Option<String> {
    if !variable.one_of.is_empty() {
        let is_rounded =
            |text: &str| text.contains('.') && text.ends_with('0') && text.parse::<f64>().is_ok();
        let is_among_texts =
            variable.one_of.iter().any(|it| !matches!(it.as_str(), "yes" | "no" | "on" | "off"));
        return variable
            .one_of
            .iter()
            .find(|it| is_rounded(it) || is_among_texts && NOT_TEXT.contains(&it.as_str()))
            .cloned();
    }
    let usual = variable.example.as_ref().or(variable.default.as_ref()).map_or("", String::as_str);
    let is_number = usual.parse::<u64>().is_ok_and(|number| number.to_string() == usual);
    // Where the author means a number or a switch, YAML is right to read one.
    let candidates: &[&str] = match usual {
        _ if is_number && variable.name.contains("VERSION") => &["3.10"],
        _ if is_number => &[],
        "true" | "false" => &[],
        _ => &NOT_TEXT,
    };
    candidates.iter().find(|value| variable.check(value).is_ok()).map(|it| (*it).to_owned())
}

/// Whether the tag is a whole YAML value with no quotes, once `answers` have chosen the branches.
fn is_unquoted(output: &Output, tag: &VariableTag<'_>, answers: &Vars) -> bool {
    let mut text = String::new();
    fill(&output.body.pieces, tag, answers, &mut text);
    let yaml = match Format::of(&output.path.raw) {
        Some(Format::Yaml) => Some(text.as_str()),
        Some(_) => None,
        None => syntax::front_matter(&text).map(|range| &text[range]),
    };
    let documents = yaml.and_then(|yaml| syntax::parse(Format::Yaml, yaml.as_bytes()).ok());
    documents.iter().flatten().any(has_probe)
}

fn fill(pieces: &[Piece], tag: &VariableTag<'_>, answers: &Vars, text: &mut String) {
    for piece in pieces {
        match piece {
            Piece::Text(part, _) => text.push_str(part),
            Piece::Variable(_, span) if span == tag.span => text.push_str(&PROBE.to_string()),
            Piece::Variable(..) => text.push('x'),
            Piece::If { condition, then, otherwise } => {
                let holds =
                    condition.holds_for(answers.get(&condition.name).map_or("", String::as_str));
                fill(if holds { then } else { otherwise }, tag, answers, text);
            }
        }
    }
}

fn has_probe(value: &Value) -> bool {
    match value {
        Value::Sequence(items) => items.iter().any(has_probe),
        Value::Mapping(map) => map.iter().any(|(key, value)| has_probe(key) || has_probe(value)),
        _ => value.as_u64() == Some(PROBE),
    }
}
