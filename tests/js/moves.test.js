import { answer, banner, openRoom, sentMoves, show, TOO_LATE } from "./support/room.js";
import { rule, same } from "./support/rule.js";

const CLUE = `<form data-move='{"type":"clue"}'><input name="word"><button>Ask</button><p data-error></p></form>`;
const ROLL = `<button data-move='{"type":"roll"}'>Roll</button>`;
const RULES = `<form data-move='{"type":"set_options"}' data-auto>
  <input type="number" name="rounds:json" value="7" max="20" required data-invalid="Not saved.">
  <input type="checkbox" name="passing:json" value="true"></form>`;

async function ask(page, word) {
  page.type("[name=word]", word);
  page.find("form button").click();
  await page.pass();
}

const word = (page) => page.find("[name=word]").value;

rule("a field's name says whether it is nested, a list or JSON", async (device) => {
  const page = device.open(ROLL);
  const { moveOf } = await page.load("room/moves.js");
  const entries = [
    ["a.b", "1"],
    ["list[]:json", "2"],
    ["list[]:json", "3"],
    ["none:json", ""],
  ];
  same(moveOf(page.find("button"), entries), { type: "roll", a: { b: "1" }, list: [2, 3], none: null });
});

rule("a form knows its button without the browser's help", async (device) => {
  const buttons = `<button name="player" value="Bo"></button><button name="player" value="Cy"></button>`;
  const page = await openRoom(device, `<form data-move='{"type":"up"}'>${buttons}</form>`);
  delete page.window.SubmitEvent.prototype.submitter;
  page.find("[value=Cy]").click();
  same(sentMoves(page), [{ type: "up", player: "Cy" }]);
});

rule("a button sends nothing more until its move is answered", async (device) => {
  const page = await openRoom(device, ROLL);
  page.find("button").click();
  page.find("button").click();
  await answer(page);
  same(sentMoves(page).length, 1);
  page.find("button").click();
  same(sentMoves(page).length, 2);
});

rule("a move that asks first is sent only on yes", async (device) => {
  const page = await openRoom(device, `<button data-move='{"type":"end"}' data-confirm="Sure?"></button>`);
  for (const [choice, moves] of [
    ["no", []],
    ["yes", [{ type: "end" }]],
  ]) {
    page.find("button").click();
    Object.assign(page.find("#question"), { returnValue: choice }).close();
    await page.pass();
    same(sentMoves(page), moves);
  }
});

const END = `<button data-move='{"type":"end"}' data-confirm="Sure?"></button>`;
const inSheet = (html) => `<dialog open>${html}</dialog>`;

for (const [when, html, frame, stays] of [
  ["its button goes", inSheet(END), { regions: { main: "" } }, false],
  ["the game's step goes on", END, { step: "2" }, false],
  ["others move", END, { version: 2 }, true],
  ["the step goes on behind its sheet", inSheet(END), { step: "2" }, true],
  ["its button closes its sheet", inSheet(END.replace(">", " data-close>")), { regions: { main: "" } }, true],
]) {
  rule(`a question ${stays ? "stays" : "is withdrawn"} when ${when}`, async (device) => {
    const page = await openRoom(device, html);
    page.find("button").click();
    await show(page, frame);
    same([page.find("#question").open, sentMoves(page)], [stays, []]);
  });
}

rule("a refusal is shown in its form, or as a toast once the form's sheet is shut", async (device) => {
  const page = await openRoom(device, inSheet(CLUE));
  await ask(page, "small");
  await answer(page, TOO_LATE);
  same([page.find("[data-error]").textContent, page.toast], ["Too late.", ""]);
  await ask(page, "small");
  page.find("main dialog").close();
  await answer(page, TOO_LATE);
  same(page.toast, "Too late.");
});

for (const [wait, toast] of [
  [100, "Too late."],
  [3000, ""],
]) {
  rule(`a refusal whose form goes after ${wait} ms is ${toast ? "" : "not "}told again`, async (device) => {
    const page = await openRoom(device, CLUE);
    await ask(page, "small");
    await answer(page, TOO_LATE);
    await page.pass(wait);
    await show(page, { step: "2", regions: { main: "<h1>Next round</h1>" } });
    same(page.toast, toast);
  });
}

rule("a refusal is not told again once its form has been sent anew", async (device) => {
  const page = await openRoom(device, CLUE);
  await ask(page, "smal");
  await answer(page, TOO_LATE);
  await ask(page, "small");
  await show(page, { regions: { main: "" } });
  same(page.toast, "");
});

rule("a form is emptied once its move is taken, unless more has been typed", async (device) => {
  const page = await openRoom(device, CLUE);
  await ask(page, "small");
  await answer(page);
  same(word(page), "");
  await ask(page, "hard");
  page.type("[name=word]", "shi");
  await answer(page);
  same(word(page), "shi");
});

rule("a move whose reply is lost goes again under its id after a reload, and leaves the form", async (device) => {
  const before = await openRoom(device, CLUE);
  await ask(before, "small");

  const page = await openRoom(device, CLUE);
  const [posted] = page.network.to("moves");
  same([posted.body], before.network.socket.moves);
  same([word(page), page.find("form button").getAttribute("aria-busy")], ["small", "true"]);
  posted.answer({ version: 1 });
  await page.pass();
  const again = await openRoom(device, CLUE);
  same([word(page), word(again), again.network.requests], ["", "", []]);
});

rule(
  "a move from before a reload keeps its step, and its refusal is told although its form is gone",
  async (device) => {
    await ask(await openRoom(device, CLUE, { step: "1" }), "small");
    const page = await openRoom(device, "", { step: "2" });
    const [posted] = page.network.to("moves");
    posted.answer(TOO_LATE, 409);
    await page.pass();
    same([posted.body.step, page.toast], ["1", "Too late."]);
  },
);

rule("a move that an outage holds up keeps its step, and its refusal is told in the next", async (device) => {
  const page = await openRoom(device, CLUE);
  page.window.Math.random = () => 0;
  await ask(page, "small");
  await page.pass(3200);
  await show(page, { step: "2", regions: { main: "<h1>Next round</h1>" } });
  await page.pass(1000);
  await answer(page, TOO_LATE);
  same([page.network.socket.moves[0].step, page.toast], ["1", "Too late."]);
});

rule("a word is kept through a server error, and sent once the server can save", async (device) => {
  const page = await openRoom(device, CLUE);
  page.network.socket.hangUp();
  page.network.to("regions")[0].answer({ regions: {}, step: "1", version: 1, now: 1, stamp: "s" });
  async function post(...reply) {
    page.network
      .to("moves")
      .at(-1)
      .answer(...reply);
    await page.pass();
  }
  await ask(page, "small");
  await post("Internal Server Error", 500);
  same([page.find("[data-error]").textContent, word(page)], ["The server failed.", "small"]);

  await ask(page, "small");
  await post({ status: 503, code: "storage_unavailable", detail: "The disk is full." }, 503);
  same([page.find("[data-error]").textContent, banner(page)], ["", ["The disk is full.", "Unsent: 1"]]);
  await page.pass(2000);
  await post({ version: 1 });
  same([word(page), banner(page)], ["", []]);
});

for (const rounds of ["", "500"]) {
  rule(`a house rule of "${rounds}" is plainly taken back, and holds up no other`, async (device) => {
    const page = await openRoom(device, RULES);
    const field = Object.assign(page.find("[type=number]"), { value: rounds });
    page.find("[type=checkbox]").click();
    page.fire(field, "change");
    await answer(page);
    same([page.toast, field.value, sentMoves(page)], ["Not saved.", "7", [{ type: "set_options", passing: true }]]);
  });
}

rule("a house rule of 08 is sent as 8, and taken back if it is refused", async (device) => {
  const page = await openRoom(device, RULES);
  const field = Object.assign(page.find("[type=number]"), { value: "08" });
  page.fire(field, "change");
  await answer(page, TOO_LATE);
  same([sentMoves(page), field.value], [[{ type: "set_options", rounds: 8 }], "7"]);
});
