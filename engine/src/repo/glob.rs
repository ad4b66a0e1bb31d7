//! Walking the repo: for what a [`Pattern`] matches, or for its files.

use std::collections::{HashSet, VecDeque};

use super::ignore::IgnoreRules;
use super::{Reader, ResolvedPath};
use crate::path::{self, FileType, Pattern, RepoPath, Segment, join};

impl Pattern {
    /// The first match for which `accept` gives something. A glob skips what git ignores, and the
    /// repo's own adapters, which spell out all that they look for.
    pub fn find<T>(
        &self,
        reader: &Reader,
        mut accept: impl FnMut(&ResolvedPath) -> Option<T>,
    ) -> Option<T> {
        let mut offer = |path: &RepoPath| {
            let found = reader.resolve(path).ok().filter(|found| match self.only_matches_dirs() {
                true => found.entry == FileType::Dir,
                false => found.entry != FileType::Absent,
            });
            accept(&found?)
        };
        self.literal.as_ref().and_then(&mut offer).or_else(|| self.walk(reader, offer))
    }

    fn walk<T>(&self, reader: &Reader, mut offer: impl FnMut(&RepoPath) -> Option<T>) -> Option<T> {
        let mut pending = vec![(String::new(), 0, None, false)];
        let mut visited = HashSet::new();
        while let Some((dir, index, outer, is_dir_ignored)) = pending.pop() {
            let Some(segment) = self.segments.get(index) else { continue };
            let Ok(listing) = reader.list(&dir) else { continue };
            if !visited.insert((dir.clone(), index)) {
                continue;
            }
            let rules = outer.clone().unwrap_or_else(IgnoreRules::default).entering(reader, &dir);
            let is_deep = matches!(segment, Segment::AnyDepth);
            let mut below = Vec::new();
            for (name, entry) in listing.iter().filter(|(name, _)| segment.matches(name)) {
                let path = RepoPath::trusted(join(&dir, name));
                let is_ignored =
                    is_dir_ignored || rules.ignore(path.as_str(), *entry == FileType::Dir);
                if path::is_git(name)
                    || reader.own_folder().holds(&path)
                    || is_ignored && !reader.checkout().tracks_ignored(path.as_str())
                {
                    continue;
                }
                if index + 1 == self.segments.len()
                    && let Some(found) = offer(&path)
                {
                    return Some(found);
                }
                if *entry == FileType::Dir {
                    below.push((
                        path.to_string(),
                        index + usize::from(!is_deep),
                        Some(rules.clone()),
                        is_ignored,
                    ));
                }
            }
            pending.extend(below.into_iter().rev());
            if is_deep {
                pending.push((dir, index + 1, outer, is_dir_ignored));
            }
        }
        None
    }
}

impl Reader {
    /// The paths of the files among the `most` entries nearest the root that git does not ignore.
    pub fn file_paths(&self, most: usize, is_skipped: impl Fn(&str) -> bool) -> Vec<String> {
        let mut pending = VecDeque::from([(String::new(), IgnoreRules::default())]);
        let (mut paths, mut left) = (Vec::new(), most);
        while left > 0
            && let Some((dir, outer)) = pending.pop_front()
        {
            let (listing, rules) =
                (self.list(&dir).unwrap_or_default(), outer.entering(self, &dir));
            for (name, entry) in listing.iter().take(left) {
                let path = join(&dir, name);
                match entry {
                    _ if path::is_git(name)
                        || is_skipped(name)
                        || rules.ignore(&path, *entry == FileType::Dir) => {}
                    FileType::Dir => pending.push_back((path, rules.clone())),
                    _ => paths.push(path),
                }
            }
            left = left.saturating_sub(listing.len());
        }
        paths
    }
}
