//! From a catalog to a static registry. A version's file is written once and never changes.

use std::io;
use std::path::Path;

use super::{
    MANIFEST, Manifest, ManifestEntry, ProfileEntry, check_stamp, content_sha256, publish_profiles,
    signature, substance,
};
use crate::adapter::{Adapter, Channel, Standing};
use crate::apply::RunLock;
use crate::catalog::{Catalog, relations};
use crate::diagnostic::{Diagnostic, Error, Problem, Result};
use crate::lint;
use crate::path::RepoPath;
use crate::profile::Profiles;
use crate::repo::{Reader, Repo, atomic};

crate::problems! {
    enum PublishProblem {
        Changed { label: String } => Invalid "already-published",
            "{label} is already published with other content, and a published version never changes",
            "give it a new version; `shipctl adapter gate DIR --base REF --fix` works out which";
        Damaged { path: String, label: String } => HashMismatch "registry-damaged",
            "the registry's `{path}` is missing, or is not the {label} that was published",
            "restore the file from a backup, or publish that version again as it was";
        Inside { out: String } => Usage "registry-in-catalog",
            "`{out}` lies inside the catalog, so its files would be taken for adapters",
            "give `--out` a directory elsewhere";
        Write { out: String, error: io::Error } => Io "write-failed",
            "cannot write the registry `{out}`: {error}",
            "give `--out` a directory that you may write to";
    }
}

/// What publishing did to an entry.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Publication {
    Added,
    /// Its [`Standing`] or, for a profile, its text changed, or its file was put back.
    Updated,
    Unchanged,
}

#[derive(Debug)]
pub struct Published<Entry = ManifestEntry> {
    pub entry: Entry,
    pub step: Publication,
}

/// All that a registry lists.
#[derive(Debug)]
pub struct Listing {
    pub adapters: Vec<Published>,
    pub profiles: Vec<Published<ProfileEntry>>,
    pub warnings: Vec<Diagnostic>,
}

/// Publishes the catalog in `dir`, unless it fails lint or names an adapter that is neither in it
/// nor in `base`. The `given` profiles go with its own.
pub fn publish_folder(
    dir: &Path,
    base: &Catalog,
    given: Profiles,
    out: &Path,
    channel: Channel,
) -> Result<Listing> {
    let catalog = Catalog::read_named_dir(dir)?.with_profiles(given);
    if is_inside(out, dir) {
        return Err(PublishProblem::Inside { out: out.display().to_string() }.into());
    }
    let whole = catalog.clone().over(&base.only(|it| catalog.versions(it.id()).is_empty()));
    let mut problems: Vec<_> =
        catalog.broken().iter().flat_map(|broken| broken.error.clone()).collect();
    for adapter in catalog.all() {
        problems.extend(lint::lint(adapter, &whole));
        problems.extend(relations::dangling(adapter, &whole));
    }
    problems.retain(Diagnostic::is_error);
    Error::check(problems)?;
    publish(&catalog, out, channel)
}

/// `path` need not exist yet.
fn is_inside(path: &Path, dir: &Path) -> bool {
    let path = std::path::absolute(path).unwrap_or_default();
    let nearest = path.ancestors().find_map(|above| above.canonicalize().ok());
    nearest.zip(dir.canonicalize().ok()).is_some_and(|(nearest, dir)| nearest.starts_with(dir))
}

/// Adds `catalog` to the registry at `out`, and returns all that the registry then lists.
/// Every refusal comes before the first write, and the manifest is written last.
pub fn publish(catalog: &Catalog, out: &Path, channel: Channel) -> Result<Listing> {
    let failed = |error| PublishProblem::Write { out: out.display().to_string(), error };
    let stale = catalog.all().filter_map(|adapter| check_stamp(adapter).err());
    Error::check(stale.flatten().chain(publish_profiles::problems(&catalog.profiles)).collect())?;
    std::fs::create_dir_all(out).map_err(failed)?;
    let registry = Repo::open(out)?;
    // Two runs that both add to one manifest would each drop what the other added.
    let _run_lock = RunLock::acquire(&registry)?;
    let reader = registry.reader();
    let before = match reader.read(&RepoPath::trusted(MANIFEST))? {
        Some(file) => Manifest::parse(&out.join(MANIFEST).display().to_string(), &file.bytes)?,
        None => Manifest::default(),
    };

    let (mut entries, mut files, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for adapter in catalog.all() {
        let mut entry = ManifestEntry::of(adapter);
        entry.standing.channel = entry.standing.channel.max(channel);
        match before.get(&entry.id, &entry.version) {
            None => files.push((entry.url.clone(), adapter.source.text())),
            Some(published) => {
                match read_published(&reader, published) {
                    Ok(file) => {
                        problems.extend(check_same(&file, adapter).err().into_iter().flatten())
                    }
                    Err(_) if published.content_sha256 == entry.content_sha256 => {
                        files.push((published.url.clone(), adapter.source.text()));
                    }
                    Err(error) => problems.extend(error),
                }
                // What reached stable stays there: adopters have it.
                let channel = entry.standing.channel.min(published.standing.channel);
                let is_taken_back = published.standing.yanked && !entry.standing.yanked;
                entry = ManifestEntry {
                    unyanked: published.unyanked.saturating_add(is_taken_back.into()),
                    standing: Standing { channel, ..entry.standing },
                    ..published.clone()
                };
            }
        }
        entries.push(entry);
    }
    let profiles = publish_profiles::listed(&before.profiles, &catalog.profiles, channel);
    for entry in &profiles {
        match profile_to_write(&reader, entry, &catalog.profiles) {
            Ok(text) => files.extend(text.map(|text| (entry.url.clone(), text))),
            Err(error) => problems.extend(error),
        }
    }
    let current = Manifest::sorted(entries, Vec::new());
    let earlier =
        before.entries.iter().filter(|entry| current.get(&entry.id, &entry.version).is_none());
    problems
        .extend(earlier.clone().filter_map(|entry| read_published(&reader, entry).err()).flatten());
    Error::check(problems)?;

    let all =
        current.entries.iter().chain(earlier).map(|entry| deprecated_like_newest(entry, &current));
    let after = Manifest::sorted(all.collect(), profiles);
    for (path, text) in &files {
        registry.dir().create_dir_all(path.split().0).map_err(failed)?;
        atomic::write_in(registry.dir(), path.as_str(), text.as_bytes()).map_err(failed)?;
    }
    if after != before {
        atomic::write_in(registry.dir(), MANIFEST, format!("{:#}\n", after.to_json()).as_bytes())
            .map_err(failed)?;
    }
    let written: Vec<&RepoPath> = files.iter().map(|(path, _)| path).collect();
    let stale = signature::staleness(&registry.reader(), out, after != before);
    Ok(Listing { warnings: Vec::from_iter(stale), ..listing(&before, after, &written) })
}

fn listing(before: &Manifest, after: Manifest, written: &[&RepoPath]) -> Listing {
    let step = |is_same: Option<bool>, url: &RepoPath| match is_same {
        None => Publication::Added,
        Some(true) if !written.contains(&url) => Publication::Unchanged,
        Some(_) => Publication::Updated,
    };
    let adapters = after.entries.into_iter().map(|entry| {
        let is_same = before.get(&entry.id, &entry.version).map(|old| *old == entry);
        Published { step: step(is_same, &entry.url), entry }
    });
    let profiles = after.profiles.into_iter().map(|entry| {
        let is_known = before.profiles.iter().any(|old| old.name == entry.name);
        let is_same = is_known.then(|| before.profiles.contains(&entry));
        Published { step: step(is_same, &entry.url), entry }
    });
    Listing { adapters: adapters.collect(), profiles: profiles.collect(), warnings: Vec::new() }
}

/// The text for the file of `entry`, unless the registry has it intact.
fn profile_to_write<'p>(
    reader: &Reader,
    entry: &ProfileEntry,
    profiles: &'p Profiles,
) -> Result<Option<&'p str>> {
    if reader.read(&entry.url)?.is_some_and(|file| entry.text_of(&file.bytes).is_some()) {
        return Ok(None);
    }
    let mut texts = profiles.own().map(|profile| profile.source.text());
    let (path, label) = (entry.url.to_string(), format!("profile `{}`", entry.name));
    let text = texts.find(|text| entry.text_of(text.as_bytes()).is_some());
    Ok(Some(text.ok_or(PublishProblem::Damaged { path, label })?))
}

fn read_published(reader: &Reader, entry: &ManifestEntry) -> Result<Vec<u8>> {
    let is_intact = |bytes: &[u8]| {
        str::from_utf8(bytes).is_ok_and(|text| content_sha256(text) == entry.content_sha256)
    };
    match reader.read(&entry.url)? {
        Some(file) if is_intact(&file.bytes) => Ok(file.bytes.clone()),
        _ => {
            Err(PublishProblem::Damaged { path: entry.url.to_string(), label: entry.label() }
                .into())
        }
    }
}

/// Refuses an adapter that differs from its published file in more than its standing.
fn check_same(published: &[u8], adapter: &Adapter) -> Result<()> {
    let published = Adapter::parse(adapter.source.name(), published);
    if published
        .is_ok_and(|old| substance(&old, &Standing::KEYS) == substance(adapter, &Standing::KEYS))
    {
        return Ok(());
    }
    let label = ManifestEntry::of(adapter).label();
    Err(PublishProblem::Changed { label }.at(adapter.at_key("version")).into())
}

/// An adapter is deprecated as a whole, so those who pinned an earlier version hear of it too.
fn deprecated_like_newest(entry: &ManifestEntry, current: &Manifest) -> ManifestEntry {
    let mut entry = entry.clone();
    let says_so_itself =
        current.get(&entry.id, &entry.version).is_some_and(|own| own.standing.deprecated);
    let newest = current.versions(&entry.id).last().filter(|newest| newest.version > entry.version);
    if let Some(newest) = newest.filter(|_| !says_so_itself) {
        entry.standing.deprecated = newest.standing.deprecated;
        entry.standing.replaced_by.clone_from(&newest.standing.replaced_by);
    }
    entry
}
