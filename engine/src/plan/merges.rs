//! Patches with `mode="merge"`.

use super::draft::Draft;
use super::put::{FileOptions, Put, Refused};
use super::{Force, Plan, PlanProblem};
use crate::adapter::{Mode, OutputProblem};
use crate::diagnostic::Diagnostic;
use crate::edit::marker::Marker;
use crate::edit::merge::{Edited, Merge, OnConflict, Refusal, Remark, Target};
use crate::repo::lockfile::PatchRecord;
use crate::syntax::Format;

pub(super) fn put(
    draft: &mut Draft,
    puts: &[Put],
    options: FileOptions,
    plan: &mut Plan,
) -> Result<(), Refused> {
    let on_conflict = if options.effective_force() == Force::All {
        OnConflict::Replace
    } else {
        OnConflict::Refuse
    };
    let mut merges = Vec::new();
    for put in puts {
        let merge = Merge {
            marker: put.patch.marker.as_str(),
            body: put.body(),
            rules: &put.patch.rules,
            on_conflict,
        };
        // Where the user kept their side against an earlier version, that stands.
        let declined =
            draft.record.patches.get(&put.patch.marker).and_then(|it| it.declined.as_deref());
        let declined =
            declined.filter(|body| *body != merge.body && draft.record.merged.has(merge.marker));
        merges.extend(declined.map(|body| Merge { body, on_conflict: OnConflict::Keep, ..merge }));
        merges.push(merge);
    }
    let markers: Vec<Marker> = puts.iter().map(|put| put.patch.marker.clone()).collect();
    let edited = edit(draft, &markers, options, |target| {
        target.merge(draft.content(), &draft.record.merged, &merges)
    })?;
    keep(draft, edited, &markers, plan);
    for put in puts {
        let owners =
            draft.record.patches.remove(&put.patch.marker).map(|it| it.owners).unwrap_or_default();
        let record = PatchRecord { owners, ..PatchRecord::new(Mode::Merge, put.body()) };
        draft.record.patches.insert(put.patch.marker.clone(), record);
    }
    Ok(())
}

pub(super) fn remove(
    draft: &mut Draft,
    markers: &[Marker],
    options: FileOptions,
    plan: &mut Plan,
) -> Result<(), Refused> {
    let merged: Vec<&str> =
        markers.iter().map(Marker::as_str).filter(|it| draft.record.merged.has(it)).collect();
    if draft.bytes.is_none() || merged.is_empty() {
        merged.iter().for_each(|marker| draft.record.merged.forget(marker));
        return Ok(());
    }
    let edited = edit(draft, markers, options, |target| {
        target.unmerge(draft.content(), &draft.record.merged, &merged)
    })?;
    keep(draft, edited, markers, plan);
    Ok(())
}

/// `markers` is not empty.
fn edit(
    draft: &Draft,
    markers: &[Marker],
    options: FileOptions,
    change: impl FnOnce(Target) -> Result<Edited, Refusal>,
) -> Result<Edited, Refused> {
    let path = &draft.path;
    let no_merge = || (markers[0].clone(), OutputProblem::NoMerge { path: path.clone() }.into());
    let format = Format::of(path.as_str()).ok_or_else(no_merge)?;
    change(Target { format, is_whole: &|keys| options.profiles.is_whole(path.as_str(), keys) })
        .map_err(|refusal| {
            let marker =
                markers.iter().find(|it| it.as_str() == refusal.marker).unwrap_or(&markers[0]);
            (marker.clone(), Diagnostic::from(*refusal.problem).about(path))
        })
}

fn keep(draft: &mut Draft, edited: Edited, markers: &[Marker], plan: &mut Plan) {
    for (marker, remark) in edited.remarks {
        let path = draft.path.clone();
        let warning = match (remark, marker.parse()) {
            (Remark::Left(key), _) => PlanProblem::EntryKept { path, key },
            (Remark::Spliced(key), _) => PlanProblem::Spliced { path, key },
            (Remark::Replaced(key), _) => {
                plan.trace.forced.push(path.clone());
                PlanProblem::ForcedValue { path, key }
            }
            (Remark::AllFound, Ok(marker)) if !draft.record.patches.contains_key(&marker) => {
                PlanProblem::AllFound { path, marker }
            }
            (Remark::AllFound, _) => continue,
        };
        plan.warn(None, warning);
    }
    draft.changed.extend(markers.iter().filter(|it| edited.changed.contains(it.as_str())).cloned());
    draft.record.merged = edited.history;
    draft.set(edited.bytes);
}
