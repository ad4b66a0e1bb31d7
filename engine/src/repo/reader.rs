//! Confined reads: from the path as an adapter spells it to the file that it means.

use std::cell::{OnceCell, RefCell};
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use super::checkout::Checkout;
use super::own_folder::OwnFolder;
use super::{Content, Listing, Repo, RepoProblem, ResolvedPath, read_file};
use crate::diagnostic::Diagnostic;
use crate::host::index;
use crate::path::{self, FileType, RepoPath, fold, join};

/// How many entries `look_around` notes at each of its two levels.
const MOST_LOOKED_AT: usize = 100;
const MAX_LINKS: usize = 40;

/// Something that a [`Reader`] came across.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Seen {
    Dir,
    /// With its content, if that was read.
    File(Option<Rc<Content>>),
    /// With its target, relative unless it leads outside.
    Link(String),
}

/// One consistent look at a repo. It remembers what it has read.
#[derive(Debug)]
pub struct Reader {
    repo: Repo,
    checkout: Checkout,
    listings: RefCell<HashMap<String, Rc<Listing>>>,
    contents: RefCell<HashMap<RepoPath, Rc<Content>>>,
    seen: RefCell<BTreeMap<RepoPath, Seen>>,
    pub(super) own_folder: OnceCell<OwnFolder>,
}

impl Reader {
    pub(super) fn new(repo: Repo) -> Self {
        let checkout = Checkout::new(repo.git.clone());
        let (listings, contents, seen, own_folder) = Default::default();
        Self { repo, checkout, listings, contents, seen, own_folder }
    }

    pub fn repo(&self) -> &Repo {
        &self.repo
    }

    pub(crate) fn checkout(&self) -> &Checkout {
        &self.checkout
    }

    /// All that was resolved or read: enough to rebuild a repo that answers the same.
    pub fn seen(&self) -> BTreeMap<RepoPath, Seen> {
        self.seen.borrow().clone()
    }

    /// Starts [`seen`](Self::seen) anew. What has been read from the disk is not read again.
    pub(crate) fn forget_seen(&mut self) {
        (self.seen, self.own_folder) = Default::default();
    }

    /// Comes across some of the files at the root and one folder down, without reading them.
    pub fn look_around(&self) {
        let entries = |dir: &str| {
            let listing = self.list(dir).unwrap_or_default();
            let names = listing.iter().filter(|(name, _)| !path::is_git(name)).take(MOST_LOOKED_AT);
            names.map(|(name, entry)| (join(dir, name), *entry)).collect::<Vec<_>>()
        };
        let top = entries("");
        let below = top
            .iter()
            .filter(|(_, entry)| *entry == FileType::Dir)
            .flat_map(|(dir, _)| entries(dir));
        for (path, entry) in top.iter().cloned().chain(below.take(MOST_LOOKED_AT)) {
            self.note(&path, entry);
        }
    }

    /// Follows symlinks by hand, so that one which leaves the repo is told from any other failure.
    pub fn resolve(&self, path: &RepoPath) -> Result<ResolvedPath, RepoProblem> {
        let shown = || path.to_string();
        let mut pending: Vec<String> = path.as_str().rsplit('/').map(str::to_owned).collect();
        let (mut at, mut entry) = (String::new(), FileType::Dir);
        let mut links: Vec<String> = Vec::new();
        while let Some(name) = pending.pop() {
            let escapes = |links: &[String]| RepoProblem::Escapes {
                path: shown(),
                link: links.last().cloned().unwrap_or_default(),
            };
            if matches!(entry, FileType::File | FileType::Special) {
                return Err(RepoProblem::NotAFolder { path: shown(), file: at });
            }
            if name == ".." {
                if at.is_empty() || entry == FileType::Absent {
                    return Err(escapes(&links));
                }
                at.truncate(at.rfind('/').unwrap_or(0));
                continue;
            }
            if path::is_git(&name) {
                let reason = path::PathProblem::Git { path: join(&at, &name) };
                return Err(RepoProblem::Protected { path: shown(), reason });
            }
            let found = if entry == FileType::Dir { self.find(&at, &name)? } else { None };
            let (name, kind) = found.unwrap_or((name, FileType::Absent));
            let next = join(&at, &name);
            if kind == FileType::Link {
                let target = self.link_target(&next)?;
                links.push(next);
                if links.len() > MAX_LINKS {
                    return Err(RepoProblem::LinkLoop { path: shown() });
                }
                pending.extend(target.ok_or_else(|| escapes(&links))?.into_iter().rev());
            } else {
                self.note(&next, kind);
                (at, entry) = (next, kind);
            }
        }
        if at.is_empty() {
            return Err(RepoProblem::NotAFile { path: shown() });
        }
        let resolved = RepoPath::trusted(at);
        if resolved.holds_secrets() {
            let reason = path::PathProblem::Secrets { path: resolved.to_string() };
            return Err(RepoProblem::Protected { path: shown(), reason });
        }
        Ok(ResolvedPath { path: resolved, entry })
    }

    pub(crate) fn is_symlink(&self, path: &RepoPath) -> bool {
        // Resolving it notes each link on the way, whether or not it leads anywhere.
        let _ = self.resolve(path);
        matches!(self.seen.borrow().get(path), Some(Seen::Link(_)))
    }

    /// The content of a resolved path; `None` if nothing is there.
    pub fn content(&self, resolved: &ResolvedPath) -> Result<Option<Rc<Content>>, Diagnostic> {
        let ResolvedPath { path, entry } = resolved;
        match entry {
            FileType::Absent => return Ok(None),
            FileType::File => {}
            _ => return Err(RepoProblem::NotAFile { path: path.to_string() }.into()),
        }
        if let Some(Seen::File(Some(content))) = self.seen.borrow().get(path) {
            return Ok(Some(content.clone()));
        }
        let known = self.contents.borrow().get(path).cloned();
        let content = match known {
            Some(content) => content,
            None if self.checkout.is_hidden(path.as_str()) => {
                Rc::new(Content { bytes: self.staged(path.as_str())?.into(), mode: 0o644 })
            }
            None => Rc::new(read_file(self.repo.dir(), path.as_str(), path)?),
        };
        self.contents.borrow_mut().insert(path.clone(), content.clone());
        self.seen.borrow_mut().insert(path.clone(), Seen::File(Some(content.clone())));
        Ok(Some(content))
    }

    fn staged(&self, path: &str) -> Result<String, RepoProblem> {
        let content = self.checkout.ask(|git| index::staged(git, path));
        content.ok_or_else(|| RepoProblem::Sparse { path: path.to_owned() })
    }

    pub fn read(&self, path: &RepoPath) -> Result<Option<Rc<Content>>, Diagnostic> {
        self.content(&self.resolve(path)?)
    }

    /// The names in a resolved directory, which is empty for the root.
    pub(crate) fn list(&self, dir: &str) -> Result<Rc<Listing>, RepoProblem> {
        if let Some(listing) = self.listings.borrow().get(dir) {
            return Ok(listing.clone());
        }
        let listing =
            if self.checkout.is_hidden(dir) { Ok(Listing::new()) } else { self.read_listing(dir) };
        let mut listing = listing.map_err(|error| RepoProblem::Read { path: dir.into(), error })?;
        self.checkout.complete(dir, &mut listing);
        let listing = Rc::new(listing);
        self.listings.borrow_mut().insert(dir.to_owned(), listing.clone());
        Ok(listing)
    }

    fn read_listing(&self, dir: &str) -> io::Result<Listing> {
        let mut listing = Listing::new();
        for item in self.repo.dir().read_dir(if dir.is_empty() { "." } else { dir })? {
            let item = item?;
            let entry = match item.file_type()? {
                kind if kind.is_symlink() => FileType::Link,
                kind if kind.is_dir() => FileType::Dir,
                kind if kind.is_file() => FileType::File,
                _ => FileType::Special,
            };
            listing.insert(item.file_name().to_string_lossy().into_owned(), entry);
        }
        Ok(listing)
    }

    /// The entry of that name, or else one that differs only in case or normal form.
    fn find(&self, dir: &str, name: &str) -> Result<Option<(String, FileType)>, RepoProblem> {
        let listing = self.list(dir)?;
        let found = listing.get_key_value(name).or_else(|| {
            let folded = fold(name);
            listing.iter().find(|(other, _)| match other.is_ascii() {
                true => other.eq_ignore_ascii_case(&folded),
                false => fold(other) == folded,
            })
        });
        Ok(found.map(|(name, entry)| (name.clone(), *entry)))
    }

    /// The names that lead from the link's directory to its target; `None` for a place outside.
    fn link_target(&self, link: &str) -> Result<Option<Vec<String>>, RepoProblem> {
        let target = match self.repo.dir().read_link_contents(link) {
            Err(_) if self.checkout.is_hidden(link) || self.checkout.is_text_link(link) => {
                PathBuf::from(self.staged(link)?)
            }
            read => read.map_err(|error| RepoProblem::Read { path: link.to_owned(), error })?,
        };
        let relative = match target.strip_prefix(self.repo.root()) {
            Ok(inside) => Path::new(&"../".repeat(link.matches('/').count())).join(inside),
            Err(_) => target,
        };
        let seen = Seen::Link(relative.to_string_lossy().into_owned());
        self.seen.borrow_mut().insert(RepoPath::trusted(link), seen);
        let names = relative.components().filter(|part| *part != Component::CurDir);
        Ok(names
            .map(|part| match part {
                Component::Normal(name) => name.to_str().map(str::to_owned),
                Component::ParentDir => Some("..".to_owned()),
                _ => None,
            })
            .collect())
    }

    fn note(&self, path: &str, entry: FileType) {
        let seen = match entry {
            FileType::File => Seen::File(None),
            // In a copy of the repo a folder stands in for a special file: neither can be read.
            FileType::Dir | FileType::Special => Seen::Dir,
            FileType::Absent | FileType::Link => return,
        };
        self.seen.borrow_mut().entry(RepoPath::trusted(path)).or_insert(seen);
    }
}
