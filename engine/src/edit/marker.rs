//! Marker ids, and how each type of file spells a marker line.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use bstr::ByteSlice;
use serde::{Deserialize, Serialize};

crate::problems! {
    pub enum MarkerProblem {
        Malformed { marker: String } => Invalid "marker-malformed",
            "`{marker}` is not a marker",
            "write `ship-managed:<id>`, with lower-case letters and digits joined by single `.`, `_`, `/` or `-`";
    }
}

/// `ship-managed:<id>`.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Marker(String);

impl Marker {
    pub const PREFIX: &str = "ship-managed:";

    /// The marker of an addendum's Bootstrap block on a file that exists without it.
    pub(crate) fn addendum(name: &str) -> Self {
        Self(format!("{}addendum-{name}", Self::PREFIX))
    }

    /// The marker of shipctl's own list of secret names.
    pub(crate) fn secrets() -> Self {
        Self(format!("{}shipctl/secrets", Self::PREFIX))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Whether `text` is words of lower-case letters and digits, joined by single `joiners`.
pub(crate) fn is_slug(text: &str, joiners: &[char]) -> bool {
    text.split(joiners).all(|word| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    })
}

impl FromStr for Marker {
    type Err = MarkerProblem;

    fn from_str(text: &str) -> Result<Self, MarkerProblem> {
        match text.strip_prefix(Self::PREFIX) {
            Some(id) if is_slug(id, &['.', '_', '/', '-']) => Ok(Self(text.to_owned())),
            _ => Err(MarkerProblem::Malformed { marker: text.to_owned() }),
        }
    }
}

impl TryFrom<String> for Marker {
    type Error = MarkerProblem;

    fn try_from(text: String) -> Result<Self, MarkerProblem> {
        text.parse()
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edge {
    Begin,
    End,
}

/// The comment syntax of a type of file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CommentStyle {
    Hash,
    Slashes,
    Dashes,
    Stars,
    Rem,
    Xml,
    Markdown,
}

/// An entry of `comments.yml`.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct FileTypes {
    style: Option<CommentStyle>,
    extensions: BTreeSet<String>,
    names: BTreeSet<String>,
    prefixes: Vec<String>,
}

static FILE_TYPES: LazyLock<Vec<FileTypes>> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("comments.yml")).unwrap_or_default());

pub(crate) fn is_markdown_path(path: &str) -> bool {
    CommentStyle::of(path) == Some(CommentStyle::Markdown)
}

impl CommentStyle {
    /// `None` for plain JSON, which has no comments.
    pub fn of(path: &str) -> Option<Self> {
        let name = path.rsplit('/').next().unwrap_or(path).to_ascii_lowercase();
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        let starts = |types: &&FileTypes| types.prefixes.iter().any(|it| name.starts_with(it));
        (FILE_TYPES.iter().find(|types| types.extensions.contains(extension)))
            .or_else(|| FILE_TYPES.iter().find(|types| types.names.contains(&name)))
            .or_else(|| FILE_TYPES.iter().find(starts))
            .map_or(Some(Self::Hash), |types| types.style)
    }

    pub(crate) fn is_markdown(self) -> bool {
        self == Self::Markdown
    }

    fn wrapping(self) -> (&'static str, &'static str) {
        match self {
            Self::Hash => ("# --- ", " ---"),
            Self::Slashes => ("// --- ", " ---"),
            Self::Dashes => ("-- --- ", " ---"),
            Self::Stars => ("/* --- ", " --- */"),
            Self::Rem => ("@rem --- ", " ---"),
            Self::Xml | Self::Markdown => ("<!-- ", " -->"),
        }
    }

    /// `text` as a comment, set off as a marker is.
    pub fn comment(self, text: &str) -> String {
        let (open, close) = self.wrapping();
        format!("{open}{text}{close}")
    }

    /// A marker line, without its ending.
    pub fn line(self, marker: &Marker, edge: Edge) -> String {
        self.comment(&format!("{marker} {}", if edge == Edge::Begin { "begin" } else { "end" }))
    }

    /// The marker that `line` is, indented or not.
    pub(crate) fn read_line(self, line: &[u8]) -> Option<(Marker, Edge)> {
        let (open, close) = self.wrapping();
        let inside =
            line.trim_ascii().strip_prefix(open.as_bytes())?.strip_suffix(close.as_bytes())?;
        let (marker, edge) = match inside.to_str().ok()?.split_once(' ')? {
            (marker, "begin") => (marker, Edge::Begin),
            (marker, "end") => (marker, Edge::End),
            _ => return None,
        };
        Some((marker.parse().ok()?, edge))
    }
}

#[cfg(test)]
mod tests {
    use super::CommentStyle::{self, *};

    #[test]
    fn the_extension_decides_before_the_name_does() {
        for (path, style) in [
            ("a/b.JSON", None),
            ("a.md/b", Some(Hash)),
            ("b.mdc", Some(Markdown)),
            ("b.csproj", Some(Xml)),
            ("b.css", Some(Stars)),
            ("b.lua", Some(Dashes)),
            ("b.cmd", Some(Rem)),
            ("b.tsx", Some(Slashes)),
            ("a/go.mod", Some(Slashes)),
            ("b.mod", Some(Hash)),
            ("Jenkinsfile.ship", Some(Slashes)),
            ("Jenkinsfile.md", Some(Markdown)),
            ("PULL_REQUEST_TEMPLATE.txt", Some(Markdown)),
            ("pull_request_template.json", None),
        ] {
            assert_eq!(CommentStyle::of(path), style, "{path}");
        }
    }
}
