//! Where the entries of a document are in its text, in the same terms for every format.

mod json;
mod toml;
pub(crate) mod yaml;

use std::collections::HashMap;

use super::Format;
use crate::diagnostic::source::Span;

/// The layout of a text that [`parse`](super::parse) has accepted.
pub(crate) fn of(format: Format, text: &str) -> Option<Entry> {
    match format {
        Format::Yaml => yaml::of(text),
        Format::Json | Format::Jsonc => json::of(text),
        Format::Toml => toml::of(text),
    }
}

/// A map entry, a list item or the document itself.
#[derive(Debug, Clone, Default)]
pub(crate) struct Entry {
    /// Where its key or dash is, or else its value.
    pub start: usize,
    /// Empty for an item.
    pub key: Span,
    /// In YAML, where its `:` or `-` ends. Otherwise where the value starts.
    pub after_indicator: usize,
    /// Without YAML's anchor and tag. For a TOML table, its header.
    pub value: Span,
    pub style: Style,
    /// In the order of the parsed value, and with every repeat of a key.
    pub children: Vec<Entry>,
    /// If a key is repeated: for each entry of the parsed value, the child that gives it.
    pub distinct: Option<Box<[usize]>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub(crate) enum Style {
    /// Also a YAML alias, and anything else whose parts cannot be edited.
    #[default]
    Scalar,
    /// A map or list in brackets.
    Flow,
    /// A YAML map or list made by indentation, or the top level of TOML.
    Block,
    /// A TOML table under its own `[header]`.
    Section,
    /// A TOML table that only the headers of its subtables mention.
    Implied,
    /// A TOML table made by `dotted.keys`.
    Dotted,
    /// A TOML list made by `[[headers]]`.
    Sections,
}

impl Entry {
    /// One child for each entry of the parsed value.
    pub(crate) fn distinct_children(&self) -> impl Iterator<Item = &Entry> {
        (0..).map_while(|position| self.child(position))
    }

    /// The child that gives the parsed value's entry at `position`.
    pub(crate) fn child(&self, position: usize) -> Option<&Entry> {
        let index = self.distinct.as_ref().map_or(Some(&position), |it| it.get(position))?;
        self.children.get(*index)
    }

    /// A repeated key keeps its first position and takes its last value. `<<` keys are joined.
    fn with_repeats_noted(mut self, text: &str) -> Self {
        if self.children.first().is_none_or(|first| first.key.is_empty()) {
            return self;
        }
        let (mut distinct, mut positions) = (Vec::new(), HashMap::new());
        for (index, child) in self.children.iter().enumerate() {
            let key = text.get(child.key.clone()).unwrap_or_default().trim_matches(['"', '\'']);
            match *positions.entry(key).or_insert(distinct.len()) {
                new if new == distinct.len() => distinct.push(index),
                known if key != "<<" => distinct[known] = index,
                _ => {}
            }
        }
        self.distinct = (distinct.len() < self.children.len()).then(|| distinct.into());
        self
    }

    /// The entries from this one down to the one at `positions`.
    pub(crate) fn descend(&self, positions: &[usize]) -> Option<Vec<&Entry>> {
        let mut trail = vec![self];
        for &position in positions {
            trail.push(trail.last()?.child(position)?);
        }
        Some(trail)
    }
}
