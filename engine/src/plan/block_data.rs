//! The invariant of a block in a structured file: the data outside it is the same before and after.

use std::collections::HashMap;

use bstr::ByteSlice;

use super::PlanProblem;
use super::draft::{self, Draft};
use super::put::Put;
use crate::diagnostic::limits::STRUCTURED_BYTES;
use crate::diagnostic::{Diagnostic, Problem};
use crate::edit::block::{self, Block, BlockFit};
use crate::edit::marker::{CommentStyle, Marker};
use crate::syntax::compare::Texts;
use crate::syntax::layout::{self, Style};
use crate::syntax::{self, Data, Format, SyntaxError, Value};

const KEY_TAKEN: &str = "delete or rename the entry that the file has, which may be an earlier block \
    without its markers; an adapter that adds to such a key needs `mode=\"merge\"`";

/// How the invariant fails.
pub(super) enum Violation {
    /// The file could not be read as it was.
    Before(PlanProblem),
    /// It would not be valid. With no error, it would repeat a key.
    After(Option<SyntaxError>),
    /// With the dotted key of something that would change.
    Changed(String),
}

fn read_before(draft: &Draft, format: Format) -> Result<Data, PlanProblem> {
    let path = draft.path.clone();
    if draft.content().len() > STRUCTURED_BYTES {
        return Err(PlanProblem::TooComplex {
            path,
            reason: format!("over the limit of {} MiB", STRUCTURED_BYTES >> 20),
        });
    }
    syntax::read(format, draft.content()).map_err(|error| match error.is_limit() {
        true => PlanProblem::TooComplex { path, reason: error.message },
        false => PlanProblem::Unreadable { path, format, error },
    })
}

fn blocks_of(draft: &Draft, file: &[u8], markers: &[Marker]) -> Vec<Block> {
    let all = block::scan_or_none(draft.path.as_str(), file);
    all.into_iter().filter(|found| markers.contains(&found.marker)).collect()
}

/// `after` is the draft with the blocks of `changed` added or replaced. May give a warning.
pub(super) fn check_put(
    draft: &Draft,
    after: &[u8],
    changed: &[Marker],
) -> Result<Option<PlanProblem>, Violation> {
    let (Some(format), Some(style)) =
        (Format::of(draft.path.as_str()), CommentStyle::of(draft.path.as_str()))
    else {
        return Ok(None);
    };
    let old_blocks = blocks_of(draft, draft.content(), changed);
    let rest = (!old_blocks.is_empty())
        .then(|| syntax::read(format, &block::strip(style, draft.content(), &old_blocks)).ok());
    // An edit between the markers may be what broke the file.
    let before = match (read_before(draft, format), &rest) {
        (Err(PlanProblem::Unreadable { .. }), Some(Some(rest))) => rest.clone(),
        (read, _) => read.map_err(Violation::Before)?,
    };
    let data = syntax::read(format, after).map_err(|error| Violation::After(Some(error)))?;
    if data.repeats > before.repeats {
        return Err(Violation::After(None));
    }
    let users = match &rest {
        None => &before,
        Some(Some(rest)) if rest.is_part_of(&before, Texts::Exactly) => rest,
        Some(_) => {
            // The lines below a block carry it on, and have to stay under the same keys.
            let [old, new] = [(draft.content(), &before), (after, &data)].map(|(file, data)| {
                let [found] = <[Block; 1]>::try_from(blocks_of(draft, file, changed)).ok()?;
                Some((data, syntax::read(format, &file[..found.outer.end]).ok()?))
            });
            let [old, new] =
                [&old, &new].map(|side| side.as_ref().map(|(whole, head)| whole.beyond(head)));
            return if old.is_some() && old == new {
                Ok(None)
            } else {
                Err(changed_key(old.unwrap_or_default()))
            };
        }
    };
    if users.is_part_of(&data, Texts::Exactly) {
        Ok(None)
    } else if users.is_part_of(&data, Texts::ButForFinalNewlines) {
        Ok(Some(PlanProblem::GainedNewline { path: draft.path.clone() }))
    } else {
        Err(changed_key(users.beyond(&data)))
    }
}

/// Names the first of `scalars`, by its keys and never by its value.
fn changed_key(scalars: HashMap<Vec<&Value>, isize>) -> Violation {
    let dotted = |path: &Vec<&Value>| {
        Vec::from_iter(path[..path.len() - 1].iter().filter_map(|key| key.as_str())).join(".")
    };
    Violation::Changed(
        scalars
            .keys()
            .map(dotted)
            .filter(|key| !key.is_empty())
            .min()
            .unwrap_or("(top level)".into()),
    )
}

/// `after` is the draft without the blocks that are `leaving`. A problem names `marker`.
pub(super) fn check_removal(
    draft: &Draft,
    after: &[u8],
    leaving: &[&Block],
    marker: &Marker,
) -> Result<(), PlanProblem> {
    let Some(format) = Format::of(draft.path.as_str()) else { return Ok(()) };
    let (path, marker) = (draft.path.clone(), marker.clone());
    let is_comment =
        |line: &[u8]| matches!(line.trim_ascii_start(), [] | [b'#', ..] | [b'/', b'/', ..]);
    let has_no_data =
        leaving.iter().all(|found| draft.content()[found.inner.clone()].lines().all(is_comment));
    match (read_before(draft, format), syntax::read(format, after)) {
        (Err(_), _) if has_no_data => Ok(()),
        (Err(problem), Err(_)) => Err(problem),
        // The block was what broke the file, or repeated a key.
        (Err(_), Ok(_)) => Ok(()),
        (Ok(before), Ok(after)) if after.repeats < before.repeats => Ok(()),
        (Ok(before), Ok(after))
            if after.repeats == before.repeats
                && after.is_part_of(&before, Texts::ButForFinalNewlines) =>
        {
            Ok(())
        }
        (Ok(_), Ok(_)) => Err(PlanProblem::RemovalMoves { path, marker }),
        (Ok(_), Err(error)) => {
            Err(PlanProblem::RemovalBreaks { path, format, reason: error.to_string() })
        }
    }
}

impl Violation {
    /// The refusal of one block, at the adapter's own line if it can be told.
    pub(super) fn explain(self, draft: &Draft, after: &[u8], put: &Put) -> Diagnostic {
        let (path, marker) = (draft.path.clone(), put.patch.marker.clone());
        let format = Format::of(path.as_str()).unwrap_or(Format::Yaml);
        let is_unreadable = match self {
            Self::Before(problem) => return problem.into(),
            Self::After(error) => error.is_some(),
            Self::Changed(key) => {
                return misfit(draft, put)
                    .unwrap_or(PlanProblem::WouldChange { path, marker, key })
                    .into();
            }
        };
        if let Some(misfit) = misfit(draft, put).filter(|_| is_unreadable) {
            return misfit.into();
        }
        let has_repeats = syntax::read(format, draft.content()).is_ok_and(|data| data.repeats > 0);
        let (reason, line) = match draft::syntax_error(format, after, has_repeats) {
            Some(error) => (error.message, error.line),
            None => ("it would repeat one more key".to_owned(), None),
        };
        let start = blocks_of(draft, after, &[marker]).first().map_or(0, |found| found.inner.start);
        let lines_above = after[..start].lines().count();
        let line = line.filter(|line| *line > lines_above).map(|line| line - lines_above);
        let is_files_key = reason.contains("duplicate key") || !is_unreadable;
        let problem = PlanProblem::Invalid { path, format, reason }.at(put.want.location_of(line));
        match is_files_key && syntax::parse(format, put.body().as_bytes()).is_ok() {
            true => problem.with_fix(KEY_TAKEN),
            false => problem,
        }
    }
}

/// Why a sound top-level block cannot join a sound YAML file.
fn misfit(draft: &Draft, put: &Put) -> Option<PlanProblem> {
    let path = draft.path.clone();
    let body = syntax::parse(Format::Yaml, put.body().as_bytes()).ok()?.pop()?;
    let is_top_level = body.is_mapping() && !BlockFit::of(path.as_str(), b"").continues(put.body());
    (is_top_level
        && Format::of(path.as_str()) == Some(Format::Yaml)
        && !draft.record.patches.contains_key(&put.patch.marker))
    .then_some(())?;
    let mut last = syntax::read(Format::Yaml, draft.content()).ok()?.documents.pop()?;
    while let Value::Tagged(tagged) = last {
        last = tagged.value;
    }
    let is_in_braces = || {
        layout::of(Format::Yaml, &draft.content().to_str_lossy())
            .is_some_and(|it| it.style == Style::Flow)
    };
    let top = match last {
        Value::Mapping(_) if is_in_braces() => "a map in braces",
        Value::Mapping(_) => "laid out in an unusual way",
        Value::Sequence(_) => "a list",
        _ => "a single value",
    };
    Some(PlanProblem::Misfit { path, top })
}
