//! A directory tree in memory: what a fixture holds, and what a walk of the disk found.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs::Metadata;
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use itertools::Itertools;
use shipctl_engine::internal::edit::diff;
use shipctl_engine::internal::path::LOCK;

/// Nodes by their `/`-separated path from the repo's root. What lies beside the repo starts `../`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Tree(pub(crate) BTreeMap<String, Node>);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Node {
    Dir,
    File(File),
    Link(String),
    /// A FIFO, socket or device.
    Special,
}

/// Files are equal if their bytes and modes are.
#[derive(Debug, Clone, Eq)]
pub(crate) struct File {
    pub(crate) bytes: Arc<[u8]>,
    pub(crate) mode: u32,
    pub(super) stamp: Option<Stamp>,
}

/// The inode and the time of the last write.
pub(crate) type Stamp = (u64, SystemTime);

/// A path at which two trees differ.
pub(crate) struct Difference<'t> {
    pub(crate) path: &'t str,
    pub(crate) before: Option<&'t Node>,
    pub(crate) after: Option<&'t Node>,
}

impl File {
    pub(crate) fn new(bytes: impl Into<Arc<[u8]>>, executable: bool) -> Self {
        Self { bytes: bytes.into(), mode: if executable { 0o755 } else { 0o644 }, stamp: None }
    }

    pub(crate) fn is_executable(&self) -> bool {
        self.mode & 0o100 != 0
    }
}

impl PartialEq for File {
    fn eq(&self, other: &Self) -> bool {
        self.mode == other.mode && self.bytes == other.bytes
    }
}

impl Node {
    pub(crate) fn as_file(&self) -> Option<&File> {
        match self {
            Self::File(file) => Some(file),
            _ => None,
        }
    }
}

impl Tree {
    pub(crate) fn file(&self, path: &str) -> Option<&File> {
        self.0.get(path)?.as_file()
    }

    pub(crate) fn is_empty_folder(&self, path: &str) -> bool {
        let inside = format!("{path}/");
        self.0.get(path) == Some(&Node::Dir) && !self.0.keys().any(|it| it.starts_with(&inside))
    }

    /// Where `after` holds something else.
    pub(crate) fn differences<'t>(&'t self, after: &'t Self) -> Vec<Difference<'t>> {
        self.pairs(after).filter(|pair| pair.before != pair.after).collect()
    }

    /// The differences, and the files that were written again with the same content.
    pub(crate) fn touched<'t>(&'t self, after: &'t Self) -> Vec<Difference<'t>> {
        let stamp = |node: Option<&Node>| node?.as_file()?.stamp;
        let is_touched = |pair: &Difference<'_>| {
            pair.before != pair.after || stamp(pair.before) != stamp(pair.after)
        };
        self.pairs(after).filter(is_touched).collect()
    }

    /// A unified diff of every file but the lock.
    pub(crate) fn diff(&self, after: &Self) -> String {
        let differences = self.differences(after);
        differences.iter().filter(|found| found.path != LOCK).map(Difference::diff).collect()
    }

    fn pairs<'t>(&'t self, after: &'t Self) -> impl Iterator<Item = Difference<'t>> {
        let pairs = self.0.iter().merge_join_by(&after.0, |(a, _), (b, _)| a.cmp(b));
        pairs.map(|pair| {
            let (before, after) =
                pair.clone().map_any(|(_, node)| node, |(_, node)| node).left_and_right();
            Difference { path: pair.into_left().0, before, after }
        })
    }
}

impl<'t> Difference<'t> {
    /// The bytes before and after, on each side that is a file.
    pub(crate) fn bytes(&self) -> [Option<&'t [u8]>; 2] {
        [self.before, self.after].map(|node| Some(&*node?.as_file()?.bytes))
    }

    pub(crate) fn diff(&self) -> String {
        match self.bytes() {
            [before, after] if before == after => String::new(),
            [before, after] => diff::unified(self.path, before, after),
        }
    }
}

/// The folders that lead to a `/`-separated path, the outermost first.
pub(crate) fn folders_above(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

pub(crate) fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}

/// A path with `/` between its names, on every system.
pub(crate) fn slashed(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) { text.replace('\\', "/") } else { text.into_owned() }
}

/// A file's mode, which is zero where there are none, and its stamp.
pub(crate) fn mode_and_stamp(metadata: &Metadata) -> io::Result<(u32, Stamp)> {
    #[cfg(unix)]
    let (mode, inode) = {
        use std::os::unix::fs::MetadataExt;
        (metadata.mode() & 0o7777, metadata.ino())
    };
    #[cfg(not(unix))]
    let (mode, inode) = (0, 0);
    Ok((mode, (inode, metadata.modified()?)))
}
