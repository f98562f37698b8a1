// The name of a deck that the room has chosen. The room knows only its id.
import { request } from "../room/place.js";

export default function deckName(badge) {
  request(`${document.body.dataset.root}/decks/${encodeURIComponent(badge.dataset.key)}/name`).then(({ name }) => {
    if (name) badge.querySelector("bdi").textContent = name;
  });
}
