//! `init --defaults`.

use crate::support::World;
use crate::testing::writes;

const ORG: &str = "stack:\n  preset: cli\n  tracker: linear\n  agents: [codex]\n\
    api: {ttl_hours: 2}\n\
    variables:\n  LINEAR_WORKSPACE_SLUG: acme\n  LINEAR_DEFAULT_TEAM: 1.10\n  JIRA_PROJECT_KEY: OPS\n";
const INIT: &str = "init --bootstrap --yes --defaults ../org.yml";

fn world(defaults: &str) -> World {
    let world = World::new();
    world.write("../org.yml", defaults).write(".gitlab-ci.yml", "unit:\n  script: [make]\n");
    world
}

#[test]
fn they_come_before_detection_and_later_runs_need_no_file() {
    let world = world(&format!("\u{feff}{}", ORG.replace('\n', "\r\n")));
    world.write("CLAUDE.md", "Be brief.\n");
    world.run(&format!("{INIT} --strict")).ok().never_says("var-unused").never_says("agent/claude");
    let config = world.read(".ship/config.yml");
    for line in ["preset: cli", "ci: gitlab-ci", "tracker: linear", "ttl_hours: 2"] {
        assert!(config.contains(line), "{config}");
    }
    assert!(world.read(".ship/trackers/linear.yml").contains("1.10"));
    world.run("bootstrap --check").ok();
    let before = world.tree();
    world.run(INIT).ok();
    assert_eq!(world.tree(), before);
}

#[test]
fn a_preview_takes_them_too() {
    let world = world(ORG);
    world.run("adapter test --defaults ../org.yml").ok().says("tracker/linear").says("\"1.10\"");
    world.checkout("one", &[]);
    world.run("adapter test --defaults ../org.yml --repos ../all").ok().says("tracker/linear");
}

#[test]
fn flags_the_config_and_earlier_answers_come_first() {
    let world = world(ORG);
    world
        .write(".ship/config.yml", "version: 1 # ours\napi: {ttl_hours: 9}\nstack: {agents: []}\n");
    world.run(&format!("{INIT} --preset web-app --var LINEAR_WORKSPACE_SLUG=mine")).ok();
    world.run(INIT).ok();
    let config = world.read(".ship/config.yml");
    assert!(
        ["# ours", "ttl_hours: 9", "web-app", "agents: []"].iter().all(|it| config.contains(it)),
        "{config}"
    );
    assert!(world.read(".ship/trackers/linear.yml").contains("mine"));
}

#[test]
fn a_slip_is_shown_at_its_line_and_nothing_is_written() {
    for (text, place, says) in [
        ("stack:\n  traker: linear\n", "org.yml:2", "did you mean `tracker`"),
        ("vars: {}\n", "org.yml:1", "no use for `vars`"),
        ("stack:\n  tracker: liner\n", "org.yml:2", "did you mean `linear`"),
        ("variables:\n  team: a\n", "org.yml:2", "upper case"),
        ("variables:\n  TEAM:\n", "org.yml:2", "has no value"),
        ("artifacts:\n  pins: {a: what}\n", "org.yml:2", "config-pin"),
        ("api:\n  public_key: x\n", "org.yml:2", "public-key-invalid"),
        ("# none\n", "org.yml", "are empty"),
        ("- a\n", "org.yml:1", "defaults-invalid"),
    ] {
        let world = world(text);
        world.run(INIT).exits(10).says(place).says(says);
        assert!(!world.has(".ship/config.yml"));
    }
    world("").run("init --yes --defaults gone.yml").exits(2).says("defaults-unreadable");
    world("variables: {DEFAULT_BRANHC: a}").run(INIT).ok().says("did you mean `DEFAULT_BRANCH`");
}

#[test]
fn they_can_name_a_registry_and_its_adapters() {
    let world = World::new();
    world.adapter("addendum/extra", &writes("a.txt", "a.txt"));
    world.run("adapter publish ../catalog --out ../registry").ok();
    let url = url::Url::from_directory_path(world.root.join("registry")).unwrap();
    let pins = "artifacts: {pins: {collection/addendum-extra: '1'}}";
    world.write("../org.yml", format!("api: {{registry_url: '{url}'}}\n{pins}\n"));
    world.run("sync --defaults ../org.yml").ok();
    world.run(INIT).ok();
    assert!(world.has("a.txt") && world.read(".ship/config.yml").contains(url.as_str()));
}
