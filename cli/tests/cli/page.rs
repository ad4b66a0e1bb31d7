//! The `--html` report in a real browser.

use crate::browser::{Browser, DOWN, ENTER, ESCAPE, RIGHT, TAB, UP};
use crate::support::World;
use crate::testing::writes;

const MARKUP: &str = "</script><img src=x><script>alert(1)</script>";
const FOCUSED: &str = "document.activeElement.ariaLabel ?? document.activeElement.innerText";

/// Runs `adapter test`, and opens its page. Also gives the page's address.
fn page(world: &World, arguments: &str, code: i32) -> (Browser, String) {
    world.run(&format!("adapter test {arguments} --html ../report.html")).exits(code);
    let (browser, url) =
        (Browser::new(world), format!("file://{}/report.html", world.root.display()));
    browser.open(&url);
    (browser, url)
}

fn good_and_bad() -> World {
    let world = World::new();
    world.adapter("agent/bad", &writes("a.txt", "b.txt").replacen("hello", MARKUP, 1));
    world
        .adapter("agent/good", &format!("compatible_presets: [cli]\n{}", writes("c.txt", "c.txt")));
    world
}

const SMALL: &str =
    "../catalog --preset cli --preset web-app --filter ::empty:: --filter ::rust-cli::";

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn the_address_names_the_test_and_back_stays_in_the_report() {
    let world = good_and_bad();
    let (browser, url) = page(&world, SMALL, 1);
    browser.shows("main", &["To fix", "b.txt is missing", "Rightly refused"]);
    browser.click("[aria-label='FAIL agent/bad::rust-cli::cli']");
    browser.shows("main", &["agent/bad::rust-cli::cli", "b.txt is missing", &format!("+{MARKUP}")]);
    assert_eq!(browser.eval("document.querySelectorAll('img, script').length"), 2);

    for name in ["agent/good::empty::cli", "agent%2Fgood%3A%3Aempty%3A%3Acli"] {
        browser.open(&format!("{url}#{name}"));
        browser.shows("main", &["agent/good::empty::cli", "+++ b/c.txt"]);
        browser.back();
        browser.shows("main h2:not(#overview *)", &["agent/bad::rust-cli::cli"]);
    }
    browser.back();
    browser.shows("main", &["To fix"]);
    browser.open(&format!("{url}#agent/good::empty::web-app"));
    browser.shows("main", &["This test passes", "Rightly refused"]);
    browser.open(&format!("{url}#good::empty"));
    browser.shows("main", &["No such test", "agent/good::empty::cli"]);

    browser.click("#failures-only");
    assert!(browser.text("#grid").contains("FAIL") && !browser.text("#grid").contains("good"));
}

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn the_grid_is_one_tab_stop_and_arrows_move_in_it() {
    let world = good_and_bad();
    let (browser, _) = page(&world, SMALL, 1);
    browser.press(&[TAB, TAB]);
    assert_eq!(browser.eval(FOCUSED), "agent/bad");
    browser.press(&[DOWN, DOWN, RIGHT, UP]);
    assert_eq!(browser.eval(FOCUSED), "FAIL agent/bad::empty::web-app");
    browser.press(&[ENTER]);
    browser.shows("#test", &["agent/bad::empty::web-app"]);
    browser.press(&[TAB]);
    assert_eq!(browser.eval("document.activeElement.id"), "test");
    browser.press(&[ESCAPE]);
    browser.shows("main", &["To fix"]);
    assert_eq!(browser.eval(FOCUSED), "FAIL agent/bad::empty::web-app");
}

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn labels_stay_in_view_in_a_narrow_window() {
    let world = good_and_bad();
    let (browser, _) = page(&world, "../catalog/bad.md", 1);
    browser.resize(420, 600);
    assert_eq!(
        browser.eval("(grid.scrollTo(999, 200), grid.scrollLeft > 0 && grid.scrollTop > 0)"),
        true
    );
    let edge = |selector: &str, side: &str| {
        let of = |node: &str| format!("{node}.getBoundingClientRect().{side}");
        browser.eval(&format!(
            "{} - {}",
            of(&format!("grid.querySelector('{selector}')")),
            of("grid")
        ))
    };
    for (selector, side) in [("tbody tr:last-child th", "left"), ("thead th:last-child", "top")] {
        assert!(edge(selector, side).as_f64().unwrap().abs() < 3.0, "{selector}");
    }
}

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn a_run_that_only_coverage_fails_says_so_under_the_filter_too() {
    let world = World::new();
    let detect = "compatible_presets: [cli]\n## Detect\n- `kiln.cfg` exists\n\n";
    world.adapter("agent/demo", &format!("{detect}{}", writes("a.txt", "a.txt")));
    let (browser, _) = page(&world, "../catalog --filter ::empty:: --coverage --deny-warnings", 1);
    browser.shows("#result", &["Failed", "in coverage to close"]);
    assert!(!browser.text("body").contains("0 failed"));
    browser.click("#failures-only");
    browser.shows("main", &["To fix", "coverage of agent/demo"]);
}

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn a_preview_leads_with_what_changes_and_a_blocked_one_says_if_forced() {
    let world = World::new();
    world.write(".gitlab-ci.yml", "unit:\n  script: [make]\n");
    world.write(
        ".ship/config.yml",
        "version: 1\nstack: {preset: cli, ci: gitlab-ci, tracker: linear}\n",
    );
    let (browser, url) = page(&world, "", 0);
    let lead =
        [".gitlab-ci.yml", ".ship/adapters.lock.json", "LINEAR_API_KEY", "Post steps", "+++ b/"];
    browser.shows("main", &lead);

    world.write(".ship/trackers/linear.yml", "ours: true\n");
    world.run("adapter test --html ../report.html").exits(1).says("Changes, if forced");
    browser.open(&url);
    browser.shows("main", &["Blocked by", "would change, if forced", "Changes, if forced"]);
}

#[test]
#[ignore = "needs `chromedriver` on PATH"]
fn repos_with_one_result_fold_under_it() {
    let world = World::new();
    world.adapter("agent/demo", &writes("a.txt", "a.txt"));
    world.checkout("one", &[]).checkout("two", &[]).checkout("crowded", &[("a.txt", "ours\n")]);
    let (browser, _) = page(&world, "../catalog --repos ../all", 1);
    browser.shows("#grid", &[": crowded", "agent/demo::crowded", "2 repos", "create a.txt"]);
    assert!(!browser.text("#grid").contains("::two"));
    browser.click("tbody:last-child button");
    browser.click("[aria-label$='agent/demo::two']");
    browser.shows("#test", &["+hello", "--repo '../all/two'"]);
}
