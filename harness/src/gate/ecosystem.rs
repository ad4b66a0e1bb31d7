//! The effects on all the repos, with those that are alike taken together.

use std::collections::BTreeSet;

use shipctl_engine::internal::diagnostic::Problem;
use shipctl_engine::internal::diagnostic::style::{BOLD, DIM, PLAIN};
use shipctl_engine::{Diagnostic, Id};

use super::effect::{Effect, RepoEffects};
use crate::report::{COLUMNS, Paint, count, fit, group_by};
use crate::repos::ListedRepo;

/// A summary is for one screen. The JSON has all of it.
const MOST_DIFFS: usize = 5;
const MOST_LINES: usize = 14;

shipctl_engine::problems! {
    enum EcosystemProblem {
        NewlyRefused { id: String, repos: String, reason: String } => Invalid "newly-refused",
            "{id} applies at the base, and is now refused in {repos}: {reason}",
            "change the adapter so that it fits those repos, or have their owners make room first";
        NoneTried => Invalid "no-repo-tried",
            "none of the repos could be tried",
            "the warnings say why";
    }
}

#[derive(Debug, Default)]
pub(super) struct Ecosystem {
    /// The adapters that were tried, in the order of each repo's effects.
    pub(super) adapters: Vec<Id>,
    pub(super) repos: Vec<RepoEffects>,
}

/// The repos in which one adapter has the same effect.
pub(super) struct Group<'a> {
    pub(super) id: &'a Id,
    /// That of the first repo.
    pub(super) effect: &'a Effect,
    pub(super) repos: Vec<&'a ListedRepo>,
}

impl Group<'_> {
    fn names(&self, room: usize) -> String {
        fit(&self.repos.iter().map(|it| it.name.clone()).collect::<Vec<_>>(), room)
    }
}

impl Effect {
    /// The rank in the report, and what alike effects share. New refusals fail the gate, so they
    /// are grouped by message and not just by code.
    fn group_key(&self) -> (u8, BTreeSet<&str>) {
        match self {
            Self::NewlyRefused(why) => (0, why.iter().map(|it| it.message.as_str()).collect()),
            Self::Diff(diff) => (1 + u8::from(diff.is_empty()), [diff.as_str()].into()),
            Self::Refused(why) => (3, why.iter().map(|it| it.code.as_str()).collect()),
            Self::Overridden => (4, BTreeSet::new()),
        }
    }

    fn words(&self) -> String {
        match self {
            Self::NewlyRefused(_) => "newly refused".into(),
            Self::Diff(diff) if diff.is_empty() => "no change".into(),
            Self::Diff(_) => "this change".into(),
            Self::Refused(_) => {
                format!("still refused ({})", Vec::from_iter(self.group_key().1).join(", "))
            }
            Self::Overridden => "has its own adapter of this name".into(),
        }
    }
}

impl Ecosystem {
    /// For each adapter: new refusals, then the diffs from the commonest, then the rest.
    pub(super) fn groups(&self) -> Vec<Group<'_>> {
        let mut all = Vec::new();
        for (index, id) in self.adapters.iter().enumerate() {
            let effects = self.repos.iter();
            let effects =
                effects.filter_map(|it| Some((&it.repo, it.effects.as_ref().ok()?.get(index)?)));
            let mut alike = group_by(effects, |(_, effect)| effect.group_key());
            alike.sort_by_key(|((rank, _), repos)| (*rank, std::cmp::Reverse(repos.len())));
            all.extend(alike.into_iter().map(|(_, repos)| Group {
                id,
                effect: repos[0].1,
                repos: repos.into_iter().map(|(repo, _)| repo).collect(),
            }));
        }
        all
    }

    /// A warning for each repo that could not be tried, and an error for each new refusal.
    pub(super) fn problems(&self) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        for RepoEffects { repo, effects } in &self.repos {
            let Err(error) = effects else { continue };
            let mut warning = error.first().clone().into_warning();
            warning.message = format!("{} is not tried: {}", repo.name, warning.message);
            problems.push(warning);
        }
        if !self.repos.is_empty() && problems.len() == self.repos.len() {
            problems.push(EcosystemProblem::NoneTried.into());
        }
        for group in self.groups() {
            let Effect::NewlyRefused(reasons) = group.effect else { continue };
            problems.extend(reasons.iter().map(|why| {
                let (id, repos) = (group.id.short(), group.names(COLUMNS / 2));
                let problem =
                    EcosystemProblem::NewlyRefused { id, repos, reason: why.message.clone() };
                match &why.location {
                    Some(place) => problem.at((**place).clone()),
                    None => problem.into(),
                }
            }));
        }
        problems
    }

    pub(super) fn text(&self, paint: Paint) -> String {
        let tried = count(self.repos.iter().filter(|it| it.effects.is_ok()).count(), "repo");
        let mut out = String::new();
        for (id, groups) in group_by(self.groups(), |group| group.id) {
            out += &format!("{}\n", paint.text(BOLD, &format!("{} on {tried}", id.short())));
            let is_diff =
                |it: &Group<'_>| matches!(it.effect, Effect::Diff(diff) if !diff.is_empty());
            let unshown: Vec<_> = groups.iter().filter(|it| is_diff(it)).skip(MOST_DIFFS).collect();
            for group in
                groups.iter().filter(|it| !unshown.iter().any(|other| std::ptr::eq(*it, *other)))
            {
                let lead =
                    format!("  {}, {}: ", count(group.repos.len(), "repo"), group.effect.words());
                let names = group.names(COLUMNS.saturating_sub(lead.len()));
                out += &format!("{}{}\n", paint.text(PLAIN, &lead), paint.text(DIM, &names));
                if let Effect::Diff(diff) = group.effect {
                    out += &paint.diff(diff, "    ", MOST_LINES);
                }
            }
            if !unshown.is_empty() {
                let repos = count(unshown.iter().map(|it| it.repos.len()).sum(), "repo");
                out += &format!(
                    "  {repos}, {}: --json has them\n",
                    count(unshown.len(), "other change")
                );
            }
        }
        out
    }
}
