//! Adds what a body has and the file lacks, and makes the changes from its previous version.

use std::collections::HashMap;

use super::body::Fragment;
use super::document::Change;
use super::merger::Merger;
use super::owner::{Claim, Spot, collect_pointers};
use super::value::{are_same_collection, is_empty, is_scalar, items};
use super::{Done, MergeProblem, OnConflict, Remark};
use crate::edit::diff::Overlap;
use crate::syntax::Value;
use crate::syntax::layout::Style;

impl<'b> Merger<'_, 'b> {
    pub(super) fn add(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let before = spot.old_value();
        let Some(present) = spot.place.resolve(self.document.value()) else {
            return match before.filter(|_| spot.is_in_unit && spot.is_owned()) {
                // Inside a unit, deleting an entry is an edit like any other.
                Some(before) if before == new.value => Ok(()),
                Some(_) => self.conflict(spot, new),
                None => self.insert(spot, new),
            };
        };
        let is_emptied = spot.is_in_unit && before.is_some_and(|before| before != present);
        let is_piecewise =
            are_same_collection(present, new.value) && !self.rules.is_whole(&spot.place);
        if can_fill(present, new.value) && !is_emptied && self.fill(spot, new)? {
            return Ok(());
        }
        if !is_piecewise && !self.add_value(spot, new)? {
            return Ok(());
        }
        self.note_if_users(spot);
        match new.value {
            Value::Mapping(_) if is_piecewise => self.add_entries(spot, new)?,
            Value::Sequence(_) if is_piecewise => self.add_items(spot, new)?,
            _ => {}
        }
        if before.is_none_or(|before| before == new.value) {
            return Ok(());
        }
        // What only the previous version had goes, as if this one were another marker's.
        let mut spot = spot.clone();
        spot.others.extend(spot.old.map(|(claim, _)| Claim { value: new.value, ..claim }));
        if is_piecewise && before.is_some_and(|before| are_same_collection(before, new.value)) {
            self.tidy(&spot)
        } else {
            self.remove(&spot)
        }
    }

    fn add_entries(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let is_in_unit = self.holds_unit(spot);
        let old: HashMap<_, _> = spot.old_entries().collect();
        for (key, entry) in new.entries() {
            self.add(&spot.entry(key, old.get(key).copied(), is_in_unit), entry)?;
        }
        for (key, old) in spot.old_entries().rev().filter(|(key, _)| new.value.get(key).is_none()) {
            self.remove(&spot.entry(key, Some(old), is_in_unit))?;
        }
        Ok(())
    }

    /// Meets a value that is not merged entry by entry. Says whether that value is still there.
    fn add_value(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done<bool> {
        let present = spot.place.resolve(self.document.value()).cloned().unwrap_or_default();
        let before = spot.old_value();
        let was_set_in_unit = spot.is_in_unit && before.is_some();
        let may_join_list = !self.rules.is_whole(&spot.place) && !was_set_in_unit;
        match (&present, new.value) {
            (present, wanted) if present == wanted => {}
            _ if before == Some(&present) && spot.is_all_owned() && spot.others.is_empty() => {
                return self.document.overwrite(&spot.place, new).map(|()| false);
            }
            (scalar, Value::Sequence(_)) if is_scalar(scalar) && may_join_list => {
                return self.add_items(spot, new).map(|()| true);
            }
            // A bare `key:` asks only that the key be there.
            (Value::Mapping(_) | Value::Sequence(_), Value::Null) => {}
            // The body asks for one value, and the user's own list includes it.
            (Value::Sequence(list), wanted)
                if list.contains(wanted) && is_users_item(spot, wanted) => {}
            // The user's edit stands for as long as the adapter asks for nothing new.
            (_, wanted) if before == Some(wanted) => {}
            _ => return self.conflict(spot, new).map(|()| false),
        }
        self.note_all_if_users(spot, new);
        Ok(true)
    }

    /// Adds an entry that the file lacks. In TOML, a `key = value` line may give its table a header.
    fn insert(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let is_sections = new.typed.is_some_and(|it| {
            matches!(it.style, Style::Section | Style::Sections | Style::Implied)
        });
        if let Some((parent, _)) = spot.place.split_last()
            && !is_sections
            && self.document.lacks_header(&parent)?
        {
            self.notes
                .headed
                .extend(spot.pointer.rsplit_once('/').map(|(parent, _)| parent.to_owned()));
        }
        self.document.edit(&spot.place, Change::Insert(new))
    }

    /// Puts the whole value in place of a null, `[]` or `{}`, unless that could not be written back
    /// on removal. Says whether it did.
    fn fill(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done<bool> {
        let Some(spelling) = self.document.empty_spelling(&spot.place)? else { return Ok(false) };
        self.document.edit(&spot.place, Change::Replace(new))?;
        if spot.place.is_root() || !spot.is_ours() {
            self.notes.filled.entry(spot.pointer.clone()).or_insert(spelling);
        }
        Ok(true)
    }

    fn note_if_users(&mut self, spot: &Spot) {
        if !spot.place.is_root() && !spot.is_ours() {
            self.record.found.insert(spot.pointer.clone());
        }
    }

    /// For a value that stands as a whole, so that nothing in it is ours either.
    fn note_all_if_users(&mut self, spot: &Spot, new: Fragment) {
        if !spot.place.is_root() && !spot.is_ours() {
            collect_pointers(spot.pointer.clone(), new.value, self.rules, &mut self.record.found);
        }
    }

    /// The file has another value than `new`: another marker's, the user's over ours, or theirs alone.
    pub(super) fn conflict(&mut self, spot: &Spot<'_, 'b>, new: Fragment<'b>) -> Done {
        let present = spot.place.resolve(self.document.value());
        let key = spot.place.to_string();
        let set_it = |other: &&Claim| {
            other.is_owned
                && present.is_some_and(|present| !is_scalar(present) || other.value == present)
                || owns_item(**other, &spot.pointer, new.value)
        };
        if let Some(other) = spot.others.iter().find(set_it) {
            let (marker, other) = (self.record.marker.clone(), other.record.marker.clone());
            return Err(self.refuse(MergeProblem::Clash { key, marker, other }));
        }
        match self.on_conflict {
            _ if self.rules.keeps_existing => self.note_all_if_users(spot, new),
            OnConflict::Keep => self.note_all_if_users(spot, new),
            OnConflict::Replace => {
                self.remarks.push(Remark::Replaced(key));
                match self.present(spot) {
                    Some(_) => self.document.overwrite(&spot.place, new)?,
                    None => self.insert(spot, new)?,
                }
            }
            OnConflict::Refuse => {
                let overlap = overlap(spot, present, new.value);
                return Err(self.refuse(match spot.is_owned() {
                    true => MergeProblem::BothChanged { key, overlap },
                    false => MergeProblem::Conflict { key, overlap },
                }));
            }
        }
        Ok(())
    }
}

/// Each side with the keys above it, which tell the mask what may be a secret.
fn overlap(spot: &Spot, users: Option<&Value>, adapters: &Value) -> Overlap {
    let [users, adapters] = [users, Some(adapters)].map(|side| {
        side.and_then(|value| serde_yaml::to_string(&spot.place.around(value)).ok())
            .unwrap_or_default()
    });
    Overlap::between("", users.as_bytes(), adapters.as_bytes()).without_line_numbers()
}

fn owns_item(claim: Claim, list: &str, item: &Value) -> bool {
    items(claim.value).contains(item)
        && claim.items(list).iter().any(|it| it.is_owned && it.value == item)
}

fn is_users_item(spot: &Spot, item: &Value) -> bool {
    let mut claims = spot.others.iter().copied().chain(spot.old.map(|(claim, _)| claim));
    !claims.any(|claim| claim.is_owned || owns_item(claim, &spot.pointer, item))
}

/// Whether `present` is a null, or an empty map or list where `wanted` is one with entries.
fn can_fill(present: &Value, wanted: &Value) -> bool {
    is_empty(present)
        && present != wanted
        && (present.is_null() || are_same_collection(present, wanted))
}
