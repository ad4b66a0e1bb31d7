//! A Variables bullet: a name that templates use, and where its value comes from.

use regex::Regex;

use super::{Condition, Signal};
use crate::diagnostic::List;
use crate::diagnostic::source::Span;
use crate::host::git::GitFact;

crate::problems! {
    pub enum ValueProblem {
        Missing { name: String, label: String } => Invalid "variable-missing",
            "{label} needs a value for `{name}`",
            "pass `--var {name}=…`; it is remembered for later runs";
        NotOneOf { name: String, value: String, allowed: List } => Invalid "value-invalid",
            "`{name}` cannot be `{value}`",
            "use one of: {allowed}";
        Mismatch { name: String, value: String, pattern: String } => Invalid "value-invalid",
            "`{name}` cannot be `{value}`",
            "give a value that matches `{pattern}`";
    }
}

impl ValueProblem {
    pub fn variable(&self) -> &str {
        let (Self::Missing { name, .. }
        | Self::NotOneOf { name, .. }
        | Self::Mismatch { name, .. }) = self;
        name
    }
}

#[derive(Debug, Clone, Default)]
pub struct Variable {
    pub name: String,
    pub description: String,
    pub source: VariableSource,
    pub fill: Fill,
    pub default: Option<String>,
    pub example: Option<String>,
    pub one_of: Vec<String>,
    /// As typed, and compiled to match whole values.
    pub pattern: Option<(String, Regex)>,
    /// Decided on the first run, kept in the lock, and shared by all adapters with this variable.
    pub remembered: bool,
    pub condition: Option<Condition>,
    /// Its `true when` tags that test another variable.
    pub true_when: Vec<Condition>,
    pub span: Span,
}

/// Which of `(required)`, `(optional)` and `(auto-filled)` the bullet says.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Fill {
    #[default]
    Required,
    Optional,
    Auto,
}

/// Where the value comes from when the user has given none.
#[derive(Debug, Clone, Default)]
pub enum VariableSource {
    /// Nowhere: the default serves, or the user is asked.
    #[default]
    User,
    Preset,
    Language,
    Git(GitFact),
    /// The resolved version of this `<kind>/<id>`.
    VersionOf(String),
    /// `true` if any of these fires, or one of [`Variable::true_when`] holds.
    Signals(Vec<Signal>),
    /// The name of the profile whose `remotes` match git's `origin`.
    Forge,
    /// What the stack's adapters provide under the variable's name.
    Slot,
}

impl VariableSource {
    /// The name that has the source [`Self::Forge`], if it is tagged `(auto-filled)`.
    pub(crate) const FORGE: &str = "FORGE";

    /// The names that have a source of their own.
    pub(crate) const BY_NAME: [(&str, Self); 5] = [
        ("PRESET", Self::Preset),
        ("LANGUAGE", Self::Language),
        ("DEFAULT_BRANCH", Self::Git(GitFact::DefaultBranch)),
        ("ORG_SLUG", Self::Git(GitFact::Organisation)),
        ("REPO_NAME", Self::Git(GitFact::RepoName)),
    ];
}

impl Variable {
    pub fn is_slot(&self) -> bool {
        matches!(self.source, VariableSource::Slot)
    }

    /// The signals of its `true when` tags.
    pub fn signals(&self) -> &[Signal] {
        match &self.source {
            VariableSource::Signals(signals) => signals,
            _ => &[],
        }
    }

    /// The conditions on other variables that its value depends on.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.condition.iter().chain(&self.true_when)
    }

    /// Whether the value follows from the stack or the repo, so that nobody is asked for it.
    pub fn is_derived(&self) -> bool {
        use VariableSource::*;
        matches!(self.source, Preset | Language | Signals(_) | Forge | Slot)
    }

    /// Whether the value may be any text at all.
    pub(crate) fn is_free_text(&self) -> bool {
        use VariableSource::*;
        self.pattern.is_none()
            && self.one_of.is_empty()
            && matches!(self.source, User | Git(_) | Slot)
    }

    /// Holds a value to `one of` and `pattern`. A variable that is not required may be empty.
    pub fn check(&self, value: &str) -> Result<(), ValueProblem> {
        let may_be_empty = self.fill != Fill::Required || self.default.as_deref() == Some("");
        if value.is_empty() && may_be_empty {
            return Ok(());
        }
        let (name, shown) = (|| self.name.clone(), || value.chars().take(80).collect());
        if !self.one_of.is_empty() && !self.one_of.iter().any(|allowed| allowed == value) {
            let allowed = self.one_of.iter().collect();
            return Err(ValueProblem::NotOneOf { name: name(), value: shown(), allowed });
        }
        match &self.pattern {
            Some((pattern, regex)) if !regex.is_match(value) => Err(ValueProblem::Mismatch {
                name: name(),
                value: shown(),
                pattern: pattern.clone(),
            }),
            _ => Ok(()),
        }
    }
}
