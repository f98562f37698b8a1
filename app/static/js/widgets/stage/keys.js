// The keyboard. Keys change the object in the hand, and it stays there until Enter, or until the focus leaves.
const TOOLS = { f: "flip", s: "pose", o: "over", u: "under", z: "undo", delete: "remove", backspace: "remove" };
const NUDGES = {
  arrowleft: ["x", -20],
  arrowright: ["x", 20],
  arrowup: ["y", -20],
  arrowdown: ["y", 20],
  e: ["angle", -15],
  r: ["angle", 15],
};
const FINE = 1 / 5;

export function listenToKeys(element, bench) {
  const board = element.querySelector(".stage-board");

  // A click that no pointer made comes from a key or a screen reader.
  element.addEventListener("click", (event) => {
    const object = event.target.closest("[data-object]")?.dataset.object;
    if (!object || event.detail !== 0) return;
    bench.choose(object);
    if (!bench.chosen) bench.hold(bench.shapes.newcomer(object, bench.draft.stage), "keys");
    board.focus();
  });

  board.addEventListener("blur", () => bench.hand?.by === "keys" && bench.letGo());

  element.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const isBrowsers = event.altKey || ((event.ctrlKey || event.metaKey) && key !== "z");
    if (isBrowsers || event.target.closest("dialog") || bench.hand?.by === "pointer") return;
    if (key in TOOLS) {
      if (!event.repeat) bench.use(TOOLS[key]);
    } else if (event.target !== board || !bench.chosen) {
      return;
    } else if (key in NUDGES) {
      const [part, step] = NUDGES[key];
      bench.fall.stop();
      bench.hold({ ...bench.chosen, [part]: bench.chosen[part] + step * (event.shiftKey ? FINE : 1) }, "keys");
    } else if (["enter", " ", "escape"].includes(key)) {
      const button = element.querySelector(`[data-object="${bench.chosen.object}"]`);
      if (key === "escape") bench.putBack();
      if (!event.repeat) button.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
