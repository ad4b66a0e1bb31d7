//! `values-stay-text`: both sides of each condition are valid, and no value can break a file.

mod other_answers;

use std::collections::BTreeSet;

use shipctl_engine::internal::adapter::{
    Adapter, Branches, Route, ValueProblem, VariableSource, VariableTag,
};
use shipctl_engine::internal::diagnostic::{Diagnostic, Error, Kind, List, Problem, Result};
use shipctl_engine::internal::plan::PlanProblem;
use shipctl_engine::internal::repo::lockfile::Vars;
use shipctl_engine::internal::stack::render::RenderProblem;
use shipctl_engine::internal::syntax::{self, Format};

use super::answers::{shown, values_for};
use super::declared;
use crate::case::{Case, Workbench, make_up};
use crate::cases::{Matrix, Row};
use crate::verdict::{Finding, Property, Verdict};

/// Each is syntax somewhere: in a quoted string, a plain scalar, a template, a sheet or a path.
const AWKWARD: [&str; 6] =
    [r#"R&D "core", it's \ é"#, "[a: b # c", "a\nb: c", "{{ NAME }} ${{ x }}", "=1+1", "../a"];

shipctl_engine::problems! {
    enum BranchProblem {
        Broken { values: List, reason: String, advice: String } => Invalid "branch-broken",
            "with {values}: {reason}",
            "{advice}";
        Awkward { name: String, reason: String } => Invalid "value-breaks-output",
            "an awkward value of `{name}` is neither escaped nor refused by name: {reason}",
            "put the tag inside double quotes, or declare a (pattern: `regex`) for `{name}`";
        SlotLost { name: String } => Invalid "slot-text-lost",
            "this adapter takes what others provide as `{name}`, and puts it nowhere",
            "write `{{{{ {name} }}}}` where the text belongs";
    }
}

/// Tried in the barest repo, where a forced value has the least to contradict. Most trials only plan,
/// so one sandbox serves them all.
pub(crate) fn check(matrix: &Matrix, row: &Row, verdict: &mut Verdict) -> Result<()> {
    let size = |case: &Case<'_>| case.fixture.tree.0.len();
    let cases = matrix.distinct_cases(row, |case, _| size(case));
    let Some(case) = cases.iter().min_by_key(|case| size(case)) else { return Ok(()) };
    let (adapter, mut bench) = (&*row.adapter, Workbench::new(case)?);
    bench.resolve()?;
    let mut presets = case.catalog.presets();
    presets.retain(|preset| adapter.front.presets.includes(preset));
    let trial = ValueTrial { adapter, bench, presets };
    let Branches { routes, tags } = Branches::of(&adapter.body);

    let mut tried = BTreeSet::new();
    let mut problems: Vec<_> =
        routes.iter().flat_map(|route| trial.branch(route, &mut tried)).collect();
    tried.clear();
    problems.extend(tags.iter().filter_map(|tag| trial.awkward(tag, &mut tried)));
    for slot in adapter.body.variables.iter().filter(|variable| variable.is_slot()) {
        // Optional text is a sign to other adapters, which only test it.
        let mut provided = case.catalog.all().flat_map(|other| &other.body.provides);
        let is_sign = provided.any(|it| it.slot == slot.name && it.is_optional);
        if !is_sign && tags.iter().all(|tag| tag.name != slot.name) {
            let problem = BranchProblem::SlotLost { name: slot.name.clone() };
            problems.push(problem.warning().or_at(adapter.at(&slot.span)));
        }
    }
    problems.into_iter().for_each(|it| verdict.add(Finding::new(Property::ValuesStayText, it)));
    declared::variables::check(adapter).into_iter().for_each(|it| verdict.add(it));
    other_answers::check(matrix, row, &routes, verdict);
    Ok(())
}

struct ValueTrial<'a> {
    adapter: &'a Adapter,
    bench: Workbench,
    presets: Vec<&'a str>,
}

fn is_invalid_output(problem: &Diagnostic) -> bool {
    matches!(problem.problem(), Some(PlanProblem::Invalid { .. }))
}

fn is_unsafe_value(problem: &Diagnostic) -> bool {
    matches!(problem.problem(), Some(RenderProblem::Unsafe { .. }))
}

/// Whether a refusal tells the user that the value of `name` is the cause.
fn names_variable(problem: &Diagnostic, name: &str) -> bool {
    let underlined = problem.location.as_ref().map_or("", |place| place.line_parts()[1]);
    is_unsafe_value(problem)
        || problem.problem::<ValueProblem>().is_some()
        || !is_invalid_output(problem) && underlined.contains(name)
}

impl ValueTrial<'_> {
    fn branch(&self, route: &Route<'_>, tried: &mut BTreeSet<Vars>) -> Vec<Diagnostic> {
        let forced = values_for(self.adapter, route, &self.presets)
            .filter(|forced| tried.insert(forced.clone()));
        let (Some(forced), Some((condition, _))) = (forced, route.last()) else {
            return Vec::new();
        };
        // A forced `true when` is untrue of this repo, so the file that it implies may be missing.
        let mut variables = forced.keys().filter_map(|name| self.adapter.body.variable(name));
        let is_untrue =
            variables.any(|variable| matches!(variable.source, VariableSource::Signals(_)));
        let counts = |problem: &Diagnostic| match is_untrue {
            true => is_invalid_output(problem) || is_unsafe_value(problem),
            false => problem.kind != Kind::UsersContent,
        };
        let explain = |problem: Diagnostic| {
            let values = shown(&forced);
            let side =
                BranchProblem::Broken { values, reason: problem.message, advice: problem.fix };
            side.at(problem
                .location
                .map_or_else(|| self.adapter.at(&condition.span), |place| *place))
        };
        self.plan(&forced).err().into_iter().flatten().filter(counts).map(explain).collect()
    }

    fn awkward(&self, tag: &VariableTag<'_>, tried: &mut BTreeSet<Vars>) -> Option<Diagnostic> {
        let variable = self.adapter.body.variable(tag.name)?;
        if variable.is_derived() && !variable.is_slot() {
            return None;
        }
        let plain = values_for(self.adapter, &tag.route, &self.presets)?;
        let is_clear =
            |it: &Diagnostic| it.kind == Kind::UsersContent || names_variable(it, tag.name);
        let mut allowed = AWKWARD.into_iter().filter(|value| variable.check(value).is_ok());
        let unclear = allowed.find_map(|value| {
            let mut forced = plain.clone();
            forced.insert(tag.name.to_owned(), value.to_owned());
            if !tried.insert(forced.clone()) {
                return None;
            }
            self.plan(&forced).err()?.into_iter().find(|problem| !is_clear(problem))
        })?;
        // If a plain value fails here too, the value is not the cause.
        self.plan(&plain).ok()?;
        let problem = BranchProblem::Awkward { name: tag.name.to_owned(), reason: unclear.message };
        Some(problem.at(self.adapter.at(tag.span)))
    }

    /// The engine's refusal, or else the files that it would leave invalid.
    fn plan(&self, forced: &Vars) -> Result<()> {
        let request = self.bench.request().vars(forced).force(true);
        let made_up = make_up(&self.bench.project, &request)?;
        let plan = self.bench.project.plan(&request.vars(&made_up))?;
        let own = plan.changes.iter().filter(|change| change.owners.contains(self.adapter.id()));
        let broken = own.filter_map(|change| {
            let format = Format::of(change.path.as_str())?;
            let reason = syntax::parse(format, &change.after.as_ref()?.bytes).err()?.to_string();
            let was_valid = change
                .before
                .as_ref()
                .is_none_or(|before| syntax::parse(format, &before.bytes).is_ok());
            was_valid
                .then(|| PlanProblem::Invalid { path: change.path.clone(), format, reason }.into())
        });
        Error::check(broken.collect())
    }
}
