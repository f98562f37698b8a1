import { rule, same } from "./support/rule.js";

const FORM = `<form data-move='{"type":"swap"}'>
  <input name="word"><input name="word"><select name="size"><option selected>S<option>L</select>
  <input type="radio" name="number" value="1"><input type="radio" name="number" value="2">
  <input type="checkbox" name="wooden" value="yes" checked></form>`;
const UNTOUCHED = ["", "", "S", "yes"];

async function openFields(device, html = FORM, data = {}) {
  const page = device.open(html, data);
  const { restoreFields } = await page.load("room/fields.js");
  restoreFields();
  return { page, restoreFields, values: () => [...new page.window.FormData(page.find("form")).values()] };
}

rule("what is typed, chosen, ticked and unticked outlasts a reload", async (device) => {
  const { page } = await openFields(device);
  page.type("input + [name=word]", "spoon");
  page.type("select", "L");
  for (const value of ["1", "2", "yes"]) page.find(`[value="${value}"]`).click();
  same((await openFields(device)).values(), ["", "spoon", "L", "2"]);
});

for (const [whose, data] of Object.entries({ seat: { seat: "p2" }, room: { code: "WXYZ" }, step: { step: "2" } })) {
  rule(`a pick does not show in another ${whose}`, async (device) => {
    (await openFields(device)).page.find("[value='2']").click();
    same((await openFields(device, FORM, data)).values(), UNTOUCHED);
  });
}

rule("the browser is kept from bringing back its own copy of a field", async (device) => {
  same((await openFields(device)).page.find("input").autocomplete, "off");
});

rule("a field that stays through a change of step keeps its text, also after a reload", async (device) => {
  const { page, restoreFields } = await openFields(device);
  page.type("input", "shi");
  page.data.step = "2";
  restoreFields();
  same((await openFields(device, FORM, { step: "2" })).values()[0], "shi");
});

rule("a form that comes later, as in a sheet, is filled in when it comes", async (device) => {
  (await openFields(device)).page.type("input", "spoon");
  const { page, restoreFields, values } = await openFields(device, "");
  page.find("main").innerHTML = FORM;
  restoreFields();
  same(values()[0], "spoon");
});

rule("a second tab in which nothing is entered wipes nothing", async (device) => {
  const [first, second] = [await openFields(device), await openFields(device)];
  first.page.type("input", "spoon");
  second.page.fire(second.page.window, "pagehide");
  same((await openFields(device)).values()[0], "spoon");
});

rule("passwords, and fields that take effect at once or are a script's, are not stored", async (device) => {
  const marked = ["type=password", "data-auto", "data-cookie", "data-keep", "id=plain"];
  const { page } = await openFields(device, marked.map((mark) => `<input ${mark}>`).join(""));
  for (const mark of marked) page.type(`[${mark}]`, mark);
  same(
    marked.filter((mark) => device.localStorage.getItem("unsent").includes(mark)),
    ["id=plain"],
  );
});
