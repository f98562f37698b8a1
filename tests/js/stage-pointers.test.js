import { sentMoves } from "./support/room.js";
import { rule, same } from "./support/rule.js";
import { openStage, placed } from "./support/stage.js";

const BOARD = placed("board", 500, 300);
const place = (...fields) => ({ type: "place", ...placed(...fields) });

rule("a drag is no move until the finger lets go, and a frame does not disturb it", async (device) => {
  const stage = await openStage(device, [BOARD]);
  stage.pointer("down", [510, 300]);
  stage.pointer("move", [710, 200]);
  await stage.frame([BOARD]);
  same([stage.drawn, sentMoves(stage.page)], [["board 700 200"], []]);
  stage.pointer("up", [710, 200]);
  same(sentMoves(stage.page), [place("board", 700, 200)]);
});

for (const [pointerType, y] of [
  ["touch", 166],
  ["mouse", 200],
]) {
  rule(`an object from the tray rides ${200 - y} pixels above a ${pointerType}`, async (device) => {
    const stage = await openStage(device);
    stage.drag([0, 900], [700, 200], { on: "[data-object=ball]", pointerType });
    same(sentMoves(stage.page), [place("ball", 700, y)]);
  });
}

rule("a small object is grabbed under a large one", async (device) => {
  const stage = await openStage(device, [placed("token", 560, 300), BOARD]);
  stage.drag([525, 300], [165, 550]);
  same(sentMoves(stage.page), [place("token", 200, 550)]);
});

rule("a near miss grabs an object, and a wide one does not", async (device) => {
  const stage = await openStage(device, [placed("token", 200, 550)]);
  stage.drag([290, 550], [390, 550]);
  stage.drag([280, 550], [480, 550]);
  same(sentMoves(stage.page), [place("token", 400, 550)]);
});

rule("an object stays if it overshoots the edge a little, and goes if it is dragged off", async (device) => {
  const stage = await openStage(device, [BOARD]);
  stage.drag([500, 300], [1040, 300]);
  await stage.settle([BOARD]);
  stage.drag([500, 300], [1050, 300]);
  same(sentMoves(stage.page), [place("board", 1000, 300), { type: "lift", object: "board" }]);
});

rule("a second finger turns an object, which snaps to a neat angle", async (device) => {
  const stage = await openStage(device, [BOARD]);
  stage.pointer("down", [500, 300]);
  stage.drag([600, 300], [505, 400], { finger: 2 });
  stage.pointer("up", [500, 300]);
  same(sentMoves(stage.page), [place("board", 500, 300, { angle: 90 })]);
});

rule("the handle swings an object round, and a tap on it is a step", async (device) => {
  const stage = await openStage(device, [BOARD]);
  stage.tap("[data-object=board]");
  stage.drag([500, 200], [400, 300], { on: ".stage-handle" });
  await stage.settle([BOARD]);
  stage.tap(".stage-handle");
  same(
    sentMoves(stage.page).map(({ angle }) => angle),
    [270, 45],
  );
});

rule("a drag that the browser cancels puts the object back", async (device) => {
  const stage = await openStage(device, [BOARD]);
  stage.pointer("down", [500, 300]);
  stage.pointer("move", [700, 200]);
  stage.pointer("cancel", [700, 200]);
  same([stage.drawn, sentMoves(stage.page)], [["board 500 300"], []]);
});
