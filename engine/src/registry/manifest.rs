//! The list of everything that a registry holds.

use std::collections::{BTreeMap, BTreeSet};

use semver::Version;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::content_sha256;
use super::profile_entry::{ProfileEntry, is_plain_name};
use crate::adapter::{Adapter, Channel, Front, Id, Standing};
use crate::diagnostic::Result;
use crate::path::RepoPath;
use crate::repo::lockfile::Yanks;

/// The manifest's name in a registry.
pub const MANIFEST: &str = "manifest";
/// Raised only by a change that an older reader would get wrong. Fields may be added without it.
const FORMAT: u64 = 1;

crate::problems! {
    enum ManifestProblem {
        Malformed { place: String, reason: String } => Invalid "manifest-invalid",
            "`{place}` is not a registry's manifest: {reason}",
            "a registry is a folder written by `shipctl adapter publish`; adopters name it in `api.registry_url`";
        Entry { place: String, number: usize, reason: String } => Invalid "manifest-invalid",
            "entry {number} of `{place}` is refused: {reason}",
            "have the registry's owner restore the manifest that `shipctl adapter publish` wrote";
        Profile { place: String, number: usize, reason: String } => Invalid "manifest-invalid",
            "profile {number} of `{place}` is refused: {reason}",
            "have the registry's owner restore the manifest that `shipctl adapter publish` wrote";
        TooNew { place: String, format: u64 } => ShipctlTooOld "manifest-too-new",
            "`{place}` has format {format}, and this shipctl reads up to {FORMAT}",
            "upgrade shipctl";
    }
}

/// One version of one adapter.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ManifestEntry {
    #[serde(flatten, with = "split_id")]
    pub id: Id,
    pub version: Version,
    /// From the registry's root.
    pub url: RepoPath,
    pub content_sha256: String,
    pub min_shipctl: Version,
    #[serde(flatten)]
    pub standing: Standing,
    #[serde(default)]
    pub aliases: Vec<String>,
    /// How often a yank was taken back. It tells that from a manifest older than the yank.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub unyanked: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl ManifestEntry {
    pub(super) fn of(adapter: &Adapter) -> Self {
        let Front { id, version, min_shipctl, aliases, .. } = adapter.front.clone();
        Self {
            url: RepoPath::trusted(format!("{id}@{version}.md")),
            content_sha256: content_sha256(adapter.source.text()),
            standing: adapter.front.standing.clone(),
            id,
            version,
            min_shipctl,
            aliases,
            unyanked: 0,
        }
    }

    /// `tool/ci/gh-actions@1.0.0`.
    pub fn label(&self) -> String {
        format!("{}@{}", self.id, self.version)
    }
}

/// An entry of either kind.
fn read_entry<T: DeserializeOwned>(value: &Value) -> Result<T, String> {
    // So few characters that no server or URL parser can read another place into them.
    let url = value["url"].as_str().unwrap_or("");
    let is_plain = url.chars().all(|c| c.is_ascii_alphanumeric() || "/@._-".contains(c));
    if !is_plain || RepoPath::new(url).is_err() {
        return Err(format!("the url {} is not a plain path inside the registry", value["url"]));
    }
    T::deserialize(value).map_err(|error| error.to_string())
}

fn read_profiles(place: &str, listed: &[Value]) -> Result<Vec<ProfileEntry>> {
    let (mut entries, mut keys) = (Vec::new(), BTreeSet::new());
    for (number, value) in (1..).zip(listed) {
        let refused = |reason| ManifestProblem::Profile { place: place.to_owned(), number, reason };
        let entry: ProfileEntry = read_entry(value).map_err(refused)?;
        if !is_plain_name(&entry.name) {
            return Err(refused(format!("{} is not a plain name", value["name"])).into());
        }
        if !keys.insert((entry.name.clone(), entry.channel)) {
            return Err(refused(format!("`{}` is listed twice", entry.name)).into());
        }
        entries.push(entry);
    }
    Ok(entries)
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Manifest {
    /// By id, then by version.
    pub entries: Vec<ManifestEntry>,
    /// By name, then by channel.
    pub profiles: Vec<ProfileEntry>,
}

impl Manifest {
    /// Reads the manifest that messages will call `place`.
    pub fn parse(place: &str, bytes: &[u8]) -> Result<Self> {
        let malformed = |reason| ManifestProblem::Malformed { place: place.to_owned(), reason };
        let json = crate::syntax::text::split_bom(bytes).1;
        let document: Value =
            serde_json::from_slice(json).map_err(|e| malformed(format!("it is not JSON ({e})")))?;
        Self::from_json(place, &document)
    }

    pub(super) fn from_json(place: &str, document: &Value) -> Result<Self> {
        let malformed = |reason| ManifestProblem::Malformed { place: place.to_owned(), reason };
        let format =
            document["format"].as_u64().ok_or_else(|| malformed("it has no `format`".into()))?;
        if format > FORMAT {
            return Err(ManifestProblem::TooNew { place: place.to_owned(), format }.into());
        }
        let listed = document["entries"]
            .as_array()
            .ok_or_else(|| malformed("it has no `entries`".into()))?;
        let (mut entries, mut labels) = (Vec::new(), BTreeSet::new());
        for (number, value) in (1..).zip(listed) {
            let refused =
                |reason| ManifestProblem::Entry { place: place.to_owned(), number, reason };
            let entry: ManifestEntry = read_entry(value).map_err(refused)?;
            if !labels.insert(entry.label()) {
                return Err(refused(format!("{} is listed twice", entry.label())).into());
            }
            entries.push(entry);
        }
        let profiles = match &document["profiles"] {
            Value::Null => Vec::new(),
            Value::Array(listed) => read_profiles(place, listed)?,
            _ => return Err(malformed("its `profiles` is not a list".into()).into()),
        };
        Ok(Self::sorted(entries, profiles))
    }

    pub(super) fn sorted(mut entries: Vec<ManifestEntry>, mut profiles: Vec<ProfileEntry>) -> Self {
        entries.sort_by(|a, b| (&a.id, &a.version).cmp(&(&b.id, &b.version)));
        profiles.sort_by(|a, b| (&a.name, a.channel).cmp(&(&b.name, b.channel)));
        Self { entries, profiles }
    }

    pub(crate) fn to_json(&self) -> Value {
        #[derive(Serialize)]
        struct StoredManifest<'a> {
            format: u64,
            entries: &'a [ManifestEntry],
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            profiles: &'a [ProfileEntry],
        }
        let Self { entries, profiles } = self;
        serde_json::to_value(StoredManifest { format: FORMAT, entries, profiles })
            .unwrap_or_default()
    }

    /// By name. On edge, a profile that is being tried there hides the stable one.
    pub(crate) fn profiles_on(&self, channel: Channel) -> BTreeMap<&str, &ProfileEntry> {
        let visible = self.profiles.iter().filter(|entry| entry.channel <= channel);
        visible.map(|entry| (entry.name.as_str(), entry)).collect()
    }

    /// The yanks that hold once this manifest has been seen, if `yanks` did before.
    pub(super) fn yanks_after(&self, mut yanks: Yanks) -> Yanks {
        for ManifestEntry { id, version, standing, unyanked, .. } in &self.entries {
            match standing.yanked {
                true => yanks.add(id, version, *unyanked),
                false => yanks.take_back(id, version, *unyanked),
            }
        }
        yanks
    }

    /// Oldest first.
    pub(crate) fn versions(&self, id: &Id) -> &[ManifestEntry] {
        let from = &self.entries[self.entries.partition_point(|entry| entry.id < *id)..];
        &from[..from.partition_point(|entry| entry.id == *id)]
    }

    pub(crate) fn get(&self, id: &Id, version: &Version) -> Option<&ManifestEntry> {
        self.versions(id).iter().find(|entry| entry.version == *version)
    }
}

/// An id as Ship lists it: `"kind": "tool", "id": "ci/gh-actions"`.
mod split_id {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::adapter::Id;

    #[derive(Serialize, Deserialize)]
    struct Split {
        kind: String,
        id: String,
    }

    pub(super) fn serialize<S: Serializer>(id: &Id, serializer: S) -> Result<S::Ok, S::Error> {
        let text = id.to_string();
        let (kind, id) = text.split_once('/').unwrap_or_default();
        Split { kind: kind.to_owned(), id: id.to_owned() }.serialize(serializer)
    }

    pub(super) fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Id, D::Error> {
        let Split { kind, id } = Split::deserialize(deserializer)?;
        format!("{kind}/{id}").parse().map_err(serde::de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn entry() -> Value {
        json!({
            "kind": "tool", "id": "ci/x", "version": "1.0.0", "url": "tool/ci/x@1.0.0.md",
            "content_sha256": "00", "min_shipctl": "0.3.0", "yanked": true, "added_later": 1,
        })
    }

    fn parse(format: u64, entries: &[Value]) -> Result<Manifest> {
        Manifest::parse("m", json!({ "format": format, "entries": entries }).to_string().as_bytes())
    }

    #[test]
    fn what_is_written_reads_back() {
        let manifest = parse(1, &[entry()]).unwrap();
        assert!(manifest.versions(&"ci/x".parse().unwrap())[0].standing.yanked);
        assert_eq!(
            Manifest::parse("m", manifest.to_json().to_string().as_bytes()).unwrap(),
            manifest
        );
    }

    #[test]
    fn no_id_version_or_url_can_name_another_place() {
        let urls = ["../x.md", "/x.md", "//host/x.md", "file:///x", "%2e%2e/x", "a\\b", "a?b", ""];
        let others = [("id", "ci/../../x"), ("kind", ".."), ("version", "../1.0.0")];
        for (key, value) in urls.map(|url| ("url", url)).into_iter().chain(others) {
            let mut entry = entry();
            entry[key] = value.into();
            assert_eq!(
                parse(1, &[entry]).unwrap_err().first().code.as_str(),
                "manifest-invalid",
                "{value}"
            );
        }
    }

    #[test]
    fn a_profile_has_a_plain_name_and_url_and_is_listed_once() {
        let profile = |name, url| json!({ "name": name, "url": url, "content_sha256": "00" });
        let is_read = |profiles: Value| {
            let manifest = json!({ "format": 1, "entries": [], "profiles": profiles });
            Manifest::parse("m", manifest.to_string().as_bytes()).is_ok()
        };
        let good = profile("a", "profile/a.yml");
        assert!(is_read(json!([good])));
        let (name, url) = (profile("../a", "a.yml"), profile("a", "../a.yml"));
        for bad in [json!([good, good]), json!([name]), json!([url]), json!([7]), json!({})] {
            assert!(!is_read(bad.clone()), "{bad}");
        }
    }

    #[test]
    fn a_doubled_entry_and_a_newer_format_are_refused() {
        assert!(parse(1, &[entry(), entry()]).unwrap_err().to_string().contains("listed twice"));
        assert_eq!(parse(2, &[json!(7)]).unwrap_err().first().code.as_str(), "manifest-too-new");
    }
}
