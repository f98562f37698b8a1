// A deck's page. An edit link has its token in the fragment, which is neither logged nor sent as a Referer.
import { on } from "../dom.js";
import { ask, toast } from "../messages.js";
import { deleteDeck, keepDeck, root } from "./server.js";

const { deck, token } = document.body.dataset;

function whenDone(reply, goOn) {
  if (reply.code) toast(reply.detail, { bad: true });
  else goOn();
}

async function takeTokenFromLink() {
  const given = new URLSearchParams(location.hash.slice(1)).get("edit");
  if (!given) return;
  whenDone(await keepDeck(deck, given), () => location.replace(location.pathname));
}

on("click", "#keep", async () => whenDone(await keepDeck(deck), () => location.assign(`${root}/decks`)));

on("click", "#delete", async (button) => {
  if (!(await ask(button.dataset.question))) return;
  whenDone(await deleteDeck(deck, token), () => location.replace(`${root}/decks`));
});

// Over plain http there is no navigator.clipboard. If this fails too, the link is left selected.
on("click", "[data-copy]", (button) => {
  button.parentElement.querySelector("input").select();
  if (document.execCommand("copy")) toast(button.dataset.copy);
});

takeTokenFromLink();
addEventListener("hashchange", takeTokenFromLink);
