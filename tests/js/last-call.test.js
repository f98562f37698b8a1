import { START } from "./support/page.js";
import { openRoom, sentMoves } from "./support/room.js";
import { rule, same } from "./support/rule.js";

const BETTING = `<p class="timer"><b data-deadline="${START + 3000}"></b></p>
  <form data-move='{"type":"bet"}'><input type="radio" name="number:json" value="2" required><button></button></form>
  <span data-widget="room/last-call"></span>`;

const asSafari15 = ({ window }) => delete window.HTMLFormElement.prototype.requestSubmit;

rule("a ticked bet is sent in the last second, even without requestSubmit", async (device) => {
  const page = await openRoom(device, BETTING, {}, asSafari15);
  page.find("input").click();
  await page.pass(1999);
  same(sentMoves(page), []);
  await page.pass(1);
  same(sentMoves(page), [{ type: "bet", number: 2 }]);
});

rule("nothing is sent in the last second until something is ticked", async (device) => {
  const page = await openRoom(device, BETTING);
  await page.pass(2500);
  same(sentMoves(page), []);
  page.find("input").click();
  same(sentMoves(page), [{ type: "bet", number: 2 }]);
});

rule("a bet stays merely ticked while the server is away", async (device) => {
  const page = await openRoom(device, BETTING);
  page.find("input").click();
  page.data.link = "lost";
  await page.pass(2900);
  same(sentMoves(page), []);
});
