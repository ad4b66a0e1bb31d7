// The run as a whole: what is wrong, what would change, and what was not tried.

/** With more errors than this, each starts folded. */
const FEW_ERRORS = 3;

function overview() {
  const { errors, warnings, refusals, skips, unjudged } = run.overview;
  // Of the repos that share a result, the first stands for all.
  const examples = run.results.length ? run.results.map((it) => run.tests[it.tests[0]]) : run.tests;
  const previews = run.isPreview ? examples.filter((test) => bodyOf(test, "files")) : [];
  return [
    run.ok && element("p", {}, "Nothing failed. Choose a result to see that test."),
    topic("To fix", errors, (it) => problem(it, "FAIL", errors.length <= FEW_ERRORS)),
    passing(
      element(
        "div",
        {},
        topic("Warnings", warnings, (it) => problem(it, "warn", false)),
        topic("What each would do", previews, previewInBrief),
        topic("Rightly refused", refusals, (it) => reason(it, "refused"), "These pass: the adapter says why it does not fit, and writes nothing."),
        topic("Skipped", skips, (it) => reason(it, "skip")),
        notJudged(unjudged),
      ),
    ),
  ];
}

/** A heading and a node for each item, or nothing if there are none. */
function topic(title, items, draw, intro) {
  if (!items.length) return null;
  return [element("h2", {}, title), intro && element("p", { class: "quiet" }, intro), items.map(draw)];
}

function problem({ message, extent, text, example }, mark, isOpen) {
  const summary = [badge(mark), " ", prose(message.split("\n")[0]), " ", quiet(extent)];
  const content = [
    element("pre", { class: `note of-${mark}` }, text),
    example !== null && element("p", {}, "See ", link(run.tests[example])),
  ];
  return disclosure(summary, content, isOpen);
}

function previewInBrief(test) {
  const brief = sectionsOf(test).filter((it) => ["files", "secrets", "steps"].includes(it.kind));
  const others = run.results.find((it) => run.tests[it.tests[0]] === test)?.tests.length - 1;
  const heading = element("h3", {}, badge(test.mark), " ", link(test), others > 0 && quiet(` and ${others} more like it`));
  return element("article", {}, heading, brief.map((it) => section(it, "h4")));
}

function reason({ title, groups }, mark) {
  const total = groups.reduce((sum, [, places]) => sum + places.length, 0);
  const entries = groups.map(([words, places]) => [
    link(run.tests[places[0]]),
    places.length > 1 && ` and ${places.length - 1} more`,
    words && element("div", { class: "quiet" }, prose(words)),
  ]);
  return disclosure([badge(mark, count(total, "test")), " ", prose(title)], list(entries));
}

function notJudged([heading, outputs]) {
  if (!outputs.length) return null;
  const [title, why] = heading.split(": ");
  const entries = outputs.map(({ adapter, path }) => [code(path), " ", quiet(adapter)]);
  const summary = [badge("skip", count(outputs.length, "file")), " ", why];
  return [element("h2", {}, title), disclosure(summary, list(entries))];
}

