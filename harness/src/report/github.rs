//! Annotations and the job summary of GitHub Actions.

use html_escape::encode_text;
use shipctl_engine::internal::diagnostic::{Diagnostic, Severity, printable};

use super::paint::Paint;
use super::{Report, Tally, count, unjudged};

/// GitHub drops a summary of more than 1 MiB.
const SUMMARY_BYTES: usize = 900 * 1024;

impl Report<'_> {
    /// A workflow command for each cause and each gap in coverage.
    pub fn annotations(&self) -> String {
        let causes =
            [Severity::Error, Severity::Warning].into_iter().flat_map(|it| self.causes(it));
        let causes =
            causes.map(|it| annotation(it.severity, &it.extent(), &it.finding().diagnostic));
        causes.chain(self.gaps().map(|gap| annotation(gap.severity, "coverage", gap))).collect()
    }

    /// Markdown. Foreign text stands only in HTML blocks, where markdown means nothing.
    pub fn job_summary(&self) -> String {
        let but = if self.gaps().any(Diagnostic::is_error) { "; coverage fails" } else { "" };
        let mut out = format!("### Adapter tests: {}{but}\n\n", Tally::of(self.verdicts));
        let repos = self.table_of_repos(Paint { styled: false });
        if !repos.is_empty() {
            out += &preformatted(&repos);
        }
        let [errors, warnings] = [Severity::Error, Severity::Warning].map(|severity| {
            let causes = self.causes(severity).into_iter();
            let causes = causes.map(|cause| cause.render(self, Paint { styled: false }));
            let gaps = self.gaps().filter(|gap| gap.severity == severity);
            Vec::from_iter(causes.chain(gaps.map(|gap| gap.render(false))))
        });
        add_blocks(&mut out, &errors);
        if !warnings.is_empty() {
            out += &format!("<details><summary>{}</summary>\n", count(warnings.len(), "warning"));
            add_blocks(&mut out, &warnings);
            out += "</details>\n\n";
        }
        let unjudged = unjudged::describe(self.unjudged());
        if !unjudged.is_empty() && out.len() + unjudged.len() <= SUMMARY_BYTES {
            out += &preformatted(&unjudged);
        }
        out += "<details><summary>By adapter</summary><table>\n";
        out += "<tr><th></th><th>Passed</th><th>Failed</th><th>Skipped</th></tr>\n";
        for (name, tests) in self.groups() {
            let name = encode_text(&printable(name)).replace('\n', " ");
            let Tally { passed, failed, skipped } = Tally::of(tests);
            out += &format!(
                "<tr><td>{name}</td><td>{passed}</td><td>{failed}</td><td>{skipped}</td></tr>\n"
            );
        }
        out + "</table></details>\n\n"
    }
}

/// As many as there is room for.
fn add_blocks(summary: &mut String, texts: &[String]) {
    for block in texts.iter().map(|text| preformatted(text)) {
        if summary.len() + block.len() > SUMMARY_BYTES {
            return summary.push_str("The job's log has the rest.\n\n");
        }
        summary.push_str(&block);
    }
}

/// Lines of text as a block of a summary. In an HTML block, markdown means nothing.
pub fn preformatted(text: &str) -> String {
    let kept = &text[..text.floor_char_boundary(SUMMARY_BYTES / 2)];
    let rest = if kept.len() < text.len() { "…\nThe job's log has the rest.\n" } else { "" };
    format!("<pre>\n{}{rest}</pre>\n\n", encode_text(kept))
}

/// Keeps the runner from taking foreign text in a log for workflow commands.
pub fn inert_in_actions(log: String) -> String {
    if !log.lines().any(|line| line.trim_start().starts_with("::") || line.contains("##[")) {
        return log;
    }
    // No text holds its own hash, so nothing in it can switch commands back on.
    let token = shipctl_engine::internal::syntax::hash::sha256(log.as_bytes());
    format!("::stop-commands::{token}\n{log}::{token}::\n")
}

pub(crate) fn annotation(severity: Severity, title: &str, diagnostic: &Diagnostic) -> String {
    let command = if severity == Severity::Error { "error" } else { "warning" };
    let place = diagnostic.location.as_ref().map(|at| {
        let file = at.file().trim_start_matches("./");
        format!("file={},line={},col={},", property(file), at.line(), at.column())
    });
    let fix = if diagnostic.fix.is_empty() { "" } else { "\nfix: " };
    let message = data(&format!("{}{fix}{}", diagnostic.message, diagnostic.fix));
    format!("::{command} {}title={}::{message}\n", place.unwrap_or_default(), property(title))
}

fn data(text: &str) -> String {
    printable(text).replace('%', "%25").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
