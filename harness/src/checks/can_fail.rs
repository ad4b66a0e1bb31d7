//! `verify-can-fail`: checks that stay green without the adapter's output check nothing.

use std::collections::BTreeSet;
use std::sync::Arc;

use shipctl_engine::internal::adapter::{Action, Adapter, CheckKind, FileFact, Secret, Section};
use shipctl_engine::internal::diagnostic::{Problem, Result};
use shipctl_engine::internal::edit::block;
use shipctl_engine::internal::edit::marker::CommentStyle;
use shipctl_engine::internal::host::Host;
use shipctl_engine::internal::plan::{Contribution, Target};
use shipctl_engine::internal::verify::{CheckResult, CheckStatus};

use crate::case::Workbench;
use crate::cases::{Matrix, Row};
use crate::verdict::{Finding, Property, Verdict};
use crate::world::fake_host::FailingHost;
use crate::world::tree::{File, Node, Tree};

shipctl_engine::problems! {
    enum CheckProblem {
        StaysGreen => Invalid "verify-cannot-fail",
            "verify stays green when everything that this adapter writes is gone",
            "add a check such as: `path` exists and contains `text`, or: block `ship-managed:id` is in place";
        UncheckedSecret { name: String } => Invalid "secret-unchecked",
            "no check notices when `{name}` is missing",
            "mark the secret (optional), or add under Verify: `{name}` is present in the environment (local) or in the CI secret store";
        OnlyExists => Invalid "content-unguarded",
            "verify stays green whatever the file that this block writes holds",
            "extend its check with: and contains `text`; for YAML, JSON or TOML, also: and parses as valid YAML";
        Unguarded { hint: String } => Invalid "output-unguarded",
            "no check fails when what this block writes is gone",
            "add under Verify: {hint}";
    }
}

/// The verdict of `verify-can-fail`, and the checks, by index, that it saw fail.
#[derive(Default)]
pub(crate) struct CanFail {
    pub(crate) verdict: Verdict,
    pub(crate) seen_failing: BTreeSet<usize>,
}

/// Tries one case for each distinct set of outputs and checks.
pub(crate) fn check(matrix: &Matrix, row: &Row) -> CanFail {
    let cases = matrix.distinct_cases(row, |_, record| {
        let outputs: Vec<_> =
            record.outputs.iter().map(|it| (&it.target, it.existed, it.kept)).collect();
        (outputs, Vec::from_iter(record.checks.iter().map(|it| (it.index, it.holds))))
    });
    let CanFail { mut verdict, mut seen_failing } = CanFail::default();
    let mut has_output = false;
    for case in &cases {
        let tried = Workbench::new(case).and_then(|mut bench| {
            let plan = bench.apply()?;
            let whole = bench.sandbox.walk()?;
            let seen_failing = &mut seen_failing;
            let mut sabotage = Sabotage { adapter: &row.adapter, bench, whole, seen_failing };
            sabotage.run(&plan.trace.contributions, &mut verdict)
        });
        match tried {
            Ok(wrote) => has_output |= wrote,
            Err(error) => verdict.fail(Property::VerifyCanFail, error),
        }
    }
    verdict.warnings.extend(unchecked_secrets(&row.adapter));
    if !has_output {
        verdict.skip("it writes no file in any case");
    }
    CanFail { verdict, seen_failing }
}

fn unchecked_secrets(adapter: &Adapter) -> impl Iterator<Item = Finding> {
    let is_checked = |secret: &Secret| {
        let mut counting = adapter.body.checks.iter().filter(|check| !check.informational);
        counting.any(|check| matches!(&check.kind, CheckKind::Env { name, .. } if name.raw == secret.name || !name.is_plain()))
    };
    adapter.body.secrets.iter().filter(move |secret| !secret.optional && !is_checked(secret)).map(
        |secret| {
            let problem = CheckProblem::UncheckedSecret { name: secret.name.clone() }.warning();
            Finding::new(Property::VerifyCanFail, problem.or_at(adapter.at(&secret.span)))
        },
    )
}

/// An applied case, from which outputs are taken away to see whether a check notices.
struct Sabotage<'a> {
    adapter: &'a Adapter,
    bench: Workbench,
    /// The repo with every output in place.
    whole: Tree,
    seen_failing: &'a mut BTreeSet<usize>,
}

impl Sabotage<'_> {
    /// Says whether there was any output to take away.
    fn run(&mut self, contributions: &[Contribution], verdict: &mut Verdict) -> Result<bool> {
        let mut holding = self.verify(self.bench.host.clone())?;
        // `verified` reports a check that is red already, and it may well be the one that guards.
        let is_red = holding.iter().any(|checked| {
            checked.status == CheckStatus::Fail
                && !self.adapter.body.checks[checked.trace.index].asks_host()
        });
        if is_red {
            verdict.skipped = Some("verify fails even with the output in place".to_owned());
            return Ok(true);
        }
        holding.retain(|checked| checked.trace.holds == Some(true));
        let on_failing_host = self.verify(Arc::new(FailingHost))?;
        self.note(&on_failing_host);
        self.plant_forbidden_files(&holding)?;

        let own =
            contributions.iter().filter(|found| found.owner == *self.adapter.id() && !found.kept);
        let outputs: Vec<_> = own.filter(|found| self.without(&[found]) != self.whole).collect();
        let mut unguarded = Vec::new();
        for output in &outputs {
            if !self.goes_red(&self.without(&[output]), &holding)? {
                unguarded.push(*output);
            } else if let Some(tree) = self.overwritten(output)
                && self.all_still_hold(&tree, &holding)?
            {
                let problem =
                    CheckProblem::OnlyExists.warning().or_at(self.adapter.at(&output.span));
                verdict.add(Finding::new(Property::VerifyCanFail, problem));
            }
        }
        self.delete_checked_files(&holding)?;
        if outputs.is_empty() {
            return Ok(false);
        }
        if unguarded.len() == outputs.len() && !self.goes_red(&self.without(&outputs), &holding)? {
            let problem = CheckProblem::StaysGreen.at(self.adapter.at_section(Section::Verify));
            verdict.add(Finding::new(Property::VerifyCanFail, problem));
            return Ok(true);
        }
        for output in unguarded {
            let hint = match &output.target {
                Target::Block(_, marker) | Target::Merge(_, marker) => {
                    format!("block `{marker}` is in place")
                }
                Target::File(path) => format!("`{path}` exists"),
                Target::Slot(_) => continue,
            };
            let problem =
                CheckProblem::Unguarded { hint }.warning().or_at(self.adapter.at(&output.span));
            verdict.add(Finding::new(Property::VerifyCanFail, problem));
        }
        Ok(true)
    }

    /// The repo after someone has taken `outputs` out by hand, which leaves the lock as it is.
    fn without(&self, outputs: &[&Contribution]) -> Tree {
        let mut tree = self.whole.clone();
        for output in outputs {
            let Some(path) = output.target.path().map(|path| path.as_str()) else {
                continue;
            };
            let first = self.bench.sandbox.first.file(path);
            let left = match (&output.target, tree.file(path), CommentStyle::of(path)) {
                (Target::Block(_, marker), Some(file), Some(style)) => {
                    let mut blocks = block::scan(style, &file.bytes).unwrap_or_default();
                    blocks.retain(|found| found.marker == *marker);
                    let rest = block::strip(style, &file.bytes, &blocks);
                    let stays = first.is_some() || !rest.trim_ascii().is_empty();
                    stays.then(|| File::new(rest, file.is_executable()))
                }
                (Target::Merge(..), ..) => first.cloned(),
                _ => None,
            };
            tree.0.remove(path);
            tree.0.extend(left.map(|file| (path.to_owned(), Node::File(file))));
        }
        tree
    }

    /// The repo with nonsense in the output's file, unless the adapter has no say in its content.
    fn overwritten(&self, output: &Contribution) -> Option<Tree> {
        let block = self.adapter.body.outputs.iter().find(|block| block.span == output.span)?;
        if output.text.trim().is_empty()
            || matches!(block.action, Action::Write { keep_existing: true, .. })
        {
            return None;
        }
        let path = output.target.path()?.as_str();
        let nonsense = File::new(*b"[\n", self.whole.file(path)?.is_executable());
        let mut tree = self.whole.clone();
        tree.0.insert(path.to_owned(), Node::File(nonsense));
        Some(tree)
    }

    /// No loss of output upsets a `does not exist` check, so coverage would never see it fail.
    fn plant_forbidden_files(&mut self, holding: &[CheckResult]) -> Result<()> {
        for checked in holding {
            let CheckKind::File { facts, .. } = &self.adapter.body.checks[checked.trace.index].kind
            else {
                continue;
            };
            if let ([FileFact::Absent], [path]) = (&facts[..], &checked.trace.paths[..]) {
                let mut tree = self.whole.clone();
                tree.0.insert(path.to_string(), Node::File(File::new([], false)));
                self.verify_in(&tree)?;
            }
        }
        Ok(())
    }

    /// The same for a check of a file that another adapter of the stack creates.
    fn delete_checked_files(&mut self, holding: &[CheckResult]) -> Result<()> {
        for CheckResult { trace, .. } in holding {
            if let ([path], false) = (&trace.paths[..], self.seen_failing.contains(&trace.index))
                && self.whole.file(path.as_str()).is_some()
                && self.bench.sandbox.first.file(path.as_str()).is_none()
            {
                let mut tree = self.whole.clone();
                tree.0.remove(path.as_str());
                self.verify_in(&tree)?;
            }
        }
        Ok(())
    }

    /// The checks' results while the repo is `tree`.
    fn verify_in(&mut self, tree: &Tree) -> Result<Vec<CheckResult>> {
        let whole = self.whole.clone();
        let differences = whole.differences(tree);
        differences.iter().try_for_each(|found| self.bench.sandbox.put(found.path, found.after))?;
        let checks = self.verify(self.bench.host.clone())?;
        differences
            .iter()
            .try_for_each(|found| self.bench.sandbox.put(found.path, found.before))?;
        self.note(&checks);
        Ok(checks)
    }

    /// A check that `tree` switches off does not count as holding, since the output may be off too.
    fn all_still_hold(&mut self, tree: &Tree, holding: &[CheckResult]) -> Result<bool> {
        let checks = self.verify_in(tree)?;
        let mut counting =
            holding.iter().filter(|held| !self.adapter.body.checks[held.trace.index].informational);
        Ok(counting.all(|held| {
            checks.iter().any(|now| {
                now.trace.index == held.trace.index && now.trace.holds == held.trace.holds
            })
        }))
    }

    /// Whether a check that counts, and that held, no longer does once the repo is `tree`.
    fn goes_red(&mut self, tree: &Tree, holding: &[CheckResult]) -> Result<bool> {
        // `holds` rather than the status, which is softened for a file that git ignores.
        Ok(self.verify_in(tree)?.iter().any(|checked| {
            checked.trace.holds == Some(false)
                && !self.adapter.body.checks[checked.trace.index].informational
                && holding.iter().any(|held| held.trace.index == checked.trace.index)
        }))
    }

    fn verify(&mut self, host: Arc<dyn Host>) -> Result<Vec<CheckResult>> {
        self.bench.project.refresh();
        let all = self.bench.verify_on(host)?.into_iter();
        Ok(all.filter(|checked| checked.owner == *self.adapter.id()).collect())
    }

    fn note(&mut self, checks: &[CheckResult]) {
        let failing = checks.iter().filter(|checked| checked.trace.holds == Some(false));
        self.seen_failing.extend(failing.map(|checked| checked.trace.index));
    }
}
