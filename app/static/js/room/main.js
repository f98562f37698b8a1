// A live page: frames come in and are shown, and moves go out.
import { setServerTime } from "./clock.js";
import { runCues } from "./cues.js";
import "./handover.js";
import { showHints } from "./hints.js";
import { Link } from "./link.js";
import { listenForMoves } from "./moves.js";
import { pause } from "./place.js";
import { showRegions } from "./regions.js";
import { updateWidgets } from "./widgets.js";

const RETRY_FOR_MS = 20000;
const page = document.body.dataset;
let mustReload = false;

// What widgets are given.
const room = {
  // Resolves to an acknowledgement, or to a problem document. Its id makes it safe to send a move again.
  async send(fields) {
    const id = [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("");
    const move = { step: page.step, ...fields, move_id: id };
    const giveUp = Date.now() + RETRY_FOR_MS;
    for (;;) {
      const reply = await link.send(move);
      if (reply.code !== "unreachable" || Date.now() > giveUp) return reply;
      await pause(500);
    }
  },
  reloadWhenConnected() {
    mustReload = true;
  },
};

function refresh(options) {
  runCues(options);
  showHints();
  updateWidgets(room);
}

const link = new Link({
  loaded: page.stamp,
  onFrame(frame) {
    if (mustReload || (frame.build && frame.build !== page.build)) return location.reload();
    page.step = frame.step;
    page.version = frame.version;
    showRegions(frame.regions);
    refresh();
  },
  onStatus(status) {
    page.link = status;
    document.getElementById("offline").hidden = status !== "lost";
  },
  onGone: () => location.reload(),
});

setServerTime(Number(page.now));
listenForMoves(room.send);
refresh({ quietly: true });
