//! The outputs that no profile knows.

use std::collections::BTreeMap;

use shipctl_engine::internal::diagnostic::{List, printable};

use crate::verdict::Unjudged;

pub(super) const HEADING: &str =
    "Not judged: no profile knows where these are read, or what they have to hold";

/// A heading and a line for each adapter, or nothing.
pub(crate) fn describe<'a>(all: impl IntoIterator<Item = &'a Unjudged>) -> String {
    let mut by_adapter: BTreeMap<&str, List> = BTreeMap::new();
    for Unjudged { adapter, path } in all {
        by_adapter.entry(adapter).or_default().0.push(path.clone());
    }
    let Some(width) = by_adapter.keys().map(|adapter| adapter.len()).max() else {
        return String::new();
    };
    let lines: String = by_adapter
        .iter()
        .map(|(adapter, paths)| format!("  {adapter:width$}  {paths}\n"))
        .collect();
    format!("{HEADING}\n{}", printable(&lines))
}
