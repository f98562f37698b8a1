// Brings an element's children in line with new HTML and touches nothing else, so that typing, ticks, focus,
// open sheets and running animations survive other players' moves.
//
// An element that differs in one of the KEYS is a new element. The children of `data-keep` belong to a script,
// and so do the attributes in OURS.
const KEYS = ["id", "name", "data-key", "data-region", "data-widget", "data-move"];
const OURS = /^(style|open|aria-busy|data-js-.*)$/;

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

function identity(element) {
  return [element.nodeName, ...KEYS.map((name) => element.getAttribute(name))].join(" ");
}

function morphChildren(parent, model) {
  if (!parent.firstElementChild && !model.firstElementChild) {
    if (parent.textContent !== model.textContent) parent.textContent = model.textContent;
    return;
  }
  const spare = new Map();
  for (const child of parent.children) spare.set(identity(child), [...(spare.get(identity(child)) ?? []), child]);
  const wanted = [...model.childNodes];
  const kept = wanted.map((node) => (node instanceof Element ? spare.get(identity(node))?.shift() : undefined));
  for (const child of [...parent.childNodes]) if (!kept.includes(child)) child.remove();

  // Moving an element costs it its focus, so one that is already in order stays where it is.
  let cursor = parent.firstChild;
  wanted.forEach((node, index) => {
    if (kept[index] && kept[index] === cursor) cursor = cursor.nextSibling;
    else parent.insertBefore(kept[index] ?? node, cursor);
    if (kept[index]) morphElement(kept[index], node);
  });
}

function morphElement(element, model) {
  for (const name of new Set([...element.getAttributeNames(), ...model.getAttributeNames()])) {
    const value = model.getAttribute(name);
    if (OURS.test(name) || element.getAttribute(name) === value) continue;
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
    // What the person entered stands until the server itself says something new about that field.
    if (name === "checked" || name === "selected") element[name] = value !== null;
    if (name === "value" && element instanceof HTMLInputElement) element.value = value ?? "";
  }
  if (!element.matches("[data-region], [data-keep]")) morphChildren(element, model);
}
