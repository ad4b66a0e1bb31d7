//! A regular expression in a profile.

use std::cell::Cell;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use regex::bytes::{self, RegexBuilder};
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

use super::from_text;

/// Its syntax is checked when it is loaded, and it is compiled on first use: a run needs few.
#[derive(Debug, Clone, JsonSchema)]
#[schemars(inline, with = "String", description = "A regular expression.")]
pub struct Regex {
    text: String,
    anywhere: OnceLock<Option<bytes::Regex>>,
    whole: OnceLock<Option<bytes::Regex>>,
}

impl<'de> Deserialize<'de> for Regex {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        from_text::deserialize(deserializer)
    }
}

thread_local! {
    /// serde has no way to hand a setting down to a field.
    static IS_TRUSTED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `read` without checking the syntax of patterns, which is half the cost of a profile.
pub(super) fn unchecked<T>(read: impl FnOnce() -> T) -> T {
    IS_TRUSTED.set(true);
    let result = read();
    IS_TRUSTED.set(false);
    result
}

impl TryFrom<String> for Regex {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        let checked = if IS_TRUSTED.get() { Ok(()) } else { parser.parse(&text).map(drop) };
        let reason = match checked {
            Ok(()) => return Ok(Self { text, anywhere: OnceLock::new(), whole: OnceLock::new() }),
            Err(regex_syntax::Error::Parse(error)) => error.kind().to_string(),
            Err(regex_syntax::Error::Translate(error)) => error.kind().to_string(),
            Err(error) => error.to_string(),
        };
        Err(format!("`{text}` is not a regular expression: {reason}"))
    }
}

fn compile(pattern: &str) -> Option<bytes::Regex> {
    RegexBuilder::new(pattern).unicode(false).build().ok()
}

impl Regex {
    pub(super) fn compiled(&self) -> Option<&bytes::Regex> {
        self.anywhere.get_or_init(|| compile(&self.text)).as_ref()
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.compiled().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    pub fn matches_whole(&self, text: &str) -> bool {
        let whole = self.whole.get_or_init(|| compile(&format!("^(?:{})$", self.text)));
        whole.as_ref().is_some_and(|regex| regex.is_match(text.as_bytes()))
    }

    /// Each match, or its first group that took part.
    pub fn finds(&self, text: &str) -> Vec<Range<usize>> {
        let all = self.compiled().into_iter().flat_map(|it| it.captures_iter(text.as_bytes()));
        all.map(|found| found.iter().skip(1).flatten().next().unwrap_or(found.get_match()).range())
            .collect()
    }

    pub fn first_match(&self, text: &str) -> Option<Range<usize>> {
        Some(self.compiled()?.find(text.as_bytes())?.range())
    }

    /// What the groups of these names took in the first match.
    pub fn groups<'t, const N: usize>(
        &self,
        text: &'t str,
        names: [&str; N],
    ) -> Option<[Option<&'t str>; N]> {
        let found = self.compiled()?.captures(text.as_bytes())?;
        Some(names.map(|name| text.get(found.name(name)?.range())))
    }
}

impl fmt::Display for Regex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
