//! A repo's own adapters, in `.ship/adapters/`, and the profiles that it keeps with them.
//!
//! They are read through the repo's reader, so no symlink leads out of it.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use semver::Version;

use super::load::is_markdown;
use super::{BrokenAdapter, Catalog};
use crate::adapter::{Adapter, Id, Provenance};
use crate::diagnostic::limits::{self, OWN_BYTES};
use crate::diagnostic::{Diagnostic, Error, Problem, Result};
use crate::path::{FileType, OWN_ADAPTERS, RepoPath, join};
use crate::profile::Profiles;
use crate::repo::Reader;
use crate::syntax::Format;

/// Inside the folder and beside it, as for any catalog.
const PROFILES: [&str; 2] = [".ship/adapters/profiles", ".ship/profiles"];

crate::problems! {
    enum OwnProblem {
        Broken { file: String, reason: String, advice: String } => Invalid "own-file-broken",
            "`{file}` does not load: {reason}",
            "{advice}";
        PassedOver { own: String, taken: Version } => Unsatisfiable "own-adapter-unused",
            "this repo's own {own} does not fit a pin or a `requires`, so version {taken} from elsewhere is used",
            "change the pin under `artifacts.pins`, or give the adapter a version that fits";
    }
}

impl Catalog {
    /// A file that does not load stops only what needs it.
    pub(crate) fn read_own(reader: &Reader) -> Result<Self> {
        let found = reader.own_folder().files()?;
        if found.is_empty() {
            return Ok(Self::default());
        }
        let mut folder = Files::new(reader);
        for (path, found) in found {
            // A link that cannot be followed may be a folder of adapters.
            if is_markdown(Path::new(path.name())) || found.is_err() {
                folder.read(path)?;
            }
        }
        let adapters = std::mem::take(&mut folder.texts);
        let mut own = Self::load(adapters.iter().map(|(file, bytes)| (file.clone(), bytes)));
        for adapter in own.adapters.values_mut().flatten().filter_map(Arc::get_mut) {
            adapter.provenance = Provenance::Own;
        }
        let profiles = folder.profiles()?;
        own.broken.append(&mut folder.unreadable);
        for BrokenAdapter { file, error } in &own.broken {
            let text = String::from_utf8_lossy(adapters.get(file).map_or(&[], Vec::as_slice));
            let name = stated_name(&text).or_else(|| name_of_file(file));
            own.broken_own.extend(name.map(|name| (name.to_lowercase(), error.clone())));
        }
        Ok(own.with_profiles(profiles))
    }

    /// Refuses an id that a broken adapter of the repo's own has, so that no other stands in for it.
    pub(crate) fn require_sound(&self, id: &Id) -> Result<()> {
        self.broken_own.get(id.name()).cloned().map_or(Ok(()), Err)
    }

    /// One for each file that does not load.
    pub(crate) fn warnings(&self) -> Vec<Diagnostic> {
        let adapters = self.broken.iter().map(|it| (&it.file, &it.error));
        let profiles = self.profiles.broken().iter().map(|it| (&it.file, &it.error));
        let warning = |(file, error): (&String, &Error)| {
            let Diagnostic { message, fix, location, .. } = error.first().clone();
            let mut warning =
                OwnProblem::Broken { file: file.clone(), reason: message, advice: fix }.warning();
            warning.location = location;
            warning
        };
        adapters.chain(profiles).map(warning).collect()
    }

    /// A warning if the repo has an adapter of its own for the id of `taken`, which is another.
    pub(crate) fn own_passed_over(&self, taken: &Adapter) -> Option<Diagnostic> {
        let own = self.versions(taken.id()).first().filter(|it| it.is_own() && !taken.is_own())?;
        let problem =
            OwnProblem::PassedOver { own: own.label(), taken: taken.front.version.clone() };
        Some(problem.at(own.at_key("version")).into_warning())
    }
}

/// Reads files of the repo, up to [`OWN_BYTES`] in all.
struct Files<'a> {
    reader: &'a Reader,
    bytes: usize,
    texts: BTreeMap<String, Vec<u8>>,
    unreadable: Vec<BrokenAdapter>,
}

impl<'a> Files<'a> {
    fn new(reader: &'a Reader) -> Self {
        Self { reader, bytes: 0, texts: BTreeMap::new(), unreadable: Vec::new() }
    }

    fn read(&mut self, path: &RepoPath) -> Result<()> {
        let file = self.name(path.as_str());
        match self.reader.read(path) {
            Ok(None) => {}
            Ok(Some(content)) => {
                self.bytes += content.bytes.len();
                limits::check_size(format_args!("`{OWN_ADAPTERS}/`"), self.bytes, OWN_BYTES)?;
                self.texts.insert(file, content.bytes.clone());
            }
            Err(problem) => self.fail(file, problem),
        }
        Ok(())
    }

    fn fail(&mut self, file: String, problem: Diagnostic) {
        if self.unreadable.iter().all(|known| known.file != file) {
            self.unreadable.push(BrokenAdapter { file, error: problem.into() });
        }
    }

    /// Their validators are dropped, so that a repo cannot make shipctl run a program.
    fn profiles(&mut self) -> Result<Profiles> {
        let mut profiles = Profiles::default();
        for dir in PROFILES {
            let listing = self.reader.resolve(&RepoPath::trusted(dir)).and_then(|found| {
                let is_dir = found.entry == FileType::Dir;
                is_dir.then(|| self.reader.list(found.path.as_str())).transpose()
            });
            let listing = listing.map_err(|problem| self.fail(self.name(dir), problem.into()));
            for name in listing.iter().flatten().flat_map(|listing| listing.keys()) {
                if Format::of(name) == Some(Format::Yaml) {
                    self.read(&RepoPath::trusted(join(dir, name)))?;
                }
            }
            profiles = profiles.over(&Profiles::load(std::mem::take(&mut self.texts)));
        }
        Ok(profiles.without_validators())
    }

    /// A path that opens from the current folder: editors follow it, and an adapter's snapshot and
    /// cases are looked for beside it.
    fn name(&self, path: &str) -> String {
        let file = self.reader.repo().root().join(path);
        let current = Path::new(".").canonicalize().unwrap_or_default();
        file.strip_prefix(current).unwrap_or(&file).display().to_string()
    }
}

/// The `name` in front matter that may not be YAML.
fn stated_name(text: &str) -> Option<&str> {
    let line = text.lines().find_map(|line| line.strip_prefix("name:"))?;
    let mut words = line.split(|c: char| !c.is_alphanumeric() && !"-_.".contains(c));
    words.find(|word| !word.is_empty())
}

/// `<name>.md`, `<name>@<version>.md` or `<name>/ARTIFACT.md`.
fn name_of_file(file: &str) -> Option<&str> {
    let mut parts = file.rsplit(['/', '\\']).map(|part| part.trim_end_matches(".md"));
    parts.find(|part| *part != "ARTIFACT")?.split('@').next()
}
