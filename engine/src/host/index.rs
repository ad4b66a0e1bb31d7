//! What git's index knows of a checkout that the disk does not show.

use std::collections::{BTreeMap, BTreeSet};

use super::Host;
use super::git::{git, git_exactly};
use crate::path::FileType;

/// Paths are from the folder that the host runs programs in.
#[derive(Debug, Default)]
pub struct Index {
    /// By folder: the tracked entries that a sparse checkout may have left out.
    pub sparse: BTreeMap<String, BTreeMap<String, FileType>>,
    /// Symlinks that `core.symlinks=false` checks out as files with their target for content.
    pub text_links: BTreeSet<String>,
}

impl Index {
    /// Empty for an ordinary checkout, whose index is then not read.
    pub fn read(host: &dyn Host) -> Self {
        let settings = git(
            host,
            &["config", "--type=bool", "--get-regexp", r"^core\.(symlinks|sparsecheckout)$"],
        );
        let last = |name: &str| {
            settings.as_deref()?.lines().filter_map(|it| it.strip_prefix(name)).next_back()
        };
        let has_text_links = last("core.symlinks ") == Some("false");
        let mut index = Self::default();
        if !has_text_links && last("core.sparsecheckout ") != Some("true") {
            return index;
        }
        let listing = list(host, &["-t", "--stage"]);
        for (about, path) in listing.split('\0').filter_map(|entry| entry.split_once('\t')) {
            let entry = match about.split(' ').nth(1) {
                Some("120000") => FileType::Link,
                Some("160000") => FileType::Dir,
                _ => FileType::File,
            };
            if about.starts_with("S ") {
                index.add_sparse(path, entry);
            }
            if has_text_links && entry == FileType::Link {
                index.text_links.insert(path.to_owned());
            }
        }
        index
    }

    /// Also adds the folders above `path`.
    fn add_sparse(&mut self, mut path: &str, mut entry: FileType) {
        loop {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let is_known = folder.is_empty() || self.sparse.contains_key(folder);
            self.sparse.entry(folder.to_owned()).or_default().insert(name.to_owned(), entry);
            if is_known {
                return;
            }
            (path, entry) = (folder, FileType::Dir);
        }
    }
}

/// A repo's config may name a program to watch its files, which is not to be run.
fn list(host: &dyn Host, options: &[&str]) -> String {
    git_exactly(host, &[&["-c", "core.fsmonitor=false", "ls-files", "-z"], options].concat())
        .unwrap_or_default()
}

/// The files that git tracks although an ignore rule matches them.
pub(crate) fn tracked_but_ignored(host: &dyn Host) -> BTreeSet<String> {
    list(host, &["--cached", "--ignored", "--exclude-standard"])
        .split_terminator('\0')
        .map(str::to_owned)
        .collect()
}

/// The first file with a conflict that nobody has resolved.
pub fn first_unmerged(host: &dyn Host) -> Option<String> {
    Some(list(host, &["--unmerged"]).split('\0').next()?.split_once('\t')?.1.to_owned())
}

/// The content that the index has for a file.
pub fn staged(host: &dyn Host, path: &str) -> Option<String> {
    blob(host, &format!(":0:./{path}"))
}

/// During a merge with conflicts: the content that both branches started from.
pub(crate) fn ancestor(host: &dyn Host, path: &str) -> Option<String> {
    blob(host, &format!(":1:./{path}"))
}

/// During a merge, rebase or cherry-pick: the content in the current commit and in the incoming one.
pub(crate) fn on_both_sides(host: &dyn Host, path: &str) -> [Option<String>; 2] {
    let in_commit = |commit: &str| blob(host, &format!("{commit}:./{path}"));
    [
        in_commit("HEAD"),
        ["MERGE_HEAD", "REBASE_HEAD", "CHERRY_PICK_HEAD"].into_iter().find_map(in_commit),
    ]
}

fn blob(host: &dyn Host, name: &str) -> Option<String> {
    git_exactly(host, &["-c", "core.fsmonitor=false", "cat-file", "blob", name])
}

/// The way from git's top level down to the folder, if that is not the top level itself.
pub(crate) fn folder_below_top(host: &dyn Host) -> Option<String> {
    git(host, &["rev-parse", "--show-prefix"])
}
