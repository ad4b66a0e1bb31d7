//! Joins the two sides of a lock that git could not merge.
//!
//! Whatever either side has stays. The next plan removes what the merged config no longer wants.

use std::collections::{BTreeMap, HashSet};

use bstr::ByteSlice;

use super::{BootstrapRecord, FileRecord, Lock, LockedAdapter, Stored};
use crate::adapter::Id;
use crate::host::index;
use crate::path::{LOCK, RepoPath};
use crate::repo::Reader;
use crate::syntax::conflict;

pub(super) fn join(current: Lock, incoming: Lock, reader: &Reader) -> Lock {
    let ancestor = reader.checkout().ask(|git| index::ancestor(git, LOCK));
    let ancestor = ancestor.and_then(|text| Lock::parse(text.as_bytes()).ok()).unwrap_or_default();
    let is_newer = |id: &Id| {
        incoming.adapters.get(id).map(|it| &it.version)
            > current.adapters.get(id).map(|it| &it.version)
    };

    let mut lock = Lock { stored: Stored::Conflicted, ..current.clone() };
    if lock.preset.is_none() || lock.preset == ancestor.preset {
        lock.preset.clone_from(&incoming.preset);
    }
    lock.directories.extend(incoming.directories.clone());
    lock.yanked.join(&incoming.yanked);
    unite(&mut lock.pending_answers, incoming.pending_answers.clone(), |_, own, other| {
        unite(own, other, |_, _, _| {})
    });
    unite(&mut lock.adapters, incoming.adapters.clone(), |id, own, other| {
        join_adapter(own, other, ancestor.adapters.get(id))
    });
    unite(&mut lock.files, incoming.files.clone(), |path, own, other| {
        let none = FileRecord::default();
        let rival = other.written.clone();
        let first = own.written.clone();
        join_file(own, other, ancestor.files.get(path).unwrap_or(&none), &is_newer);
        if let Some(outputs) =
            first.zip(rival).filter(|(first, rival)| first.sha256 != rival.sha256)
        {
            adopt_merged_output(own, path, &outputs.into(), reader);
        }
    });
    lock
}

/// Gives each file that has a conflict the records of both commits, since the lock itself may have
/// merged cleanly and kept only one. The current commit's count, as its side is the one that stays.
pub(super) fn recall_both_sides(lock: &mut Lock, reader: &Reader) {
    let has_conflict = |path: &RepoPath| {
        reader
            .read(path)
            .is_ok_and(|it| it.is_some_and(|it| conflict::first_line(&it.bytes).is_some()))
    };
    let (conflicted, sides) = reader.checkout().ask(|git| {
        let conflicted: Vec<RepoPath> =
            lock.files.keys().filter(|path| has_conflict(path)).cloned().collect();
        let sides =
            if conflicted.is_empty() { [None, None] } else { index::on_both_sides(git, LOCK) };
        (conflicted, sides)
    });
    for (path, record) in lock.files.iter_mut().filter(|(path, _)| conflicted.contains(path)) {
        record.commits = reader.checkout().ask(|git| index::on_both_sides(git, path.as_str()));
    }
    for (side, is_current) in sides.into_iter().zip([true, false]) {
        let Some(mut side) = side.and_then(|text| Lock::parse(text.as_bytes()).ok()) else {
            continue;
        };
        side.files.retain(|path, _| conflicted.contains(path));
        unite(&mut lock.files, side.files, |_, own, other| {
            unite(&mut own.patches, other.patches, |_, own, other| {
                if is_current {
                    (own.sha256, own.text) = (other.sha256, other.text);
                }
            });
            own.merged.join(other.merged.clone(), |_| is_current);
            own.incoming = other.merged;
        });
        lock.stored = lock.stored.max(Stored::Behind);
    }
}

/// Adds `other`'s entries to `own`, and leaves those that both have to `join`.
fn unite<K: Ord, V>(
    own: &mut BTreeMap<K, V>,
    other: BTreeMap<K, V>,
    mut join: impl FnMut(&K, &mut V, V),
) {
    for (key, value) in other {
        match own.get_mut(&key) {
            Some(known) => join(&key, known, value),
            None => drop(own.insert(key, value)),
        }
    }
}

/// The higher version counts. Of two answers, the one that has changed does, or else the current one.
fn join_adapter(own: &mut LockedAdapter, other: LockedAdapter, ancestor: Option<&LockedAdapter>) {
    unite(&mut own.answers, other.answers, |name, own, other| {
        if ancestor.and_then(|it| it.answers.get(name)) == Some(own) {
            *own = other;
        }
    });
    if other.version > own.version {
        (own.version, own.requires, own.secrets) = (other.version, other.requires, other.secrets);
        own.content_sha256 = other.content_sha256;
    } else if other.version == own.version && own.content_sha256.is_none() {
        own.content_sha256 = other.content_sha256;
    }
}

fn join_file(
    own: &mut FileRecord,
    other: FileRecord,
    ancestor: &FileRecord,
    is_newer: &dyn Fn(&Id) -> bool,
) {
    own.created |= other.created;
    own.heading = own.heading.take().or(other.heading);
    own.former_paths.extend(other.former_paths);
    if other.written.as_ref().is_some_and(|it| {
        own.written.is_none() || own.written == ancestor.written || is_newer(&it.owner)
    }) {
        own.written = other.written;
    }
    let mut taken = HashSet::new();
    unite(&mut own.patches, other.patches, |marker, own, mut other| {
        let is_unchanged = ancestor.patches.get(marker).is_some_and(|it| it.sha256 == own.sha256);
        if own.sha256 != other.sha256
            && (is_unchanged || own.owners.intersection(&other.owners).any(is_newer))
        {
            std::mem::swap(own, &mut other);
            taken.insert(marker.to_string());
        }
        own.owners.extend(other.owners);
    });
    own.merged.join(other.merged, |marker| taken.contains(marker));
}

/// Both branches changed an adapter's file. If git made of it nothing but lines of the two outputs,
/// no edit of the user's is in it, and it counts as the last output.
fn adopt_merged_output(
    record: &mut FileRecord,
    path: &RepoPath,
    outputs: &[BootstrapRecord; 2],
    reader: &Reader,
) {
    let Ok(Some(file)) = reader.read(path) else { return };
    let ours: HashSet<&[u8]> = outputs
        .iter()
        .filter_map(|it| it.text.as_ref())
        .flat_map(|it| it.as_bytes().lines())
        .collect();
    let sides = conflict::sides(&file.bytes)
        .map_or_else(|| vec![file.bytes.clone()], |it| vec![it.current, it.incoming]);
    let bases: Vec<Vec<u8>> = sides.iter().map(|side| record.base(path, side)).collect();
    let is_ours = |base: &Vec<u8>| {
        outputs.iter().any(|it| it.is_unedited(path, base))
            || base.lines().all(|line| ours.contains(line))
    };
    if let (Some(written), Some(current), true) =
        (&mut record.written, bases.first(), bases.iter().all(is_ours))
    {
        *written = BootstrapRecord::new(
            &written.owner,
            path,
            &format!("{}\n", current.as_bstr()),
            written.executable,
        );
        record.has_own_conflict = sides.len() > 1;
    }
}
