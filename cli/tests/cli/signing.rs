//! Signed manifests, and what a repo remembers of its registry.

use std::fs;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use ring::signature::{Ed25519KeyPair, KeyPair};

use crate::gate::writing;
use crate::support::World;

/// Signs as `minisign -l` does, which needs no hash that ring lacks.
struct Key(u8);

impl Key {
    fn pair(&self) -> Ed25519KeyPair {
        Ed25519KeyPair::from_seed_unchecked(&[self.0; 32]).unwrap()
    }

    fn labelled(&self, bytes: &[u8]) -> String {
        BASE64_STANDARD.encode([b"Ed", &[self.0; 8][..], bytes].concat())
    }

    fn public(&self) -> String {
        self.labelled(self.pair().public_key().as_ref())
    }

    fn sign(&self, world: &World) {
        let signature = self.pair().sign(world.read("../registry/manifest").as_bytes());
        let of_comment = self.pair().sign(&[signature.as_ref(), b"ours"].concat());
        let (first, second) =
            (self.labelled(signature.as_ref()), BASE64_STANDARD.encode(of_comment));
        let file = format!("untrusted comment: test\n{first}\ntrusted comment: ours\n{second}\n");
        world.write("../registry/manifest.minisig", file);
    }
}

const OWNER: Key = Key(1);

fn publish(world: &World, version: &str, front: &str, text: &str) -> crate::support::Run {
    world.adapter(&format!("agent/demo@{version}"), &format!("{front}{}", writing("a.txt", text)));
    world.run("adapter publish ../catalog --out ../registry").ok()
}

fn configure(world: &World, api: &str) {
    let url = url::Url::from_directory_path(world.root.join("registry")).unwrap();
    let config =
        format!("version: 1\napi: {{registry_url: '{url}', {api}}}\nstack: {{agents: [demo]}}\n");
    world.write(".ship/config.yml", config);
}

/// An adopter with the owner's key, who has applied 1.0.0.
fn adopter() -> World {
    let world = World::new();
    publish(&world, "1.0.0", "", "one");
    OWNER.sign(&world);
    configure(&world, &format!("public_key: '{}'", OWNER.public()));
    world.run("sync").ok();
    world.run("bootstrap").ok();
    world
}

#[test]
fn a_stale_foreign_or_missing_signature_is_refused_and_the_cache_goes_on_serving() {
    let world = adopter();
    publish(&world, "1.0.1", "", "two").says("signature-stale");
    let before = world.tree();
    world.run("sync").exits(12).says("changed since it was signed");
    Key(2).sign(&world);
    world.run("sync").exits(12).says("another key");
    fs::remove_file(world.root.join("registry/manifest.minisig")).unwrap();
    world.run("sync").exits(12);
    world.run("bootstrap").ok();
    assert_eq!(world.tree(), before);

    OWNER.sign(&world);
    world.run("sync").ok().says("fetched   tool/agent/demo@1.0.1");
}

#[test]
fn the_cache_is_verified_without_the_registry() {
    let world = adopter();
    let forger = World::new();
    publish(&forger, "1.0.1", "", "evil");
    configure(&forger, "");
    forger.run("sync").ok();
    fs::remove_dir_all(world.root.join("registry")).unwrap();
    world.run("bootstrap --check").ok();
    let folder = ".ship/cache/tool/agent__demo@1.0.1";
    fs::rename(forger.repo.join(folder), world.repo.join(folder)).unwrap();
    world.run("bootstrap").exits(30).says("is not what was signed");
    assert_eq!(world.read("a.txt"), "one\n");
}

#[test]
fn an_older_manifest_cannot_undo_a_yank_and_the_owner_can() {
    let world = adopter();
    publish(&world, "1.0.1", "", "two");
    OWNER.sign(&world);
    let names = ["../registry/manifest", "../registry/manifest.minisig"];
    let older = names.map(|name| world.read(name));
    publish(&world, "1.0.1", "yanked: true\n", "two");
    OWNER.sign(&world);
    world.run("sync").ok();
    world.run("bootstrap").ok();
    let newer = world.read(names[0]);

    world.write(names[0], &older[0]).write(names[1], &older[1]);
    world.run("sync").exits(12).says("manifest-outdated");
    fs::remove_dir_all(world.repo.join(".ship/cache")).unwrap();
    world.run("sync").exits(12).says("manifest-outdated");

    world.write(names[0], newer);
    publish(&world, "1.0.1", "", "two");
    OWNER.sign(&world);
    world.run("sync").ok().says("demo@1.0.1");
}

#[test]
fn another_text_under_the_locked_version_is_refused_even_in_a_fresh_clone() {
    let world = adopter();
    assert!(world.read(".ship/adapters.lock.json").contains("content_sha256"));
    for folder in ["../registry", ".ship/cache"] {
        fs::remove_dir_all(world.repo.join(folder)).unwrap();
    }
    publish(&world, "1.0.0", "", "evil");
    OWNER.sign(&world);
    world.run("sync").exits(12).says("republished");
}

#[test]
#[ignore = "needs `minisign` on PATH"]
fn minisigns_own_key_and_signature_are_accepted() {
    let world = World::new();
    publish(&world, "1.0.0", "", "one");
    for line in ["-G -W -s key -p key.pub", "-S -s key -m ../registry/manifest"] {
        assert!(world.command("minisign").args(line.split(' ')).output().unwrap().status.success());
    }
    configure(&world, &format!("public_key: '{}'", world.read("key.pub").lines().last().unwrap()));
    world.run("sync").ok();
    publish(&world, "1.0.0", "", "one").never_says("signature-stale");
}
