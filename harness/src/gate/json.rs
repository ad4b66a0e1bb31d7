//! A ruling for scripts. Fields may be added, and none is ever renamed.

use schemars::JsonSchema;
use semver::Version;
use serde::Serialize;
use shipctl_engine::internal::diagnostic::ProblemJson;
use shipctl_engine::{Error, Id};

use super::ecosystem::Group;
use super::effect::{Effect, RepoEffects};
use super::{Bump, Ruling};
use crate::report::TestJson;

/// What `shipctl adapter gate --json` prints.
#[derive(Serialize, JsonSchema)]
#[schemars(title = "shipctl adapter gate")]
pub struct GateJson {
    ok: bool,
    /// As it was given to `--base`.
    base: String,
    adapters: Vec<JudgedJson>,
    /// The files that `--fix` changed.
    stamped: Vec<String>,
    cases: Vec<TestJson>,
    /// The errors and warnings that are not about one adapter's version.
    problems: Vec<ProblemJson>,
    /// Under `--repos`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    repos: Vec<RepoJson>,
    /// Under `--repos`: each distinct effect of each changed adapter.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    effects: Vec<EffectJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Repo")]
struct RepoJson {
    path: String,
    /// False if it could not be tried, or would newly be refused.
    ok: bool,
    /// Why it could not be tried.
    problems: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Effect")]
struct EffectJson {
    adapter: Id,
    effect: EffectKind,
    /// The `path` of each repo that has it.
    repos: Vec<String>,
    /// The added and removed lines, with no context.
    diff: Option<String>,
    /// Why the first of the repos is refused.
    refusal: Vec<ProblemJson>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum EffectKind {
    Changed,
    Unchanged,
    NewlyRefused,
    /// The base version is refused too, or there is none.
    Refused,
    /// The repo has its own adapter of that id.
    Overridden,
}

impl From<&RepoEffects> for RepoJson {
    fn from(RepoEffects { repo, effects }: &RepoEffects) -> Self {
        let is_new_refusal = |effect: &Effect| matches!(effect, Effect::NewlyRefused(_));
        Self {
            path: repo.path.display().to_string(),
            ok: effects.as_ref().is_ok_and(|all| !all.iter().any(is_new_refusal)),
            problems: ProblemJson::list(
                effects.as_ref().err().into_iter().flat_map(Error::diagnostics),
            ),
        }
    }
}

impl From<Group<'_>> for EffectJson {
    fn from(Group { id, effect, repos }: Group<'_>) -> Self {
        let (effect, diff, refusal) = match effect {
            Effect::Diff(diff) if diff.is_empty() => (EffectKind::Unchanged, None, &[][..]),
            Effect::Diff(diff) => (EffectKind::Changed, Some(diff.clone()), &[][..]),
            Effect::NewlyRefused(why) => (EffectKind::NewlyRefused, None, &why[..]),
            Effect::Refused(why) => (EffectKind::Refused, None, &why[..]),
            Effect::Overridden => (EffectKind::Overridden, None, &[][..]),
        };
        let repos = repos.iter().map(|repo| repo.path.display().to_string()).collect();
        Self { adapter: id.clone(), effect, repos, diff, refusal: ProblemJson::list(refusal) }
    }
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Adapter")]
struct JudgedJson {
    id: Id,
    bump: Bump,
    /// The stated version if that is high enough, and else the least that is.
    next_version: Option<Version>,
    reasons: Vec<String>,
    base_version: Option<Version>,
    version: Option<Version>,
    tested_because: Option<String>,
    problems: Vec<ProblemJson>,
}

impl Ruling {
    pub fn json(&self) -> GateJson {
        let adapters = self.adapters.iter().map(|it| JudgedJson {
            id: it.id.clone(),
            bump: it.bump,
            next_version: it.next_version.clone(),
            reasons: it.reasons.iter().map(ToString::to_string).collect(),
            base_version: it.old.as_ref().map(|old| old.front.version.clone()),
            version: it.new.as_ref().map(|new| new.front.version.clone()),
            tested_because: self.tested.get(&it.id).cloned(),
            problems: ProblemJson::list(&it.problems),
        });
        GateJson {
            ok: self.ok(),
            base: self.base.clone(),
            adapters: adapters.collect(),
            stamped: self.stamped.clone(),
            cases: self.verdicts.iter().map(TestJson::from).collect(),
            problems: ProblemJson::list(&self.other_problems()),
            repos: self.ecosystem.repos.iter().map(RepoJson::from).collect(),
            effects: self.ecosystem.groups().into_iter().map(EffectJson::from).collect(),
        }
    }
}
