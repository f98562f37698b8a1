import { rule, same } from "./support/rule.js";

const DOOR = `<form><input name="name"><input type="password" name="password">
  <details><select name="player"><option value=""></option><option value="p2"></option></select></details></form>`;
const SHEET = `<button data-open="card" data-about="3"></button>
  <dialog id="card"><input type="radio" data-cookie="whatsit_language" value="de"></dialog>`;

async function load(device, html, data = { screen: "" }) {
  const page = device.open(html, data);
  page.window.navigator.wakeLock = { request: () => new Promise(() => {}) };
  await page.load("site.js");
  page.fire(page.document, "DOMContentLoaded");
  return page;
}

const leave = (page) => page.fire(page.window, "pagehide");
const values = (page) => page.all("form [name]").map(({ value }) => value);

rule("what is entered at the door outlasts one reload and is in sight, but a password is not kept", async (device) => {
  const before = await load(device, DOOR);
  for (const [name, text] of Object.entries({ name: "Ann", password: "secret", player: "p2" })) {
    before.type(`[name=${name}]`, text);
  }
  leave(before);
  const page = await load(device, DOOR);
  same([values(page), page.find("details").open], [["Ann", "", "p2"], true]);

  leave(page);
  await load(device, "", { step: "elsewhere" });
  same(values(await load(device, DOOR)), ["", "", ""]);
});

for (const [step, isOpen] of [
  ["1", true],
  ["2", false],
]) {
  rule(`an open sheet is ${isOpen ? "open after a reload" : "shut in a later step"}`, async (device) => {
    const before = await load(device, SHEET, { step: "1" });
    before.find("button").click();
    leave(before);
    const sheet = (await load(device, SHEET, { step })).find("#card");
    same([sheet.open, sheet.dataset.jsAbout], [isOpen, isOpen ? "3" : undefined]);
  });
}

rule("the sheet in which a language was chosen has done its job", async (device) => {
  const before = await load(device, SHEET);
  before.find("button").click();
  before.find("[data-cookie]").click();
  leave(before);
  const page = await load(device, SHEET);
  same([before.reloads, page.document.cookie, page.find("#card").open], [1, "whatsit_language=de", false]);
});
