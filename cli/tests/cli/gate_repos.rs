//! The gate on real repos, and with a base that is reached through symlinks or submodules.

use serde_json::json;

use crate::gate::{GATE, author, bless, commit, edit};
use crate::repos::oks;
use crate::support::{World, tree};

fn change(world: &World, from: &str, to: &str) {
    edit(world, "adapters/demo.md", from, to);
    bless(world);
    world.run(&format!("{GATE} --fix")).ok();
}

#[test]
fn each_distinct_diff_is_shown_once() {
    let world = author();
    let own = world.read("adapters/demo.md");
    world.checkout("one", &[]).checkout("two", &[]).checkout("crowded", &[("a.txt", "ours\n")]);
    world.checkout("own", &[(".ship/adapters/demo.md", &own)]);
    world.run("adapter bootstrap adapters/demo.md --repo ../all/two").ok();
    change(&world, "\none\n", "\nq7Zx9\n");
    let before = tree(&world.root.join("all"));

    let run = world.run(&format!("{GATE} --repos ../all --summary ../summary.md")).ok();
    let shown =
        "2 repos, this change: one, two\n    --- a/a.txt\n    +++ b/a.txt\n    -one\n    +q7Zx9\n";
    run.says(shown)
        .says("still refused (file-exists): crowded")
        .says("own adapter of this name: own");
    assert!(world.read("../summary.md").contains(shown));
    let effects =
        world.run(&format!("{GATE} --repos ../all --json")).ok().json()["effects"].clone();
    let kinds: Vec<_> = effects.as_array().unwrap().iter().map(|it| &it["effect"]).collect();
    assert_eq!(json!(kinds), json!(["changed", "refused", "overridden"]));
    assert_eq!(tree(&world.root.join("all")), before);
}

#[test]
fn a_repo_that_would_newly_be_refused_fails_the_gate_and_a_missing_one_does_not() {
    let world = author();
    world.checkout("one", &[]).checkout("crowded", &[("c.txt", "ours\n")]);
    change(&world, "a.txt", "c.txt");
    world.run(&format!("{GATE} --repos ../all")).exits(1).says("now refused in crowded: `c.txt`");
    let report = world.run(&format!("{GATE} --repos ../all --json")).exits(1).json();
    assert_eq!(oks(&report), [("crowded", false), ("one", true)]);

    world.write("../list", "all/gone\nall/one\n");
    world.run(&format!("{GATE} --repos ../list")).ok().says("gone is not tried");
    world.write("../list", "all/gone\n");
    world.run(&format!("{GATE} --repos ../list")).exits(1).says("no-repo-tried");
}

#[test]
fn an_edit_of_the_users_that_the_new_version_overlaps_is_a_new_refusal() {
    let world = author();
    world.checkout("edited", &[]);
    world.run("adapter bootstrap adapters/demo.md --repo ../all/edited").ok();
    world.write("../all/edited/a.txt", format!("password: {}\n", crate::repos::TOKEN));
    change(&world, "\none\n", "\ntwo\n");
    let run = world.run(&format!("{GATE} --repos ../all")).exits(1);
    run.says("newly refused: edited").never_says(crate::repos::TOKEN);
}

#[test]
fn a_base_without_the_catalog_is_warned_of() {
    let world = author();
    world.run(GATE).ok().never_says("base-empty");
    world.git("mv adapters moved");
    world.run("adapter gate moved --base main --fix").ok().says("base-empty");
}

fn breaks_the_version(world: &World, catalog: &str) {
    let gate = format!("adapter gate {catalog} --base HEAD");
    world.run(&gate).ok().says("no adapter changed");
    edit(world, &format!("{catalog}/demo.md"), "a.txt", "c.txt");
    world.run(&gate).exits(1).says("1.0.0 → 2.0.0");
}

#[cfg(unix)]
#[test]
fn the_base_is_read_through_symlinks() {
    use std::os::unix::fs::symlink;
    for is_absolute in [false, true] {
        let world = author();
        world.write("linked/README.md", "Links.\n");
        symlink("adapters", world.repo.join("hop")).unwrap();
        let start = if is_absolute { world.repo.join("hop") } else { "../hop".into() };
        for name in ["demo.md", "demo.snap"] {
            symlink(start.join(name), world.repo.join("linked").join(name)).unwrap();
        }
        commit(&world);
        breaks_the_version(&world, if is_absolute { "linked" } else { "hop" });
        world.run("adapter gate linked --base HEAD").exits(1).says("1.0.0 → 2.0.0");
    }
}

#[test]
fn the_base_is_read_through_submodules() {
    let origin = author();
    for (place, catalog) in [("vendor/ours", "vendor/ours/adapters"), ("all/ours", "all")] {
        let world = World::new();
        world.git("init -q");
        let add = format!("submodule add -q {} {place}", origin.repo.display());
        world.git(&format!("-c protocol.file.allow=always {add}"));
        commit(&world);
        edit(&world, &format!("{place}/adapters/demo.md"), "a.txt", "c.txt");
        // The submodule's own HEAD now has the edit, and only the outer one has not.
        world.git(&format!("-C {place} commit -qam Change"));
        world.run(&format!("adapter gate {catalog} --base HEAD")).exits(1).says("1.0.0 → 2.0.0");
    }
}
