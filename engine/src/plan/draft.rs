//! The files of a plan while it is being worked out: each one's content and its record in the lock.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::rc::Rc;

use bstr::ByteSlice;

use super::{Change, NEW_FILE, Plan, PlanProblem};
use crate::adapter::Id;
use crate::diagnostic::limits::{self, ADAPTER_BYTES, FILE_BYTES};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::edit::marker::Marker;
use crate::edit::merge;
use crate::path::{FileType, PathProblem, RepoPath, fold, join};
use crate::repo::lockfile::{self, FileRecord, Lock};
use crate::repo::{Content, Reader, RepoProblem};
use crate::syntax::{self, Format, SyntaxError, conflict};

#[derive(Clone)]
pub(super) struct Draft {
    pub(super) path: RepoPath,
    before: Option<Rc<Content>>,
    record_before: FileRecord,
    pub(super) bytes: Option<Vec<u8>>,
    /// `None` leaves the mode as it is.
    pub(super) executable: Option<bool>,
    pub(super) record: FileRecord,
    /// Whose doing the change is.
    pub(super) owners: BTreeSet<Id>,
    /// The patches that have changed the file.
    pub(super) changed: HashSet<Marker>,
    /// An adapter's own content was taken out, so the file has to be parsed again at the end.
    pub(super) shrunk: bool,
    /// The YAML key that the first indented block ends up under.
    pub(super) lands_under: Option<String>,
}

impl Draft {
    pub(super) fn content(&self) -> &[u8] {
        self.bytes.as_deref().unwrap_or_default()
    }

    pub(super) fn base(&self) -> Vec<u8> {
        self.record.base(&self.path, self.content())
    }

    /// Whether the file is absent, or ours with nothing in it but patches.
    pub(super) fn is_empty(&self) -> bool {
        self.bytes.is_none()
            || self.record.created
                && self.record.written.is_none()
                && lockfile::is_empty(&self.path, &self.base())
    }

    pub(super) fn set(&mut self, bytes: Vec<u8>) {
        self.record.created |= self.bytes.replace(bytes).is_none();
    }

    /// Refuses a file that could be read before its adapter's own content was taken out, and now cannot.
    fn check_shrunk(&self) -> Result<(), PlanProblem> {
        let (Some(format), Some(before), Some(after)) =
            (Format::of(self.path.as_str()), &self.before, &self.bytes)
        else {
            return Ok(());
        };
        match syntax::read(format, after) {
            Err(error) if syntax::read(format, &before.bytes).is_ok() => {
                Err(PlanProblem::RemovalBreaks {
                    path: self.path.clone(),
                    format,
                    reason: error.message,
                })
            }
            _ => Ok(()),
        }
    }

    fn finish(mut self) -> Result<(FileRecord, Option<Change>), Diagnostic> {
        // A block that nobody owns is not ours to delete with its file.
        if self.record.is_empty() && self.is_empty() && !self.content().contains_str(Marker::PREFIX)
        {
            self.bytes = None;
        }
        limits::check_size(format_args!("`{}`", self.path), self.content().len(), FILE_BYTES)?;
        if self.shrunk {
            self.check_shrunk()?;
        }
        let before = self.before.map(Rc::unwrap_or_clone);
        let mode = before.as_ref().map_or(NEW_FILE, |before| before.mode);
        let is_executable = before.as_ref().is_some_and(Content::is_executable);
        let mode = match self.executable {
            // Whoever may read it may run it.
            Some(true) if !is_executable => mode | (mode & 0o444) >> 2,
            Some(false) => mode & !0o111,
            _ => mode,
        };
        let after = self.bytes.map(|bytes| Content { bytes, mode });
        let (owners, lands_under) = (self.owners.into_iter().collect(), self.lands_under);
        let change = Change::between(self.path, before, after);
        Ok((self.record, change.map(|change| Change { owners, lands_under, ..change })))
    }
}

/// What keeps `bytes` from being valid, at the line where it starts.
pub(super) fn syntax_error(
    format: Format,
    bytes: &[u8],
    allows_repeats: bool,
) -> Option<SyntaxError> {
    let mut error = if allows_repeats {
        syntax::read(format, bytes).err()?
    } else {
        syntax::parse(format, bytes).err()?
    };
    if bytes.len() <= ADAPTER_BYTES && !allows_repeats {
        error.line = error.line.map(|noticed| first_bad_line(format, bytes, noticed));
    }
    Some(error)
}

/// A parser notices an unclosed bracket or quote some lines below it. So this looks upward for the
/// longest start of the file that parses, and gives the line after that.
fn first_bad_line(format: Format, bytes: &[u8], noticed: usize) -> usize {
    let ends: Vec<usize> = bytes.find_iter("\n").take(noticed.saturating_sub(1)).collect();
    let mut nearby = ends.iter().enumerate().rev().take(8);
    nearby
        .find(|(_, end)| syntax::parse(format, &bytes[..=**end]).is_ok())
        .map_or(noticed, |(last_good, _)| last_good + 2)
}

pub(super) struct Drafts<'a> {
    reader: &'a Reader,
    open: BTreeMap<RepoPath, Draft>,
    /// The records of the files that have no draft.
    closed: BTreeMap<RepoPath, FileRecord>,
    /// How each path that is not on disk yet was first spelled, by its folded form.
    spellings: BTreeMap<String, String>,
}

impl<'a> Drafts<'a> {
    pub(super) fn new(reader: &'a Reader, lock: &Lock) -> Self {
        let mut drafts = Self {
            reader,
            open: BTreeMap::new(),
            closed: BTreeMap::new(),
            spellings: BTreeMap::new(),
        };
        // A file that the team has since linked into its own adapters is no longer ours to remove.
        for (path, record) in lock.files.iter().filter(|(it, _)| !reader.own_folder().holds(it)) {
            // A file may have been renamed in case, or moved behind a symlink, since it was written.
            let now = drafts
                .resolve(path)
                .ok()
                .filter(|now| !lock.files.contains_key(now))
                .unwrap_or(path.clone());
            let created = record.created && fold(now.as_str()) == fold(path.as_str());
            let mut record = record.clone();
            record.created = created;
            if let Some(format) = Format::of(now.as_str()).filter(|_| record.merged.has_left())
                && let Ok(file) = reader.read(&now)
            {
                let file = file.as_ref().map_or(&[][..], |file| &file.bytes);
                merge::Target::plain(format).forget_deleted(file, &mut record.merged);
            }
            drafts.closed.extend((!record.is_empty()).then_some((now, record)));
        }
        drafts
    }

    /// The one name under which this plan knows the file that `path` means.
    pub(super) fn resolve(&mut self, path: &RepoPath) -> Result<RepoPath, Diagnostic> {
        let found = self.reader.resolve(path)?;
        let protected = |reason| RepoProblem::Protected { path: path.to_string(), reason };
        RepoPath::writable(found.path.as_str()).map_err(protected)?;
        if self.reader.own_folder().holds(&found.path) {
            return Err(protected(PathProblem::OwnAdapters { path: found.path.to_string() }).into());
        }
        if found.entry != FileType::Absent {
            return Ok(found.path);
        }
        let mut spelled = String::new();
        for name in found.path.as_str().split('/') {
            let is_on_disk =
                self.reader.list(&spelled).is_ok_and(|listing| listing.contains_key(name));
            spelled = join(&spelled, name);
            if !is_on_disk {
                spelled = self.spellings.entry(fold(&spelled)).or_insert(spelled).clone();
            }
        }
        Ok(RepoPath::trusted(spelled))
    }

    pub(super) fn open(&mut self, path: &RepoPath) -> Result<&mut Draft, Diagnostic> {
        let place = match self.open.entry(path.clone()) {
            Entry::Occupied(draft) => return Ok(draft.into_mut()),
            Entry::Vacant(place) => place,
        };
        let found = self.reader.resolve(path)?;
        // A record whose path now leads elsewhere says nothing about the file that is there.
        if found.path != *path {
            return Err(RepoProblem::NotAFile { path: path.to_string() }.into());
        }
        let before = self.reader.content(&found)?;
        let record = self.closed.remove(path).unwrap_or_default();
        Ok(place.insert(Draft {
            path: path.clone(),
            bytes: before.as_ref().map(|before| record.mended(path, &before.bytes).into_owned()),
            before,
            executable: None,
            record_before: record.clone(),
            record,
            changed: HashSet::new(),
            owners: BTreeSet::new(),
            shrunk: false,
            lands_under: None,
        }))
    }

    /// Works on a file's draft. Nothing is said or refused about a file that is outside the sparse
    /// checkout, since it is left alone whatever comes of that.
    pub(super) fn edit<T: Default>(
        &mut self,
        path: &RepoPath,
        plan: &mut Plan,
        change: impl FnOnce(&mut Draft, &mut Plan) -> Result<T, Diagnostic>,
    ) -> Result<T, Diagnostic> {
        let is_hidden =
            self.reader.resolve(path).is_ok() && self.reader.checkout().is_hidden(path.as_str());
        match self.open(path) {
            Ok(draft) if !is_hidden => change(draft, plan),
            Ok(draft) => Ok(change(draft, &mut Plan::default()).unwrap_or_else(|_| {
                draft.record = draft.record_before.clone();
                T::default()
            })),
            Err(problem) if is_hidden => {
                plan.warn(None, problem);
                Ok(T::default())
            }
            Err(problem) => Err(problem),
        }
    }

    pub(super) fn records(&self) -> impl Iterator<Item = (&RepoPath, &FileRecord)> {
        self.closed.iter().chain(self.open.iter().map(|(path, draft)| (path, &draft.record)))
    }

    /// Adds the changes to `plan`, and gives the records for the next lock.
    pub(super) fn finish(self, plan: &mut Plan) -> Result<BTreeMap<RepoPath, FileRecord>> {
        let (mut records, mut problems) = (self.closed, Vec::new());
        for (path, mut draft) in self.open {
            let record_before = std::mem::take(&mut draft.record_before);
            match draft.finish() {
                Ok((record, change)) if self.reader.checkout().is_hidden(path.as_str()) => {
                    plan.warn(None, RepoProblem::Sparse { path: path.to_string() });
                    let record = if change.is_some() { record_before } else { record };
                    records.extend((!record.is_empty()).then_some((path, record)));
                }
                Ok((record, change)) => {
                    let has_conflict = |side: &Option<Content>| {
                        side.as_ref().is_some_and(|it| conflict::first_line(&it.bytes).is_some())
                    };
                    if change
                        .as_ref()
                        .is_some_and(|it| has_conflict(&it.before) && !has_conflict(&it.after))
                        && !plan.trace.forced.contains(&path)
                    {
                        plan.warn(None, PlanProblem::ConflictSettled { path: path.clone() });
                    }
                    records.extend((!record.is_empty()).then_some((path, record)));
                    plan.changes.extend(change);
                }
                Err(problem) => problems.push(problem),
            }
        }
        Error::check(problems).map(|()| records)
    }
}
