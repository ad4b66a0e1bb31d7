//! Which versions of an adapter will do.

use std::fmt;
use std::str::FromStr;

use semver::{Comparator, Op, Version, VersionReq};

use super::IdProblem;

/// A range as Ship writes it: a bare version is exact, and bounds are separated by spaces.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct VersionRange {
    text: String,
    bounds: VersionReq,
}

impl VersionRange {
    pub fn any() -> Self {
        Self { text: "*".to_owned(), bounds: VersionReq::STAR }
    }

    pub fn exactly(version: &Version) -> Self {
        let Version { major, minor, patch, pre, .. } = version.clone();
        let only = Comparator { op: Op::Exact, major, minor: Some(minor), patch: Some(patch), pre };
        Self { text: version.to_string(), bounds: VersionReq { comparators: vec![only] } }
    }

    /// The one version that it allows, if it is written as one.
    pub(crate) fn exact_version(&self) -> Option<Version> {
        self.text.trim_start_matches('=').parse().ok()
    }

    pub fn matches(&self, version: &Version) -> bool {
        self.bounds.matches(version)
    }

    pub fn bounds(&self) -> &VersionReq {
        &self.bounds
    }
}

impl FromStr for VersionRange {
    type Err = IdProblem;

    fn from_str(text: &str) -> Result<Self, IdProblem> {
        let mut bounds = Vec::new();
        let mut operator = "";
        for word in text.split([' ', ',']).filter(|word| !word.is_empty()) {
            if word.chars().all(|c| "<>=^~".contains(c)) {
                operator = word;
                continue;
            }
            let is_bare = operator.is_empty() && word.starts_with(|c: char| c.is_ascii_digit());
            bounds.push(format!("{}{word}", if is_bare { "=" } else { operator }));
            operator = "";
        }
        match VersionReq::parse(&bounds.join(", ")) {
            Ok(bounds) if operator.is_empty() => Ok(Self { text: text.trim().to_owned(), bounds }),
            _ => Err(IdProblem::Range { text: text.to_owned() }),
        }
    }
}

impl fmt::Display for VersionRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bare_version_is_exact_and_bounds_need_no_comma() {
        for (range, inside, outside) in [
            ("1.4.2", "1.4.2", "1.5.0"),
            ("1", "1.9.0", "2.0.0"),
            ("~1.4", "1.4.7", "1.5.0"),
            (">= 1.2.0 <2.0.0", "1.2.0", "2.0.0"),
        ] {
            let range: VersionRange = range.parse().unwrap();
            assert!(
                range.matches(&inside.parse().unwrap())
                    && !range.matches(&outside.parse().unwrap())
            );
        }
        assert!("v1".parse::<VersionRange>().is_err() && "1 >".parse::<VersionRange>().is_err());
    }
}
