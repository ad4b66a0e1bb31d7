//! Verify bullets.

use super::statement::{Statement, is_env_name};
use super::words::{Words, tokens};
use super::{BulletProblem, negation, read_condition};
use crate::adapter::parse::{Excerpt, Reporter};
use crate::adapter::{Check, CheckKind, Statuses, Template};

/// One example of each form. The manual lists the same.
pub const CHECK_FORMS: [&str; 17] = [
    "`path` exists",
    "`path` does not exist",
    "`path` is executable",
    "`path` parses as valid YAML",
    "`path` exists and contains `text`",
    "`path` mentions \"text\"",
    "`path` includes the \"text\" header",
    "`file.yml` has key `dotted.key`",
    "`path` does not contain `text`",
    "binary `name` on PATH",
    "`NAME` is present in the environment",
    "`NAME` is present in the environment (local) or in the CI secret store",
    "`curl -I https://example.com` returns 2xx or 3xx",
    "`git rev-parse HEAD` succeeds",
    "`gh auth status` reports a logged-in user",
    "block `ship-managed:id` is in place",
    "Reminder: text",
];

impl Check {
    pub(in crate::adapter::parse) fn parse(bullet: &Excerpt, reporter: &mut Reporter) -> Self {
        let (name, sentence) = split_name(bullet);
        let all = tokens(sentence.text());
        let (mut informational, mut condition) = (false, None);
        let rest = Words::new(&sentence, &all).without_tags(|mut tag| {
            let is_informational = tag.eat("informational");
            let has_condition = read_condition(&mut tag, &mut condition, reporter);
            informational |= is_informational && tag.is_done();
            (is_informational || has_condition) && tag.is_done()
        });
        let words = Words::new(&sentence, &rest);
        let forms: [fn(Words<'_>, &mut Reporter) -> Option<CheckKind>; 4] =
            [reminder, block, command, statement];
        let is_negated = name.as_ref().is_some_and(|name| negation::is_only_negation(name.text()));
        let kind = forms.iter().find_map(|form| form(words, reporter)).filter(|_| !is_negated);
        let kind = kind.unwrap_or_else(|| {
            reporter.flag(
                BulletProblem::unreadable("check", bullet.text(), &CHECK_FORMS),
                bullet.span(),
            );
            CheckKind::Unreadable
        });
        let name = name.unwrap_or_else(|| {
            let sentence = words.rest();
            sentence.slice(0..sentence.text().trim_end_matches('.').len())
        });
        let name = Template::parse(&name, reporter);
        Self { name, kind, informational, condition, span: bullet.span() }
    }
}

/// Splits off a leading `**name**` or `name:`.
fn split_name(bullet: &Excerpt) -> (Option<Excerpt>, Excerpt) {
    let text = bullet.text();
    let stars = &text[..text.len() - text.trim_start_matches(['*', '_']).len()];
    let start = stars.len();
    let (name, end) = match text[start..].find(stars).filter(|_| (1..=3).contains(&start)) {
        Some(length) => {
            let name = text[start..start + length].trim_end_matches(':');
            (start..start + name.len(), length + 2 * start)
        }
        None => match text.find(": ").filter(|end| !text[..*end].contains(['`', '(', '"'])) {
            Some(end) => (0..end, end),
            None => return (None, bullet.clone()),
        },
    };
    let rest = text[end..].trim_start_matches([' ', ':', '-', '–', '—']);
    let rest = text.len() - rest.len()..text.len();
    if text[name.clone()].eq_ignore_ascii_case("reminder") {
        let mut plain = Excerpt::new("Reminder: ", bullet.span().start);
        plain.push(&text[rest.clone()], bullet.locate(rest).start);
        return (None, plain);
    }
    (Some(bullet.slice(name)), bullet.slice(rest))
}

fn reminder(mut words: Words<'_>, reporter: &mut Reporter) -> Option<CheckKind> {
    words.need("reminder")?;
    (!words.is_done()).then(|| CheckKind::Reminder(Template::parse(&words.rest(), reporter)))
}

fn block(mut words: Words<'_>, _: &mut Reporter) -> Option<CheckKind> {
    words.eat("block|managed block");
    let marker = words.code()?.text().parse().ok()?;
    words.eat("block");
    words.need("in place")?;
    words.finish(CheckKind::Block(marker))
}

fn statement(words: Words<'_>, reporter: &mut Reporter) -> Option<CheckKind> {
    Statement::readings(words).find_map(|statement| {
        let mut template = |text: Excerpt| Template::parse(&text, reporter);
        match statement {
            Statement::File { facts, .. } if facts.is_empty() => None,
            Statement::File { path, only, facts } => {
                let facts = facts.into_iter().map(|fact| fact.map(&mut template)).collect();
                Some(CheckKind::File { path: template(path), only, facts })
            }
            Statement::Env { name, is_wanted, or_secret_store } => {
                let name = template(name);
                is_env_name(&name.sketch("X")).then_some(CheckKind::Env {
                    name,
                    or_secret_store,
                    is_wanted,
                })
            }
            Statement::Program { name, is_wanted } => {
                Some(CheckKind::Program { name: template(name), is_wanted })
            }
        }
    })
}

fn command(mut words: Words<'_>, reporter: &mut Reporter) -> Option<CheckKind> {
    let line = words.code()?;
    let statuses = if words.eat("returns|answers|responds with") {
        Some(statuses(&mut words)?)
    } else if words.eat("succeeds|exits 0|exits with 0") {
        words.eat("when run locally");
        words.finish(None)?
    } else {
        // The exit status decides; what it is said to report is for the reader.
        words.need("reports")?;
        if negation::describes_failure(words.rest().text()) {
            return None;
        }
        None
    };
    Some(CheckKind::Command { line: Template::parse(&line, reporter), statuses })
}

fn statuses(words: &mut Words<'_>) -> Option<Statuses> {
    let mut ranges = Vec::new();
    words.eat("status|http");
    while !words.is_done() {
        words.eat("or");
        for code in words.literal_or_word()?.text().to_lowercase().split(['/', ',']) {
            let class = code.strip_suffix("xx").map(|class| (format!("{class}00"), 99));
            let (first, more) = class.unwrap_or((code.to_owned(), 0));
            let first = first.parse().ok().filter(|first| (100..600).contains(first))?;
            ranges.push(first..=first + more);
        }
    }
    (!ranges.is_empty()).then_some(Statuses(ranges))
}
