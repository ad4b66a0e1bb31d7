//! What an adapter's sections say.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::OnceLock;

use super::{
    Check, CheckKind, Condition, FileFact, Output, Piece, Provided, Signal, Template, Variable,
};
use crate::diagnostic::source::Span;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    Detect,
    Bootstrap,
    Verify,
    Secrets,
    Variables,
    Patch,
    Provides,
    PostSteps,
}

#[derive(Debug, Default)]
pub struct Body {
    pub signals: Vec<Signal>,
    /// Bootstrap blocks, then Patch blocks.
    pub outputs: Vec<Output>,
    pub provides: Vec<Provided>,
    pub checks: Vec<Check>,
    pub secrets: Vec<Secret>,
    pub variables: Vec<Variable>,
    pub post_steps: Vec<PostStepTemplate>,
    pub(super) headings: BTreeMap<Section, Span>,
    /// Filled on the first look-up, once the adapter is parsed.
    pub(super) variable_indices: OnceLock<HashMap<String, usize>>,
}

#[derive(Debug, Clone)]
pub struct Secret {
    pub name: String,
    pub description: String,
    pub optional: bool,
    pub condition: Option<Condition>,
    pub span: Span,
}

#[derive(Debug, Clone)]
pub struct PostStepTemplate {
    pub text: Template,
    pub condition: Option<Condition>,
    /// Until it is done, the adapter has no effect.
    pub is_blocking: bool,
}

impl Body {
    pub fn variable(&self, name: &str) -> Option<&Variable> {
        let by_name = || {
            self.variables
                .iter()
                .enumerate()
                .rev()
                .map(|(index, it)| (it.name.clone(), index))
                .collect()
        };
        self.variables.get(*self.variable_indices.get_or_init(by_name).get(name)?)
    }

    /// Each variable after those that it tests, wherever they are declared.
    pub(crate) fn variables_in_order(&self) -> Vec<&Variable> {
        let mut ordered: Vec<&Variable> = self.variables.iter().collect();
        ordered.sort_by_cached_key(|variable| self.prerequisites(variable).len());
        ordered
    }

    /// The names of the variables that it tests, and of those that they test in turn.
    pub(crate) fn prerequisites<'a>(&'a self, variable: &'a Variable) -> BTreeSet<&'a str> {
        let (mut names, mut pending) = (BTreeSet::new(), vec![variable]);
        while let Some(next) = pending.pop() {
            let new = next.conditions().filter(|tested| names.insert(tested.name.as_str()));
            pending.extend(new.filter_map(|tested| self.variable(&tested.name)));
        }
        names
    }

    /// Those of Detect, then those of the `true when` tags.
    pub(crate) fn all_signals(&self) -> impl Iterator<Item = &Signal> {
        self.signals.iter().chain(self.variables.iter().flat_map(Variable::signals))
    }

    /// Every template, with the condition on its fence or bullet.
    pub fn templates(&self) -> Vec<(&Template, Option<&Condition>)> {
        let mut all = Vec::new();
        let mut add = |templates: Vec<_>, condition| {
            all.extend(templates.into_iter().map(|t| (t, condition)))
        };
        for output in &self.outputs {
            add(output.paths().chain([&output.body]).collect(), output.condition.as_ref());
        }
        for provided in &self.provides {
            add(vec![&provided.body], provided.condition.as_ref());
        }
        for step in &self.post_steps {
            add(vec![&step.text], step.condition.as_ref());
        }
        for check in &self.checks {
            let mut templates = vec![&check.name];
            match &check.kind {
                CheckKind::File { path, facts, .. } => {
                    templates.push(path);
                    templates.extend(facts.iter().flat_map(FileFact::texts));
                }
                CheckKind::Env { name: text, .. }
                | CheckKind::Program { name: text, .. }
                | CheckKind::Command { line: text, .. }
                | CheckKind::Reminder(text) => {
                    templates.push(text);
                }
                CheckKind::Block(_) | CheckKind::Unreadable => {}
            }
            add(templates, check.condition.as_ref());
        }
        all
    }

    /// Every condition: in templates, on fences and on bullets.
    pub fn conditions(&self) -> Vec<&Condition> {
        let mut all: Vec<&Condition> = Vec::new();
        for (template, outer) in self.templates() {
            all.extend(outer);
            template.walk(&mut |piece| {
                if let Piece::If { condition, .. } = piece {
                    all.push(condition);
                }
            });
        }
        all.extend(self.secrets.iter().filter_map(|secret| secret.condition.as_ref()));
        all.extend(self.variables.iter().flat_map(Variable::conditions));
        all.sort_by_key(|condition| condition.span.start);
        all.dedup();
        all
    }

    /// Every mention of a variable, in the order of the file.
    pub fn uses(&self) -> Vec<(&str, Span)> {
        let conditions = self.conditions().into_iter();
        let mut uses: Vec<_> =
            conditions.map(|found| (found.name.as_str(), found.span.clone())).collect();
        for (template, _) in self.templates() {
            template.walk(&mut |piece| {
                if let Piece::Variable(name, span) = piece {
                    uses.push((name, span.clone()));
                }
            });
        }
        uses.sort_by_key(|(_, span)| span.start);
        uses
    }
}
