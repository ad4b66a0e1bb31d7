//! Files that a user might have, made from the body of a patch.

use shipctl_engine::internal::profile::{Document, FileFormat, KindRef, Scope};
use shipctl_engine::internal::syntax::{self, Format, Value};

/// Added to a key or a text to make it the user's own.
const USERS: &str = "-users";

/// A file of the same build as `body`, with keys and items of its own. For a path with no sample.
pub(crate) fn like(path: &str, body: &str) -> String {
    match Format::of(path) {
        Some(Format::Toml) => "[first]\nkey = 1\n\n[second]\nkey = 2\n".to_owned(),
        Some(format) => {
            let mut data = parse(format, body).unwrap_or_default();
            rename(&mut data);
            // Such a block can only continue a key of the user's.
            if format == Format::Yaml
                && continues(body)
                && (body.starts_with(' ') || data.is_mapping())
            {
                let indent = &body[..body.len() - body.trim_start_matches(' ').len()];
                let inner: String =
                    write(format, &data).lines().map(|it| format!("{indent}{it}\n")).collect();
                return format!("other:\n{inner}section:\n{inner}");
            }
            write(format, &data)
        }
        None if FileFormat::of(path) == FileFormat::Markdown => {
            "# Notes\n\nThe user's own text.\n".to_owned()
        }
        None => "users-own-line\n".to_owned(),
    }
}

/// Whether a YAML block belongs to whatever key stands above it.
pub(crate) fn continues(body: &str) -> bool {
    let is_content = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    body.lines().find(is_content).is_some_and(|line| line.starts_with([' ', '-']))
}

/// The user has the keys of `body` already, with other values.
pub(crate) fn with_same_keys(path: &str, body: &str) -> Option<String> {
    let format = Format::of(path)?;
    if format == Format::Toml {
        let change = |line: &str| match line.strip_suffix('"') {
            Some(start) => format!("{start}{USERS}\"\n"),
            None => format!("{line}\n"),
        };
        return Some(body.lines().map(change).collect());
    }
    let mut data = parse(format, body).filter(|_| !continues(body))?;
    change_scalars(&mut data, false, &|_| true).then(|| write(format, &data))
}

/// The user has a list's item already, with other values. Nobody has one that is named after Ship,
/// or after `own_name`. The fields of the merge's `key` keep their values.
pub(crate) fn with_same_items(
    path: &str,
    body: &str,
    kinds: &[KindRef<'_>],
    own_name: &str,
    key: &[String],
) -> Option<String> {
    let document = Document::new(path, KindRef::format_of(kinds, path), body.as_bytes());
    let scope = Scope::new(&document);
    let mut identities = Vec::new();
    for unique in kinds.iter().flat_map(|kind| &kind.kind.unique) {
        let items =
            unique.within.places(&scope).into_iter().flat_map(|it| unique.each.select(&scope, &it));
        let parts = items.flat_map(|item| {
            if unique.by.is_empty() { item.texts() } else { unique.by.texts(&scope, &item) }
        });
        identities.extend(parts.map(|(_, text)| text).filter(|text| !text.is_empty()));
    }
    let is_ours = |identity: &str| identity.contains(own_name) || identity.contains("ship");
    let Some(format) = Format::of(path) else {
        // In a file of lines, users have the entries whose names are plain words.
        let is_common = |it: &str| !is_ours(it) && it.chars().all(|c| c.is_ascii_lowercase());
        return identities.iter().any(|it| is_common(it)).then(|| body.to_owned());
    };
    if format == Format::Toml || identities.is_empty() || identities.iter().any(|it| is_ours(it)) {
        return None;
    }
    let mut data = document.data.clone();
    let keyed = texts_under(&data, key);
    let is_detail =
        |text: &str| identities.iter().all(|it| it != text) && !keyed.iter().any(|it| it == text);
    change_scalars(&mut data, true, &is_detail).then(|| write(format, &data))
}

/// The texts at any depth whose key ends one of the `dotted` names.
fn texts_under(data: &Value, dotted: &[String]) -> Vec<String> {
    let is_named = |key: &Value| dotted.iter().any(|name| name.rsplit('.').next() == key.as_str());
    let entries = || data.as_mapping().into_iter().flatten();
    let own = entries().filter(|(key, _)| is_named(key)).filter_map(|(_, it)| it.as_str());
    let inner = entries().map(|(_, it)| it).chain(data.as_sequence().into_iter().flatten());
    own.map(str::to_owned).chain(inner.flat_map(|it| texts_under(it, dotted))).collect()
}

fn parse(format: Format, text: &str) -> Option<Value> {
    syntax::parse(format, text.as_bytes()).ok()?.pop()
}

fn write(format: Format, data: &Value) -> String {
    match format {
        Format::Yaml => serde_yaml::to_string(data).unwrap_or_default(),
        _ => serde_json::to_string_pretty(data).unwrap_or_default() + "\n",
    }
}

/// Keeps the keys that hold maps and lists of a top-level map, so that a merge has to go inside.
fn rename(data: &mut Value) {
    let is_container = |value: &Value| value.is_mapping() || value.is_sequence();
    let renamed =
        |key: Value| key.as_str().map_or(key.clone(), |key| format!("{key}{USERS}").into());
    match data {
        Value::Mapping(map) => {
            let entries = std::mem::take(map).into_iter().map(|(key, mut value)| {
                if let Value::Mapping(inner) = &mut value {
                    *inner = std::mem::take(inner)
                        .into_iter()
                        .map(|(key, it)| (renamed(key), it))
                        .collect();
                }
                change_scalars(&mut value, true, &|_| true);
                (if is_container(&value) { key } else { renamed(key) }, value)
            });
            *map = entries.collect();
        }
        _ => drop(change_scalars(data, true, &|_| true)),
    }
}

/// Changes the scalars inside lists, or those outside. Says whether there were any.
fn change_scalars(value: &mut Value, in_lists: bool, may_change: &dyn Fn(&str) -> bool) -> bool {
    let mut has_changed = false;
    match value {
        Value::Mapping(map) => {
            map.values_mut().for_each(|it| has_changed |= change_scalars(it, in_lists, may_change));
        }
        Value::Sequence(items) if in_lists => {
            items.iter_mut().for_each(|it| has_changed |= change_all(it, may_change))
        }
        Value::Sequence(_) => {}
        _ => has_changed = !in_lists && change_all(value, may_change),
    }
    has_changed
}

fn change_all(value: &mut Value, may_change: &dyn Fn(&str) -> bool) -> bool {
    let inner: Vec<&mut Value> = match value {
        Value::Mapping(map) => map.values_mut().collect(),
        Value::Sequence(items) => items.iter_mut().collect(),
        Value::String(text) if may_change(text) => {
            text.push_str(USERS);
            return true;
        }
        Value::Bool(truth) => {
            *truth = !*truth;
            return true;
        }
        Value::Number(number) => {
            *number = number.as_i64().unwrap_or(0).wrapping_add(1).into();
            return true;
        }
        _ => Vec::new(),
    };
    inner.into_iter().filter_map(|it| change_all(it, may_change).then_some(())).count() > 0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_gives_a_file_that_it_can_be_merged_into() {
        assert_eq!(
            like("a.yml", "on: true\nmap: {x: 1}\nlist: [a]\n"),
            "on-users: true\nmap:\n  x-users: 1\nlist:\n- a-users\n"
        );
        assert_eq!(like("a.yml", "  x: 1\n"), "other:\n  x-users: 1\nsection:\n  x-users: 1\n");
    }

    #[test]
    fn the_same_keys_get_other_values() {
        assert_eq!(
            with_same_keys("a.yml", "a: {b: x, c: [y]}\n").unwrap(),
            "a:\n  b: x-users\n  c:\n  - y\n"
        );
        assert_eq!(with_same_keys("a.yml", "a: [y]\n"), None);
    }

    #[test]
    fn a_block_may_have_any_indent() {
        let indent = " ".repeat(70_000);
        assert!(
            like("a.yml", &format!("{indent}key: 1\n")).starts_with(&format!("other:\n{indent}"))
        );
    }
}
