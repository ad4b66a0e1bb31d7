//! From a template and values to text in which every value is still only text.

mod command_risk;
mod own;
mod quote;
mod structured;

use self::command_risk::CommandRisk;
use crate::adapter::{Adapter, Mode, Output, Piece, Subkind, Template, ValueProblem};
use crate::diagnostic::limits::{self, FILE_BYTES};
use crate::diagnostic::source::{Location, Span};
use crate::diagnostic::{Diagnostic, Problem};
use crate::edit::block;
use crate::edit::marker::CommentStyle;
use crate::path::RepoPath;
use crate::stack::values::Values;
use crate::syntax::Format;

crate::problems! {
    pub enum RenderProblem {
        Unsafe { name: String, path: RepoPath, why: Danger } => Invalid "value-unsafe",
            "the value of `{name}` cannot go into `{path}`: {why}",
            "give a simpler value; in YAML, JSON, TOML and CSV an adapter can also put the tag inside double quotes, where values are escaped";
    }
}

/// Why a value would not stay text.
#[derive(Debug, Clone, Copy)]
pub enum Danger {
    Structure,
    Formula,
    Marker,
    Control,
    Command,
}

impl std::fmt::Display for Danger {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(match self {
            Self::Structure => "it would change the file's structure",
            Self::Formula => "a spreadsheet would run it as a formula",
            Self::Marker => "it would forge a marker, or hide one in a code fence",
            Self::Control => "it holds a control character",
            Self::Command => "a shell would read it, and the variable has no pattern",
        })
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Rendered {
    pub(crate) text: String,
    /// With slot text, resolved versions and the conditions on them left as tags.
    pub(crate) own_text: String,
    /// Each condition that was reached, by where it starts, and whether it held.
    pub(crate) branches: Vec<(usize, bool)>,
    pub(crate) command_risk: Option<CommandRisk>,
    pub(crate) origins: Origins,
}

/// Where stretches of a rendered text start, and where they come from in the adapter.
#[derive(Debug, Clone, Default)]
pub struct Origins(Vec<(usize, usize)>);

impl Origins {
    /// The adapter's line that gives a line of the rendered `text`. Both are counted from 1.
    pub fn locate(&self, adapter: &Adapter, text: &str, line: usize) -> Option<Location> {
        let last = text.lines().count().max(1);
        let start: usize =
            text.split_inclusive('\n').take(line.clamp(1, last) - 1).map(str::len).sum();
        let (from, origin) = self.0.iter().rfind(|(from, _)| *from <= start)?;
        let offset = origin + start - from;
        Some(adapter.source.at_line(adapter.at(&(offset..offset)).line()))
    }
}

/// A template with its conditions decided: text, with holes for the values.
#[derive(Default)]
struct Expanded<'a> {
    /// All the text, without the holes.
    text: String,
    holes: Vec<Hole<'a>>,
    /// Where stretches of `text` start, how many holes precede them, and their place in the adapter.
    origins: Vec<(usize, usize, usize)>,
    branches: Vec<(usize, bool)>,
}

struct Hole<'a> {
    at: usize,
    name: &'a str,
    value: &'a str,
    span: &'a Span,
    /// What goes in: the value, once it is prefixed or escaped for this place.
    filling: String,
    /// The prefix of its line, if that is only indentation or a comment sign.
    prefix: Option<String>,
}

/// Renders a path, a bullet or slot text, none of which has a syntax to protect.
pub(crate) fn plain(template: &Template, values: &Values<'_>) -> Result<Rendered, Diagnostic> {
    Ok(Expanded::new(template, values)?.finish(template, values))
}

/// Renders what goes into the file at `path`.
pub(crate) fn file(
    output: &Output,
    values: &Values<'_>,
    path: &RepoPath,
) -> Result<Rendered, Diagnostic> {
    let template = &output.body;
    let mut expanded = Expanded::new(template, values)?;
    let is_document = match output.patch() {
        Some(patch) => patch.mode == Mode::Merge,
        None => values.adapter.subkind() != Subkind::Addendum,
    };
    let command_risk = CommandRisk::of(&expanded, values);
    if let Some(risk) = &command_risk {
        risk.check(&risk.text, values.adapter, output, path)?;
    }
    if let Err((index, why)) = expanded.protect(path, is_document) {
        let hole = &expanded.holes[index];
        let problem = RenderProblem::Unsafe { name: hole.name.to_owned(), path: path.clone(), why };
        return Err(problem.at(values.adapter.at(hole.span)));
    }
    Ok(Rendered { command_risk, ..expanded.finish(template, values) })
}

/// Which hole is at fault, and why.
type Refusal = (usize, Danger);

impl<'a> Expanded<'a> {
    fn new(template: &'a Template, values: &'a Values<'_>) -> Result<Self, Diagnostic> {
        let mut expanded = Self::default();
        let mut size = 0;
        expanded
            .push(&template.pieces, values, &mut size)
            .map_err(|problem| problem.or_at(values.adapter.at(&template.span)))?;
        Ok(expanded)
    }

    fn push(
        &mut self,
        pieces: &'a [Piece],
        values: &'a Values<'_>,
        size: &mut usize,
    ) -> Result<(), Diagnostic> {
        let value = |name: &str| {
            values.get(name).ok_or_else(|| ValueProblem::Missing {
                name: name.to_owned(),
                label: values.adapter.label(),
            })
        };
        for piece in pieces {
            match piece {
                Piece::Text(text, origin) => {
                    self.origins.push((self.text.len(), self.holes.len(), *origin));
                    self.text.push_str(text);
                    *size += text.len();
                }
                Piece::Variable(name, span) => {
                    let (value, prefix) = (value(name)?, self.prefix());
                    *size += value.len()
                        + prefix
                            .as_ref()
                            .map_or(0, |prefix| prefix.len() * value.matches('\n').count());
                    limits::check_size("the rendered text", *size, FILE_BYTES)?;
                    let filling = quote::continued(value, prefix.as_deref().unwrap_or(""));
                    self.holes.push(Hole {
                        at: self.text.len(),
                        name,
                        value,
                        span,
                        filling,
                        prefix,
                    });
                }
                Piece::If { condition, then, otherwise } => {
                    let holds = condition.holds_for(value(&condition.name)?);
                    self.branches.push((condition.span.start, holds));
                    self.push(if holds { then } else { otherwise }, values, size)?;
                }
            }
        }
        Ok(limits::check_size("the rendered text", *size, FILE_BYTES)?)
    }

    /// The line so far, if it is nothing but indentation and a comment sign.
    fn prefix(&self) -> Option<String> {
        let since = self.holes.last().map(|hole| hole.at);
        let tail = &self.text[since.unwrap_or(0)..];
        let line =
            tail.rsplit_once('\n').map(|(_, line)| line).or(since.is_none().then_some(tail))?;
        matches!(line.trim(), "" | "#" | "##" | "//" | "///" | "--" | ";" | ">")
            .then(|| line.to_owned())
    }

    /// An indentation that is deeper than any key on the line of `hole`.
    fn indent_for(&self, hole: &Hole<'_>) -> usize {
        let line = self.text[..hole.at].rsplit('\n').next().unwrap_or_default();
        line.len() - line.trim_start_matches([' ', '-']).len() + 2
    }

    fn protect(&mut self, path: &RepoPath, is_document: bool) -> Result<(), Refusal> {
        if self.holes.is_empty() {
            return Ok(());
        }
        let style = CommentStyle::of(path.as_str());
        let extension = path.name().rsplit('.').next().unwrap_or("").to_ascii_lowercase();
        match (Format::of(path.as_str()), extension.as_str()) {
            (Some(format), _) => {
                structured::protect(self, structured::Region::Whole(format), is_document)?
            }
            (_, "csv") => quote::cells(self, &[',', ';'])?,
            (_, "tsv") => quote::cells(self, &['\t'])?,
            (_, "txt") => {}
            _ if style == Some(CommentStyle::Markdown) => {
                structured::protect(self, structured::Region::FrontMatter, is_document)?
            }
            _ if style == Some(CommentStyle::Xml) => {
                self.holes.iter_mut().for_each(|hole| hole.filling = quote::xml(&hole.filling))
            }
            // In a file of lines, such as `.gitignore` or a script, a new line is a new entry.
            _ => self.refuse_any(Danger::Structure, |hole| {
                hole.prefix.is_none() && hole.value.contains('\n')
            })?,
        }
        self.refuse_any(Danger::Control, |hole| hole.filling.contains(quote::is_control))?;
        style.map_or(Ok(()), |style| self.keep_markers(style))
    }

    fn refuse_any(&self, why: Danger, is_bad: impl Fn(&Hole<'_>) -> bool) -> Result<(), Refusal> {
        self.holes.iter().position(is_bad).map_or(Ok(()), |index| Err((index, why)))
    }

    /// Two values, or a value and the text beside it, could spell a marker together. So the marker
    /// lines of the whole text have to be the same with the values as without them.
    fn keep_markers(&self, style: CommentStyle) -> Result<(), Refusal> {
        let markers = |text: String| {
            let lines = text.lines().filter(|line| style.read_line(line.as_bytes()).is_some());
            (
                lines.map(str::to_owned).collect::<Vec<_>>(),
                block::scan(style, text.as_bytes()).is_ok(),
            )
        };
        let neutral = markers(self.fill(|_, _| "\u{fffd}".into()));
        let actual = markers(self.fill(|_, hole| hole.filling.as_str().into()));
        if actual.0 == neutral.0 && actual.1 >= neutral.1 {
            return Ok(());
        }
        let is_suspect = |hole: &Hole<'_>| {
            ["ship-managed", "```", "~~~"].iter().any(|sign| hole.value.contains(sign))
        };
        Err((self.holes.iter().position(is_suspect).unwrap_or(0), Danger::Marker))
    }

    fn fill<'s>(
        &'s self,
        filling: impl Fn(usize, &'s Hole<'a>) -> std::borrow::Cow<'s, str>,
    ) -> String {
        let mut filled = String::with_capacity(self.text.len());
        let mut from = 0;
        for (index, hole) in self.holes.iter().enumerate() {
            filled.push_str(&self.text[from..hole.at]);
            filled.push_str(&filling(index, hole));
            from = hole.at;
        }
        filled + &self.text[from..]
    }

    fn finish(self, template: &Template, values: &Values<'_>) -> Rendered {
        let mut added = vec![0];
        added.extend(self.holes.iter().scan(0, |sum, hole| {
            *sum += hole.filling.len();
            Some(*sum)
        }));
        let origins =
            self.origins.iter().map(|(start, holes, origin)| (start + added[*holes], *origin));
        Rendered {
            command_risk: None,
            text: self.fill(|_, hole| hole.filling.as_str().into()),
            own_text: own::text(&template.pieces, values, &self.holes),
            origins: Origins(origins.collect()),
            branches: self.branches,
        }
    }
}
