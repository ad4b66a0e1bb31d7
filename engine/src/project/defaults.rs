//! Where an organisation's defaults come in: after the flags and the repo, before detection.

use super::Project;
use crate::adapter::Id;
use crate::catalog::Catalog;
use crate::diagnostic::{Diagnostic, Problem, Result, suggest};
use crate::repo::config::Config;
use crate::repo::lockfile::Vars;

crate::problems! {
    enum DefaultVariableProblem {
        Unknown { name: String, guess: String } => Usage "var-unused",
            "no adapter in the catalog has a variable `{name}`",
            "{guess}correct the name, or take the line out";
    }
}

impl Project {
    /// The config that `init` starts from: the repo's own or a new one, filled from the defaults.
    pub(super) fn starting_config(&self) -> Result<Config> {
        let config = self.config()?.cloned().map_or_else(|| Config::empty(&*self.host), Ok)?;
        let Some(defaults) = &self.defaults else { return Ok(config) };
        let has_preset = config.top_level_preset.is_some()
            && config.preset_in(&self.unsynced_catalog()?).is_some();
        defaults.under(&config, has_preset, &*self.host)
    }

    /// Refuses a name that the defaults have put into `config` and `catalog` lacks, at its own line.
    pub(super) fn check_defaults(
        &self,
        config: &Config,
        catalog: &Catalog,
        is_replaced: impl Fn(&Id) -> bool,
    ) -> Result<()> {
        let Some(defaults) = &self.defaults else { return Ok(()) };
        let is_taken = |id: &Id| config.wanted().contains(&(id.subkind(), id.name()));
        defaults.config.selection(catalog, |id| is_replaced(id) || !is_taken(id)).map(drop)
    }

    #[doc(hidden)]
    pub fn has_defaults(&self) -> bool {
        self.defaults.is_some()
    }

    /// `given`, and each default for a variable that the lock has no answer to.
    #[doc(hidden)]
    pub fn with_default_vars(&self, given: &Vars) -> Vars {
        let is_answered = |name: &str| {
            self.lock().is_ok_and(|lock| {
                let mut ids = lock.adapters.keys().chain(lock.pending_answers.keys());
                ids.any(|id| lock.answer(id, name).is_some())
            })
        };
        let defaults = self.defaults.iter().flat_map(|it| &it.variables);
        let all = defaults.filter(|(name, _)| !is_answered(name)).chain(given);
        all.map(|(name, value)| (name.clone(), value.clone())).collect()
    }

    /// One file serves many stacks, so only a name that no adapter at all has is a slip.
    pub(super) fn unknown_default_vars(&self) -> Vec<Diagnostic> {
        let (Some(defaults), Ok(catalog)) = (&self.defaults, self.catalog()) else {
            return Vec::new();
        };
        let declared = || catalog.all().flat_map(|it| &it.body.variables).map(|it| &*it.name);
        let unknown = defaults.variables.keys().filter(|name| declared().all(|it| it != *name));
        let warning = |name: &String| {
            let guess = suggest::did_you_mean(name, declared());
            let problem = DefaultVariableProblem::Unknown { name: name.clone(), guess };
            problem.at(defaults.place_of_variable(name)).into_warning()
        };
        unknown.map(warning).collect()
    }
}
