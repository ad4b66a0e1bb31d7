//! Tables and diffs.

use shipctl_engine::internal::diagnostic::printable;
use shipctl_engine::internal::diagnostic::style::{self, BOLD, PLAIN};

/// Rows in aligned columns, the first of them a header.
pub(crate) fn table(rows: &[Vec<String>]) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let widths: Vec<usize> = (0..).map_while(width).collect();
    let line = |(number, row): (usize, &Vec<String>)| {
        // By hand, since `format!` panics on a width above `u16::MAX`.
        let pad = |(cell, width): (&String, &usize)| {
            cell.clone() + &" ".repeat(width - cell.chars().count() + 2)
        };
        let cells: String = row.iter().zip(&widths).map(pad).collect();
        let style = if number == 0 { BOLD } else { PLAIN };
        format!("{style}{}{style:#}\n", printable(cells.trim_end()))
    };
    rows.iter().enumerate().map(line).collect()
}

/// A unified diff with its lines coloured.
pub(crate) fn diff(text: &str) -> String {
    let line = |line: &str| {
        let style = style::of_diff_line(line);
        format!("{style}{line}{style:#}\n")
    };
    text.lines().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cell_may_be_of_any_width() {
        let long = "x".repeat(70_000);
        let text = table(&[vec!["id".into(), "about".into()], vec!["a".into(), long.clone()]]);
        assert!(text.ends_with(&format!("\na   {long}\n")));
    }
}
