//! Adds a body's items to a list, and makes the changes from its previous version.

use std::collections::{HashMap, HashSet};

use super::body::Fragment;
use super::document::Change;
use super::listing::{Found, Listing};
use super::merger::Merger;
use super::owner::{Claim, Spot, item_pointer};
use super::place::Step;
use super::rules::MergeRules;
use super::similarity::Originals;
use super::value::{has_options, is_scalar, items};
use super::{Done, Remark};
use crate::edit::three_way::{self, ChangedBy};
use crate::syntax::Value;

/// What becomes of one item of the body.
enum Fate<'o, 'b> {
    /// The list has it, or the user has taken it out of a unit.
    Settled,
    /// It is merged into the item at that spot.
    Merged(Box<Spot<'o, 'b>>),
    /// It has changed, and so has the item at that spot, which cannot be told from the user's own.
    Overlap(Box<Spot<'o, 'b>>),
    /// It goes before the item at that position, or else where new items go.
    New(Option<usize>),
}

/// The fate of each of the body's items, and of the list as a whole.
#[derive(Default)]
struct Fates<'o, 'b> {
    items: Vec<(Fragment<'b>, Fate<'o, 'b>)>,
    /// The previous version's items, by index, that live on in one of these.
    carried: HashSet<usize>,
    /// The user has deleted or rewritten an item of a unit, and the adapter has changed it.
    has_overlap: bool,
    /// After the last of our items that the list has.
    after_ours: usize,
    has_users_items: bool,
}

impl<'b> Merger<'_, 'b> {
    pub(super) fn add_items(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let is_in_unit = self.holds_unit(spot);
        let present = spot.place.resolve(self.document.value());
        let (length, is_wrapped) =
            (present.map_or(0, |it| items(it).len()), present.is_some_and(is_scalar));
        let are_words = [present, spot.old_value(), Some(new.value)].map(|list| {
            list.and_then(Value::as_sequence).is_some_and(|it| it.iter().all(is_scalar))
        });
        if is_in_unit && (are_words == [true; 3] || !is_wrapped && self.is_untouched(spot)) {
            return self.change_in_order(spot, new);
        }

        let fates = self.fates(spot, new, is_in_unit);
        if fates.has_overlap {
            return self.conflict(spot, new);
        }
        let usual = if self.rules.at_start { fates.after_ours } else { length };
        let mut inserted = Vec::new();
        for (item, fate) in fates.items {
            match fate {
                Fate::Settled => {}
                Fate::Merged(inner) => self.add(&inner, item)?,
                Fate::Overlap(inner) => self.conflict(&inner, item)?,
                Fate::New(before) => inserted.push((before.unwrap_or(usual), item)),
            }
        }
        if !inserted.is_empty() && fates.has_users_items && self.is_command_line(spot, new.value) {
            self.remarks.push(Remark::Spliced(spot.place.to_string()));
        }
        if !inserted.is_empty() && is_wrapped {
            self.document.edit(&spot.place, Change::Wrap)?;
            self.notes.wrapped.insert(spot.pointer.clone());
        }
        inserted.sort_by_key(|(position, _)| *position);
        for (earlier, (position, item)) in inserted.into_iter().enumerate() {
            self.document
                .edit(&spot.place.join(Step::Item(position + earlier)), Change::Insert(item))?;
        }
        let is_dropped = |index| !fates.carried.contains(&index);
        match spot.old_value().is_some_and(Value::is_sequence) {
            true => self.remove_items(spot, items(new.value), is_in_unit, is_dropped),
            false => Ok(()),
        }
    }

    fn is_command_line(&self, spot: &Spot, new: &Value) -> bool {
        items(new).iter().all(is_scalar)
            && (self.present(spot).is_some_and(|present| has_options(items(present)))
                || self.target.is_one_value(&spot.place, new))
    }

    /// Merges three ways, by position. In a command line or a script, order and repeats matter.
    fn change_in_order(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let [base, users] =
            [spot.old_value(), self.present(spot)].map(|it| it.map_or(&[][..], items));
        if base == items(new.value) {
            return Ok(());
        }
        let hunks = three_way::hunks(base, users, items(new.value));
        if hunks.iter().any(|hunk| hunk.by == ChangedBy::Both) {
            return self.conflict(spot, new);
        }
        let (old, new) = (spot.old_items(), new.children());
        for hunk in hunks.into_iter().rev().filter(|hunk| hunk.by == ChangedBy::Adapter) {
            let at = |position| spot.place.join(Step::Item(position));
            if hunk.users.len() == 1 && hunk.adapters.len() == 1 {
                self.document.overwrite(&at(hunk.users.start), new[hunk.adapters.start])?;
                continue;
            }
            for (position, item) in (hunk.users.end..).zip(&new[hunk.adapters]) {
                self.document.edit(&at(position), Change::Insert(*item))?;
            }
            for (position, index) in hunk.users.zip(hunk.base).rev() {
                self.document.edit(&at(position), Change::Remove(old.get(index).map(|it| it.1)))?;
            }
        }
        Ok(())
    }

    /// Decides, and notes in the record what the user had.
    fn fates<'o>(
        &mut self,
        spot: &Spot<'o, 'b>,
        new: Fragment<'b>,
        is_in_unit: bool,
    ) -> Fates<'o, 'b> {
        let list = spot.place.resolve(self.document.value()).map_or(&[][..], items);
        let listing = Listing::new(list, spot, self.rules, items(new.value));
        let old = spot.old_items();
        let earlier = earlier_versions(&old, items(new.value), self.rules);
        let mut fates = Fates { has_users_items: listing.has_users_items(), ..Fates::default() };
        let (mut seen, mut added, mut next_of_ours) = (HashSet::new(), Vec::new(), None);
        let distinct: Vec<_> = new
            .children()
            .into_iter()
            .enumerate()
            .filter(|(_, it)| seen.insert(it.value))
            .collect();

        // From the last, since a new item goes before the first of our later ones that the list has.
        for &(index, item) in distinct.iter().rev() {
            let pointer = format!("{}/{index}", spot.pointer);
            let others = listing.others(item.value);
            let has_key = self.rules.identity(item.value).is_some();
            // An item that the user had, or that another marker wants as it is, is not ours to change.
            let before = earlier[index].map(|at| (at, old[at])).filter(|(_, (claim, _))| {
                claim.value == item.value
                    || has_key
                    || claim.is_owned && listing.others(claim.value).is_empty()
            });
            let of_before =
                before.and_then(|(_, (claim, _))| listing.find(claim.value, claim.lookalikes));
            let is_changed = before.is_some_and(|(_, (claim, _))| claim.value != item.value);
            let sharer = others.iter().find(|other| other.is_owned);
            let of_new = listing.find(item.value, sharer.map_or(usize::MAX, |it| it.lookalikes));
            // The user has the new version already, in an item of their own.
            let is_beside = is_changed && !has_key && matches!(of_new, Some(Found::Exact(_)));
            let before = before.filter(|_| !is_beside || of_before.is_none());
            let found = of_before.filter(|_| !is_beside).or(of_new);

            let owner = before.map(|(_, (claim, _))| claim).or(sharer.copied());
            fates.carried.extend(before.map(|(at, _)| at));
            let fate = match found {
                Some(found) if has_key || is_changed && !is_beside => {
                    let pointer = item_pointer(&spot.pointer, self.rules, index, item.value);
                    let inner = spot.item(found.position(), pointer, is_in_unit);
                    let inner =
                        Spot { old: before.map(|(_, old)| old), others: others.to_vec(), ..inner }
                            .into();
                    if matches!(found, Found::Probably(_)) {
                        Fate::Overlap(inner)
                    } else {
                        Fate::Merged(inner)
                    }
                }
                Some(_) => Fate::Settled,
                None if is_in_unit && owner.is_some_and(|it| it.is_owned) => {
                    fates.has_overlap |= is_changed;
                    Fate::Settled
                }
                None => {
                    added.extend((!has_key).then_some((pointer.clone(), item.value)));
                    Fate::New(next_of_ours)
                }
            };
            match (owner.filter(|it| it.is_owned), found) {
                _ if matches!(fate, Fate::New(_)) => {}
                (None, _) => drop(self.record.found.insert(pointer)),
                (Some(owner), found) => {
                    self.record
                        .lookalikes
                        .extend((owner.lookalikes > 0).then_some((pointer, owner.lookalikes)));
                    let position = found.filter(|_| before.is_some()).map(Found::position);
                    next_of_ours = position.or(next_of_ours);
                    fates.after_ours = fates.after_ours.max(position.map_or(0, |it| it + 1));
                }
            }
            fates.items.push((item, fate));
        }
        fates.items.reverse();

        // The user's items that already resemble ours must not be taken for edits of it later.
        let counts = listing.lookalikes(added.iter().map(|(_, item)| *item).collect());
        let counted = added.into_iter().zip(counts).map(|((pointer, _), count)| (pointer, count));
        self.record.lookalikes.extend(counted.filter(|(_, count)| *count > 0));
        fates
    }
}

/// For each item of `new`, the index of the item of `old` that it is a version of.
fn earlier_versions(
    old: &[(Claim, Fragment)],
    new: &[Value],
    rules: &MergeRules,
) -> Vec<Option<usize>> {
    let old: Vec<&Value> = old.iter().map(|(claim, _)| claim.value).collect();
    let indices = || old.iter().copied().enumerate().rev();
    let by_value: HashMap<_, _> = indices().map(|(index, item)| (item, index)).collect();
    let by_key: HashMap<_, _> =
        indices().filter_map(|(index, it)| Some((rules.identity(it)?, index))).collect();
    let known = |item| by_value.get(item).or_else(|| by_key.get(&rules.identity(item)?)).copied();
    let mut earlier: Vec<Option<usize>> = new.iter().map(known).collect();

    let kept: HashSet<&Value> = earlier.iter().flatten().map(|index| old[*index]).collect();
    let is_dropped =
        |index: &usize| !kept.contains(old[*index]) && rules.identity(old[*index]).is_none();
    let dropped: Vec<usize> = (0..old.len()).filter(is_dropped).collect();
    let originals = Originals::new(dropped.iter().map(|index| old[*index]).collect());
    // One item swapped for one other is a new version, however little they have in common.
    let swapped = (dropped.len() == 1 && old.len() == new.len()).then_some(0);
    let mut taken = HashSet::new();
    for (item, earlier) in new.iter().zip(&mut earlier).filter(|(_, earlier)| earlier.is_none()) {
        let similar = originals.of(item).into_iter().filter(|(at, _)| !taken.contains(at));
        let likeliest = similar.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(at, _)| at);
        *earlier = likeliest.or(swapped).filter(|at| taken.insert(*at)).map(|at| dropped[at]);
    }
    earlier
}
