//! Which adapters to run together. This reads only the parsed adapters, so listing tests is cheap.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use shipctl_engine::internal::adapter::{Adapter, Id, Mode, Output, Subkind};
use shipctl_engine::internal::catalog::Catalog;
use shipctl_engine::internal::path;
use shipctl_engine::internal::syntax::Format;

/// Past this many CI × tracker stacks for a preset, each CI and each tracker is in just a few.
/// Those of them that touch the same thing still meet as a pair.
const STACKS_PER_PRESET: usize = 100;

/// An adapter meets this many partners that only patch the same file. In a large catalog there may
/// be hundreds, and the rest would show nothing new.
const MOST_NEIGHBOURS: usize = 24;

/// In a crowd, an adapter meets this many on each side of it.
const NEAREST: usize = 2;

/// Adapters to be applied as one stack.
#[derive(Debug, Clone)]
pub(crate) struct Composition {
    pub(crate) name: String,
    pub(crate) members: Vec<Arc<Adapter>>,
    pub(super) preset: String,
    /// The member of a pair that is not under test.
    pub(super) partner: Option<Arc<Adapter>>,
}

/// The overlapping pairs among `adapters` and with the rest of `catalog`, then the full stacks.
pub(crate) fn all(adapters: &[Arc<Adapter>], catalog: &Catalog) -> Vec<Composition> {
    let presets = catalog.presets();
    let stacks = presets.iter().flat_map(|preset| full_stacks(adapters, preset));
    pairs(adapters, catalog, &presets).into_iter().chain(stacks).collect()
}

fn pairs(adapters: &[Arc<Adapter>], catalog: &Catalog, presets: &[&str]) -> Vec<Composition> {
    let tested: BTreeSet<&Id> = adapters.iter().map(|adapter| adapter.id()).collect();
    let mut pairs = BTreeMap::new();
    // Only `other` may be one that is not under test.
    let mut add = |one: &Arc<Adapter>, other: &Arc<Adapter>| {
        if !can_meet(one, other) {
            return false;
        }
        let ids = (one.id().min(other.id()).clone(), one.id().max(other.id()).clone());
        let partner = (!tested.contains(other.id())).then(|| other.clone());
        let composition = || Some(Composition { partner, ..pair(one, other, presets)? });
        pairs.entry(ids).or_insert_with(composition).is_some()
    };
    for (group, reach) in neighbourhoods(adapters) {
        for (at, one) in group.iter().enumerate() {
            let following = group[at + 1..].iter().chain(&group[..at]);
            following.filter(|other| add(one, other)).take(reach).count();
        }
    }
    for (number, provider) in adapters.iter().enumerate() {
        for slot in provider.body.provides.iter().map(|provided| &provided.slot) {
            // Each starts elsewhere, so that among many providers every consumer has its turn.
            let in_turn = adapters[number..].iter().chain(&adapters[..number]);
            let consumers = in_turn.filter(|adapter| adapter.takes_slot(slot));
            if consumers.filter(|it| add(provider, it)).take(MOST_NEIGHBOURS).count() == 0 {
                // Provided text shows only in a consumer, so one is borrowed from the catalog.
                catalog.newest().any(|adapter| adapter.takes_slot(slot) && add(provider, adapter));
            }
        }
    }
    let untested = catalog.newest().map(|it| it.id()).filter(|id| !tested.contains(id));
    let usable = |id| catalog.versions(id).iter().find(|it| !it.front.standing.yanked);
    let others = by_thing(untested.filter_map(usable));
    for subject in adapters {
        let mut neighbours = 0;
        for partner in partners(subject, &others) {
            if may_clash(subject, partner) {
                add(subject, partner);
            } else if neighbours < MOST_NEIGHBOURS {
                neighbours += usize::from(add(subject, partner));
            }
        }
    }
    pairs.into_values().flatten().collect()
}

type ByThing<'a> = BTreeMap<String, Vec<&'a Arc<Adapter>>>;

/// The adapters that touch each file and each marker.
fn by_thing<'a>(adapters: impl Iterator<Item = &'a Arc<Adapter>>) -> ByThing<'a> {
    let mut touching = ByThing::new();
    for adapter in adapters {
        for thing in adapter.body.outputs.iter().flat_map(touched_by).collect::<BTreeSet<_>>() {
            touching.entry(thing).or_default().push(adapter);
        }
    }
    touching
}

/// Groups of adapters that may clash, and with how many of those after it each member is paired.
///
/// In a small group everyone meets. A crowd at one file has too many pairs, so there each meets its
/// neighbours, and those with whom it shares something rarer: writing the whole file, or a word of
/// its data, such as a job's name. The full stacks then run the whole crowd at once.
fn neighbourhoods(adapters: &[Arc<Adapter>]) -> Vec<(Vec<&Arc<Adapter>>, usize)> {
    let mut all = Vec::new();
    for (thing, group) in by_thing(adapters.iter()) {
        if group.len() <= MOST_NEIGHBOURS + 1 {
            all.push((group, MOST_NEIGHBOURS));
            continue;
        }
        let mut by_word: BTreeMap<&str, Vec<&Arc<Adapter>>> = BTreeMap::new();
        for adapter in &group {
            let outputs = adapter.body.outputs.iter();
            let here = outputs.filter(|output| touched_by(output).any(|it| it == thing));
            for word in here.flat_map(|it| claims(it, &thing)).collect::<BTreeSet<_>>() {
                by_word.entry(word).or_default().push(adapter);
            }
        }
        all.extend(by_word.into_values().map(|alike| (alike, NEAREST)));
        all.push((group, NEAREST));
    }
    all
}

/// What another adapter would have to share with this block to clash with it in the file `path`.
fn claims<'a>(output: &'a Output, path: &str) -> impl Iterator<Item = &'a str> {
    let data = if Format::of(path).is_some() { output.body.raw.as_str() } else { "" };
    let words = data.split(|c: char| !c.is_alphanumeric() && !"-_./".contains(c));
    words
        .filter(|word| !word.is_empty())
        .chain(output.patch().is_none().then_some("the whole file"))
}

/// Those of `others` that touch what `subject` does, by id. No team keeps an adapter beside its
/// declared successor.
fn partners<'a>(subject: &Adapter, others: &ByThing<'a>) -> Vec<&'a Arc<Adapter>> {
    let replaces =
        |new: &Adapter, old: &Adapter| old.front.standing.replaced_by.as_ref() == Some(new.id());
    let things = subject.body.outputs.iter().flat_map(touched_by);
    let found = things.filter_map(|thing| others.get(&thing)).flatten().copied();
    let found = found.filter(|other| !replaces(subject, other) && !replaces(other, subject));
    found.map(|other| (other.id(), other)).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// Whether the two do more than add their own or the same shared blocks to one file.
fn may_clash(one: &Adapter, other: &Adapter) -> bool {
    let clash = |ours: &Output, theirs: &Output| match (ours.patch(), theirs.patch()) {
        (Some(a), Some(b)) if a.marker == b.marker => {
            !(a.shared && b.shared && ours.body.raw == theirs.body.raw)
        }
        (Some(a), Some(b)) if a.mode != Mode::Merge && b.mode != Mode::Merge => false,
        _ => meet(ours, theirs),
    };
    one.body.outputs.iter().any(|ours| other.body.outputs.iter().any(|theirs| clash(ours, theirs)))
}

/// Whether two blocks may land on one file, or have one marker.
pub(super) fn meet(one: &Output, other: &Output) -> bool {
    touched_by(one).any(|thing| touched_by(other).any(|their| their == thing))
}

/// The files that a block may land on, and its marker.
pub(super) fn touched_by(output: &Output) -> impl Iterator<Item = String> {
    let files = output.paths().map(|file| path::fold(&file.sketch("*")));
    files.chain(output.patch().map(|patch| patch.marker.to_string()))
}

fn can_meet(one: &Adapter, other: &Adapter) -> bool {
    one.id() != other.id() && !(one.subkind() == other.subkind() && one.subkind().is_exclusive())
}

/// `None` if no preset suits both.
fn pair(one: &Arc<Adapter>, other: &Arc<Adapter>, presets: &[&str]) -> Option<Composition> {
    let preset = presets.iter().find(|preset| fits(one, preset) && fits(other, preset))?;
    let mut members = vec![one.clone(), other.clone()];
    members.sort_by_key(|member| member.id().short());
    let name = format!("composes::{}+{}", members[0].id().short(), members[1].id().short());
    Some(Composition { name, members, preset: (*preset).to_owned(), partner: None })
}

fn fits(adapter: &Adapter, preset: &str) -> bool {
    let is_rival = adapter.subkind() == Subkind::Preset && adapter.id().name() != preset;
    !is_rival && adapter.front.presets.includes(preset)
}

fn full_stacks(adapters: &[Arc<Adapter>], preset: &str) -> Vec<Composition> {
    let fitting = || adapters.iter().filter(|adapter| fits(adapter, preset));
    let choices = |subkind| {
        let found: Vec<_> =
            fitting().filter(|adapter| adapter.subkind() == subkind).map(Some).collect();
        if found.is_empty() { vec![None] } else { found }
    };
    let (cis, trackers) = (choices(Subkind::Ci), choices(Subkind::Tracker));
    let rest =
        || fitting().filter(|adapter| !matches!(adapter.subkind(), Subkind::Ci | Subkind::Tracker));
    let stack = |(ci, tracker): (usize, usize)| {
        let chosen = || cis[ci].into_iter().chain(trackers[tracker]);
        let names: String = chosen().map(|adapter| adapter.id().short() + "+").collect();
        let members: Vec<_> = chosen().chain(rest()).cloned().collect();
        let name = format!("composes::{names}all@{preset}");
        (members.len() > 1).then(|| Composition {
            name,
            members,
            preset: preset.to_owned(),
            partner: None,
        })
    };
    combinations(cis.len(), trackers.len()).into_iter().filter_map(stack).collect()
}

/// Every cell of a small grid; of a large one, a diagonal that meets each row and column.
fn combinations(rows: usize, columns: usize) -> Vec<(usize, usize)> {
    if rows * columns <= STACKS_PER_PRESET {
        (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))).collect()
    } else {
        (0..rows.max(columns)).map(|step| (step % rows, step % columns)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_grid_grows_by_its_longer_side_and_leaves_nobody_out() {
        assert_eq!(combinations(7, 7).len(), 49);
        let cells = combinations(70, 60);
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = cells.iter().copied().unzip();
        assert_eq!((cells.len(), rows.len(), columns.len()), (70, 70, 60));
    }
}
