//! A machine with no real environment, PATH, commands or network: only canned answers.

use std::sync::Arc;

use shipctl_engine::internal::adapter::CheckKind;
use shipctl_engine::internal::host::{CommandOutput, Host, HostError};
use shipctl_engine::internal::stack::Stack;
use url::Url;

use super::fixture::Machine;
use crate::world::fixture::Fixture;

/// The start of every secret's value, and the text of the file outside the repo.
pub(crate) const CANARY: &str = "shipctl-canary-7f3a9c";

#[derive(Clone)]
pub(crate) struct FakeHost {
    machine: Machine,
    secrets: Vec<String>,
    /// Whether the fixture's own answers to commands and URLs are set aside.
    all_succeed: bool,
    git: Option<Arc<dyn Host>>,
}

impl FakeHost {
    /// The fixture's machine, on which no secret is set yet.
    pub(crate) fn new(fixture: &Fixture) -> Self {
        Self {
            machine: fixture.machine.clone(),
            secrets: Vec::new(),
            all_succeed: false,
            git: None,
        }
    }

    /// A bare machine, on which git tells the truth about a real repo.
    pub(crate) fn for_real_repo(git: &Arc<dyn Host>) -> Self {
        Self::new(&Fixture::new("")).with_git(Some(git.clone()))
    }

    /// Gives each secret of the stack a canary value, and installs the programs that it checks for.
    pub(crate) fn set_up_for(mut self, stack: &Stack) -> Self {
        let secrets = stack.adapters.iter().flat_map(|adapter| &adapter.body.secrets);
        self.secrets.extend(secrets.map(|secret| secret.name.clone()));
        for check in stack.adapters.iter().flat_map(|adapter| &adapter.body.checks) {
            if let CheckKind::Program { name, is_wanted: true } = &check.kind {
                self.machine.programs.push(name.raw.clone());
            }
        }
        self
    }

    /// Every program is there, every command succeeds and every URL answers as wanted.
    pub(crate) fn all_succeed(self) -> Self {
        Self { all_succeed: true, ..self }
    }

    /// Asks `git` for the remote and the default branch, in place of making them up.
    pub(crate) fn with_git(self, git: Option<Arc<dyn Host>>) -> Self {
        Self { git, ..self }
    }
}

impl Host for FakeHost {
    fn env(&self, name: &str) -> Option<String> {
        if self.secrets.iter().any(|secret| secret == name) {
            return Some(format!("{CANARY}-{name}"));
        }
        self.machine.env.get(name).filter(|value| !value.is_empty()).cloned()
    }

    fn has_program(&self, name: &str) -> bool {
        self.all_succeed || self.machine.programs.iter().any(|program| program == name)
    }

    fn run(&self, argv: &[&str]) -> Result<CommandOutput, HostError> {
        let fact = match argv {
            ["git", "config", ..] => Some("https://git.example.com/example-org/example-repo.git"),
            ["git", "symbolic-ref", .., "HEAD"] => Some("main"),
            ["git", "symbolic-ref", ..] => Some("origin/main"),
            ["git", "rev-parse", "--verify", ..] => Some("0000000"),
            _ => None,
        };
        if let Some(git) = self.git.as_ref().filter(|_| fact.is_some()) {
            return git.run(argv);
        }
        let status = self.machine.commands.get(&argv.join(" ")).filter(|_| !self.all_succeed);
        let success = status.is_none_or(|status| *status == 0);
        Ok(CommandOutput {
            success,
            stdout: fact.filter(|_| success).unwrap_or_default().to_owned(),
        })
    }

    fn head(&self, url: &Url, wanted: u16) -> Result<u16, HostError> {
        let mut answers = self.machine.http.iter().filter(|_| !self.all_succeed);
        let answer =
            answers.find(|(canned, _)| Url::parse(canned).is_ok_and(|canned| canned == *url));
        Ok(answer.map_or(wanted, |(_, status)| *status))
    }
}

/// A machine on which nothing is set, no command succeeds and no URL answers.
pub(crate) struct FailingHost;

impl Host for FailingHost {
    fn env(&self, _: &str) -> Option<String> {
        None
    }

    fn has_program(&self, _: &str) -> bool {
        false
    }

    fn run(&self, _: &[&str]) -> Result<CommandOutput, HostError> {
        Ok(CommandOutput { success: false, stdout: String::new() })
    }

    fn head(&self, _: &Url, _: u16) -> Result<u16, HostError> {
        Err(HostError::Failed("there is no network".to_owned()))
    }
}
