//! What the arguments of a command mean: each is a file, a folder, or an adapter's id or name.
//!
//! Their order does not matter. A bare word is a name wherever a folder of that name holds no
//! adapter, so a repo's own `jira/` does not hide the `jira` adapter.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::load::is_markdown;
use super::{BrokenAdapter, Catalog};
use crate::adapter::{Adapter, Id};
use crate::diagnostic::{Error, Result};
use crate::profile::Profiles;

/// Whether a command takes a folder for all the adapters in it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Folders {
    Allowed,
    /// Only `<name>/ARTIFACT.md` can be named by its folder.
    Refused,
}

/// The adapters that some arguments name.
#[derive(Debug, Clone, Default)]
pub struct NamedAdapters {
    /// The catalog that was given, under the folders. A file hides the other versions of its id.
    pub catalog: Catalog,
    pub folders: Vec<PathBuf>,
    /// Every version that the folders hold.
    pub in_folders: Vec<Arc<Adapter>>,
    pub files: Vec<Arc<Adapter>>,
    /// Those that were given by id, name or alias.
    pub by_name: Vec<Id>,
    pub broken: Vec<BrokenAdapter>,
    /// The id of each file and name in the order of the arguments, which only output follows.
    pub as_given: Vec<Id>,
}

impl NamedAdapters {
    pub fn look_up(arguments: &[String], catalog: Catalog, folders: Folders) -> Result<Self> {
        let mut named = Self { catalog, ..Self::default() };
        let (mut names, mut ids) = (Vec::new(), BTreeMap::new());
        for argument in arguments.iter().collect::<BTreeSet<_>>() {
            let files_before = named.files.len();
            if !named.add_path(argument, folders)? {
                names.push(argument);
            }
            ids.extend(named.files.get(files_before).map(|file| (argument, file.id().clone())));
        }

        let layer: Catalog = named.in_folders.iter().cloned().collect();
        named.catalog.broken.extend(named.broken.iter().cloned());
        named.catalog = layer.over(&named.catalog);
        named.files.sort_by(|a, b| a.front.version.cmp(&b.front.version));
        for adapter in &named.files {
            named.catalog.hide_with(adapter.clone());
        }
        for name in names {
            let id = named.catalog.find(name)?;
            named.catalog.require_sound(&id)?;
            named.by_name.push(id.clone());
            ids.insert(name, id);
        }
        named.as_given = arguments.iter().filter_map(|it| ids.get(it).cloned()).collect();
        Ok(named)
    }

    /// Says whether the argument is a path rather than a name.
    fn add_path(&mut self, argument: &str, folders: Folders) -> Result<bool> {
        let path = Path::new(argument);
        let is_name = |named: &Self| named.catalog.find(argument).is_ok();
        let artifact = path.join("ARTIFACT.md");
        if path.is_dir() && folders == Folders::Allowed {
            let own = match Catalog::read_named_dir(path) {
                Err(_) if is_name(self) => return Ok(false),
                own => own?,
            };
            self.in_folders.extend(own.all().cloned());
            self.broken.extend(own.broken);
            self.add_profiles(Arc::unwrap_or_clone(own.profiles));
            self.folders.push(path.to_owned());
        } else if artifact.is_file() {
            self.add_file(&artifact)?;
        } else if is_markdown(path) || path.is_file() && !is_name(self) {
            self.add_file(path)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn add_profiles(&mut self, profiles: Profiles) {
        self.catalog = std::mem::take(&mut self.catalog).with_profiles(profiles);
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        self.add_profiles(Profiles::near(path.parent().unwrap_or(path))?);
        match Catalog::read_file(path) {
            Ok(adapter) => self.files.push(adapter),
            Err(error) if !path.exists() => return Err(error),
            Err(error) => {
                self.broken.push(BrokenAdapter { file: path.display().to_string(), error })
            }
        }
        Ok(())
    }

    /// Refuses if one of the files does not load.
    pub(crate) fn require_sound(self) -> Result<Self> {
        Error::check(self.broken.iter().flat_map(|broken| broken.error.clone()).collect())?;
        Ok(self)
    }

    /// Every version in the folders and files, and the preferred version of each name.
    pub fn adapters(&self) -> impl Iterator<Item = &Arc<Adapter>> {
        let by_name = self.by_name.iter().filter_map(|id| self.catalog.versions(id).first());
        self.in_folders.iter().chain(&self.files).chain(by_name)
    }

    /// Sorted, and each once.
    pub fn ids(&self) -> Vec<Id> {
        let ids: BTreeSet<&Id> = self.adapters().map(|adapter| adapter.id()).collect();
        ids.into_iter().cloned().collect()
    }
}
