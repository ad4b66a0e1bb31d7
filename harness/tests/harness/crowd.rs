//! `composes` where many adapters share one file.

use std::collections::BTreeSet;

use shipctl_harness::runner::{RunOptions, Runner};

use crate::support::{World, run, writes};

const PIPELINE: &str = ".gitlab-ci.yml";

fn merging(marker: &str, more: &str, body: &str) -> String {
    let fence =
        format!("```path={PIPELINE} marker=ship-managed:{marker} mode=merge create=true {more}");
    format!("## Patch\n{}\n{body}\n```\n", fence.trim())
}

fn job(name: &str, command: &str) -> String {
    format!("{name}:\n  script: [make]\n  image: {command}")
}

/// `size` agents that each add a job, of which the `odd` ones have other sections.
fn crowd(size: usize, odd: &[(usize, String)]) -> (World, Runner) {
    let world = World::new();
    world.write("fixture-repos/plain/fixture.yml", "composes: true\n");
    for number in 0..size {
        let usual = merging(&format!("m{number}"), "", &job(&format!("job{number}"), "alpine"));
        let sections = odd.iter().find(|it| it.0 == number).map_or(&usual, |it| &it.1);
        world.add(&format!("agent/a{number:03}"), "", sections);
    }
    let options = RunOptions { filters: vec!["composes::".into()], ..RunOptions::default() };
    let runner = Runner::new(world.subjects(&[]).unwrap(), options).unwrap();
    (world, runner)
}

fn failing(odd: &[(usize, String)]) -> BTreeSet<String> {
    let (_world, runner) = crowd(30, odd);
    let failed = run(&runner).into_iter().filter(|it| !it.failures.is_empty());
    failed.map(|it| it.name.replace("composes::", "").replace("agent/", "")).collect()
}

#[test]
fn a_small_group_has_every_pair_and_a_crowd_grows_in_line_with_its_size() {
    let tests = |size| crowd(size, &[]).1.names().len();
    assert_eq!(tests(25), 25 * 24 / 2 + 2);
    assert!(tests(400) <= 10 * tests(40), "{} and {}", tests(40), tests(400));
}

#[test]
fn members_that_clash_meet_however_far_apart_they_are() {
    let conditional =
        merging("c", "if=ON", &job("lint", "debian")) + "## Variables\n- `ON` (optional)\n";
    let found = failing(&[
        (1, merging("same", "", &job("one", "alpine"))),
        (15, merging("same", "", &job("two", "alpine"))),
        (5, merging("b", "", &job("lint", "alpine"))),
        (20, conditional),
    ]);
    assert!(found.contains("a001+a015") && found.contains("a005+a020"), "{found:?}");
    let whole = |name| writes(PIPELINE, &job(name, "alpine"));
    assert!(failing(&[(3, whole("one")), (17, whole("two"))]).contains("a003+a017"));
}

#[test]
fn the_whole_crowd_is_held_to_the_profiles() {
    assert_eq!(failing(&[]), BTreeSet::new());
    // Alone, the first has the default stage `build`. The second takes that away.
    let found = failing(&[
        (2, merging("a", "", "early:\n  script: [make]\n  stage: build")),
        (16, merging("b", "", "stages: [test]")),
    ]);
    assert!(found.contains("all@one"), "{found:?}");
}
