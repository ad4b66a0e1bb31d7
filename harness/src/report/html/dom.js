// Building blocks. Strings become text nodes, so nothing from the run is ever read as markup.

const byId = (id) => document.getElementById(id);

/** Children may be nested in arrays. Those that are falsy, and null attributes, are left out. */
function element(tag, attributes, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) {
    if (child) node.append(child);
  }
  return node;
}

const quiet = (...children) => element("span", { class: "quiet" }, children);
const code = (text) => element("code", {}, text);
const badge = (mark, text = mark) => element("span", { class: `badge ${mark}` }, text);
const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

function list(items, tag = "ul", attributes = {}) {
  const entries = items.map((item) => element("li", {}, item));
  return element(tag, attributes, entries);
}

/** Text in which what stands between backticks is code. */
function prose(text) {
  return text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? code(part) : part));
}

function disclosure(summary, content, isOpen = false) {
  return element("details", { open: isOpen ? "" : null }, element("summary", {}, summary), content);
}

/** Marks `node` as something that "Failures only" hides. */
function passing(node, isPassing = true) {
  node.classList.toggle("passing", isPassing);
  return node;
}

