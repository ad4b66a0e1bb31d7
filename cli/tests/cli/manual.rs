//! The manual's commands and examples, run as they are written.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::support::{World, project_file};

#[test]
fn the_guide_works_as_written() {
    follow("docs/authoring.md", &World::new());
}

#[test]
fn the_readme_shows_a_real_run() {
    follow("README.md", &World::new());
}

#[test]
fn the_recipes_work_as_written() {
    follow("docs/recipes.md", &World::new());
}

#[test]
fn the_rollout_works_as_written() {
    let world = World::new();
    let gitlab = (".gitlab-ci.yml", "unit:\n  script: [make]\n");
    world.checkout("api", &[gitlab]).checkout("billing", &[gitlab]);
    world.checkout("web", &[("AGENTS.md", "Be brief.\n")]);
    std::fs::rename(world.root.join("all"), world.repo.join("repos")).unwrap();
    follow("docs/rollout.md", &world);
}

#[test]
fn the_first_profile_finds_what_the_page_says() {
    let world = World::new();
    let (_, profile) = fences(&project_file("docs/profiles.md")).remove(0);
    world.write("profiles/kiln.yml", profile);
    for (path, task, code) in [
        (".kiln/pipelines.yml", "image: a", "never-read"),
        (".kiln/pipeline.yml", "run: a", "key-missing"),
        (".kiln/pipeline.yml", "imgae: a", "key-misspelt"),
        (".kiln/pipeline.yml", "image: a, after: [lint]", "name-undefined"),
    ] {
        let file = world.adapter(
            "ci/kiln",
            &format!("## Bootstrap\n```path=\"{path}\"\ntasks: {{a: {{{task}}}}}\n```\n"),
        );
        let line = format!("adapter test {file} --profiles profiles --filter ::empty::cli");
        world.run(&line).exits(1).says(&format!("error[{code}]"));
    }
}

#[test]
fn the_commands_and_the_config_of_the_other_pages_work() {
    let world = World::new();
    world.git("init -q");
    world.run("adapter new agent demo --catalog adapters").ok();
    world.run("adapter test adapters --bless").ok();
    world.git("add -A");
    world.git("commit -qm Start");
    world.git("update-ref refs/remotes/origin/main HEAD");
    let adopting = fences(&project_file("docs/adopting.md"));
    let (_, config) = adopting.iter().find(|(info, _)| info == "yaml").unwrap();
    world.write(".ship/config.yml", config);

    let others = ["docs/gate.md", "docs/registry.md"].map(|page| fences(&project_file(page)));
    let scripts = adopting.iter().chain(others.iter().flatten()).filter(|(info, _)| info == "sh");
    for line in scripts.flat_map(|(_, script)| script.lines()).flat_map(|line| line.split(" && ")) {
        // There is no terminal here to answer on.
        world.run(&line.strip_prefix("shipctl ").unwrap().replace("init ", "init --yes ")).ok();
    }
    assert!(
        world.read(".ship/ci/check.sh").contains("/usr/local/bin/shipctl ")
            && world.has("registry/manifest")
    );
}

/// A fence with a title is that file, or a diff of it. A `console` fence is a session.
/// `.ci/run` has the cargo commands.
fn follow(page: &str, world: &World) {
    let guide = project_file(page);
    let mut sessions = 0;
    for (info, text) in fences(&guide) {
        match (info.split(' ').next(), info.split('"').nth(1)) {
            (Some("diff"), Some(path)) => {
                let side = |sign| -> String {
                    text.lines()
                        .filter_map(|line| line.strip_prefix(sign))
                        .flat_map(|it| ["\n", it])
                        .collect()
                };
                let (file, old) = (world.read(path), side('-'));
                assert!(file.contains(&old), "{path} has no {old}");
                world.write(path, file.replace(&old, &side('+')));
            }
            (_, Some(path)) => drop(world.write(path, text)),
            (Some("console"), None) => {
                text.split("$ shipctl ").skip(1).for_each(|step| replay(world, step));
                sessions += 1;
            }
            (Some("sh"), None) if text.starts_with("cargo ") => {}
            _ => panic!("nothing tests the fence `{info}`"),
        }
    }
    assert!(sessions > 0);
}

/// Runs the first line. The rest is part of what it prints, with `…` for what is left out.
fn replay(world: &World, step: &str) {
    let (line, shown) = step.split_once('\n').unwrap();
    let run = world.run(line).exits(shown.contains("error[").into());
    let parts = shown.lines().flat_map(|line| line.split('…'));
    parts.fold(run, |run, part| run.says(part.trim()));
}

fn fences(markdown: &str) -> Vec<(String, String)> {
    let (mut fences, mut open) = (Vec::new(), None);
    for event in Parser::new(markdown) {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                open = Some((info.into_string(), String::new()));
            }
            (Event::Text(text), Some((_, body))) => body.push_str(&text),
            (Event::End(TagEnd::CodeBlock), _) => fences.extend(open.take()),
            _ => {}
        }
    }
    fences
}
