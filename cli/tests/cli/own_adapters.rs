//! Adapters that a repo keeps in `.ship/adapters/`.

use crate::support::World;
use crate::testing::writes;

const OWN: &str = ".ship/adapters/ours.md";

fn keeping(id: &str, body: &str) -> World {
    let world = World::new();
    world.write(OWN, std::fs::read(world.adapter(id, body)).unwrap());
    world
}

#[test]
fn every_command_has_them_and_uninstall_leaves_them() {
    let world = keeping(
        "agent/demo",
        &format!("## Detect\n- `demo.cfg` exists\n\n{}", writes("a.txt", "a.txt")),
    );
    world.write("demo.cfg", "");
    let before = world.tree();
    world.run("adapter list").ok().says("demo");
    world.run("adapter detect").ok().says("demo.cfg exists");
    world.run("adapter lint demo").ok();
    world.run("adapter test demo --filter ::empty::cli").ok();
    world.run("adapter test").ok().says("+hello");
    world.run("init --bootstrap --yes --preset cli").ok();
    world.run("doctor --no-network").ok().says("agent/demo");
    world.run("status").ok().says("demo");
    world.run("uninstall").ok();
    assert_eq!(world.tree(), before);
}

#[test]
fn one_lies_over_a_built_in_adapter_of_a_higher_version_and_an_edit_to_it_is_drift() {
    let world = keeping("agent/codex@0.1.0", &writes("a.txt", "a.txt"));
    world.run("init --bootstrap --yes --preset cli --agents codex").ok();
    assert!(world.has("a.txt") && !world.has("AGENTS.md"));
    world.run("status").ok().never_says("newer");
    world.write(OWN, world.read(OWN).replace("hello\n", "hello again\n"));
    world.run("bootstrap --check").exits(1).says("+hello again");
}

#[test]
fn a_broken_one_stops_only_what_needs_it() {
    let world = keeping("agent/codex@one", "");
    world.run("init --bootstrap --yes --preset cli --agents cursor").ok().says("own-file-broken");
    assert_ne!(world.run("init --bootstrap --yes --agents codex").says("ours.md").code, Some(0));
    assert!(!world.has("AGENTS.md"), "the built-in one does not stand in");
}

#[test]
fn no_adapter_writes_there() {
    let world = World::new();
    for path in [".ship/adapters/evil.md", ".SHIP/Adapters/evil.md"] {
        let file = world.adapter("agent/demo", &writes(path, path));
        world.run(&format!("adapter bootstrap {file}")).exits(1);
    }
    assert!(world.tree().is_empty());
}

#[cfg(unix)]
#[test]
fn nor_through_a_symlink() {
    let world = keeping("agent/demo", &writes("docs/evil.md", "docs/evil.md"));
    std::os::unix::fs::symlink(".ship/adapters", world.repo.join("docs")).unwrap();
    world.run("adapter bootstrap demo").exits(1);
    assert!(!world.has("docs/evil.md"));
}
