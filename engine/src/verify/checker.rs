//! Running one check.

use std::cell::RefCell;
use std::collections::HashMap;

use super::VerifyOptions;
use crate::adapter::allowlist::{self, AllowedCommand};
use crate::adapter::{CheckKind, Statuses, Template};
use crate::diagnostic::Diagnostic;
use crate::edit::marker::Marker;
use crate::host::HostError;
use crate::path::{Pattern, RepoPath};
use crate::stack::values::Values;
use crate::stack::{Context, render};

#[derive(Clone)]
pub(super) enum Answer {
    Yes(String),
    No(String),
    /// It does not hold, for a reason that is expected here.
    Excused(String),
    Unknown(String),
}

/// For each file that has been looked at, what is wrong with any of its patches.
pub(super) type PatchStates = RefCell<HashMap<RepoPath, HashMap<Marker, Answer>>>;

pub(super) struct Checker<'a> {
    pub(super) context: &'a Context<'a>,
    pub(super) values: &'a Values<'a>,
    pub(super) options: VerifyOptions,
    pub(super) patches: &'a PatchStates,
    pub(super) paths: Vec<RepoPath>,
}

impl Checker<'_> {
    pub(super) fn text(&self, template: &Template) -> Result<String, Diagnostic> {
        render::plain(template, self.values).map(|rendered| rendered.text)
    }

    pub(super) fn run(&mut self, check: &CheckKind) -> Result<Answer, Diagnostic> {
        match check {
            CheckKind::File { path, only, facts } => {
                self.file(&Pattern::new(&self.text(path)?)?, *only, facts)
            }
            CheckKind::Block(marker) => self.block(marker),
            CheckKind::Command { line, statuses } => {
                self.command(&self.text(line)?, statuses.as_ref())
            }
            CheckKind::Program { name, is_wanted } => {
                let name = self.text(name)?;
                let is_there = self.context.host.has_program(&name);
                let detail = format!("{name} is {}on PATH", if is_there { "" } else { "not " });
                Ok(if is_there == *is_wanted { Answer::Yes(detail) } else { Answer::No(detail) })
            }
            CheckKind::Env { name, or_secret_store, is_wanted } => {
                let name = self.text(name)?;
                Ok(match self.context.host.env(&name) {
                    Some(_) if !is_wanted => Answer::No(format!("{name} is set")),
                    None if !is_wanted => Answer::Yes(format!("{name} is not set")),
                    Some(_) => Answer::Yes(format!("{name} is set")),
                    None if *or_secret_store && !self.options.require_secrets => Answer::Excused(
                        format!("{name} is not set here, and the CI's secret store cannot be read"),
                    ),
                    None => Answer::No(format!("{name} is not set")),
                })
            }
            CheckKind::Reminder(text) => Ok(Answer::Unknown(self.text(text)?)),
            CheckKind::Unreadable => {
                Ok(Answer::Unknown("shipctl cannot read this check, so it was not run".into()))
            }
        }
    }

    /// A fresh clone never has a file that git ignores.
    pub(super) fn missing(&self, path: &RepoPath) -> Answer {
        match self.context.reader.is_ignored(path) {
            true => Answer::Excused(format!(
                "{path} is missing, but git ignores it, so a fresh clone never has it"
            )),
            false => Answer::No(format!("{path} is missing")),
        }
    }

    fn command(&self, line: &str, statuses: Option<&Statuses>) -> Result<Answer, Diagnostic> {
        let host = self.context.host;
        Ok(match allowlist::allowed(line, statuses.is_some())? {
            AllowedCommand::Head(_) if self.options.no_network => {
                Answer::Unknown("not checked under --no-network".into())
            }
            AllowedCommand::Head(url) => {
                match (host.head(&url, statuses.map_or(200, Statuses::first)), statuses) {
                    (Ok(status), Some(wanted)) if !wanted.accepts(status) => {
                        Answer::No(format!("it answered {status}, not {wanted}"))
                    }
                    (Ok(status), _) => Answer::Yes(format!("it answered {status}")),
                    (Err(HostError::Unavailable), _) => {
                        Answer::Unknown("not checked: this program makes no requests".into())
                    }
                    (Err(HostError::TimedOut), _) => Answer::No("no answer in time".into()),
                    (Err(HostError::Failed(reason)), _) => {
                        Answer::No(format!("no answer: {reason}"))
                    }
                }
            }
            // Of the allowed programs, only git is known to stay off the network.
            AllowedCommand::Run(argv) if self.options.no_network && argv[0] != "git" => {
                Answer::Unknown("not checked under --no-network".into())
            }
            AllowedCommand::Run(argv) => match host.run(&argv) {
                Ok(exit) if exit.success => Answer::Yes("it succeeded".into()),
                Ok(_) => Answer::No("it failed".into()),
                Err(HostError::Unavailable) => {
                    Answer::Unknown(format!("{} is not installed", argv[0]))
                }
                Err(HostError::TimedOut) => Answer::No("it timed out".into()),
                Err(HostError::Failed(reason)) => {
                    Answer::No(format!("it could not be run: {reason}"))
                }
            },
        })
    }
}
