//! `shipctl adapter test`, on the fixture repos and on a user's own.

use std::fs;
use std::io::BufReader;
use std::path::Path;
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::Value;

use crate::support::{World, tree};

/// Writes `path` and checks `checked`.
pub(crate) fn writes(path: &str, checked: &str) -> String {
    format!(
        "## Bootstrap\n\n```path=\"{path}\"\nhello\n```\n\n## Verify\n\n- `{checked}` exists and contains `hello`.\n"
    )
}

fn names(report: &Value) -> Vec<&str> {
    report["cases"].as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap()).collect()
}

#[test]
fn one_mistake_is_reported_once_with_a_command_that_reruns_it() {
    let world = World::new();
    for (text, line) in [(writes("../a.txt", "a.txt"), 12), (writes("a.txt", "b.txt"), 18)] {
        fs::rename(world.adapter("agent/demo", &text), world.repo.join("it's mine.md")).unwrap();
        let run = world.run(r#"adapter test "it's mine.md" --preset cli"#).exits(1);
        assert_eq!(run.out.matches("error[").count(), 1, "{}", run.out);
        assert!(run.out.contains(&format!("it's mine.md:{line}:")), "{}", run.out);
        assert!(run.out.ends_with(" skipped\n") && !run.out.contains('\u{1b}'), "{}", run.out);
        assert_eq!(run.err, "");

        let (_, rerun) = run.out.rsplit_once("rerun: shipctl ").unwrap();
        world.run(rerun.lines().next().unwrap()).exits(1).says("\n0 passed, 1 failed, 0 skipped\n");
    }
}

#[test]
fn selecting_flags_repeat_and_one_case_is_shown_in_full() {
    let world = World::new();
    let demo = world.adapter("agent/demo", &writes("a.txt", "a.txt"));
    let flags = "--fixture empty --fixture rust-cli --preset cli --preset web-app";
    let list =
        world.run(&format!("adapter test {demo} {flags} --filter ::cli --filter y::web --list"));
    let cases = ["empty::cli", "empty::web-app", "rust-cli::cli"];
    assert_eq!(list.ok().out, cases.map(|case| format!("agent/demo::{case}\n")).concat());
    world.run(&format!("adapter test {demo} --filter ::empty::cli")).ok().says("+hello\n");
    world.run(&format!("adapter test {demo} --fixture emtpy")).exits(2).says("`empty`");
}

#[test]
fn warnings_and_gaps_in_coverage_fail_only_when_denied() {
    let world = World::new();
    let clashes = world.adapter("agent/clash", &writes("README.md", "README.md"));
    let signal = "## Detect\n\n- `never.txt` exists\n\n".to_owned() + &writes("a.txt", "a.txt");
    let unseen = world.adapter("agent/unseen", &signal);
    for line in [format!("{clashes} --filter ::rust-cli::cli"), format!("{unseen} --coverage")] {
        world.run(&format!("adapter test {line}")).ok().says("warning[");
        world.run(&format!("adapter test {line} --deny-warnings")).exits(1).says("error[");
    }
}

#[test]
fn a_failed_case_keeps_its_directory_only_when_asked() {
    let mut world = World::new();
    let demo = world.adapter("agent/demo", &writes("a.txt", "b.txt"));
    world.env.insert("TMPDIR".into(), world.repo.display().to_string());
    let line = format!("adapter test {demo} --filter ::empty::cli");
    world.run(&line).exits(1);
    assert!(world.tree().is_empty());
    world.run(&format!("{line} --keep-temp")).exits(1).says(&world.repo.display().to_string());
    assert!(world.tree().keys().any(|path| path.ends_with("a.txt")));
}

#[test]
fn checks_ask_the_real_machine_only_when_live() {
    let mut world = World::new();
    let text = "## Verify\n\n- `TOKEN` is present in the environment.\n\n## Secrets\n\n- `TOKEN` — a token.\n";
    let line = format!("adapter test {} --repo .", world.adapter("agent/demo", text));
    world.run(&line).ok().says("(simulated)");
    world.run(&format!("{line} --live")).exits(1).says("TOKEN");
    world.env.insert("TOKEN".into(), "real-value".into());
    let out = world.run(&format!("{line} --live")).ok().out;
    assert!(!out.contains("(simulated)") && !out.contains("real-value"), "{out}");
}

#[test]
fn reports_go_to_files_and_to_github_without_spoiling_json() {
    let mut world = World::new();
    let demo = world.adapter("agent/demo", &writes("a.txt", "b.txt"));
    world.write("summary.md", "earlier step\n");
    world.env.insert("GITHUB_ACTIONS".into(), "true".into());
    world.env.insert("GITHUB_STEP_SUMMARY".into(), "summary.md".into());
    let line = format!("adapter test {demo} --filter ::empty::cli");
    let annotation = format!("::error file={demo},line=18,");

    let run = world.run(&format!("{line} --json --junit out/r.xml --html out/r.html")).exits(1);
    assert_eq!(run.json()["cases"][0]["failures"][0]["property"], "verified");
    assert!(run.err.starts_with(&annotation), "{}", run.err);
    assert!(
        world.read("out/r.xml").contains("<failure") && world.read("out/r.html").contains("b.txt")
    );
    assert!(
        world.read("summary.md").starts_with("earlier step\n### Adapter tests: 0 passed, 1 failed")
    );
    assert!(world.run(&line).out.starts_with(&annotation));

    let run = world.run(&format!("{line} --json --html out")).exits(1);
    assert_eq!(run.json()["error"]["code"], "report-unwritable");
}

#[test]
fn a_preview_tries_each_adapter_alone_and_changes_nothing() {
    let world = World::new();
    world.write("README.md", "mine\n");
    let first = world.adapter("ci/first", &writes("ci.yml", "ci.yml"));
    let needs = "## Secrets\n\n- `TOKEN` — a token.\n\n## Variables\n\n- `TEAM` — a team.\n\n\
                 ## Post steps\n\n- Tell {{ TEAM }}.\n\n";
    world.adapter("ci/second", &(needs.to_owned() + &writes("ci.yml", "ci.yml")));
    let picky = world.adapter("ci/picky", "compatible_presets: [web-app]\n");
    let before = world.tree();

    let run = world.run("adapter test ../catalog --repo . --preset cli").ok();
    let run = run.says("+hello\n").says("  - TOKEN\n").says("  - TEAM=").says("  1. Tell ");
    run.says("skip ci/picky::repo::cli (").says("2 passed, 0 failed, 1 skipped\n");
    world
        .run(&format!("adapter test {picky} --repo . --preset cli"))
        .exits(1)
        .says("not compatible");
    assert_eq!(world.tree(), before);

    world.write("ci.yml", "mine: 1\n");
    world
        .run(&format!("adapter test {first} --repo ."))
        .exits(1)
        .says("Blocked by")
        .says("if forced");
    world.run(&format!("adapter test {first} --repo . --force")).ok();
    assert_eq!(world.read("ci.yml"), "mine: 1\n");
}

#[test]
fn a_preview_finds_a_file_deep_in_the_repo_that_gets_another_owner() {
    let world = World::new();
    world.write("CODEOWNERS", "* @acme/all\n").write("a/b/c/deploy/run.sh", "");
    let patch = "```path=CODEOWNERS marker=ship-managed:owners\n/a/b/c/deploy/ @acme/ops\n```\n";
    let file = world.adapter("addendum/owners", &format!("## Patch\n{patch}"));
    world.run(&format!("adapter test {file} --repo .")).says("such as `a/b/c/deploy/run.sh`");
}

#[test]
fn with_no_target_the_repos_stack_is_previewed() {
    let world = World::new();
    world.write(".cursor/rules/ours.mdc", "Be kind.\n");
    let before = world.tree();
    world
        .run("adapter test --preset cli")
        .ok()
        .says("agent/cursor")
        .says("+++ b/.ship/presets/cli.md");
    assert_eq!(names(&world.run("adapter test --preset cli --json").json()), ["stack::repo::cli"]);
    world.run("adapter test --bless").exits(2).says("--bless");
    world.run("adapter test --watch").exits(2).says("no file to watch");
    assert_eq!(world.tree(), before);
}

struct KilledOnDrop(Child);

impl Drop for KilledOnDrop {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watching_reruns_only_what_a_save_affects() {
    let world = World::new();
    let base = world.adapter("ci/base", &writes("a.txt", "a.txt"));
    world.adapter("agent/needy", "requires: [tool/ci/base]\n");
    world.adapter("agent/apart", &writes("b.txt", "b.txt"));
    world.write("fixtures/ours/README.md", "one\n");
    let line = "adapter test ../catalog --fixtures fixtures --watch --json \
                --filter ::empty::cli --filter ::ours::cli";
    let mut command = world.command(env!("CARGO_BIN_EXE_shipctl"));
    command.args(line.split(' ')).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = KilledOnDrop(command.spawn().unwrap());
    let stdout = BufReader::new(child.0.stdout.take().unwrap());
    let (sender, reports) = mpsc::channel();
    let documents = serde_json::Deserializer::from_reader(stdout).into_iter::<Value>();
    std::thread::spawn(move || documents.map_while(Result::ok).try_for_each(|it| sender.send(it)));
    // The limit only turns a hang into a failure.
    let next = || names(&reports.recv_timeout(Duration::from_secs(120)).unwrap()).join(" ");
    // One rename is one change, however slow the machine.
    let save = |path: &Path, text: &str| {
        fs::write(world.root.join("draft"), text).unwrap();
        fs::rename(world.root.join("draft"), path).unwrap();
    };
    let both = |adapter: &str| format!("{adapter}::empty::cli {adapter}::ours::cli");

    assert_eq!(next(), ["agent/apart", "agent/needy", "ci/base"].map(both).join(" "));
    save(&world.catalog.join("base.md~"), "an editor's backup");
    save(base.as_ref(), &fs::read_to_string(&base).unwrap().replace("hello", "bye"));
    assert_eq!(next(), ["agent/needy", "ci/base"].map(both).join(" "));
    save(&world.catalog.join("base.test.yml"), "cases: []\n");
    assert_eq!(next(), both("ci/base"));
    save(&world.repo.join("fixtures/ours/README.md"), "two\n");
    assert_eq!(next(), "agent/apart::ours::cli agent/needy::ours::cli ci/base::ours::cli");
}

#[test]
fn the_rerun_command_of_a_denied_warning_fails_again() {
    let world = World::new();
    let demo = world.adapter("agent/demo", &writes("README.md", "README.md"));
    let run = world.run(&format!("adapter test {demo} --preset cli --deny-warnings")).exits(1);
    let (_, rerun) = run.out.rsplit_once("rerun: shipctl ").unwrap();
    world.run(rerun.lines().next().unwrap()).exits(1);
}

#[test]
fn a_filter_keeps_a_broken_file_whose_tests_it_could_mean() {
    let world = World::new();
    for (name, cases) in [("sound", "cases: [{name: one}]"), ("broken", "cases: [{name: one")] {
        world.adapter(&format!("agent/{name}"), &writes(name, name));
        fs::write(world.catalog.join(format!("{name}.test.yml")), cases).unwrap();
    }
    for filter in ["case/one", "::case/", "broken::case/one"] {
        world
            .run(&format!("adapter test ../catalog --filter {filter}"))
            .exits(1)
            .says("broken.test.yml");
    }
    world.run("adapter test ../catalog --filter agent/sound::case/one").ok();
}

#[test]
#[cfg(unix)]
fn an_unusable_temp_directory_is_not_the_adapters_fault_and_blesses_nothing() {
    let mut world = World::new();
    let demo = world.adapter("agent/demo", &writes("a.txt", "a.txt"));
    world.run(&format!("adapter test {demo} --filter ::snapshot --bless")).ok();
    let blessed = tree(&world.catalog);
    world.env.insert("TMPDIR".into(), demo.clone());
    for flags in ["--bless", "--filter ::snapshot --bless", "--repo ."] {
        let run = world.run(&format!("adapter test {demo} {flags}")).exits(1).says("TMPDIR");
        assert!(!run.out.contains("FAIL") && !run.err.contains("-->"), "{run:?}");
    }
    assert_eq!(tree(&world.catalog), blessed);
}

#[test]
fn an_adapter_that_applies_nowhere_is_not_blessed() {
    let world = World::new();
    let demo = world.adapter("agent/demo", &writes("a.txt", "a.txt"));
    let bless = format!("adapter test {demo} --filter ::snapshot --bless");
    world.run(&bless).ok();
    let snapshot = || fs::read(world.catalog.join("demo.snap")).unwrap();
    let blessed = snapshot();
    world.adapter(
        "agent/demo",
        &format!("requires: [tool/agent/gone@1]\n{}", writes("a.txt", "a.txt")),
    );
    world.run(&bless).exits(1).says("tool/agent/gone");
    assert_eq!(snapshot(), blessed);
}
