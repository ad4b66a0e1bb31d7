// Draws the page, and keeps it in step with the address.

const run = JSON.parse(byId("run").textContent);
const testsByName = new Map(run.tests.map((test) => [test.name, test]));
const title = run.isPreview ? "Preview" : "Adapter tests";
const outcome = run.ok ? "Passed" : "Failed";

/** A run of one test opens on it and has no overview, unless that has a gap in coverage to show. */
const hasGaps = [...run.overview.errors, ...run.overview.warnings].some((it) => it.example === null);
const loneTest = run.tests.length === 1 && !hasGaps ? run.tests[0] : undefined;

function drawHeader() {
  fill(byId("title"), title);
  const counts = run.counts && [element("b", {}, run.counts), " "];
  fill(byId("result"), badge(run.ok ? "ok" : "FAIL", outcome), " ", counts, quiet(`Tests: ${run.tally}`));
}

/** What stands in place of the overview for an address, if anything does. */
function viewOf(asked) {
  const back = element("a", { href: "#", class: "back" }, loneTest ? "← The report" : "← Overview");
  if (asked.unknown || asked.malformed) return [back, notFound(asked)];
  if (loneTest) return [testInFull(loneTest), notJudged(run.overview.unjudged)];
  return asked.test && [back, testInFull(asked.test)];
}

function showAddress() {
  const asked = readAddress(location.hash);
  const view = viewOf(asked);
  const hadFocus = document.querySelector("main").contains(document.activeElement);
  fill(byId("test"), view);
  byId("test").hidden = !view;
  byId("test").scrollTop = 0;
  byId("overview").hidden = Boolean(view);
  // The link that was followed is gone by now.
  if (hadFocus) byId(view ? "test" : "overview").focus();
  selectInGrid(asked.test);

  const heading = byId("test").querySelector("h2")?.textContent;
  document.title = `${heading ?? outcome} · ${title}`;
  fill(byId("status"), heading ?? "Overview");
}

function onEscape({ key }) {
  if (key !== "Escape") return;
  if (tabStop() && isShown(tabStop())) moveTo(tabStop());
  if (location.hash) location.hash = "";
}

function applyFilter() {
  document.body.classList.toggle("failures-only", byId("failures-only").checked);
  keepTabStop();
}

drawHeader();
document.body.classList.toggle("lone", Boolean(loneTest));
if (!loneTest) {
  fill(byId("grid"), run.results.length ? reposGrid() : run.isPreview ? previewGrid() : fixturesGrid());
  fill(byId("overview"), overview());
}
applyFilter();
showAddress();
if (loneTest) byId("test").focus();

addEventListener("hashchange", showAddress);
// The browser may tick the box again when it comes back to the page.
addEventListener("pageshow", applyFilter);
addEventListener("keydown", onEscape);
byId("failures-only").addEventListener("change", applyFilter);
byId("grid").addEventListener("keydown", onGridKey);
byId("grid").addEventListener("focusin", onGridFocus);
// Not every browser gives the focus to what is clicked.
byId("grid").addEventListener("click", ({ target }) => target.closest(".stop")?.focus({ preventScroll: true }));
