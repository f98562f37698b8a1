import { sentMoves } from "./support/room.js";
import { rule, same } from "./support/rule.js";
import { openStage, placed } from "./support/stage.js";

const BALL = placed("ball", 400, 300);

async function holding(device, object, scene) {
  const stage = await openStage(device, scene);
  stage.page.find(`[data-object=${object}]`).click();
  return stage;
}

rule("keys move, flip, turn and reshape an object, and only letting go is a move", async (device) => {
  const stage = await holding(device, "clothespin");
  stage.press("ArrowUp", { shiftKey: true });
  for (const key of [...Array(5).fill("ArrowLeft"), "f", "r", "r", "s"]) stage.press(key);
  same([sentMoves(stage.page), stage.state], [[], "keys"]);
  stage.press("Enter");
  const built = placed("clothespin", 400, 371, { angle: 30, flipped: true, pose: "open" });
  same(sentMoves(stage.page), [{ type: "place", ...built }]);
  same(stage.page.document.activeElement.dataset.object, "clothespin");
});

rule("Escape puts an object back, Delete takes it off, and Control-Z brings it back", async (device) => {
  const stage = await holding(device, "ball", [BALL]);
  for (const key of ["ArrowDown", "Escape"]) stage.press(key);
  same([stage.drawn, sentMoves(stage.page)], [["ball 400 300"], []]);
  stage.press("Delete");
  await stage.settle([]);
  stage.press("z", { ctrlKey: true });
  same(sentMoves(stage.page), [
    { type: "lift", object: "ball" },
    { type: "set_scene", only: ["ball"], scene: [BALL] },
  ]);
});

rule("the browser's own shortcuts are left to it", async (device) => {
  const stage = await holding(device, "ball", [BALL]);
  stage.press("f", { ctrlKey: true });
  stage.press("ArrowLeft", { altKey: true });
  same([sentMoves(stage.page), stage.state], [[], "still"]);
});
