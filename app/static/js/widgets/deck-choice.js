// The host's ticks for own decks: this browser's, those added by link, and one that was just made.
import { keepDeck, root } from "../decks/server.js";
import { morph } from "../room/morph.js";

const DECK_ID = /(?:^|\/decks\/)([0-9a-f]{24})\b/;

export default function deckChoice(element, room) {
  const list = element.querySelector("fieldset [data-keep]");
  const error = element.querySelector("[data-error]");
  const linkForm = element.querySelector("form");
  const ticks = () => [...list.querySelectorAll("input")];
  const chosen = () => element.dataset.chosen.split(" ").filter(Boolean);
  let shown;
  let loads = 0;

  async function load() {
    const turn = ++loads;
    shown = element.dataset.chosen;
    try {
      const reply = await fetch(`${root}/decks/choices?${new URLSearchParams(chosen().map((id) => ["chosen", id]))}`);
      const html = await reply.text();
      if (reply.ok && turn === loads) morph(list, html);
    } catch {
      shown = undefined; // The next frame tries again.
    }
  }

  // The room refuses a choice that holds a deleted deck, so any change drops them all.
  async function choose(...more) {
    const ticked = ticks().filter((tick) => tick.checked && !tick.hasAttribute("data-gone"));
    const decks = [...new Set([...ticked.map((tick) => tick.value), ...more])];
    const reply = await room.send({ type: "set_options", options: { decks } }, { errorLine: error });
    if (!reply.code) return;
    for (const tick of ticks()) tick.checked = chosen().includes(tick.value);
    await load();
  }

  async function addByLink(event) {
    event.preventDefault();
    const id = linkForm.elements[0].value.trim().match(DECK_ID)?.[1];
    const reply = id ? await keepDeck(id) : { detail: error.dataset.noLink };
    error.textContent = reply.detail ?? "";
    if (reply.detail) return;
    linkForm.reset();
    await choose(id);
  }

  // The editor sends the host back with the new deck in the fragment.
  async function tickNewDeck() {
    const made = new URLSearchParams(location.hash.slice(1)).get("deck");
    if (!made) return;
    history.replaceState(null, "", location.pathname + location.search);
    await choose(made);
    element.scrollIntoView();
  }

  function update() {
    const back = location.pathname.slice(root.length) + location.search;
    element.querySelector("a").search = new URLSearchParams({ back });
    if (shown !== element.dataset.chosen) return load();
  }

  const listening = new AbortController();
  const { signal } = listening;
  list.addEventListener("change", () => choose());
  linkForm.addEventListener("submit", addByLink);
  document.addEventListener("visibilitychange", () => document.hidden || load(), { signal });
  document.addEventListener("refused", ({ detail }) => detail.code === "deck_not_found" && load(), { signal });
  update().then(tickNewDeck);
  return { update, destroy: () => listening.abort() };
}
