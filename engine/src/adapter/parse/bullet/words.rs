//! A bullet as words, and a cursor with which the grammars read them.

use crate::adapter::parse::Excerpt;
use crate::diagnostic::source::Span;

/// Words that a bullet may have or leave out without changing what it says.
const FILLERS: [&str; 6] = ["a", "an", "the", "is", "are", "that"];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Word,
    Code,
    Quoted,
    Open,
    Close,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub(super) shape: Shape,
    /// Without its backticks, quotes or trailing punctuation.
    pub(super) inner: Span,
    pub(super) outer: Span,
}

/// Never fails: a backtick or quote that nothing closes is part of a word.
pub(super) fn tokens(text: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut start = 0;
    while let Some(first) = text[start..].chars().next() {
        let rest = &text[start..];
        let (shape, inner, length) = match first {
            '(' => (Shape::Open, 0..1, 1),
            ')' => (Shape::Close, 0..1, 1),
            _ if first.is_whitespace() => (Shape::Word, 0..0, first.len_utf8()),
            _ => code(rest).or_else(|| quoted(rest, first)).unwrap_or_else(|| word(rest)),
        };
        if shape != Shape::Word || !inner.is_empty() {
            let inner = start + inner.start..start + inner.end;
            tokens.push(Token { shape, inner, outer: start..start + length });
        }
        start += length;
    }
    tokens
}

fn code(text: &str) -> Option<(Shape, Span, usize)> {
    let ticks = &text[..text.len() - text.trim_start_matches('`').len()];
    let length = text[ticks.len()..].find(ticks).filter(|_| (1..=3).contains(&ticks.len()))?;
    let inner = &text[ticks.len()..][..length];
    // As in markdown, one space on both sides is padding.
    let padding =
        usize::from(inner.starts_with(' ') && inner.ends_with(' ') && !inner.trim().is_empty());
    let inner = ticks.len() + padding..ticks.len() + length - padding;
    Some((Shape::Code, inner, length + 2 * ticks.len()))
}

fn quoted(text: &str, opener: char) -> Option<(Shape, Span, usize)> {
    let closers: &[char] = match opener {
        '"' | '“' => &['"', '”', '“'],
        '\'' | '‘' => &['\'', '’', '‘'],
        _ => return None,
    };
    let start = opener.len_utf8();
    let (length, closer) = text[start..].match_indices(closers).next()?;
    let end = start + length + closer.len();
    // The apostrophes of "`x`'s value, if it's set" are not quotes.
    let is_apostrophe =
        text[end..].starts_with(char::is_alphanumeric) || text[start..].starts_with("s ");
    (!closers.contains(&'\'') || !is_apostrophe).then_some((
        Shape::Quoted,
        start..start + length,
        end,
    ))
}

fn word(text: &str) -> (Shape, Span, usize) {
    let start = text.len() - text.trim_start_matches('`').len();
    let is_end = |c: char| c.is_whitespace() || "()`".contains(c);
    let end = text[start..].find(is_end).map_or(text.len(), |length| start + length);
    (Shape::Word, 0..text[..end].trim_end_matches([',', '.', ';']).len(), end)
}

/// Reads tokens from left to right. A method that does not find what it wants consumes nothing.
#[derive(Debug, Clone, Copy)]
pub(super) struct Words<'a> {
    bullet: &'a Excerpt,
    tokens: &'a [Token],
}

impl<'a> Words<'a> {
    pub(super) fn new(bullet: &'a Excerpt, tokens: &'a [Token]) -> Self {
        Self { bullet, tokens }
    }

    pub(super) fn is_done(self) -> bool {
        self.tokens.is_empty()
    }

    /// `value`, if the whole bullet has been read.
    pub(super) fn finish<T>(self, value: T) -> Option<T> {
        self.is_done().then_some(value)
    }

    /// What is left, as typed.
    pub(super) fn rest(self) -> Excerpt {
        let ends = self.tokens.first().zip(self.tokens.last());
        self.bullet.slice(ends.map_or(0..0, |(first, last)| first.outer.start..last.outer.end))
    }

    pub(super) fn skip(&mut self) -> Option<&'a Token> {
        self.tokens.split_off_first()
    }

    pub(super) fn peek_word(self) -> Option<&'a str> {
        let token = self.tokens.first().filter(|token| token.shape == Shape::Word)?;
        Some(&self.bullet.text()[token.inner.clone()])
    }

    fn without_fillers(mut self) -> Self {
        while self
            .peek_word()
            .is_some_and(|word| FILLERS.iter().any(|f| word.eq_ignore_ascii_case(f)))
        {
            self.skip();
        }
        self
    }

    /// Reads the first of the `|`-separated phrases that comes next, case and fillers aside.
    pub(super) fn eat(&mut self, phrases: &str) -> bool {
        let after = phrases.split('|').find_map(|phrase| {
            phrase.split(' ').try_fold(*self, |words, wanted| {
                let mut words = words.without_fillers();
                let token = words
                    .skip()
                    .filter(|token| !matches!(token.shape, Shape::Code | Shape::Quoted))?;
                let word = self.bullet.text()[token.inner.clone()].trim_end_matches(':');
                word.eq_ignore_ascii_case(wanted).then_some(words)
            })
        });
        after.inspect(|after| *self = *after).is_some()
    }

    /// Like [`eat`](Self::eat), for a phrase that has to be there.
    pub(super) fn need(&mut self, phrases: &str) -> Option<()> {
        self.eat(phrases).then_some(())
    }

    fn take(&mut self, shapes: &[Shape]) -> Option<Excerpt> {
        let mut words = self.without_fillers();
        let token = words.skip().filter(|token| shapes.contains(&token.shape))?;
        *self = words;
        Some(self.bullet.slice(token.inner.clone()))
    }

    pub(super) fn code(&mut self) -> Option<Excerpt> {
        self.take(&[Shape::Code])
    }

    /// Something in backticks or quotes.
    pub(super) fn literal(&mut self) -> Option<Excerpt> {
        self.take(&[Shape::Code, Shape::Quoted])
    }

    pub(super) fn literal_or_word(&mut self) -> Option<Excerpt> {
        self.literal().or_else(|| {
            self.peek_word()?;
            self.skip().map(|token| self.bullet.slice(token.inner.clone()))
        })
    }

    /// Text to look for: a literal, one bare word, or a capitalised name such as Claude Code.
    pub(super) fn text(&mut self) -> Option<Excerpt> {
        let mut named = *self;
        named.eat("text|string|word");
        if let Some(literal) = named.literal() {
            *self = named;
            return Some(literal).filter(|text| !text.text().is_empty());
        }
        let is_name = |word: &str| word.starts_with(char::is_uppercase) && word != "AND";
        let continues = is_name(self.peek_word()?);
        let mut span = self.skip()?.inner.clone();
        while continues && self.peek_word().is_some_and(is_name) {
            span.end = self.skip()?.inner.end;
        }
        Some(self.bullet.slice(span))
    }

    /// Offers each bracketed group to `is_tag`, and gives the tokens that are left of the bullet.
    pub(super) fn without_tags(self, mut is_tag: impl FnMut(Words<'a>) -> bool) -> Vec<Token> {
        let mut kept = Vec::new();
        let (mut depth, mut start) = (0_usize, 0);
        for (index, token) in self.tokens.iter().enumerate() {
            kept.push(token.clone());
            match (token.shape, depth) {
                (Shape::Open, 0) => (depth, start) = (1, index),
                (Shape::Open, _) => depth += 1,
                (Shape::Close, 1..) => depth -= 1,
                _ => continue,
            }
            if depth == 0 && is_tag(Self { tokens: &self.tokens[start + 1..index], ..self }) {
                kept.truncate(kept.len() - (index + 1 - start));
            }
        }
        kept
    }

    pub(super) fn with<'t>(self, tokens: &'t [Token]) -> Words<'t>
    where
        'a: 't,
    {
        Words { bullet: self.bullet, tokens }
    }
}
