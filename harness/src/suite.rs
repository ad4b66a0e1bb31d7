//! The tests under `cargo test`.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, Mutex, PoisonError, RwLock, Weak};

use libtest_mimic::{Arguments, Completion, Failed, Trial};
use shipctl_engine::internal::adapter::Adapter;
use shipctl_engine::internal::catalog::{BaseCatalog, builtin};
use shipctl_engine::internal::diagnostic::{Result, printable};
use shipctl_engine::internal::profile::Profiles;

use crate::cases::{Matrix, Row, Subjects};
use crate::checks::snapshot::{self, SnapshotMode};
use crate::preview::{RepoPreviews, Targets};
use crate::report;
use crate::repos::{ListedRepo, Opener};
use crate::runner::{AdapterCheck, RunOptions, Runner, Test};
use crate::verdict::{Unjudged, Verdict};

/// The exit status of a process that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

type NamedTest = (String, Box<dyn FnOnce() -> Verdict + Send>);

/// The tests of a catalog of adapters, for a test target with `harness = false`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     shipctl_harness::Suite::new("adapters").fixtures("fixtures").run()
/// }
/// ```
///
/// Cargo runs tests in the package's root, so relative paths start there.
#[derive(Debug, Clone)]
#[must_use = "a suite does nothing until it is run"]
#[non_exhaustive]
pub struct Suite {
    adapters: PathBuf,
    fixtures: Option<PathBuf>,
    repos: Option<PathBuf>,
}

impl Suite {
    /// Tests every adapter under the directory `adapters`, on the built-in fixture repos and on
    /// those in a `fixture-repos` directory beside it. The profiles in a `profiles` directory beside
    /// it join the built-in ones.
    pub fn new(adapters: impl Into<PathBuf>) -> Self {
        Self { adapters: adapters.into(), fixtures: None, repos: None }
    }

    /// Adds the fixture repos in `dir`. One that has a built-in fixture's name takes its place.
    pub fn fixtures(self, dir: impl Into<PathBuf>) -> Self {
        Self { fixtures: Some(dir.into()), ..self }
    }

    /// Adds a test named `repo::<name>` for each real repo, which previews every adapter there as
    /// `shipctl adapter test --repos` does. The repos are only read.
    ///
    /// `repos` is a folder of checkouts, or a file with the path of one on each line.
    pub fn repos(self, repos: impl Into<PathBuf>) -> Self {
        Self { repos: Some(repos.into()), ..self }
    }

    /// Runs the tests that the command line selects, as `cargo test` and `cargo nextest` expect.
    ///
    /// It takes over the process's Ctrl-C handler, so that no temp directory is left behind.
    pub fn run(self) -> ExitCode {
        let mut arguments = Arguments::from_args();
        let unjudged = Arc::default();
        let trials = match self.tests(&mut arguments) {
            Ok((tests, runner)) => trials(tests, runner, &unjudged),
            // As a failing test, since that is what every runner knows how to show.
            Err(error) => {
                let shown: String =
                    error.diagnostics().iter().map(|problem| problem.render(false)).collect();
                let arguments = Arguments { filter: None, ..arguments };
                return libtest_mimic::run(
                    &arguments,
                    vec![Trial::test("load", || Err(shown.into()))],
                )
                .exit_code();
            }
        };
        let conclusion = libtest_mimic::run(&arguments, trials);
        eprint!(
            "{}",
            report::describe_unjudged(&*unjudged.lock().unwrap_or_else(PoisonError::into_inner))
        );
        conclusion.exit_code()
    }

    /// Under nextest only the one that is named, since it starts a process for each test.
    fn tests(&self, arguments: &mut Arguments) -> Result<(Vec<NamedTest>, Weak<Runner>)> {
        let only = exact_name(arguments).map(str::to_owned);
        let is_of_repo = only.as_ref().map(|name| name.starts_with(ListedRepo::TEST_PREFIX));
        let (mut tests, mut shared) = (Vec::new(), Weak::new());
        if is_of_repo != Some(true) {
            let mut runner = self.runner(arguments)?;
            keep_broken_files(&mut runner, arguments);
            let runner = Arc::new(runner);
            tests.extend(on_fixtures(&runner));
            shared = Arc::downgrade(&runner);
        }
        if let Some(repos) = self.repos.as_deref().filter(|_| is_of_repo != Some(false)) {
            tests.extend(self.on_repos(repos)?);
        }
        tests.retain(|(name, _)| only.as_ref().is_none_or(|only| only == name));
        Ok((tests, shared))
    }

    fn targets(&self) -> [String; 1] {
        // A leading `./` keeps a directory that is missing from being taken for an id.
        let start = Path::new(if self.adapters.exists() { "" } else { "." });
        [start.join(&self.adapters).to_string_lossy().into_owned()]
    }

    fn on_repos(&self, repos: &Path) -> Result<Vec<NamedTest>> {
        let base = Arc::new(BaseCatalog::load(None)?);
        let previews = Arc::new(RepoPreviews {
            targets: Targets::load(&self.targets(), &base.catalog)?,
            opener: Opener { base, profiles: Profiles::default(), defaults: None },
            options: RunOptions::default(),
        });
        let test = |repo: ListedRepo| -> NamedTest {
            let previews = previews.clone();
            (repo.test_name(), Box::new(move || as_one(previews.run(&repo))))
        };
        Ok(ListedRepo::all_in(repos)?.into_iter().map(test).collect())
    }

    fn runner(&self, arguments: &Arguments) -> Result<Runner> {
        let fixtures = self.fixtures.as_deref();
        let mut subjects = Subjects::load(&self.targets(), builtin::catalog()?, fixtures)?;
        let named = exact_name(arguments).and_then(|name| name.split("::").next());
        let is_named = |adapter: &Arc<Adapter>| named == Some(&adapter.id().short());
        if subjects.adapters.iter().any(is_named) {
            subjects.adapters.retain(is_named);
        }
        Runner::new(
            subjects,
            RunOptions { snapshots: SnapshotMode::Require, ..RunOptions::default() },
        )
    }
}

fn exact_name(arguments: &Arguments) -> Option<&str> {
    arguments.filter.as_deref().filter(|_| arguments.exact)
}

/// Takes the filtering over from libtest, if that would hide a file that does not load.
fn keep_broken_files(runner: &mut Runner, arguments: &mut Arguments) {
    let (tests, matrix) = (&mut runner.tests, &runner.matrix);
    let hides = |filter: &mut String| {
        !arguments.exact && tests.iter().any(|it| it.stands_in_for(filter, matrix))
    };
    if let Some(filter) = arguments.filter.take_if(hides) {
        tests.retain(|test| {
            test.name(matrix).contains(&filter) || test.stands_in_for(&filter, matrix)
        });
    }
}

fn on_fixtures(runner: &Arc<Runner>) -> impl Iterator<Item = NamedTest> {
    runner.tests.iter().cloned().map(|test| -> NamedTest {
        let runner = runner.clone();
        (test.name(&runner.matrix), Box::new(move || verdict(&runner, &test)))
    })
}

/// The previews of one repo as one test.
fn as_one(previews: Vec<Verdict>) -> Verdict {
    let mut all = Verdict::default();
    for preview in previews {
        all.failures.extend(preview.failures);
        all.unjudged.extend(preview.unjudged);
    }
    all
}

fn trials(
    tests: Vec<NamedTest>,
    runner: Weak<Runner>,
    unjudged: &Arc<Mutex<BTreeSet<Unjudged>>>,
) -> Vec<Trial> {
    // Each running test holds this lock, so Ctrl-C can wait until their sandboxes are gone.
    let running = Arc::new(RwLock::new(()));
    let waiting = running.clone();
    // Where the caller has a handler of its own, that one stays.
    let _ = ctrlc::set_handler(move || {
        let _idle = waiting.write();
        runner.upgrade().inspect(|it| it.matrix.spares.clear());
        std::process::exit(INTERRUPTED);
    });
    let trials = tests.into_iter().map(|(name, test)| {
        let (running, unjudged) = (running.clone(), unjudged.clone());
        Trial::ignorable_test(name, move || {
            let _running = running.read().unwrap_or_else(PoisonError::into_inner);
            let mut verdict = test();
            unjudged.lock().unwrap_or_else(PoisonError::into_inner).append(&mut verdict.unjudged);
            conclude(verdict)
        })
    });
    trials.collect()
}

fn verdict(runner: &Runner, test: &Test) -> Verdict {
    let mut verdict = runner.verdict(test);
    if let Test::Adapter { row, check: AdapterCheck::Snapshot } = test
        && insta_accepts(&runner.matrix, &runner.matrix.rows[*row])
    {
        verdict.failures.clear();
    }
    verdict
}

/// Lets insta compare too, since it keeps the `.snap.new` for review and obeys `INSTA_UPDATE`.
fn insta_accepts(matrix: &Matrix, row: &Row) -> bool {
    let path = snapshot::path_of(&row.adapter).and_then(|path| std::path::absolute(path).ok());
    let Some(Ok(found)) =
        path.map(|path| snapshot::compare(matrix, row, path, SnapshotMode::Require))
    else {
        return false;
    };
    let Some((dir, name)) = found.path.parent().zip(found.path.file_stem()) else { return false };
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(dir);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    let name = name.to_string_lossy().into_owned();
    let assert = || settings.bind(|| insta::assert_snapshot!(name, found.current));
    panic::catch_unwind(AssertUnwindSafe(assert)).is_ok()
}

fn conclude(verdict: Verdict) -> Result<Completion, Failed> {
    if verdict.failures.is_empty() {
        return Ok(verdict.skipped.map_or(Completion::Completed, Completion::ignored_with));
    }
    let mut shown = String::new();
    for failure in &verdict.failures {
        let _ = write!(
            shown,
            "`{}` does not hold\n{}",
            failure.property,
            failure.diagnostic.render(false)
        );
        shown.extend(failure.diff.as_deref().map(printable));
        shown += &report::to_paste(failure);
    }
    Err(shown.into())
}
