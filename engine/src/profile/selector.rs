//! Pointing into a file: `jobs/*/steps/*/run`.

use std::borrow::Cow;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess};
use serde::{Deserialize, Deserializer};

use super::{Document, Glob, Item, Node, OneOrMore, Regex, Step, from_text};
use crate::syntax::{self, Value};

/// Each `**` multiplies the work by the depth of the file.
const MOST_ANY_DEPTH: usize = 2;

pub type Selectors = OneOrMore<Selector>;

#[derive(Debug, Clone)]
pub struct Selector {
    path: KeyPath,
    /// Takes parts of the selected texts.
    pattern: Option<Regex>,
}

/// A selector with no pattern.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(inline, with = "String", description = "A selector.")]
pub struct KeyPath {
    start: Start,
    segments: Vec<Segment>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Start {
    Here,
    Top,
    Lines,
    Text,
    Commands,
    Blocks,
    PostSteps,
    Scripts,
    Path,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Segment {
    Any,
    AnyDepth,
    Keys,
    Key(Glob),
    Item(usize),
}

/// A file, and what selectors may ask about it besides its data.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub document: &'a Document,
    /// The files that are read together with it.
    pub included: &'a [&'a Document],
    pub commands: &'a [Node<'a>],
    /// The adapter's own texts in it.
    pub blocks: &'a [&'a str],
    pub post_steps: &'a [&'a str],
    /// The path and the text of each script that the adapter writes.
    pub scripts: &'a [(&'a str, &'a str)],
}

impl<'a> Scope<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, included: &[], commands: &[], blocks: &[], post_steps: &[], scripts: &[] }
    }

    pub fn top(&self) -> Node<'a> {
        Node::top(&self.document.data)
    }
}

impl Selector {
    pub fn select<'a>(&self, scope: &Scope<'a>, from: &Node<'a>) -> Vec<Node<'a>> {
        let nodes = self.path.select(scope, from);
        let Some(pattern) = &self.pattern else { return nodes };
        let mut parts = Vec::new();
        for (node, text) in nodes.iter().flat_map(Node::texts) {
            parts.extend(pattern.finds(&text).into_iter().map(|range| node.part(&text, range)));
        }
        parts
    }

    /// The keys that it names on its way.
    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.path.segments.iter().filter_map(|segment| match segment {
            Segment::Key(glob) => Some(glob.as_str()),
            _ => None,
        })
    }

    /// Whether it selects the entry under these keys. `None` is a list item.
    pub(super) fn selects_entry(&self, keys: &[Option<String>]) -> bool {
        self.pattern.is_none()
            && matches!(self.path.start, Start::Here | Start::Top)
            && Segment::lead_to(&self.path.segments, keys)
    }

    /// Whether the last key of what it selects is one that users choose.
    pub fn ends_in_any(&self) -> bool {
        matches!(self.path.segments.last(), Some(Segment::Any))
    }
}

impl KeyPath {
    pub fn select<'a>(&self, scope: &Scope<'a>, from: &Node<'a>) -> Vec<Node<'a>> {
        let document = scope.document;
        let mut nodes = match self.start {
            Start::Here => vec![from.clone()],
            Start::Top => [&document]
                .into_iter()
                .chain(scope.included)
                .map(|it| Node::top(&it.data))
                .collect(),
            Start::Lines => {
                document.lines().map(|(line, text)| Node::at_line(line, text)).collect()
            }
            Start::Text => vec![Node::whole_text(&document.text)],
            Start::Commands => scope.commands.to_vec(),
            Start::Path => vec![Node::nowhere(&document.path)],
            Start::PostSteps => scope.post_steps.iter().map(|step| Node::nowhere(step)).collect(),
            Start::Scripts => {
                let texts: Vec<_> =
                    Segment::AnyDepth.follow(from).iter().filter_map(Node::text).collect();
                let is_named = |path: &str| match from.steps.is_empty() {
                    true => document.text.contains(path),
                    false => texts.iter().any(|text| text.contains(path)),
                };
                let named = scope.scripts.iter().filter(|(path, _)| is_named(path));
                named
                    .map(|(_, text)| Node { item: Item::Text((*text).into()), ..from.clone() })
                    .collect()
            }
            Start::Blocks => {
                let text = &document.text;
                let line = |block: &str| syntax::line_at(text, text.rfind(block).unwrap_or(0));
                scope.blocks.iter().map(|block| Node::at_line(line(block), block)).collect()
            }
        };
        for segment in &self.segments {
            nodes = nodes.iter().flat_map(|node| segment.follow(node)).collect();
        }
        nodes
    }
}

impl<'de> Deserialize<'de> for KeyPath {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text::deserialize(deserializer)
    }
}

impl TryFrom<String> for KeyPath {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let text = text.as_str();
        let (start, rest) = match text {
            "$line" => (Start::Lines, ""),
            "$text" => (Start::Text, ""),
            "$command" => (Start::Commands, ""),
            "$block" => (Start::Blocks, ""),
            "$step" => (Start::PostSteps, ""),
            "$script" => (Start::Scripts, ""),
            "$path" => (Start::Path, ""),
            _ => text.strip_prefix('/').map_or((Start::Here, text), |rest| (Start::Top, rest)),
        };
        let names = rest.split('/').filter(|name| !matches!(*name, "" | "."));
        if names.clone().filter(|name| *name == "**").count() > MOST_ANY_DEPTH {
            return Err(format!("the selector `{text}` has `**` more than {MOST_ANY_DEPTH} times"));
        }
        let segments = names.map(|name| match name {
            "*" => Ok(Segment::Any),
            "**" => Ok(Segment::AnyDepth),
            "~" => Ok(Segment::Keys),
            _ => name
                .parse()
                .map(Segment::Item)
                .or_else(|_| name.to_owned().try_into().map(Segment::Key)),
        });
        Ok(Self { start, segments: segments.collect::<Result<_, _>>()? })
    }
}

impl Segment {
    fn lead_to(segments: &[Self], keys: &[Option<String>]) -> bool {
        match (segments.split_first(), keys.split_first()) {
            (Some((Self::AnyDepth, rest)), _) => {
                (0..=keys.len()).any(|skipped| Self::lead_to(rest, &keys[skipped..]))
            }
            (Some((Self::Any, rest)), Some((_, keys))) => Self::lead_to(rest, keys),
            (Some((Self::Key(glob), rest)), Some((Some(key), keys))) => {
                glob.matches(key) && Self::lead_to(rest, keys)
            }
            (segment, key) => segment.is_none() && key.is_none(),
        }
    }

    fn follow<'a>(&self, node: &Node<'a>) -> Vec<Node<'a>> {
        let entries = || node.data().and_then(Value::as_mapping).into_iter().flatten();
        match self {
            Self::Any => node.children(),
            Self::AnyDepth => {
                let below = node.children().into_iter().flat_map(|child| self.follow(&child));
                [node.clone()].into_iter().chain(below).collect()
            }
            Self::Item(index) => {
                let item =
                    node.data().and_then(Value::as_sequence).and_then(|items| items.get(*index));
                Vec::from_iter(item.map(|item| node.child(Step::Item(*index), item)))
            }
            Self::Keys => entries().map(|(key, _)| node.child(Step::Key(key), key)).collect(),
            Self::Key(glob) => entries()
                .filter(|(key, _)| key.as_str().is_some_and(|key| glob.matches(key)))
                .map(|(key, value)| node.child(Step::Key(key), value))
                .collect(),
        }
    }
}

impl Selectors {
    pub fn select<'a>(&self, scope: &Scope<'a>, from: &Node<'a>) -> Vec<Node<'a>> {
        self.iter().flat_map(|selector| selector.select(scope, from)).collect()
    }

    /// From the top of the file, which is itself the place if there is no selector.
    pub fn places<'a>(&self, scope: &Scope<'a>) -> Vec<Node<'a>> {
        if self.is_empty() { vec![scope.top()] } else { self.select(scope, &scope.top()) }
    }

    pub fn texts<'a>(&self, scope: &Scope<'a>, from: &Node<'a>) -> Vec<(Node<'a>, Cow<'a, str>)> {
        self.select(scope, from).iter().flat_map(Node::texts).collect()
    }
}

/// Each match of `pattern` in the texts at a place, or its first group that took part.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Parts {
    at: KeyPath,
    pattern: Regex,
}

impl<'de> Deserialize<'de> for Selector {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Selector;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a selector, or a map with `at` and `pattern`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Selector, E> {
        Ok(Selector { path: text.to_owned().try_into().map_err(E::custom)?, pattern: None })
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Selector, A::Error> {
        let Parts { at, pattern } = Parts::deserialize(MapAccessDeserializer::new(map))?;
        Ok(Selector { path: at, pattern: Some(pattern) })
    }
}

impl JsonSchema for Selector {
    fn schema_name() -> Cow<'static, str> {
        "Selector".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"type": "string"}, generator.subschema_for::<Parts>()]})
    }
}
