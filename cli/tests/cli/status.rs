//! `shipctl status`, and what it and `doctor` say of newer versions.

use serde_json::{Value, json};

use crate::repos::{half_merge, oks};
use crate::support::World;
use crate::testing::writes;

const GITLAB: (&str, &str) = (".gitlab-ci.yml", "unit:\n  script: [make]\n");

fn only_repo(world: &World, line: &str, code: i32) -> Value {
    world.run(&format!("status --json {line}")).exits(code).json()["repos"][0].clone()
}

#[test]
fn each_repo_has_a_row_and_drift_fails_the_run() {
    let world = World::new();
    for name in ["clean", "drifted", "merging", "new"] {
        world.checkout(name, &[GITLAB]);
    }
    for name in ["clean", "drifted"] {
        world
            .run(&format!(
                "init --bootstrap --yes --preset cli --agents codex --repo ../all/{name}"
            ))
            .ok();
    }
    world.run("status --repos ../all").ok().says("4 repos: 2 adopted");
    std::fs::remove_file(world.root.join("all/drifted/AGENTS.md")).unwrap();
    half_merge(&world, "merging");

    world
        .run("status --repos ../all")
        .exits(1)
        .says("Drift in AGENTS.md")
        .says("(repo-half-merged)");
    let report = world.run("status --repos ../all --json").exits(1).json();
    assert_eq!(
        oks(&report),
        [("clean", true), ("drifted", false), ("merging", false), ("new", true)]
    );
    let [clean, drifted, _, new] = &report["repos"].as_array().unwrap()[..] else { panic!() };
    assert_eq!((&clean["drift"], &drifted["drift"]), (&json!(false), &json!(true)));
    assert_eq!((&drifted["drifted"], &new["adopted"]), (&json!(["AGENTS.md"]), &json!(false)));
}

#[test]
fn the_job_is_wired_once_no_step_blocks_it_and_while_its_files_are_in_place() {
    let world = World::new();
    world.write(GITLAB.0, GITLAB.1);
    world.run("init --bootstrap --yes --preset cli --ci manual").ok();
    assert_eq!(only_repo(&world, "", 0)["job"], "none");
    world.run("init --bootstrap --yes --ci gitlab-ci").ok();
    world.run("status").ok().says("not wired").says("To do: The CI job cannot get shipctl");
    world.run("bootstrap --var SHIP_COMMAND=/usr/bin/shipctl").ok();
    assert_eq!(only_repo(&world, "", 0)["job"], "wired");
    world.write(GITLAB.0, GITLAB.1);
    assert_eq!(only_repo(&world, "", 1)["job"], "unwired");
}

#[test]
fn a_job_that_has_to_be_registered_is_wired_once_that_is_confirmed() {
    let world = World::new();
    world.run("init --bootstrap --yes --preset cli --ci jenkins --var SHIP_COMMAND=shipctl").ok();
    assert_eq!(only_repo(&world, "", 0)["job"], "unwired");
    world.run("bootstrap --var SHIP_JOB_WIRED=true").ok();
    assert_eq!(only_repo(&world, "", 0)["job"], "wired");
}

#[test]
fn a_newer_addendum_is_told_of_although_its_pin_holds_it_back() {
    let world = World::new();
    let old = world.adapter("addendum/extra", &writes("a.txt", "a.txt"));
    world.write(
        ".ship/config.yml",
        "version: 1\nartifacts: {pins: {collection/addendum-extra: 1.0.0}}\n",
    );
    world.run("bootstrap --catalog ../catalog").ok();
    world.run("doctor --no-network --catalog ../catalog").ok().never_says("newer");
    std::fs::rename(&old, world.catalog.join("extra@1.0.0.md")).unwrap();

    for front in ["channel: edge\n", "yanked: true\n"] {
        world.adapter("addendum/extra@1.1.0", &format!("{front}{}", writes("a.txt", "a.txt")));
        assert_eq!(only_repo(&world, "--catalog ../catalog", 0)["adapters"][0]["latest"], "1.0.0");
    }
    world.adapter("addendum/extra@1.1.0", &writes("a.txt", "a.txt"));
    let adapter = &only_repo(&world, "--catalog ../catalog", 0)["adapters"][0];
    assert_eq!((&adapter["version"], &adapter["latest"]), (&json!("1.0.0"), &json!("1.1.0")));
    for command in ["status", "doctor --no-network", "bootstrap"] {
        let run = world.run(&format!("{command} --catalog ../catalog")).ok();
        run.says("1.1.0 is newer; to upgrade, change the pin `1.0.0`");
    }
}

#[test]
fn what_the_registry_lists_or_has_yanked_shows_without_the_network() {
    let world = World::new();
    let publish = |version: &str, front: &str| {
        world.adapter(
            &format!("agent/demo@{version}"),
            &format!("{front}{}", writes("a.txt", "a.txt")),
        );
        world.run("adapter publish ../catalog --out ../registry").ok();
    };
    publish("1.0.0", "");
    publish("2.0.0", "");
    let url = url::Url::from_directory_path(world.root.join("registry")).unwrap();
    let config = format!("version: 1\napi: {{registry_url: '{url}'}}\nstack: {{agents: [demo]}}\n");
    world.write(".ship/config.yml", config + "artifacts: {pins: {tool/agent/demo: '1'}}\n");
    world.run("sync").ok();
    world.run("bootstrap").ok();
    world.run("sync").ok().says("2.0.0 is newer");
    world.run("status").ok().says("2.0.0 is newer").says("then run `shipctl sync`");

    publish("1.0.0", "yanked: true\n");
    world.run("sync");
    assert_eq!(only_repo(&world, "", 1)["adapters"][0]["yanked"], true);
}
