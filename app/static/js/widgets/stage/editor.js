// The sender's editor for the virtual stage.
import { Bench } from "./bench.js";
import { listenToControls, showControls } from "./controls.js";
import { Draft } from "./draft.js";
import { listenToKeys } from "./keys.js";
import { Picture } from "./picture.js";
import { listenToPointers } from "./pointers.js";
import { Shapes } from "./shapes.js";

const ORIGIN = "stage";

export default function editor(element, room) {
  const step = element.dataset.key;
  const mounted = new AbortController();
  const tray = [...element.querySelectorAll("[data-object]")].map(({ dataset }) => dataset);
  const shapes = new Shapes(new Map(tray.map(({ object, shape }) => [object, JSON.parse(shape).poses])));
  const picture = new Picture(element, shapes);
  const draft = new Draft({
    name: `${document.body.dataset.code} ${step}`,
    read: () => JSON.parse(element.querySelector("[data-stage]").dataset.stage),
    send: (move) => room.send({ ...move, step }, { origin: ORIGIN, leads: true }),
    waiting: room.waiting().filter(({ move, origin }) => origin === ORIGIN && move.step === step),
    onSettled(fall) {
      bench.fall.play(fall);
      show();
    },
    onRefused: show,
  });
  const bench = new Bench(draft, shapes, show);

  function show() {
    if (mounted.signal.aborted) return;
    picture.draw(bench);
    showControls(element, bench);
  }

  listenToControls(element, bench);
  listenToKeys(element, bench);
  listenToPointers(element, bench, picture, mounted.signal);
  letGoBeforeOtherMoves(bench, mounted.signal);
  const fit = () => {
    element.scrollIntoView({ block: "nearest" });
    show();
  };
  matchMedia("(orientation: landscape)").addEventListener("change", fit, { signal: mounted.signal });
  fit();

  return {
    update() {
      draft.hearFrame();
      show();
    },
    destroy: () => mounted.abort(),
  };
}

// Done and Reveal end the building, so the object in the hand is put down first.
function letGoBeforeOtherMoves(bench, signal) {
  const letGo = ({ target }) => target.closest("button[data-move], form[data-move] button") && bench.letGo();
  addEventListener("click", letGo, { capture: true, signal });
}
