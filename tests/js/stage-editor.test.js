import { answer, sentMoves, TOO_LATE } from "./support/room.js";
import { rule, same } from "./support/rule.js";
import { openStage, placed } from "./support/stage.js";

const BALL = placed("ball", 400, 100);
const FALLEN = placed("ball", 400, 700);
const FALL = [{ ball: [400, 100, 0] }, { ball: [400, 400, 0] }, { ball: [400, 700, 0] }];

rule("a move shows at once, and a frame that comes before its answer does not take it back", async (device) => {
  const stage = await openStage(device);
  stage.tap("[data-object=ball]");
  await stage.frame([]);
  same([stage.drawn, stage.state], [["ball 500 375"], "sending"]);
  await stage.settle([FALLEN]);
  same([stage.drawn, stage.state], [["ball 400 700"], "still"]);
});

rule("objects that are still to be sent are on the stage after a reload, and can be undone", async (device) => {
  const before = await openStage(device);
  for (const object of ["ball", "ring"]) before.tap(`[data-object=${object}]`);
  const stage = await openStage(device);
  same(stage.drawn, before.drawn);
  same(stage.objects, ["ball", "ring"]);
  stage.tap("[data-tool=undo]");
  same(stage.objects, ["ball"]);
  same((await openStage(device, [], { step: "2" })).objects, []);
});

rule("a refusal puts things back as the server has them, with the moves behind it", async (device) => {
  const stage = await openStage(device, [placed("ring", 200, 200)]);
  for (const button of ["object=ring", "tool=remove", "object=ball"]) stage.tap(`[data-${button}]`);
  await stage.frame([placed("pawn", 200, 200)]);
  await answer(stage.page, TOO_LATE);
  same([stage.objects, stage.page.toast], [["pawn"], "Too late."]);
  same(sentMoves(stage.page), [{ type: "lift", object: "ring" }]);
});

rule("Done puts down what is in the hand, and waits for the moves before it", async (device) => {
  const stage = await openStage(device);
  const sent = () => sentMoves(stage.page).map(({ type, object }) => object ?? type);
  stage.tap("[data-object=ball]");
  stage.page.find("[data-object=token]").click();
  stage.page.find("[data-move]").click();
  same(sent(), ["ball"]);
  await answer(stage.page);
  await answer(stage.page);
  same(sent(), ["ball", "token", "done"]);
});

rule("undo takes back a clear and a collapse, even after a reload, but not in a later round", async (device) => {
  const before = await openStage(device);
  before.tap("[data-object=ball]");
  await before.settle([BALL]);
  before.page.find("[value=upright]").click();
  await before.settle([FALLEN], { view: "upright" });
  before.tap("[data-tool=clear]");
  await before.settle([], { view: "upright" });
  const canUndo = ({ page }) => page.find("[data-tool=undo]").getAttribute("aria-disabled") === "false";
  same(canUndo(await openStage(device, [], { step: "2" })), false);

  const stage = await openStage(device, [], { view: "upright" });
  for (const [view, scene, more] of [
    ["upright", [FALLEN]],
    ["flat", [BALL], { view: "flat" }],
    ["flat", []],
  ]) {
    same(canUndo(stage), true);
    stage.tap("[data-tool=undo]");
    same(sentMoves(stage.page).at(-1), { type: "set_scene", scene, only: ["ball"], ...more });
    await stage.settle(scene, { view });
  }
  same(canUndo(stage), false);
});

const MATES = ["ring", "pawn", "token", "board"].map((object, index) => placed(object, 100 * index, 200));

for (const view of ["flat", "upright"]) {
  for (const when of ["after", "during"]) {
    rule(`${view}, undo leaves what a team-mate placed ${when} one's own move`, async (device) => {
      const stage = await openStage(device, [], { view });
      stage.tap("[data-object=ball]");
      await stage.settle(when === "after" ? [BALL] : [BALL, ...MATES], { view });
      await stage.frame([BALL, ...MATES], view);
      stage.tap("[data-tool=undo]");
      same(stage.objects, ["ring", "pawn", "token", "board"]);
      same(sentMoves(stage.page).at(-1), { type: "set_scene", scene: [], only: ["ball"] });
    });
  }
}

rule("undoing a clear leaves an object where a team-mate has put it since", async (device) => {
  const stage = await openStage(device, [BALL, placed("ring", 200, 200)]);
  stage.tap("[data-tool=clear]");
  await stage.settle([]);
  await stage.frame([placed("ring", 600, 600)]);
  stage.tap("[data-tool=undo]");
  same(stage.drawn, ["ball 400 100", "ring 600 600"]);
});

rule("Done asks about an empty stage by what the phone holds, and not by what the server has", async (device) => {
  const stage = await openStage(device);
  const done = stage.page.find("[data-move]");
  Object.assign(done.dataset, { confirm: "Empty?", confirmIf: ".stage-editor[data-js-empty]" });
  const question = stage.page.find("#question");
  done.click();
  same(question.open, true);
  question.close();
  stage.tap("[data-object=ball]");
  done.click();
  same([question.open, done.getAttribute("aria-busy")], [false, "true"]);
});

for (const [reducedMotion, state] of [
  [false, "falling"],
  [true, "still"],
]) {
  rule(`a fall is ${reducedMotion ? "skipped with reduced motion" : "played back"}`, async (device) => {
    const stage = await openStage(device, [BALL]);
    stage.page.reducedMotion = reducedMotion;
    stage.page.find("[value=upright]").click();
    await stage.settle([FALLEN], { view: "upright", fall: FALL });
    same([stage.state, stage.drawn], [state, [reducedMotion ? "ball 400 700" : "ball 400 100"]]);
    await stage.page.pass(100);
    same([stage.state, stage.drawn], ["still", ["ball 400 700"]]);
  });
}

rule("the tools turn, flip, reshape and layer the chosen object", async (device) => {
  const stage = await openStage(device, [BALL, placed("clothespin", 300, 300, { angle: 10 })]);
  for (const button of ["object=clothespin", "tool=turn", "tool=flip", "tool=pose", "tool=under"]) {
    stage.tap(`[data-${button}]`);
  }
  const { move } = JSON.parse(device.localStorage.getItem("unsent"))["ABCD p1"].moves.at(-1);
  same([move.angle, move.flipped, move.pose, move.layer], [315, true, "open", "under"]);
  same(stage.objects, ["clothespin", "ball"]);
});
