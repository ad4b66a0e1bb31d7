//! From a [`Request`] to a [`Plan`].

use std::collections::{BTreeMap, BTreeSet};

use super::request::{Goal, SomeAdapters};
use super::{Choices, Project, ProjectProblem, Proposal, Request};
use crate::adapter::{Channel, Id, Subkind, Variable, VersionRange};
use crate::catalog::Catalog;
use crate::catalog::arguments::{Folders, NamedAdapters};
use crate::diagnostic::{Diagnostic, Error, Problem, Result, suggest};
use crate::path::RepoPath;
use crate::plan::{self, ConfigChange, Plan, PlanOptions, Remove};
use crate::repo::lockfile::{Lock, Vars};
use crate::stack::resolve::resolve;
use crate::stack::{Context, Selection, Stack};

crate::problems! {
    enum VarProblem {
        Unused { name: String, guess: String } => Usage "var-unused",
            "no adapter here has a variable `{name}`",
            "{guess}correct the name, or leave that `--var` out";
    }
}

impl Project {
    /// Works out what `request` would change. It only reads, and every refusal happens here.
    pub fn plan(&self, request: &Request) -> Result<Plan> {
        let (mut stack, mut options) = self.prepare(request)?;
        options.force = request.force;
        if let Ok(catalog) = self.catalog() {
            options.yanks.clone_from(&catalog.yanks);
            if matches!(request.goal, Goal::Init { .. } | Goal::Bootstrap { .. }) {
                let unused = stack.adapters.iter().filter_map(|it| catalog.own_passed_over(it));
                stack.warnings.extend(unused);
            }
        }
        options.keep =
            request.keep.iter().map(|path| RepoPath::new(path)).collect::<Result<_, _>>()?;
        stack.warnings.extend(self.unknown_default_vars());
        let vars = self.with_default_vars(&request.vars);
        let unused = match request.goal {
            // A test run gives the same variables to every adapter.
            Goal::Exactly { .. } => Vec::new(),
            _ => unused_vars(&request.vars, &stack),
        };
        if let Goal::Init { writes_files: false, .. } = request.goal {
            options.pending_answers = answers_by_adapter(&vars, &stack)?;
            stack = Stack { warnings: stack.warnings, ..Stack::default() };
        }
        let context = self.context(&stack, &vars)?;
        let with_bases = self.lock_with_bases(context.lock);
        let planned = plan::plan(
            &Context { lock: with_bases.as_ref().unwrap_or(context.lock), ..context },
            &options,
        );
        // A mistyped `--var` is often why a value is missing.
        let mut plan = planned.map_err(|error| error.after(unused.clone()))?;
        plan.warnings.splice(..0, unused);
        if let Goal::Remove(_) = request.goal {
            plan.secrets.clear();
            plan.post_steps.clear();
        } else if !matches!(request.goal, Goal::Exactly { .. })
            && let Some(known) =
                self.known_steps(&stack, !request.vars.is_empty() && !plan.changes.is_empty())
        {
            let others = plan.post_steps.split_off(plan.blocking_steps);
            plan.post_steps.extend(others.into_iter().filter(|step| !known.contains(step)));
        }
        Ok(plan)
    }

    /// The steps that the team has seen, if the stack's adapters, versions or answers are changing.
    fn known_steps(&self, stack: &Stack, has_new_answers: bool) -> Option<Vec<String>> {
        let lock = self.lock().ok().filter(|lock| !lock.adapters.is_empty())?;
        let has_new_adapter = stack.adapters.iter().any(|adapter| {
            lock.adapters.get(adapter.id()).is_none_or(|it| it.version != adapter.front.version)
        });
        (has_new_adapter || has_new_answers).then_some(())?;
        Some(plan::post_steps_of(&self.context(&self.applied_stack(lock)?, &Vars::new()).ok()?))
    }

    /// `None` if the lock has the text of every output already.
    fn lock_with_bases(&self, lock: &Lock) -> Option<Lock> {
        let stack = plan::lacks_bases(lock).then(|| self.applied_stack(lock)).flatten()?;
        Some(plan::with_bases(&self.context(&stack, &Vars::new()).ok()?))
    }

    /// The stack as it was applied, whatever the config says by now, as far as its versions are at hand.
    pub(super) fn applied_stack(&self, lock: &Lock) -> Option<Stack> {
        resolve(self.catalog().ok()?, &self.applied_selection(lock).ok()?, lock).ok()
    }

    pub(super) fn applied_selection(&self, lock: &Lock) -> Result<Selection> {
        let catalog = self.catalog()?;
        let mut selection = Selection { channel: Channel::Edge, locked: true, ..self.settled()? };
        selection.preset.clone_from(&lock.preset);
        selection.beside = lock.adapters.keys().cloned().collect();
        for adapter in
            lock.adapters.iter().filter_map(|(id, locked)| catalog.exact(id, &locked.version))
        {
            selection.push_pinned(adapter);
        }
        Ok(selection)
    }

    /// Every file that an adapter of the catalog may put a block in.
    pub(super) fn patched_paths(&self) -> Result<Vec<RepoPath>> {
        let outputs = self.catalog()?.newest().flat_map(|adapter| &adapter.body.outputs);
        let paths =
            outputs.filter(|output| output.patch().is_some()).flat_map(|output| output.paths());
        let paths: BTreeSet<&str> =
            paths.filter(|path| path.is_plain()).map(|path| path.raw.as_str()).collect();
        Ok(paths.into_iter().filter_map(|path| RepoPath::writable(path).ok()).collect())
    }

    /// The stack that a request applies, and what else its plan does.
    fn prepare(&self, request: &Request) -> Result<(Stack, PlanOptions)> {
        let whole_stack = PlanOptions {
            remove: Remove::Others,
            list_secrets: true,
            may_decline: true,
            ..PlanOptions::default()
        };
        let searching = || {
            self.patched_paths()
                .map(|paths| PlanOptions { search: Some(paths), ..whole_stack.clone() })
        };
        Ok(match &request.goal {
            Goal::Init { choices, writes_files } => {
                let (stack, config) = self.prepare_init(choices, request)?;
                let options = if *writes_files { searching()? } else { PlanOptions::default() };
                (stack, PlanOptions { config: ConfigChange::Write(config), ..options })
            }
            Goal::Bootstrap { locked, .. } => {
                let selection = self.selection(request)?;
                (
                    resolve(self.catalog()?, &selection, self.lock()?)?,
                    PlanOptions { only_drift: *locked, ..searching()? },
                )
            }
            Goal::Add(adapters) => {
                let (named, selection) = self.select_some(adapters)?;
                let selection = self.with_slot_partners(&named.catalog, selection)?;
                (resolve(&named.catalog, &selection, self.lock()?)?, PlanOptions::default())
            }
            Goal::Remove(arguments) => self.prepare_removal(arguments)?,
            Goal::Uninstall => self.prepare_uninstall()?,
            Goal::Exactly { selection, is_whole_stack } => {
                let options = if *is_whole_stack { whole_stack } else { PlanOptions::default() };
                (resolve(self.catalog()?, selection, self.lock()?)?, options)
            }
        })
    }

    /// The proposed stack, and the config that says it.
    fn prepare_init(&self, choices: &Choices, request: &Request) -> Result<(Stack, Vec<u8>)> {
        let proposal = self.proposal(choices, &request.vars)?;
        let refusals = if request.is_strict { proposal.assumptions() } else { proposal.ties() };
        let (catalog, mut selection) = (self.catalog()?, proposal.selection);
        let resolved =
            Error::check(refusals).and_then(|()| resolve(catalog, &selection, self.lock()?));
        let mut stack = resolved.map_err(|error| error.after(proposal.warnings.clone()))?;
        stack.warnings.splice(..0, proposal.warnings);
        // The config switches an addendum on by pinning it.
        for addendum in stack.adapters.iter().filter(|it| it.subkind() == Subkind::Addendum) {
            if selection.members.contains(addendum.id()) {
                let pin = || VersionRange::exactly(&addendum.front.version);
                selection.pins.entry(addendum.id().to_string()).or_insert_with(pin);
            }
        }
        let config =
            self.starting_config()?.with_stack(&selection, choices.agents.is_some(), catalog)?;
        Ok((stack, config))
    }

    /// No members yet, but all else that the repo has settled.
    pub(super) fn settled(&self) -> Result<Selection> {
        let beside = self.lock()?.adapters.keys().cloned().collect();
        let mut selection = Selection { beside, ..Selection::default() };
        if let Some(config) = self.config()? {
            let catalog = self.catalog()?;
            let wanted = config.wanted().into_iter();
            selection
                .beside
                .extend(wanted.filter_map(|(subkind, name)| catalog.find_in(subkind, name).ok()));
            selection.preset = config.preset_in(catalog);
            selection.language.clone_from(&config.language);
            selection.pins.clone_from(&config.pins);
            selection.channel = config.api.channel;
        }
        Ok(selection)
    }

    pub(super) fn select_some(
        &self,
        adapters: &SomeAdapters,
    ) -> Result<(NamedAdapters, Selection)> {
        let named = self.look_up(&adapters.arguments)?;
        let mut selection = Selection { members: named.ids(), ..self.settled()? };
        if let Some(adapter) = &adapters.exactly {
            selection.push_pinned(adapter);
        }
        // Whoever names a file wants that one, on whichever channel it is.
        for adapter in named.files.iter().chain(&adapters.exactly) {
            selection.channel = selection.channel.max(adapter.front.standing.channel);
        }
        if let Some(preset) = &adapters.preset {
            selection.preset =
                Some(named.catalog.find_in(Subkind::Preset, preset)?.name().to_owned());
        }
        selection.language = adapters.language.clone().or(selection.language);
        Ok((named, selection))
    }

    /// Adds the applied adapters that exchange slot text with the selection, at their locked versions.
    pub(super) fn with_slot_partners(
        &self,
        catalog: &Catalog,
        mut selection: Selection,
    ) -> Result<Selection> {
        let changed = resolve(catalog, &selection, self.lock()?)?.adapters;
        for partner in catalog.slot_partners(self.lock()?, &changed) {
            selection.push_pinned(partner);
        }
        Ok(selection)
    }
}

/// For the CLI and the harness.
#[doc(hidden)]
impl Project {
    /// The adapters that files, ids and names stand for.
    pub fn look_up(&self, arguments: &[String]) -> Result<NamedAdapters> {
        let catalog = Catalog::clone(self.catalog()?);
        NamedAdapters::look_up(arguments, catalog, Folders::Refused)?.require_sound()
    }

    /// What the request asks for, before versions are chosen. A removal asks for nothing.
    pub fn selection(&self, request: &Request) -> Result<Selection> {
        match &request.goal {
            Goal::Init { choices, .. } => Ok(self.proposal(choices, &request.vars)?.selection),
            Goal::Bootstrap { locked, preset } => {
                let (config, catalog) =
                    (self.config()?.ok_or(ProjectProblem::NoConfig)?, self.catalog()?);
                let is_replaced = |id: &Id| preset.is_some() && id.subkind() == Subkind::Preset;
                let mut selection =
                    Selection { locked: *locked, ..config.selection(catalog, is_replaced)? };
                if let Some(preset) = preset {
                    selection.add(catalog.find_in(Subkind::Preset, preset)?);
                }
                Ok(selection)
            }
            Goal::Add(adapters) => {
                let (named, selection) = self.select_some(adapters)?;
                // One that does not resolve has no partners, and planning it says why.
                Ok(self.with_slot_partners(&named.catalog, selection.clone()).unwrap_or(selection))
            }
            Goal::Remove(_) | Goal::Uninstall => Ok(Selection::default()),
            Goal::Exactly { selection, .. } => Ok(selection.clone()),
        }
    }

    /// What [`Request::init`] takes when it is given these variables.
    pub fn proposal(&self, choices: &Choices, vars: &Vars) -> Result<Proposal> {
        self.propose_with(choices, Some(&self.with_default_vars(vars)))
    }

    pub fn stack(&self, request: &Request) -> Result<Stack> {
        Ok(self.prepare(request)?.0)
    }

    /// The variables that no source has a value for. Answering them may reveal more.
    pub fn missing(&self, request: &Request) -> Result<Vec<Variable>> {
        let (stack, vars) = (self.stack(request)?, self.with_default_vars(&request.vars));
        Ok(self.context(&stack, &vars)?.missing().into_iter().cloned().collect())
    }
}

fn variables(stack: &Stack) -> impl Iterator<Item = &Variable> {
    stack.adapters.iter().flat_map(|adapter| &adapter.body.variables)
}

fn unused_vars(vars: &Vars, stack: &Stack) -> Vec<Diagnostic> {
    let declared = || variables(stack).map(|variable| variable.name.as_str());
    let unused = vars.keys().filter(|name| declared().all(|declared| declared != *name));
    let warning = |name: &String| {
        VarProblem::Unused { name: name.clone(), guess: suggest::did_you_mean(name, declared()) }
            .warning()
    };
    unused.map(warning).collect()
}

/// Each of `vars` under the adapters that declare it, if they all accept its value.
fn answers_by_adapter(vars: &Vars, stack: &Stack) -> Result<BTreeMap<Id, Vars>> {
    let (mut answers, mut problems) = (BTreeMap::<Id, Vars>::new(), Vec::new());
    for adapter in &stack.adapters {
        for variable in &adapter.body.variables {
            let Some(value) = vars.get(&variable.name) else { continue };
            problems
                .extend(variable.check(value).err().map(|it| it.at(adapter.at(&variable.span))));
            answers
                .entry(adapter.id().clone())
                .or_default()
                .insert(variable.name.clone(), value.clone());
        }
    }
    Error::check(problems).map(|()| answers)
}
