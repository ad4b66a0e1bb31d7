//! What one case did, in full: all that an adopter wants to know before running it for real.

use shipctl_engine::Operation;
use shipctl_engine::internal::diagnostic::style::{BOLD, DIM, PLAIN};
use shipctl_engine::internal::path::{CONFIG, LOCK};
use shipctl_engine::internal::verify::CheckStatus;

use super::Mark;
use super::paint::Paint;
use crate::verdict::{ChangedFile, Details, Outcome, Verdict};

pub(super) const MADE_UP: &str = "Made-up values (give real ones with --var NAME=VALUE)";
pub(super) const UP_TO_DATE: &str = "none: the repo already has all of it";

pub(super) fn mark(status: CheckStatus) -> Mark {
    match status {
        CheckStatus::Pass => Mark::Ok,
        CheckStatus::Warn => Mark::Warn,
        _ => Mark::Fail,
    }
}

pub(super) fn files_title(details: &Details) -> String {
    match details.command {
        Some(command) => if_forced(&format!("Files that `{command}` would change"), details),
        None => if_forced("Files that change", details),
    }
}

pub(super) fn diff_title(details: &Details) -> String {
    if_forced("Changes", details)
}

fn if_forced(title: &str, details: &Details) -> String {
    format!("{title}{}", if details.is_forced { ", if forced" } else { "" })
}

pub(super) fn verb(file: &ChangedFile) -> &'static str {
    match file.operation {
        Operation::Create => "create",
        Operation::Delete => "delete",
        _ => "update",
    }
}

/// What a file is for, if it is one that shipctl keeps for itself.
pub(super) fn purpose(file: &ChangedFile) -> Option<&'static str> {
    match file.path.as_str() {
        CONFIG => Some("the config, which names the stack"),
        LOCK => Some("the lock, which records what was applied"),
        _ => None,
    }
}

/// The case was applied, and found nothing to do.
pub(super) fn is_up_to_date(verdict: &Verdict, details: &Details) -> bool {
    verdict.outcome == Some(Outcome::Applied) && details.files.is_empty()
}

pub(super) fn headline(verdict: &Verdict, width: usize, paint: Paint) -> String {
    let reason = verdict.skipped.as_ref().map(|reason| paint.text(DIM, &format!(" ({reason})")));
    let (mark, name) = (paint.mark(Mark::of(verdict), width), paint.text(BOLD, &verdict.name));
    format!("{mark} {name}{}\n", reason.unwrap_or_default())
}

pub(super) fn render(verdict: &Verdict, paint: Paint) -> String {
    let mut out = headline(verdict, 0, paint);
    let Some(details) = &verdict.details else { return out };
    let mut section = |title: &str, body: String| {
        if !body.is_empty() {
            out += &format!("\n{}\n{body}", paint.text(BOLD, title));
        }
    };
    let item = |text: &str| paint.text(PLAIN, &text.replace('\n', "\n    "));
    let list =
        |items: &[String]| items.iter().map(|text| format!("  - {}\n", item(text))).collect();

    section("Detected", list(&details.evidence));
    section(&diff_title(details), paint.diff(&details.diff, "", usize::MAX));
    let files = details.files.iter().map(|file| {
        let purpose = purpose(file).map(|it| paint.text(DIM, &format!("  ({it})")));
        format!("  {}  {}{}\n", verb(file), item(&file.path), purpose.unwrap_or_default())
    });
    let none = is_up_to_date(verdict, details).then(|| format!("  {UP_TO_DATE}\n"));
    section(&files_title(details), files.chain(none).collect());
    section(MADE_UP, list(&details.made_up));
    section("Secrets to set", list(&details.secrets));
    let steps = details.post_steps.iter().zip(1..).map(|(step, number)| {
        format!("  {number}. {}\n", paint.text(PLAIN, &step.replace('\n', "\n     ")))
    });
    section("Post steps", steps.collect());
    let checks = details.checks.iter().map(|(name, status, detail)| {
        let detail = if detail.is_empty() { String::new() } else { format!(": {detail}") };
        format!("  {} {}{}\n", paint.mark(mark(*status), 4), item(name), paint.text(DIM, &detail))
    });
    section("Checks", checks.collect());

    // A refusal that fails the test is shown in full with the other failures.
    let refusal = details.refusal.iter().map(|reason| match verdict.failures.is_empty() {
        true => reason.render(paint.styled),
        false => format!("  - {}\n", item(&reason.message)),
    });
    section("Blocked by", refusal.collect());
    out
}
