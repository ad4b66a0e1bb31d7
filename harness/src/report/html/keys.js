// The keyboard in the grid, which is one stop for Tab.

const ROWS_IN_A_PAGE = 10;

const isShown = (node) => node.getClientRects().length > 0 && getComputedStyle(node).visibility === "visible";
const stopsIn = (node) => [...node.querySelectorAll(".stop")].filter(isShown);
const columnOf = (stop) => stop.closest("th, td").cellIndex;
const tabStop = () => byId("grid").querySelector('.stop[tabindex="0"]');

/** The column that Up and Down keep to, also past rows that have nothing there. */
let column = 0;

function setTabStop(stop) {
  tabStop()?.setAttribute("tabindex", -1);
  stop.setAttribute("tabindex", 0);
}

/** For when the stop that Tab leads to may have been hidden. */
function keepTabStop() {
  if (tabStop() && isShown(tabStop())) return;
  const [first] = stopsIn(byId("grid"));
  if (first) setTabStop(first);
}

/** Scrolls `stop` into view, clear of the labels that stick to the edges. */
function reveal(stop) {
  const { offsetHeight, offsetWidth } = stop.closest("table").querySelector("th");
  const left = columnOf(stop) > 0 ? offsetWidth : 0;
  byId("grid").style.scrollPadding = `${offsetHeight + 4}px 4px 4px ${left + 4}px`;
  stop.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function moveTo(stop) {
  stop.focus({ preventScroll: true });
  reveal(stop);
}

/** The stop nearest to `column`, so many rows down. It stops at the first and the last row. */
function rowsAway(stop, distance) {
  const rows = [...stop.closest("table").rows].filter((row) => row.querySelector(".stop") && isShown(row));
  const place = rows.indexOf(stop.closest("tr")) + distance;
  const stops = stopsIn(rows[Math.max(0, Math.min(place, rows.length - 1))]);
  const offset = (it) => Math.abs(columnOf(it) - column);
  return stops.reduce((nearest, it) => (offset(it) < offset(nearest) ? it : nearest));
}

/** Where a key leads from `stop`: nowhere at an edge, and `undefined` if it is not one of ours. */
function destination(stop, { key, ctrlKey }) {
  const rows = { ArrowUp: -1, ArrowDown: 1, PageUp: -ROWS_IN_A_PAGE, PageDown: ROWS_IN_A_PAGE }[key];
  if (rows) return ctrlKey ? undefined : rowsAway(stop, rows);
  const stops = stopsIn(stop.closest(ctrlKey ? "table" : "tr"));
  const place = stops.indexOf(stop);
  const to = { Home: 0, End: stops.length - 1, ArrowLeft: place - 1, ArrowRight: place + 1 }[key];
  return to === undefined ? undefined : (stops[to] ?? stop);
}

function onGridKey(event) {
  const stop = event.target.closest(".stop");
  // Alt with an arrow is the browser's Back and Forward.
  if (!stop || event.altKey || event.metaKey || event.shiftKey) return;
  const next = destination(stop, event);
  if (!next) return;
  event.preventDefault();
  if (stop.hasAttribute("aria-expanded") && ["ArrowLeft", "ArrowRight"].includes(event.key)) {
    setOpen(stop, event.key === "ArrowRight");
  }
  const kept = column;
  moveTo(next);
  if (/Up|Down/.test(event.key)) column = kept;
}

function onGridFocus({ target }) {
  if (!target.matches(".stop")) return;
  setTabStop(target);
  column = columnOf(target);
}

