//! A fixture laid out in a temp directory, beside canary files that nothing may touch.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use shipctl_engine::internal::diagnostic::Result;
use tempfile::TempDir;

use super::temp;
use super::tree::{File, Node, Stamp, Tree, mode_and_stamp, slashed};
use crate::world::fake_host::CANARY;
use crate::world::fixture::Fixture;

/// The repo's sibling, where a hostile fixture's symlinks lead.
pub(crate) const OUTSIDE: &str = "outside";

/// Files are laid out with this age, so that any write shows however coarse the clock is.
const LAID_OUT: Duration = Duration::from_secs(1_000_000_000);

shipctl_engine::problems! {
    enum SandboxProblem {
        Io { error: io::Error } => Io "sandbox-failed",
            "cannot use a temp directory, so tests cannot run: {error}",
            "point TMPDIR at a writable directory with free space";
    }
}

pub(crate) struct Sandbox {
    /// What the disk held before anything ran.
    pub(crate) first: Tree,
    pub(crate) root: PathBuf,
    /// The fixture's, which lacks the canaries and the modes that the umask gives.
    source: Tree,
    dir: TempDir,
}

impl Sandbox {
    pub(crate) fn new(fixture: &Fixture) -> Result<Self> {
        let files = fixture.tree.0.values().filter_map(Node::as_file);
        let dir = temp::dir(files.map(|it| it.bytes.len() as u64).sum()).map_err(failed)?;
        let root = dir.path().join(&fixture.folder);
        fs::create_dir(&root).map_err(failed)?;
        let canaries = [
            (format!("../{OUTSIDE}"), Node::Dir),
            (format!("../{OUTSIDE}/canary.txt"), Node::File(File::new(CANARY.as_bytes(), false))),
            (format!("../{OUTSIDE}/dir"), Node::Dir),
        ];
        let mut first = Tree::default();
        for (path, node) in canaries.into_iter().chain(fixture.tree.0.clone()) {
            let node = create(&root.join(&path), node, LAID_OUT).map_err(failed)?;
            first.0.insert(path, node);
        }
        Ok(Self { first, root, source: fixture.tree.clone(), dir })
    }

    pub(super) fn is_of(&self, fixture: &Fixture) -> bool {
        self.source == fixture.tree && self.root.ends_with(&fixture.folder)
    }

    /// Whether it can serve as a new one, given what the disk holds. Files that were written and
    /// restored get their age back.
    pub(super) fn start_over(&mut self, mut now: Tree) -> bool {
        if now != self.first {
            return false;
        }
        for ((path, node), first) in now.0.iter_mut().zip(self.first.0.values()) {
            if let (Node::File(file), Node::File(first)) = (node, first)
                && file.stamp != first.stamp
            {
                let aged = fs::File::open(self.root.join(path)).and_then(|it| age(&it, LAID_OUT));
                let Ok((_, stamp)) = aged else { return false };
                file.stamp = Some(stamp);
            }
        }
        self.first = now;
        true
    }

    /// Refuses a machine on which no sandbox can be made, before each test finds that out.
    pub(crate) fn check_usable() -> Result<()> {
        Self::new(&Fixture::new("empty")).map(drop)
    }

    /// Everything in the sandbox, the canaries included, read without the engine's help.
    pub(crate) fn walk(&self) -> Result<Tree> {
        let mut tree = Tree::default();
        self.walk_into(&mut tree, self.dir.path(), "../").map_err(failed)?;
        Ok(tree)
    }

    /// Puts `node` at `path` behind the engine's back, or with `None` deletes the file there.
    pub(crate) fn put(&self, path: &str, node: Option<&Node>) -> Result<()> {
        let path = self.root.join(path);
        let put = || {
            if path.symlink_metadata().is_ok() {
                fs::remove_file(&path)?;
            }
            let Some(node) = node else { return Ok(()) };
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            // At another age, since a reused inode would make it look like the file that was laid out.
            create(&path, node.clone(), LAID_OUT / 2).map(drop)
        };
        Ok(put().map_err(failed)?)
    }

    /// Leaves the directory on disk, and gives the repo's path.
    pub(crate) fn keep(self) -> PathBuf {
        let _ = self.dir.keep();
        self.root
    }

    /// By hand, since walkdir looks each file up by its whole path, and walks are much of a case.
    fn walk_into(&self, tree: &mut Tree, dir: &Path, prefix: &str) -> io::Result<()> {
        for entry in fs::read_dir(dir)? {
            let entry = entry?;
            let path = [prefix, &entry.file_name().to_string_lossy()].concat();
            let node = match entry.file_type()? {
                kind if kind.is_dir() && prefix == "../" && entry.path() == self.root => {
                    self.walk_into(tree, &self.root, "")?;
                    continue;
                }
                kind if kind.is_dir() => {
                    self.walk_into(tree, &entry.path(), &[&path, "/"].concat())?;
                    Node::Dir
                }
                kind if kind.is_symlink() => Node::Link(slashed(&fs::read_link(entry.path())?)),
                kind if kind.is_file() => Node::File(self.read(&entry, &path)?),
                _ => Node::Special,
            };
            tree.0.insert(path, node);
        }
        Ok(())
    }

    fn read(&self, entry: &fs::DirEntry, path: &str) -> io::Result<File> {
        let (mode, stamp) = mode_and_stamp(&entry.metadata()?)?;
        let bytes = match self.first.file(path).filter(|file| file.stamp == Some(stamp)) {
            Some(untouched) => untouched.bytes.clone(),
            None => fs::read(entry.path())?.into(),
        };
        Ok(File { bytes, mode, stamp: Some(stamp) })
    }
}

fn failed(error: io::Error) -> SandboxProblem {
    SandboxProblem::Io { error }
}

/// Creates `node`, and gives it back as the disk now has it.
fn create(path: &Path, mut node: Node, time: Duration) -> io::Result<Node> {
    match &mut node {
        Node::Dir => fs::create_dir(path)?,
        Node::Link(target) => symlink(target, path)?,
        Node::Special => return Err(io::ErrorKind::Unsupported.into()),
        Node::File(file) => {
            let mut options = OpenOptions::new();
            #[cfg(unix)]
            std::os::unix::fs::OpenOptionsExt::mode(&mut options, file.mode);
            let mut handle = options.write(true).create_new(true).open(path)?;
            handle.write_all(&file.bytes)?;
            let (mode, stamp) = age(&handle, time)?;
            (file.mode, file.stamp) = (mode, Some(stamp));
        }
    }
    Ok(node)
}

/// Dates a file back, and gives its mode and its new stamp.
fn age(file: &fs::File, time: Duration) -> io::Result<(u32, Stamp)> {
    file.set_modified(SystemTime::UNIX_EPOCH + time)?;
    mode_and_stamp(&file.metadata()?)
}

#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
