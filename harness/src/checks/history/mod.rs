//! `history`: the adapter stays right while people edit, reformat, rename, upgrade and remove.

mod events;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use bstr::ByteSlice;
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::diagnostic::{Kind, Problem};
use shipctl_engine::internal::path::LOCK;
use shipctl_engine::internal::plan::{Contribution, Target};
use shipctl_engine::{CheckStatus, Diagnostic, Error, Plan, Request, Result};

use self::events::Event;
use super::upgrade;
use crate::case::{Case, Workbench, lies_in};
use crate::cases::{Matrix, Row};
use crate::verdict::{Finding, Property, Verdict};
use crate::world::tree::Tree;

/// Cases of one adapter that get histories, and how many each gets.
const MOST_CASES: usize = 4;
const ROUNDS: u64 = 2;

shipctl_engine::problems! {
    enum HistoryProblem {
        Lost { path: String, step: String } => Invalid "edit-lost",
            "what the user wrote in `{path}` is gone after {step}",
            "this is a fault in shipctl; please report it";
        Unsettled { path: String, event: Event } => Invalid "never-settles",
            "after {event}, every run changes `{path}` again",
            "make the output independent of what the adapter itself has written";
        LeftBehind { path: String } => Invalid "left-unannounced",
            "after the stack is removed, `{path}` still has its output, and no warning says so",
            "this is a fault in shipctl; please report it";
        Refused { event: Event, reason: String, fix: String } => Invalid "refused-later",
            "after {event}, the next run is refused: {reason}",
            "{fix}";
        CheckFails { name: String, event: Event, detail: String } => Invalid "check-fails-later",
            "the check \"{name}\" fails after {event}: {detail}",
            "check the data and not its spelling, with: has key `dotted.key`, or: block `ship-managed:id` is in place";
    }
}

pub(crate) fn check(matrix: &Matrix, row: &Row, verdict: &mut Verdict) -> Result<()> {
    let mut cases = matrix.distinct_cases(row, |_, record| {
        let outputs = record.outputs.iter().filter(|output| output.target.path().is_some());
        Vec::from_iter(outputs.map(|output| (output.span.start, output.existed, output.kept)))
    });
    cases.truncate(MOST_CASES);
    let previous = upgrade::previous(&matrix.catalog, &row.adapter);
    let mut has_output = false;
    for (seed, case) in (0..).step_by(ROUNDS as usize).zip(&cases) {
        for seed in seed..seed + ROUNDS {
            has_output |= run(case, &row.adapter, previous.map(|it| &**it), seed, verdict)?;
        }
    }
    if !has_output {
        verdict.skip("it writes no file in any case");
    }
    Ok(())
}

/// One history, in the order that `seed` gives. Says whether the adapter wrote anything.
fn run(
    case: &Case<'_>,
    adapter: &Adapter,
    previous: Option<&Adapter>,
    seed: u64,
    verdict: &mut Verdict,
) -> Result<bool> {
    let mut bench = Workbench::new(case)?;
    // Every other history starts from the version before.
    if let Some(previous) = previous.filter(|_| seed % 2 == 1) {
        bench.selection.pin(previous);
    }
    let plan = match bench.plan() {
        Err(error) if error.first().kind != Kind::Io => return Ok(false),
        plan => plan?,
    };
    (case.writer)(&mut bench.project, &plan)?;
    let mut history = History {
        case,
        adapter,
        bench,
        outputs: Vec::new(),
        words: Vec::new(),
        is_unharmed: true,
        verdict,
    };
    history.note_outputs(plan);
    if history.outputs.is_empty() {
        return Ok(false);
    }
    history.is_unharmed = history.failing_checks()?.is_empty();
    let mut events = Event::ALL;
    fastrand::Rng::with_seed(seed).shuffle(&mut events);
    // What spoils the checks comes last in every other history, so that they are judged after the rest.
    events.sort_by_key(|event| seed.is_multiple_of(2) && !event.is_harmless());
    for event in events {
        if !history.step(event)? {
            return Ok(true);
        }
    }
    history.remove().map(|()| true)
}

struct History<'a> {
    case: &'a Case<'a>,
    adapter: &'a Adapter,
    bench: Workbench,
    /// The adapter's, as of the last run.
    outputs: Vec<Contribution>,
    /// Each word that the user has written, with the file that it went into.
    words: Vec<(String, String)>,
    /// Nothing has happened that may rightly fail a check.
    is_unharmed: bool,
    verdict: &'a mut Verdict,
}

impl History<'_> {
    fn note_outputs(&mut self, plan: Plan) {
        self.outputs = plan.trace.contributions;
        self.outputs.retain(|it| it.owner == *self.adapter.id() && it.target.path().is_some());
    }

    /// Lets `event` happen, and runs `bootstrap`. Says whether the history can go on.
    fn step(&mut self, event: Event) -> Result<bool> {
        if !self.happen(event)? {
            return Ok(true);
        }
        self.is_unharmed &= event.is_harmless();
        let request = self.bench.request();
        let plan = match self.plan(&request) {
            Ok(plan) => plan,
            Err(error) => return self.refused(event, error).map(|()| false),
        };
        (self.case.writer)(&mut self.bench.project, &plan)?;
        if !plan.changes.is_empty() {
            self.bench.project.refresh();
            for change in
                self.bench.project.plan(&request).map(|again| again.changes).unwrap_or_default()
            {
                let path = change.path.to_string();
                self.report(HistoryProblem::Unsettled { path: path.clone(), event }.into(), &path);
            }
        }
        self.note_outputs(plan);
        self.check_words(&self.bench.sandbox.walk()?, format!("the run that follows when {event}"));
        if self.is_unharmed {
            for (index, name, detail) in self.failing_checks()? {
                let problem = HistoryProblem::CheckFails { name, event, detail }.warning();
                // The check is the earlier version's until the upgrade.
                let check = self
                    .adapter
                    .body
                    .checks
                    .get(index)
                    .filter(|_| self.bench.selection.pins == self.case.selection.pins);
                check.into_iter().for_each(|check| {
                    self.report(problem.clone().or_at(self.adapter.at(&check.span)), "")
                });
                self.is_unharmed = false;
            }
        }
        Ok(true)
    }

    /// Says whether anything changed.
    fn happen(&mut self, event: Event) -> Result<bool> {
        if event == Event::Upgrade {
            let is_earlier = self.bench.selection.pins != self.case.selection.pins;
            self.bench.selection = self.case.selection.clone();
            // The `upgrade` test judges the checks of a new version, and a refusal of the old answers.
            self.is_unharmed &= !is_earlier;
            return Ok(
                is_earlier && self.bench.resolve().and_then(|_| self.bench.make_up()).is_ok()
            );
        }
        let (repo, lock) = (self.bench.sandbox.walk()?, self.bench.project.lock()?.clone());
        let mut done = BTreeSet::new();
        for output in self.outputs.clone() {
            let word = format!("users-word-{:03}", self.words.len());
            let Some((path, (new_path, file))) =
                output.target.path().zip(event.happen_to(&output, &repo, &lock, &word))
            else {
                continue;
            };
            if !done.insert(path.clone()) {
                continue;
            }
            if event == Event::Rewrite {
                self.words.retain(|(word, own)| *own != new_path || file.bytes.contains_str(word));
            }
            self.words
                .iter_mut()
                .filter(|(_, own)| own == path.as_str())
                .for_each(|(_, own)| own.clone_from(&new_path));
            self.words.extend(file.bytes.contains_str(&word).then(|| (word, new_path.clone())));
            self.bench.save(path.as_str(), None)?;
            self.bench.save(&new_path, Some(file))?;
        }
        Ok(!done.is_empty())
    }

    /// Where the user's edit meets the adapter's change, they keep their files.
    fn plan(&self, request: &Request) -> Result<Plan> {
        match self.bench.project.plan(request) {
            Err(error) if error.first().kind == Kind::UsersContent && !self.is_unharmed => {
                self.bench.project.plan(&self.keeping(request.clone()))
            }
            planned => planned,
        }
    }

    fn keeping(&self, request: Request) -> Request {
        let files = self.bench.project.lock().into_iter().flat_map(|lock| lock.files.keys());
        files.fold(request, |request, path| request.keep(path.as_str()))
    }

    fn refused(&mut self, event: Event, error: Error) -> Result<()> {
        if error.first().kind == Kind::Io {
            return Err(error);
        }
        let Diagnostic { message, fix, location, .. } = error.first().clone();
        let is_adapters = lies_in(error.first(), self.adapter);
        if let Some(place) = location.filter(|_| is_adapters && event != Event::Upgrade) {
            self.report(
                HistoryProblem::Refused { event, reason: message, fix }.warning().or_at(*place),
                "",
            );
        }
        Ok(())
    }

    fn remove(&mut self) -> Result<()> {
        let kept: Vec<String> =
            self.bench.project.lock()?.files.keys().map(ToString::to_string).collect();
        let keeping =
            |request: Request| kept.iter().fold(request, |request, path| request.keep(path));
        let warnings = self.bench.remove_all(self.case.writer, &keeping)?;
        let repo = self.bench.sandbox.walk()?;
        self.check_words(&repo, "the removal".to_owned());
        for output in self.outputs.clone().iter().filter(|output| !output.kept) {
            let Some((path, file)) = output
                .target
                .path()
                .and_then(|path| Some((path.as_str(), repo.file(path.as_str())?)))
            else {
                continue;
            };
            let is_left = match &output.target {
                Target::Block(_, marker) => {
                    file.bytes.contains_str(output.text.trim())
                        && file.bytes.contains_str(marker.as_str())
                }
                Target::File(_) => self.bench.sandbox.first.file(path).is_none(),
                Target::Merge(..) | Target::Slot(_) => false,
            };
            if is_left
                && !output.text.trim().is_empty()
                && !warnings.iter().any(|it| it.message.contains(path))
            {
                self.report(HistoryProblem::LeftBehind { path: path.to_owned() }.into(), path);
            }
        }
        Ok(())
    }

    fn check_words(&mut self, repo: &Tree, step: String) {
        let is_lost = |(word, path): &mut (String, String)| {
            !repo.file(path).is_some_and(|file| file.bytes.contains_str(word))
        };
        for (_, path) in self.words.extract_if(.., is_lost).collect::<Vec<_>>() {
            self.report(
                HistoryProblem::Lost { path: path.clone(), step: step.clone() }.into(),
                &path,
            );
        }
    }

    /// The index, the name and the detail of each check of the adapter's that fails on the repo.
    fn failing_checks(&mut self) -> Result<Vec<(usize, String, String)>> {
        let mut checks = self.bench.verify_on(self.bench.host.clone())?;
        checks.retain(|it| {
            it.owner == *self.adapter.id()
                && it.status == CheckStatus::Fail
                && !it.trace.paths.is_empty()
        });
        Ok(checks.into_iter().map(|it| (it.trace.index, it.name, it.detail)).collect())
    }

    /// A problem with no place yet is laid to the block that writes `path`.
    fn report(&mut self, problem: Diagnostic, path: &str) {
        let is_current = self.bench.selection.pins == self.case.selection.pins && path != LOCK;
        let writer = self
            .outputs
            .iter()
            .find(|it| is_current && it.target.path().is_some_and(|own| own.as_str() == path));
        let place =
            writer.map_or_else(|| self.adapter.at_key("name"), |it| self.adapter.at(&it.span));
        self.verdict.add(Finding::new(Property::History, problem.or_at(place)));
    }
}
