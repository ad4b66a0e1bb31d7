//! The attributes of a merge, which say how its body meets what the file has.

use std::collections::BTreeSet;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::place::Place;
use crate::syntax::Value;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MergeRules {
    /// The fields that identify a list item, as dotted names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub key: Vec<String>,
    /// The values that are ours or the user's and never a mixture, as dotted names.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub whole: Vec<String>,
    /// A value of the user's stands, where it would be a conflict.
    #[serde(skip_serializing_if = "Not::not")]
    pub keeps_existing: bool,
    /// New items go before the user's.
    #[serde(skip_serializing_if = "Not::not")]
    pub at_start: bool,
}

/// What an item has in each of the `key` fields.
pub(super) type Identity<'v> = Vec<Option<&'v Value>>;

impl MergeRules {
    /// `None` for an item with none of the fields.
    pub(super) fn identity<'v>(&self, item: &'v Value) -> Option<Identity<'v>> {
        let fields: Identity = self.key.iter().map(|name| field(item, name)).collect();
        fields.iter().any(Option::is_some).then_some(fields)
    }

    /// In a name, `*` is any one key or list item. A list's items may also be left out.
    pub(super) fn is_whole(&self, place: &Place) -> bool {
        if self.whole.is_empty() {
            return false;
        }
        let names = place.names();
        self.whole.iter().any(|dotted| matches(dotted, &names))
    }
}

/// A key may have dots of its own, as `editor.rulers` does.
fn field<'v>(item: &'v Value, dotted: &str) -> Option<&'v Value> {
    item.get(dotted).or_else(|| {
        let mut splits =
            dotted.match_indices('.').map(|(at, _)| (&dotted[..at], &dotted[at + 1..]));
        splits.find_map(|(key, rest)| field(item.get(key)?, rest))
    })
}

/// It follows every way to read `dotted` at once, since trying them in turn could take for ever.
fn matches(dotted: &str, names: &[Option<String>]) -> bool {
    let Some((last, above)) = names.split_last() else { return false };
    let mut rests = BTreeSet::from([dotted]);
    for name in above {
        let starts = || ["*"].into_iter().chain(name.as_deref());
        let after = rests.iter().flat_map(|rest| {
            starts().filter_map(|start| rest.strip_prefix(start)?.strip_prefix('.'))
        });
        rests = after.chain(rests.iter().copied().filter(|_| name.is_none())).collect();
    }
    rests.contains("*") || last.as_deref().is_some_and(|name| rests.contains(name))
}

#[test]
fn stars_against_nested_lists_do_not_multiply() {
    let stars = ["*"; 50].join(".");
    assert!(matches(&stars, &vec![None; 100]));
    assert!(!matches(&(stars + ".a"), &vec![None; 100]));
}
