//! Profiles on their way from a catalog to a repo's cache.

use super::*;
use crate::profile::Profiles;
use crate::registry::cached_profiles::FILE;
use crate::syntax::hash::sha256;

fn profile(title: &str) -> String {
    format!(
        "kind: profile\ntitle: {title}\nfiles:\n  - what: pipeline\n    source: https://example.com\n    \
         paths: [kiln.yml]\n    validators: [{{name: kiln, command: [kiln]}}]\n"
    )
}

impl World {
    fn publish_profile(
        &self,
        name: &str,
        text: &str,
        channel: Channel,
    ) -> Result<Vec<Publication>> {
        let profiles = Profiles::load([(format!("{name}.yml"), text)]);
        let catalog = catalog(&["a@1.0.0"]).with_profiles(profiles);
        let listing = publish(&catalog, &self.path("registry"), channel)?;
        Ok(listing.profiles.iter().map(|it| it.step).collect())
    }

    fn with_profile(title: &str) -> Self {
        let world = Self::new(&["a@1.0.0"]);
        world.publish_profile("kiln", &profile(title), Channel::Stable).unwrap();
        world
    }

    fn titles(&self) -> Vec<String> {
        self.cached().unwrap().profiles.own().map(|profile| profile.title.clone()).collect()
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn profile_file(&self, text: &str) -> String {
        format!("registry/profile/kiln@{}.yml", &sha256(text)[..16])
    }
}

#[test]
fn a_profile_arrives_once_and_without_its_validators() {
    let world = World::with_profile("One");
    assert_eq!(world.sync(NOW, "").unwrap().profiles[0].origin, Origin::Fetched);
    let profiles = world.cached().unwrap().profiles;
    let kiln = profiles.own().next().unwrap();
    assert_eq!((&*kiln.name, kiln.files[0].validators.len()), ("kiln", 0));

    world.asked.take();
    assert_eq!(world.sync(NOW, "").unwrap().profiles[0].origin, Origin::Cached);
    assert_eq!(world.sync("", "").unwrap().contact, Contact::Recent(Duration::ZERO));
    assert_eq!(world.asked.take(), ["/manifest"]);
}

#[test]
fn a_copy_of_a_built_in_profile_leaves_that_one_in_place() {
    let (world, built_in) = (World::new(&[]), Profiles::default());
    let copied = built_in.all().next().unwrap();
    world.publish_profile(&copied.name, copied.source.text(), Channel::Stable).unwrap();
    assert_eq!(world.sync("", "").unwrap().profiles.len(), 0);
    assert_eq!(world.titles(), [""; 0]);
}

#[test]
fn a_changed_profile_replaces_the_old_one_on_its_channel() {
    use Publication::{Unchanged, Updated};
    let world = World::with_profile("One");
    let publish = |title, channel| world.publish_profile("kiln", &profile(title), channel).unwrap();
    let synced = |api| world.sync(api, "").map(|_| world.titles()).unwrap();
    assert_eq!(publish("One", Channel::Edge), [Unchanged]);
    assert_eq!(publish("Two", Channel::Edge), [Unchanged, Updated]);
    assert_eq!(publish("One", Channel::Stable), [Unchanged, Unchanged]);
    assert_eq!([synced(""), synced("channel: edge")], [["One"], ["Two"]]);
    assert_eq!(publish("Two", Channel::Stable), [Updated]);
    world.publish(&["b@1.0.0"], Channel::Stable).unwrap();
    assert_eq!(synced(NOW), ["Two"]);
}

#[test]
fn with_no_profiles_neither_the_registry_nor_the_cache_speaks_of_them() {
    let world = World::with_profile("One");
    world.sync(NOW, "").unwrap();
    fs::remove_dir_all(world.path("registry")).unwrap();
    world.publish(&["a@1.0.0"], Channel::Stable).unwrap();
    world.sync(NOW, "").unwrap();
    assert!(!world.read("registry/manifest").contains("profiles"));
    assert!(!world.path(&format!(".ship/cache/{FILE}")).exists());
}

#[test]
fn a_broken_or_misnamed_profile_is_not_published() {
    let world = World::new(&[]);
    for (name, text, code) in
        [("kiln", "kind: profile\n", "profile-invalid"), ("k n", &*profile("A"), "profile-name")]
    {
        let refusal = world.publish_profile(name, text, Channel::Stable).unwrap_err();
        assert_eq!(refusal.first().code.as_str(), code);
    }
    assert_eq!(fs::read_dir(world.path("registry")).unwrap().count(), 0);
}

#[test]
fn a_damaged_download_leaves_the_cache_serving_until_it_is_published_again() {
    let (world, two) = (World::with_profile("One"), profile("Two"));
    world.sync(NOW, "").unwrap();
    world.publish_profile("kiln", &two, Channel::Stable).unwrap();
    world.publish(&["a@2.0.0"], Channel::Stable).unwrap();
    world.write(&world.profile_file(&two), &profile("Other"));
    assert_eq!(world.sync(NOW, "").unwrap_err().first().code.as_str(), "hash-mismatch");
    assert_eq!(world.titles(), ["One"]);
    assert_eq!(world.stack("", "").unwrap().adapters[0].label(), "agent:a@1.0.0");

    let refusal = world.publish(&["a@2.0.0"], Channel::Stable).unwrap_err();
    assert_eq!(refusal.first().code.as_str(), "registry-damaged");
    world.publish_profile("kiln", &two, Channel::Stable).unwrap();
    assert_eq!(world.synced_stack(NOW, ""), "a@2.0.0");
    assert_eq!(world.titles(), ["Two"]);
}

#[test]
fn an_edited_cache_is_refused_and_then_mended() {
    let (world, file) = (World::with_profile("One"), format!(".ship/cache/{FILE}"));
    world.sync("", "").unwrap();
    for damaged in [world.read(&file).replace("One", "Own"), "{".to_owned()] {
        world.write(&file, &damaged);
        assert_eq!(world.cached().unwrap_err().first().kind, Kind::CacheCorrupt);
        world.sync("", "").unwrap();
        assert_eq!(world.titles(), ["One"]);
    }
}

#[test]
fn a_profile_from_a_later_release_is_passed_over_with_a_warning() {
    let (world, one) = (World::with_profile("One"), profile("One"));
    let later = format!("{one}added_later: true\n");
    world.write(&world.profile_file(&one), &later);
    let manifest = world.read("registry/manifest").replace(&sha256(&one), &sha256(&later));
    world.write("registry/manifest", &manifest);
    assert_eq!(world.sync("", "").unwrap().warnings[0].code.as_str(), "profile-skipped");
    let profiles = world.cached().unwrap().profiles;
    assert_eq!((profiles.own().count(), profiles.broken().len()), (0, 0));
}
