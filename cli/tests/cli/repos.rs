//! `adapter test --repos`, and how a folder or a file names repos.

use serde_json::Value;

use crate::support::{World, tree};
use crate::testing::writes;

pub(crate) const TOKEN: &str = "tok_9fQ2xL7mZ4vB8nR1";

/// Each repo's last name, and its `ok`.
pub(crate) fn oks(report: &Value) -> Vec<(&str, bool)> {
    let repos = report["repos"].as_array().unwrap().iter();
    let name = |path| Value::as_str(path).unwrap().rsplit(['/', '\\']).next().unwrap();
    repos.map(|it| (name(&it["path"]), it["ok"] == true)).collect()
}

/// Leaves a conflict in its README.
pub(crate) fn half_merge(world: &World, name: &str) {
    let git = |line: &str| world.git(&format!("-C ../all/{name} {line}"));
    for (switch, text) in [("-c other", "theirs\n"), ("main", "ours\n")] {
        git(&format!("switch -q {switch}"));
        world.write(&format!("../all/{name}/README.md"), text);
        git("commit -qam Change");
    }
    let mut merge = world.command("git");
    merge.args(["-C", &format!("../all/{name}"), "-c", "user.name=a", "-c", "user.email=a@b.c"]);
    assert!(!merge.args(["merge", "other"]).output().unwrap().status.success());
}

fn three() -> World {
    let world = World::new();
    world.adapter("agent/demo", &writes("a.txt", "a.txt"));
    world.checkout("one", &[]).checkout("two", &[]).checkout("crowded", &[("a.txt", "ours\n")]);
    world
}

#[test]
fn repos_with_one_result_share_a_row_and_none_is_written() {
    let world = three();
    let before = tree(&world.root);
    let line = "adapter test ../catalog/demo.md --repos ../all --preset cli";
    let run = world.run(line).exits(1).says("2 repos: one, two\n       create a.txt\n");
    let run = run.says("1 repo: crowded\n       refused: file-exists").says("3 repos (1 fails)");
    let rerun = run.out.lines().find_map(|it| it.trim().strip_prefix("rerun: shipctl ")).unwrap();
    world.run(rerun).exits(1).says("agent/demo::crowded::cli");
    let report = world.run(&format!("{line} --json")).exits(1).json();
    assert_eq!(oks(&report), [("crowded", false), ("one", true), ("two", true)]);
    assert_eq!(tree(&world.root), before);
    world.run(&format!("{line} --filter ::one::")).ok().says("1 passed");
    world.run(&format!("{line} --filter nothing")).exits(2);
    world.run(&format!("{line} --list")).ok().says("agent/demo::two::cli\n");
    world.adapter("agent/demo@broken", "");
    world.run(&format!("{line} --list")).ok().says("demo.md::lint::two\n");
    world.run(&format!("{line} --json")).exits(1).says("demo.md::lint::two");
}

#[test]
fn a_bad_repo_fails_alone() {
    let world = three();
    half_merge(&world, "two");
    world.git("init -q --bare ../all/bare");
    world.checkout("broken", &[(".ship/config.yml", &format!("version: 1\ntoken: {TOKEN}: [\n"))]);
    world.write("../list", "all/gone\nall/two\nall/bare\nall/broken\nall/one/README.md\nall/one\n");
    let line = "adapter test ../catalog --repos ../list";
    let run = world.run(&format!("{line} --html page.html --junit junit.xml")).exits(1);
    [
        "repo-unreadable",
        "repo-half-merged",
        "`README.md` has a conflict",
        "repo-bare",
        "config-invalid",
    ]
    .into_iter()
    .fold(run, |run, text| run.says(text))
    .never_says(TOKEN);
    assert!(!world.read("page.html").contains(TOKEN) && !world.read("junit.xml").contains(TOKEN));
    let report = world.run(&format!("{line} --json")).never_says(TOKEN).json();
    let passing: Vec<_> = oks(&report).into_iter().filter(|it| it.1).collect();
    assert_eq!((oks(&report).len(), passing), (6, vec![("one", true)]));
}

#[test]
fn a_rebase_that_has_stopped_without_a_conflict_is_reported() {
    let world = three();
    world.git("-C ../all/one commit -qm Next --allow-empty");
    let mut rebase = world.command("git");
    rebase.args("-C ../all/one rebase --exec false HEAD~1".split(' ')).output().unwrap();
    world.run("status --repos ../all").exits(1).says("repo-half-merged").says("in: one");
}

#[test]
fn a_list_is_read_as_people_save_it() {
    let world = three();
    let absolute = world.root.join("all/two");
    let list = format!("\u{feff}# ours\r\n\r\n all/one/ \r\n\"{}\"\r\nall/one", absolute.display());
    world.write("../list", list);
    let status = || world.run("status --repos ../list --json");
    assert_eq!(status().ok().json()["repos"].as_array().unwrap().len(), 2);
    world.write("../list", b"\xff\xfea\0");
    status().exits(2).says("UTF-8");
    world.write("../list", "# none\n");
    status().exits(2).says("repos-empty");
    world.run("status --repos ../all/one").ok().says("one ");
    world.run("status --repos ../all --repo .").exits(2).says("repo-and-repos");
    world.run("adapter test --repos ../all --live").exits(2);
}

#[test]
fn checkouts_under_their_owners_are_found_and_keep_distinct_names() {
    let world = World::new();
    world.checkout("acme/web", &[]).checkout("acme/api", &[]).checkout("other/web", &[]);
    let run = world.run("adapter test codex --repos ../all --list").ok();
    assert_eq!(run.out, "agent/codex::api\nagent/codex::acme/web\nagent/codex::other/web\n");
}

#[test]
fn each_repo_is_previewed_with_its_own_stack_and_adapters() {
    let world = World::new();
    let own = std::fs::read_to_string(world.adapter("agent/demo", &writes("a.txt", "a.txt")));
    let config = (".ship/config.yml", "version: 1\nstack: {agents: [demo]}\n");
    world.checkout("own", &[config, (".ship/adapters/demo.md", &own.unwrap())]);
    world.checkout("plain", &[(".gitlab-ci.yml", "unit:\n  script: [make]\n")]);
    world
        .run("adapter test --repos ../all")
        .ok()
        .says("1 repo: own\n       agent/demo\n")
        .says("ci/gitlab-ci");
}

#[cfg(unix)]
#[test]
fn no_program_that_a_repo_names_is_run() {
    use std::os::unix::fs::PermissionsExt;
    let world = three();
    let (hook, mark) = (world.root.join("hook"), world.root.join("ran"));
    world.write("../hook", format!("#!/bin/sh\ntouch {}\n", mark.display()));
    std::fs::set_permissions(&hook, PermissionsExt::from_mode(0o755)).unwrap();
    world.git(&format!("-C ../all/one config core.fsmonitor {}", hook.display()));
    for line in [
        "adapter test --repos ../all",
        "status --repos ../all",
        "adapter fixture ../all/one --out one",
    ] {
        world.run(line).ok();
    }
    assert!(!mark.exists());
    world.git("-C ../all/one status");
    assert!(mark.exists(), "git itself does run it");
}
