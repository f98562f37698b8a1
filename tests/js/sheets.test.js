import { openRoom, show } from "./support/room.js";
import { rule, same } from "./support/rule.js";

const SHEET = `<dialog class="sheet" id="card"><div data-region="card"></div></dialog>`;

async function open(page, about) {
  page.find("#card").dataset.jsAbout = about;
  page.find("#card").showModal();
  await page.pass();
}

const fill = (page, sheets, card) => show(page, { sheets, regions: { card } });
const state = (page) => ({
  isOpen: page.find("#card").open,
  waits: page.find("#card").hasAttribute("data-js-waiting"),
});

rule("a sheet shows nothing of the last card, and stays open through late answers", async (device) => {
  const page = await openRoom(device, SHEET);
  await open(page, "1");
  await fill(page, ["card:1"], "<h2>Ball</h2>");
  page.find("#card").close();
  await page.pass();
  await open(page, "2");
  same(
    page.network.socket.sent.map((message) => message.open),
    ["card:1", "", "card:2"],
  );
  same(state(page), { isOpen: true, waits: true });
  await fill(page, [], null);
  same(state(page), { isOpen: true, waits: true });
  await fill(page, ["card:2"], "<h2>Ring</h2>");
  same([state(page), page.find("#card").textContent], [{ isOpen: true, waits: false }, "Ring"]);
});

rule("a sheet closes when what it was opened for is over", async (device) => {
  const page = await openRoom(device, SHEET);
  await open(page, "1");
  await fill(page, ["card:1"], "<h2>Ball</h2>");
  await fill(page, ["card:1"], null);
  same(state(page).isOpen, false);
});
