//! `gate` and `publish`, and the whole way from an edit to an adopter.

use std::fs;

use crate::support::{World, tree};

pub(crate) const GATE: &str = "adapter gate adapters --base main";

pub(crate) fn writing(path: &str, text: &str) -> String {
    format!("## Bootstrap\n```path=\"{path}\"\n{text}\n```\n## Verify\n- `{path}` exists\n")
}

/// A git repo with a catalog of two adapters and one fixture on `main`, and a branch checked out.
pub(crate) fn author() -> World {
    let mut world = World::new();
    world.catalog = world.repo.join("adapters");
    world.write("adapters/README.md", "Adapters.\n");
    world
        .write("fixture-repos/own/fixture.yml", "description: Ours.\n")
        .write("fixture-repos/own/repo/x", "x\n");
    world.adapter("agent/demo", &format!("compatible_presets: [cli]\n{}", writing("a.txt", "one")));
    world.adapter("agent/other", &format!("compatible_presets: [cli]\n{}", writing("b.txt", "b")));
    bless(&world);
    world.git("init --initial-branch main");
    commit(&world);
    world.git("switch --create change");
    world
}

pub(crate) fn bless(world: &World) {
    world.run("adapter test adapters --bless").ok();
}

pub(crate) fn commit(world: &World) {
    world.git("add .");
    world.git("commit --allow-empty --message change");
}

pub(crate) fn edit(world: &World, path: &str, from: &str, to: &str) {
    assert!(world.read(path).contains(from), "{from}");
    world.write(path, world.read(path).replace(from, to));
}

fn tested(world: &World, code: i32) -> Vec<String> {
    let json = world.run(&format!("{GATE} --json")).exits(code).json();
    let tested =
        json["adapters"].as_array().unwrap().iter().filter(|it| it["tested_because"].is_string());
    tested.map(|it| it["id"].as_str().unwrap().replace("tool/agent/", "")).collect()
}

#[test]
fn an_edit_travels_through_the_gate_and_the_registry_to_an_adopter() {
    let (author, adopter) = (author(), World::new());
    let publish = "adapter publish adapters --out ../registry";
    author.run(publish).ok();
    let registry = url::Url::from_directory_path(author.root.join("registry")).unwrap();
    adopter.git("init");
    adopter.write(".ship/config.yml", format!("version: 1\napi: {{registry_url: '{registry}'}}\nstack: {{preset: cli, agents: [demo]}}\n"));
    adopter.run("sync").ok();
    adopter.run("bootstrap").ok();
    assert_eq!(adopter.read("a.txt"), "one\n");

    edit(&author, "adapters/demo.md", "a.txt", "renamed.txt");
    bless(&author);
    commit(&author);
    author.run(GATE).exits(1).says("major: no longer writes `a.txt`").says("--fix");
    author.run(publish).exits(1).says("already published");

    let before = author.tree();
    author.run(&format!("{GATE} --fix")).ok().says("1.0.0 → 2.0.0");
    let changed: Vec<_> = author
        .tree()
        .into_iter()
        .filter(|(path, content)| before.get(path) != Some(content))
        .collect();
    assert_eq!(
        changed.iter().map(|(path, _)| path.as_path()).collect::<Vec<_>>(),
        ["adapters/demo.md"]
    );
    commit(&author);
    let cases = author.run(&format!("{GATE} --json")).ok().json()["cases"].take();
    assert!(
        cases
            .as_array()
            .unwrap()
            .iter()
            .any(|it| it["name"] == "agent/demo::upgrade" && it["status"] == "pass")
    );
    author.run(publish).ok().says("tool/agent/demo@2.0.0");

    adopter.run("sync").ok();
    adopter.run("doctor --no-network").ok();
    adopter.run("bootstrap").ok();
    assert!(adopter.has("renamed.txt") && !adopter.has("a.txt"));
    adopter.run("doctor --no-network").ok();
    adopter.run("bootstrap --check").ok();
}

#[test]
fn tests_and_fixtures_need_no_bump_but_are_run() {
    let world = author();
    assert_eq!(tested(&world, 0), [""; 0]);
    let snapshot = tree(&world.catalog)
        .into_keys()
        .find(|path| path.to_string_lossy().ends_with("demo.snap"))
        .unwrap();
    fs::remove_file(world.catalog.join(snapshot)).unwrap();
    assert_eq!(tested(&world, 1), ["demo"]);
    bless(&world);
    world.write("fixture-repos/own/repo/x", "changed\n");
    assert_eq!(tested(&world, 0), ["demo", "other"]);
}

#[test]
fn a_change_is_tested_together_with_what_did_not_change() {
    let world = author();
    edit(&world, "adapters/demo.md", "a.txt", "b.txt");
    world.run("adapter test adapters/demo.md --bless").ok();
    world.run(&format!("{GATE} --fix")).exits(1).says("composes::agent/demo+agent/other");
}

#[test]
fn a_bump_that_is_too_small_is_reported_once() {
    let world = author();
    edit(&world, "adapters/demo.md", "a.txt", "renamed.txt");
    edit(&world, "adapters/demo.md", "version: 1.0.0", "version: 1.1.0");
    bless(&world);
    let report = world.run(&format!("{GATE} --json")).exits(1).out;
    assert_eq!(report.matches("\"bump-too-small\"").count(), 1, "{report}");
}

#[test]
fn every_adapter_is_linted_and_a_broken_one_is_not_called_deleted() {
    let world = author();
    edit(&world, "adapters/other.md", "version: 1.0.0", "version: one");
    let run = world.run(GATE).exits(1).says("version-malformed");
    assert!(!run.out.contains("deleted"), "{}", run.out);
}

#[test]
fn what_others_merged_since_is_not_taken_for_a_change() {
    let world = author();
    world.git("switch main");
    world.adapter("agent/later", "");
    commit(&world);
    world.git("switch change");
    world.run(GATE).ok().says("no adapter changed");
}

#[test]
fn a_base_without_the_catalog_makes_every_adapter_new() {
    let world = author();
    world.git("mv adapters moved");
    let json = world.run("adapter gate moved --base main --json").ok().json();
    assert_eq!([&json["adapters"][0]["bump"], &json["adapters"][1]["bump"]], ["new", "new"]);
}

#[test]
fn a_catalog_may_be_the_whole_repo_and_fixtures_may_be_named() {
    let mut world = World::new();
    world.catalog = world.repo.clone();
    world.write("mine/own/fixture.yml", "description: Ours.\n").write("mine/own/repo/x", "x\n");
    world.adapter("agent/demo", &format!("compatible_presets: [cli]\n{}", writing("a.txt", "one")));
    world.run("adapter test . --fixtures mine --bless").ok();
    world.git("init");
    commit(&world);
    let gate = "adapter gate . --base HEAD --fixtures mine";
    assert_eq!(world.run(gate).ok().out, "The gate passes: no adapter changed since `HEAD`\n");
    world.write("mine/own/repo/y", "y\n").run(gate).ok().says("a fixture changed");
    edit(&world, "demo.md", "\none\n", "\ntwo\n");
    world.run(gate).exits(1).says("1.0.0 → 1.0.1");
    world.run("adapter gate . --base ../nowhere").exits(11).says("is not a directory");
    world.run("adapter gate demo.md --base HEAD").exits(11).says("is not a folder");
}

#[test]
fn an_unknown_ref_and_a_shallow_clone_are_told_what_to_fetch() {
    let mut world = author();
    commit(&world);
    let origin = url::Url::from_directory_path(&world.repo).unwrap();
    world.git(&format!("clone --depth 1 {origin} ../shallow"));
    world.repo = world.root.join("shallow");
    let gate = "adapter gate adapters --base origin/main";
    let fetch = "fetch --unshallow origin main:refs/remotes/origin/main";
    world.run(gate).exits(11).says(&format!("git {fetch}"));
    world.git(&fetch.replace("--unshallow", "--depth 1"));
    world.run(gate).exits(11).says("git fetch --unshallow");
    world.git(fetch);
    world.run(gate).ok();
}

#[test]
fn the_summary_goes_to_a_file_and_to_the_job_and_escapes_foreign_text() {
    let mut world = author();
    edit(&world, "adapters/demo.md", "## Detect\n\n- none", "## Detect\n\n- `x` contains `<img>`");
    world.write("job.md", "Earlier.\n");
    world.env.extend(
        [("GITHUB_STEP_SUMMARY", "job.md"), ("GITHUB_ACTIONS", "true")]
            .map(|(name, value)| (name.into(), value.into())),
    );
    world
        .run(&format!("{GATE} --summary out/gate.md"))
        .exits(1)
        .says("::error file=adapters/demo.md,line=5");
    let summary = world.read("out/gate.md");
    assert!(
        summary.contains("minor: has a new signal: <code>&lt;img&gt;</code>")
            && !summary.contains("<img>"),
        "{summary}"
    );
    assert_eq!(world.read("job.md"), format!("Earlier.\n{summary}"));
}

#[test]
fn publishing_gives_the_same_bytes_however_the_files_were_saved() {
    let world = author();
    world.run("adapter publish adapters --out ../one --channel edge").ok().says("(edge)");
    world.write(
        "adapters/demo.md",
        format!("\u{feff}{}", world.read("adapters/demo.md").replace('\n', "\r\n")),
    );
    world.run("adapter publish adapters --out ../two --channel edge").ok();
    world.run("adapter publish adapters --out ../two --channel edge").ok().says("0 changed");
    assert_eq!(tree(&world.root.join("one")), tree(&world.root.join("two")));
}

#[test]
fn an_unsound_catalog_is_not_published() {
    let world = World::new();
    let publish = "adapter publish ../catalog --out ../registry";
    world.run(publish).exits(11);
    world.adapter("agent/a", "deprecated: true\nreplaced_by: agent/nobody\n");
    world.run(publish).exits(1).says("tool/agent/nobody");
    world.adapter("agent/a", "## Detect\n- the moon is full\n");
    world.run(publish).exits(1).says("bullet-unreadable");
    world.run("adapter publish ../catalog --out ../catalog/registry").exits(2);
    assert!(!world.root.join("registry").exists());
}
