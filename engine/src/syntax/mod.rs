//! Reads YAML, JSON, JSONC and TOML into one kind of tree, within the limits.
//!
//! A file may hold secrets, so an error gives a line number and key names but never a value.

mod comments;
pub(crate) mod compare;
pub mod conflict;
pub mod hash;
mod json;
pub mod json_style;
pub(crate) mod layout;
mod places;
pub mod text;
mod toml;
mod tree;
mod yaml;
mod yaml_cost;

use std::fmt;
use std::ops::Range;

use serde::de::DeserializeOwned;

pub(crate) use self::comments::{comment_spans, comment_words, comments_in};
pub use self::places::{Place, YamlPlaces};
use self::tree::{Budget, RepeatedKeys};
use crate::diagnostic::limits;

/// The tree of a document in any [`Format`].
pub type Value = serde_yaml::Value;

/// Keys and values in one file. A tree takes up to a hundred times the memory of its text.
const MAX_NODES: usize = 250_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Yaml,
    Json,
    /// JSON with comments and trailing commas.
    Jsonc,
    Toml,
}

impl Format {
    /// The format that a path's extension stands for.
    pub fn of(path: &str) -> Option<Format> {
        match path.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "yml" | "yaml" => Some(Self::Yaml),
            "json" => Some(Self::Json),
            "jsonc" => Some(Self::Jsonc),
            "toml" => Some(Self::Toml),
            _ => None,
        }
    }

    /// The format to read a user's file in: many `.json` files, such as `tsconfig.json`, have comments.
    pub fn lenient(self) -> Self {
        if self == Self::Json { Self::Jsonc } else { self }
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Yaml => "YAML",
            Self::Json => "JSON",
            Self::Jsonc => "JSONC",
            Self::Toml => "TOML",
        })
    }
}

/// Why a text was not read.
#[derive(Debug, Clone)]
pub struct SyntaxError {
    pub message: String,
    /// Counted from 1.
    pub line: Option<usize>,
    is_limit: bool,
}

impl SyntaxError {
    fn malformed(message: String, line: Option<usize>) -> Self {
        Self { message, line, is_limit: false }
    }

    /// Whether the text is past a limit, and so not known to be malformed.
    pub(crate) fn is_limit(&self) -> bool {
        self.is_limit
    }
}

impl fmt::Display for SyntaxError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.line.map_or(Ok(()), |line| write!(f, " (line {line})"))
    }
}

impl std::error::Error for SyntaxError {}

#[derive(Debug, Clone, Copy)]
enum Limit {
    Bytes,
    Nesting(usize),
    Nodes,
    Aliases,
    TomlBytes,
}

impl Limit {
    fn at(self, line: Option<usize>) -> SyntaxError {
        let what = match self {
            Self::Bytes => format!("of {} MiB", limits::FILE_BYTES >> 20),
            Self::Nesting(levels) => format!("of {levels} levels of nesting"),
            Self::Nodes => format!("of {MAX_NODES} nodes"),
            Self::TomlBytes => format!("of {} KiB of TOML", toml::MAX_BYTES >> 10),
            Self::Aliases => "on alias expansion".to_owned(),
        };
        SyntaxError { message: format!("over the limit {what}"), line, is_limit: true }
    }
}

/// What a user's file says.
#[derive(Debug, Clone, PartialEq)]
pub struct Data {
    pub documents: Vec<Value>,
    /// How often a map has a key again.
    pub repeats: usize,
}

/// The documents in a file. YAML may hold several, and JSONC with nothing but comments holds none.
pub fn parse(format: Format, bytes: &[u8]) -> Result<Vec<Value>, SyntaxError> {
    parse_with(format, bytes, RepeatedKeys::Refused).map(|data| data.documents)
}

/// Like [`parse`], but as most consumers read YAML and JSON: of a repeated key, the last value counts.
pub fn read(format: Format, bytes: &[u8]) -> Result<Data, SyntaxError> {
    parse_with(format, bytes, RepeatedKeys::LastWins)
}

fn parse_with(format: Format, bytes: &[u8], repeated: RepeatedKeys) -> Result<Data, SyntaxError> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Limit::Bytes.at(None));
    }
    let text = String::from_utf8_lossy(bytes);
    let text = without_bom(&text);
    let budget = Budget::new(format, text, repeated);
    let documents = match format {
        Format::Yaml => yaml::parse(text, &budget),
        Format::Json => json::parse(text, &budget).map(|value| vec![value]),
        Format::Jsonc => json::parse_with_comments(text, &budget).map(Vec::from_iter),
        Format::Toml => toml::parse(text).map(|value| vec![value]),
    };
    let documents = documents.map_err(|error| match conflict::first_line(bytes) {
        Some(line) => SyntaxError::malformed("it has git conflict markers".into(), Some(line)),
        None => error,
    })?;
    Ok(Data { documents, repeats: budget.repeats() })
}

/// Loads one YAML document into a type, behind the same checks as [`parse`].
pub fn from_yaml<T: DeserializeOwned>(text: &str) -> Result<T, SyntaxError> {
    parse(Format::Yaml, text.as_bytes())?;
    serde_yaml::from_str(without_bom(text)).map_err(|error| yaml::describe(&error))
}

/// Where the YAML between a leading `---` line and the next one is.
pub fn front_matter(text: &str) -> Option<Range<usize>> {
    let body = without_bom(text);
    let mut lines = body.split_inclusive('\n').scan(text.len() - body.len(), |offset, line| {
        let start = *offset;
        *offset += line.len();
        Some((start..*offset, line.trim_end()))
    });
    let (opening, dashes) = lines.find(|(_, line)| !line.is_empty())?;
    if dashes != "---" {
        return None;
    }
    let (closing, _) = lines.find(|(_, line)| *line == "---")?;
    Some(opening.end..closing.start)
}

fn without_bom(text: &str) -> &str {
    text.strip_prefix('\u{feff}').unwrap_or(text)
}

pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// A serde message without the ` at line 1 column 2` that its parser added.
fn without_position(message: &str, line: usize, column: usize) -> String {
    message.replacen(&format!(" at line {line} column {column}"), "", 1)
}

#[cfg(test)]
mod tests;
