//! What an adapter says. `parse` builds it from markdown, with a place for everything in it.

pub mod allowlist;
mod body;
mod branches;
mod check;
mod front;
mod id;
mod output;
pub mod parse;
mod range;
mod signal;
pub mod starter;
mod template;
mod variable;

use std::sync::OnceLock;

pub use self::body::{Body, PostStepTemplate, Secret, Section};
pub use self::branches::{Branches, Route, VariableTag};
pub use self::check::{Check, CheckKind, FileFact, Statuses};
pub use self::front::{Channel, Front, LANGUAGES, Requirement, Standing, Supported};
pub(crate) use self::id::artifact_key;
pub use self::id::{Id, IdProblem, Subkind};
pub use self::output::{Action, Mode, Output, OutputProblem, Patch, Provided};
pub use self::range::VersionRange;
pub use self::signal::{Signal, SignalKind};
pub use self::template::{Condition, Piece, Template, Wants, is_variable_name};
pub use self::variable::{Fill, ValueProblem, Variable, VariableSource};
use crate::diagnostic::source::{Location, Source, Span};
use crate::diagnostic::{Diagnostic, Result};
use crate::syntax::YamlPlaces;

/// Where an adapter came from, as far as that changes how it is treated.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Provenance {
    /// It is built in, or the user named its file or folder.
    #[default]
    Given,
    Synced {
        content_sha256: String,
    },
    /// It is in the repo's `.ship/adapters/`.
    Own,
}

#[derive(Debug)]
pub struct Adapter {
    pub source: Source,
    pub provenance: Provenance,
    pub front: Front,
    pub body: Body,
    /// What parsing found that fails `lint` but lets the adapter run.
    pub lint_problems: Vec<Diagnostic>,
    front_places: OnceLock<YamlPlaces>,
}

impl Adapter {
    pub fn id(&self) -> &Id {
        &self.front.id
    }

    pub fn subkind(&self) -> Subkind {
        self.front.id.subkind()
    }

    /// `tracker:linear@2.3.0`.
    pub fn label(&self) -> String {
        format!("{}:{}@{}", self.subkind(), self.id().name(), self.front.version)
    }

    pub fn is_own(&self) -> bool {
        self.provenance == Provenance::Own
    }

    /// Its hash, if it came from a registry.
    pub(crate) fn synced_hash(&self) -> Option<&String> {
        match &self.provenance {
            Provenance::Synced { content_sha256 } => Some(content_sha256),
            Provenance::Given | Provenance::Own => None,
        }
    }

    /// A copy with other front matter, where a registry or a repo knows better than the file.
    pub(crate) fn with_front(&self, change: impl FnOnce(&mut Front)) -> Result<Self> {
        let parsed = Self::parse(self.source.name(), self.source.text().as_bytes())?;
        let mut front = self.front.clone();
        change(&mut front);
        Ok(Self { front, provenance: self.provenance.clone(), ..parsed })
    }

    /// Whether flags and the config may call it `name`.
    pub fn answers_to(&self, name: &str) -> bool {
        self.id().name() == name || self.front.aliases.iter().any(|alias| alias == name)
    }

    pub fn at(&self, span: &Span) -> Location {
        self.source.at(span.clone())
    }

    /// The front-matter line that sets `key`; the first line if there is none.
    pub fn at_key(&self, key: &str) -> Location {
        self.front_places().get(key).line()
    }

    /// The line of `allow` that has `code`.
    pub fn at_allowed(&self, code: &str) -> Location {
        self.front_places().get("allow").get(code).line()
    }

    /// Why the author accepts this problem. Only a warning about this adapter can be accepted.
    pub fn reason_to_allow(&self, problem: &Diagnostic) -> Option<&str> {
        let is_here = problem.location.as_ref().is_none_or(|it| it.file() == self.source.name());
        let reason = self.front.allow.get(problem.code.as_str())?;
        (is_here && !problem.is_error()).then_some(reason)
    }

    pub(crate) fn at_requirement(&self, requirement: &Requirement) -> Location {
        self.front_places().get("requires").value_of(&requirement.text)
    }

    fn front_places(&self) -> &YamlPlaces {
        self.front_places.get_or_init(|| YamlPlaces::of_front_matter(&self.source))
    }

    /// Whether it receives what other adapters provide for `slot`.
    pub fn takes_slot(&self, slot: &str) -> bool {
        self.body.variable(slot).is_some_and(Variable::is_slot)
    }

    pub fn at_section(&self, section: Section) -> Location {
        self.at(self.body.headings.get(&section).unwrap_or(&(0..0)))
    }
}
