//! Brings an adapter's change to a whole file into the user's edited copy of it.

use bstr::ByteSlice;

use super::diff::Overlap;
use super::three_way::{self, ChangedBy};
use super::{merge, sameness};
use crate::syntax::{self, Format};

/// Both changes to `base`. All three texts have LF endings and end in one.
///
/// Lines are merged first, since that carries comments. Data is merged where lines cannot be, as
/// after a formatter has rewritten them all.
pub(crate) fn combine(
    path: &str,
    base: &str,
    users: &[u8],
    adapters: &str,
) -> Result<Vec<u8>, Overlap> {
    let by_lines = by_lines(path, base.as_bytes(), users, adapters.as_bytes());
    let Some(format) = Format::of(path) else { return by_lines };
    let read = |text: &[u8]| syntax::read(format.lenient(), text).ok();
    let Some(users_data) = read(users) else { return by_lines };
    let mut by_data = merge::upgrade(format, users, base, adapters);
    let overlap = match by_lines {
        Ok(text) => match read(&text).filter(|data| data.repeats <= users_data.repeats) {
            Some(data) if by_data.as_deref().ok().and_then(read).is_none_or(|it| it == data) => {
                return Ok(text);
            }
            // The lines do not overlap, so it is the data that shows the user's side.
            _ => by_data
                .as_mut()
                .err()
                .and_then(Option::take)
                .unwrap_or_else(|| Overlap::between(path, users, &text)),
        },
        Err(overlap) => overlap,
    };
    by_data.ok().filter(|_| sameness::have_same_comments(format, base, adapters)).ok_or(overlap)
}

fn by_lines(path: &str, base: &[u8], users: &[u8], adapters: &[u8]) -> Result<Vec<u8>, Overlap> {
    let [base, users, adapters] =
        [base, users, adapters].map(|text| Vec::from_iter(text.lines_with_terminator()));
    // The two results differ only where the changes overlap.
    let (mut users_way, mut adapters_way, mut done) = (Vec::new(), Vec::new(), 0);
    let [base_gist, users_gist, adapters_gist] = [&base, &users, &adapters]
        .map(|lines| Vec::from_iter(lines.iter().map(|line| sameness::gist(path, line))));
    for hunk in three_way::hunks(&base_gist, &users_gist, &adapters_gist) {
        let between = users[done..hunk.users.start].concat();
        done = hunk.users.end;
        let (theirs, ours) = (users[hunk.users].concat(), adapters[hunk.adapters].concat());
        let is_only_formatted = || {
            Format::of(path).is_none()
                && sameness::is_same(path, &base[hunk.base].concat(), &theirs)
        };
        let (one, other) = match hunk.by {
            ChangedBy::User => (&theirs, &theirs),
            ChangedBy::Both if !is_only_formatted() => (&theirs, &ours),
            ChangedBy::Both | ChangedBy::Adapter => (&ours, &ours),
        };
        users_way.extend(between.iter().chain(one));
        adapters_way.extend(between.iter().chain(other));
    }
    let rest = users[done..].concat();
    users_way.extend(&rest);
    adapters_way.extend(&rest);
    if users_way == adapters_way {
        Ok(users_way)
    } else {
        Err(Overlap::between(path, &users_way, &adapters_way))
    }
}
