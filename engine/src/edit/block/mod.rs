//! Managed blocks: finding, adding, replacing and removing them, and leaving all other bytes be.

mod mend;
mod position;

use std::collections::HashSet;
use std::ops::Range;

use bstr::ByteSlice;
use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

pub(crate) use self::mend::{is_among_lines, mend};
pub(crate) use self::position::{BlockFit, end_of_content, start_of_content};
use super::marker::{CommentStyle, Edge, Marker};
use super::sameness;
use crate::diagnostic::limits::STRUCTURED_BYTES;
use crate::syntax::{self, Format, text};

crate::problems! {
    pub enum BlockProblem {
        Unclosed { marker: Marker, line: usize } => UnsafeTarget "marker-orphaned",
            "line {line} begins the block `{marker}`, which never ends",
            "put its end marker back, or delete that line";
        Unopened { marker: Marker, line: usize } => UnsafeTarget "marker-orphaned",
            "line {line} ends the block `{marker}`, which never began",
            "put its begin marker back, or delete that line";
        Doubled { marker: Marker, line: usize } => UnsafeTarget "marker-doubled",
            "line {line} begins the block `{marker}` a second time",
            "delete one of the two blocks";
        Crossed { marker: Marker, open: Marker, line: usize } => UnsafeTarget "marker-crossed",
            "line {line} has a marker of `{marker}` inside the block `{open}`",
            "end one block before the next begins";
        OpenFence { line: usize } => UnsafeTarget "fence-left-open",
            "the code fence on line {line} is never closed, so a block after it would be code",
            "close the fence";
        TooLarge { limit: usize } => UnsafeTarget "too-large",
            "the markdown is over the limit of {limit} MiB",
            "make it smaller, or split it";
    }
}

/// Where a block is in a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Block {
    pub marker: Marker,
    /// With its marker lines.
    pub outer: Range<usize>,
    pub inner: Range<usize>,
}

/// The file's blocks, in order.
pub fn scan(style: CommentStyle, file: &[u8]) -> Result<Vec<Block>, BlockProblem> {
    let fences = if style.is_markdown() { fenced_lines(file)? } else { Vec::new() };
    let mut blocks = Vec::new();
    if !file.contains_str(Marker::PREFIX) {
        return Ok(blocks);
    }
    let mut begun = HashSet::new();
    let mut open: Option<(Marker, Range<usize>, usize)> = None;
    let (bom, body) = text::split_bom(file);
    let mut end = bom.len();
    for (bytes, line) in body.lines_with_terminator().zip(1..) {
        let span = end..end + bytes.len();
        end = span.end;
        let Some((marker, edge)) = style.read_line(bytes) else { continue };
        let next_fence = fences.get(fences.partition_point(|fence| fence.end <= line));
        if next_fence.is_some_and(|fence| fence.contains(&line)) {
            continue;
        }
        if edge == Edge::Begin && !begun.insert(marker.clone()) {
            return Err(BlockProblem::Doubled { marker, line });
        }
        match (open.take(), edge) {
            (None, Edge::Begin) => open = Some((marker, span, line)),
            (None, Edge::End) => return Err(BlockProblem::Unopened { marker, line }),
            (Some((open, ..)), _) if open != marker => {
                return Err(BlockProblem::Crossed { marker, open, line });
            }
            (Some((_, begin, _)), _) => {
                blocks.push(Block {
                    marker,
                    outer: begin.start..end,
                    inner: begin.end..span.start,
                });
            }
        }
    }
    match open {
        Some((marker, _, line)) => Err(BlockProblem::Unclosed { marker, line }),
        None => Ok(blocks),
    }
}

/// Like [`scan`], but a file that cannot have blocks, or whose markers are broken, has none.
pub(crate) fn scan_or_none(path: &str, file: &[u8]) -> Vec<Block> {
    CommentStyle::of(path).and_then(|style| scan(style, file).ok()).unwrap_or_default()
}

/// The line numbers of each code fence.
fn fenced_lines(file: &[u8]) -> Result<Vec<Range<usize>>, BlockProblem> {
    if !file.contains_str("```") && !file.contains_str("~~~") {
        return Ok(Vec::new());
    }
    if file.len() > STRUCTURED_BYTES {
        return Err(BlockProblem::TooLarge { limit: STRUCTURED_BYTES >> 20 });
    }
    // A fence that also swallows this last paragraph was never closed.
    let markdown = format!("{}\n\nend\n", String::from_utf8_lossy(text::split_bom(file).1));
    let (mut offset, mut line) = (0, 1);
    let mut line_at = |to: usize| {
        line += markdown.get(offset..to).map_or(0, |passed| passed.matches('\n').count());
        offset = to;
        line
    };
    let mut fences = Vec::new();
    for (event, span) in Parser::new(&markdown).into_offset_iter() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(_))) = event {
            let first = line_at(span.start);
            if span.end == markdown.len() {
                return Err(BlockProblem::OpenFence { line: first });
            }
            fences.push(first..line_at(span.end));
        }
    }
    Ok(fences)
}

/// A block's body with LF endings and without markdown's padding.
pub fn body(style: CommentStyle, file: &[u8], block: &Block) -> Vec<u8> {
    tidy(style, &text::normalize(&file[block.inner.clone()]))
}

/// `body` as [`body`] reads it back from a file.
pub(crate) fn tidy(style: CommentStyle, body: &[u8]) -> Vec<u8> {
    let mut body = if style.is_markdown() { body.trim_with(|c| c == '\n') } else { body }.to_vec();
    if !body.is_empty() && !body.ends_with(b"\n") {
        body.push(b'\n');
    }
    body
}

fn inner(style: CommentStyle, body: &[u8], line_ending: &str) -> Vec<u8> {
    let body = tidy(style, body);
    let padding: &[u8] = if style.is_markdown() && !body.is_empty() { b"\n" } else { b"" };
    [padding, &body, padding].concat().replace("\n", line_ending)
}

pub fn replace(style: CommentStyle, file: &[u8], block: &Block, body: &[u8]) -> Vec<u8> {
    let inner = inner(style, body, text::line_ending(file));
    [&file[..block.inner.start], &inner, &file[block.inner.end..]].concat()
}

/// Adds a block at the end. Also gives the gap: how many line endings had to go before it.
pub fn append(style: CommentStyle, file: &[u8], marker: &Marker, body: &[u8]) -> (Vec<u8>, u8) {
    let ending = text::line_ending(file);
    let content = text::split_bom(file).1;
    let wanted = if style.is_markdown() { 2 } else { 1 };
    let present =
        (0..wanted).find(|n| without_endings(content, n + 1) == without_endings(content, *n));
    let gap = if content.is_empty() { 0 } else { wanted - present.unwrap_or(wanted) };
    // A bare LF would join the user's last CR into one ending, which removal would then take.
    let guard = if content.ends_with(b"\r") && ending == "\n" { "\r" } else { "" };
    let above = ending.repeat(gap.into());
    let begin = format!("{guard}{above}{}{ending}", style.line(marker, Edge::Begin));
    let end = format!("{}{ending}", style.line(marker, Edge::End));
    ([file, begin.as_bytes(), &inner(style, body, ending), end.as_bytes()].concat(), gap)
}

/// Adds a block before the line that starts at `at`. In markdown an empty line follows it.
pub(crate) fn insert(
    style: CommentStyle,
    file: &[u8],
    at: usize,
    marker: &Marker,
    body: &[u8],
) -> Vec<u8> {
    let ending = text::line_ending(file);
    let [begin, end] = [Edge::Begin, Edge::End].map(|edge| style.line(marker, edge) + ending);
    let below = if style.is_markdown() { ending } else { "" };
    [
        &file[..at],
        begin.as_bytes(),
        &inner(style, body, ending),
        end.as_bytes(),
        below.as_bytes(),
        &file[at..],
    ]
    .concat()
}

impl Block {
    /// Whether it says what `body` does. A body that is no document by itself is compared in the file.
    pub(crate) fn holds(&self, path: &str, file: &[u8], body: &str) -> bool {
        let present = &file[self.inner.clone()];
        if present == body.as_bytes() {
            return true;
        }
        let is_fragment =
            Format::of(path).is_some_and(|format| syntax::read(format, body.as_bytes()).is_err());
        match CommentStyle::of(path).filter(|_| is_fragment) {
            Some(style) => {
                sameness::is_same(path, file, &replace(style, file, self, body.as_bytes()))
            }
            None => sameness::is_same(path, present, body.as_bytes()),
        }
    }

    /// With the empty line that [`insert`] put below it.
    pub(crate) fn with_line_below(mut self, style: CommentStyle, file: &[u8]) -> Self {
        let below = file[self.outer.end..].lines_with_terminator().next();
        if let Some(line @ (b"\n" | b"\r\n")) = below.filter(|_| style.is_markdown()) {
            self.outer.end += line.len();
        }
        self
    }
}

/// Takes out `block` and the `gap` that was added before it. If `next` follows it directly, that
/// block moves into its place and so inherits the gap, which the result then says.
pub fn remove(
    style: CommentStyle,
    file: &[u8],
    block: &Block,
    gap: u8,
    next: Option<&Block>,
) -> (Vec<u8>, bool) {
    let (before, after) = (&file[..block.outer.start], &file[block.outer.end..]);
    let is_blank = |bytes: &[u8]| bytes.iter().all(|byte| matches!(byte, b'\r' | b'\n'));
    if let Some(next) = next {
        let between = &file[block.outer.end..next.outer.start];
        if between.is_empty() || style.is_markdown() && is_blank(between) {
            return ([before, &file[next.outer.start..]].concat(), true);
        }
    }
    if after.is_empty() {
        return (without_endings(before, gap).to_vec(), false);
    }
    // The user has written below the block, so the line above it must stay a line.
    let is_padded = style.is_markdown() && gap > 0 && without_endings(before, 1).ends_with(b"\n");
    ([without_endings(before, is_padded.into()), after].concat(), false)
}

/// The file without its blocks, give or take blank lines.
pub fn strip(style: CommentStyle, file: &[u8], blocks: &[Block]) -> Vec<u8> {
    let mut kept = Vec::with_capacity(file.len());
    let mut from = 0;
    for block in blocks {
        let between = &file[from..block.outer.start];
        let is_padded = style.is_markdown() && matches!(between.lines().next_back(), Some(b""));
        kept.extend(without_endings(between, is_padded.into()));
        from = block.outer.end;
    }
    kept.extend(&file[from..]);
    kept
}

fn without_endings(mut bytes: &[u8], count: u8) -> &[u8] {
    for _ in 0..count {
        bytes = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(bytes);
    }
    bytes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marker(id: &str) -> Marker {
        format!("ship-managed:{id}").parse().unwrap()
    }

    fn style(path: &str) -> CommentStyle {
        CommentStyle::of(path).unwrap()
    }

    #[test]
    fn markdown_is_padded_and_follows_the_files_endings() {
        let (file, gap) = append(style("a.md"), b"# A\r\ntext", &marker("x"), b"one\n");
        let block =
            "<!-- ship-managed:x begin -->\r\n\r\none\r\n\r\n<!-- ship-managed:x end -->\r\n";
        assert_eq!((file.to_str().unwrap(), gap), (&*format!("# A\r\ntext\r\n\r\n{block}"), 2));
    }

    #[test]
    fn blocks_leave_in_any_order_without_a_trace() {
        for path in ["a.md", "a.yml"] {
            for original in ["", "a", "a\n", "a\n\n", "\u{feff}", "a\r\nb", "a\rb\r"] {
                let style = style(path);
                let (one, gap) = append(style, original.as_bytes(), &marker("one"), b"1\n");
                let (both, _) = append(style, &one, &marker("two"), b"2\n");
                let blocks = scan(style, &both).unwrap();
                let (two, inherited) = remove(style, &both, &blocks[0], gap, blocks.get(1));
                assert!(inherited);
                let (none, _) = remove(style, &two, &scan(style, &two).unwrap()[0], gap, None);
                assert_eq!(none.to_str().unwrap(), original, "{path}");
            }
        }
    }

    #[test]
    fn text_below_a_block_is_not_joined_to_the_line_above() {
        let (mut file, gap) = append(style("a"), b"above", &marker("x"), b"1\n");
        file.extend(b"below\n");
        let block = &scan(style("a"), &file).unwrap()[0];
        assert_eq!(remove(style("a"), &file, block, gap, None).0, b"above\nbelow\n");
    }

    #[test]
    fn broken_markers_are_refused_with_their_line() {
        for (lines, message) in [
            ("a+ text", "line 1 begins the block `ship-managed:a`, which never ends"),
            ("text a-", "line 2 ends the block `ship-managed:a`, which never began"),
            ("a+ a- a+ a-", "line 3 begins the block `ship-managed:a` a second time"),
            (
                "a+ b+ a- b-",
                "line 2 has a marker of `ship-managed:b` inside the block `ship-managed:a`",
            ),
        ] {
            let line = |word: &str| match word.split_at(1) {
                (id, "+") => format!("  # --- ship-managed:{id} begin ---\n"),
                (id, "-") => format!("# --- ship-managed:{id} end ---\n"),
                _ => format!("{word}\n"),
            };
            let file: String = lines.split(' ').map(line).collect();
            assert_eq!(scan(style("a"), file.as_bytes()).unwrap_err().to_string(), message);
        }
    }

    #[test]
    fn a_marker_in_a_code_fence_is_text_and_an_open_fence_is_refused() {
        let shown = b"~~~\n<!-- ship-managed:a begin -->\n~~~\n";
        assert_eq!(scan(style("a.md"), shown).unwrap(), []);
        let open = scan(style("a.md"), b"text\n```sh\nls\n");
        assert!(matches!(open, Err(BlockProblem::OpenFence { line: 2 })));
    }
}
