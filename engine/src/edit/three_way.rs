//! Lines up the changes that the user and the adapter have each made to one sequence.
//!
//! Merge crates, like git, refuse changes on neighbouring lines. In a short config most lines are
//! neighbours, so here two changes may touch if one of them only rewrites a line.

use std::collections::HashMap;
use std::hash::Hash;
use std::ops::Range;

use similar::{Algorithm, DiffTag};

/// A diff's time grows with the product of the two lengths. Past this, all that differs is one change.
const MOST_COMPARED: usize = 100_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum ChangedBy {
    /// Also where both made the same change.
    User,
    Adapter,
    Both,
}

/// A stretch that has changed, and where it is in each version.
#[derive(Debug, Clone, PartialEq)]
pub(super) struct Hunk {
    pub by: ChangedBy,
    pub base: Range<usize>,
    pub users: Range<usize>,
    pub adapters: Range<usize>,
}

struct Change {
    by: ChangedBy,
    base: Range<usize>,
    new_len: usize,
}

impl Change {
    fn only_rewrites(&self) -> bool {
        self.base.len() == self.new_len
    }
}

pub(super) fn hunks<T: Hash + Eq>(base: &[T], users: &[T], adapters: &[T]) -> Vec<Hunk> {
    let mut numbers = HashMap::new();
    let [base, users, adapters] = [base, users, adapters].map(|version| {
        let number = |element| {
            let next = numbers.len();
            *numbers.entry(element).or_insert(next)
        };
        version.iter().map(number).collect::<Vec<_>>()
    });
    let mut all = changes(&base, &users, ChangedBy::User);
    all.extend(changes(&base, &adapters, ChangedBy::Adapter));
    all.sort_by_key(|change| (change.base.start, change.base.end));

    let mut hunks = Vec::new();
    // Where the last hunk ended, in the base, the user's version and the adapter's.
    let (mut done, mut users_done, mut adapters_done) = (0, 0, 0);
    let mut rest = all.as_slice();
    while let Some(first) = rest.first() {
        let (group, end) = overlapping(rest);
        rest = &rest[group.len()..];
        let start = first.base.start;
        let span = |side_done: usize, by| {
            let own = || group.iter().filter(move |change| change.by == by);
            let added: usize = own().map(|change| change.new_len).sum();
            let removed: usize = own().map(|change| change.base.len()).sum();
            side_done + start - done..side_done + end - done + added - removed
        };
        let (in_users, in_adapters) =
            (span(users_done, ChangedBy::User), span(adapters_done, ChangedBy::Adapter));
        let by = match group.iter().all(|change| change.by == first.by) {
            true => first.by,
            false if users[in_users.clone()] == adapters[in_adapters.clone()] => ChangedBy::User,
            false => ChangedBy::Both,
        };
        (done, users_done, adapters_done) = (end, in_users.end, in_adapters.end);
        hunks.push(Hunk { by, base: start..end, users: in_users, adapters: in_adapters });
    }
    hunks
}

/// The first change with those that it cannot be told apart from, and where they end in the base.
fn overlapping(changes: &[Change]) -> (&[Change], usize) {
    let (mut count, mut furthest) = (1, &changes[0]);
    for next in &changes[1..] {
        let touches = next.base.start == furthest.base.end;
        let may_touch = next.only_rewrites() || furthest.only_rewrites();
        if next.base.start > furthest.base.end || touches && may_touch {
            break;
        }
        count += 1;
        if next.base.end >= furthest.base.end {
            furthest = next;
        }
    }
    (&changes[..count], furthest.base.end)
}

fn changes(base: &[usize], new: &[usize], by: ChangedBy) -> Vec<Change> {
    let start = base.iter().zip(new).take_while(|(a, b)| a == b).count();
    let (base, new) = (&base[start..], &new[start..]);
    let same_end = base.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
    let (base, new) = (&base[..base.len() - same_end], &new[..new.len() - same_end]);
    if base.len().saturating_mul(new.len()) > MOST_COMPARED {
        return vec![Change { by, base: start..start + base.len(), new_len: new.len() }];
    }
    // Counted here, since an operation's own index on the side that it does not touch is not reliable.
    let (mut changes, mut at) = (Vec::new(), start);
    for operation in similar::capture_diff_slices(Algorithm::Myers, base, new) {
        let (tag, old, new) = operation.as_tag_tuple();
        let base = at..at + old.len();
        at = base.end;
        match tag {
            DiffTag::Equal => {}
            _ if old.len() == new.len() => {
                changes.extend(base.map(|at| Change { by, base: at..at + 1, new_len: 1 }));
            }
            _ => changes.push(Change { by, base, new_len: new.len() }),
        }
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter is an element, and `!` stands for an overlap.
    fn merged(base: &str, users: &str, adapters: &str) -> String {
        let mut result = users.to_owned();
        for hunk in hunks(base.as_bytes(), users.as_bytes(), adapters.as_bytes()).into_iter().rev()
        {
            match hunk.by {
                ChangedBy::User => {}
                ChangedBy::Adapter => result.replace_range(hunk.users, &adapters[hunk.adapters]),
                ChangedBy::Both => result.replace_range(hunk.users, "!"),
            }
        }
        result
    }

    #[test]
    fn both_changes_land_unless_they_overlap() {
        for (users, adapters, expected) in [
            ("Abcd", "abcD", "AbcD"),
            ("Abcd", "aBcd", "ABcd"),
            ("abcdx", "abcD", "abcDx"),
            ("xabcd", "abd", "xabd"),
            ("Abcd", "ABcd", "ABcd"),
            ("abxcd", "abxcD", "abxcD"),
            ("Abcd", "Xbcd", "!bcd"),
            ("abcdx", "abcdy", "abcd!"),
            ("abxcd", "acd", "a!cd"),
            ("ad", "abCd", "a!d"),
            ("", "abcd", ""),
        ] {
            assert_eq!(merged("abcd", users, adapters), expected, "{users} {adapters}");
        }
    }
}
