//! The problems found in one adapter, so that one run reports them all.

use crate::diagnostic::Diagnostic;
use crate::diagnostic::source::{Source, Span};

/// Nobody reads more problems than this, and placing each costs a pass over the file.
const MOST: usize = 200;

#[derive(Debug)]
pub struct Reporter {
    source: Source,
    pub(super) fatal: Vec<Diagnostic>,
    pub(super) flagged: Vec<Diagnostic>,
}

impl Reporter {
    pub fn new(source: &Source) -> Self {
        Self { source: source.clone(), fatal: Vec::new(), flagged: Vec::new() }
    }

    /// A problem that keeps the adapter from loading.
    pub(crate) fn refuse(&mut self, problem: impl Into<Diagnostic>, span: Span) {
        if self.fatal.len() < MOST {
            self.fatal.push(problem.into().or_at(self.source.at(span)));
        }
    }

    /// A problem that fails `lint` but lets the adapter run.
    pub(crate) fn flag(&mut self, problem: impl Into<Diagnostic>, span: Span) {
        let problem = problem.into();
        // Errors have more room, so that warnings cannot crowd them out.
        let room = if problem.is_error() { 2 * MOST } else { MOST };
        if self.flagged.len() < room {
            self.flagged.push(problem.or_at(self.source.at(span)));
        }
    }

    pub(crate) fn warn(&mut self, problem: impl Into<Diagnostic>, span: Span) {
        self.flag(problem.into().into_warning(), span);
    }

    /// The value, or `None` once its problem is recorded as fatal.
    pub(crate) fn require<T>(
        &mut self,
        result: Result<T, impl Into<Diagnostic>>,
        span: Span,
    ) -> Option<T> {
        result.map_err(|problem| self.refuse(problem, span)).ok()
    }

    /// Everything, in the order of the file.
    pub fn into_all(mut self) -> Vec<Diagnostic> {
        self.fatal.append(&mut self.flagged);
        self.fatal.sort_by_key(|found| found.location.as_ref().map(|place| place.offset()));
        self.fatal
    }
}
