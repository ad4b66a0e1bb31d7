//! Where in a file a new block goes, and how it is laid out there.

use bstr::ByteSlice;
use pulldown_cmark::{Event, Parser, Tag};

use crate::edit::marker::is_markdown_path;
use crate::syntax::{self, Format, text};

const BULLETS: [&str; 3] = ["- ", "* ", "+ "];

fn is_yaml(path: &str) -> bool {
    Format::of(path) == Some(Format::Yaml)
}

fn is_content(line: &[u8]) -> bool {
    !matches!(line.trim_ascii_start().first(), None | Some(b'#'))
}

/// Whether the line is YAML's `---` or `...`, with at most a comment.
fn is_document_mark(line: &[u8], mark: &str) -> bool {
    line.strip_prefix(mark.as_bytes())
        .is_some_and(|rest| !is_content(rest) && !rest.starts_with(b"#"))
}

/// Each line, with where it starts.
fn lines(file: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let (bom, content) = text::split_bom(file);
    content.lines_with_terminator().scan(bom.len(), |end, line| {
        *end += line.len();
        Some((*end - line.len(), line))
    })
}

/// Where `position="start"` is: after a shebang, an XML declaration, front matter or YAML's `---`.
pub(crate) fn start_of_content(path: &str, file: &[u8]) -> usize {
    let after = |(start, line): (usize, &[u8])| start + line.len();
    let top = text::split_bom(file).0.len();
    if let Some(yaml) = syntax::front_matter(file.utf8_chunks().next().map_or("", |it| it.valid()))
        .filter(|_| is_markdown_path(path))
    {
        let mut below = lines(file).filter(|(start, _)| *start > yaml.end);
        return below
            .find(|(_, line)| !line.trim_ascii().is_empty())
            .map_or(file.len(), |(start, _)| start);
    }
    let opening = lines(file).find(|(_, line)| is_content(line) && !line.starts_with(b"%"));
    let opening = opening.filter(|(_, line)| is_yaml(path) && is_document_mark(line, "---"));
    let first = lines(file)
        .next()
        .filter(|(_, line)| line.starts_with(b"#!") || line.starts_with(b"<?xml"));
    opening.or(first).map_or(top, after)
}

/// The end of the file, or the `...` that closes its last YAML document.
pub(crate) fn end_of_content(path: &str, file: &[u8]) -> usize {
    let mut end = None;
    for (start, line) in lines(if is_yaml(path) && file.contains_str("...") { file } else { b"" }) {
        if is_content(line) {
            end = is_document_mark(line, "...").then(|| end.unwrap_or(start));
        }
    }
    end.unwrap_or(file.len())
}

/// How far the first line that is no comment is indented.
fn margin(text: &[u8]) -> Option<usize> {
    let line = text.lines().find(|line| is_content(line))?;
    Some(line.len() - line.trim_start_with(|c| c == ' ').len())
}

/// Lays blocks out to suit one file: their indent in YAML, and their bullets in markdown.
pub(crate) struct BlockFit {
    /// That of the top level, if the file is YAML.
    margin: Option<usize>,
    /// That of the first list, if the file is markdown.
    bullet: Option<&'static str>,
}

impl BlockFit {
    pub(crate) fn of(path: &str, file: &[u8]) -> Self {
        let last_document = || {
            let marks = lines(file).filter(|(_, line)| is_document_mark(line, "---"));
            let start = marks
                .last()
                .map_or(text::split_bom(file).0.len(), |(start, line)| start + line.len());
            margin(&file[start..]).unwrap_or(0)
        };
        let bullet =
            lines(if is_markdown_path(path) { file } else { b"" }).find_map(|(_, line)| {
                BULLETS.into_iter().find(|bullet| line.starts_with(bullet.as_bytes()))
            });
        Self { margin: is_yaml(path).then(last_document), bullet }
    }

    /// `body` for a new block: a top-level one goes as far in as the file's own top level.
    pub(crate) fn new_block(&self, body: &str) -> String {
        match self.margin {
            Some(to) if margin(body.as_bytes()) == Some(0) && !starts_with_item(body) => {
                shifted(body, 0, to)
            }
            _ => self.bullet.map_or_else(|| body.to_owned(), |bullet| with_bullet(body, bullet)),
        }
    }

    /// `body` for the block that was written from `typed` and now holds `present`, which a formatter
    /// may have moved in or out with the rest of the file.
    pub(crate) fn in_place(&self, body: &str, typed: &str, present: &[u8]) -> String {
        match (self.margin, margin(typed.as_bytes()), margin(present)) {
            (Some(_), Some(from), Some(to)) if from > 0 && to > 0 || starts_with_item(typed) => {
                shifted(body, from, to)
            }
            _ => self.new_block(body),
        }
    }

    /// Whether the body belongs to a YAML key above it.
    pub(crate) fn continues(&self, body: &str) -> bool {
        self.margin.is_some()
            && (margin(body.as_bytes()).is_some_and(|it| it > 0) || starts_with_item(body))
    }
}

/// As it was, if the other bullet would join two of its lists.
fn with_bullet(body: &str, bullet: &str) -> String {
    let mut changed = body.to_owned();
    for (event, span) in Parser::new(body).into_offset_iter() {
        let place = span.start..span.start + bullet.len();
        if event == Event::Start(Tag::Item)
            && body.get(place.clone()).is_some_and(|it| BULLETS.contains(&it))
        {
            changed.replace_range(place, bullet);
        }
    }
    if Parser::new(&changed).eq(Parser::new(body)) { changed } else { body.to_owned() }
}

fn starts_with_item(body: &str) -> bool {
    body.lines()
        .find(|line| is_content(line.as_bytes()))
        .is_some_and(|line| line.trim_start().starts_with("- ") || line.trim() == "-")
}

fn shifted(body: &str, from: usize, to: usize) -> String {
    let shift = |line: &str| {
        let content = line.trim_start_matches(' ');
        let indent = (line.len() - content.len() + to).saturating_sub(from);
        if line == "\n" { line.to_owned() } else { " ".repeat(indent) + content }
    };
    body.split_inclusive('\n').map(shift).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_start_is_after_what_has_to_come_first() {
        for (path, above, below) in [
            ("a.sh", "#!/bin/sh\n", "# c\nmake\n"),
            ("a.sh", "\u{feff}", "---\n"),
            ("a.md", "---\r\nk: v\r\n---\r\n\r\n", "# T\r\n"),
            ("a.md", "", "# T\n---\n"),
            ("a.yml", "# c\n%YAML 1.1\n--- # d\n", "a: 1\n"),
            ("a.yml", "", "a: 1\n---\nb: 1\n"),
            ("a.xml", "<?xml version=\"1.0\"?>\n", "<a/>\n"),
        ] {
            assert_eq!(
                start_of_content(path, format!("{above}{below}").as_bytes()),
                above.len(),
                "{above}"
            );
        }
    }

    #[test]
    fn a_block_gets_the_bullet_of_its_file() {
        let fitted = |path, file: &str, body| BlockFit::of(path, file.as_bytes()).new_block(body);
        let body = "- a\n  - b\n\n```\n- code\n```\n";
        assert_eq!(fitted("a.md", "# T\n\n* x\n", body), "* a\n  * b\n\n```\n- code\n```\n");
        assert_eq!(fitted("a.md", "# T\n", body), body);
        assert_eq!(fitted("a.txt", "* x\n", body), body);
        assert_eq!(fitted("a.md", "* x\n", "- a\n+ b\n"), "- a\n+ b\n");
    }

    #[test]
    fn the_end_is_before_a_closing_mark() {
        for (path, above, below) in [
            ("a.yml", "a: 1\n", "... # c\n\n# d\n...\n"),
            ("a.yml", "a: 1\n...\nb: ...\n", ""),
            ("a.md", "a\n...\n", ""),
        ] {
            assert_eq!(
                end_of_content(path, format!("{above}{below}").as_bytes()),
                above.len(),
                "{above}"
            );
        }
    }
}
