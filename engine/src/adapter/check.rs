//! A Verify bullet: one thing that holds once the adapter is applied.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Condition, Template};
use crate::diagnostic::source::Span;
use crate::edit::marker::Marker;
use crate::path::FileType;
use crate::profile::Regex;
use crate::syntax::Format;

#[derive(Debug, Clone)]
pub struct Check {
    /// The name given, or else the bullet itself.
    pub name: Template,
    pub kind: CheckKind,
    pub informational: bool,
    pub condition: Option<Condition>,
    pub span: Span,
}

impl Check {
    /// Whether it asks the machine rather than the repo.
    pub fn asks_host(&self) -> bool {
        matches!(
            self.kind,
            CheckKind::Env { .. } | CheckKind::Program { .. } | CheckKind::Command { .. }
        )
    }

    /// Whether it asks that the machine lack something.
    pub fn forbids_on_host(&self) -> bool {
        matches!(
            self.kind,
            CheckKind::Env { is_wanted: false, .. } | CheckKind::Program { is_wanted: false, .. }
        )
    }
}

#[derive(Debug, Clone)]
pub enum CheckKind {
    File {
        path: Template,
        only: Option<FileType>,
        facts: Vec<FileFact>,
    },
    Env {
        name: Template,
        or_secret_store: bool,
        /// False if it has to be unset.
        is_wanted: bool,
    },
    Program {
        name: Template,
        is_wanted: bool,
    },
    /// Matched against the allowlist once it is rendered. Only `curl -I` has `statuses`.
    Command {
        line: Template,
        statuses: Option<Statuses>,
    },
    Block(Marker),
    Reminder(Template),
    /// Not understood, so it can only warn.
    Unreadable,
}

#[derive(Debug, Clone)]
pub enum FileFact<Text = Template> {
    Exists,
    Absent,
    Executable,
    Symlink,
    Parses(Format),
    Contains {
        text: Text,
        any_case: bool,
    },
    Matches(Regex),
    HasKey(Text),
    Lists {
        value: Text,
        key: Text,
    },
    /// It holds of a file that is not there, too.
    Not(Box<Self>),
}

impl<Text> FileFact<Text> {
    pub(super) fn map<New>(self, change: &mut impl FnMut(Text) -> New) -> FileFact<New> {
        match self {
            Self::Exists => FileFact::Exists,
            Self::Absent => FileFact::Absent,
            Self::Executable => FileFact::Executable,
            Self::Symlink => FileFact::Symlink,
            Self::Parses(format) => FileFact::Parses(format),
            Self::Contains { text, any_case } => {
                FileFact::Contains { text: change(text), any_case }
            }
            Self::Matches(regex) => FileFact::Matches(regex),
            Self::HasKey(key) => FileFact::HasKey(change(key)),
            Self::Lists { value, key } => {
                FileFact::Lists { value: change(value), key: change(key) }
            }
            Self::Not(fact) => FileFact::Not(fact.map(change).into()),
        }
    }

    pub(super) fn texts(&self) -> Vec<&Text> {
        match self {
            Self::Exists
            | Self::Absent
            | Self::Executable
            | Self::Symlink
            | Self::Parses(_)
            | Self::Matches(_) => Vec::new(),
            Self::Contains { text, .. } | Self::HasKey(text) => vec![text],
            Self::Lists { value, key } => vec![value, key],
            Self::Not(fact) => fact.texts(),
        }
    }

    /// Whether it says what a file must not be, and so has to hold of every match of a glob.
    pub(crate) fn is_negative(&self) -> bool {
        matches!(self, Self::Absent | Self::Not(_))
    }
}

/// The HTTP statuses that a check accepts. Never empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statuses(pub(super) Vec<RangeInclusive<u16>>);

impl Statuses {
    pub fn accepts(&self, status: u16) -> bool {
        self.0.iter().any(|range| range.contains(&status))
    }

    pub fn first(&self) -> u16 {
        self.0.first().map_or(200, |range| *range.start())
    }
}

impl fmt::Display for Statuses {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |range: &RangeInclusive<u16>| match range.start() == range.end() {
            true => range.start().to_string(),
            false => format!("{}xx", range.start() / 100),
        };
        f.write_str(&self.0.iter().map(name).collect::<Vec<_>>().join(" or "))
    }
}
