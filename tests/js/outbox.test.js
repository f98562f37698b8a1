import { TOO_LATE } from "./support/room.js";
import { rule, same, watch } from "./support/rule.js";

async function openOutbox(device, data) {
  const page = device.open("", data);
  const { Outbox } = await page.load("room/outbox.js");
  const tries = [];
  const deliver = (move) => new Promise((resolve) => tries.push({ move: structuredClone(move), resolve }));
  const outbox = new Outbox({ deliver, onChange() {} });
  const reply = async (document) => {
    tries.at(-1).resolve(document);
    await page.pass();
  };
  return { page, outbox, tries, reply, tried: () => tries.map(({ move }) => move.type) };
}

rule("a move has the page's step unless it names one, and an id of its own", async (device) => {
  const { outbox } = await openOutbox(device, { step: "7" });
  outbox.send({ type: "bet" });
  outbox.send({ type: "bet", step: "6" });
  const moves = outbox.waiting().map(({ move }) => move);
  same([moves[0].step, moves[1].step, moves[0].move_id === moves[1].move_id], ["7", "6", false]);
});

rule("a move waits until the one before is answered and on the page", async (device) => {
  const { page, outbox, reply, tried } = await openOutbox(device);
  const first = watch(outbox.send({ type: "place" }));
  outbox.send({ type: "done" });
  await reply({ version: 3 });
  for (const version of [2, 3]) {
    same([tried(), first.value], [["place"], undefined]);
    page.data.version = version;
    outbox.hearFrame();
    await page.pass();
  }
  same([tried(), first.value], [["place", "done"], { version: 3 }]);
});

for (const [status, wait] of [
  [0, 500],
  [429, 2000],
  [503, 2000],
]) {
  rule(`a move that meets status ${status} goes again under its id after ${wait} ms`, async (device) => {
    const { page, outbox, tries, reply } = await openOutbox(device);
    outbox.send({ type: "bet" });
    await reply({ status, code: "passing" });
    await page.pass(wait - 1);
    same([tries.length, outbox.obstacle.status], [1, status]);
    await page.pass(1);
    same(tries[1].move, tries[0].move);
    await reply({ version: 1 });
    same([outbox.size, outbox.obstacle], [0, null]);
  });
}

rule("a move is not given up, however long the outage", async (device) => {
  const { page, outbox, tries, reply } = await openOutbox(device);
  outbox.send({ type: "bet" });
  for (let hours = 0; hours < 100; hours++) {
    await reply({ status: 0, code: "unreachable" });
    await page.pass(3_600_000);
  }
  same([outbox.size, tries.length], [1, 101]);
});

rule("a refusal ends its own move, and the next goes on", async (device) => {
  const { outbox, reply, tried } = await openOutbox(device);
  const first = watch(outbox.send({ type: "bet" }));
  outbox.send({ type: "away" });
  await reply(TOO_LATE);
  same([first.value, tried()], [TOO_LATE, ["bet", "away"]]);
});

rule("the moves behind one that leads are refused with it", async (device) => {
  const { outbox, reply, tried } = await openOutbox(device);
  outbox.send({ type: "place" }, { leads: true });
  const second = watch(outbox.send({ type: "done" }));
  await reply(TOO_LATE);
  same([second.value, tried()], [TOO_LATE, ["place"]]);
  same((await openOutbox(device)).outbox.size, 0);
});

rule("after a reload, unanswered moves keep their id, step and order, and wait for the page", async (device) => {
  const before = await openOutbox(device, { step: "1" });
  for (const type of ["draw", "place"]) before.outbox.send({ type });
  await before.reply({ version: 1 });

  const { outbox, tries, reply, tried } = await openOutbox(device, { step: "2" });
  outbox.send({ type: "done" });
  same(tried(), []);
  outbox.resume();
  outbox.resume();
  same(
    tries.map(({ move }) => move),
    [before.tries[1].move],
  );
  await reply({ version: 1 });
  same(tried(), ["place", "done"]);
});

rule("an answer in one tab leaves another tab's moves stored", async (device) => {
  const [one, other] = [await openOutbox(device), await openOutbox(device)];
  one.outbox.send({ type: "bet" });
  other.outbox.send({ type: "away" });
  await one.reply({ version: 1 });
  const { outbox } = await openOutbox(device);
  same(
    outbox.waiting().map(({ move }) => move.type),
    ["away"],
  );
});

rule("moves that a pause has overtaken wait for its end, in order, and let Resume pass", async (device) => {
  const { page, outbox, reply, tried } = await openOutbox(device);
  const placed = watch(outbox.send({ type: "place" }));
  outbox.send({ type: "done" });
  page.window.document.body.insertAdjacentHTML("beforeend", '<div class="curtain"></div>');
  await reply({ status: 409, code: "paused", detail: "Paused." });
  outbox.hearFrame();
  const skipped = watch(outbox.send({ type: "skip" }));
  await reply({ status: 409, code: "paused", detail: "Paused." });
  same([placed.value, skipped.value.code, outbox.waiting().length], [undefined, "paused", 2]);

  outbox.send({ type: "resume" });
  page.window.document.querySelector(".curtain").remove();
  outbox.hearFrame();
  for (let answers = 0; answers < 3; answers++) await reply({ version: 1 });
  same([tried(), outbox.waiting()], [["place", "skip", "resume", "place", "done"], []]);
});
