//! Bootstrap blocks: whose file it is, and whether to create, update, keep or refuse.

use bstr::ByteSlice;

use super::draft::{self, Draft};
use super::problem::KeepFlag;
use super::put::FileOptions;
use super::wanted::Want;
use super::{Contribution, Force, Plan, PlanProblem};
use crate::adapter::{Action, Mode};
use crate::diagnostic::{Diagnostic, Problem};
use crate::edit::diff::Overlap;
use crate::edit::marker::{CommentStyle, Marker};
use crate::edit::{block, merge, upgrade};
use crate::repo::lockfile::BootstrapRecord;
use crate::syntax::{Format, hash, text};

/// How the file on disk compares with what the adapter wants and with what it last wrote. Blocks,
/// merges and line endings are left out of the comparison.
#[derive(Clone, Copy)]
enum FileState {
    /// There is none, or it holds nothing but our patches.
    Absent,
    AsWanted,
    /// It says the same in another layout.
    Formatted,
    /// The adapter's output has changed, and the user has not touched the file.
    Outdated,
    /// The user has edited the file, and the adapter's output has not changed.
    Edited,
    EditedAndOutdated,
    /// The adapter never wrote it.
    Users,
}

impl FileState {
    fn of(draft: &Draft, wanted: &BootstrapRecord) -> Self {
        let (path, base) = (&draft.path, draft.base());
        match &draft.record.written {
            _ if draft.is_empty() => Self::Absent,
            _ if hash::sha256(&base) == wanted.sha256 => Self::AsWanted,
            Some(last) if last.sha256 != wanted.sha256 && last.is_unedited(path, &base) => {
                Self::Outdated
            }
            _ if wanted.is_unedited(path, &base) => Self::Formatted,
            Some(last) if last.sha256 == wanted.sha256 => Self::Edited,
            Some(_) => Self::EditedAndOutdated,
            None => Self::Users,
        }
    }
}

pub(super) fn write(
    draft: &mut Draft,
    want: &Want<'_>,
    options: FileOptions,
    plan: &mut Plan,
) -> Result<Contribution, Diagnostic> {
    let (body, path) = (want.rendered.text.as_str(), draft.path.clone());
    let keep_existing = matches!(want.output.action, Action::Write { keep_existing: true, .. });
    let executable = matches!(want.output.action, Action::Write { executable: true, .. });
    let mut written = BootstrapRecord::new(want.owner(), &path, body, executable);
    let state = FileState::of(draft, &written);

    let (mut must_write, mut is_combined) = (true, false);
    match state {
        FileState::Absent => draft.record.created = true,
        FileState::Outdated => {}
        FileState::AsWanted | FileState::Formatted => {
            match draft.record.written.is_none() && !keep_existing {
                // Nobody else writes the adapter's own text into Ship's folder.
                true if path.is_in_ships_folder() => draft.record.created = true,
                true => plan.warn(Some(want.owner()), PlanProblem::Unrecorded { path }),
                false => {}
            }
            // The body's own blocks and final blank lines may differ, since they were not compared.
            let is_plain_upgrade =
                want.is_upgrade && draft.record.created && draft.record.patches.is_empty();
            must_write = matches!(state, FileState::AsWanted)
                && (body.contains(Marker::PREFIX) || is_plain_upgrade);
        }
        FileState::Users if keep_existing => return Ok(leave(want, plan)),
        _ if matches!(state, FileState::Edited) || options.keep || keep_existing => {
            // Our output is no base for a file that the user wrote.
            let has_base = draft.record.created
                || draft.record.written.as_ref().is_some_and(|it| it.text.is_some());
            written.text = written.text.filter(|_| has_base);
            draft.record.written = Some(written);
            return Ok(leave(want, plan));
        }
        FileState::Users if options.force == Force::No => {
            return Err(PlanProblem::Exists { keep: KeepFlag(path.clone()), path }.into());
        }
        _ => match combine(draft, body) {
            Ok(()) => is_combined = true,
            Err(overlap) if options.force == Force::No => {
                return Err(PlanProblem::BothChanged {
                    keep: KeepFlag(path.clone()),
                    path,
                    overlap,
                }
                .into());
            }
            Err(_) => {
                plan.warn(None, PlanProblem::Forced { path: path.clone() });
                plan.trace.replaced.push(path.clone());
                plan.trace.forced.push(path);
                draft.record.created = true;
            }
        },
    }

    if must_write && !is_combined {
        replace_base(draft, body.as_bytes())?;
    }
    if let Some(format) = Format::of(draft.path.as_str()).filter(|_| must_write)
        && let Some(error) = draft::syntax_error(
            format,
            if is_combined { body.as_bytes() } else { draft.content() },
            false,
        )
    {
        let problem =
            PlanProblem::Invalid { path: draft.path.clone(), format, reason: error.message };
        return Err(problem.at(want.location_of(error.line)));
    }
    // An executable bit that the user has set is theirs; only one of ours is ever cleared.
    let was_executable = draft.record.written.as_ref().is_some_and(|last| last.executable);
    let decides_mode = (draft.record.created || must_write) && (executable || was_executable);
    draft.executable = decides_mode.then_some(executable);
    draft.record.written = Some(written);
    draft.owners.insert(want.owner().clone());
    Ok(want.contribution())
}

/// Brings the change from the adapter's last output to `body` into the user's edited file.
fn combine(draft: &mut Draft, body: &str) -> Result<(), Overlap> {
    let path = draft.path.to_string();
    let ended = |text: &[u8]| [text.trim_end_with(|c| c == '\n'), b"\n"].concat();
    let (users, without_patches) = (ended(&text::normalize(draft.content())), ended(&draft.base()));
    let last = draft
        .record
        .written
        .as_ref()
        .and_then(|last| last.text.as_ref())
        .filter(|_| text::is_text(&users));
    let Some(last) = last else {
        return Err(Overlap::between(&path, &without_patches, body.as_bytes()));
    };
    let [last, body] = [last, body].map(|text| format!("{}\n", text.trim_end_matches('\n')));
    let overlap = match upgrade::combine(&path, &last, &users, &body) {
        Ok(combined) => {
            let saved = text::saved_like(&combined, draft.content());
            draft.set(saved);
            return Ok(());
        }
        Err(overlap) => overlap,
    };
    // The adapter's change may only have met another adapter's patch. Those can be put back on top,
    // as long as no block would move past text of the user's.
    let blocks = block::scan_or_none(&path, &users);
    let are_blocks_last = blocks.iter().rev().try_fold(users.len(), |end, block| {
        users[block.outer.end..end].trim_ascii().is_empty().then_some(block.outer.start)
    });
    if users == without_patches || are_blocks_last.is_none() || body.contains(Marker::PREFIX) {
        return Err(overlap);
    }
    let (combined, mut trial) =
        (upgrade::combine(&path, &last, &without_patches, &body)?, draft.clone());
    replace_base(&mut trial, &combined).map_err(|_| overlap)?;
    *draft = trial;
    Ok(())
}

fn leave(want: &Want<'_>, plan: &mut Plan) -> Contribution {
    plan.kept.push(want.path.clone());
    Contribution { kept: true, ..want.contribution() }
}

/// Takes the Bootstrap content out of the file, unless the user has made it theirs.
pub(super) fn remove(draft: &mut Draft, plan: &mut Plan) -> Result<(), Diagnostic> {
    let Some(written) = draft.record.written.take() else { return Ok(()) };
    if draft.bytes.is_none() || !draft.record.created {
        return Ok(());
    }
    if !written.is_unedited(&draft.path, &draft.base()) {
        draft.record.created = false;
        plan.warn(Some(&written.owner), PlanProblem::EditKept { path: draft.path.clone() });
        return Ok(());
    }
    draft.owners.insert(written.owner);
    draft.shrunk = true;
    if draft.record.is_empty() {
        draft.bytes = None;
        return Ok(());
    }
    replace_base(draft, b"")
}

/// Makes `body` the file's content, with the patches that the file had put back on top.
fn replace_base(draft: &mut Draft, body: &[u8]) -> Result<(), Diagnostic> {
    let about = |problem: Diagnostic| problem.about(&draft.path);
    let saved = draft.bytes.take().filter(|old| text::is_text(old)).unwrap_or_default();
    let mut new = body.to_vec();
    if let Some(format) =
        Format::of(draft.path.as_str()).filter(|_| draft.record.merged.has_merges())
    {
        let (target, history) = (merge::Target::plain(format), &draft.record.merged);
        // This tells the entries that the user has edited, which `body` may still have.
        let undone =
            target.unmerge_all(&saved, history, false).map(|it| it.history).unwrap_or_default();
        let replayed =
            target.replay(&new, &undone, history).map_err(|it| about((*it.problem).into()))?;
        (new, draft.record.merged) = (replayed.bytes, replayed.history);
    }
    if let Some(style) =
        CommentStyle::of(draft.path.as_str()).filter(|_| saved.contains_str(Marker::PREFIX))
    {
        let scan = |file: &[u8]| block::scan(style, file).map_err(|problem| about(problem.into()));
        let mut start = block::start_of_content(draft.path.as_str(), &new);
        for old in scan(&saved)? {
            let inner = block::body(style, &saved, &old);
            let placeholders =
                if body.contains_str(Marker::PREFIX) { scan(&new)? } else { Vec::new() };
            let placeholder = placeholders.into_iter().find(|found| found.marker == old.marker);
            match (placeholder, draft.record.patches.get_mut(&old.marker)) {
                (Some(placeholder), Some(_)) => {
                    new = block::replace(style, &new, &placeholder, &inner)
                }
                (Some(_), None) => {}
                // An empty block that nobody owns was a placeholder of the earlier body.
                (None, None) if inner.is_empty() => {}
                (None, Some(patched)) if patched.at_start && start < new.len() => {
                    let inserted = block::insert(style, &new, start, &old.marker, &inner);
                    start += inserted.len() - new.len();
                    new = inserted;
                }
                (None, patched) => {
                    let gap;
                    (new, gap) = block::append(style, &new, &old.marker, &inner);
                    if let Some(patched) = patched.filter(|patched| patched.mode == Mode::Append) {
                        (patched.gap, patched.at_start) = (gap, false);
                    }
                }
            }
        }
    }
    draft.bytes = Some(text::saved_like(&new, &saved));
    Ok(())
}
