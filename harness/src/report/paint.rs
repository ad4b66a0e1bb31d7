//! Colour for terminals. All foreign text passes through here, and is made printable.

use anstyle::{AnsiColor, Style};
use shipctl_engine::internal::diagnostic::printable;
use shipctl_engine::internal::diagnostic::style::{self, DIM, PLAIN};

use super::Mark;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Paint {
    pub(crate) styled: bool,
}

impl Paint {
    pub(crate) fn text(self, style: Style, text: &str) -> String {
        let style = if self.styled { style } else { PLAIN };
        format!("{style}{}{style:#}", printable(text))
    }

    /// `text` in the colour of `mark`.
    pub(super) fn like(self, mark: Mark, text: &str) -> String {
        let style = match mark {
            Mark::Ok => style::GREEN,
            Mark::Refused => style::CYAN,
            Mark::Skip => DIM,
            Mark::Warn => style::YELLOW,
            Mark::Fail => AnsiColor::BrightRed.on_default().bold(),
        };
        self.text(style, text)
    }

    pub(super) fn mark(self, mark: Mark, width: usize) -> String {
        self.like(mark, mark.word()) + &" ".repeat(width.saturating_sub(mark.word().len()))
    }

    /// At most `limit` lines of a unified diff, each after `indent`.
    pub(crate) fn diff(self, diff: &str, indent: &str, limit: usize) -> String {
        let mut out = String::new();
        for line in diff.lines().take(limit) {
            let style = style::of_diff_line(line);
            out += &format!("{indent}{}\n", self.text(style, line));
        }
        match diff.lines().skip(limit).count() {
            0 => out,
            more => out + &format!("{indent}{}\n", self.text(DIM, &format!("… and {more} more"))),
        }
    }
}
