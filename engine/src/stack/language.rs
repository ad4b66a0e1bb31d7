//! The repo's main language, by the extensions of its files.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::repo::Reader;

/// The files nearest the root are enough to tell, and a huge repo then costs no more.
const MOST_ENTRIES: usize = 3000;

#[derive(Default, Deserialize)]
struct Table {
    languages: Vec<Language>,
    skipped: Vec<String>,
}

#[derive(Deserialize)]
struct Language {
    name: Option<String>,
    extensions: Vec<String>,
    absorbs: Option<String>,
}

static TABLE: LazyLock<Table> =
    LazyLock::new(|| serde_yaml::from_str(include_str!("languages.yml")).unwrap_or_default());

/// `multi` if a second language has half as many files as the first. `None` if Ship has no name for the first.
pub(crate) fn detect(reader: &Reader) -> Option<String> {
    let is_skipped =
        |name: &str| name.starts_with('.') || TABLE.skipped.iter().any(|it| it == name);
    let paths = reader.file_paths(MOST_ENTRIES, is_skipped);
    let count = |language: &Language| {
        let extensions = paths.iter().filter_map(|path| Some(path.rsplit_once('.')?.1));
        extensions
            .filter(|it| language.extensions.iter().any(|own| own.eq_ignore_ascii_case(it)))
            .count()
    };
    let mut counts: Vec<(usize, &Language)> =
        TABLE.languages.iter().map(|it| (count(it), it)).collect();
    for index in 0..counts.len() {
        let (own, language) = counts[index];
        let absorbed =
            counts.iter().position(|(_, it)| it.name.is_some() && it.name == language.absorbs);
        if let Some(other) = absorbed.filter(|other| counts[*other].0 <= 2 * own) {
            counts[index].0 += std::mem::take(&mut counts[other].0);
        }
    }
    counts.sort_by_key(|(count, _)| std::cmp::Reverse(*count));
    match counts.as_slice() {
        [(0, _), ..] | [] => None,
        [(first, _), (second, _), ..] if 2 * second >= *first => Some("multi".to_owned()),
        [(_, language), ..] => language.name.clone(),
    }
}
