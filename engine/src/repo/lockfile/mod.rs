//! `.ship/adapters.lock.json`: who owns what, and what undoing it needs.
//!
//! It comes from the repo, so it is untrusted: its paths are validated like an adapter's.

mod branches;
mod moves;
mod record;
mod yanks;

use std::collections::{BTreeMap, BTreeSet};

use semver::Version;
use serde::{Deserialize, Serialize};

pub(crate) use self::record::is_empty;
pub use self::record::{BootstrapRecord, FileRecord, PatchRecord};
pub use self::yanks::Yanks;
use crate::adapter::Id;
use crate::diagnostic::source::Source;
use crate::diagnostic::{Diagnostic, Kind, Problem, Result};
use crate::path::{LOCK, RepoPath};
use crate::repo::Reader;
use crate::syntax::json_style::JsonStyle;
use crate::syntax::{conflict, text};

const FORMAT: u64 = 1;

/// Values of variables, by name.
pub type Vars = BTreeMap<String, String>;

crate::problems! {
    enum LockProblem {
        Conflicted => Invalid "lock-conflicted",
            "`{LOCK}` has git conflict markers, and its two sides cannot be read",
            "get them back with `git checkout --merge {LOCK}`, or take one with `git checkout --ours {LOCK}`; then run `shipctl bootstrap`";
        Unmerged => Invalid "lock-conflicted",
            "`{LOCK}` has git conflict markers",
            "run `shipctl bootstrap`, which joins its two sides";
        Newer { version: u64 } => ShipctlTooOld "lock-newer",
            "`{LOCK}` has format version {version}, written by a newer shipctl; this one reads version {FORMAT}",
            "upgrade shipctl";
        Damaged { reason: String } => Invalid "lock-damaged",
            "`{LOCK}` is damaged: {reason}",
            "restore it with `git checkout {LOCK}`, or delete it and run `shipctl bootstrap`";
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Lock {
    /// What `PRESET` was, for a run that is given none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub preset: Option<String>,
    pub adapters: BTreeMap<Id, LockedAdapter>,
    #[serde(default)]
    pub files: BTreeMap<RepoPath, FileRecord>,
    /// Made by us, and so removed once they are empty.
    #[serde(default)]
    pub directories: BTreeSet<RepoPath>,
    /// Answers that `init` was given, which wait for their adapter's next bootstrap.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub pending_answers: BTreeMap<Id, Vars>,
    /// The versions of its adapters that the registry is known to have yanked.
    #[serde(default, skip_serializing_if = "Yanks::is_empty")]
    pub yanked: Yanks,
    #[serde(skip)]
    pub stored: Stored,
}

/// How the file on disk compares with the lock that was read from it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stored {
    #[default]
    Same,
    /// It lacks something that has been worked out since, such as a file's new name.
    Behind,
    Conflicted,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LockedAdapter {
    pub version: Version,
    /// Of the text, if that came from a registry.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content_sha256: Option<String>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub requires: BTreeSet<Id>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub answers: Vars,
    /// Names only.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub secrets: BTreeSet<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredLock<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

impl Lock {
    /// An empty lock if the repo has none. The sides of a conflict are joined, and renamed files followed.
    pub fn load(reader: &Reader) -> Result<Self> {
        let Some(file) = reader.read(&RepoPath::trusted(LOCK))? else { return Ok(Self::default()) };
        let sides = conflict::sides(&file.bytes)
            .map(|it| (Self::parse(&it.current), Self::parse(&it.incoming)));
        let mut lock = match sides {
            Some((Ok(current), Ok(incoming))) => branches::join(current, incoming, reader),
            Some((Err(error), _) | (_, Err(error)))
                if error.first().kind == Kind::ShipctlTooOld =>
            {
                return Err(error);
            }
            _ => Self::parse(&file.bytes)?,
        };
        moves::follow(&mut lock, reader);
        branches::recall_both_sides(&mut lock, reader);
        Ok(lock)
    }

    /// Tells of conflict markers, for a command that only reads and so leaves them there.
    pub(crate) fn warning(&self) -> Option<Diagnostic> {
        (self.stored == Stored::Conflicted).then(|| LockProblem::Unmerged.warning())
    }

    /// Without what only helps a later run, and whose lack is therefore no drift.
    pub(crate) fn essentials(&self) -> Self {
        let files = self.files.iter().map(|(path, record)| (path.clone(), record.essentials()));
        let files = files.filter(|(_, record)| !record.is_empty()).collect();
        let (directories, yanked, stored) = Default::default();
        let mut lock = Self { files, directories, yanked, stored, ..self.clone() };
        lock.adapters.values_mut().for_each(|locked| locked.content_sha256 = None);
        lock
    }

    /// Where the file is that an adapter calls `path`, if the user has renamed it.
    pub(crate) fn new_name(&self, path: &RepoPath, reader: &Reader) -> Option<&RepoPath> {
        let (now, _) = self.files.iter().find(|(_, record)| record.former_paths.contains(path))?;
        moves::is_absent(path, reader).then_some(now)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self> {
        #[derive(Deserialize)]
        struct LockHeader {
            version: u64,
        }
        let (_, json) = text::split_bom(bytes);
        let at = |line| Source::new(LOCK, &String::from_utf8_lossy(json)).at_line(line);
        let damaged = |error: serde_json::Error| match conflict::first_line(json) {
            Some(line) => LockProblem::Conflicted.at(at(line)),
            None => LockProblem::Damaged { reason: error.to_string() }.at(at(error.line())),
        };
        let LockHeader { version } = serde_json::from_slice(json).map_err(damaged)?;
        if version > FORMAT {
            return Err(LockProblem::Newer { version }.into());
        }
        let mut lock: Self = serde_json::from_slice(json).map_err(damaged)?;
        // Earlier releases let adapters write there. What they wrote is the team's now.
        lock.files.retain(|path, _| !path.is_among_own_adapters());
        lock.directories.retain(|path| !path.is_among_own_adapters());
        for path in lock.files.iter().flat_map(|(path, record)| record.other_paths().chain([path]))
        {
            RepoPath::writable(path.as_str())
                .map_err(|problem| LockProblem::Damaged { reason: problem.to_string() })?;
        }
        Ok(lock)
    }

    pub(crate) fn to_bytes(&self, style: JsonStyle) -> Result<Vec<u8>> {
        let json = serde_json::to_value(&StoredLock { version: FORMAT, content: self });
        let json = json.map_err(|error| LockProblem::Damaged { reason: error.to_string() })?;
        Ok(style.write(&json).into_bytes())
    }

    pub fn is_empty(&self) -> bool {
        self.adapters.is_empty() && self.files.is_empty() && self.pending_answers.is_empty()
    }

    /// What the user last answered for one of an adapter's variables.
    pub(crate) fn answer(&self, id: &Id, name: &str) -> Option<&String> {
        let pending = self.pending_answers.get(id).and_then(|answers| answers.get(name));
        pending.or_else(|| self.adapters.get(id)?.answers.get(name))
    }
}
