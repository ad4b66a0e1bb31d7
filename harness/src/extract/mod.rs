//! A small fixture from a real repo: what adapters and profiles read there, with secrets masked.

mod wanted;
mod write;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use shipctl_engine::internal::adapter::{Signal, SignalKind};
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::diagnostic::Problem;
use shipctl_engine::internal::edit::diff::Placeholders;
use shipctl_engine::internal::repo::Seen;
use shipctl_engine::internal::syntax::{self, Format, text};
use shipctl_engine::{Choices, Diagnostic, Project, RepoPath, Result};

use crate::case::{Case, Workbench};
use crate::checks::declared::signals;
use crate::repos::{Checkout, copy_of};
use crate::world::fake_host::FakeHost;
use crate::world::fixture::Fixture;
use crate::world::tree::{File, Node};

/// Stands in for a binary or UTF-16 file, which cannot be masked. Adapters refuse it just the same.
const NOT_TEXT: &[u8] = b"\0";

shipctl_engine::problems! {
    enum MaskProblem {
        Broken { path: RepoPath } => Invalid "mask-breaks-file",
            "`{path}` does not parse once it is masked",
            "correct the copy by hand";
        Undetected { id: String } => Invalid "mask-hides-signal",
            "this signal of {id} fires in the repo, and not in the fixture",
            "if that matters, put a harmless line with the same sign into the copy";
    }
}

pub struct Extract {
    fixture: Fixture,
    /// The files in which something was replaced.
    pub masked: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl Extract {
    /// The repo as it was before it had adapters: what they wrote, and `.ship/`, are left out.
    pub fn new(Checkout { mut project, host }: Checkout) -> Result<Self> {
        let catalog = project.catalog()?.clone();
        project.lock()?;
        project.set_host(Arc::new(FakeHost::for_real_repo(&host)));
        let mut seen = wanted::files(&project, &catalog);
        let reader = project.reader();
        seen.retain(|path, _| !path.is_in_ships_folder() && !reader.is_ignored(path));

        let mut fixture = copy_of(seen.clone(), "repo".to_owned())?;
        fixture.language = project.propose(&Choices::default()).ok().and_then(|it| it.language);
        let mut extract = Self { fixture, masked: Vec::new(), warnings: Vec::new() };
        let mut placeholders = Placeholders::keeping(sought_texts(&catalog));
        for (path, seen) in seen {
            let Seen::File(content) = seen else { continue };
            let found = reader.resolve(&path)?;
            match (project.users_part(&found), content) {
                (None, _) if reader.content(&found).is_ok() => {
                    extract.fixture.tree.0.remove(path.as_str());
                }
                (text, Some(content)) => {
                    let text = text.unwrap_or_default();
                    let copy = match text::is_text(&content.bytes) {
                        true => placeholders.mask(path.as_str(), &text),
                        false => NOT_TEXT.to_vec(),
                    };
                    extract.note_masking(&path, &text, &copy);
                    let file = File::new(copy, content.is_executable());
                    extract.fixture.add(path.as_str(), Node::File(file))?;
                }
                (_, None) => {}
            }
        }
        extract.drop_empty_folders(&project.lock()?.directories);
        extract.compare_detection(&project)?;
        Ok(extract)
    }

    /// The paths of its files and symlinks.
    pub fn paths(&self) -> Vec<&str> {
        let nodes = self.fixture.tree.0.iter();
        nodes.filter(|(_, node)| **node != Node::Dir).map(|(path, _)| path.as_str()).collect()
    }

    /// Into a folder that is new or empty.
    pub fn write(&self, out: &Path) -> Result<()> {
        write::fixture(&self.fixture, out)
    }

    /// Drops the folders that shipctl `made` and that are now empty, the innermost first.
    fn drop_empty_folders(&mut self, made: &BTreeSet<RepoPath>) {
        for folder in made.iter().rev().map(RepoPath::as_str).chain([".ship"]) {
            if self.fixture.tree.is_empty_folder(folder) {
                self.fixture.tree.0.remove(folder);
            }
        }
    }

    fn note_masking(&mut self, path: &RepoPath, text: &[u8], copy: &[u8]) {
        if text != copy {
            self.masked.push(path.to_string());
        }
        let parses = |bytes| {
            Format::of(path.as_str()).is_some_and(|it| syntax::parse(it.lenient(), bytes).is_ok())
        };
        if parses(text) && !parses(copy) {
            self.warnings.push(MaskProblem::Broken { path: path.clone() }.warning());
        }
    }

    fn compare_detection(&mut self, project: &Project) -> Result<()> {
        let catalog = project.catalog()?;
        let copy = Workbench::new(&Case::new(catalog, &[], &self.fixture, None))?;
        for adapter in catalog.newest() {
            let is_lost = |signal: &&Signal| {
                project.file_behind(signal).is_some_and(|it| !it.is_in_ships_folder())
                    && copy.project.file_behind(signal).is_none()
            };
            for signal in adapter.body.signals.iter().filter(is_lost) {
                let problem = MaskProblem::Undetected { id: adapter.id().short() };
                self.warnings.push(problem.at(adapter.at(&signal.span)).into_warning());
            }
        }
        Ok(())
    }
}

/// What signals look for inside files.
fn sought_texts(catalog: &Catalog) -> impl Iterator<Item = &str> {
    catalog.newest().flat_map(|it| signals::all_of(it)).filter_map(|signal| match &signal.kind {
        SignalKind::Contains { text, .. } | SignalKind::Listed { value: text, .. } => Some(&**text),
        _ => None,
    })
}
