//! `shipctl adapter fixture`.

use crate::repos::TOKEN;
use crate::support::{World, tree};

fn text_of(world: &World, folder: &str) -> String {
    let files = tree(&world.root.join(folder)).into_values().flatten();
    String::from_utf8(files.flatten().collect()).unwrap()
}

#[test]
fn it_keeps_what_is_read_and_no_secret() {
    let world = World::new();
    world
        .write(".gitlab-ci.yml", format!("variables:\n  A: {TOKEN}\nunit:\n  script: [make]\n"))
        .write(".mcp.json", format!(r#"{{"mcpServers": {{"a": {{"env": {{"K": "{TOKEN}"}}}}}}}}"#))
        .write("CLAUDE.md", format!("Use https://me:{TOKEN}@example.com\npassword: letmein\n"))
        .write(".gitignore", "CLAUDE.local.md\n")
        .write("CLAUDE.local.md", "private notes\n")
        .write(".env", "KEY=canary\n")
        .write("src/main.c", "int x;\n");
    let before = world.tree();
    let report = world.run("adapter fixture . --out ../fixtures/ours --json").ok().json();
    assert_eq!(report["warnings"], serde_json::json!([]));
    assert!(report["masked"].as_array().unwrap().contains(&".gitlab-ci.yml".into()));
    let kept = text_of(&world, "fixtures");
    assert!(kept.contains("script: [make]"), "{kept}");
    for gone in [TOKEN, "letmein", "private notes", "canary", "int x"] {
        assert!(!kept.contains(gone), "{gone} in {kept}");
    }
    assert!(
        !world.has("../fixtures/ours/repo/src") && !world.has("../fixtures/ours/repo/.gitignore")
    );
    assert_eq!(world.tree(), before);
    world.run("adapter test gitlab-ci claude --fixtures ../fixtures --filter ::ours::cli").ok();
}

#[test]
fn what_adapters_wrote_is_left_out() {
    let world = World::new();
    world.write("AGENTS.md", "Be brief.\n");
    world.run("init --bootstrap --yes --preset cli --ci gh-actions --agents codex").ok();
    world.run("adapter fixture . --out ../ours").ok();
    assert_eq!(world.read("../ours/repo/AGENTS.md"), "Be brief.\n");
    assert!(!text_of(&world, "ours").contains("ship"), "{}", text_of(&world, "ours"));
}

#[test]
fn a_signal_that_masking_hides_is_told_of() {
    let world = World::new();
    world.adapter("agent/demo", "## Detect\n- `a.yml` matches `x9q2w7`\n");
    world.write("a.yml", "token: x9q2w7\n");
    world
        .run("adapter fixture . --out ../ours --catalog ../catalog")
        .ok()
        .says("mask-hides-signal");
}

#[cfg(unix)]
#[test]
fn a_symlink_stays_one_and_is_not_followed_out_of_the_repo() {
    let world = World::new();
    world.write("AGENTS.md", "Be brief.\n").write("../private/rules", "elsewhere\n");
    std::os::unix::fs::symlink("AGENTS.md", world.repo.join("CLAUDE.md")).unwrap();
    std::os::unix::fs::symlink(world.root.join("private/rules"), world.repo.join("GEMINI.md"))
        .unwrap();
    world.run("adapter fixture . --out ../ours").ok();
    let kept = text_of(&world, "ours");
    assert!(
        kept.contains("CLAUDE.md: AGENTS.md")
            && !kept.contains("private")
            && !kept.contains("elsewhere"),
        "{kept}"
    );
}

#[test]
fn a_file_that_adapters_refuse_is_still_refused_in_the_fixture() {
    let world = World::new();
    world.write("AGENTS.md", b"\xff\xfeh\0i\0");
    world.run("adapter fixture . --out ../fixtures/ours").ok().says("AGENTS.md (masked)");
    world.run("adapter test codex --fixtures ../fixtures --filter ::ours::cli").says("UTF-16");
}

#[test]
fn nothing_is_overwritten() {
    let world = World::new();
    world.write("../ours/notes.txt", "mine\n");
    world.run("adapter fixture . --out ../ours").exits(2).says("fixture-exists");
    world.run("adapter fixture . --out '../a b'").exits(1).says("fixture-name");
    world.run("adapter fixture ../gone --out ../new").exits(11).says("repo-unreadable");
    assert_eq!(text_of(&world, "ours"), "mine\n");
}
