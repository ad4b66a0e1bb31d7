//! A ruling for a terminal and for a pull request.

use std::collections::BTreeMap;
use std::fmt::Write;

use html_escape::encode_text;
use shipctl_engine::internal::diagnostic::{Diagnostic, List, printable};

use super::{Bump, Judged, Ruling};
use crate::report::{self, Paint, Report, Rerun, preformatted};

impl Ruling {
    pub fn ok(&self) -> bool {
        !self.problems().iter().any(Diagnostic::is_error) && Report::new(&self.verdicts).ok()
    }

    /// The tests first and the versions last, since those are what the gate is asked about.
    pub fn text(&self, rerun: Rerun<'_>, styled: bool) -> String {
        let mut parts = Vec::new();
        if !self.verdicts.is_empty() {
            let lines = self
                .tested_because()
                .into_iter()
                .map(|(why, ids)| format!("Tested because {why}: {ids}\n"));
            parts.push(lines.collect());
            parts.push(Report { rerun, ..Report::new(&self.verdicts) }.text(styled));
        }
        let mut versions = String::new();
        for judged in self.changed() {
            let _ = writeln!(versions, "{} {}", judged.id, judged.step());
            versions.extend(judged.reasons.iter().map(|reason| format!("  {reason}\n")));
        }
        versions.extend(self.stamped.iter().map(|file| format!("stamped {file}\n")));
        parts.push(printable(&versions).into_owned());
        parts.push(self.ecosystem.text(Paint { styled }));
        parts.extend(self.problems().iter().map(|problem| problem.render(styled)));
        parts.push(format!("{}\n", printable(&self.headline())));
        parts.retain(|part: &String| !part.is_empty());
        parts.join("\n")
    }

    /// Foreign text stands only in HTML blocks, where markdown means nothing.
    pub fn markdown(&self, rerun: Rerun<'_>) -> String {
        let inline = |text: &str| {
            let escaped = encode_text(&printable(text)).replace('\n', " ");
            let parts = escaped.split('`').enumerate();
            parts
                .map(
                    |(at, part)| {
                        if at % 2 == 1 { format!("<code>{part}</code>") } else { part.to_owned() }
                    },
                )
                .collect::<String>()
        };
        let mut out = format!("<h2>{}</h2>\n\n", inline(&self.headline()));
        if self.changed().next().is_some() {
            out += "<table>\n<tr><th>Adapter</th><th>Version</th><th>Why</th></tr>\n";
            for judged in self.changed() {
                let reasons: Vec<_> =
                    judged.reasons.iter().map(|reason| inline(&reason.to_string())).collect();
                let (id, step, reasons) = (&judged.id, judged.step(), reasons.join("<br>"));
                let _ = writeln!(
                    out,
                    "<tr><td><code>{id}</code></td><td>{step}</td><td>{reasons}</td></tr>"
                );
            }
            out += "</table>\n\n";
        }
        let effects = self.ecosystem.text(Paint { styled: false });
        if !effects.is_empty() {
            out += &preformatted(&effects);
        }
        for problem in self.problems() {
            out += &preformatted(&problem.render(false));
        }
        if !self.verdicts.is_empty() {
            out += &Report { rerun, ..Report::new(&self.verdicts) }.job_summary();
            out += "<details><summary>Why these were tested</summary><ul>\n";
            for (why, ids) in self.tested_because() {
                let _ = writeln!(out, "<li>{}: {ids}</li>", inline(why));
            }
            out += "</ul></details>\n";
        }
        out
    }

    /// Workflow commands that put each problem on its line in a GitHub pull request.
    pub fn annotations(&self) -> String {
        let own = self.problems().into_iter();
        let own = own.map(|problem| report::annotation(problem.severity, "gate", &problem));
        own.chain([Report::new(&self.verdicts).annotations()]).collect()
    }

    /// The warnings first.
    fn problems(&self) -> Vec<Diagnostic> {
        let of_adapters = self.adapters.iter().flat_map(|judged| judged.problems.clone());
        self.other_problems().into_iter().chain(of_adapters).collect()
    }

    /// Those that are not about one adapter's version.
    pub(super) fn other_problems(&self) -> Vec<Diagnostic> {
        [self.warnings.clone(), self.ecosystem.problems()].concat()
    }

    fn changed(&self) -> impl Iterator<Item = &Judged> {
        self.adapters.iter().filter(|judged| judged.is_changed())
    }

    fn tested_because(&self) -> BTreeMap<&str, List> {
        let mut groups: BTreeMap<&str, List> = BTreeMap::new();
        for (id, why) in &self.tested {
            groups.entry(why).or_default().0.push(id.short());
        }
        groups
    }

    fn headline(&self) -> String {
        let changed = match self.changed().count() {
            // A file that does not parse may well have changed.
            0 if !self.ok() => return "The gate refuses".to_owned(),
            0 => "no adapter".to_owned(),
            some => report::count(some, "adapter"),
        };
        let failed = self.verdicts.iter().filter(|test| !test.failures.is_empty()).count();
        let problems = self.problems().iter().filter(|problem| problem.is_error()).count();
        let causes =
            [(problems, "error"), (failed, "failing test")].into_iter().filter(|it| it.0 > 0);
        let causes: Vec<_> = causes.map(|(number, noun)| report::count(number, noun)).collect();
        let causes = if causes.is_empty() {
            String::new()
        } else {
            format!(", with {}", causes.join(" and "))
        };
        format!(
            "The gate {}: {changed} changed since `{}`{causes}",
            if self.ok() { "passes" } else { "refuses" },
            self.base
        )
    }
}

impl Judged {
    /// Such as `1.0.0 → 1.1.0`.
    fn step(&self) -> String {
        match (&self.old, &self.new, &self.next_version) {
            (Some(old), Some(new), Some(next)) => match (&old.front.version, &new.front.version) {
                (old, stated) if stated != next => format!("{old} → {next} (it says {stated})"),
                (old, _) if old == next => old.to_string(),
                (old, _) => format!("{old} → {next}"),
            },
            (None, _, Some(next)) => format!("{next} ({})", Bump::New),
            _ => "(deleted)".to_owned(),
        }
    }
}
