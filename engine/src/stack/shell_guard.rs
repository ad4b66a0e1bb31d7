//! Finds the variables that land in commands, where no escaping can keep a value text.
//!
//! Each tag is replaced by a numbered placeholder, and the text is searched for commands that hold one.

use std::collections::{BTreeSet, HashSet};
use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde::Deserialize;

use crate::adapter::{Action, Body, Branches, Condition, Output, Piece, Route, Variable};
use crate::diagnostic::source::Span;
use crate::edit::marker::CommentStyle;
use crate::profile::{Document, FileFormat, Item, KindRef, Profiles, Scope};
use crate::syntax::{self, Format, Value};

/// A private-use character, on both sides of a placeholder's number.
const EDGE: char = '\u{f8f1}';
/// How many combinations of conditions lint tries in one block. A run checks its own in any case.
const MOST_VARIANTS: usize = 32;

static ALIAS: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"([\s\[,{])\*([\w.-]+)").ok());

#[derive(Default, Deserialize)]
struct Known {
    script_extensions: BTreeSet<String>,
    slash_interpreters: BTreeSet<String>,
    calls: BTreeSet<String>,
}

static KNOWN: LazyLock<Known> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("commands.yml")).unwrap_or_default());

/// Whether a shell reads `value` as one plain word.
pub(crate) fn is_plain(value: &str) -> bool {
    value.chars().all(|c| c.is_alphanumeric() || "_-./:@+,=".contains(c))
}

pub(crate) fn placeholder(number: usize) -> String {
    format!("{EDGE}{number}{EDGE}")
}

fn placeholders_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(EDGE).skip(1).step_by(2).filter_map(|number| number.parse().ok())
}

/// The placeholders that a shell will read, once `output` has put `text` into the file at `path`.
pub(crate) fn in_commands(
    profiles: &Profiles,
    output: &Output,
    path: &str,
    text: &str,
) -> BTreeSet<usize> {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_script = matches!(output.action, Action::Write { executable: true, .. })
        || text.starts_with("#!")
        || KNOWN.script_extensions.contains(extension);
    let mut found = BTreeSet::new();
    if is_script {
        found.extend(placeholders_in(text));
    } else if FileFormat::of(path) != FileFormat::Markdown {
        found.extend(in_known_commands(profiles, path, text));
        if CommentStyle::of(path) == Some(CommentStyle::Slashes) {
            found.extend(calls(text).flat_map(placeholders_in));
        }
    }
    // Every line of a value on a comment line becomes a comment.
    let signs: &[&str] = if has_slash_comments(path, text) { &["#", "//"] } else { &["#"] };
    let is_comment = |line: &&str| signs.iter().any(|sign| line.trim_start().starts_with(sign));
    for number in text.lines().filter(is_comment).flat_map(placeholders_in) {
        found.remove(&number);
    }
    found
}

/// Those in the places where the profiles say that such a file has commands.
fn in_known_commands(profiles: &Profiles, path: &str, text: &str) -> BTreeSet<usize> {
    let kinds = profiles.kinds_at(path);
    let documents = match KindRef::format_of(&kinds, path) {
        format @ FileFormat::Yaml => {
            let document =
                |data| Document { path: path.into(), format, text: text.into(), data, error: None };
            yaml_documents(text).into_iter().map(document).collect()
        }
        format => vec![Document::new(path, format, text.as_bytes())],
    };
    documents.iter().flat_map(|document| CommandSearch::run(document, &kinds)).collect()
}

/// To a shell, a line that starts with `//` is a command.
fn has_slash_comments(path: &str, text: &str) -> bool {
    let interpreter = text.lines().next().filter(|line| line.starts_with("#!"));
    let runs_javascript =
        |line: &str| line.split([' ', '/']).any(|word| KNOWN.slash_interpreters.contains(word));
    CommentStyle::of(path) == Some(CommentStyle::Slashes)
        || interpreter.is_some_and(runs_javascript)
}

/// A block that continues a file need not parse alone: it may use the file's anchors, and may start
/// deeper than it ends. Where it still does not, rendering lets no awkward value through.
fn yaml_documents(text: &str) -> Vec<Value> {
    let parse = |text: &str| syntax::parse(Format::Yaml, text.as_bytes());
    parse(text).unwrap_or_else(|_| {
        let parts = split_at_dedents(text).into_iter();
        parts.flat_map(|part| parse(&without_foreign_aliases(&part)).unwrap_or_default()).collect()
    })
}

fn split_at_dedents(text: &str) -> Vec<String> {
    let (mut parts, mut least) = (vec![String::new()], usize::MAX);
    for line in text.split_inclusive('\n') {
        let content = line.trim_start();
        let indent = line.len() - content.len();
        if !content.is_empty() && !content.starts_with('#') && indent < least {
            least = indent;
            parts.push(String::new());
        }
        parts.last_mut().into_iter().for_each(|part| part.push_str(line));
    }
    parts
}

fn without_foreign_aliases(text: &str) -> String {
    let Some(alias) = &*ALIAS else { return text.to_owned() };
    let anchors: BTreeSet<&str> =
        text.split('&').skip(1).filter_map(|rest| rest.split_whitespace().next()).collect();
    let replaced =
        alias.replace_all(text, |found: &Captures<'_>| match anchors.contains(&found[2]) {
            true => found[0].to_owned(),
            false => format!("{}alias", &found[1]),
        });
    replaced.into_owned()
}

/// A search of one document for the placeholders in its commands.
struct CommandSearch<'a> {
    document: &'a Value,
    /// The references that have been followed, since they may form a circle.
    followed: HashSet<&'a Value>,
    pending: Vec<&'a Value>,
    found: BTreeSet<usize>,
}

impl<'a> CommandSearch<'a> {
    fn run(document: &'a Document, kinds: &[KindRef<'_>]) -> BTreeSet<usize> {
        let (followed, pending, found) = Default::default();
        let mut search = Self { document: &document.data, followed, pending, found };
        let scope = Scope::new(document);
        for command in kinds.iter().flat_map(|kind| kind.commands.select(&scope, &scope.top())) {
            match command.item {
                Item::Data(value) => search.pending.push(value),
                Item::Text(text) => search.found.extend(placeholders_in(&text)),
            }
        }
        while let Some(command) = search.pending.pop() {
            search.visit(command);
        }
        search.found
    }

    fn visit(&mut self, command: &'a Value) {
        match command {
            Value::String(text) => self.found.extend(placeholders_in(text)),
            Value::Sequence(items) => self.pending.extend(items),
            Value::Tagged(tagged) => {
                self.pending.push(&tagged.value);
                if self.followed.insert(command) {
                    self.pending.extend(self.referenced_by(&tagged.value));
                }
            }
            // A map under a command's key is the long form of a step, with its name and
            // environment. But YAML also reads the line `- echo a: b` as a map.
            Value::Mapping(map) => {
                let lines =
                    map.iter().filter(|(key, _)| key.as_str().is_some_and(|key| key.contains(' ')));
                self.pending.extend(lines.flat_map(|(key, value)| [key, value]));
            }
            _ => {}
        }
    }

    /// A tagged list of keys, as in `!reference [.setup, lines]`, stands for the value at that path.
    fn referenced_by(&self, keys: &Value) -> Option<&'a Value> {
        let keys = keys.as_sequence().filter(|keys| !keys.is_empty())?;
        keys.iter().try_fold(self.document, |value, key| value.get(key))
    }
}

/// The lines of each call that takes a command, to the end of its arguments and triple-quoted strings.
fn calls(text: &str) -> impl Iterator<Item = &str> {
    let (mut is_in_string, mut goes_on) = (false, false);
    text.lines().map(str::trim).filter(move |line| {
        if !is_in_string && (line.is_empty() || line.starts_with("//")) {
            return false;
        }
        let mut words = line.split([' ', '\t', '(', '{']);
        let is_step = is_in_string || goes_on || words.any(|word| KNOWN.calls.contains(word));
        let quotes = line.matches("'''").count() + line.matches("\"\"\"").count();
        is_in_string ^= is_step && quotes % 2 == 1;
        goes_on = is_step && line.ends_with(['(', ',', ':', '+', '\\']);
        is_step
    })
}

/// For lint: the tags in `output` that a shell will read, and whose values may be anything.
pub(crate) fn unguarded<'a>(
    profiles: &Profiles,
    body: &Body,
    output: &'a Output,
) -> Vec<(&'a str, &'a Span)> {
    let Branches { mut tags, routes: branches } = Branches::of_template(&output.body);
    tags.retain(|tag| body.variable(tag.name).is_some_and(Variable::is_free_text));
    if tags.is_empty() {
        return Vec::new();
    }
    // A branch with no tag of its own may still hold the key that a tag stands under.
    let mut routes: Vec<&Route<'_>> = tags.iter().map(|tag| &tag.route).chain(&branches).collect();
    routes.dedup();
    let mut found = BTreeSet::new();
    for route in routes.into_iter().take(MOST_VARIANTS) {
        let holds = |it: &Condition| it.holds_for(value_along(route, &it.name));
        let mut text = String::new();
        sketch(&output.body.pieces, &holds, &mut text);
        found.extend(
            output.paths().flat_map(|path| in_commands(profiles, output, &path.sketch("x"), &text)),
        );
    }
    tags.iter()
        .filter(|tag| found.contains(&tag.span.start))
        .map(|tag| (tag.name, tag.span))
        .collect()
}

/// A value of `name` that leads along `route`. With one value, `A` and `!A` never both hold.
fn value_along<'a>(route: &Route<'a>, name: &str) -> &'a str {
    let tests = || route.iter().filter(|(condition, _)| condition.name == name);
    let named = tests().filter_map(|(condition, _)| condition.wants.named_value());
    let fits = |value: &&str| tests().all(|(condition, side)| condition.holds_for(value) == *side);
    ["true", ""].into_iter().chain(named).find(fits).unwrap_or("other")
}

/// The text with each tag's offset as its placeholder.
fn sketch(pieces: &[Piece], holds: &dyn Fn(&Condition) -> bool, text: &mut String) {
    for piece in pieces {
        match piece {
            Piece::Text(part, _) => text.push_str(part),
            Piece::Variable(_, span) => text.push_str(&placeholder(span.start)),
            Piece::If { condition, then, otherwise } => {
                sketch(if holds(condition) { then } else { otherwise }, holds, text);
            }
        }
    }
}
