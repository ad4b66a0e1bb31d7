//! What is to be merged: its value, and how the author typed it.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::{MergeProblem, Result};
use crate::syntax::layout::{self, Entry};
use crate::syntax::{self, Format, Value};

pub(super) struct MergeBody {
    format: Format,
    /// With LF endings, a final newline and no BOM.
    pub text: String,
    pub value: Value,
    layout: OnceCell<Option<Entry>>,
    comments: OnceCell<HashSet<String>>,
}

impl MergeBody {
    pub(super) fn parse(format: Format, text: &str) -> Result<Self> {
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        if !text.ends_with('\n') {
            text.push('\n');
        }
        // A body may have comments. They are left out where the target is strict.
        let documents = syntax::parse(format.lenient(), text.as_bytes())
            .map_err(|error| MergeProblem::BodySyntax { format, error })?;
        match <[Value; 1]>::try_from(documents) {
            Ok([value @ Value::Mapping(_)]) => {
                Ok(Self { format, text, value, layout: OnceCell::new(), comments: OnceCell::new() })
            }
            _ => Err(MergeProblem::BodyNotMap),
        }
    }

    pub(super) fn comments(&self) -> &HashSet<String> {
        self.comments.get_or_init(|| syntax::comments_in(self.format, &self.text).collect())
    }

    pub(super) fn root(&self) -> Fragment<'_> {
        let typed = self.layout.get_or_init(|| layout::of(self.format, &self.text));
        Fragment { key: None, value: &self.value, text: &self.text, typed: typed.as_ref() }
    }
}

/// A map entry or list item of a [`MergeBody`].
#[derive(Clone, Copy)]
pub(super) struct Fragment<'a> {
    /// `None` for a list item.
    pub key: Option<&'a Value>,
    pub value: &'a Value,
    /// The text of the whole body.
    pub text: &'a str,
    /// Where in `text` it is. `None` inside an alias, and for a value that nobody typed.
    pub typed: Option<&'a Entry>,
}

impl<'a> Fragment<'a> {
    /// A value that nobody typed.
    pub(super) fn plain(key: Option<&'a Value>, value: &'a Value) -> Self {
        Self { key, value, text: "", typed: None }
    }

    pub(super) fn children(self) -> Vec<Fragment<'a>> {
        let mut typed = self.typed.into_iter().flat_map(Entry::distinct_children);
        let mut child = |key, value| Self { key, value, text: self.text, typed: typed.next() };
        match self.value {
            Value::Mapping(map) => map.iter().map(|(key, value)| child(Some(key), value)).collect(),
            Value::Sequence(items) => items.iter().map(|item| child(None, item)).collect(),
            _ => Vec::new(),
        }
    }

    /// The entries of a map, each with its key.
    pub(super) fn entries(self) -> impl DoubleEndedIterator<Item = (&'a Value, Fragment<'a>)> {
        self.children().into_iter().filter_map(|child| Some((child.key?, child)))
    }
}
