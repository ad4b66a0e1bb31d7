//! Weighing the evidence for the parts of a stack that nobody has chosen.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{Candidate, Guess, Proposal};
use crate::adapter::{Adapter, Id, Subkind};
use crate::catalog::Catalog;
use crate::diagnostic::{Diagnostic, List, Problem};
use crate::path::RepoPath;
use crate::profile::Profile;
use crate::stack::Selection;
use crate::stack::ci_configs::CiConfig;
use crate::stack::detect::Detection;

/// What is left of a CI's confidence in a repo on another forge. Its files alone no longer propose it.
const FOREIGN: f64 = 0.5;

crate::problems! {
    enum GuessProblem {
        Unfit { label: String, preset: String } => Incompatible "detected-incompatible",
            "{label} was detected but is left out: it does not support preset '{preset}', or the language",
            "to have it, pick a preset that it supports; `shipctl adapter matrix` shows them";
        RuledOut { likeliest: String, by: String, taken: String } => Incompatible "preset-ruled-out",
            "the preset `{likeliest}` suits this repo best, but {by} does not support it, so the preset is `{taken}`",
            "`--preset` picks another; `shipctl adapter matrix` shows which adapters support it";
        NoEvidence { taken: String, by: String } => Incompatible "preset-unfounded",
            "nothing says that the preset `{taken}` suits this repo, but {by} does not support the usual fallback",
            "choose one with `--preset`";
        RunnerUp { subkind: Subkind, taken: String, other: String, evidence: String } => Invalid "runner-up",
            "the {subkind} is `{taken}`, but there are signs of `{other}` too: {evidence}",
            "if that is the right one, pass `--{subkind} {other}`";
        Unanswered { name: String, variables: List } => Invalid "detected-unanswered",
            "the tracker `{name}` was detected but is left out, since it needs {variables}",
            "to have it, run `shipctl init --tracker {name}` with a `--var NAME=VALUE` for each";
        Unsupported { title: String, path: RepoPath } => Incompatible "ci-unsupported",
            "`{path}` is a config for {title}, which no adapter supports, so no job is added there",
            "have it run `shipctl doctor` and `shipctl bootstrap --check`, or start an adapter with `shipctl adapter new ci NAME`";
        Leftover { path: RepoPath, name: String, forge: String } => Incompatible "ci-of-other-forge",
            "`{path}` is taken for a leftover, since this repo is on {forge}",
            "if that CI does build the repo, pass `--ci {name}`";
    }
}

#[derive(Clone)]
pub(super) struct Detected {
    pub(super) adapter: Arc<Adapter>,
    pub(super) detection: Detection,
}

impl Detected {
    pub(super) fn likeliest_first(&self, other: &Self) -> Ordering {
        other.detection.confidence.total_cmp(&self.detection.confidence)
    }

    fn name(&self) -> String {
        self.adapter.id().name().to_owned()
    }

    fn has_sign_in_repo(&self) -> bool {
        let signals = &self.adapter.body.signals;
        let mut fired = self.detection.fired.iter().filter_map(|index| signals.get(*index));
        fired.any(|signal| signal.kind.pattern().is_some())
    }
}

/// What counts against a preset, the gravest first. The preset with the least is proposed.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Drawbacks {
    is_ruled_out: bool,
    is_undetected: bool,
    is_undetected_and_no_fallback: bool,
    /// Without evidence, the fewer rules the fewer wrong ones.
    is_undetected_and_brings_rules: bool,
}

pub(super) struct Guesser<'a> {
    catalog: &'a Catalog,
    /// The likeliest first.
    detected: Vec<Detected>,
    selection: Selection,
    guesses: Vec<Guess>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Guesser<'a> {
    pub(super) fn new(catalog: &'a Catalog, detected: &[Detected], selection: Selection) -> Self {
        let (guesses, warnings) = Default::default();
        Self { catalog, detected: detected.to_vec(), selection, guesses, warnings }
    }

    pub(super) fn finish(self) -> Proposal {
        let Self { detected, selection, guesses, mut warnings, .. } = self;
        for warning in detected.into_iter().flat_map(|it| it.detection.warnings) {
            if !warnings.contains(&warning) {
                warnings.push(warning);
            }
        }
        let (adapters, language) = (selection.members.clone(), selection.language.clone());
        Proposal { adapters, language, guesses, warnings, selection }
    }

    /// Names each CI that no adapter supports, and doubts each that belongs to another forge.
    pub(super) fn weigh_ci_configs(&mut self, configs: &[CiConfig<'_>], forge: Option<&Profile>) {
        if self.is_settled(Subkind::Ci) {
            return;
        }
        for config @ CiConfig { profile, path, adapters } in configs {
            let Some(forge) = forge.filter(|forge| config.is_foreign_to(forge)) else {
                let problem =
                    GuessProblem::Unsupported { title: profile.title.clone(), path: path.clone() };
                self.warnings.extend(adapters.is_empty().then(|| problem.warning()));
                continue;
            };
            for ci in self.detected.iter_mut().filter(|it| adapters.contains(&it.adapter.id())) {
                ci.detection.confidence *= FOREIGN;
                let (path, name, forge) = (path.clone(), ci.name(), forge.title.clone());
                self.warnings.push(GuessProblem::Leftover { path, name, forge }.warning());
            }
        }
        self.detected.sort_by(Detected::likeliest_first);
    }

    pub(super) fn preset(&mut self) {
        if self.selection.preset.is_some() {
            return;
        }
        let mut presets: Vec<Detected> = self.of(Subkind::Preset).cloned().collect();
        let fallback = presets.iter().find(|it| it.adapter.front.fallback);
        let likeliest =
            presets.first().filter(|it| it.detection.is_proposed()).or(fallback).cloned();
        presets.sort_by_key(|preset| self.drawbacks(preset));
        let Some(best) = presets.first() else { return };
        let mut is_assumed = !best.detection.is_proposed();
        if let Some(likeliest) = likeliest.filter(|it| it.name() != best.name())
            && let Some(by) = self.rules_out(&likeliest)
        {
            let (by, taken) = (by.label(), best.name());
            let problem = match likeliest.detection.is_proposed() {
                true => GuessProblem::RuledOut { likeliest: likeliest.name(), by, taken },
                false => GuessProblem::NoEvidence { taken, by },
            };
            self.warnings.push(problem.warning());
            is_assumed = true;
        } else {
            is_assumed |= self.name_runner_up(&presets);
        }
        self.record(&presets, |index| index == 0, Vec::new(), is_assumed);
    }

    fn drawbacks(&self, preset: &Detected) -> Drawbacks {
        let (adapter, is_undetected) = (&preset.adapter, !preset.detection.is_proposed());
        let brings_rules = self.catalog.implied_rules(adapter.id()).is_some();
        Drawbacks {
            is_ruled_out: self.rules_out(preset).is_some(),
            is_undetected,
            is_undetected_and_no_fallback: is_undetected && !adapter.front.fallback,
            is_undetected_and_brings_rules: is_undetected && brings_rules,
        }
    }

    /// A chosen adapter, or the likeliest CI, that does not support the preset.
    fn rules_out(&self, preset: &Detected) -> Option<&Arc<Adapter>> {
        let ci = self.of(Subkind::Ci).next();
        let ci = ci.filter(|it| it.detection.is_proposed() && !self.is_settled(Subkind::Ci));
        let mut wanted = self.members().chain(ci.map(|it| &it.adapter));
        wanted.find(|adapter| !adapter.front.presets.includes(preset.adapter.id().name()))
    }

    /// `detect_ci: false` counts only on a preset that was chosen.
    pub(super) fn ci(&mut self) {
        if !self.is_settled(Subkind::Ci) {
            let is_guessed = |id: &Id| self.guesses.iter().any(|it| it.subkind == id.subkind());
            let detects = self.members().all(|it| it.front.detect_ci || is_guessed(it.id()));
            let (fitting, has_left_out) = self.fitting(Subkind::Ci);
            self.one_of(&fitting, detects, has_left_out);
        }
    }

    /// `unanswered` gives the variables that a tracker would lack.
    pub(super) fn tracker(&mut self, unanswered: impl Fn(&Adapter, &Selection) -> Vec<String>) {
        if self.is_settled(Subkind::Tracker) {
            return;
        }
        let (mut fitting, mut has_left_out) = self.fitting(Subkind::Tracker);
        while let Some(best) = fitting.first().filter(|it| it.detection.is_proposed())
            && let variables @ [_, ..] = unanswered(&best.adapter, &self.selection).as_slice()
        {
            let (name, variables) = (fitting.remove(0).name(), variables.iter().collect());
            self.warnings.push(GuessProblem::Unanswered { name, variables }.warning());
            has_left_out = true;
        }
        self.one_of(&fitting, true, has_left_out);
    }

    /// A fallback agent stands for all those that read a common file, so any sign in the repo is enough.
    pub(super) fn agents(&mut self) {
        let (fitting, _) = self.fitting(Subkind::Agent);
        let is_proposed = |index: usize| {
            let it = &fitting[index];
            it.detection.is_proposed() || it.adapter.front.fallback && it.has_sign_in_repo()
        };
        self.record(&fitting, is_proposed, Vec::new(), false);
    }

    fn of(&self, subkind: Subkind) -> impl Iterator<Item = &Detected> {
        self.detected.iter().filter(move |it| it.adapter.subkind() == subkind)
    }

    fn members(&self) -> impl Iterator<Item = &Arc<Adapter>> {
        let adapters = self.detected.iter().map(|it| &it.adapter);
        adapters.filter(|adapter| self.selection.members.contains(adapter.id()))
    }

    /// Whether the stack has or requires one of these.
    fn is_settled(&self, subkind: Subkind) -> bool {
        let required = self.members().flat_map(|member| &member.front.requires).map(|it| &it.id);
        self.selection.members.iter().chain(required).any(|id| id.subkind() == subkind)
    }

    /// Takes the likeliest, or else the fallback.
    fn one_of(&mut self, fitting: &[Detected], detects: bool, has_left_out: bool) {
        let Some(best) = fitting.first().filter(|best| detects && best.detection.is_proposed())
        else {
            let fallback = fitting.iter().position(|it| it.adapter.front.fallback);
            return self.record(fitting, |index| Some(index) == fallback, Vec::new(), has_left_out);
        };
        let equals =
            fitting.iter().filter(|it| it.detection.confidence == best.detection.confidence);
        let equals: Vec<Id> = equals.map(|it| it.adapter.id().clone()).collect();
        let tied = if equals.len() > 1 { equals } else { Vec::new() };
        let is_assumed = !tied.is_empty() || self.name_runner_up(fitting) || has_left_out;
        self.record(fitting, |index| index == 0, tied, is_assumed);
    }

    /// Warns if the second would have been proposed without the first, and says whether it did.
    fn name_runner_up(&mut self, options: &[Detected]) -> bool {
        let [best, second, ..] = options else { return false };
        if second.detection.is_proposed() {
            let (subkind, taken, other) = (best.adapter.subkind(), best.name(), second.name());
            let evidence = second.detection.evidence.first().cloned().unwrap_or_default();
            self.warnings
                .push(GuessProblem::RunnerUp { subkind, taken, other, evidence }.warning());
        }
        second.detection.is_proposed()
    }

    /// Those that suit the channel, the preset and the language, and whether a detected one does not.
    fn fitting(&mut self, subkind: Subkind) -> (Vec<Detected>, bool) {
        let Selection { preset, language, channel, .. } = &self.selection;
        let on_channel =
            self.of(subkind).filter(|it| it.adapter.front.standing.channel <= *channel);
        let (fitting, mut unfit): (Vec<_>, Vec<_>) = on_channel.cloned().partition(|it| {
            let front = &it.adapter.front;
            preset.as_ref().is_none_or(|preset| front.presets.includes(preset))
                && language.as_ref().is_none_or(|language| front.languages.includes(language))
        });
        unfit.retain(|it| it.detection.is_proposed());
        for left_out in &unfit {
            let (label, preset) = (left_out.adapter.label(), preset.clone().unwrap_or_default());
            self.warnings.push(GuessProblem::Unfit { label, preset }.warning());
        }
        (fitting, !unfit.is_empty())
    }

    fn record(
        &mut self,
        options: &[Detected],
        is_proposed: impl Fn(usize) -> bool,
        tied: Vec<Id>,
        is_assumed: bool,
    ) {
        let Some(subkind) = options.first().map(|it| it.adapter.subkind()) else { return };
        let mut candidates = Vec::new();
        for (index, Detected { adapter, detection }) in options.iter().enumerate() {
            let (id, is_proposed) = (adapter.id().clone(), is_proposed(index));
            if is_proposed {
                self.selection.add(id.clone());
            }
            let (confidence, evidence) = (detection.confidence, detection.evidence.clone());
            candidates.push(Candidate { id, confidence, evidence, is_proposed });
        }
        self.guesses.push(Guess { subkind, candidates, tied, is_assumed });
    }
}
