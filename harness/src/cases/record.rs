//! What is kept of a case once its sandbox is gone: only what the adapter under test did.

use bstr::ByteSlice;
use shipctl_engine::CheckStatus;
use shipctl_engine::internal::adapter::{Adapter, Id};
use shipctl_engine::internal::diagnostic::Diagnostic;
use shipctl_engine::internal::diagnostic::source::Span;
use shipctl_engine::internal::plan::{Contribution, Target};

use crate::case::{Applied, Observation, lies_in};
use crate::world::tree::File;

#[derive(Debug, Default, PartialEq)]
pub(crate) struct CaseRecord {
    pub(crate) applied: bool,
    pub(crate) refusal: Vec<Diagnostic>,
    /// The messages of clashes that were forced, and of the planner's warnings.
    pub(crate) remarks: Vec<String>,
    pub(crate) outputs: Vec<OutputRecord>,
    /// Names, and whether each is optional.
    pub(crate) secrets: Vec<(String, bool)>,
    pub(crate) post_steps: Vec<String>,
    pub(crate) checks: Vec<CheckRecord>,
    /// Where each condition that was met starts, and whether it held.
    pub(crate) branches: Vec<(usize, bool)>,
}

#[derive(Debug, PartialEq)]
pub(crate) struct OutputRecord {
    pub(crate) target: Target,
    /// With slots and resolved versions left as tags.
    pub(crate) text: String,
    /// The fence's opening line.
    pub(crate) span: Span,
    pub(crate) kept: bool,
    pub(crate) lands_under: Option<String>,
    /// Whether the file was there before.
    pub(crate) existed: bool,
    /// The file was there before, or an adapter writes it whole.
    pub(crate) met_content: bool,
    /// What the file on disk has that its text does not show.
    pub(crate) traits: Vec<&'static str>,
}

/// A Verify check's result.
#[derive(Debug, PartialEq)]
pub(crate) struct CheckRecord {
    pub(crate) index: usize,
    pub(crate) name: String,
    pub(crate) status: CheckStatus,
    pub(crate) holds: Option<bool>,
    pub(crate) simulated: bool,
}

impl CaseRecord {
    pub(crate) fn new(adapter: &Adapter, seen: &Observation) -> Self {
        let clashes = seen.clashes.iter().filter(|clash| lies_in(clash, adapter));
        let mut record = Self {
            refusal: seen.refusal.clone(),
            remarks: clashes.map(|clash| format!("needs --force: {}", clash.message)).collect(),
            ..Self::default()
        };
        let Some(applied @ Applied { plan, .. }) = &seen.applied else { return record };
        let id = adapter.id();
        record.applied = true;
        let own = |texts: &[(Id, String)]| -> Vec<String> {
            texts.iter().filter(|(owner, _)| owner == id).map(|(_, text)| text.clone()).collect()
        };
        record.remarks.extend(own(&plan.trace.warnings));
        let outputs = plan.trace.contributions.iter().filter(|found| found.owner == *id);
        record.outputs = outputs.map(|found| OutputRecord::new(found, applied)).collect();
        let secrets = plan.secrets.iter().filter(|secret| secret.owner == *id);
        record.secrets = secrets.map(|secret| (secret.name.clone(), secret.optional)).collect();
        record.post_steps = own(&plan.trace.post_steps);
        let checks = applied.checks.iter().filter(|checked| checked.owner == *id);
        let checks = checks.map(|checked| CheckRecord {
            index: checked.trace.index,
            name: checked.trace.own_name.clone(),
            status: checked.status,
            holds: checked.trace.holds,
            simulated: seen.asks_host(checked),
        });
        record.checks = checks.collect();
        let branches = plan.trace.branches.iter().filter(|(owner, ..)| owner == id);
        record.branches = branches.map(|(_, start, held)| (*start, *held)).collect();
        record
    }
}

impl OutputRecord {
    fn new(contribution: &Contribution, applied: &Applied) -> Self {
        let path = contribution.target.path().map_or("", |path| path.as_str());
        let existed = applied.before.file(path).is_some();
        let is_whole_file =
            |other: &Contribution| matches!(&other.target, Target::File(it) if it.as_str() == path);
        Self {
            target: contribution.target.clone(),
            text: contribution.own_text.clone(),
            span: contribution.span.clone(),
            kept: contribution.kept,
            lands_under: contribution.lands_under.clone(),
            existed,
            met_content: existed || applied.plan.trace.contributions.iter().any(is_whole_file),
            traits: applied
                .after
                .file(path)
                .filter(|_| !contribution.kept)
                .map(traits)
                .unwrap_or_default(),
        }
    }
}

fn traits(file: &File) -> Vec<&'static str> {
    let traits = [
        ("executable", file.is_executable()),
        ("CRLF", file.bytes.contains_str("\r\n")),
        ("BOM", file.bytes.starts_with("\u{feff}".as_bytes())),
        ("no final newline", file.bytes.last().is_some_and(|last| *last != b'\n')),
    ];
    traits.into_iter().filter_map(|(name, present)| present.then_some(name)).collect()
}
