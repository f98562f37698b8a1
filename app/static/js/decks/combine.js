// The stored deck that a draft started from, and what others have done to it since.
import { addRows, draft } from "./draft.js";

const keyOf = (cells) => JSON.stringify(cells.map((cell) => cell.trim()));
const cellsOf = (card) => [card.title, ...card.propositions];

function startFrom({ version, name, cards }) {
  draft.base = { version, name, keys: cards.map(cellsOf).map(keyOf) };
}

export function load(deck) {
  draft.name = deck.name;
  draft.rows = deck.cards.map((card, at) => ({ number: at + 1, sheet: null, cells: cellsOf(card) }));
  startFrom(deck);
}

// A card goes only if one side deleted it and the other did not touch it. One that both changed is kept twice.
export function combine(deck) {
  const before = new Set(draft.base.keys);
  const theirs = new Set(deck.cards.map(cellsOf).map(keyOf));
  const mine = new Set(draft.rows.map((row) => keyOf(row.cells)));
  const kept = draft.rows.filter((row) => theirs.has(keyOf(row.cells)) || !before.has(keyOf(row.cells)));
  const added = deck.cards.map(cellsOf).filter((cells) => !before.has(keyOf(cells)) && !mine.has(keyOf(cells)));
  const removed = draft.rows.length - kept.length;
  const last = Math.max(0, ...draft.rows.map((row) => row.number));

  if (draft.name === draft.base.name) draft.name = deck.name;
  draft.rows = kept;
  addRows(added.map((cells, at) => ({ number: last + at + 1, sheet: null, cells })));
  startFrom(deck);
  return { added: added.length, removed };
}
