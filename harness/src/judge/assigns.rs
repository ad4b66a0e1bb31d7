//! Lines that give the user's files another owner, or make git ignore them.

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use shipctl_engine::internal::profile::{Assigns, Document};

use super::reading::Reading;
use super::work::{Spot, split};
use super::{Fault, Work};
use crate::verdict::Property;
use crate::world::tree::folders_above;

/// Compiled patterns take over a hundred times the memory of their text.
const MOST_LINES: usize = 10_000;

shipctl_engine::problems! {
    enum AssignsProblem {
        Changed { path: String, what: String, users: String } => Invalid "reassigns-users-files",
            "this line of `{path}` changes the {what} of the user's files, such as `{users}`",
            "narrow the pattern to the adapter's own files, and start it with `/`";
    }
}

/// A file's lines, as patterns that each give a value.
struct Table<'a> {
    patterns: Gitignore,
    /// The number of each line, and its value if such lines have one.
    lines: Vec<(usize, Option<&'a str>)>,
}

/// What a path gets, and from which line.
#[derive(Clone, Copy)]
struct Assigned<'a> {
    line: usize,
    /// `None` where the line takes it away again.
    value: Option<&'a str>,
}

impl<'a> Table<'a> {
    fn new(assigns: &Assigns, document: &'a Document) -> Self {
        let (mut builder, mut lines) = (GitignoreBuilder::new("."), Vec::new());
        for (number, line) in document.lines().take(MOST_LINES) {
            if let Some([Some(paths), value]) = assigns.line.groups(line, ["paths", "value"]) {
                // A match gives back the file that its pattern came from, which here is the index.
                // A malformed pattern is passed over, as git does.
                let _ = builder.add_line(Some(PathBuf::from(lines.len().to_string())), paths);
                lines.push((number, value.map(str::trim)));
            }
        }
        Self { patterns: builder.build().unwrap_or_else(|_| Gitignore::empty()), lines }
    }

    fn get(&self, path: &str) -> Option<Assigned<'a>> {
        let folders = folders_above(path).map(|folder| (folder, true));
        let mut last: Option<Assigned<'a>> = None;
        for (path, is_folder) in folders.chain([(path, false)]) {
            let found = self.patterns.matched(path, is_folder);
            let index = found.inner().and_then(|glob| glob.from()).and_then(Path::to_str);
            let Some(&(line, value)) =
                index.and_then(|it| self.lines.get(it.parse::<usize>().ok()?))
            else {
                continue;
            };
            let assigned = Assigned { line, value: found.is_ignore().then(|| value.unwrap_or("")) };
            // No later line brings back a file whose folder is ignored.
            if value.is_none() && found.is_ignore() {
                return Some(assigned);
            }
            last = last.filter(|last| last.line > line).or(Some(assigned));
        }
        last
    }
}

pub(super) fn check(work: &Work<'_>, reading: &Reading<'_>) -> Vec<Fault> {
    let path = reading.output.path;
    let mut faults: Vec<Fault> = Vec::new();
    for kind in &reading.kinds {
        let Some(assigns) = &kind.kind.assigns else { continue };
        // A file that may lie in any folder speaks of that folder.
        let is_nested = kind.paths.iter().any(|glob| glob.as_str().starts_with("**/"));
        let (folder, _) = split(path);
        let prefix =
            if is_nested && !folder.is_empty() { format!("{folder}/") } else { String::new() };
        let before = reading.before.as_ref().map(|it| Table::new(assigns, &it.document));
        let after = Table::new(assigns, &reading.after.document);
        work.before.search(&prefix, &mut |users| {
            let is_expected =
                assigns.except.iter().any(|glob| glob.matches(users)) || work.writes(users);
            let Some(inside) =
                users.strip_prefix(&prefix).filter(|_| !is_expected && !users.starts_with(".git/"))
            else {
                return false;
            };
            let old = before.as_ref().and_then(|table| table.get(inside)?.value);
            let Some(Assigned { line, value }) = after.get(inside) else { return false };
            let spot = Spot::File(path.to_owned(), Some(line));
            let is_kept = match (old, value) {
                (None, Some(_)) => assigns.first_is_free,
                (Some(old), Some(new)) => {
                    old.split_whitespace().all(|word| new.split_whitespace().any(|it| it == word))
                }
                (old, None) => old.is_none(),
            };
            let is_news = !is_kept && faults.iter().all(|fault| fault.spot != spot);
            if is_news {
                let problem = AssignsProblem::Changed {
                    path: path.to_owned(),
                    what: assigns.what.clone(),
                    users: users.to_owned(),
                };
                faults.push(Fault::new(Property::MeaningKept, problem, spot).warning());
            }
            is_news
        });
    }
    faults
}
