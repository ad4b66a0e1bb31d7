//! Blocks that no adapter of the repo owns, as after a merge that took one side of the lock.

use std::collections::BTreeSet;

use bstr::ByteSlice;

use super::draft::Drafts;
use super::{Force, Plan, PlanProblem, UserSays, blocks, patch};
use crate::diagnostic::Result;
use crate::edit::marker::Marker;
use crate::path::RepoPath;
use crate::repo::Reader;

/// Reports those in the lock's files and in `others`. Only `--force` removes them, since nothing
/// says that they are unedited.
pub(super) fn settle(
    drafts: &mut Drafts<'_>,
    reader: &Reader,
    others: &[RepoPath],
    user: &UserSays,
    plan: &mut Plan,
) -> Result<()> {
    let mut paths: BTreeSet<RepoPath> = drafts.records().map(|(path, _)| path.clone()).collect();
    let has_marker = |path: &RepoPath| {
        reader.read(path).is_ok_and(|it| it.is_some_and(|it| it.bytes.contains_str(Marker::PREFIX)))
    };
    paths.extend(
        others.iter().filter(|path| has_marker(path)).filter_map(|path| drafts.resolve(path).ok()),
    );
    for path in paths.into_iter().filter(has_marker) {
        let Ok(draft) = drafts.open(&path) else { continue };
        let Ok((_, mut found)) = blocks::scan(draft, draft.content()) else { continue };
        let written = draft.record.written.as_ref().map(|written| written.text.as_deref());
        // An empty block waits to be filled, and a whole file may bring blocks of its own.
        found.retain(|block| {
            !draft.record.patches.contains_key(&block.marker)
                && !draft.content()[block.inner.clone()].trim_ascii().is_empty()
                && written.is_none_or(|text| {
                    text.is_some_and(|text| !text.contains(block.marker.as_str()))
                })
        });
        let (markers, options) =
            (Vec::from_iter(found.into_iter().map(|block| block.marker)), user.about(&path));
        let is_forced = options.effective_force() == Force::All;
        if is_forced && !markers.is_empty() {
            draft.record.created |= draft.record.is_empty() && draft.base().is_empty();
            patch::remove(draft, &markers, options, plan)?;
        }
        for marker in markers {
            plan.has_unowned |= !is_forced;
            let path = path.clone();
            plan.warn(
                None,
                if is_forced {
                    PlanProblem::ForcedBlock { path, marker }
                } else {
                    PlanProblem::Unowned { path, marker }
                },
            );
        }
    }
    Ok(())
}
