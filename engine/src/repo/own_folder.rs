//! What `.ship/adapters/` holds, and where in the repo that really lies.

use super::ResolvedPath;
use crate::diagnostic::Diagnostic;
use crate::path::{RepoPath, fold, is_within};

/// A path through the folder, and where it leads.
type OwnFile = (RepoPath, Result<ResolvedPath, Diagnostic>);

#[derive(Debug, Default)]
pub(crate) struct OwnFolder {
    /// By path. Hidden names are left out.
    pub(super) files: Vec<OwnFile>,
    /// Why it cannot be listed whole.
    pub(super) fault: Option<Diagnostic>,
    /// The folder and the target of each symlink in it, folded.
    pub(super) places: Vec<String>,
}

impl OwnFolder {
    pub(crate) fn files(&self) -> Result<&[OwnFile], Diagnostic> {
        self.fault.clone().map_or(Ok(&self.files), Err)
    }

    /// Whether a resolved path is a part of the folder, or would be once it is written.
    pub(crate) fn holds(&self, path: &RepoPath) -> bool {
        let folded = fold(path.as_str());
        self.places.iter().any(|place| is_within(&folded, place))
    }
}
