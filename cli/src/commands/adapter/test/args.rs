//! The flags of `shipctl adapter test`, and which of them go together.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use shipctl_harness::checks::snapshot::SnapshotMode;
use shipctl_harness::runner::RunOptions;

use crate::globals::Globals;
use crate::system::OnlineHost;

#[derive(Debug, clap::Args)]
pub(crate) struct Args {
    /// Files, folders or ids, to test on the fixture repos or, with --repo, on that repo
    /// [default: preview this repo's stack]
    #[arg(value_name = "ADAPTER|DIR")]
    pub(super) targets: Vec<String>,
    /// Preview on each checkout in this folder, or each path that this file lists
    #[arg(long, value_name = "DIR|FILE", conflicts_with_all = ["live", "watch"])]
    pub(super) repos: Option<PathBuf>,
    /// Preview the stack that `init --defaults` would choose with this file
    #[arg(long, value_name = "FILE", conflicts_with = "targets")]
    pub(super) defaults: Option<PathBuf>,
    /// Add the fixture repos in this folder
    #[arg(long, value_name = "DIR")]
    pub(super) fixtures: Option<PathBuf>,
    /// Run only this fixture's cases; may be repeated
    #[arg(long, value_name = "NAME")]
    fixture: Vec<String>,
    /// Run only this preset's cases; may be repeated
    #[arg(long, value_name = "NAME")]
    pub(super) preset: Vec<String>,
    /// Run only the tests whose names contain this; may be repeated
    #[arg(long, value_name = "TEXT")]
    filter: Vec<String>,
    /// Print the names of the tests, and run none
    #[arg(long, conflicts_with_all = ["watch", "bless", "junit", "html"])]
    pub(super) list: bool,
    /// Accept what the cases do as the new snapshots
    #[arg(long)]
    bless: bool,
    /// Have each vendor's own validator check the output
    #[arg(long)]
    pub(super) confirm: bool,
    /// Run Verify's checks with the real environment, programs and network
    #[arg(long)]
    pub(super) live: bool,
    /// Show the signals, branches and checks that no case exercises
    #[arg(long)]
    pub(super) coverage: bool,
    /// Keep running, and rerun what each saved file affects
    #[arg(long)]
    pub(super) watch: bool,
    /// Fail on warnings too
    #[arg(long)]
    pub(super) deny_warnings: bool,
    /// Keep the temp directory of each case that fails
    #[arg(long)]
    keep_temp: bool,
    /// In a preview, show what `bootstrap --force` would do
    #[arg(long)]
    pub(super) force: bool,
    /// How many tests to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    pub(super) junit: Option<PathBuf>,
    /// Write a report as one self-contained page
    #[arg(long, value_name = "FILE")]
    pub(super) html: Option<PathBuf>,
}

shipctl_engine::problems! {
    pub(super) enum FlagProblem {
        NeedsFixtures { flag: &'static str } => Usage "flag-needs-fixtures",
            "`{flag}` is for runs on the fixture repos, and this one previews a repo of yours",
            "name an adapter or a folder of them, and leave out `--repo` and `--repos`";
        NeedsRepo => Usage "flag-needs-repo",
            "`--force` is for the preview of a repo; on a fixture, a clash is forced anyway",
            "add `--repo DIR`, or leave out `--force`";
    }
}

impl Args {
    pub(super) fn is_preview(&self, globals: &Globals) -> bool {
        self.targets.is_empty() || globals.repo.is_some() || self.repos.is_some()
    }

    pub(super) fn check(&self, globals: &Globals) -> Result<(), FlagProblem> {
        let for_fixtures = [
            ("--fixtures", self.fixtures.is_some()),
            ("--fixture", !self.fixture.is_empty()),
            ("--bless", self.bless),
            ("--confirm", self.confirm),
            ("--coverage", self.coverage),
        ];
        match (self.is_preview(globals), for_fixtures.iter().find(|(_, given)| *given)) {
            (true, Some((flag, _))) => Err(FlagProblem::NeedsFixtures { flag }),
            (false, _) if self.force => Err(FlagProblem::NeedsRepo),
            _ => Ok(()),
        }
    }

    pub(super) fn options(&self, globals: &Globals) -> RunOptions {
        RunOptions {
            fixtures: self.fixture.clone(),
            presets: self.preset.clone(),
            filters: self.filter.clone(),
            vars: globals.vars(),
            snapshots: if self.bless { SnapshotMode::Bless } else { SnapshotMode::Compare },
            // Whoever narrows a run wants a closer look.
            details: self.html.is_some()
                || globals.json && !(self.filter.is_empty() && self.fixture.is_empty()),
            keep_failed: self.keep_temp,
            confirm: self.confirm,
            force: self.force,
            jobs: self.jobs.map(NonZeroUsize::get),
            live: self.live.then(|| Arc::new(OnlineHost::new(Path::new("."))) as _),
        }
    }
}
