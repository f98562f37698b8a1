// A live page: frames come in and are shown, and moves go out.
import { runCues } from "./cues.js";
import "./delete.js";
import { restoreFields } from "./fields.js";
import "./handover.js";
import { showHints } from "./hints.js";
import { hearPageTime } from "./lag.js";
import { Link } from "./link.js";
import { dropStaleQuestion, listenForMoves } from "./moves.js";
import { Outbox } from "./outbox.js";
import "./reactions.js";
import { keepRefusalInSight } from "./refusals.js";
import { showRegions } from "./regions.js";
import { updateSheets, watchSheets } from "./sheets.js";
import "./take-over.js";
import { showTrouble } from "./trouble.js";
import { updateWidgets } from "./widgets.js";

const page = document.body.dataset;
let mustReload = false;

const outbox = new Outbox({ deliver: (move) => link.send(move), onChange: () => showTrouble(outbox) });

// What widgets are given.
const room = {
  send: (fields, options) => outbox.send(fields, options),
  waiting: () => outbox.waiting(),
  reloadWhenConnected() {
    mustReload = true;
  },
};

function refresh(options) {
  restoreFields();
  runCues(options);
  showHints();
  return updateWidgets(room);
}

hearPageTime(Number(page.now));

const link = new Link({
  loaded: page.stamp,
  onFrame(frame) {
    if (mustReload || (frame.build && frame.build !== page.build)) return location.reload();
    page.step = frame.step;
    page.version = frame.version;
    updateSheets(frame, () => showRegions(frame));
    dropStaleQuestion();
    keepRefusalInSight();
    refresh();
    outbox.hearFrame();
  },
  onStatus(status) {
    page.link = status;
    showTrouble(outbox);
  },
  onGone: () => location.reload(),
});

listenForMoves(outbox);
watchSheets((sheets) => link.showSheets(sheets));
refresh({ quietly: true }).finally(() => outbox.resume());
