//! How each form of check comes out.

use shipctl_engine::CheckStatus::{self, Fail, Pass, Warn};
use shipctl_engine::internal::host::HostError;
use shipctl_engine::{Request, VerifyRequest};

use crate::support::{FakeHost, Repo, adapter};

const URL: &str = "`curl -I http://127.0.0.1/health` returns 2xx or 401";
const SECRET: &str = "`KEY` is present in the environment (local) or in the CI secret store";

fn usual() -> VerifyRequest {
    VerifyRequest::adapters(["a"])
}

#[track_caller]
fn assert_status(repo: &Repo, request: &VerifyRequest, expected: CheckStatus) {
    let verification = repo.open().verify(request).unwrap();
    let found: Vec<_> = verification.checks().map(|check| check.status).collect();
    assert_eq!(found, [expected], "{verification:?}");
    assert_eq!(verification.is_ok(), expected != Fail);
}

#[track_caller]
fn check(bullet: &str, files: &[(&str, &str)], expected: CheckStatus) {
    let text = adapter("a").variable("`X` — x (default: `f`)").bullet("Verify", bullet);
    assert_status(&Repo::new([text]).with(files), &usual(), expected);
}

#[track_caller]
fn check_on(host: &FakeHost, bullet: &str, request: VerifyRequest, expected: CheckStatus) {
    let repo = Repo { host: host.clone(), ..Repo::new([adapter("a").bullet("Verify", bullet)]) };
    assert_status(&repo, &request, expected);
}

#[test]
fn a_text_matches_and_a_key_may_be_any() {
    check("`f` matches `(?m)^b$`", &[("f", "a\r\nb\r\n")], Pass);
    check("`f` matches `(?m)^b$`", &[("f", "ab\n")], Fail);
    check("`f` does not match `b+`", &[("f", "ab\n")], Fail);
    check("`f` matches `(`", &[("f", "(")], Warn);
    check("`f` is a symlink", &[("f", "")], Fail);
    check("`f.yml` has key `*.*.c`", &[("f.yml", "a: [{b: 1}, {c: 1}]\n")], Pass);
    check("`f.yml` has key `*.c`", &[("f.yml", "a: [{b: 1}, {c: 1}]\n")], Fail);
}

#[test]
fn a_path_exists_or_does_not() {
    check("`f` exists", &[("f", "")], Pass);
    check("`f` exists", &[("F", "")], Pass);
    check("`{{ X }}` exists", &[("f", "")], Pass);
    check("`d/*.yml` exists", &[("d/a.yml", "")], Pass);
    check("`f` exists", &[(".gitignore", "f\n")], Warn);
    check("`f` exists (informational)", &[], Warn);
    check("`f` exists", &[], Fail);
    check("`d/*.yml` exists", &[("d/a.txt", "")], Fail);
    check("file `d` exists", &[("d/a", "")], Fail);
    check("`f` does not exist", &[], Pass);
    check("`f` does not exist (informational)", &[("f", "")], Warn);
    check("`f` does not exist", &[("f", "")], Fail);
}

#[test]
fn a_file_parses() {
    check("`f` parses as valid YAML", &[("f", "a: 1\n")], Pass);
    check("`f` parses as valid YAML", &[("f", "a: 1\na: 2\n")], Fail);
    check("`f` parses as valid YAML", &[(".gitignore", "f\n")], Warn);
    check("`f` parses as valid YAML", &[], Fail);
    check("`f` parses as valid JSON", &[("f", "{\"a\": 1}")], Pass);
    check("`f` parses as valid JSON", &[("f", "{\"a\": 1, \"a\": 2}")], Fail);
    check("`f` parses as valid JSON", &[("f", "// note\n{}")], Fail);
    check("`f` parses as valid JSONC", &[("f", "// note\n{}")], Pass);
    check("`f` parses as valid TOML", &[("f", "a = 1\n")], Pass);
    check("`f` parses as valid TOML", &[("f", "a = 1\na = 2\n")], Fail);
}

#[test]
fn a_file_contains_text() {
    let file = [("f", "# Ship it\n")];
    check("`f` exists and contains `Ship`", &file, Pass);
    check("`f` exists and contains `ship`", &file, Fail);
    check("`f` mentions `ship`", &file, Pass);
    check("`f` contains `Ship` and references `other`", &file, Fail);
    check("`f` contains `other` (informational)", &file, Warn);
    check("`f` includes the \"Ship it\" header", &file, Pass);
    check("`f` includes the \"Other\" header", &file, Fail);
}

#[cfg(unix)]
#[test]
fn a_file_is_executable() {
    for (attribute, expected) in [("true", Pass), ("false", Fail)] {
        let text =
            adapter("a").fence("Bootstrap", &format!("path=f executable={attribute}"), "x\n");
        let repo = Repo::new([text.bullet("Verify", "`f` is executable")]);
        repo.run(&Request::add(["a"])).unwrap();
        assert_status(&repo, &usual(), expected);
    }
}

#[test]
fn a_variable_is_in_the_environment() {
    let (bare, set) = (FakeHost::default(), FakeHost { env: vec![("KEY", "x")], ..<_>::default() });
    check_on(&set, "`KEY` is present in the environment", usual(), Pass);
    check_on(&bare, "`KEY` is present in the environment", usual(), Fail);
    check_on(&set, SECRET, usual().require_secrets(true), Pass);
    check_on(&bare, SECRET, usual(), Warn);
    check_on(&bare, SECRET, usual().require_secrets(true), Fail);
}

fn ending_in(error: HostError) -> FakeHost {
    FakeHost { error: Some(error), ..FakeHost::default() }
}

#[test]
fn a_url_answers() {
    let answering = |status| FakeHost { status: Some(status), ..FakeHost::default() };
    check_on(&answering(204), URL, usual(), Pass);
    check_on(&answering(401), URL, usual(), Pass);
    check_on(&answering(500), URL, usual().no_network(true), Warn);
    check_on(&ending_in(HostError::Unavailable), URL, usual(), Warn);
    check_on(&answering(302), URL, usual(), Fail);
    check_on(&ending_in(HostError::TimedOut), URL, usual(), Fail);
    check_on(&ending_in(HostError::Failed("refused".into())), URL, usual(), Fail);
}

#[test]
fn a_command_succeeds() {
    let having = |line| FakeHost { commands: vec![(line, "")], ..FakeHost::default() };
    let (git, gh) = ("`git rev-parse HEAD` succeeds", "`gh auth status` reports a logged-in user");
    check_on(&having("git rev-parse HEAD"), git, usual().no_network(true), Pass);
    check_on(&FakeHost::default(), git, usual(), Warn);
    check_on(&having("git --version"), git, usual(), Fail);
    check_on(&ending_in(HostError::TimedOut), git, usual(), Fail);
    check_on(&having("gh auth status"), gh, usual(), Pass);
    check_on(&having("gh auth status"), gh, usual().no_network(true), Warn);
    check_on(&having("gh --version"), gh, usual(), Fail);
    // It would succeed, were it run.
    check_on(&having("make test"), "`make test` succeeds", usual(), Fail);
}

#[test]
fn a_block_is_in_place() {
    #[track_caller]
    fn check(attributes: &str, change: fn(&Repo), expected: CheckStatus) {
        let text = adapter("a")
            .variable("`NEW` — x (true when: `new` exists)")
            .patches("f.yml", "a", attributes, "b: 2\n")
            .bullet("Verify", "block `ship-managed:a` is in place");
        let repo = Repo::new([text]).with(&[("f.yml", "a: 1\n"), ("g.yml", "a: 1\n")]);
        repo.run(&Request::add(["a"])).unwrap();
        change(&repo);
        assert_status(&repo, &VerifyRequest::stack(), expected);
    }
    check("", |_| {}, Pass);
    check("prefer=\"g.yml\"", |_| {}, Pass);
    check("mode=\"merge\"", |_| {}, Pass);
    check("if=\"NEW\"", |repo| repo.write("new", "x"), Warn);
    check("", |repo| repo.write("f.yml", "a: 1\n"), Fail);
    check("", |repo| repo.delete("f.yml"), Fail);
    check("mode=\"merge\"", |repo| repo.write("f.yml", "a: 1\n"), Fail);
}

#[test]
fn what_cannot_be_checked_warns() {
    check("Reminder: rotate the key", &[], Warn);
    check("`f` exists and is large", &[], Warn);
}

#[test]
fn a_check_has_its_name_and_runs_only_under_its_condition() {
    let bullets = ["**one** `f` exists (if: `X`)", "`g` exists (if: `!X`)", "`{{ X }}` exists."];
    let text = adapter("a").variable("`X` — x (default: `f`)");
    let repo = Repo::new([bullets.iter().fold(text, |text, it| text.bullet("Verify", it))]);
    let verification = repo.open().verify(&usual()).unwrap();
    let names: Vec<_> = verification.checks().map(|check| &check.name).collect();
    assert_eq!(names, ["one", "`f` exists"]);
}

#[test]
fn an_adapter_whose_locked_version_is_not_at_hand_only_warns() {
    let mut repo = Repo::new([adapter("a")]);
    repo.run(&Request::add(["a"])).unwrap();
    repo.adapters = vec![adapter("a@0").bullet("Verify", "`f` exists")];
    assert_status(&repo, &VerifyRequest::stack(), Warn);
}
