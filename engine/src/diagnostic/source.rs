//! Text that problems point into.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

/// A byte range in a [`Source`].
pub type Span = Range<usize>;

/// A named text. Cloning is cheap.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
}

impl Source {
    /// Drops a BOM and turns CRLF into LF, so that it does not matter how the file was saved.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).replace("\r\n", "\n");
        Self { name: name.into(), text: text.into() }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn at(&self, span: Span) -> Location {
        let start = self.text.floor_char_boundary(span.start);
        let end = self.text.floor_char_boundary(span.end).max(start);
        Location { source: self.clone(), span: start..end }
    }

    /// The whole of a line, counted from 1.
    pub fn at_line(&self, line: usize) -> Location {
        let before = self.text.split_inclusive('\n').take(line.saturating_sub(1));
        let start = before.map(str::len).sum();
        self.at(start..self.line_around(start).end)
    }

    fn line_around(&self, offset: usize) -> Span {
        let (before, after) = self.text.split_at(offset);
        let start = before.rfind('\n').map_or(0, |newline| newline + 1);
        start..offset + after.find('\n').unwrap_or(after.len())
    }
}

/// A place in a file.
#[derive(Clone, PartialEq, Eq)]
pub struct Location {
    source: Source,
    span: Span,
}

impl Location {
    /// The file, as the user named it.
    pub fn file(&self) -> &str {
        self.source.name()
    }

    #[doc(hidden)]
    pub fn offset(&self) -> usize {
        self.span.start
    }

    pub(crate) fn span(&self) -> Span {
        self.span.clone()
    }

    /// The same line in another text of the file.
    #[doc(hidden)]
    pub fn in_text(&self, rewrite: impl FnOnce(&str) -> String) -> Self {
        Source::new(self.file(), &rewrite(self.source.text())).at_line(self.line())
    }

    /// Counted from 1.
    pub fn line(&self) -> usize {
        self.source.text[..self.span.start].matches('\n').count() + 1
    }

    /// Counted from 1, in characters.
    pub fn column(&self) -> usize {
        self.line_parts()[0].chars().count() + 1
    }

    /// The first line of the place: the text before the span, inside it and after it.
    #[doc(hidden)]
    pub fn line_parts(&self) -> [&str; 3] {
        let line = self.source.line_around(self.span.start);
        let end = self.span.end.min(line.end);
        [line.start..self.span.start, self.span.start..end, end..line.end]
            .map(|part| &self.source.text[part])
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file(), self.line(), self.column())
    }
}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_ignore_bom_and_crlf_and_count_characters() {
        let source = Source::new("a.md", "\u{feff}one\r\né two\r\n");
        assert_eq!(source.at(7..10).to_string(), "a.md:2:3");
        assert_eq!(source.at(7..99).line_parts(), ["é ", "two", ""]);
        assert_eq!(source.at_line(2).line_parts(), ["", "é two", ""]);
    }

    #[test]
    fn a_span_inside_a_character_or_past_the_end_is_clamped() {
        let source = Source::new("a.md", "é");
        assert_eq!(source.at(1..1).column(), 1);
        assert_eq!(source.at_line(9).line(), 1);
    }
}
