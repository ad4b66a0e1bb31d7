//! Outputs that git ignores, and that a fresh clone therefore lacks.

use ignore::gitignore::GitignoreBuilder;
use shipctl_engine::internal::profile::Profiles;

use super::reading::Reading;
use super::work::split;
use super::{Fault, Work};
use crate::verdict::Property;
use crate::world::tree::folders_above;

pub(crate) const GITIGNORE: &str = ".gitignore";

shipctl_engine::problems! {
    enum IgnoredProblem {
        ByUser { path: String, pattern: String } => Invalid "not-committed",
            "many repos have `{pattern}` in their `.gitignore`, so `{path}` is not committed and a fresh clone lacks it",
            "write it under `.ship/` or a folder of the adapter's own";
        ByAdapter { path: String } => Invalid "not-committed",
            "the adapter's own `.gitignore` lines cover `{path}`, so it is not committed and a fresh clone lacks it",
            "narrow those lines, or name the file itself in them if it is meant to stay local";
    }
}

pub(super) fn check(profiles: &Profiles, work: &Work<'_>, reading: &Reading<'_>) -> Option<Fault> {
    let output = reading.output;
    if !output.is_new {
        return None;
    }
    let path = output.path.to_owned();
    let own_pattern = work.outputs.iter().find_map(|other| {
        let inside = output.path.strip_prefix(other.path.strip_suffix(GITIGNORE)?)?;
        pattern_for(&other.blocks.join("\n"), inside)
    });
    // Where a consumer dictates the place, the author has no choice.
    let is_dictated = reading
        .known_kinds()
        .any(|kind| kind.paths.iter().all(|it| !it.as_str().starts_with("**/*")));
    let problem = match own_pattern {
        Some(pattern) if pattern.ends_with(split(output.path).1) => return None,
        Some(_) => IgnoredProblem::ByAdapter { path },
        None if is_dictated || !output.is_ignored => return None,
        None => {
            // One repo's own habit is for the plan to warn its adopter of.
            let mut samples =
                profiles.kinds_at(GITIGNORE).into_iter().flat_map(|kind| &kind.kind.samples);
            let pattern = samples.find_map(|sample| pattern_for(&sample.text, output.path))?;
            IgnoredProblem::ByUser { path, pattern }
        }
    };
    Some(Fault::in_file(Property::Complete, problem, output.path).warning())
}

/// The line of a `.gitignore` that ignores `path`.
fn pattern_for(lines: &str, path: &str) -> Option<String> {
    let mut builder = GitignoreBuilder::new(".");
    for line in lines.lines() {
        // Git passes over a malformed pattern too.
        let _ = builder.add_line(None, line);
    }
    let patterns = builder.build().ok()?;
    let folders = folders_above(path).map(|folder| (folder, true));
    let mut matches =
        folders.chain([(path, false)]).map(|(path, is_folder)| patterns.matched(path, is_folder));
    Some(matches.find(|found| found.is_ignore())?.inner()?.original().to_owned())
}
