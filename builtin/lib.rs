//! The catalog, its released versions, the profiles and the fixture repos that `shipctl` carries.
//!
//! This crate serves `shipctl-engine` and `shipctl-harness`, and has no API of its own.

use std::borrow::Cow;
use std::collections::BTreeSet;

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "adapters"]
#[exclude = "*.snap"]
#[exclude = "*.snap.new"]
struct Adapters;

#[derive(Embed)]
#[folder = "released"]
#[include = "*.md"]
struct Released;

#[derive(Embed)]
#[folder = "fixture-repos"]
struct Fixtures;

#[derive(Embed)]
#[folder = "profiles"]
#[include = "*.yml"]
#[exclude = "*.test.yml"]
struct Profiles;

type File = (Cow<'static, str>, Cow<'static, [u8]>);

/// Every file under `adapters/`, by relative path, and then as `released/…` each released version
/// that is not among them, since adopters' locks name it.
#[doc(hidden)]
pub fn adapters() -> impl Iterator<Item = File> {
    let current: Vec<File> = files::<Adapters>().collect();
    let markdown = current.iter().filter(|(path, _)| path.ends_with(".md"));
    let at_hand: BTreeSet<_> = markdown.map(|(_, bytes)| identity(bytes)).collect();
    let earlier: Vec<File> = files::<Released>()
        .filter(|(_, bytes)| !at_hand.contains(&identity(bytes)))
        .map(|(path, bytes)| (format!("released/{path}").into(), bytes))
        .collect();
    current.into_iter().chain(earlier)
}

/// One file under `adapters/`.
#[doc(hidden)]
pub fn adapter_file(path: &str) -> Option<Cow<'static, [u8]>> {
    Adapters::get(path).map(|file| file.data)
}

/// Every file under `fixture-repos/`, by relative path.
#[doc(hidden)]
pub fn fixtures() -> impl Iterator<Item = File> {
    files::<Fixtures>()
}

/// Every profile under `profiles/`, by its file's name.
#[doc(hidden)]
pub fn profiles() -> impl Iterator<Item = File> {
    files::<Profiles>()
}

/// The profile of that name.
#[doc(hidden)]
pub fn profile(name: &str) -> Option<Cow<'static, [u8]>> {
    Profiles::get(&format!("{name}.yml")).map(|file| file.data)
}

fn files<Folder: Embed>() -> impl Iterator<Item = File> {
    Folder::iter().filter_map(|path| Folder::get(&path).map(|file| (path, file.data)))
}

/// The lines that name an adapter and its version, found without parsing it. Whole files would
/// not do: a yank changes the bytes of a version, and a catalog refuses to hold one twice.
fn identity(adapter: &[u8]) -> [Option<&[u8]>; 3] {
    ["subkind:", "name:", "version:"].map(|key| {
        let mut lines = adapter.split(|byte| *byte == b'\n');
        lines.find(|line| line.starts_with(key.as_bytes())).map(<[u8]>::trim_ascii_end)
    })
}
