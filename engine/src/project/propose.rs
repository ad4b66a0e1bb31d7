//! Proposing a stack: from what the caller has chosen, then the config, then the evidence.

use super::guess::{Detected, Guesser};
use super::{Choices, Project, Proposal};
use crate::adapter::{Adapter, Id, Subkind, VariableSource};
use crate::diagnostic::Result;
use crate::host::git;
use crate::profile::Profile;
use crate::repo::config;
use crate::repo::lockfile::{Lock, Vars};
use crate::repo::user_content::RepoView;
use crate::stack::ci_configs::CiConfig;
use crate::stack::resolve::resolve;
use crate::stack::{Selection, language};

impl Project {
    /// Completes `choices` to a whole stack, from the config and else from what is detected.
    pub fn propose(&self, choices: &Choices) -> Result<Proposal> {
        self.propose_with(choices, None)
    }

    /// With `answers`, nobody is there to give more, so a detected tracker that needs more is left out.
    pub(super) fn propose_with(
        &self,
        choices: &Choices,
        answers: Option<&Vars>,
    ) -> Result<Proposal> {
        let (catalog, no_lock) = (self.catalog()?, Lock::default());
        let lock = self.lock().unwrap_or(&no_lock);
        let mut selection = self.chosen(choices)?;
        if selection.language.is_none() {
            // A guess must not rule out what was chosen.
            let members = || selection.members.iter().flat_map(|id| catalog.versions(id));
            selection.language = language::detect(self.reader())
                .filter(|language| members().all(|it| it.front.languages.includes(language)));
        }
        let view = RepoView::users_content(self.reader(), lock);
        let configs = CiConfig::all(view, catalog);
        let forge = self.forge(answers, lock)?;

        let mut guesser = Guesser::new(catalog, self.detect_all()?, selection);
        guesser.weigh_ci_configs(&configs, forge);
        guesser.preset();
        guesser.ci();
        guesser.tracker(|adapter, selection| match answers {
            Some(answers) => self.unanswered(adapter, selection, answers),
            None => Vec::new(),
        });
        if choices.agents.is_none() && !self.starting_config()?.has_agents_key {
            guesser.agents();
        }
        Ok(guesser.finish())
    }

    /// What `FORGE` is going to be.
    fn forge(&self, answers: Option<&Vars>, lock: &Lock) -> Result<Option<&Profile>> {
        let profiles = &self.catalog()?.profiles;
        let locked = lock.adapters.values().map(|locked| &locked.answers);
        let answer = answers.into_iter().chain(locked).find_map(|it| it.get(VariableSource::FORGE));
        Ok(match answer {
            Some(name) => profiles.forges().find(|forge| forge.name == *name),
            None => git::origin(&*self.host).and_then(|address| profiles.forge_at(&address)),
        })
    }

    /// The variables that `adapter` would lack. If it does not resolve, planning says why.
    fn unanswered(&self, adapter: &Adapter, others: &Selection, answers: &Vars) -> Vec<String> {
        let alone = Selection { members: vec![adapter.id().clone()], ..others.clone() };
        let missing = || -> Result<Vec<String>> {
            let stack = resolve(self.catalog()?, &alone, self.lock()?)?;
            Ok(self.context(&stack, answers)?.missing().iter().map(|it| it.name.clone()).collect())
        };
        missing().unwrap_or_default()
    }

    /// The config's stack, with the choices in place of what they name.
    fn chosen(&self, choices: &Choices) -> Result<Selection> {
        let catalog = self.catalog()?;
        let single = [
            (Subkind::Preset, &choices.preset),
            (Subkind::Ci, &choices.ci),
            (Subkind::Tracker, &choices.tracker),
        ];
        let mut named: Vec<(Subkind, &String)> = single
            .into_iter()
            .filter_map(|(subkind, name)| Some((subkind, name.as_ref()?)))
            .collect();
        let is_replaced = |id: &Id| match id.subkind() {
            Subkind::Agent => choices.agents.is_some(),
            other => named.iter().any(|(subkind, _)| *subkind == other),
        };
        let config = self.starting_config()?;
        self.check_defaults(&config, catalog, is_replaced)?;
        let mut selection = config.selection(catalog, is_replaced)?;

        named.extend(choices.agents.iter().flatten().map(|name| (Subkind::Agent, name)));
        named.extend(choices.addendums.iter().map(|name| (Subkind::Addendum, name)));
        for (subkind, name) in named.into_iter().filter(|(_, name)| !name.trim().is_empty()) {
            selection.add(catalog.find_in(subkind, name.trim())?);
        }
        if let Some(language) = &choices.language {
            config::check_language(language)?;
            selection.language = Some(language.clone());
        }
        Ok(selection)
    }

    /// Every adapter that may be proposed, likeliest first.
    fn detect_all(&self) -> Result<&[Detected]> {
        let usable = self.catalog()?.newest().filter(|adapter| !adapter.front.standing.yanked);
        Ok(self.state.detected.get_or_init(|| {
            let detect = |adapter| self.detect_with(adapter, &[]);
            let mut all: Vec<Detected> =
                usable.map(|it| Detected { detection: detect(it), adapter: it.clone() }).collect();
            all.sort_by(Detected::likeliest_first);
            all
        }))
    }
}
