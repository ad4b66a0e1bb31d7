//! What the lock remembers about the merges into one file.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::rules::MergeRules;

/// The merges into one file, and what undoing them needs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MergeHistory {
    /// In the order in which they were first made.
    pub(super) merges: Vec<MergeRecord>,
    /// Merges that were undone, but for entries that the user had edited. If the adapter returns,
    /// they tell it those entries.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) left: Vec<MergeRecord>,
    #[serde(flatten)]
    pub(super) notes: Notes,
}

/// How the file's text was before the merges. Places are JSON Pointers.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Notes {
    /// Values that were null, `[]` or `{}`, and how each was spelled. The pointer `""` is the top
    /// level, where the spelling `""` means that the file was empty.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub filled: BTreeMap<String, String>,
    /// Lists that were a scalar.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub wrapped: BTreeSet<String>,
    /// TOML tables that had no `[header]` of their own.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub headed: BTreeSet<String>,
    /// The file had no final newline, and our last value needed one.
    #[serde(skip_serializing_if = "Not::not")]
    pub final_newline: bool,
    /// Comments in the file that came from a body which is gone.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub comments: BTreeSet<String>,
    /// An entry has passed from one marker to another, so its lists may be in the first one's order.
    #[serde(skip_serializing_if = "Not::not")]
    pub handed_over: bool,
}

/// One marker's merge. Its pointers point into the body.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct MergeRecord {
    pub marker: String,
    pub body: String,
    #[serde(flatten)]
    pub rules: MergeRules,
    /// Entries that the user already had.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub found: BTreeSet<String>,
    /// For a list item, how many of the user's own items resembled it when it was added.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub lookalikes: BTreeMap<String, usize>,
}

impl MergeHistory {
    /// Whether there is nothing to remember.
    pub fn is_empty(&self) -> bool {
        self.merges.is_empty() && self.left.is_empty()
    }

    pub(crate) fn has_merges(&self) -> bool {
        !self.merges.is_empty()
    }

    /// Leaves what the marker merged to the user.
    pub(crate) fn forget(&mut self, marker: &str) {
        self.merges.retain(|record| record.marker != marker);
        if self.merges.is_empty() {
            self.notes = Notes::default();
        }
    }

    pub(crate) fn has_left(&self) -> bool {
        !self.left.is_empty()
    }

    pub(crate) fn forget_left(&mut self) {
        self.left.clear();
    }

    pub fn has(&self, marker: &str) -> bool {
        self.merges.iter().any(|record| record.marker == marker)
    }

    /// Joins the history of another git branch. Of a marker that both have, `prefers_other` says
    /// whose record counts.
    pub fn join(&mut self, other: Self, prefers_other: impl Fn(&str) -> bool) {
        for (own, others) in [(&mut self.merges, other.merges), (&mut self.left, other.left)] {
            for record in others {
                match own.iter_mut().find(|known| known.marker == record.marker) {
                    Some(known) if prefers_other(&record.marker) => *known = record,
                    Some(_) => {}
                    None => own.push(record),
                }
            }
        }
        self.left.retain(|left| self.merges.iter().all(|merged| merged.marker != left.marker));
        let (notes, other) = (&mut self.notes, other.notes);
        notes.filled.extend(other.filled);
        notes.wrapped.extend(other.wrapped);
        notes.headed.extend(other.headed);
        notes.comments.extend(other.comments);
        notes.final_newline |= other.final_newline;
        notes.handed_over |= other.handed_over;
    }
}

impl Notes {
    /// Whether the first merge found the file empty, and wrote its whole body into it.
    pub(super) fn file_was_empty(&self) -> bool {
        self.filled.get("").is_some_and(String::is_empty)
    }

    pub(super) fn set_file_was_empty(&mut self, was_empty: bool) {
        if was_empty {
            self.filled.insert(String::new(), String::new());
        } else {
            self.filled.remove("");
        }
    }

    /// Drops the notes on places that `wanted` lacks.
    pub(super) fn keep_only(&mut self, wanted: &BTreeSet<String>) {
        self.filled.retain(|pointer, _| wanted.contains(pointer));
        self.wrapped.retain(|pointer| wanted.contains(pointer));
        self.headed.retain(|pointer| wanted.contains(pointer));
    }
}

impl MergeRecord {
    /// Whether the user had anything inside the entry at `pointer`.
    pub(super) fn has_found_in(&self, pointer: &str) -> bool {
        let inside = format!("{pointer}/");
        self.found.range(inside.clone()..).next().is_some_and(|found| found.starts_with(&inside))
    }
}
