//! Paths that cannot leave the repo, and the names inside it that adapters may not touch.

mod pattern;

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

pub use self::pattern::Pattern;
pub(crate) use self::pattern::Segment;

pub const SHIP: &str = ".ship";
pub const CONFIG: &str = ".ship/config.yml";
pub const LOCK: &str = ".ship/adapters.lock.json";
pub const CACHE: &str = ".ship/cache";
/// The adapters that a team keeps in its repo.
pub const OWN_ADAPTERS: &str = ".ship/adapters";
/// At the root, because making `.ship` is itself a step that a journal has to cover.
pub const JOURNAL: &str = ".ship-journal";

const SHIPS_OWN: [&str; 7] = [
    CONFIG,
    LOCK,
    CACHE,
    JOURNAL,
    ".ship/state.json",
    ".ship/inventory.json",
    ".ship/shipctl.lock.json",
];
const MAX_NAME_BYTES: usize = 255;
const MAX_PATH_BYTES: usize = 1024;

crate::problems! {
    pub enum PathProblem {
        Empty { path: String } => Invalid "path-empty",
            "`{path}` does not name a file",
            "give a file's path from the repo's root";
        Absolute { path: String } => Invalid "path-absolute",
            "`{path}` is an absolute path, and adapters stay inside the repo",
            "give the path from the repo's root";
        Parent { path: String } => Invalid "path-parent",
            "`{path}` holds `..`, and adapters stay inside the repo",
            "give the path from the repo's root";
        Backslash { path: String } => Invalid "path-backslash",
            "`{path}` holds a backslash",
            "separate folders with `/`";
        Unportable { path: String, why: &'static str } => Invalid "path-unportable",
            "`{path}` {why}",
            "pick a name that every system can check out";
        Git { path: String } => Invalid "path-git",
            "`{path}` is inside `.git`, which adapters may not touch",
            "use a tracked file, and ask for the rest in a post step";
        Secrets { path: String } => Invalid "path-secrets",
            "`{path}` holds secrets, so adapters may neither read nor write it",
            "name the secret under `## Secrets`; it is then listed in `.env.example`";
        ShipsOwn { path: String } => Invalid "path-reserved",
            "`{path}` belongs to Ship itself, so adapters may not write it",
            "write a file of the adapter's own, such as `.ship/<name>.yml`";
        OwnAdapters { path: String } => Invalid "path-reserved",
            "`{path}` is a part of `{OWN_ADAPTERS}/`, where a team keeps its own adapters, so no adapter may write it",
            "write a file of the adapter's own, such as `.ship/<name>.yml`";
    }
}

/// A relative, `/`-separated path with no `..` and nothing inside `.git`.
#[derive(
    Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema,
)]
#[serde(try_from = "String")]
#[schemars(inline)]
pub struct RepoPath(String);

/// What a path names.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileType {
    Absent,
    File,
    Dir,
    /// Only in listings: resolving follows it.
    Link,
    /// A FIFO, socket or device.
    Special,
}

impl RepoPath {
    /// The path as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[doc(hidden)]
impl RepoPath {
    pub fn new(text: &str) -> Result<Self, PathProblem> {
        let path = || text.to_owned();
        let has_drive =
            matches!(text.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
        if text.starts_with('/') || text.starts_with("~/") || has_drive {
            return Err(PathProblem::Absolute { path: path() });
        }
        if text.contains('\\') {
            return Err(PathProblem::Backslash { path: path() });
        }
        if text.len() > MAX_PATH_BYTES {
            return Err(PathProblem::Unportable { path: path(), why: "is longer than 1024 bytes" });
        }
        let names: Vec<&str> = text.split('/').filter(|name| !matches!(*name, "" | ".")).collect();
        for name in &names {
            if *name == ".." {
                return Err(PathProblem::Parent { path: path() });
            }
            if is_git(name) {
                return Err(PathProblem::Git { path: path() });
            }
            if let Some(why) = unportable(name) {
                return Err(PathProblem::Unportable { path: path(), why });
            }
        }
        if names.is_empty() {
            return Err(PathProblem::Empty { path: path() });
        }
        Ok(Self(names.join("/")))
    }

    /// A path that an adapter may look at.
    pub fn readable(text: &str) -> Result<Self, PathProblem> {
        let path = Self::new(text)?;
        if path.holds_secrets() {
            return Err(PathProblem::Secrets { path: text.to_owned() });
        }
        Ok(path)
    }

    /// A path that an adapter may write.
    pub fn writable(text: &str) -> Result<Self, PathProblem> {
        let path = Self::readable(text)?;
        if text.ends_with('/') {
            return Err(PathProblem::Empty { path: text.to_owned() });
        }
        let folded = fold(&path.0);
        if SHIPS_OWN.iter().any(|own| is_within(&folded, own) || is_within(own, &folded)) {
            return Err(PathProblem::ShipsOwn { path: text.to_owned() });
        }
        if path.is_among_own_adapters() {
            return Err(PathProblem::OwnAdapters { path: text.to_owned() });
        }
        Ok(path)
    }

    /// A path made of our own constants or of names read from the repo's directories.
    pub(crate) fn trusted(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn name(&self) -> &str {
        self.split().1
    }

    /// The directory, which is empty at the root, and the name.
    pub fn split(&self) -> (&str, &str) {
        self.0.rsplit_once('/').unwrap_or(("", &self.0))
    }

    /// The directories above, outermost first.
    pub fn ancestors(&self) -> impl Iterator<Item = RepoPath> {
        self.0.match_indices('/').map(|(end, _)| Self(self.0[..end].to_owned()))
    }

    pub fn is_in_ships_folder(&self) -> bool {
        self.0.starts_with(".ship/")
    }

    /// By its spelling alone. Only a reader knows what symlinks lead there.
    pub(crate) fn is_among_own_adapters(&self) -> bool {
        is_within(&fold(&self.0), OWN_ADAPTERS)
    }

    pub(crate) fn holds_secrets(&self) -> bool {
        matches!(fold(self.name()).as_str(), ".env" | ".env.local")
    }
}

impl TryFrom<String> for RepoPath {
    type Error = PathProblem;

    fn try_from(text: String) -> Result<Self, PathProblem> {
        Self::new(&text)
    }
}

impl fmt::Display for RepoPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// `name` under `dir`, which is empty at the root.
pub fn join(dir: &str, name: &str) -> String {
    if dir.is_empty() { name.to_owned() } else { format!("{dir}/{name}") }
}

/// What names have in common that macOS or Windows would take for the same file.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    let is_ignored_by_hfs = |c: &char| matches!(c, '\u{200c}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{206a}'..='\u{206f}' | '\u{feff}');
    name.to_uppercase().to_lowercase().nfc().filter(|c| !is_ignored_by_hfs(c)).collect()
}

/// `git~1` is the short name under which NTFS also opens `.git`.
pub(crate) fn is_git(name: &str) -> bool {
    matches!(fold(name).as_str(), ".git" | "git~1")
}

pub(crate) fn is_within(path: &str, dir: &str) -> bool {
    path.strip_prefix(dir).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

fn unportable(name: &str) -> Option<&'static str> {
    let stem = name.split('.').next().unwrap_or(name).trim_end().to_ascii_lowercase();
    let is_device = matches!(stem.as_str(), "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || matches!(stem.as_bytes(), [b'c', b'o', b'm', n] | [b'l', b'p', b't', n] if n.is_ascii_digit());
    if name.contains(char::is_control) {
        Some("holds a control character")
    } else if name.contains(['<', '>', ':', '"', '|', '?', '*']) {
        Some("holds a character that Windows does not allow in names")
    } else if name.ends_with(['.', ' ']) {
        Some("has a name that ends in a dot or a space, which Windows drops")
    } else if is_device {
        Some("has a name that Windows keeps for a device")
    } else if name.len() > MAX_NAME_BYTES {
        Some("has a name longer than 255 bytes")
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Problem;

    #[test]
    fn every_way_out_has_its_own_code() {
        for (code, paths) in [
            ("path-absolute", &["/etc/x", "C:/x", "c:x", "~/x"][..]),
            ("path-parent", &["../x", "a/../../x", ".."]),
            ("path-backslash", &["a\\b"]),
            ("path-git", &[".git/config", "a/.GIT/x", "GIT~1/x", ".g\u{200c}it/x"]),
            ("path-unportable", &["a\nb", "ab:c", "nul.txt", "a./b", ".git /x"]),
            ("path-secrets", &[".env", "api/.ENV.local"]),
            ("path-reserved", &[".ship", ".SHIP/config.yml", ".ship/cache/x", ".ship-journal/0"]),
            ("path-reserved", &[".ship/adapters", "./.Ship//ADAPTERS/a/b.md", ".ſhip/adapters/x"]),
            ("path-empty", &["", ".", "docs/"]),
        ] {
            for path in paths {
                assert_eq!(RepoPath::writable(path).unwrap_err().code().as_str(), code, "{path}");
            }
        }
    }

    #[test]
    fn harmless_spellings_are_tidied() {
        assert_eq!(RepoPath::writable("./.github//a b.yml").unwrap().as_str(), ".github/a b.yml");
        assert_eq!(RepoPath::writable(".env.example").unwrap().name(), ".env.example");
        assert_eq!(RepoPath::writable(".ship/adapters.yml").unwrap().name(), "adapters.yml");
        assert_eq!(fold("CAFE\u{301}"), fold("café"));
    }
}
