//! The check that a block or a merge is in place.

use std::collections::HashMap;

use super::checker::{Answer, Checker};
use crate::adapter::Mode;
use crate::diagnostic::Diagnostic;
use crate::edit::block::{self, Block, BlockFit};
use crate::edit::marker::Marker;
use crate::edit::merge::{self, Placement};
use crate::path::RepoPath;
use crate::repo::lockfile::{FileRecord, PatchRecord};
use crate::stack::Context;
use crate::syntax::{Format, hash};

impl Checker<'_> {
    pub(super) fn block(&mut self, marker: &Marker) -> Result<Answer, Diagnostic> {
        let files = self.context.lock.files.iter();
        let recorded =
            files.filter_map(|(path, record)| Some((path, record, record.patches.get(marker)?)));
        let is_own = |patch: &PatchRecord| patch.owners.contains(self.values.adapter.id());
        // Others may share the marker in files of their own.
        let has_own = recorded.clone().any(|(.., patch)| is_own(patch));
        for (path, record, _) in recorded.filter(|(.., patch)| !has_own || is_own(patch)) {
            self.paths.push(path.clone());
            let Some(file) = self.context.reader.read(path)? else { return Ok(self.missing(path)) };
            let mut states = self.patches.borrow_mut();
            let faults = states
                .entry(path.clone())
                .or_insert_with(|| faults(self.context, path, record, &file.bytes));
            if let Some(fault) = faults.get(marker) {
                return Ok(fault.clone());
            }
        }
        if self.paths.is_empty() {
            self.paths.extend(self.unrecorded(marker));
        }
        Ok(match self.paths.first() {
            Some(path) => Answer::Yes(format!("it is in {path}")),
            None if self.is_newly_due(marker) => Answer::Excused(
                "the repo has come to need it since; run `shipctl bootstrap`".into(),
            ),
            None => Answer::No("it has not been applied; run `shipctl bootstrap`".into()),
        })
    }

    /// Whether the adapter is applied, and the block's condition has only come to hold since then.
    fn is_newly_due(&self, marker: &Marker) -> bool {
        let adapter = self.values.adapter;
        let mut blocks = adapter
            .body
            .outputs
            .iter()
            .filter(|output| output.patch().is_some_and(|patch| patch.marker == *marker));
        self.context.lock.adapters.contains_key(adapter.id())
            && blocks.any(|block| {
                let condition = block.condition.as_ref();
                let variable =
                    condition.and_then(|condition| adapter.body.variable(&condition.name));
                variable.is_some_and(|variable| !variable.signals().is_empty())
                    && self.values.allow(condition)
            })
    }

    /// Where the block is, if it is in one of the adapter's targets though the lock does not say so.
    fn unrecorded(&self, marker: &Marker) -> Option<RepoPath> {
        let (reader, outputs) = (self.context.reader, self.values.adapter.body.outputs.iter());
        let outputs =
            outputs.filter(|output| output.patch().is_none_or(|patch| patch.marker == *marker));
        outputs.flat_map(|output| output.paths()).find_map(|path| {
            let found = reader.resolve(&RepoPath::readable(&self.text(path).ok()?).ok()?).ok()?;
            let file = reader.content(&found).ok()??;
            blocks(&found.path, &file.bytes).contains_key(marker).then_some(found.path)
        })
    }
}

fn blocks(path: &RepoPath, file: &[u8]) -> HashMap<Marker, Block> {
    let all = block::scan_or_none(path.as_str(), file);
    all.into_iter().map(|block| (block.marker.clone(), block)).collect()
}

fn faults(
    context: &Context<'_>,
    path: &RepoPath,
    record: &FileRecord,
    file: &[u8],
) -> HashMap<Marker, Answer> {
    let placements =
        Format::of(path.as_str()).filter(|_| record.merged.has_merges()).map(|format| {
            let target = merge::Target {
                format,
                is_whole: &|keys| context.stack.profiles.is_whole(path.as_str(), keys),
            };
            target.placements(file, &record.merged).map(HashMap::<_, _>::from_iter)
        });
    let (in_file, fit) = (blocks(path, file), BlockFit::of(path.as_str(), file));
    let is_lost = |(marker, patch): (&Marker, &PatchRecord)| {
        patch.mode != Mode::Merge && !in_file.contains_key(marker)
    };
    let mendable = if record.patches.iter().any(is_lost) {
        blocks(path, &record.mended(path, file))
    } else {
        HashMap::new()
    };

    let fault = |marker: &Marker, patch: &PatchRecord| {
        let gone = || Answer::No(format!("{path} no longer has what {marker} put there"));
        Some(match (patch.mode, &placements, in_file.get(marker)) {
            _ if patch.declined.is_some() => Answer::Excused(format!(
                "{path} was left for you to edit; `shipctl bootstrap` says what to add"
            )),
            (Mode::Merge, Some(Ok(placements)), _) => match placements.get(marker.as_str()) {
                Some(Placement::InPlace) => return None,
                Some(Placement::Changed(key)) => Answer::Excused(format!(
                    "`{key}` in {path} is no longer what {marker} put there; delete the entry and run `shipctl bootstrap` to get it back"
                )),
                Some(Placement::Missing) | None => gone(),
            },
            (Mode::Merge, Some(Err(refusal)), _) => {
                Answer::No(format!("in {path}, {}", refusal.problem))
            }
            (_, _, None) if mendable.contains_key(marker) => Answer::Excused(format!(
                "{path} has lost the markers of {marker}; `shipctl bootstrap` puts them back"
            )),
            (_, _, None) => gone(),
            (_, _, Some(block))
                if file[block.inner.clone()].trim_ascii().is_empty()
                    && patch.sha256 != hash::sha256("") =>
            {
                gone()
            }
            (_, _, Some(block))
                if patch.text.is_some() && patch.is_edited(path.as_str(), file, block, &fit) =>
            {
                Answer::Excused(format!(
                    "the block in {path} has been edited; `shipctl bootstrap` puts it back as it was"
                ))
            }
            (_, _, Some(_)) => return None,
        })
    };
    record
        .patches
        .iter()
        .filter_map(|(marker, patch)| Some((marker.clone(), fault(marker, patch)?)))
        .collect()
}
