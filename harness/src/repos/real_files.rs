//! A real repo as the judge sees it. Whatever the judge asks for is then copied with the rest.

use std::sync::Arc;

use shipctl_engine::internal::path::FileType;
use shipctl_engine::internal::repo::{Reader, Seen};
use shipctl_engine::{Change, RepoPath};

use crate::judge::Files;

/// Files and folders, from the root outward.
const MOST_SEARCHED: usize = 50_000;

/// The repo once `changes` are made.
pub(crate) struct RealFiles<'a> {
    pub(crate) reader: &'a Reader,
    pub(crate) changes: &'a [Change],
}

impl RealFiles<'_> {
    fn change(&self, path: &str) -> Option<&Change> {
        self.changes.iter().find(|change| change.path.as_str() == path)
    }
}

impl Files for RealFiles<'_> {
    fn read(&self, path: &str) -> Option<Arc<[u8]>> {
        match self.change(path) {
            Some(change) => Some(change.after.as_ref()?.bytes.as_slice().into()),
            None => {
                Some(self.reader.read(&RepoPath::new(path).ok()?).ok()??.bytes.as_slice().into())
            }
        }
    }

    fn has(&self, path: &str) -> bool {
        let found = || self.reader.resolve(&RepoPath::new(path).ok()?).ok();
        self.change(path).map_or_else(
            || found().is_some_and(|it| it.entry != FileType::Absent),
            |it| it.after.is_some(),
        )
    }

    // The copy has the true answers to these two, and it is the copy that is judged.
    fn is_link(&self, _: &str) -> bool {
        false
    }

    fn is_executable(&self, _: &str) -> bool {
        true
    }

    /// Only what matters is copied, so this can look much further than `paths`.
    fn search(&self, prefix: &str, matters: &mut dyn FnMut(&str) -> bool) {
        if prefix.is_empty() || self.has(prefix.trim_end_matches('/')) {
            let paths = self.reader.file_paths(MOST_SEARCHED, |_| false);
            for path in paths.iter().filter(|path| path.starts_with(prefix) && matters(path)) {
                self.has(path);
            }
        }
    }

    fn paths(&self) -> Vec<String> {
        self.reader.look_around();
        let files =
            self.reader.seen().into_iter().filter(|(_, seen)| matches!(seen, Seen::File(_)));
        files
            .map(|(path, _)| path.to_string())
            .chain(self.changes.iter().map(|it| it.path.to_string()))
            .collect()
    }
}
