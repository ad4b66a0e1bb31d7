//! Sets and unsets single values in a YAML file, leaving the rest as it is.

use super::body::{Fragment, MergeBody};
use super::document::{Change, Document};
use super::place::{Place, Step};
use super::value::{is_empty, items};
use super::{MergeProblem, Refusal, Result};
use crate::syntax::{Format, Value, text};

/// Sets the value under `keys` to a scalar or a list of scalars, making any map on the way.
pub(crate) fn set_yaml(file: &[u8], keys: &[&str], value: &Value) -> Result<Vec<u8>> {
    let nest = |inner, key: &&str| Value::Mapping([((*key).into(), inner)].into_iter().collect());
    let nested = keys.iter().rev().fold(value.clone(), nest);
    // An item that moves is written again from the old text, so that its comments go with it.
    let original =
        MergeBody::parse(Format::Yaml, &String::from_utf8_lossy(&text::normalize(file))).ok();
    let mut old = original.as_ref().map(MergeBody::root);
    let mut document = Document::open(Format::Yaml, file)?;
    let (mut place, mut wanted) = (Place::default(), Fragment::plain(None, &nested));
    // Follows the keys for as long as the file has a map with entries there.
    let mut keys_left = keys.len();
    while keys_left > 0
        && let Some(present @ Value::Mapping(_)) = place.get(document.value())
        && (place.is_root() || !is_empty(present))
        && let Some((key, inner)) = wanted.entries().next()
    {
        old = old.and_then(|old| old.entries().find(|(own, _)| *own == key)).map(|(_, old)| old);
        (place, wanted, keys_left) = (place.join(Step::Key(key)), inner, keys_left - 1);
    }
    let edited = match (place.get(document.value()), wanted.value) {
        (Some(present), wanted) if present == wanted => return Ok(file.to_vec()),
        (None, _) => document.edit(&place, Change::Insert(wanted)),
        (Some(Value::Sequence(present)), Value::Sequence(new)) if !present.is_empty() => {
            set_list(&mut document, &place, &old.map(Fragment::children).unwrap_or_default(), new)
        }
        (Some(present), _) if keys_left == 0 || is_empty(present) => {
            document.edit(&place, Change::Replace(wanted))
        }
        (Some(_), _) => return Err(MergeProblem::NotAMap { key: place.to_string() }),
    };
    save(edited, document)
}

/// Removes the entry under `keys`, if there is one.
pub(crate) fn unset_yaml(file: &[u8], keys: &[&str]) -> Result<Vec<u8>> {
    let keys: Vec<Value> = keys.iter().map(|&key| key.into()).collect();
    let place = keys.iter().fold(Place::default(), |place, key| place.join(Step::Key(key)));
    let mut document = Document::open(Format::Yaml, file)?;
    if place.is_root() || place.get(document.value()).is_none() {
        return Ok(file.to_vec());
    }
    save(document.edit(&place, Change::Remove(None)), document)
}

fn save(edited: Result<(), Refusal>, mut document: Document) -> Result<Vec<u8>> {
    let saved = edited.and_then(|()| document.save(false, false));
    saved.map(|(bytes, _)| bytes).map_err(|refusal| *refusal.problem)
}

/// Makes a list equal to `wanted` item by item, so that the items that stay keep their comments.
fn set_list<'b>(
    document: &mut Document<'b>,
    place: &Place<'b>,
    old_items: &[Fragment<'b>],
    wanted: &'b [Value],
) -> Result<(), Refusal> {
    let survivor = |item: &Value| {
        old_items.iter().copied().find(|old| old.value == item && wanted.contains(item))
    };
    let mut index = 0;
    loop {
        let list = place.get(document.value()).map_or(&[][..], items);
        let at = place.join(Step::Item(index));
        match (list.get(index), wanted.get(index)) {
            (None, None) => return Ok(()),
            (Some(present), Some(item)) if present == item => index += 1,
            // Insert if the item here is wanted later. Also insert before removing the only item,
            // since an emptied list would be written as `[]`.
            (present, Some(item))
                if list.len() == 1 || present.is_none_or(|it| wanted[index..].contains(it)) =>
            {
                let item = survivor(item).unwrap_or(Fragment::plain(None, item));
                document.edit(&at, Change::Insert(item))?;
                index += 1;
            }
            (present, _) => document.edit(&at, Change::Remove(present.and_then(survivor)))?,
        }
    }
}
