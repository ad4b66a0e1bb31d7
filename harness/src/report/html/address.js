// The part of the address after `#` names the test on show, so the browser keeps the history.

/** Escapes only what an address cannot hold, so that a link reads like the test's name. */
function addressOf(test) {
  return "#" + encodeURIComponent(test.name).replace(/%(2F|3A|2B|40)/g, decodeURIComponent);
}

function link(test, content = test.name, attributes = {}) {
  return element("a", { href: addressOf(test), ...attributes }, content);
}

/** A `%` that starts no escape stands for itself, as when a name is typed plainly. */
function decode(text) {
  try {
    return text.replace(/(%[0-9a-f]{2})+/gi, decodeURIComponent);
  } catch {
    return null;
  }
}

/** What `hash` asks for: `{ test }`, `{ unknown }`, `{ malformed }`, or `{}` for the overview. */
function readAddress(hash) {
  const typed = hash.slice(1);
  if (!typed) return {};
  const name = decode(typed);
  const test = testsByName.get(name) ?? testsByName.get(typed);
  if (test) return { test };
  return name === null ? { malformed: typed } : { unknown: name };
}

const MOST_SUGGESTIONS = 20;

function notFound({ unknown, malformed }) {
  if (malformed) {
    const why = element("p", {}, code(`#${malformed}`), " is not valid percent-encoding.");
    return [element("h2", {}, "This address is malformed"), why];
  }
  const alike = run.tests.filter((test) => test.name.includes(unknown));
  const links = alike.slice(0, MOST_SUGGESTIONS).map((test) => link(test));
  const more = alike.length - links.length;
  return [
    element("h2", {}, "No such test"),
    element("p", {}, "This report has no test named ", code(unknown), "."),
    links.length && [element("h3", {}, "Names that contain it"), list(links)],
    more && element("p", {}, `and ${more} more`),
  ];
}

