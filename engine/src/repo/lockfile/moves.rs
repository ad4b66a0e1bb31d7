//! Follows a file that the user has renamed to another name that its adapter knows.

use bstr::ByteSlice;

use super::{FileRecord, Lock, Stored};
use crate::edit::merge::{self, Placement};
use crate::path::{FileType, RepoPath};
use crate::repo::Reader;
use crate::syntax::Format;

pub(super) fn is_absent(path: &RepoPath, reader: &Reader) -> bool {
    reader.resolve(path).is_ok_and(|found| found.entry == FileType::Absent)
}

pub(super) fn follow(lock: &mut Lock, reader: &Reader) {
    let gone: Vec<RepoPath> =
        lock.files.keys().filter(|path| is_absent(path, reader)).cloned().collect();
    for old in gone {
        let record = &lock.files[&old];
        let names = record.other_paths().cloned().chain(with_other_extension(&old));
        let found = names.filter_map(|name| reader.resolve(&name).ok()).find(|found| {
            let content = || reader.content(found).ok().flatten();
            !lock.files.contains_key(&found.path)
                && content().is_some_and(|it| holds(record, &found.path, &it.bytes))
        });
        let Some(new) = found.map(|found| found.path) else { continue };
        let Some(mut record) = lock.files.remove(&old) else { continue };
        record.former_paths.remove(&new);
        record.former_paths.insert(old);
        lock.files.insert(new, record);
        lock.stored = lock.stored.max(Stored::Behind);
    }
}

/// YAML has two extensions, and people switch between them.
fn with_other_extension(path: &RepoPath) -> Option<RepoPath> {
    let other = match path.as_str().rsplit_once('.')? {
        (stem, "yml") => format!("{stem}.yaml"),
        (stem, "yaml") => format!("{stem}.yml"),
        _ => return None,
    };
    RepoPath::writable(&other).ok()
}

/// Whether the file has something that the record says an adapter wrote.
fn holds(record: &FileRecord, path: &RepoPath, file: &[u8]) -> bool {
    let file = record.mended(path, file);
    let has_merged_entry = || {
        let placements = merge::Target::plain(Format::of(path.as_str())?)
            .placements(&file, &record.merged)
            .ok()?;
        Some(placements.iter().any(|(_, placement)| *placement != Placement::Missing))
    };
    record.patches.keys().any(|marker| file.contains_str(format!("{marker} ")))
        || record.merged.has_merges() && has_merged_entry() == Some(true)
        || record
            .written
            .as_ref()
            .is_some_and(|it| record.created && it.is_unedited(path, &record.base(path, &file)))
}
