//! Whether two texts differ only in what a formatter changes.

use std::borrow::Cow;

use bstr::ByteSlice;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::marker::is_markdown_path;
use crate::diagnostic::limits::STRUCTURED_BYTES;
use crate::syntax::{self, Format, text};

/// Whether they hold the same data and comments or, in markdown, read the same.
pub fn is_same(path: &str, one: &[u8], other: &[u8]) -> bool {
    let (one, other) = (text::normalize(one), text::normalize(other));
    if one == other || one.len().max(other.len()) > STRUCTURED_BYTES {
        return one == other;
    }
    let (one, other) = (one.to_str_lossy(), other.to_str_lossy());
    match Format::of(path) {
        Some(format) => is_same_data(format, &one, &other),
        None if is_markdown_path(path) => is_same_markdown(&one, &other),
        None => written_lines(&one).eq(written_lines(&other)),
    }
}

/// A line without the quotes or the bullet that a formatter would choose, for lining two texts up.
pub(super) fn gist<'l>(path: &str, line: &'l [u8]) -> Cow<'l, [u8]> {
    let content = line.trim_ascii_start();
    match content {
        [b'*' | b'+', b' ', ..] if is_markdown_path(path) => {
            [&line[..line.len() - content.len()], b"-", &content[1..]].concat().into()
        }
        _ if Format::of(path).is_some() && !line.contains(&b'\\') && !line.contains(&b'"') => {
            let requoted = line.replace("'", "\"");
            let is_same_line =
                requoted != line && is_same(path, content, requoted.trim_ascii_start());
            if is_same_line { requoted.into() } else { line.into() }
        }
        _ => line.into(),
    }
}

fn written_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim_end).filter(|line| !line.is_empty())
}

fn is_same_data(format: Format, one: &str, other: &str) -> bool {
    let read = |text: &str| syntax::read(format.lenient(), text.as_bytes()).ok();
    read(one).is_some_and(|data| read(other) == Some(data))
        && have_same_comments(format, one, other)
}

/// In any order, since a comment moves with its key when keys are sorted. Both texts have to parse.
pub(super) fn have_same_comments(format: Format, one: &str, other: &str) -> bool {
    let comments = |text: &str| {
        let mut all: Vec<_> = syntax::comments_in(format, text).collect();
        all.sort_unstable();
        all
    };
    comments(one) == comments(other)
}

fn is_same_markdown<'a>(one: &'a str, other: &'a str) -> bool {
    let [(front, body), (other_front, other_body)] = [one, other].map(|text| {
        syntax::front_matter(text)
            .map_or(("", text), |yaml| (&text[yaml.clone()], &text[yaml.end..]))
    });
    (front == other_front || is_same_data(Format::Yaml, front, other_front))
        && parts(body) == parts(other_body)
}

/// The markup, and the words between it. Whether a list's items are paragraphs makes no difference.
fn parts(markdown: &str) -> Vec<Event<'_>> {
    let (mut parts, mut words) = (Vec::new(), String::new());
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_TASKLISTS | Options::ENABLE_STRIKETHROUGH;
    for event in Parser::new_ext(markdown, options) {
        match event {
            Event::Text(text) | Event::Html(text) => words.push_str(&text),
            Event::SoftBreak => words.push(' '),
            markup => {
                let spaced =
                    std::mem::take(&mut words).split_whitespace().collect::<Vec<_>>().join(" ");
                parts.extend((!spaced.is_empty()).then(|| Event::Text(spaced.into())));
                if !matches!(markup, Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)) {
                    parts.push(markup);
                }
            }
        }
    }
    parts
}

#[cfg(test)]
mod tests {
    use super::is_same;

    #[test]
    fn a_formatter_changes_nothing_and_a_person_does() {
        for (path, original, formatted, edited) in [
            (
                "a.yml",
                "#note\na: ['x']\nb: 1\n",
                "---\nb: 1\n# note\na:\n    - \"x\"\n",
                "# mine\na: ['x']\nb: 1\n",
            ),
            ("a.yml", "a: '1'\n", "a: \"1\"\r\n", "a: 1\n"),
            ("a.json", "{\"a\": [1]}", "{\n\t\"a\": [\n\t\t1,\n\t],\n}\n", "{\"a\": [1]} // mine"),
            ("a.toml", "a = {b = 'x'} # c\n", "[a]\nb = \"x\"  # c\n", "a = {b = 'x'}\n"),
            (
                "a.md",
                "Title\n===\n* *one* two\n* three\n",
                "# Title\n\n- _one_\n  two\n\n- three\n",
                "Title\n===\n* one two\n* three\n",
            ),
            (
                "a.md",
                "|a|b|\n|-|-|\n|1|2|\n",
                "| a   | b   |\n| --- | --- |\n| 1   | 2   |\n",
                "|a|b|\n|-|-|\n|2|1|\n",
            ),
            (
                "a.mdc",
                "---\nk: 'v'\n---\nText\n",
                "---\nk: \"v\"\n---\n\nText\n",
                "---\nk: w\n---\nText\n",
            ),
            ("a.py", "if a:\n  b\n", "if a: \n\n  b\n", "if a:\nb\n"),
        ] {
            assert!(is_same(path, original.as_bytes(), formatted.as_bytes()), "{formatted}");
            assert!(!is_same(path, original.as_bytes(), edited.as_bytes()), "{edited}");
        }
    }
}
