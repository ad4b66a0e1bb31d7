//! Patches between markers. A file's blocks are changed together, so that it is checked once.

use std::collections::HashMap;

use bstr::ByteSlice;

use super::block_data::{self, Violation};
use super::draft::Draft;
use super::put::{FileOptions, Put, Refused};
use super::{Force, Plan, PlanProblem, heading};
use crate::adapter::{Mode, OutputProblem};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::source::Source;
use crate::edit::block::{self, Block, BlockFit};
use crate::edit::marker::{CommentStyle, Marker};
use crate::edit::merge;
use crate::repo::lockfile::{self, PatchRecord};
use crate::syntax::{Format, YamlPlaces, conflict, text};

/// What is to stand between one pair of markers.
#[derive(Clone, Copy)]
pub(super) struct Wanted<'a> {
    pub marker: &'a Marker,
    pub body: &'a str,
    pub mode: Mode,
    pub at_start: bool,
    pub heading: Option<&'a str>,
    pub is_upgrade: bool,
}

/// A file with blocks put in.
pub(super) struct WithBlocks {
    bytes: Vec<u8>,
    records: Vec<(Marker, PatchRecord)>,
    changed: Vec<Marker>,
    /// Blocks that the user had edited.
    overwritten: Vec<Marker>,
    has_found_blocks: bool,
    /// The line that the file starts with, if it has become ours.
    heading: Option<String>,
}

impl WithBlocks {
    pub(super) fn keep(self, draft: &mut Draft) {
        // With the lock gone, a file of nothing but blocks is still plainly ours.
        let is_taken_back = draft.record.is_empty() && self.has_found_blocks;
        draft.record.heading = self.heading.or(draft.record.heading.take());
        if is_taken_back && self.records.iter().all(|(_, it)| it.mode == Mode::Append) {
            draft.record.created = lockfile::is_empty(&draft.path, &draft.base());
        }
        draft.record.patches.extend(self.records);
        draft.changed.extend(self.changed);
        draft.set(self.bytes);
    }
}

pub(super) fn put(
    draft: &mut Draft,
    puts: &[Put],
    options: FileOptions,
    plan: &mut Plan,
) -> Result<(), Refused> {
    let wanted = puts.iter().map(|put| Wanted {
        marker: &put.patch.marker,
        body: put.body(),
        mode: put.patch.mode,
        at_start: put.patch.rules.at_start,
        heading: put.patch.heading.as_deref(),
        is_upgrade: put.want.is_upgrade,
    });
    let written = write(draft, &wanted.collect::<Vec<_>>())?;
    let is_forced = options.effective_force() != Force::No;
    let blamed = puts.iter().find(|put| written.changed.contains(&put.patch.marker));
    if let Some(put) = blamed {
        match block_data::check_put(draft, &written.bytes, &written.changed) {
            Ok(warning) => warning.into_iter().for_each(|warning| plan.warn(None, warning)),
            Err(Violation::Before(problem @ PlanProblem::Unreadable { .. })) if is_forced => {
                plan.warn(
                    None,
                    Diagnostic::from(problem)
                        .with_fix("`--force` writes the block all the same, so check the file"),
                );
            }
            Err(Violation::After(_) | Violation::Changed(_)) if written.changed.len() > 1 => {
                return puts
                    .chunks(puts.len().div_ceil(2))
                    .try_for_each(|half| self::put(draft, half, options, plan));
            }
            Err(broken) => {
                return Err((put.patch.marker.clone(), broken.explain(draft, &written.bytes, put)));
            }
        }
    }
    puts.iter().try_for_each(|put| {
        check_commands(draft, &written.bytes, put).map_err(|it| (put.patch.marker.clone(), it))
    })?;
    for put in puts.iter().filter(|put| written.overwritten.contains(&put.patch.marker)) {
        let problem = PlanProblem::EditReplaced {
            path: draft.path.clone(),
            marker: put.patch.marker.clone(),
        };
        plan.warn(Some(put.want.owner()), problem);
    }
    written.keep(draft);
    Ok(())
}

/// A block may continue a command that the file's own lines begin, such as a `script:` list.
fn check_commands(draft: &Draft, file: &[u8], put: &Put) -> Result<(), Diagnostic> {
    let Some(risk) = &put.want.rendered.command_risk else { return Ok(()) };
    let (style, blocks) = scan(draft, file)?;
    let Some(found) = blocks.iter().find(|found| found.marker == put.patch.marker) else {
        return Ok(());
    };
    let body = BlockFit::of(draft.path.as_str(), file).in_place(
        &risk.text,
        &risk.text,
        &file[found.inner.clone()],
    );
    let file = block::replace(style, file, found, body.as_bytes());
    risk.check(&file.to_str_lossy(), put.want.adapter, put.want.output, &draft.path)
}

/// Replaces each block in place, or else adds it. `wanted` is not empty.
pub(super) fn write(draft: &Draft, wanted: &[Wanted]) -> Result<WithBlocks, Refused> {
    let (path, mut file) = (draft.path.as_str(), draft.content().to_vec());
    let (style, blocks) =
        scan(draft, &file).map_err(|problem| (wanted[0].marker.clone(), problem))?;
    let by_marker: HashMap<&Marker, &Block> =
        blocks.iter().map(|block| (&block.marker, block)).collect();
    let fit = BlockFit::of(path, &file);
    let (mut records, mut overwritten, mut replaced, mut added) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());

    for (index, it) in wanted.iter().enumerate() {
        let refuse = |problem: PlanProblem| Err((it.marker.clone(), problem.into()));
        // Adapters that share a block each want it.
        if wanted[..index].iter().any(|earlier| earlier.marker == it.marker) {
            continue;
        }
        if !block::scan(style, it.body.as_bytes()).is_ok_and(|blocks| blocks.is_empty()) {
            return refuse(PlanProblem::MarkerInBody { marker: it.marker.clone() });
        }
        let last = draft.record.patches.get(it.marker);
        let owners = last.map(|last| last.owners.clone()).unwrap_or_default();
        let mut record = PatchRecord { owners, ..PatchRecord::new(it.mode, it.body) };
        let Some(found) = by_marker.get(it.marker) else {
            if it.mode == Mode::ReplaceBlock {
                return refuse(PlanProblem::BlockMissing {
                    path: draft.path.clone(),
                    marker: it.marker.clone(),
                });
            }
            record.has_twin = block::is_among_lines(draft.content(), it.body);
            added.push((it, record));
            continue;
        };
        let is_padded = style.is_markdown()
            && matches!(file[..found.outer.start].lines().next_back(), Some(b""));
        let unrecorded = (u8::from(is_padded && !it.at_start), it.at_start, false);
        (record.gap, record.at_start, record.has_twin) =
            last.map_or(unrecorded, |it| (it.gap, it.at_start, it.has_twin));
        let typed = last.and_then(|last| last.text.as_deref()).unwrap_or(it.body);
        let present = block::body(style, &file, found);
        let body = fit.in_place(it.body, typed, &present);
        // A formatter's layout stays until the adapter's body changes.
        let is_body_new =
            last.is_some_and(|last| last.sha256 != record.sha256 || last.declined.is_some());
        if present != block::tidy(style, body.as_bytes())
            && (is_body_new || !found.holds(path, &file, &body))
        {
            overwritten.extend(
                last.is_some_and(|last| last.is_edited(path, &file, found, &fit))
                    .then(|| it.marker.clone()),
            );
            replaced.push((*found, body));
        }
        records.push((it.marker.clone(), record));
    }

    replaced.sort_by_key(|(found, _)| std::cmp::Reverse(found.outer.start));
    for (found, body) in &replaced {
        file = block::replace(style, &file, found, body.as_bytes());
    }
    let mut changed: Vec<Marker> =
        replaced.into_iter().map(|(found, _)| found.marker.clone()).collect();
    changed.extend(added.iter().map(|(it, _)| it.marker.clone()));
    let heading = heading::settle(
        draft,
        wanted.iter().find_map(|it| Some((it.heading?, it.is_upgrade))),
        &mut file,
    );
    let file = add(draft, style, file, &mut added, &fit);
    let has_found_blocks = !records.is_empty();
    records.extend(added.into_iter().map(|(it, record)| (it.marker.clone(), record)));
    Ok(WithBlocks { bytes: file, records, changed, overwritten, has_found_blocks, heading })
}

/// Adds new blocks in their order, and notes in each record how.
fn add(
    draft: &Draft,
    style: CommentStyle,
    mut file: Vec<u8>,
    added: &mut [(&Wanted, PatchRecord)],
    fit: &BlockFit,
) -> Vec<u8> {
    let path = draft.path.as_str();
    let mut start =
        added.iter().any(|(it, _)| it.at_start).then(|| after_start_blocks(draft, style, &file));
    let closing = file.split_off(block::end_of_content(path, &file));
    for (it, record) in added {
        let body = fit.new_block(it.body);
        match start.as_mut().filter(|start| it.at_start && **start < file.len()) {
            Some(start) => {
                let inserted = block::insert(style, &file, *start, it.marker, body.as_bytes());
                *start += inserted.len() - file.len();
                (file, record.at_start) = (inserted, true);
            }
            None => {
                let at_end = start.filter(|start| it.at_start && *start >= file.len()).is_some();
                (file, record.gap) = block::append(style, &file, it.marker, body.as_bytes());
                start = if at_end { Some(file.len()) } else { start };
            }
        }
    }
    [file, closing].concat()
}

fn after_start_blocks(draft: &Draft, style: CommentStyle, file: &[u8]) -> usize {
    let mut at = block::start_of_content(draft.path.as_str(), file);
    for found in block::scan(style, file).unwrap_or_default() {
        if found.outer.start == at
            && draft.record.patches.get(&found.marker).is_some_and(|it| it.at_start)
        {
            at = found.with_line_below(style, file).outer.end;
        }
    }
    at
}

pub(super) fn remove(
    draft: &mut Draft,
    markers: &[Marker],
    options: FileOptions,
    plan: &mut Plan,
) -> Result<(), Refused> {
    let (style, blocks) =
        scan(draft, draft.content()).map_err(|problem| (markers[0].clone(), problem))?;
    let leaving: Vec<&Block> =
        blocks.iter().filter(|found| markers.contains(&found.marker)).collect();
    let mut after = draft.clone();
    cut_out(&mut after, style, blocks.clone(), markers);
    let mut warnings = Vec::new();
    if let Some(last) = leaving.last() {
        match block_data::check_removal(draft, after.content(), &leaving, &last.marker) {
            Ok(()) => {}
            Err(PlanProblem::Unreadable { .. } | PlanProblem::RemovalMoves { .. })
                if options.effective_force() != Force::No =>
            {
                warnings.extend(leaving.iter().map(|it| PlanProblem::ForcedBlock {
                    path: draft.path.clone(),
                    marker: it.marker.clone(),
                }));
            }
            // From the last, since a block may rest on those above it.
            Err(_) if leaving.len() > 1 => {
                let all: Vec<Marker> =
                    leaving.iter().rev().map(|found| found.marker.clone()).collect();
                return all
                    .chunks(all.len().div_ceil(2))
                    .try_for_each(|half| remove(draft, half, options, plan));
            }
            Err(problem) => return Err((last.marker.clone(), problem.into())),
        }
    }
    let fit = BlockFit::of(draft.path.as_str(), draft.content());
    for (marker, record) in
        markers.iter().filter_map(|marker| draft.record.patches.get_key_value(marker))
    {
        let (path, marker) = (draft.path.clone(), marker.clone());
        match leaving.iter().find(|found| found.marker == marker) {
            Some(found) if record.is_edited(draft.path.as_str(), draft.content(), found, &fit) => {
                warnings.push(PlanProblem::EditReplaced { path, marker })
            }
            None if has_remains(draft, record) => {
                warnings.push(PlanProblem::PatchKept { path, marker })
            }
            _ => {}
        }
    }
    warnings.into_iter().for_each(|warning| plan.warn(None, warning));
    *draft = after;
    draft.record.patches.retain(|marker, _| !markers.contains(marker));
    Ok(())
}

/// Whether a block's markers are gone, and its first line is not.
fn has_remains(draft: &Draft, record: &PatchRecord) -> bool {
    !record.has_twin && record.text.as_ref().is_some_and(|text| has_first_line(draft, text))
}

pub(super) fn has_first_line(draft: &Draft, body: &str) -> bool {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    body.lines().find(is_content).is_some_and(|line| block::is_among_lines(draft.content(), line))
}

/// From the last block to the first, so that the places of those above stay true.
fn cut_out(draft: &mut Draft, style: CommentStyle, mut blocks: Vec<Block>, markers: &[Marker]) {
    let mut next: Option<Block> = None;
    while let Some(found) = blocks.pop() {
        if !markers.contains(&found.marker) {
            next = Some(found);
            continue;
        }
        let record = draft.record.patches.get(&found.marker);
        let (mode, gap, at_start) =
            record.map_or((Mode::Append, 1, false), |it| (it.mode, it.gap.min(2), it.at_start));
        let file = draft.content();
        // The markers of a replaced block were there before it, so they stay.
        let (rest, has_moved_up) = if mode == Mode::ReplaceBlock {
            (block::replace(style, file, &found, b""), false)
        } else if let Some((rest, history)) =
            (gap > 0 && next.is_none()).then(|| under_merges(draft, &found.marker, gap)).flatten()
        {
            blocks = block::scan(style, &rest).unwrap_or_default();
            draft.record.merged = history;
            (rest, false)
        } else if at_start {
            block::remove(style, file, &found.clone().with_line_below(style, file), 0, None)
        } else {
            block::remove(style, file, &found, gap, next.as_ref())
        };
        let removed = draft.content().len().saturating_sub(rest.len());
        draft.set(rest);
        if let Some(next) = &mut next {
            next.outer = next.outer.start - removed..next.outer.end - removed;
            draft
                .record
                .patches
                .get_mut(&next.marker)
                .filter(|_| has_moved_up)
                .into_iter()
                .for_each(|it| it.gap = gap);
        }
    }
}

/// Takes out a block that only later merges follow, so that the newline added before it goes too.
fn under_merges(draft: &Draft, marker: &Marker, gap: u8) -> Option<(Vec<u8>, merge::MergeHistory)> {
    let (path, history) = (draft.path.as_str(), &draft.record.merged);
    let (target, style) = (
        merge::Target::plain(Format::of(path).filter(|_| history.has_merges())?),
        CommentStyle::of(path)?,
    );
    let undone = target.unmerge_all(draft.content(), history, false).ok()?;
    let last = block::scan(style, &undone.bytes).ok()?.pop()?;
    (last.marker == *marker && last.outer.end == undone.bytes.len()).then_some(())?;
    // Replaying would also bring back an entry that the user has deleted, or move one.
    target
        .replay(&undone.bytes, &undone.history, history)
        .ok()
        .filter(|it| it.bytes == draft.content())?;
    let (rest, _) = block::remove(style, &undone.bytes, &last, gap, None);
    target.replay(&rest, &undone.history, history).ok().map(|it| (it.bytes, it.history))
}

/// Leaves a block's text to the user.
pub(super) fn unmark(draft: &mut Draft, marker: &Marker) {
    let file = draft.content();
    let blocks = scan(draft, file).map(|(_, blocks)| blocks).unwrap_or_default();
    if let Some(Block { outer, inner, .. }) =
        blocks.into_iter().find(|found| found.marker == *marker)
    {
        draft.set([&file[..outer.start], &file[inner], &file[outer.end..]].concat());
    }
}

pub(super) fn scan(draft: &Draft, file: &[u8]) -> Result<(CommentStyle, Vec<Block>), Diagnostic> {
    let path = || draft.path.clone();
    if !text::is_text(file) {
        return Err(PlanProblem::NotText { path: path() }.into());
    }
    let style = CommentStyle::of(draft.path.as_str())
        .ok_or_else(|| OutputProblem::NoComments { path: path() })?;
    // A marker on one side of a conflict only looks broken.
    let explain = |problem| match conflict::first_line(file) {
        Some(line) => PlanProblem::Unmerged { path: path(), line }.into(),
        None => Diagnostic::from(problem).about(&draft.path),
    };
    Ok((style, block::scan(style, file).map_err(explain)?))
}

/// For each patch, the dotted YAML key that it continues, if it is a block that is indented or starts with an item.
pub(super) fn parents(draft: &Draft, puts: &[Put]) -> Vec<Option<String>> {
    let fit = BlockFit::of(draft.path.as_str(), b"");
    let continues = |put: &Put| put.patch.mode != Mode::Merge && fit.continues(put.body());
    if !puts.iter().any(continues) {
        return vec![None; puts.len()];
    }
    let source = Source::new("", &draft.content().to_str_lossy());
    let places = YamlPlaces::new(&source);
    let blocks =
        scan(draft, source.text().as_bytes()).map(|(_, blocks)| blocks).unwrap_or_default();
    let parent = |put: &Put| {
        let found = blocks
            .iter()
            .find(|found| found.marker == put.patch.marker)
            .filter(|_| continues(put))?;
        Some(places.keys_around(found.inner.start).join(".")).filter(|keys| !keys.is_empty())
    };
    puts.iter().map(parent).collect()
}
