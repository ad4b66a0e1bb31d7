//! What adapters, or the repo's own stack, would do to a real repo.

mod many;
mod one;
mod targets;

use std::sync::Arc;

use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::diagnostic::Kind;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::project::SomeAdapters;
use shipctl_engine::internal::stack::Selection;
use shipctl_engine::{Choices, Project, Proposal, Request, Result};

pub use self::many::RepoPreviews;
pub use self::one::try_selection;
pub use self::targets::Targets;
use crate::repos::Checkout;
use crate::runner::{RunOptions, SelectProblem, keeps_broken_adapter};
use crate::verdict::{Finding, Property, Verdict};
use crate::world::sandbox::Sandbox;

/// The previews of one run.
pub struct Previews {
    project: Project,
    repo_name: String,
    host: Arc<dyn Host>,
    options: RunOptions,
    is_whole_stack: bool,
    tests: Vec<Preview>,
    /// The stacks that were detected, in a repo that has none configured.
    pub proposals: Vec<Proposal>,
}

/// A test that has a name, and either a selection to try or a verdict without trying.
struct Preview {
    verdict: Verdict,
    selection: Option<Selection>,
}

impl Previews {
    /// With no `targets`, of the repo's stack. Otherwise of each adapter on its own, since a folder
    /// holds rivals that no stack has together.
    pub fn new(
        Checkout { mut project, host }: Checkout,
        repo_name: &str,
        targets: Option<&Targets>,
        options: RunOptions,
    ) -> Result<Self> {
        let options = RunOptions { vars: project.with_default_vars(&options.vars), ..options };
        let own = project.catalog()?;
        let catalog = targets.map_or(own.clone(), |it| Arc::new(it.layer.clone().over(own)));
        project.set_catalog(catalog);
        let (repo_name, tests, proposals) = (repo_name.to_owned(), Vec::new(), Vec::new());
        let is_whole_stack = targets.is_none();
        let mut previews =
            Self { project, repo_name, host, options, is_whole_stack, tests, proposals };
        match targets {
            Some(targets) => previews.add_adapters(targets)?,
            None => {
                previews.presets().into_iter().try_for_each(|preset| previews.add_stack(preset))?
            }
        }
        if previews.tests.is_empty() {
            return Err(SelectProblem::NothingSelected.into());
        }
        for broken in previews.project.catalog()?.profiles.broken().to_vec() {
            let mut verdict = Verdict::new(format!("{}::lint", broken.file));
            verdict.fail(Property::Lint, broken.error);
            previews.tests.push(Preview { verdict, selection: None });
        }
        Ok(previews)
    }

    pub fn names(&self) -> Vec<String> {
        self.tests.iter().map(|test| test.verdict.name.clone()).collect()
    }

    /// Each preview runs when the iterator reaches it.
    pub fn run(self) -> impl Iterator<Item = Result<Verdict>> {
        let Self { mut project, host, options, is_whole_stack, tests, .. } = self;
        tests.into_iter().map(move |Preview { verdict, selection }| {
            let Some(selection) = selection else { return Ok(verdict) };
            Sandbox::check_usable()?;
            let found = try_selection(&mut project, &selection, is_whole_stack, &host, &options)?;
            let notes = [verdict.notes, found.notes].concat();
            Ok(Verdict { name: verdict.name, adapter: verdict.adapter, notes, ..found })
        })
    }

    /// The presets asked for, or else `None` for the repo's own.
    fn presets(&self) -> Vec<Option<String>> {
        match self.options.presets.as_slice() {
            [] => vec![None],
            given => given.iter().cloned().map(Some).collect(),
        }
    }

    /// What `bootstrap` would do if the config has a stack and there are no defaults, and else what `init --bootstrap` would.
    fn add_stack(&mut self, preset: Option<String>) -> Result<()> {
        let is_configured =
            self.project.config()?.is_some_and(|config| !config.wanted().is_empty());
        let request = if is_configured && !self.project.has_defaults() {
            Request::bootstrap_under(preset)
        } else {
            let mut choices = Choices::default();
            choices.preset = preset;
            self.proposals.push(self.project.proposal(&choices, &self.options.vars)?);
            Request::init(choices).vars(&self.options.vars)
        };
        let selection = self.project.selection(&request)?;
        let mut verdict = Verdict::new(self.name("stack", &selection));
        let members: Vec<_> = selection.members.iter().map(|id| id.short()).collect();
        verdict.notes.push(format!("the stack is {}", members.join(", ")));
        self.add(Preview { verdict, selection: Some(selection) });
        Ok(())
    }

    fn add_adapters(&mut self, targets: &Targets) -> Result<()> {
        let loaded = || targets.adapters.iter().map(|(adapter, _)| adapter.id().short());
        for broken in &targets.broken {
            let errors = broken.error.clone().into_iter().filter(|problem| problem.is_error());
            let failures = errors.map(|problem| Finding::new(Property::Lint, problem)).collect();
            let verdict = Verdict { failures, ..Verdict::new(format!("{}::lint", broken.file)) };
            let preview = Preview { verdict, selection: None };
            match self
                .options
                .filters
                .iter()
                .any(|it| keeps_broken_adapter(it, &broken.file, loaded()))
            {
                true => self.tests.push(preview),
                false => self.add(preview),
            }
        }
        for (adapter, is_from_folder) in &targets.adapters {
            for preset in self.presets() {
                self.add_adapter(adapter, preset, *is_from_folder)?;
            }
        }
        Ok(())
    }

    /// What `adapter bootstrap` would do.
    fn add_adapter(
        &mut self,
        adapter: &Arc<Adapter>,
        preset: Option<String>,
        is_from_folder: bool,
    ) -> Result<()> {
        let alone =
            SomeAdapters { exactly: Some(adapter.clone()), preset, ..SomeAdapters::default() };
        let request = Request::add_some(alone);
        let (id, selection) = (adapter.id().short(), self.project.selection(&request)?);
        let mut verdict =
            Verdict { adapter: Some(id.clone()), ..Verdict::new(self.name(&id, &selection)) };
        // Nobody asked for this adapter by name, so it is no failure that it is for other stacks.
        if let Err(error) = self.project.stack(&request)
            && is_from_folder
            && error.diagnostics().iter().all(|problem| problem.kind == Kind::Incompatible)
        {
            verdict.skipped = error.first().message.lines().next().map(str::to_owned);
        }
        self.add(Preview { selection: verdict.skipped.is_none().then_some(selection), verdict });
        Ok(())
    }

    fn add(&mut self, preview: Preview) {
        let filters = &self.options.filters;
        if filters.is_empty() || filters.iter().any(|it| preview.verdict.name.contains(it)) {
            self.tests.push(preview);
        }
    }

    /// `<subject>::<repo>`, then `::<preset>` if there is one.
    fn name(&self, subject: &str, selection: &Selection) -> String {
        let parts = [subject, &self.repo_name].into_iter().chain(selection.preset.as_deref());
        parts.collect::<Vec<_>>().join("::")
    }
}
