//! The machine as a repo in a list may use it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use shipctl_engine::internal::host::{CommandOutput, Host, HostError, System};
use url::Url;

/// It runs no program but git, and asks git each question once. It has no network.
pub(super) struct GitOnly {
    system: System,
    answers: Mutex<HashMap<String, Result<CommandOutput, HostError>>>,
}

impl GitOnly {
    pub(super) fn new(root: &Path) -> Self {
        Self { system: System::new(root), answers: Mutex::default() }
    }
}

impl Host for GitOnly {
    fn env(&self, name: &str) -> Option<String> {
        self.system.env(name)
    }

    fn has_program(&self, name: &str) -> bool {
        self.system.has_program(name)
    }

    fn run(&self, argv: &[&str]) -> Result<CommandOutput, HostError> {
        if argv.first() != Some(&"git") {
            return Err(HostError::Unavailable);
        }
        let mut answers = self.answers.lock().unwrap_or_else(PoisonError::into_inner);
        answers.entry(argv.join("\0")).or_insert_with(|| self.system.run(argv)).clone()
    }

    fn head(&self, _: &Url, _: u16) -> Result<u16, HostError> {
        Err(HostError::Unavailable)
    }
}
