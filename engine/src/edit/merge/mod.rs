//! `mode="merge"`: deep-merges an adapter's body into a YAML, JSON, JSONC or TOML file.
//!
//! - `add`, `add_items` and `remove` compare three values to decide what changes: the file's, the
//!   body's, and that of the body which was merged before. `owner` tells them whose an entry is,
//!   from the [`MergeHistory`] that the lock stores.
//! - `document` makes the changes. `formats` offers it several ways to splice the text, and it
//!   keeps the first that parses to the intended value.
//!
//! Undoing the latest merge restores every byte. So while the user has touched none of our entries,
//! an earlier merge is changed or removed by undoing them all and applying them again.

mod add;
mod add_items;
mod body;
mod document;
mod encoding;
mod file;
mod formats;
mod history;
mod lines;
mod listing;
mod managed;
mod merger;
mod owner;
mod place;
mod placement;
mod problem;
mod remove;
mod rules;
mod settings;
mod similarity;
mod splice;
mod value;

use std::collections::HashSet;

use self::body::MergeBody;
use self::file::{Bodies, MergedFile};
pub use self::history::MergeHistory;
use self::history::MergeRecord;
use self::owner::Owner;
pub use self::placement::Placement;
pub use self::problem::{MergeProblem, Refusal, Remark};
pub use self::rules::MergeRules;
pub(crate) use self::settings::{set_yaml, unset_yaml};
use crate::edit::diff::Overlap;
use crate::syntax::{Format, text};

type Result<T, E = MergeProblem> = std::result::Result<T, E>;
type Done<T = ()> = Result<T, Refusal>;

/// What is known of the file that is merged into.
#[derive(Clone, Copy)]
pub struct Target<'a> {
    pub format: Format,
    /// Whether its consumer takes the value under these keys for one thing. `None` is a list item.
    pub is_whole: &'a dyn Fn(&[Option<String>]) -> bool,
}

/// What one marker wants the file to hold.
#[derive(Clone, Copy)]
pub struct Merge<'a> {
    pub marker: &'a str,
    pub body: &'a str,
    pub rules: &'a MergeRules,
    pub on_conflict: OnConflict,
}

/// What happens where the user has another value than the one that the body brings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum OnConflict {
    Refuse,
    Keep,
    Replace,
}

/// A file and its history after a change.
#[derive(Debug)]
pub struct Edited {
    pub bytes: Vec<u8>,
    pub history: MergeHistory,
    /// The markers whose merge changed the file.
    pub changed: HashSet<String>,
    /// Each with its marker.
    pub remarks: Vec<(String, Remark)>,
}

impl Target<'_> {
    /// A file that no profile knows.
    pub fn plain(format: Format) -> Self {
        Self { format, is_whole: &|_| false }
    }

    /// Makes `file` hold each body on behalf of its marker: the first time, again, or as an upgrade.
    pub fn merge(
        self,
        file: &[u8],
        history: &MergeHistory,
        merges: &[Merge],
    ) -> Result<Edited, Refusal> {
        let parse = |it: &Merge| {
            MergeBody::parse(self.format, it.body).map_err(|why| Refusal::new(it.marker, why))
        };
        let new_bodies = merges.iter().map(parse).collect::<Result<Vec<_>, _>>()?;
        let new: Vec<Owner> =
            merges.iter().zip(&new_bodies).map(|(merge, body)| merge.owner(body)).collect();
        let bodies = Bodies::of(self, history)?;
        let mut merged = MergedFile::open(
            self,
            file,
            history,
            &bodies,
            merges.first().map_or("", |it| it.marker),
        )?;

        let latest = |old: &Owner| new.iter().rfind(|new| new.marker == old.marker);
        let is_upgraded = |old: &Owner| {
            latest(old).is_some_and(|new| {
                new.record.body != old.record.body || new.record.rules != old.record.rules
            })
        };
        let mut is_rebuilt = false;
        if merged.owners.iter().any(is_upgraded)
            && let Some(rebuilt) = merged.rebuilt(&Vec::from_iter(
                merged.owners.iter().map(|old| latest(old).unwrap_or(old)),
            ))
        {
            let upgraded = merged
                .owners
                .iter()
                .filter(|old| is_upgraded(old))
                .map(|old| old.marker.to_owned())
                .collect();
            (merged, is_rebuilt) = (rebuilt, true);
            merged.changed = upgraded;
        }
        for (owner, merge) in
            new.iter().zip(merges).filter(|(it, _)| !(is_rebuilt && history.has(it.marker)))
        {
            merged.merge(owner, merge.on_conflict)?;
        }
        merged.save()
    }

    /// Takes out what the markers added, except for what the user has edited or another marker needs.
    pub fn unmerge(
        self,
        file: &[u8],
        history: &MergeHistory,
        markers: &[&str],
    ) -> Result<Edited, Refusal> {
        let bodies = Bodies::of(self, history)?;
        let mut merged =
            MergedFile::open(self, file, history, &bodies, markers.first().unwrap_or(&""))?;
        let is_leaving = |owner: &&Owner| markers.contains(&owner.marker);
        let are_latest =
            merged.owners.iter().skip_while(|it| !is_leaving(it)).all(|it| is_leaving(&it));
        if !are_latest
            && let Some(rebuilt) =
                merged.rebuilt(&Vec::from_iter(merged.owners.iter().filter(|it| !is_leaving(it))))
        {
            return rebuilt.save();
        }
        let leaving: Vec<&str> =
            merged.owners.iter().filter(is_leaving).map(|it| it.marker).collect();
        leaving.into_iter().rev().try_for_each(|marker| merged.unmerge(marker))?;
        merged.save()
    }

    /// The file with every merge undone. Edited entries stay, unless it `discards_edits`.
    pub fn unmerge_all(
        self,
        file: &[u8],
        history: &MergeHistory,
        discards_edits: bool,
    ) -> Result<Edited, Refusal> {
        let bodies = Bodies::of(self, history)?;
        let mut merged = MergedFile::open(self, file, history, &bodies, "")?;
        merged.discards_edits = discards_edits;
        merged.unmerge_all()?;
        merged.save()
    }

    /// Applies the merges of `history` again, to a file from which they were `undone`.
    pub fn replay(
        self,
        file: &[u8],
        undone: &MergeHistory,
        history: &MergeHistory,
    ) -> Result<Edited, Refusal> {
        let merges = history.merges.iter().map(|MergeRecord { marker, body, rules, .. }| Merge {
            marker,
            body,
            rules,
            on_conflict: OnConflict::Refuse,
        });
        self.merge(file, undone, &merges.collect::<Vec<_>>())
    }

    /// Forgets the edited entries that stayed, once the user has deleted those too.
    pub(crate) fn forget_deleted(self, file: &[u8], history: &mut MergeHistory) {
        history.left.retain(|record| {
            let alone = MergeHistory { merges: vec![record.clone()], ..MergeHistory::default() };
            !self
                .unmerge_all(file, &alone, false)
                .is_ok_and(|it| it.history.is_empty() && it.bytes == file)
        });
    }

    /// Each marker, and whether what it merged is still there.
    pub fn placements(
        self,
        file: &[u8],
        history: &MergeHistory,
    ) -> Result<Vec<(String, Placement)>, Refusal> {
        let bodies = Bodies::of(self, history)?;
        let merged = MergedFile::open(self, file, history, &bodies, "")?;
        Ok(merged.owners.iter().map(|it| (it.marker.to_owned(), merged.placement(it))).collect())
    }
}

impl<'a> Merge<'a> {
    fn owner(&self, body: &'a MergeBody) -> Owner<'a> {
        let (marker, rules) = (self.marker.to_owned(), self.rules.clone());
        let record =
            MergeRecord { marker, body: body.text.clone(), rules, ..MergeRecord::default() };
        Owner { marker: self.marker, record, body }
    }
}

/// The history of a file to which all of `body` was added.
fn history_of(body: &str) -> MergeHistory {
    let record = MergeRecord { body: body.to_owned(), ..MergeRecord::default() };
    MergeHistory { merges: vec![record], ..MergeHistory::default() }
}

/// Brings the changes from `old` to `new` into the user's copy of `old`. It fails with the overlap,
/// if that is the cause.
pub(super) fn upgrade(
    format: Format,
    users: &[u8],
    old: &str,
    new: &str,
) -> Result<Vec<u8>, Option<Overlap>> {
    let (target, history) = (Target::plain(format), history_of(old));
    let new = MergeBody::parse(format, new).map_err(|_| None)?;
    let upgrade = || {
        let bodies = Bodies::of(target, &history)?;
        let mut merged = MergedFile::open(target, users, &history, &bodies, "")?;
        merged.is_one_unit = true;
        let record = MergeRecord { body: new.text.clone(), ..MergeRecord::default() };
        merged.merge(&Owner { marker: "", record, body: &new }, OnConflict::Refuse)?;
        merged.save()
    };
    match upgrade().map_err(|refusal| *refusal.problem) {
        Ok(edited) if edited.remarks.is_empty() => Ok(edited.bytes),
        Err(MergeProblem::BothChanged { overlap, .. } | MergeProblem::Conflict { overlap, .. }) => {
            Err(Some(overlap))
        }
        _ => Err(None),
    }
}

/// The file without the entries of `body`. `None` if any of them has been edited.
pub(super) fn take_out(format: Format, file: &[u8], body: &str) -> Option<Vec<u8>> {
    let edited = Target::plain(format).unmerge_all(file, &history_of(body), false).ok()?;
    edited.remarks.is_empty().then_some(edited.bytes)
}

/// Whether the file holds nothing but whitespace or `{}`.
pub fn is_empty(format: Format, file: &[u8]) -> bool {
    let content = || text::split_bom(file).1.iter().filter(|byte| !byte.is_ascii_whitespace());
    content().next().is_none() || format != Format::Toml && content().eq(b"{}")
}

#[cfg(test)]
mod tests;
