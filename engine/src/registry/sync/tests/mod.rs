//! Publishing and syncing through a folder, with the network and the clock played by the test.

mod with_profiles;

use std::cell::{Cell, RefCell};
use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::*;
use crate::adapter::Channel;
use crate::catalog::BaseCatalog;
use crate::diagnostic::Kind;
use crate::host::{CommandOutput, Host, HostError};
use crate::registry::{Publication, cache, publish};
use crate::stack::resolve;

struct World {
    root: TempDir,
    built_in: Catalog,
    hours: Cell<u64>,
    is_down: Cell<bool>,
    asked: RefCell<Vec<String>>,
}

impl Fetch for World {
    fn get(&self, url: &Url) -> Result<Vec<u8>, FetchError> {
        if self.is_down.get() {
            return Err(FetchError::Unreachable("down".into()));
        }
        self.asked.borrow_mut().push(url.path().to_owned());
        fs::read(self.path(&format!("registry{}", url.path()))).map_err(|_| FetchError::Missing)
    }
}

struct BareHost;

impl Host for BareHost {
    fn env(&self, _: &str) -> Option<String> {
        None
    }
    fn has_program(&self, _: &str) -> bool {
        false
    }
    fn run(&self, _: &[&str]) -> Result<CommandOutput, HostError> {
        Err(HostError::Unavailable)
    }
    fn head(&self, _: &Url, _: u16) -> Result<u16, HostError> {
        Err(HostError::Unavailable)
    }
}

/// Each is `name@version`, then any lines of front matter.
fn catalog(adapters: &[&str]) -> Catalog {
    let catalog = Catalog::load(adapters.iter().map(|adapter| {
        let (label, front) = adapter.split_once('\n').unwrap_or((adapter, ""));
        let (name, version) = label.split_once('@').unwrap();
        let min_shipctl = if front.contains("min_shipctl") { "" } else { "min_shipctl: 0.3.0\n" };
        let text = format!(
            "---\nkind: adapter\nsubkind: agent\nname: {name}\nversion: {version}\n{min_shipctl}compatible_presets: all\n{front}{}---\n\
             ## Detect\n- none\n## Bootstrap\n- none\n## Verify\n- none\n## Secrets\n- none\n## Variables\n- none\n",
            if front.is_empty() { "" } else { "\n" }
        );
        (format!("{}{label}.md", crate::catalog::builtin::PREFIX), text)
    }));
    assert!(catalog.broken().is_empty(), "{:?}", catalog.broken());
    catalog
}

impl World {
    fn new(published: &[&str]) -> Self {
        let root = TempDir::new().unwrap();
        let world = Self {
            root,
            built_in: Catalog::default(),
            hours: 0.into(),
            is_down: false.into(),
            asked: RefCell::default(),
        };
        world.publish(published, Channel::Stable).unwrap();
        world
    }

    fn path(&self, path: &str) -> PathBuf {
        self.root.path().join(path)
    }

    fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), text).unwrap();
    }

    fn publish(&self, adapters: &[&str], channel: Channel) -> Result<Vec<Publication>> {
        let published = publish(&catalog(adapters), &self.path("registry"), channel)?;
        Ok(published.adapters.iter().map(|it| it.step).collect())
    }

    /// `api` and `pin` are YAML flow entries. The stack is the agent `a`.
    fn config(&self, api: &str, pin: &str) -> Config {
        let text = format!(
            "version: 1\napi: {{registry_url: 'https://r.example', {api}}}\nstack: {{agents: [a]}}\nartifacts: {{pins: {{{pin}}}}}"
        );
        Config::parse(text.as_bytes(), &BareHost).unwrap()
    }

    fn sync_with(&self, config: &Config, lock: &Lock) -> Result<Synced> {
        let repo = Repo::open(self.root.path()).unwrap();
        let now = SystemTime::UNIX_EPOCH + Duration::from_secs(self.hours.get() * 3600);
        let request = SyncRequest {
            repo: &repo,
            config,
            lock,
            unsynced: &self.built_in,
            now,
            refresh: false,
            all: false,
        };
        sync(&request, self).map(Option::unwrap)
    }

    fn sync(&self, api: &str, pin: &str) -> Result<Synced> {
        self.sync_with(&self.config(api, pin), &Lock::default())
    }

    fn cached(&self) -> Result<Catalog> {
        let repo = Repo::open(self.root.path()).unwrap();
        cache::load(&repo, &self.config("", "").api, Yanks::default())
    }

    /// What `bootstrap` would apply.
    fn stack(&self, api: &str, pin: &str) -> Result<crate::stack::Stack> {
        let config = self.config(api, pin);
        let catalog = BaseCatalog::built_in(self.built_in.clone())
            .with(&Catalog::default(), self.cached()?)?;
        resolve::resolve(&catalog, &config.selection(&catalog, |_| false)?, &Lock::default())
    }

    fn synced_stack(&self, api: &str, pin: &str) -> String {
        self.sync(api, pin).unwrap();
        let labels = self
            .stack(api, pin)
            .unwrap()
            .adapters
            .into_iter()
            .map(|it| it.label().replace("agent:", ""));
        labels.collect::<Vec<_>>().join(" ")
    }
}

const NOW: &str = "ttl_hours: 0";

#[test]
fn only_the_stack_is_fetched_in_versions_that_fit_every_range() {
    let world = World::new(&[
        "a@1.0.0\nrequires: [agent/b, agent/c@1]",
        "b@1.0.0\nrequires: ['agent/c@<1.2']",
        "c@1.1.0",
        "c@1.2.0",
        "c@2.0.0",
        "z@1.0.0",
    ]);
    assert_eq!(world.synced_stack("", ""), "c@1.1.0 b@1.0.0 a@1.0.0");
    assert!(!world.asked.borrow().iter().any(|path| path.contains("z@") || path.contains("2.0.0")));
}

#[test]
fn pins_channels_and_aliases_choose_the_version() {
    let world = World::new(&["x@1.0.0\naliases: [a]", "x@1.1.0\naliases: [a]"]);
    world.publish(&["x@2.0.0\naliases: [a]"], Channel::Edge).unwrap();
    assert_eq!(world.synced_stack("", "tool/agent/x: 1.0.0"), "x@1.0.0");
    assert_eq!(world.synced_stack("channel: edge", ""), "x@2.0.0");
    assert_eq!(world.synced_stack("", ""), "x@1.1.0");
    let error = world.sync("", "tool/agent/x: '2'").unwrap_err();
    assert!(
        error.first().kind == Kind::Unsatisfiable && error.to_string().contains("2.0.0 (edge)"),
        "{error}"
    );

    assert_eq!(
        world.publish(&["x@2.0.0\naliases: [a]"], Channel::Stable).unwrap()[2],
        Publication::Updated
    );
    assert_eq!(
        world.publish(&["x@2.0.0\naliases: [a]"], Channel::Edge).unwrap()[2],
        Publication::Unchanged
    );
    assert_eq!(world.synced_stack(NOW, ""), "x@2.0.0");
}

#[test]
fn the_registry_is_left_alone_within_the_ttl_unless_something_is_missing() {
    let world = World::new(&["a@1.0.0"]);
    world.sync("", "").unwrap();
    world.publish(&["a@1.1.0"], Channel::Stable).unwrap();
    world.asked.take();
    world.hours.set(23);
    assert_eq!(
        world.sync("", "").unwrap().contact,
        Contact::Recent(Duration::from_secs(23 * 3600))
    );
    assert!(world.asked.borrow().is_empty());
    world.hours.set(24);
    assert_eq!(world.synced_stack("", ""), "a@1.1.0");
    world.publish(&["a@1.2.0"], Channel::Stable).unwrap();
    assert_eq!(world.synced_stack("", "tool/agent/a: 1.2.0"), "a@1.2.0");
}

#[test]
fn offline_the_cache_serves_only_if_allowed_and_enough() {
    let world = World::new(&["a@1.0.0"]);
    world.is_down.set(true);
    assert_eq!(world.sync(NOW, "").unwrap_err().first().kind, Kind::Network);
    world.is_down.set(false);
    world.sync(NOW, "").unwrap();
    world.is_down.set(true);
    let synced = world.sync(NOW, "").unwrap();
    assert_eq!(
        (synced.contact, synced.warnings[0].code.as_str()),
        (Contact::Offline, "registry-unreachable")
    );
    assert_eq!(
        world.sync("ttl_hours: 0, offline_ok: false", "").unwrap_err().first().kind,
        Kind::Network
    );
}

#[test]
fn what_is_yanked_or_deprecated_later_is_treated_so() {
    let world = World::new(&["a@1.0.0", "b@1.0.0"]);
    let pin = "tool/agent/a: 1.0.0";
    world.sync(NOW, pin).unwrap();
    world.publish(&["a@1.0.1\ndeprecated: true\nreplaced_by: agent/b"], Channel::Stable).unwrap();
    assert!(world.sync(NOW, pin).unwrap().warnings[0].fix.contains("tool/agent/b"));
    assert_eq!(world.stack("", pin).unwrap().warnings[0].kind, Kind::Deprecated);

    world.publish(&["a@1.0.0\nyanked: true"], Channel::Stable).unwrap();
    assert_eq!(world.sync(NOW, pin).unwrap_err().first().kind, Kind::Unsatisfiable);
    assert_eq!(world.stack("", pin).unwrap_err().first().code.as_str(), "adapter-yanked");
    assert_eq!(world.synced_stack(NOW, ""), "a@1.0.1");
}

#[test]
fn a_built_in_copy_serves_what_the_registry_lacks_but_not_what_it_yanked() {
    let world = World {
        built_in: catalog(&["a@1.0.0\nrequires: [agent/b]", "b@3.0.0"]),
        ..World::new(&["b@2.0.0"])
    };
    assert_eq!(world.synced_stack("", ""), "b@2.0.0 a@1.0.0");
    world.publish(&["a@1.0.0\nrequires: [agent/b]\nyanked: true"], Channel::Stable).unwrap();
    assert!(world.sync(NOW, "").is_err() && world.sync(NOW, "").is_err());
    assert_eq!(world.stack("", "").unwrap_err().first().code.as_str(), "adapter-yanked");
}

#[test]
fn a_version_for_a_later_shipctl_is_passed_over_or_refused() {
    let world = World::new(&["a@1.0.0", "a@2.0.0\nmin_shipctl: 99.0.0"]);
    assert_eq!(world.sync("", "").unwrap().warnings[0].kind, Kind::ShipctlTooOld);
    assert_eq!(world.synced_stack("", ""), "a@1.0.0");
    assert_eq!(world.sync("", "tool/agent/a: '2'").unwrap_err().first().kind, Kind::ShipctlTooOld);
}

#[test]
fn an_adapter_is_not_kept_without_what_it_requires() {
    let world = World::new(&["a@1.0.0"]);
    world.sync(NOW, "").unwrap();
    world.publish(&["a@2.0.0\nrequires: [agent/b]", "b@1.0.0"], Channel::Stable).unwrap();
    fs::remove_file(world.path("registry/tool/agent/b@1.0.0.md")).unwrap();
    assert_eq!(world.sync(NOW, "").unwrap_err().first().code.as_str(), "download-missing");
    assert_eq!(world.stack("", "").unwrap().adapters[0].label(), "agent:a@1.0.0");
}

#[test]
fn the_cache_follows_a_registry_that_was_started_over() {
    let world = World::new(&["a@1.0.0\nrequires: [agent/b]", "b@2.0.0"]);
    world.sync(NOW, "").unwrap();
    fs::remove_dir_all(world.path("registry")).unwrap();
    world.publish(&["a@1.0.0\nrequires: [agent/b@1]", "b@1.0.0"], Channel::Stable).unwrap();
    let synced = world.sync(NOW, "").unwrap();
    assert_eq!((synced.warnings[0].code.as_str(), synced.dropped.len()), ("republished", 2));
    assert_eq!(world.synced_stack(NOW, ""), "b@1.0.0 a@1.0.0");
}

#[test]
fn ships_own_entries_are_counted_and_never_touched() {
    let world = World::new(&["a@1.0.0"]);
    let own = "---\nartifact_kind: tool\nauthors: [@org/team]\n---\n";
    for folder in ["tool/agent__a@1.0.0", "pattern/x@1.9.0", "pattern/x@1.10.0"] {
        world.write(&format!(".ship/cache/{folder}/ARTIFACT.md"), own);
        world.write(&format!(".ship/cache/{folder}/.meta.json"), r#"{"content_sha256": "0"}"#);
    }
    assert_eq!(world.synced_stack(NOW, ""), "a@1.0.0");
    assert_eq!(world.sync(NOW, "").unwrap().adapters[0].origin, Origin::Cached);
    assert_eq!(
        fs::read_to_string(world.path(".ship/cache/tool/agent__a@1.0.0/ARTIFACT.md")).unwrap(),
        own
    );
    let versions = world.cached().unwrap().cached_versions;
    let versions: Vec<_> =
        versions.iter().map(|(key, all)| format!("{key}@{}", all.last().unwrap())).collect();
    assert_eq!(versions, ["pattern/x@1.10.0", "tool/agent/a@1.0.0"]);
}

#[test]
fn a_cache_from_a_later_shipctl_is_refused_and_kept() {
    let world = World::new(&["a@1.0.0"]);
    world.write(".ship/cache/tool/agent__a@1.0.0/.meta.json", r#"{"adapter_format": 2}"#);
    assert_eq!(world.sync("", "").unwrap_err().first().code.as_str(), "cache-too-new");
    assert_eq!(world.stack("", "").unwrap_err().first().code.as_str(), "cache-too-new");
}

#[cfg(unix)]
#[test]
fn a_cache_that_links_out_of_the_repo_is_not_written() {
    let (world, outside) = (World::new(&["a@1.0.0"]), TempDir::new().unwrap());
    fs::create_dir(world.path(".ship")).unwrap();
    std::os::unix::fs::symlink(outside.path(), world.path(".ship/cache")).unwrap();
    assert_eq!(world.sync("", "").unwrap_err().first().code.as_str(), "symlink-escapes");
    assert_eq!(fs::read_dir(outside.path()).unwrap().count(), 0);
}

#[test]
fn a_published_version_never_changes_and_a_refusal_writes_nothing() {
    let world = World::new(&["a@1.0.0"]);
    let file = world.path("registry/tool/agent/a@1.0.0.md");
    let first = fs::read(&file).unwrap();
    let refusal =
        |adapters| world.publish(adapters, Channel::Stable).unwrap_err().first().code.as_str();
    assert_eq!(refusal(&["a@1.0.0\ndescription: x", "b@1.0.0"]), "already-published");
    assert_eq!(refusal(&["b@1.0.0\ncontent_sha256: abc"]), "hash-stale");
    assert!(!world.path("registry/tool/agent/b@1.0.0.md").exists());

    fs::write(&file, "damaged").unwrap();
    assert_eq!(refusal(&["b@1.0.0"]), "registry-damaged");
    assert_eq!(world.publish(&["a@1.0.0"], Channel::Stable).unwrap(), [Publication::Updated]);
    assert_eq!(
        world.publish(&["a@1.0.0\nyanked: true"], Channel::Stable).unwrap(),
        [Publication::Updated]
    );
    assert_eq!(fs::read(&file).unwrap(), first);
}
