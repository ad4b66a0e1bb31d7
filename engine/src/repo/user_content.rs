//! The repo as it is, or as if no adapter had written anything.

use crate::path::{FileType, RepoPath, join};
use crate::repo::lockfile::{self, FileRecord, Lock};
use crate::repo::{Reader, ResolvedPath};

#[derive(Clone, Copy)]
pub(crate) struct RepoView<'a> {
    pub(crate) reader: &'a Reader,
    /// What to leave out. Deciding by the user's content alone makes a re-run decide the same.
    without: Option<&'a Lock>,
    /// Files of the user's that are about to be replaced.
    replaced: &'a [RepoPath],
}

impl<'a> RepoView<'a> {
    pub(crate) fn whole(reader: &'a Reader) -> Self {
        Self { reader, without: None, replaced: &[] }
    }

    pub(crate) fn users_content(reader: &'a Reader, lock: &'a Lock) -> Self {
        Self { reader, without: Some(lock), replaced: &[] }
    }

    pub(crate) fn without_files(self, replaced: &'a [RepoPath]) -> Self {
        Self { replaced, ..self }
    }

    pub(crate) fn shows(self, found: &ResolvedPath) -> bool {
        let Some(lock) = self.without else { return found.entry != FileType::Absent };
        match found.entry {
            FileType::Absent => false,
            _ if self.reader.own_folder().holds(&found.path) => false,
            // A file that cannot be read is not ours.
            FileType::File => self.reader.content(found).is_err() || self.text(found).is_some(),
            FileType::Dir if lock.directories.contains(&found.path) => {
                let listing = self.reader.list(found.path.as_str()).unwrap_or_default();
                listing.iter().any(|(name, entry)| {
                    self.shows(&ResolvedPath {
                        path: RepoPath::trusted(join(found.path.as_str(), name)),
                        entry: *entry,
                    })
                })
            }
            _ => true,
        }
    }

    pub(crate) fn text(self, found: &ResolvedPath) -> Option<Vec<u8>> {
        let content = self.reader.content(found).ok()??;
        let Some(lock) = self.without else { return Some(content.bytes.clone()) };
        let unrecorded = FileRecord::default();
        let record = lock.files.get(&found.path).unwrap_or(&unrecorded);
        let is_ours =
            record.created && record.written.is_some() || self.replaced.contains(&found.path);
        if is_ours
            || found.path.as_str() == crate::path::LOCK
            || self.reader.own_folder().holds(&found.path)
        {
            return None;
        }
        let base = record.users_part(&found.path, &content.bytes);
        // With the lock gone, a file of nothing but blocks is still plainly ours.
        let is_only_blocks =
            record.is_empty() && base.is_empty() && !content.bytes.trim_ascii().is_empty();
        (!(record.created && lockfile::is_empty(&found.path, &base) || is_only_blocks))
            .then_some(base)
    }
}
