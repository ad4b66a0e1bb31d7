//! Takes out what a body added and nobody wants any more. An edited unit stays whole.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::body::Fragment;
use super::document::Change;
use super::listing::{Found, Listing};
use super::merger::Merger;
use super::owner::{Spot, item_pointer};
use super::value::{is_empty, is_scalar, items};
use super::{Done, Remark};
use crate::syntax::Value;

impl<'b> Merger<'_, 'b> {
    /// Removes the old entry at `spot`, or as much of it as the other markers do not want.
    pub(super) fn remove(&mut self, spot: &Spot<'_, 'b>) -> Done {
        let Some(((_, old), present)) = spot.old.zip(self.present(spot)) else { return Ok(()) };
        let (is_map, is_list, is_emptied) =
            (present.is_mapping(), present.is_sequence(), is_empty(present));
        let is_alone = !spot.place.is_root() && spot.is_owned() && spot.others.is_empty();
        if is_alone && !self.notes.filled.contains_key(&spot.pointer) {
            let is_unit = |merger: &Self| merger.target.is_unit(spot, merger.rules, merger.notes);
            let is_left_of_others = self.notes.wrapped.contains(&spot.pointer) || is_emptied;
            if self.is_untouched(spot)
                || self.discards_edits && spot.is_all_owned() && is_unit(self)
            {
                return self.document.edit(&spot.place, Change::Remove(Some(old)));
            }
            if !is_left_of_others && is_unit(self) {
                self.leave(spot);
                return Ok(());
            }
        }
        self.notes.handed_over |=
            spot.is_owned() && !spot.others.is_empty() && !spot.place.is_root();
        if is_map {
            let is_ours = spot.is_owned()
                && !spot.place.is_root()
                && !self.notes.filled.contains_key(&spot.pointer);
            for (key, entry) in spot.old_entries().rev() {
                self.remove(&Spot {
                    is_parent_ours: is_ours,
                    ..spot.entry(key, Some(entry), false)
                })?;
            }
        } else if is_list && (old.value.is_sequence() || self.notes.wrapped.contains(&spot.pointer))
        {
            self.remove_items(spot, &[], false, |_| true)?;
        }
        self.tidy(spot)
    }

    fn leave(&mut self, spot: &Spot) {
        self.remarks.push(Remark::Left(spot.place.to_string()));
        self.left.push(spot.pointer.clone());
    }

    /// Removes the old items that `is_dropped` picks by index. `new` is the body's next version.
    pub(super) fn remove_items(
        &mut self,
        spot: &Spot<'_, 'b>,
        new: &'b [Value],
        is_in_unit: bool,
        is_dropped: impl Fn(usize) -> bool,
    ) -> Done {
        let old = spot.old_items();
        if !(0..old.len()).any(&is_dropped) {
            return Ok(());
        }
        let list = self.present(spot).and_then(Value::as_sequence).map_or(&[][..], Vec::as_slice);
        let listing = Listing::new(list, spot, self.rules, new);
        let mut in_new: HashMap<&Value, usize> = HashMap::new();
        new.iter().for_each(|item| *in_new.entry(item).or_default() += 1);
        let is_parent_ours = spot.is_owned() && !self.notes.filled.contains_key(&spot.pointer);

        let (mut leaving, mut seen) = (Vec::new(), HashMap::<&Value, usize>::new());
        for (index, &(claim, item)) in old.iter().enumerate() {
            let earlier_copies = seen.get(item.value).copied().unwrap_or(0);
            seen.insert(item.value, earlier_copies + 1);
            let (copies, others) = (listing.copies(item.value), listing.others(item.value));
            let has_key = self.rules.identity(item.value).is_some();
            let found = if earlier_copies == 0 {
                let is_wanted = !has_key && !others.is_empty();
                listing
                    .find(item.value, claim.lookalikes)
                    .filter(|_| !is_wanted && (claim.is_owned || has_key))
            } else {
                // An item that the body repeats is in the file twice only if we wrote the whole list.
                let wanted = in_new
                    .get(item.value)
                    .copied()
                    .unwrap_or(0)
                    .max(usize::from(!others.is_empty()));
                let is_spare = claim.is_owned && spot.is_owned() && earlier_copies >= wanted;
                copies
                    .iter()
                    .rev()
                    .nth(earlier_copies)
                    .filter(|_| is_spare)
                    .copied()
                    .map(Found::Exact)
            };
            if let Some(found) = found.filter(|_| is_dropped(index)) {
                let pointer = item_pointer(&spot.pointer, self.rules, index, item.value);
                let others = if has_key { others.to_vec() } else { Vec::new() };
                let inner = spot.item(found.position(), pointer, is_in_unit);
                leaving.push((
                    found,
                    index,
                    Spot { old: Some((claim, item)), others, is_parent_ours, ..inner },
                ));
            }
        }
        leaving.sort_by_key(|(found, ..)| Reverse(found.position()));
        leaving.dedup_by_key(|(found, ..)| found.position());
        for (found, index, item) in leaving {
            let left_before = self.left.len();
            if matches!(found, Found::Probably(_)) {
                self.leave(&item)
            } else {
                self.remove(&item)?
            }
            if self.left.len() > left_before {
                self.left.push(format!("{}/{index}", spot.pointer));
            }
        }
        Ok(())
    }

    /// Gives an entry whose contents have been removed the shape that it had before them.
    pub(super) fn tidy(&mut self, spot: &Spot<'_, 'b>) -> Done {
        let Some((_, old)) = spot.old else { return Ok(()) };
        let (place, pointer) = (&spot.place, &spot.pointer);
        // These steps are skipped where they fail, since that loses nothing of the user's. A TOML table
        // with no header vanishes with its last entry, so it is put back for a marker that wants it.
        if let Some(other) = spot.others.first().filter(|_| self.present(spot).is_none()) {
            self.document.try_edit(place, Change::Insert(Fragment::plain(old.key, other.value)))?;
        }
        let needs_list = spot.others.iter().any(|other| other.value.is_sequence());
        if self.notes.wrapped.contains(pointer)
            && !needs_list
            && self.document.try_edit(place, Change::Unwrap)?
        {
            self.notes.wrapped.remove(pointer);
        }
        if self.notes.headed.contains(pointer)
            && self.document.try_edit(place, Change::RemoveHeader)?
        {
            self.notes.headed.remove(pointer);
        }
        self.remove_if_empty(spot, old)
    }

    /// Removes an entry of ours that holds nothing of anyone else's. If the user had it empty, or
    /// another marker wants it empty, it is left empty instead.
    fn remove_if_empty(&mut self, spot: &Spot<'_, 'b>, old: Fragment<'b>) -> Done {
        static NULL: Value = Value::Null;
        let Some(present) = self.present(spot) else { return Ok(()) };
        let (place, wanted) = (&spot.place, || spot.others.iter().map(|other| other.value));
        if !spot.is_owned() || !wanted().all(is_empty) {
            return Ok(());
        }
        let is_our_item = is_scalar(present) && items(old.value).contains(present);
        if !is_empty(present) && !is_our_item {
            if is_scalar(present) && spot.others.is_empty() {
                self.leave(spot);
            }
            return Ok(());
        }
        let spelling = self.notes.filled.get(&spot.pointer).cloned();
        let was_container =
            spelling.as_ref().is_some_and(|spelling| spelling.ends_with([']', '}']));
        let change = match (
            wanted().find(|wanted| !wanted.is_null()).filter(|_| !was_container),
            spelling,
        ) {
            (Some(empty), _) if present == empty => return Ok(()),
            (Some(empty), _) => Change::Replace(Fragment::plain(old.key, empty)),
            // The file was empty, which the caller restores.
            (_, spelling) if place.is_root() && spelling.as_ref().is_none_or(String::is_empty) => {
                return Ok(());
            }
            (_, Some(spelling)) => Change::Respell(spelling),
            _ if !spot.others.is_empty() => Change::Replace(Fragment::plain(old.key, &NULL)),
            _ => {
                if self.is_commented(spot) {
                    self.leave(spot);
                    return Ok(());
                }
                Change::Remove(Some(old))
            }
        };
        self.document.edit(place, change)
    }
}
