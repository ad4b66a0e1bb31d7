// One test in full. `section.rs` decides what is said, and in which order.

const sectionsOf = (test) => test.sections.map((place) => run.sections[place]);
const bodyOf = (test, kind) => sectionsOf(test).find((it) => it.kind === kind)?.body;
const hasFailed = (test) => test?.mark === "FAIL";

/** How each kind of section is drawn. */
const BODIES = {
  failures: (text) => element("pre", { class: "note of-FAIL" }, text),
  warnings: (text) => element("pre", { class: "note of-warn" }, text),
  refusal: (reasons) => element("div", { class: "note of-refused" }, reasons.map(refusalReason)),
  skipped: (reason) => element("p", {}, prose(reason)),
  files: (files) => list(files.map(changedFile), "ul", { class: "plain" }),
  secrets: (names) => list(names.map(code)),
  steps: (steps) => list(steps.map(prose), "ol"),
  diff: (text) => text.split(/^(?=--- (?:a\/|\/dev\/null).*\n\+\+\+ )/m).map(fileDiff),
  checks: (checks) => list(checks.map(check), "ul", { class: "plain" }),
  list: (items) => list(items.map(prose)),
  text: (text) => element("p", {}, text),
};

function refusalReason([message, place]) {
  return element("p", {}, prose(message), place && [" ", quiet(`(${place})`)]);
}

function changedFile([verb, path, purpose]) {
  return [badge(verb), element("span", {}, code(path), purpose && [" ", quiet(purpose)])];
}

function check([mark, name, detail]) {
  return [badge(mark), element("span", {}, prose(name), detail && [" ", quiet(prose(detail))])];
}

function fileDiff(text) {
  const kinds = { "+": "added", "-": "removed", "@": "hunk" };
  const lines = text.replace(/\n$/, "").split("\n");
  const line = (text, index) => element("span", { class: index < 2 ? "file" : kinds[text[0]] }, text + "\n");
  return element("pre", { class: "diff" }, lines.map(line));
}

function section({ title, kind, body }, heading = "h3") {
  return [element(heading, {}, prose(title)), BODIES[kind](body)];
}

function rerun(test) {
  const name = `'${(test.rerun ?? test.name).replaceAll("'", "'\\''")}'`;
  return [element("h3", {}, "Rerun"), element("pre", {}, `${run.rerun} ${name}`)];
}

function testInFull(test) {
  const sections = sectionsOf(test).map((it) => section(it));
  return [
    element("h2", {}, badge(test.mark), " ", test.name),
    test.mark === "refused" && element("p", {}, "This test passes: the adapter is right to write nothing here."),
    test.mark === "ok" && !sections.length && element("p", {}, "This test passes."),
    sections,
    run.rerun && rerun(test),
  ];
}

