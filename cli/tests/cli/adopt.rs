//! The adopter's path, with the built-in catalog: init, bootstrap, doctor.

use crate::support::World;

const WORKFLOW: &str = "on: push\njobs:\n  stale:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/stale@v9\n";

#[test]
fn the_first_pull_request_is_green_in_a_fresh_clone_with_no_secrets() {
    let mut w = World::new();
    w.git("init -q");
    w.write(".gitignore", ".aider*\n");
    let answers = "--var LINEAR_WORKSPACE_SLUG=acme --var LINEAR_DEFAULT_TEAM=Core";
    w.run(&format!("init --bootstrap --yes --preset cli --ci gh-actions --tracker linear --agents aider,codex --addendum fin {answers}")).ok();
    assert!(w.read(".env.example").contains("\nLINEAR_API_KEY=\n"));
    w.git("add -A");
    w.git("commit -qm Adopt");
    w.git("-c core.autocrlf=true clone -q . ../clone");
    w.env.insert("CI".into(), "true".into());
    w.run("doctor --no-network --repo ../clone").ok().says("seen").says("0 failed");
    w.run("bootstrap --check --repo ../clone").ok();
}

#[test]
fn detection_takes_jenkins_over_bot_workflows_and_says_which_preset_it_assumed() {
    let w = World::new();
    w.write("Jenkinsfile", "pipeline {}\n")
        .write(".github/workflows/stale.yml", WORKFLOW)
        .write(".cursor/rules/a.mdc", "a\n");
    w.run("init --yes").ok().says("Assumed the preset");
    let config = w.read(".ship/config.yml");
    assert!(
        ["ci: jenkins", "tracker: none", "cursor"].iter().all(|line| config.contains(line)),
        "{config}"
    );
    assert!(!w.has(".ship/adapters.lock.json"));
}

#[test]
fn adoption_minimum_detects_no_ci_but_honours_a_flag() {
    let w = World::new();
    w.write(".github/workflows/stale.yml", WORKFLOW);
    w.run("init --yes --preset adoption-minimum --dry-run").ok().says("ci: manual");
    w.run("init --yes --preset adoption-minimum --dry-run --ci gh-actions")
        .ok()
        .says("ci: gh-actions");
}

#[test]
fn a_tie_is_refused_naming_both() {
    let w = World::new();
    ["ci/one", "ci/two"]
        .into_iter()
        .for_each(|id| drop(w.adapter(id, "## Detect\n- `build` exists\n")));
    w.write("build", "")
        .run(&format!("init --yes --catalog {}", w.catalog.display()))
        .exits(1)
        .says("one, two");
}

#[test]
fn bootstrap_makes_the_repo_match_the_config_and_check_shows_the_drift() {
    let w = World::new();
    w.run("init --bootstrap --yes --preset cli --ci manual --agents cursor").ok();
    w.run("bootstrap --check").ok();
    let before = w
        .write(".ship/config.yml", w.read(".ship/config.yml").replace("cursor", "continue"))
        .tree();
    w.run("bootstrap --check").exits(1).says(".continue/");
    assert_eq!(w.tree(), before);
    w.run("bootstrap").ok();
    assert!(w.has(".continue") && !w.has(".cursor"));
}

#[test]
fn the_config_keeps_its_comments_aliases_and_foreign_keys() {
    let w = World::new();
    let config = "\u{feff}# Ours\r\nversion: 2\r\npreset: default\r\nstack:\r\n  ci: manual # for now\r\n  agents: [claude-md, zed]\r\nlanes: {}\r\n";
    w.write(".ship/config.yml", config)
        .run("init --bootstrap --yes --preset cli --addendum pharma")
        .ok();
    let edited = w.read(".ship/config.yml");
    assert!(config.split_inclusive('\n').all(|line| edited.contains(line)), "{edited}");
    w.run("adapter remove claude pharma").ok();
    let edited = w.read(".ship/config.yml");
    assert!(edited.contains("agents: [zed]") && !edited.contains("pharma"), "{edited}");
    w.run("bootstrap --check").ok();
}

#[test]
fn a_bad_config_names_its_line_and_exits_10() {
    for (config, message) in [
        ("name: other-tool\n", "not taken for Ship's"),
        ("version: 1\nstak:\n  ci: manual\n", "a slip for `stack`"),
        ("version: 1\nstack:\n  trakcer: none\n", "config.yml:3:3"),
        ("version: 3\n", "reads 1 and 2"),
        ("version: 1\nstack:\n  ci: gitlab\n", "config.yml:3:7"),
        ("version: 1\nstack:\n  ci: gitlab\n", "gitlab-ci"),
        ("version: 1\nstack: [\n", "config.yml:"),
        ("version: 1\nartifacts:\n  pins:\n    tool/ci/manual: v1\n", "config.yml:4:5"),
    ] {
        World::new().write(".ship/config.yml", config).run("bootstrap").exits(10).says(message);
    }
}

#[test]
fn pins_choose_among_versions_and_doctor_says_when_the_locked_one_is_gone() {
    let w = World::new();
    let run = |line: &str| w.run(&format!("{line} --catalog {}", w.catalog.display()));
    let pin = |range: &str| {
        w.write(".ship/config.yml", format!("version: 1\nstack:\n  agents: [demo]\nartifacts:\n  pins:\n    tool/agent/demo: {range}\n"));
    };
    let version = |version| {
        w.adapter(
            &format!("agent/demo@{version}"),
            &format!("## Bootstrap\n```path=a\n{version}\n```\n"),
        )
    };
    std::fs::rename(version("1.10.0"), w.catalog.join("demo@1.10.0.md")).unwrap();
    let newest = version("2.0.0");
    for (range, chosen) in [("'>=1'", "2.0.0\n"), ("1.10", "1.10.0\n"), ("2", "2.0.0\n")] {
        pin(range);
        run("bootstrap").ok();
        assert_eq!(w.read("a"), chosen);
    }
    std::fs::remove_file(newest).unwrap();
    run("doctor").ok().says("2.0.0, which is not at hand");
    run("bootstrap --check").exits(11).says("not at hand");
    run("bootstrap").exits(13).says("the pin `2`");
}

#[test]
fn list_and_matrix_show_the_catalog() {
    let w = World::new();
    w.run("adapter list").ok().says("tool/ci/gh-actions").says("1.2.0");
    let matrix = w.run("adapter matrix --json").ok().json();
    let row = matrix["adapters"]
        .as_array()
        .unwrap()
        .iter()
        .find(|row| row["id"] == "tool/tracker/spreadsheet");
    assert_eq!(row.unwrap()["presets"], serde_json::json!(["adoption-minimum"]));
}

#[test]
fn a_removed_preset_takes_its_rule_collections_along() {
    let w = World::new();
    w.run("init --bootstrap --yes --preset web-app --agents codex").ok();
    assert!(w.read("AGENTS.md").contains("five lanes"));
    w.run("adapter remove preset/web-app").ok();
    assert!(!w.read("AGENTS.md").contains("five lanes"));
    w.run("bootstrap --check").ok();
}

#[test]
fn a_post_step_that_several_adapters_give_is_listed_once() {
    let w = World::new();
    let [one, two] = ["agent/one", "agent/two"].map(|id| w.adapter(id, "## Post steps\n- Wave.\n"));
    let report = w.run(&format!("adapter bootstrap {one} {two} --json")).ok().json();
    assert_eq!(report["post_steps"], serde_json::json!(["Wave."]));
}

#[test]
fn what_was_kept_in_force_stays_so_when_the_team_edits_the_file() {
    let w = World::new();
    let config = ".circleci/config.yml";
    w.write(config, "version: 2.1\njobs:\n  build: {}\n").write("CLAUDE.md", "Ours.\n");
    w.run("init --bootstrap --yes --preset cli --ci circleci --agents opencode,zed").ok();
    w.write(config, w.read(config) + "  nightly:\n    jobs: [other]\n")
        .write("AGENTS.md", w.read("AGENTS.md") + "More.\n");
    w.run("init --bootstrap --yes --agents opencode,zed,codex").ok();
    assert!(
        w.read(config).contains("- build\n")
            && w.read("AGENTS.md").contains("Read `CLAUDE.md` first")
    );
}

#[test]
fn a_pipeline_that_was_created_can_grow_and_outlive_its_adapter() {
    for (ci, path, last, added, stays) in [
        ("circleci", ".circleci/config.yml", "\njobs:\n", "  lint: {}\n", "version: 2.1\n"),
        ("buildkite", ".buildkite/pipeline.yml", "steps:\n", "  - command: make\n", "steps:\n"),
    ] {
        let w = World::new();
        w.run(&format!("init --bootstrap --yes --preset cli --ci {ci}")).ok();
        w.write(path, w.read(path).replace(last, &format!("{last}{added}")));
        w.run("doctor --no-network").ok();
        w.run("bootstrap --check").ok();
        w.run(&format!("adapter remove {ci}")).ok();
        let left = w.read(path);
        assert!(
            left.starts_with(stays) && left.contains(added) && !left.contains("ship"),
            "{left}"
        );
    }
}

#[test]
fn a_file_that_the_team_adds_later_does_not_turn_doctor_red() {
    let w = World::new();
    w.run("init --bootstrap --yes --preset cli --agents codex").ok();
    w.write("CLAUDE.md", "Ours.\n").run("doctor --no-network").ok().says("has come to need it");
    w.run("bootstrap --check").exits(1).says("Read `CLAUDE.md` first");
}
