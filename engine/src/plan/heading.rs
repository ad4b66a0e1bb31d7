//! The `heading` of a markdown file that patches create. Linters want a file to start with one.

use bstr::ByteSlice;

use super::draft::Draft;
use crate::edit::marker::{Marker, is_markdown_path};
use crate::syntax::text;

/// Starts `file` with the heading where that is due, and gives the line if it is ours from now on.
///
/// `wanted` is its words, and whether its adapter is being upgraded.
pub(super) fn settle(
    draft: &Draft,
    wanted: Option<(&str, bool)>,
    file: &mut Vec<u8>,
) -> Option<String> {
    let (words, is_upgrade) = wanted.filter(|_| is_markdown_path(draft.path.as_str()))?;
    let line = format!("# {words}");
    if draft.bytes.is_none() {
        *file = format!("{line}\n").into_bytes();
    } else if is_upgrade && draft.record.heading.is_none() && draft.is_empty() {
        let ((bom, blocks), ending) = (text::split_bom(file), text::line_ending(file));
        *file = [bom, format!("{line}{ending}{ending}").as_bytes(), blocks].concat();
    } else {
        // With the lock gone, this very heading above nothing but blocks is still plainly ours.
        let is_lost = draft.record.is_empty() && draft.content().contains_str(Marker::PREFIX);
        return (is_lost && draft.base() == line.as_bytes()).then_some(line);
    }
    Some(line)
}
