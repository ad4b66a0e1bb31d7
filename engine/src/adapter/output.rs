//! The fenced blocks of Bootstrap, Patch and Provides.

use super::{Condition, Template};
use crate::diagnostic::source::Span;
use crate::edit::marker::Marker;
use crate::edit::merge::MergeRules;
use crate::path::RepoPath;

crate::problems! {
    /// A mode that does not suit the file or the adapter.
    pub enum OutputProblem {
        NoComments { path: RepoPath } => Invalid "patch-needs-comments",
            "`{path}` is JSON, which has no comments to hold markers",
            "use `mode=\"merge\"`";
        NoMerge { path: RepoPath } => Invalid "merge-format",
            "`{path}` is not YAML, JSON, JSONC or TOML, so nothing can be merged into it",
            "use `mode=\"append\"`";
        AddendumReplaces => Invalid "addendum-replaces",
            "an addendum only adds, so it may not use `mode=\"replace-block\"`",
            "use `mode=\"append\"`";
    }
}

/// A Bootstrap or Patch block.
#[derive(Debug, Clone)]
pub struct Output {
    pub path: Template,
    pub body: Template,
    pub action: Action,
    pub condition: Option<Condition>,
    /// The opening line.
    pub span: Span,
}

#[derive(Debug, Clone)]
pub enum Action {
    Write { keep_existing: bool, executable: bool },
    Patch(Patch),
}

#[derive(Debug, Clone)]
pub struct Patch {
    pub mode: Mode,
    pub marker: Marker,
    pub create: bool,
    pub shared: bool,
    pub prefer: Vec<Template>,
    /// What a markdown file starts with if the patch creates it.
    pub heading: Option<String>,
    /// They are for a merge, except `at_start`, which also places a marked block.
    pub rules: MergeRules,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Append,
    ReplaceBlock,
    Merge,
}

/// A Provides block: text for whichever adapters consume the slot.
#[derive(Debug, Clone)]
pub struct Provided {
    pub slot: String,
    pub body: Template,
    /// If no adapter takes it, it is dropped with no warning.
    pub is_optional: bool,
    pub condition: Option<Condition>,
    pub span: Span,
}

impl Output {
    pub fn patch(&self) -> Option<&Patch> {
        match &self.action {
            Action::Patch(patch) => Some(patch),
            Action::Write { .. } => None,
        }
    }

    /// Every path that the block might land on.
    pub fn paths(&self) -> impl Iterator<Item = &Template> {
        self.patch().into_iter().flat_map(|patch| &patch.prefer).chain([&self.path])
    }
}
