//! Parts of a commit in a temporary folder, with all that their symlinks and submodules lead to.

use std::collections::HashSet;
#[cfg(unix)]
use std::os::unix::fs::symlink;
#[cfg(windows)]
use std::os::windows::fs::symlink_file as symlink;
use std::path::{Component, Path, PathBuf};
use std::{fs, io};

use walkdir::WalkDir;

use super::git::Git;

/// Symlinks that are followed on the way to one folder. More are a loop.
const MOST_LINKS: usize = 40;

pub(super) struct Past<'a> {
    top: &'a Path,
    commit: String,
    index: PathBuf,
    tree: PathBuf,
    /// What is on disk in full, and whose symlinks have been or are being followed.
    copied: HashSet<PathBuf>,
}

/// A line of `git ls-tree`.
struct Entry<'a> {
    mode: &'a str,
    object: &'a str,
    path: &'a str,
}

impl<'a> Entry<'a> {
    const TREE: &'static str = "040000";
    const SUBMODULE: &'static str = "160000";

    fn all(listing: &'a str) -> impl Iterator<Item = Self> {
        listing.split('\0').filter_map(|line| {
            let (about, path) = line.split_once('\t')?;
            let mut words = about.split(' ');
            Some(Self { mode: words.next()?, object: words.nth(1)?, path })
        })
    }
}

impl<'a> Past<'a> {
    pub(super) fn new(top: &'a Path, commit: String, scratch: &Path) -> Self {
        let (index, tree) = (scratch.join("index"), scratch.join("tree"));
        Self { top, commit, index, tree, copied: HashSet::new() }
    }

    /// A path at which there is nothing.
    pub(super) fn nowhere(&self) -> PathBuf {
        self.tree.with_file_name("nothing")
    }

    /// Copies the commit's `path` to disk, and says where. Nothing is there if the commit lacks it.
    pub(super) fn check_out(&mut self, path: &Path) -> Result<PathBuf, String> {
        let found = self.follow(path, MOST_LINKS)?;
        Ok(found.map_or_else(|| self.nowhere(), |it| self.tree.join(it)))
    }

    /// Checks out what `path` leads to, and gives that place. `None` if it is not in the commit.
    fn follow(&mut self, path: &Path, links_left: usize) -> Result<Option<PathBuf>, String> {
        let (mut at, mut rest) = (PathBuf::new(), path.components());
        while let Some(part) = rest.next() {
            match part {
                Component::Normal(name) => at.push(name),
                Component::ParentDir if !at.pop() => return Ok(None),
                Component::ParentDir | Component::CurDir => continue,
                Component::RootDir | Component::Prefix(_) => return Ok(None),
            }
            self.copy(&at, false)?;
            if let Ok(target) = fs::read_link(self.tree.join(&at)) {
                let Some(links_left) = links_left.checked_sub(1) else { return Ok(None) };
                at.pop();
                let target = target.strip_prefix(self.top).map_or(at.join(&target), Path::to_owned);
                return self.follow(&target.join(rest), links_left);
            }
        }
        self.copy(&at, true)?;
        Ok(Some(at))
    }

    /// A folder is only made, unless it is wanted `whole` or is a submodule.
    fn copy(&mut self, path: &Path, whole: bool) -> Result<(), String> {
        if path.ancestors().any(|it| self.copied.contains(it)) {
            return Ok(());
        }
        let spelled = Vec::from_iter(path.iter().map(|name| name.to_string_lossy())).join("/");
        let (git, place) = (self.git(self.top), self.tree.join(path));
        let listing = match spelled.as_str() {
            "" => format!("{} tree {}\t", Entry::TREE, self.commit),
            _ => git.run(&["ls-tree", "-z", &self.commit, "--", &spelled])?,
        };
        let Some(entry) = Entry::all(&listing).next() else { return Ok(()) };
        match entry.mode {
            Entry::TREE if !whole => return fs::create_dir_all(place).map_err(|it| it.to_string()),
            Entry::TREE => self.copy_tree(self.top, &entry, &self.tree)?,
            Entry::SUBMODULE => self.copy_submodule(self.top, &entry, &self.tree)?,
            mode => {
                git.run(&["read-tree", "--empty"])?;
                git.run(&["update-index", "--add", "--cacheinfo", mode, entry.object, entry.path])?;
                write_index(&git, &self.tree)?;
            }
        }
        self.copied.insert(path.to_owned());
        for link in links_in(&place) {
            let found = self.follow(link.strip_prefix(&self.tree).unwrap_or(&link), MOST_LINKS)?;
            // One that names the repo by its absolute path would lead to today's file.
            if let Some(found) =
                found.filter(|_| fs::read_link(&link).is_ok_and(|it| it.is_absolute()))
            {
                relink(&link, &self.tree.join(found)).map_err(|error| error.to_string())?;
            }
        }
        Ok(())
    }

    /// A folder of the repo in `dir`, to its own place under `to`.
    fn copy_tree(&self, dir: &Path, tree: &Entry<'_>, to: &Path) -> Result<(), String> {
        let git = self.git(dir);
        git.run(&["read-tree", "--empty"])?;
        git.run(&["read-tree", &format!("--prefix={}", tree.path), tree.object])?;
        write_index(&git, to)?;
        let listing = git.run(&["ls-tree", "-r", "-z", "--full-tree", tree.object])?;
        let mut submodules = Entry::all(&listing).filter(|it| it.mode == Entry::SUBMODULE);
        submodules
            .try_for_each(|it| self.copy_submodule(&dir.join(tree.path), &it, &to.join(tree.path)))
    }

    fn copy_submodule(&self, dir: &Path, entry: &Entry<'_>, to: &Path) -> Result<(), String> {
        let Entry { object, path, .. } = entry;
        self.copy_tree(&dir.join(path), &Entry { path: "", ..*entry }, &to.join(path))
            .map_err(|reason| format!("the submodule `{path}` cannot give {object}: {reason}"))
    }

    fn git<'s>(&'s self, dir: &'s Path) -> Git<'s> {
        Git { dir, index: Some(&self.index) }
    }
}

fn write_index(git: &Git<'_>, to: &Path) -> Result<(), String> {
    git.run(&["checkout-index", "--all", "--force", &format!("--prefix={}/", to.display())])
        .map(drop)
}

fn relink(link: &Path, target: &Path) -> io::Result<()> {
    fs::remove_file(link).and_then(|()| symlink(target, link))
}

fn links_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).follow_root_links(false).min_depth(1).into_iter().flatten();
    entries.filter(|it| it.path_is_symlink()).map(|it| it.into_path()).collect()
}

/// A link out of `scratch` shows today's file, which would pass for the base's and hide any change.
pub(super) fn drop_links_out_of(scratch: &Path, folder: &Path) {
    let inside = scratch.canonicalize().unwrap_or_default();
    for link in links_in(folder) {
        if !link.canonicalize().is_ok_and(|target| target.starts_with(&inside)) {
            let _ = fs::remove_file(link);
        }
    }
}
