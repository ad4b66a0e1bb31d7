//! Which files of a repo matter to a catalog.
//!
//! A glob reads many files to find one, so the searching is done with the project's reader, and
//! only what it finds is shown to a second one.

use std::collections::BTreeMap;
use std::sync::Arc;

use shipctl_engine::internal::adapter::{Adapter, Signal, SignalKind};
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::path::Pattern;
use shipctl_engine::internal::profile::Profiles;
use shipctl_engine::internal::project::SomeAdapters;
use shipctl_engine::internal::repo::{Reader, Seen};
use shipctl_engine::{Plan, Project, RepoPath, Request, Result};

use crate::case::{make_up, plan_over_clashes, work_of};
use crate::checks::declared::signals;
use crate::judge::{self, Files, GITIGNORE};
use crate::repos::RealFiles;

/// Of the files that one glob of a profile matches. More of a kind would show nothing new.
const MOST_OF_A_KIND: usize = 3;

/// A file that only has to be there has no content.
pub(super) fn files(project: &Project, catalog: &Catalog) -> BTreeMap<RepoPath, Seen> {
    let wanted = Wanted { project, kept: project.reader().repo().reader() };
    for adapter in catalog.newest() {
        signals::all_of(adapter).for_each(|signal| wanted.add_signal(signal));
        wanted.add_outputs(adapter, &catalog.profiles);
    }
    wanted.add_vendors_files(&catalog.profiles);
    // These say whether git would ignore an output.
    wanted.read(GITIGNORE);
    wanted.kept.seen()
}

struct Wanted<'a> {
    project: &'a Project,
    kept: Reader,
}

impl Wanted<'_> {
    /// What cannot be read is noted as far as it goes, such as the symlink that leads out.
    fn read(&self, path: &str) {
        let _ = RepoPath::new(path).map(|path| self.kept.read(&path));
    }

    fn add_signal(&self, signal: &Signal) {
        let named = || signal.kind.pattern()?.as_path().cloned();
        let Some(path) = self.project.file_behind(signal).or_else(named) else { return };
        match signal.kind {
            SignalKind::Exists { .. } | SignalKind::Symlink(_) => drop(self.kept.resolve(&path)),
            _ => self.read(path.as_str()),
        }
    }

    fn add_outputs(&self, adapter: &Arc<Adapter>, profiles: &Profiles) {
        let paths = adapter.body.outputs.iter().flat_map(|output| output.paths());
        paths.filter(|path| path.is_plain()).for_each(|path| self.read(&path.raw));
        let Ok(plan) = self.plan(adapter) else { return };
        plan.changes.iter().for_each(|change| self.read(change.path.as_str()));
        let [before, after] = [&[][..], &plan.changes].map(|changes| KeptFiles {
            kept: RealFiles { reader: &self.kept, changes },
            all: RealFiles { reader: self.project.reader(), changes },
        });
        judge::judge(profiles, &work_of(adapter, &plan, &before, &after));
    }

    fn plan(&self, adapter: &Arc<Adapter>) -> Result<Plan> {
        let alone = SomeAdapters { exactly: Some(adapter.clone()), ..SomeAdapters::default() };
        let request = Request::add_some(alone);
        let made_up = make_up(self.project, &request)?;
        plan_over_clashes(self.project, request.vars(&made_up)).0
    }

    fn add_vendors_files(&self, profiles: &Profiles) {
        for profile in profiles.all().filter(|profile| !profile.is_general) {
            let kinds = profile.files.iter().filter(|kind| !kind.only_when_named);
            let ci = profile.ci.iter().flat_map(|ci| &ci.config);
            let formatter = profile.formatter.iter().flat_map(|it| &it.config);
            let globs = kinds.flat_map(|kind| &kind.paths).chain(ci).chain(formatter);
            // Of a file that may lie anywhere, the root's is enough. `*.sh` is source, and no config.
            let at_root = globs.map(|glob| glob.as_str().trim_start_matches("**/"));
            let named = at_root.filter(|glob| !glob.starts_with('*'));
            for pattern in named.filter_map(|glob| Pattern::new(glob).ok()) {
                let mut left = MOST_OF_A_KIND;
                pattern.find(self.project.reader(), |found| {
                    self.read(found.path.as_str());
                    left -= 1;
                    (left == 0).then_some(())
                });
            }
        }
    }
}

/// Keeps what the judge opens or asks for by name, and not all that it lists.
struct KeptFiles<'a> {
    kept: RealFiles<'a>,
    all: RealFiles<'a>,
}

impl Files for KeptFiles<'_> {
    fn read(&self, path: &str) -> Option<Arc<[u8]>> {
        self.kept.read(path)
    }

    fn has(&self, path: &str) -> bool {
        self.kept.has(path)
    }

    fn is_link(&self, path: &str) -> bool {
        self.kept.is_link(path)
    }

    fn is_executable(&self, path: &str) -> bool {
        self.kept.is_executable(path)
    }

    fn paths(&self) -> Vec<String> {
        self.all.paths()
    }
}
