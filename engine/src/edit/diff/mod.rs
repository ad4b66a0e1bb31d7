//! Unified diffs for people to read. They are cut short and masked, so they are not patches.

mod copy;
mod known;
mod mask;

use std::fmt::{self, Write};
use std::time::{Duration, Instant};

use bstr::ByteSlice;
use similar::{Algorithm, ChangeTag, DiffOp};

pub use self::copy::Placeholders;
use self::mask::Mask;
use crate::diagnostic::printable;
use crate::syntax::text;

const CONTEXT: usize = 3;
const MOST_LINES_COMPARED: usize = 500_000;
const MOST_LINES_SHOWN: usize = 2_000;
const LONGEST_LINE_SHOWN: usize = 400;
/// Past this the diff is still right, but no longer the shortest.
const PATIENCE: Duration = Duration::from_millis(500);

/// The change to a file of the user's, with whatever could be a secret of theirs hidden.
/// `None` is no file. Equal content is taken for a change of mode.
pub fn unified(path: &str, before: Option<&[u8]>, after: Option<&[u8]>) -> String {
    render(path, before, after, true)
}

/// The same with nothing hidden, for text that holds nothing of a user's.
pub fn unmasked(path: &str, before: Option<&[u8]>, after: Option<&[u8]>) -> String {
    render(path, before, after, false)
}

/// Both sides of a place that the user and the adapter have each changed, for a message.
#[derive(Debug)]
pub struct Overlap(String);

impl Overlap {
    const MOST_LINES: usize = 40;

    pub(crate) fn between(path: &str, users: &[u8], adapters: &[u8]) -> Self {
        let hunks = hunks(users, adapters, Some(path));
        let mut lines: Vec<&str> = hunks.lines().collect();
        if lines.len() > Self::MOST_LINES {
            lines.splice(Self::MOST_LINES.., ["\\ the rest is not shown"]);
        }
        Self(printable(&lines.join("\n")).into_owned())
    }

    /// For sides that were written out for the message, and are not the file's own lines.
    pub(crate) fn without_line_numbers(self) -> Self {
        Self(Vec::from_iter(self.0.lines().filter(|line| !line.starts_with("@@ "))).join("\n"))
    }
}

impl fmt::Display for Overlap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(-) is yours, and (+) the adapter's:\n{}", self.0)
    }
}

fn render(path: &str, before: Option<&[u8]>, after: Option<&[u8]>, is_masked: bool) -> String {
    let name =
        |side, file: Option<_>| file.map_or("/dev/null".into(), |_| format!("{side}/{path}"));
    let mut out = format!("--- {}\n+++ {}\n", name("a", before), name("b", after));
    let (old, new) = (before.unwrap_or_default(), after.unwrap_or_default());
    let body = if old == new {
        note(if before == after { "same content; only the mode can differ" } else { "empty file" })
    } else if !text::is_text(old) || !text::is_text(new) {
        note(&format!("binary content: {} bytes become {}", old.len(), new.len()))
    } else {
        let (old, new) = (text::normalize(old), text::normalize(new));
        hunks(&old, &new, is_masked.then_some(path))
    };
    out.push_str(&body);
    printable(&out).into_owned()
}

fn note(text: &str) -> String {
    format!("\\ {text}\n")
}

fn hunks(old: &[u8], new: &[u8], masked_as: Option<&str>) -> String {
    let (head, tail) = shared_ends(old, new);
    let [old_lines, new_lines] = [old, new].map(|file| {
        Vec::from_iter(file[head..file.len() - tail].lines().take(MOST_LINES_COMPARED + 1))
    });
    if old_lines.len().max(new_lines.len()) > MOST_LINES_COMPARED {
        return note(&format!("too long to compare: {} bytes become {}", old.len(), new.len()));
    }
    if old_lines == new_lines {
        return note("only line endings, the last newline or the byte order mark differ");
    }
    let deadline = Some(Instant::now() + PATIENCE);
    let ops =
        similar::capture_diff_slices_deadline(Algorithm::Myers, &old_lines, &new_lines, deadline);
    let removed =
        ops.iter().filter(|op| !matches!(op, DiffOp::Equal { .. })).flat_map(DiffOp::old_range);
    let mask = masked_as.map(|path| Mask::new(path, &old[..head], &old_lines, removed));

    let first_line = old[..head].find_iter("\n").count();
    let range = |start: usize, end: usize| {
        format!("{},{}", first_line + start + usize::from(end > start), end - start)
    };
    let (mut out, mut shown) = (String::new(), 0);
    for hunk in similar::group_diff_ops(ops, CONTEXT) {
        let (Some(first), Some(last)) = (hunk.first(), hunk.last()) else { continue };
        let from = range(first.old_range().start, last.old_range().end);
        let _ = writeln!(
            out,
            "@@ -{from} +{} @@",
            range(first.new_range().start, last.new_range().end)
        );
        for change in hunk.iter().flat_map(|op| op.iter_changes(&old_lines, &new_lines)) {
            shown += 1;
            if shown > MOST_LINES_SHOWN {
                return out + &note("the rest is not shown");
            }
            let line = match (&mask, change.old_index()) {
                (None, _) => change.value().to_vec(),
                (Some(mask), Some(index)) => mask.old_line(index),
                (Some(mask), None) => mask.new_line(change.value()),
            };
            write_line(&mut out, change.tag(), &line);
        }
    }
    out
}

fn write_line(out: &mut String, tag: ChangeTag, line: &[u8]) {
    let mut chars = line.chars();
    let start: String = chars.by_ref().take(LONGEST_LINE_SHOWN).collect();
    let _ = writeln!(out, "{tag}{start}{}", if chars.next().is_some() { "…" } else { "" });
}

/// How many bytes at the start and at the end are whole lines that the diff will not show.
fn shared_ends(old: &[u8], new: &[u8]) -> (usize, usize) {
    let same = |(a, b): &(&u8, &u8)| a == b;
    let prefix = old.iter().zip(new).take_while(same).count();
    let head = old[..prefix].rfind_iter("\n").nth(CONTEXT).map_or(0, |newline| newline + 1);
    let suffix =
        old[prefix..].iter().rev().zip(new[prefix..].iter().rev()).take_while(same).count();
    let shared = &old[old.len() - suffix..];
    (head, shared.find_iter("\n").nth(CONTEXT).map_or(0, |newline| suffix - newline - 1))
}

#[cfg(test)]
mod tests;
