import { START } from "./support/page.js";
import { rule, same } from "./support/rule.js";

async function openShow(device, html, options) {
  const page = device.open(html);
  const { runCues } = await page.load("room/cues.js");
  runCues(options);
  const said = () => page.all("#announcements p").map((line) => line.textContent);
  return { page, runCues, said, due: () => page.all("main i").map(({ dataset }) => dataset.jsDue) };
}

const at = (milliseconds, more = "") => `<i data-at="${START + milliseconds}" ${more}></i>`;

rule("a cue comes at its time, as live, and one that was missed is past", async (device) => {
  const { page, due } = await openShow(device, at(-1500) + at(-1499) + at(1000));
  await page.pass(999);
  same(due(), ["past", "live", undefined]);
  await page.pass(1);
  same(due(), ["past", "live", "live"]);
});

rule("an element is over from its until, and no longer if that is put off", async (device) => {
  const { page, runCues } = await openShow(device, `<i data-until="${START + 1000}"></i>`);
  const isOver = () => page.find("i").hasAttribute("data-js-over");
  same(isOver(), false);
  await page.pass(1000);
  same(isOver(), true);
  page.find("i").dataset.until = START + 2000;
  runCues();
  same(isOver(), false);
});

rule("a page that loads catches up in silence", async (device) => {
  const { runCues, due, said } = await openShow(device, at(-1, "data-announce=Hello"), { quietly: true });
  runCues();
  same([due(), said()], [["past"], []]);
});

rule("an effect happens once, at its time, and not at all when that is long gone", async (device) => {
  const html = at(-2000, "data-announce=Old") + at(500, "data-announce=New data-toast=News");
  const { page, runCues, said } = await openShow(device, html);
  same([said(), page.toast], [[], ""]);
  await page.pass(500);
  runCues();
  same([said(), page.toast], [["New"], "News"]);
});

rule("a line without a time is said whenever it changes", async (device) => {
  const { page, runCues, said } = await openShow(device, "<i data-announce>Ann's turn</i>");
  runCues();
  page.find("i").textContent = "Bo's turn";
  runCues();
  same(said(), ["Ann's turn", "Bo's turn"]);
});

rule("the game is not heard until the table's demonstration is over", async (device) => {
  const html = `<p class="demonstration" data-until="${START + 1000}"></p><p class="scenery"><i data-announce="Go"></i>`;
  const { page, said } = await openShow(device, `<div class="table"><main>${html}</main></div>`);
  same(said(), []);
  await page.pass(1000);
  same(said(), ["Go"]);
});

rule("time stands still behind the curtain", async (device) => {
  const { page, runCues, due } = await openShow(device, `${at(1000)}<p class="curtain"></p>`);
  await page.pass(5000);
  runCues();
  same(due(), [undefined]);
  page.find(".curtain").remove();
  runCues();
  same(due(), ["past"]);
});

rule("a time that is further ahead than any show is long counts as come", async (device) => {
  const { due } = await openShow(device, at(599_999) + at(600_000), { quietly: true });
  same(due(), [undefined, "past"]);
});

rule("a countdown leaves a tap time to travel, is urgent from five, and stops at nought", async (device) => {
  const { page, runCues } = await openShow(device, `<i data-deadline="${START + 6600}"></i>`);
  const shown = () => [page.find("i").textContent, page.find("i").hasAttribute("data-js-urgent")];
  (await page.load("room/lag.js")).noteRoundTrip(600);
  runCues();
  same(shown(), ["6", false]);
  await page.pass(1000);
  same(shown(), ["5", true]);
  await page.pass(60_000);
  same([shown(), page.clock.countTimers()], [["0", true], 0]);
});
