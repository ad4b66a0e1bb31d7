//! What a file's data has to look like.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess};
use serde::{Deserialize, Deserializer};

use super::{OneOrMore, Regex};
use crate::syntax::Value;

#[derive(Debug, Clone)]
pub enum Shape {
    Type(Type),
    /// A key of the profile's `shapes`.
    Named(String),
    Either(Vec<Shape>),
    Detailed(Box<Detail>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Text,
    Number,
    Bool,
    Null,
    Scalar,
    List,
    Map,
    Any,
}

/// A map, a list or a scalar, and what it has to hold.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Detail {
    /// The known keys of a map.
    pub keys: BTreeMap<String, Shape>,
    /// The shape under every other key.
    pub values: Option<Shape>,
    /// What those other keys match, as a whole.
    pub key_pattern: Option<Regex>,
    /// Keys that have to be there. Of an inner list, one is enough.
    pub required: Vec<OneOrMore<String>>,
    /// Lists of keys of which at most one may be there.
    pub exclusive: Vec<Vec<String>>,
    /// Keys that do not work here, each with what to write instead.
    pub wrong: BTreeMap<String, String>,
    /// Any other key gets a warning.
    pub closed: bool,
    /// A named shape whose keys count too.
    pub like: Option<String>,
    /// The shape of each item of a list.
    pub items: Option<Shape>,
    pub not_empty: bool,
    /// All the values that are accepted.
    pub one_of: Vec<String>,
    /// The usual values. A near miss of one fails.
    pub known: Vec<String>,
    /// What the whole value matches.
    pub pattern: Option<Regex>,
    /// The pattern in words.
    pub means: Option<String>,
}

impl Type {
    const NAMES: [(&str, Self); 8] = [
        ("text", Self::Text),
        ("number", Self::Number),
        ("bool", Self::Bool),
        ("null", Self::Null),
        ("scalar", Self::Scalar),
        ("list", Self::List),
        ("map", Self::Map),
        ("any", Self::Any),
    ];

    pub(super) fn names() -> impl Iterator<Item = &'static str> {
        Self::NAMES.into_iter().map(|(name, _)| name)
    }

    pub fn of(value: &Value) -> Self {
        match value {
            Value::Null => Self::Null,
            Value::Bool(_) => Self::Bool,
            Value::Number(_) => Self::Number,
            Value::String(_) => Self::Text,
            Value::Sequence(_) => Self::List,
            Value::Mapping(_) => Self::Map,
            Value::Tagged(_) => Self::Any,
        }
    }

    pub fn includes(self, value: &Value) -> bool {
        match (self, Self::of(value)) {
            (Self::Any, _) | (Self::Scalar, Self::Text | Self::Number | Self::Bool) => true,
            (wanted, found) => wanted == found,
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Text => "a text",
            Self::Number => "a number",
            Self::Bool => "true or false",
            Self::Null => "empty",
            Self::Scalar => "a single value",
            Self::List => "a list",
            Self::Map => "a map",
            Self::Any => "anything",
        })
    }
}

impl Detail {
    fn inner_shapes(&self) -> impl Iterator<Item = &Shape> {
        self.keys.values().chain(&self.values).chain(&self.items)
    }

    /// The type that its keys are about.
    pub fn wants(&self) -> Type {
        let has_keys = !(self.keys.is_empty()
            && self.required.is_empty()
            && self.exclusive.is_empty()
            && self.wrong.is_empty());
        if has_keys || self.values.is_some() || self.key_pattern.is_some() || self.like.is_some() {
            Type::Map
        } else if self.items.is_some() {
            Type::List
        } else if self.pattern.is_some() || !self.one_of.is_empty() || !self.known.is_empty() {
            Type::Scalar
        } else {
            Type::Any
        }
    }
}

impl Shape {
    /// The keys that it lists, at any depth.
    pub(super) fn keys(&self) -> Vec<&str> {
        match self {
            Self::Type(_) | Self::Named(_) => Vec::new(),
            Self::Either(shapes) => shapes.iter().flat_map(Self::keys).collect(),
            Self::Detailed(detail) => {
                let inner = detail.inner_shapes().flat_map(Self::keys);
                detail.keys.keys().map(String::as_str).chain(inner).collect()
            }
        }
    }

    /// The names that it refers to. With `deep`, also those for its keys and items.
    pub(super) fn names(&self, deep: bool) -> Vec<&str> {
        match self {
            Self::Type(_) => Vec::new(),
            Self::Named(name) => vec![name],
            Self::Either(shapes) => shapes.iter().flat_map(|shape| shape.names(deep)).collect(),
            Self::Detailed(detail) => {
                let inner =
                    detail.inner_shapes().filter(|_| deep).flat_map(|shape| shape.names(deep));
                inner.chain(detail.like.as_deref()).collect()
            }
        }
    }
}

impl<'de> Deserialize<'de> for Shape {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor)
    }
}

struct Visitor;

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Shape;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a shape's name, a list of shapes, or a map")
    }

    fn visit_unit<E>(self) -> Result<Shape, E> {
        Ok(Shape::Type(Type::Null))
    }

    fn visit_str<E>(self, text: &str) -> Result<Shape, E> {
        let built_in = Type::NAMES.into_iter().find(|(name, _)| *name == text);
        Ok(built_in.map_or_else(|| Shape::Named(text.to_owned()), |(_, it)| Shape::Type(it)))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Shape, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(list)).map(Shape::Either)
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Shape, A::Error> {
        Box::deserialize(MapAccessDeserializer::new(map)).map(Shape::Detailed)
    }
}

impl JsonSchema for Shape {
    fn schema_name() -> Cow<'static, str> {
        "Shape".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [
            generator.subschema_for::<Option<String>>(),
            generator.subschema_for::<Vec<Self>>(),
            generator.subschema_for::<Detail>(),
        ]})
    }
}
