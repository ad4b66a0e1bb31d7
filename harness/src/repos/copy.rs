//! What has been read of a real repo, as a fixture.

use std::collections::BTreeMap;

use shipctl_engine::internal::repo::{Reader, Seen};
use shipctl_engine::{RepoPath, Result};

use crate::world::fixture::{Fixture, PlaceProblem};
use crate::world::sandbox::OUTSIDE;
use crate::world::tree::{File, Node};

pub(crate) fn folder_name(reader: &Reader) -> String {
    reader.repo().root().file_name().map_or("repo".into(), |it| it.to_string_lossy().into_owned())
}

/// A fixture that answers as the repo did. A file whose content nobody asked for is left empty.
pub(crate) fn copy(reader: &Reader) -> Result<Fixture> {
    copy_of(reader.seen(), folder_name(reader))
}

pub(crate) fn copy_of(seen: BTreeMap<RepoPath, Seen>, folder: String) -> Result<Fixture> {
    let mut copy = Fixture::new(&folder);
    // The folder's name stands in for the repo's where there is no remote.
    if folder != OUTSIDE {
        copy.folder = folder;
    }
    for (path, seen) in seen {
        let node = match seen {
            Seen::Dir => Node::Dir,
            Seen::Link(target) => Node::Link(target),
            Seen::File(None) => Node::File(File::new([], false)),
            Seen::File(Some(content)) => {
                Node::File(File::new(&*content.bytes, content.is_executable()))
            }
        };
        match copy.add(path.as_str(), node) {
            // The copy of a link that leaves the repo leaves it too, but stays in the sandbox.
            Err(PlaceProblem::Escapes { .. }) => {
                let out = "../".repeat(path.as_str().split('/').count());
                copy.add(path.as_str(), Node::Link(format!("{out}{OUTSIDE}/missing")))?;
            }
            added => added?,
        }
    }
    Ok(copy)
}
