//! The profiles of a run: some of a catalog's own, over the built-in ones.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{fs, ptr, thread};

use super::load::is_profile;
use super::{FileFormat, FileKind, Profile, Regex};
use crate::diagnostic::limits::PROFILE_BYTES;
use crate::diagnostic::{Error, Result};

/// The name of the folder that holds them.
const FOLDER: &str = "profiles";

/// Parsed on first use, which many commands never come to.
static BUILT_IN: LazyLock<Profiles> = LazyLock::new(|| {
    let mut profiles = Profiles::default();
    for (path, bytes) in shipctl_builtin::profiles() {
        let file = format!("builtin:{FOLDER}/{path}");
        profiles.add(Profile::parse_trusted(&file, &bytes), file);
    }
    profiles
});

crate::problems! {
    enum ProfilesProblem {
        Unreadable { path: String, error: io::Error } => NotFound "profiles-unreadable",
            "cannot read `{path}`: {error}",
            "check the path";
        NoProfiles { dir: String } => NotFound "no-profiles",
            "there is no profile in `{dir}`",
            "a profile is a `.yml` file with the line `kind: profile`";
    }
}

/// The default is the built-in profiles alone.
#[derive(Debug, Clone, Default)]
pub struct Profiles {
    own: BTreeMap<String, Arc<Profile>>,
    /// Those of `own` that came from a folder which the user named.
    named: BTreeSet<String>,
    broken: Vec<BrokenProfile>,
}

/// A file that says it is a profile but does not load.
#[derive(Debug, Clone)]
pub struct BrokenProfile {
    pub file: String,
    pub error: Error,
}

/// A kind of file, with the profile that describes it.
#[derive(Debug, Clone, Copy)]
pub struct KindRef<'a> {
    pub profile: &'a Profile,
    pub kind: &'a FileKind,
}

impl Deref for KindRef<'_> {
    type Target = FileKind;

    fn deref(&self) -> &FileKind {
        self.kind
    }
}

impl PartialEq for KindRef<'_> {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.kind, other.kind)
    }
}

impl Profiles {
    /// Loads the files that are profiles. A broken one does not stop the rest, and a copy of a
    /// built-in one adds nothing.
    pub fn load(files: impl IntoIterator<Item = (String, impl AsRef<[u8]>)>) -> Self {
        let mut profiles = Self::default();
        for (file, bytes) in files {
            let (name, bytes) = (Profile::name_of(&file), bytes.as_ref());
            let is_copy = shipctl_builtin::profile(&name).is_some_and(|it| *it == *bytes);
            if !is_copy && is_profile(&file, bytes) {
                profiles.add(Profile::parse(&file, bytes), file);
            }
        }
        profiles
    }

    /// For a command that is going to judge files: gets the built-in profiles ready on another
    /// thread, with the rules that apply to most files.
    pub fn prepare_in_background() {
        // Without the thread, all of it happens on first use.
        let _ = thread::Builder::new().spawn(|| {
            let general = BUILT_IN.own().filter(|it| it.is_general).flat_map(|it| &it.files);
            for rule in general.flat_map(|kind| &kind.rules) {
                rule.matches.as_ref().map(Regex::compiled);
            }
        });
    }

    /// Loads a folder that was named, and so has to hold a profile.
    pub fn read_named_dir(dir: &Path) -> Result<Self> {
        let files = read_dir(dir)?;
        if !files.iter().any(|(file, bytes)| is_profile(file, bytes)) {
            return Err(ProfilesProblem::NoProfiles { dir: dir.display().to_string() }.into());
        }
        let profiles = Self::load(files);
        Ok(Self { named: profiles.own.keys().cloned().collect(), ..profiles })
    }

    /// Those in a `profiles` folder inside the folder `dir` or beside it.
    pub fn near(dir: &Path) -> Result<Self> {
        let mut folders = Self::folders_near(dir).into_iter().filter(|folder| folder.is_dir());
        folders.try_fold(Self::default(), |all, it| Ok(all.over(&Self::load(read_dir(&it)?))))
    }

    /// Inside `dir`, and beside it. They need not exist.
    pub fn folders_near(dir: &Path) -> [PathBuf; 2] {
        let beside = match dir.file_name() {
            Some(_) => dir.with_file_name(FOLDER),
            None => dir.join("..").join(FOLDER),
        };
        [dir.join(FOLDER), beside]
    }

    fn add(&mut self, parsed: Result<Profile>, file: String) {
        match parsed {
            Ok(profile) => drop(self.own.insert(profile.name.clone(), Arc::new(profile))),
            Err(error) => self.broken.push(BrokenProfile { file, error }),
        }
    }

    /// Both sets, with this one preferred, unless the other was named outright.
    pub fn over(mut self, lower: &Self) -> Self {
        for (name, profile) in &lower.own {
            let is_outranked = lower.named.contains(name) && self.named.insert(name.clone());
            if is_outranked || !self.own.contains_key(name) {
                self.own.insert(name.clone(), profile.clone());
            }
        }
        // One folder may have been reached by two paths.
        let real = |file: &str| fs::canonicalize(file).unwrap_or_else(|_| file.into());
        for broken in &lower.broken {
            if self.broken.iter().all(|other| real(&other.file) != real(&broken.file)) {
                self.broken.push(broken.clone());
            }
        }
        self
    }

    /// For profiles that came from a registry, whose commands must not run here.
    pub(crate) fn without_validators(mut self) -> Self {
        for profile in self.own.values_mut() {
            Arc::make_mut(profile).files.iter_mut().for_each(|kind| kind.validators.clear());
        }
        self
    }

    /// Those that are not built in.
    pub fn own(&self) -> impl Iterator<Item = &Profile> {
        self.own.values().map(|profile| &**profile)
    }

    pub fn broken(&self) -> &[BrokenProfile] {
        &self.broken
    }

    pub fn all(&self) -> impl Iterator<Item = &Profile> {
        self.own().chain(BUILT_IN.own().filter(|profile| !self.own.contains_key(&profile.name)))
    }

    /// Those of the services that host repos and review changes.
    pub(crate) fn forges(&self) -> impl Iterator<Item = &Profile> {
        self.all().filter(|profile| !profile.remotes.is_empty())
    }

    /// The forge that hosts the repo at `<host>/<path>`.
    pub(crate) fn forge_at(&self, address: &str) -> Option<&Profile> {
        self.forges().find(|forge| forge.remotes.iter().any(|it| it.is_match(address)))
    }

    pub fn kinds(&self) -> impl Iterator<Item = KindRef<'_>> {
        self.all()
            .flat_map(|profile| profile.files.iter().map(move |kind| KindRef { profile, kind }))
    }

    /// What a file at `path` is, to each consumer that reads it and to the general profiles.
    pub fn kinds_at(&self, path: &str) -> Vec<KindRef<'_>> {
        self.kinds().filter(|kind| kind.is_at(path)).collect()
    }

    /// Whether a consumer of the file takes the value under `keys` for one thing. `None` is a list item.
    pub fn is_whole(&self, path: &str, keys: &[Option<String>]) -> bool {
        self.kinds()
            .any(|kind| kind.whole.iter().any(|it| it.selects_entry(keys)) && kind.is_at(path))
    }
}

impl KindRef<'_> {
    /// How a file at `path` is read, given all its `kinds`.
    pub fn format_of(kinds: &[Self], path: &str) -> FileFormat {
        let mut specific = kinds.iter().filter(|kind| !kind.profile.is_general);
        specific.find_map(|kind| kind.format).unwrap_or_else(|| FileFormat::of(path))
    }
}

/// The YAML files in `dir`.
fn read_dir(dir: &Path) -> Result<BTreeMap<String, Vec<u8>>> {
    let failed = |path: &Path, error| ProfilesProblem::Unreadable {
        path: path.display().to_string(),
        error,
    };
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(dir).map_err(|error| failed(dir, error))? {
        let path = entry.map_err(|error| failed(dir, error))?.path();
        let file = path.display().to_string();
        if FileFormat::of(&file) == FileFormat::Yaml && path.is_file() {
            let mut bytes = Vec::new();
            // One byte past the limit is enough to be refused.
            fs::File::open(&path)
                .and_then(|it| it.take(PROFILE_BYTES as u64 + 1).read_to_end(&mut bytes))
                .map_err(|error| failed(&path, error))?;
            files.insert(file, bytes);
        }
    }
    Ok(files)
}
