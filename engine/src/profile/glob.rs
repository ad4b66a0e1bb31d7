//! A glob in a profile.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::from_text;

/// Matching a glob with more wildcards than this can take very long.
const MOST_WILDCARDS: usize = 8;

/// It is matched as it stands. Profiles have hundreds, and compiling them would cost more than a run.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, JsonSchema)]
#[schemars(inline, description = "")]
pub struct Glob(String);

impl<'de> Deserialize<'de> for Glob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text::deserialize(deserializer)
    }
}

impl TryFrom<String> for Glob {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.matches(['*', '{']).count() > MOST_WILDCARDS {
            return Err(format!("the glob `{text}` has more than {MOST_WILDCARDS} wildcards"));
        }
        match fast_glob::validate(&text) {
            Ok(()) => Ok(Self(text)),
            Err(error) => Err(format!("`{text}` is not a glob: {error}")),
        }
    }
}

impl Glob {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn matches(&self, path: &str) -> bool {
        self.may_match(path) && fast_glob::glob_match(&self.0, path)
    }

    pub(super) fn matches_in_any_case(&self, path: &str) -> bool {
        self.may_match(path)
            && fast_glob::glob_match(self.0.to_ascii_lowercase(), path.to_ascii_lowercase())
    }

    /// Each path is held to every glob, and nearly all differ from it in their first or last names.
    fn may_match(&self, path: &str) -> bool {
        fn agree<'a>(
            glob: impl Iterator<Item = &'a u8>,
            mut path: impl Iterator<Item = &'a u8>,
        ) -> bool {
            let mut plain = glob.take_while(|it| it.is_ascii_alphanumeric() || b"._-".contains(it));
            plain.all(|it| path.next().is_some_and(|other| other.eq_ignore_ascii_case(it)))
        }
        let (glob, path) = (self.0.as_bytes(), path.as_bytes());
        glob.starts_with(b"!")
            || agree(glob.iter(), path.iter()) && agree(glob.iter().rev(), path.iter().rev())
    }

    /// The one path that it stands for, if it has no wildcard but a leading `**/`.
    pub fn spelt_out(&self) -> Option<&str> {
        let path = self.0.strip_prefix("**/").unwrap_or(&self.0);
        (!path.contains(['*', '?', '[', '{'])).then_some(path)
    }

    /// A glob for each name in the path.
    pub fn names(&self) -> Vec<Self> {
        self.0.split('/').map(|name| Self(name.to_owned())).collect()
    }
}

impl fmt::Display for Glob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
