// Shows the draft as cards, a page at a time, with what the server found wrong in them.
import { on, text } from "../dom.js";
import { draft, placeOf } from "./draft.js";

const PAGE_SIZE = Number(document.body.dataset.pageSize);
const LONGEST_SHOWN = 200;

const byId = (id) => document.getElementById(id);
let page = 0;
let faults = new Map();

export function phrase(name, values) {
  return text(name).replace(/\{(\w+)\}/g, (_, key) => values[key]);
}

export function labelOf(row) {
  return [phrase("row", row), row.sheet].filter(Boolean).join(" · ");
}

export function faultsOf(row) {
  return faults.get(placeOf(row.number, row.sheet)) ?? "";
}

export function showFindings({ errors, warnings }) {
  faults = new Map();
  for (const { row, sheet, text } of errors) {
    const place = placeOf(row, sheet);
    faults.set(place, `${faults.get(place) ?? ""}${sentence(text)} `);
  }
  list(byId("errors"), errors);
  list(byId("warnings"), [...draft.notes, ...warnings]);
}

export function showCards() {
  const words = byId("search").value.trim().toLowerCase();
  const rows = draft.rows.filter((row) => !words || row.cells.join(" ").toLowerCase().includes(words));
  const pages = Math.max(1, Math.ceil(rows.length / PAGE_SIZE));
  page = Math.max(0, Math.min(page, pages - 1));

  const focused = document.activeElement.closest("#cards [data-place]")?.dataset.place;
  byId("cards").replaceChildren(...rows.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map(tile));
  [...byId("cards").querySelectorAll("button")].find((button) => button.dataset.place === focused)?.focus();

  byId("empty").hidden = draft.rows.length > 0;
  byId("preview").hidden = draft.rows.length === 0;
  byId("no-match").hidden = rows.length > 0;
  byId("size").textContent = draft.rows.length;
  byId("pages").hidden = pages === 1;
  const [previous, label, next] = byId("pages").children;
  label.textContent = phrase("page", { page: page + 1, pages });
  previous.disabled = page === 0;
  next.disabled = page === pages - 1;
}

export function turnToEnd() {
  byId("search").value = "";
  page = Infinity;
}

function sentence(clause) {
  return `${clause[0].toUpperCase()}${clause.slice(1)}.`;
}

function list(section, findings) {
  const places = new Set(draft.rows.map((row) => placeOf(row.number, row.sheet)));
  const items = document.createDocumentFragment();
  for (const { row, sheet, text } of findings) {
    const place = placeOf(row, sheet);
    const line = document.createElement(places.has(place) ? "button" : "p");
    if (places.has(place)) line.dataset.place = place;
    line.textContent = sentence(text);
    items.appendChild(document.createElement("li")).append(line);
  }
  section.hidden = findings.length === 0;
  section.querySelector(".badge").textContent = findings.length;
  section.querySelector("ul").replaceChildren(items);
}

function tile(row) {
  const element = byId("tile").content.firstElementChild.cloneNode(true);
  const [title, ...propositions] = row.cells.map((cell) =>
    cell.length > LONGEST_SHOWN ? `${cell.slice(0, LONGEST_SHOWN)}…` : cell,
  );
  element.querySelector(".note").textContent = labelOf(row);
  element.querySelector(".sr-only").textContent = labelOf(row);
  element.querySelector("button").dataset.place = placeOf(row.number, row.sheet);
  element.querySelector(".card-title").textContent = title.trim() || text("no-title");
  element.querySelector(".error").textContent = faultsOf(row);
  const model = element.querySelector(".option");
  model.replaceWith(
    ...propositions.map((proposition, index) => {
      const option = model.cloneNode(true);
      option.firstChild.textContent = index + 1;
      option.lastChild.textContent = proposition;
      return option;
    }),
  );
  return element;
}

on("input", "#search", () => {
  page = 0;
  showCards();
});

on("click", "[data-turn]", (button) => {
  page += Number(button.dataset.turn);
  showCards();
  byId("preview").scrollIntoView();
});
