//! The flags that every command has, and the project that they open.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shipctl_engine::internal::adapter::is_variable_name;
use shipctl_engine::internal::catalog::{BaseCatalog, Catalog};
use shipctl_engine::internal::diagnostic::Problem;
use shipctl_engine::internal::host::System;
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::internal::repo::config::Defaults;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::{Diagnostic, Project, ProjectOptions, Result};
use shipctl_harness::repos::Opener;

use crate::output;
use crate::system::OnlineHost;

shipctl_engine::problems! {
    enum RootProblem {
        Elsewhere { root: String } => Usage "root-elsewhere",
            "the repo's root is `{root}`, and not the current folder",
            "to work on the current folder, pass `--repo .`";
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Global options")]
pub(crate) struct Globals {
    /// Print one JSON document on stdout, on failure too
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// The repo to work on [default: the nearest folder upward with .ship/config.yml or .git]
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) repo: Option<PathBuf>,
    /// Use these adapters in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) catalog: Option<PathBuf>,
    /// Add the profiles in this folder, which say what vendors' files mean
    #[arg(long, global = true, value_name = "DIR")]
    pub(crate) profiles: Option<PathBuf>,
    /// Give a template variable its value
    #[arg(long = "var", global = true, value_name = "NAME=VALUE", value_parser = assignment)]
    vars: Vec<(String, String)>,
}

fn assignment(text: &str) -> Result<(String, String), &'static str> {
    let (name, value) = text
        .split_once('=')
        .filter(|(name, _)| is_variable_name(name))
        .ok_or("write NAME=VALUE, with the name in upper case")?;
    Ok((name.to_owned(), value.to_owned()))
}

pub(crate) fn read_defaults(file: Option<&Path>) -> Result<Option<Defaults>> {
    file.map(|file| Defaults::read(file, &System::new(Path::new(".")))).transpose()
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Access {
    Read,
    /// Waits for other runs and repairs a killed one, before anything is read.
    Write,
}

impl Globals {
    pub(crate) fn vars(&self) -> Vars {
        self.vars.iter().cloned().collect()
    }

    /// Opens the repo, and shows what the user should know about it.
    pub(crate) fn open(&self, access: Access) -> Result<Project> {
        self.open_with(access, None)
    }

    /// The same, with the file of an organisation's defaults.
    pub(crate) fn open_with(&self, access: Access, defaults: Option<&Path>) -> Result<Project> {
        let root = self.root()?;
        let project = self.options(&root, access)?.defaults(read_defaults(defaults)?).open(root)?;
        if project.was_repaired() {
            output::note("Repaired an interrupted run.");
        }
        output::warn(&project.warnings()?);
        Ok(project)
    }

    /// For a root that was found by looking upward.
    pub(crate) fn root_warning(&self, project: &Project) -> Option<Diagnostic> {
        let is_elsewhere =
            self.repo.is_none() && Path::new(".").canonicalize().ok()? != project.root();
        is_elsewhere.then(|| {
            RootProblem::Elsewhere { root: project.root().display().to_string() }.warning()
        })
    }

    /// The adapters that serve the repo, synced ones included.
    pub(crate) fn repo_catalog(&self) -> Result<Arc<Catalog>> {
        self.open_quietly()?.catalog().cloned()
    }

    /// The same without the synced ones.
    pub(crate) fn unsynced_catalog(&self) -> Result<Catalog> {
        self.open_quietly()?.unsynced_catalog()
    }

    /// `--catalog`, or else the built-in one.
    pub(crate) fn base_catalog(&self) -> Result<Catalog> {
        Ok(BaseCatalog::load(self.catalog.as_deref())?
            .catalog
            .with_profiles(self.given_profiles()?))
    }

    pub(crate) fn given_profiles(&self) -> Result<Profiles> {
        self.profiles.as_deref().map_or_else(|| Ok(Profiles::default()), Profiles::read_named_dir)
    }

    /// For repos in a list.
    pub(crate) fn opener(&self) -> Result<Opener> {
        let base = Arc::new(BaseCatalog::load(self.catalog.as_deref())?);
        Ok(Opener { base, profiles: self.given_profiles()?, defaults: None })
    }

    pub(crate) fn root(&self) -> Result<PathBuf> {
        self.repo.clone().map_or_else(|| Project::find_root("."), Ok)
    }

    fn open_quietly(&self) -> Result<Project> {
        let root = self.root()?;
        self.options(&root, Access::Read)?.open(root)
    }

    fn options(&self, root: &Path, access: Access) -> Result<ProjectOptions> {
        let mut options = Project::options()
            .host(Arc::new(OnlineHost::new(root)))
            .profiles(self.given_profiles()?)
            .exclusive(access == Access::Write);
        if let Some(dir) = &self.catalog {
            options = options.catalog_dir(dir);
        }
        Ok(options)
    }
}
