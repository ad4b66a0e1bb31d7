//! Whose an entry is.
//!
//! An entry is a marker's if its body has it and the user did not have it first. Markers that want
//! the same entry own it together, and it is removed with the last of them.

use std::collections::{BTreeSet, HashMap};

use super::body::{Fragment, MergeBody};
use super::history::MergeRecord;
use super::place::{self, Place, Step};
use super::rules::MergeRules;
use super::value::items;
use crate::path::is_within;
use crate::syntax::Value;

/// One marker's merge, with its body parsed.
#[derive(Clone)]
pub(super) struct Owner<'b> {
    pub marker: &'b str,
    pub record: MergeRecord,
    pub body: &'b MergeBody,
}

/// What one marker's body has at some place.
#[derive(Clone, Copy)]
pub(super) struct Claim<'o, 'b> {
    pub record: &'o MergeRecord,
    pub value: &'b Value,
    /// The user did not have it first.
    pub is_owned: bool,
    /// For an item: how many of the user's own resembled it when it was added.
    pub lookalikes: usize,
}

/// A place in the file, with what the markers' bodies have there.
#[derive(Clone)]
pub(super) struct Spot<'o, 'b> {
    pub place: Place<'b>,
    /// What the history calls it: a JSON Pointer in which an item with a `key` is named by that.
    pub pointer: String,
    /// What the marker at work has merged here before.
    pub old: Option<(Claim<'o, 'b>, Fragment<'b>)>,
    pub others: Vec<Claim<'o, 'b>>,
    /// It lies inside a unit: an entry that we added, and that is edited or removed as one thing.
    pub is_in_unit: bool,
    pub is_parent_ours: bool,
}

impl<'b> Owner<'b> {
    fn claim(&self) -> Claim<'_, 'b> {
        Claim { record: &self.record, value: &self.body.value, is_owned: true, lookalikes: 0 }
    }

    /// Gives up every entry that is not in, or on the way to, one of those at the pointers `kept`.
    pub(super) fn disown_all_but(&mut self, kept: &[String]) {
        let mut all = BTreeSet::new();
        self.collect_pointers(&mut all);
        all.retain(|pointer| {
            !kept.iter().any(|kept| is_within(pointer, kept) || is_within(kept, pointer))
        });
        self.record.found.extend(all);
    }

    /// The pointer of every entry that a note may be about.
    pub(super) fn collect_pointers(&self, pointers: &mut BTreeSet<String>) {
        collect_pointers(String::new(), &self.body.value, &self.record.rules, pointers);
    }
}

/// `pointer`, which is that of `value`, and those of all that is in it.
pub(super) fn collect_pointers(
    pointer: String,
    value: &Value,
    rules: &MergeRules,
    all: &mut BTreeSet<String>,
) {
    for (key, inner) in value.as_mapping().into_iter().flatten() {
        collect_pointers(key_pointer(&pointer, key), inner, rules, all);
    }
    for (index, item) in value.as_sequence().into_iter().flatten().enumerate() {
        all.insert(format!("{pointer}/{index}"));
        collect_pointers(item_pointer(&pointer, rules, index, item), item, rules, all);
    }
    all.insert(pointer);
}

impl<'o, 'b> Claim<'o, 'b> {
    fn entry(self, key: &Value, pointer: &str) -> Option<Self> {
        let value = self.value.as_mapping()?.get(key)?;
        Some(Self { value, is_owned: !self.record.found.contains(pointer), ..self })
    }

    /// The items of the list at `pointer`. A scalar counts as a list of one.
    pub(super) fn items(self, pointer: &str) -> Vec<Self> {
        let mut first_of: HashMap<&Value, Self> = HashMap::new();
        let item = |(index, value): (usize, &'b Value)| {
            let (found, lookalikes) = (&self.record.found, &self.record.lookalikes);
            if !self.value.is_sequence() {
                return self;
            }
            if found.is_empty() && lookalikes.is_empty() {
                return Self { value, is_owned: true, lookalikes: 0, ..self };
            }
            *first_of.entry(value).or_insert_with(|| {
                let pointer = format!("{pointer}/{index}");
                let lookalikes = lookalikes.get(&pointer).copied().unwrap_or(0);
                Self { value, is_owned: !found.contains(&pointer), lookalikes, ..self }
            })
        };
        items(self.value).iter().enumerate().map(item).collect()
    }
}

impl<'o, 'b> Spot<'o, 'b> {
    pub(super) fn root(
        old: Option<&'o Owner<'b>>,
        others: impl Iterator<Item = &'o Owner<'b>>,
    ) -> Self {
        Self {
            place: Place::default(),
            pointer: String::new(),
            old: old.map(|old| (old.claim(), old.body.root())),
            others: others.map(Owner::claim).collect(),
            is_in_unit: false,
            is_parent_ours: false,
        }
    }

    pub(super) fn old_value(&self) -> Option<&'b Value> {
        self.old.map(|(claim, _)| claim.value)
    }

    pub(super) fn is_owned(&self) -> bool {
        self.old.is_some_and(|(claim, _)| claim.is_owned)
    }

    /// Whether the marker at work added it, and everything in it.
    pub(super) fn is_all_owned(&self) -> bool {
        self.old
            .is_some_and(|(claim, _)| claim.is_owned && !claim.record.has_found_in(&self.pointer))
    }

    /// Whether any marker added it.
    pub(super) fn is_ours(&self) -> bool {
        self.old
            .map_or_else(|| self.others.iter().any(|it| it.is_owned), |(claim, _)| claim.is_owned)
    }

    /// What the marker at work had in this map, by key.
    pub(super) fn old_entries(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&'b Value, Fragment<'b>)> + use<'b> {
        self.old.map(|(_, old)| old.entries()).into_iter().flatten()
    }

    /// What the marker at work had in this list.
    pub(super) fn old_items(&self) -> Vec<(Claim<'o, 'b>, Fragment<'b>)> {
        let Some((claim, old)) = self.old else { return Vec::new() };
        let typed = if old.value.is_sequence() {
            old.children()
        } else {
            vec![Fragment::plain(None, old.value)]
        };
        claim.items(&self.pointer).into_iter().zip(typed).collect()
    }

    /// The map's entry under `key`. `is_in_unit` says whether that entry lies inside a unit.
    pub(super) fn entry(
        &self,
        key: &'b Value,
        old: Option<Fragment<'b>>,
        is_in_unit: bool,
    ) -> Self {
        let pointer = key_pointer(&self.pointer, key);
        Self {
            place: self.place.join(Step::Key(key)),
            old: self.old.and_then(|(claim, _)| claim.entry(key, &pointer)).zip(old),
            others: self.others.iter().filter_map(|other| other.entry(key, &pointer)).collect(),
            pointer,
            is_in_unit,
            is_parent_ours: is_in_unit,
        }
    }

    /// The list's item at `position`, with no claims on it yet.
    pub(super) fn item(&self, position: usize, pointer: String, is_in_unit: bool) -> Self {
        let place = self.place.join(Step::Item(position));
        Self {
            place,
            pointer,
            old: None,
            others: Vec::new(),
            is_in_unit,
            is_parent_ours: is_in_unit,
        }
    }
}

fn key_pointer(parent: &str, key: &Value) -> String {
    format!("{parent}/{}", place::name(key).replace('~', "~0").replace('/', "~1"))
}

/// The pointer under which notes on the inside of a body's item are kept. Whether the user had the
/// item itself is noted under its `index`.
pub(super) fn item_pointer(list: &str, rules: &MergeRules, index: usize, item: &Value) -> String {
    let Some(identity) = rules.identity(item) else { return format!("{list}/{index}") };
    let fields: Vec<String> =
        identity.iter().map(|it| it.map(place::name).unwrap_or_default()).collect();
    key_pointer(list, &format!("[{}]", fields.join(", ")).into())
}
