// The table of results. Whatever can take the focus in it is a `.stop`, which `keys.js` moves among.

function gridOf(label, heads, bodies) {
  const cells = heads.map((head) => element("th", { role: "columnheader" }, head));
  const head = element("thead", {}, element("tr", {}, cells));
  return element("table", { role: "grid", "aria-label": label, "aria-describedby": "keys" }, head, bodies);
}

const rowHead = (content) => element("th", { role: "rowheader" }, element("div", {}, content));
const cell = (content, colspan) => element("td", { role: "gridcell", colspan }, content);

/** "Failures only" hides a row unless one of its `tests` has failed. */
function row(tests, ...cells) {
  return passing(element("tr", {}, cells), !tests.some(hasFailed));
}

/** A test's mark, as a link to it. */
function result(test) {
  const attributes = { class: `stop badge ${test.mark}`, tabindex: -1, "aria-label": `${test.mark} ${test.name}` };
  return passing(link(test, test.mark, attributes), !hasFailed(test));
}

// A run on fixtures: each adapter folds, and has a row for each fixture and for each other test.

function fixturesGrid() {
  const presets = [...new Set(run.groups.flatMap((group) => group.presets))];
  const columns = presets.length ? presets : ["Result"];
  const failing = run.groups.filter((group) => group.mark === "FAIL");
  const startsOpen = (group) => run.groups.length <= 2 || (failing.length <= FEW_ERRORS && failing.includes(group));
  const groups = [...failing, ...run.groups.filter((group) => group.mark !== "FAIL")];
  const bodies = groups.map((group) => adapterBody(group, columns, startsOpen(group)));
  return gridOf("Results", ["Test", ...columns], bodies);
}

function adapterBody(group, columns, isOpen) {
  const fixtures = group.rows.map(([fixture, places]) => {
    const tests = columns.map((preset) => run.tests[places[group.presets.indexOf(preset)]]);
    return row(tests, rowHead(fixture), tests.map((test) => cell(test && result(test))));
  });
  const others = group.others.map(([label, place]) => {
    const test = run.tests[place];
    return row([test], rowHead(label), cell(result(test), columns.length));
  });
  return foldingBody(group, group.tally, columns.length, [fixtures, others], isOpen);
}

/** `rows` under a heading that folds them. */
function foldingBody({ name, mark }, words, width, rows, isOpen) {
  const toggle = element("button", { class: "stop", tabindex: -1 }, name);
  toggle.addEventListener("click", () => setOpen(toggle, !isUnfolded(toggle)));
  const summary = cell([badge(mark), " ", quiet(words)], width);
  const body = element("tbody", {}, element("tr", { class: "adapter" }, rowHead(toggle), summary), rows);
  setOpen(toggle, isOpen);
  return passing(body, mark !== "FAIL");
}

const isUnfolded = (toggle) => toggle.getAttribute("aria-expanded") === "true";

function setOpen(toggle, isOpen) {
  toggle.setAttribute("aria-expanded", isOpen);
  toggle.closest("tbody").classList.toggle("folded", !isOpen);
}

// A preview: a row for each test, with how much it would do.

const AMOUNTS = { files: "Files", secrets: "Secrets", steps: "Steps" };

function previewGrid() {
  const rows = run.tests.map((test) => previewRow(test.name, test));
  return gridOf("Previews", ["Preview", "Result", ...Object.values(AMOUNTS)], element("tbody", {}, rows));
}

/** Many repos: those that share a result fold under it, and the failures come first. */
function reposGrid() {
  const heads = ["Preview", "Result", ...Object.values(AMOUNTS)];
  const bodies = run.results.toSorted((a, b) => hasFailed(b) - hasFailed(a)).map((it) => {
    const rows = it.tests.map((place) => previewRow(run.tests[place].name, run.tests[place]));
    return foldingBody(it, it.result, heads.length - 1, rows, hasFailed(it));
  });
  return gridOf("Previews", heads, bodies);
}

function previewRow(head, test) {
  const amounts = Object.keys(AMOUNTS).map((kind) => cell(String(bodyOf(test, kind)?.length ?? "")));
  return row([test], rowHead(head), cell(result(test)), amounts);
}

/** Marks the result of `test` as the one on show, and brings it into view. */
function selectInGrid(test) {
  byId("grid").querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const stop = test && byId("grid").querySelector(`[href="${CSS.escape(addressOf(test))}"]`);
  if (!stop) return;
  stop.closest("td").setAttribute("aria-selected", true);
  const toggle = stop.closest("tbody").querySelector("[aria-expanded]");
  if (toggle) setOpen(toggle, true);
  if (!isShown(stop)) return;
  if (byId("grid").contains(document.activeElement)) moveTo(stop);
  else setTabStop(stop);
  reveal(stop);
}

