//! The repo, behind a directory handle that no path or symlink can lead out of.

pub mod atomic;
mod checkout;
pub mod config;
mod glob;
mod ignore;
pub mod lockfile;
mod own_folder;
mod own_walk;
mod reader;
pub(crate) mod user_content;

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use cap_fs_ext::{FollowSymlinks, OpenOptionsFollowExt, OpenOptionsSyncExt};
use cap_std::fs::{Dir, Metadata, OpenOptions};

pub use self::checkout::Git;
pub use self::ignore::IgnoreCache;
pub use self::reader::{Reader, Seen};
use crate::diagnostic::limits::{self, FILE_BYTES};
use crate::diagnostic::{Diagnostic, Result};
use crate::path::{CONFIG, FileType, PathProblem, RepoPath};

/// The entries of a folder, by name.
type Listing = BTreeMap<String, FileType>;

crate::problems! {
    pub enum RepoProblem {
        Open { root: String, error: io::Error } => Usage "repo-unreadable",
            "cannot open the repo `{root}`: {error}",
            "give `--repo` a directory that exists";
        Read { path: String, error: io::Error } => Io "read-failed",
            "cannot read `{path}`: {error}",
            "check its permissions";
        Escapes { path: String, link: String } => UnsafeTarget "symlink-escapes",
            "`{path}` is outside the repo: the symlink `{link}` leads out of it",
            "replace the symlink with a real file or folder";
        LinkLoop { path: String } => UnsafeTarget "symlink-loop",
            "`{path}` is behind a loop of symlinks",
            "replace the symlink with a real file or folder";
        Protected { path: String, reason: PathProblem } => UnsafeTarget "symlink-protected",
            "`{path}` leads through a symlink to a protected place: {reason}",
            "replace the symlink with a real file or folder";
        NotAFolder { path: String, file: String } => UnsafeTarget "not-a-folder",
            "`{path}` needs the folder `{file}`, but that is a file",
            "move that file away, or have the adapter patch it with `prefer=\"{file}\"`";
        NotAFile { path: String } => UnsafeTarget "not-a-file",
            "`{path}` is not a regular file",
            "move it away, or use another path";
        Sparse { path: String } => UnsafeTarget "outside-sparse-checkout",
            "git tracks `{path}`, but the sparse checkout leaves it out, so it is left alone",
            "bring it in with `git sparse-checkout add` and its folder, or with `git sparse-checkout disable`, and run `shipctl bootstrap`";
    }
}

/// A path with its symlinks followed and its names spelled as on disk.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ResolvedPath {
    pub path: RepoPath,
    pub entry: FileType,
}

/// A file's bytes and permission bits.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Content {
    pub bytes: Vec<u8>,
    /// Zero on systems without Unix modes.
    pub mode: u32,
}

impl Content {
    pub fn is_executable(&self) -> bool {
        self.mode & 0o100 != 0
    }
}

/// Cloning is cheap.
#[derive(Debug, Clone)]
pub struct Repo {
    dir: Arc<Dir>,
    root: Arc<Path>,
    ignores: IgnoreCache,
    git: Git,
}

impl Repo {
    pub fn open(root: &Path) -> Result<Self> {
        let open = || {
            let dir = Dir::open_ambient_dir(root, cap_std::ambient_authority())?;
            let root = root.canonicalize()?.into();
            Ok(Self { dir: dir.into(), root, ignores: IgnoreCache::default(), git: Git::default() })
        };
        open().map_err(|error| RepoProblem::Open { root: root.display().to_string(), error }.into())
    }

    /// The nearest directory from `start` upward that has Ship's config or `.git`; else `start`.
    pub fn find_root(start: &Path) -> &Path {
        let is_root = |dir: &&Path| dir.join(CONFIG).exists() || dir.join(".git").exists();
        start.ancestors().find(is_root).unwrap_or(start)
    }

    /// Shares compiled `.gitignore` files with other repos.
    pub(crate) fn with_ignore_cache(self, ignores: IgnoreCache) -> Self {
        Self { ignores, ..self }
    }

    pub fn with_git(self, git: Git) -> Self {
        Self { git, ..self }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// A fresh look at the repo, which reads each thing once.
    pub fn reader(&self) -> Reader {
        Reader::new(self.clone())
    }

    pub(crate) fn dir(&self) -> &Dir {
        &self.dir
    }
}

/// Reads the regular file `name` in `dir`, which messages call `path`.
pub(crate) fn read_file(dir: &Dir, name: &str, path: &RepoPath) -> Result<Content, Diagnostic> {
    let failed = |error| RepoProblem::Read { path: path.to_string(), error };
    // Not blocking, because a FIFO could have taken the file's place since it was listed.
    let mut options = OpenOptions::new();
    options.read(true).follow(FollowSymlinks::No).nonblock(true);
    let file = dir.open_with(name, &options).map_err(failed)?;
    let metadata = file.metadata().map_err(failed)?;
    if !metadata.is_file() {
        return Err(RepoProblem::NotAFile { path: path.to_string() }.into());
    }
    let size = usize::try_from(metadata.len()).unwrap_or(usize::MAX);
    limits::check_size(format_args!("`{path}`"), size, FILE_BYTES)?;
    let mut bytes = Vec::with_capacity(size);
    file.take(metadata.len()).read_to_end(&mut bytes).map_err(failed)?;
    Ok(Content { bytes, mode: mode(&metadata) })
}

#[cfg(unix)]
pub(crate) fn mode(metadata: &Metadata) -> u32 {
    cap_std::fs::MetadataExt::mode(metadata) & 0o7777
}

#[cfg(not(unix))]
pub(crate) fn mode(_: &Metadata) -> u32 {
    0
}
