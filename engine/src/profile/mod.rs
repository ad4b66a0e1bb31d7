//! What a consumer of repo files accepts, where it reads, and what its keys mean.
//!
//! This is the format, and the means to read a file by it. The harness does the judging.

mod document;
mod file_kind;
mod from_text;
mod glob;
mod load;
mod node;
mod one_or_more;
mod regex;
mod role;
mod rule;
mod selector;
mod set;
mod shape;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::document::{Document, FileFormat};
pub use self::file_kind::{Assigns, FileKind, Names, Sample, Secrets, Unique, Validator};
pub use self::glob::Glob;
pub use self::node::{Item, Node, Step};
pub use self::one_or_more::OneOrMore;
pub use self::regex::Regex;
pub use self::role::{Ci, Formatter};
pub use self::rule::{Conditions, Rule, RuleKind};
pub use self::selector::{KeyPath, Scope, Selector, Selectors};
pub use self::set::{BrokenProfile, KindRef, Profiles};
pub use self::shape::{Detail, Shape, Type};
use crate::diagnostic::source::Source;

/// One consumer, such as a CI system.
#[derive(Debug, Clone)]
pub struct Profile {
    /// Its file's name without the extension.
    pub name: String,
    pub source: Source,
    pub title: String,
    pub is_general: bool,
    pub remotes: Vec<Regex>,
    pub ci: Option<Ci>,
    pub formatter: Option<Formatter>,
    pub files: Vec<FileKind>,
    pub shapes: BTreeMap<String, Shape>,
}

/// What a consumer of repo files accepts, where it reads, and what its keys mean.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "shipctl profile")]
struct ProfileFile {
    #[serde(rename = "kind")]
    _kind: ProfileTag,
    /// The consumer's name, for messages.
    title: String,
    /// It has rules for many kinds of file, and knows none of them.
    #[serde(default)]
    general: bool,
    /// It is a forge, and hosts the repos whose git remote, as `<host>/<path>`, matches one of these.
    #[serde(default)]
    remotes: Vec<Regex>,
    ci: Option<Ci>,
    formatter: Option<Formatter>,
    files: Vec<FileKind>,
    /// Shapes that others refer to by name.
    #[serde(default)]
    shapes: BTreeMap<String, Shape>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(inline)]
enum ProfileTag {
    Profile,
}

/// The JSON Schema of a profile, for editors.
pub fn schema() -> schemars::Schema {
    schemars::schema_for!(ProfileFile)
}
