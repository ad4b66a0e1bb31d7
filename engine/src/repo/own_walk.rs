//! Listing `.ship/adapters/`, through its symlinks.

use std::collections::HashSet;

use super::own_folder::OwnFolder;
use super::{Reader, ResolvedPath};
use crate::diagnostic::Diagnostic;
use crate::diagnostic::limits::OWN_ENTRIES;
use crate::path::{FileType, OWN_ADAPTERS, RepoPath, fold, join};

crate::problems! {
    enum OwnFolderProblem {
        NotAFolder => UnsafeTarget "not-a-folder",
            "`{OWN_ADAPTERS}` is not a folder",
            "make it a folder with a `.md` file for each of this repo's own adapters, or move it away";
        TooMany => Invalid "too-large",
            "`{OWN_ADAPTERS}/` holds more than {OWN_ENTRIES} files and folders",
            "keep only adapters, their tests and their profiles there";
    }
}

impl Reader {
    pub(crate) fn own_folder(&self) -> &OwnFolder {
        self.own_folder.get_or_init(|| {
            let mut folder = OwnFolder::default();
            folder.fault = folder.walk(self).err();
            folder.files.sort_by(|(a, _), (b, _)| a.cmp(b));
            folder
        })
    }
}

impl OwnFolder {
    fn walk(&mut self, reader: &Reader) -> Result<(), Diagnostic> {
        let root = reader.resolve(&RepoPath::trusted(OWN_ADAPTERS))?;
        self.places.push(fold(root.path.as_str()));
        match root.entry {
            FileType::Absent => return Ok(()),
            FileType::Dir => {}
            _ => return Err(OwnFolderProblem::NotAFolder.into()),
        }
        let (mut left, mut entered) = (OWN_ENTRIES, HashSet::from([root.path.clone()]));
        let mut pending = vec![(OWN_ADAPTERS.to_owned(), root.path)];
        while let Some((dir, real)) = pending.pop() {
            let listing = reader.list(real.as_str())?;
            for (name, entry) in listing.iter().filter(|(name, _)| !name.starts_with('.')) {
                left = left.checked_sub(1).ok_or(OwnFolderProblem::TooMany)?;
                let path = RepoPath::trusted(join(&dir, name));
                let found = reader.resolve(&path).map_err(Diagnostic::from);
                if let (FileType::Link, Ok(target)) = (entry, &found) {
                    self.places.push(fold(target.path.as_str()));
                }
                match found {
                    Ok(ResolvedPath { path: real, entry: FileType::Dir }) => {
                        if entered.insert(real.clone()) {
                            pending.push((path.to_string(), real));
                        }
                    }
                    found => self.files.push((path, found)),
                }
            }
        }
        Ok(())
    }
}
