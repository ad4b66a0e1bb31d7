//! Variables, Secrets and Post steps bullets.

use regex::{Regex, RegexBuilder};

use super::words::{Token, Words, tokens};
use super::{negation, read_condition};
use crate::adapter::parse::{Excerpt, Reporter};
use crate::adapter::{
    Condition, Fill, PostStepTemplate, Secret, Signal, Template, Variable, VariableSource,
    artifact_key, is_variable_name,
};
use crate::diagnostic::source::Span;
use crate::diagnostic::suggest;

const TAGS: [&str; 9] = [
    "required",
    "optional",
    "auto-filled",
    "default",
    "one",
    "pattern",
    "example",
    "true",
    "remembered",
];
/// What an adapter's compiled patterns may take together. `\w{64}` alone takes megabytes.
const PATTERN_BYTES: usize = 128 << 20;
const MOST_TAGS: usize = 32;

crate::problems! {
    enum DeclarationProblem {
        Name { what: &'static str } => Invalid "declaration-malformed",
            "this bullet does not start with the name of a {what}",
            "write it like: `UPPER_SNAKE` — what it is for";
        Tag { text: String } => Invalid "tag-malformed",
            "`({text})` is not a tag that shipctl can read",
            "the tags are (required), (optional), (auto-filled), (default: `x`), (one of: `a`, `b`), (pattern: `regex`), (example: `x`), (true when: <signal>), (remembered) and (if: `NAME`)";
        Pattern { reason: String } => Invalid "pattern-malformed",
            "this pattern is not a valid regular expression: {reason}",
            "correct it; it has to match the whole value";
    }
}

impl Variable {
    /// `declared` is how many variables the adapter has.
    pub(in crate::adapter::parse) fn parse(
        bullet: &Excerpt,
        declared: usize,
        reporter: &mut Reporter,
    ) -> Option<Self> {
        let (name, rest) = split_name(bullet, "variable", reporter)?;
        let mut variable = Self { name, span: bullet.span(), ..Self::default() };
        let all = tokens(rest.text());
        let (room, mut groups) = (PATTERN_BYTES / declared.max(8), 0..MOST_TAGS);
        let prose = Words::new(&rest, &all).without_tags(|group| {
            groups.next().is_some() && variable.read_tags(group, room, reporter)
        });
        let mut words = Words::new(&rest, &prose);
        while !words.eat("resolved version of") && words.skip().is_some() {}
        variable.settle_source(words.code().map(|id| artifact_key(id.text())));
        variable.description = join(&rest, &prose).text().trim_end_matches('.').to_owned();
        Some(variable)
    }

    /// Completes the source, which reading the tags has set only for `true when`.
    fn settle_source(&mut self, version_of: Option<String>) {
        let named = VariableSource::BY_NAME.into_iter().find(|(name, _)| *name == self.name);
        let named = named.map(|(_, source)| source);
        // A fork has another remote, and must not drift for that.
        self.remembered |= matches!(named, Some(VariableSource::Git(_)));
        if !self.true_when.is_empty() {
            self.source = VariableSource::Signals(self.signals().to_vec());
        } else if self.name == VariableSource::FORGE
            && self.fill == Fill::Auto
            && self.signals().is_empty()
        {
            // Only when tagged so: before 0.4.0, an adapter could ask for a `FORGE` of its own.
            (self.source, self.remembered) = (VariableSource::Forge, true);
        } else if self.signals().is_empty() {
            let slot = (self.fill == Fill::Auto).then_some(VariableSource::Slot);
            let version_of = version_of.map(VariableSource::VersionOf);
            self.source = version_of.or(named).or(slot).unwrap_or_default();
        }
    }

    /// Reads one pair of brackets, and says whether it held tags rather than prose.
    fn read_tags(&mut self, group: Words<'_>, room: usize, reporter: &mut Reporter) -> bool {
        let (mut words, mut read) = (group, self.clone());
        while !words.is_done() {
            if read.read_tag(&mut words, room, reporter).is_none() {
                // "(optional in CI)" is prose, but "(defualt: `x`)" is a slip that loses a rule.
                let first = group.peek_word().unwrap_or("");
                let is_alone = group.rest().text() == first;
                let is_near = suggest::closest(first.trim_end_matches(':'), TAGS).is_some();
                let is_slip = is_near && (is_alone || group.rest().text().contains(": "));
                if is_slip || negation::is_negated_tag(group, &TAGS) {
                    let written = group.rest();
                    reporter.flag(
                        DeclarationProblem::Tag { text: written.text().into() },
                        written.span(),
                    );
                }
                return false;
            }
        }
        *self = read;
        true
    }

    fn read_tag(
        &mut self,
        words: &mut Words<'_>,
        room: usize,
        reporter: &mut Reporter,
    ) -> Option<()> {
        let value = |words: &mut Words<'_>| Some(words.literal_or_word()?.text().to_owned());
        if words.eat("required") {
            self.fill = Fill::Required;
        } else if words.eat("optional") {
            self.fill = Fill::Optional;
        } else if words.eat("auto-filled|autofilled|auto filled") {
            self.fill = Fill::Auto;
        } else if words.eat("remembered") {
            self.remembered = true;
        } else if words.eat("defaults to|default") {
            self.default = Some(value(words)?);
        } else if words.eat("example") {
            self.example = Some(value(words)?);
        } else if words.eat("one of") {
            self.one_of = vec![value(words)?];
            while !words.is_done() && words.peek_word().is_none_or(|word| !word.ends_with(':')) {
                words.eat("or");
                self.one_of.push(value(words)?);
            }
        } else if self.pattern.is_none() && words.eat("pattern") {
            let text = words.literal()?;
            self.pattern = reporter
                .require(compile(text.text(), room), text.span())
                .map(|regex| (text.text().into(), regex));
        } else if words.eat("true when") {
            self.read_true_when(*words, reporter);
            while words.skip().is_some() {}
        } else {
            read_condition(words, &mut self.condition, reporter).then_some(())?;
        }
        Some(())
    }

    fn read_true_when(&mut self, words: Words<'_>, reporter: &mut Reporter) {
        let mut after = words;
        if let Some(text) = after.code().filter(|_| after.eat("holds") && after.is_done()) {
            return self.true_when.extend(Condition::parse(text.text(), text.span(), reporter));
        }
        match Signal::read(words, reporter) {
            Some(signal) => {
                self.source = VariableSource::Signals([self.signals(), &[signal]].concat())
            }
            // Like any signal that is not understood, it never fires.
            None => self.default = Some("false".to_owned()),
        }
    }
}

fn compile(pattern: &str, room: usize) -> Result<Regex, DeclarationProblem> {
    let invalid = |error: &dyn std::error::Error| {
        let reason = error.to_string();
        let reason = reason.lines().last().unwrap_or("").trim_start_matches("error: ").to_owned();
        DeclarationProblem::Pattern { reason }
    };
    // On its own first, since `a)|(b` would pass inside the anchors and get out of them.
    regex_syntax::ast::parse::Parser::new().parse(pattern).map_err(|error| invalid(&error))?;
    let anchored = format!("^(?:{pattern})$");
    RegexBuilder::new(&anchored).size_limit(room).build().map_err(|error| invalid(&error))
}

impl Secret {
    pub(in crate::adapter::parse) fn parse(
        bullet: &Excerpt,
        reporter: &mut Reporter,
    ) -> Option<Self> {
        let (name, rest) = split_name(bullet, "secret", reporter)?;
        let (mut optional, mut condition) = (false, None);
        let all = tokens(rest.text());
        let prose = Words::new(&rest, &all).without_tags(|mut tag| {
            if negation::is_negated_tag(tag, &["required", "optional"]) {
                let text = tag.rest();
                reporter.flag(DeclarationProblem::Tag { text: text.text().into() }, text.span());
            }
            let is_optional = tag.eat("optional");
            let is_tag = (is_optional || tag.eat("required"))
                | read_condition(&mut tag, &mut condition, reporter);
            optional |= is_optional && tag.is_done();
            is_tag && tag.is_done()
        });
        let description = join(&rest, &prose).text().trim_end_matches('.').to_owned();
        Some(Self { name, description, optional, condition, span: bullet.span() })
    }
}

impl PostStepTemplate {
    pub(in crate::adapter::parse) fn parse(bullet: &Excerpt, reporter: &mut Reporter) -> Self {
        let (mut is_blocking, mut condition) = (false, None);
        let all = tokens(bullet.text());
        let prose = Words::new(bullet, &all).without_tags(|mut tag| {
            if tag.rest().text() == "blocking" {
                is_blocking = true;
                return true;
            }
            read_condition(&mut tag, &mut condition, reporter) && tag.is_done()
        });
        Self { text: Template::parse(&join(bullet, &prose), reporter), condition, is_blocking }
    }
}

/// The name that a bullet starts with, and what follows its dash or colon.
fn split_name(
    bullet: &Excerpt,
    what: &'static str,
    reporter: &mut Reporter,
) -> Option<(String, Excerpt)> {
    let text = bullet.text();
    let unmarked = text.trim_start_matches(['`', '*']);
    let end =
        unmarked.find(|c: char| c.is_whitespace() || "`*:–—".contains(c)).unwrap_or(unmarked.len());
    let (name, rest) = unmarked.split_at(end);
    if !is_variable_name(name) {
        reporter.refuse(DeclarationProblem::Name { what }, bullet.span());
        return None;
    }
    let rest = rest.trim_start_matches(['`', '*']).trim_start_matches([' ', ':', '-', '–', '—']);
    Some((name.to_owned(), bullet.slice(text.len() - rest.len()..text.len())))
}

/// The bullet as typed, less the tags that are no longer among `kept`.
fn join(bullet: &Excerpt, kept: &[Token]) -> Excerpt {
    let text = bullet.text();
    let mut joined = Excerpt::default();
    let mut push = |range: Span| joined.push(&text[range.clone()], bullet.locate(range).start);
    let mut end = None;
    for token in kept {
        let gap = end.map_or(0..0, |end| end..token.outer.start);
        // A gap holds spaces and loose punctuation, and perhaps tags, which go with their space.
        let after_tag = text[gap.clone()].rfind(')').map_or(0, |close| close + 1);
        push(gap.start + after_tag..gap.end);
        push(token.outer.clone());
        end = Some(token.outer.end);
    }
    if let Some(end) = end.filter(|end| text.ends_with('.') && !text[..*end].ends_with('.')) {
        push((text.len() - 1).max(end)..text.len());
    }
    joined
}

#[test]
fn a_pattern_cannot_close_the_group_that_anchors_it() {
    assert!(compile("a|(b)", 1 << 20).is_ok() && compile("a)|(b", 1 << 20).is_err());
}
