import { openRoom, sentMoves, show } from "./support/room.js";
import { rule, same } from "./support/rule.js";

const CAMERA = `<div data-widget="stage/photo"><input type="file"><progress></progress><button id="cancel"></button>
  <p data-error></p></div><button data-move='{"type":"done"}'></button>`;

async function takePhotoAndSayDone(device) {
  const page = await openRoom(device, CAMERA);
  const input = page.find("input");
  Object.defineProperty(input, "files", { value: [new page.window.File(["pixels"], "scene.jpg")] });
  page.fire(input, "change");
  page.find("[data-move]").click();
  await page.pass();
  return page;
}

const told = (page) => [page.find("[data-error]")?.textContent, page.toast];

rule("Done waits for the photo, which goes again under its id after an outage", async (device) => {
  const page = await takePhotoAndSayDone(device);
  const { uploads } = page.network;
  uploads[0].answer(null, 0);
  await page.pass(500);
  same([uploads[1].url, sentMoves(page)], [uploads[0].url, []]);
  uploads[1].answer({ version: 2 });
  await show(page, { version: 2 });
  same([sentMoves(page), told(page)], [[{ type: "done" }], ["", ""]]);
});

rule("a photo that is refused keeps Done back, so that another can be taken", async (device) => {
  const page = await takePhotoAndSayDone(device);
  page.network.uploads[0].answer({ status: 422, code: "photo_unreadable", detail: "No photo." }, 422);
  await page.pass();
  same([sentMoves(page), told(page)], [[], ["No photo.", "No photo."]]);
  same(page.all("[data-js-sending], [aria-busy]").length, 0);
});

rule("a reload that cuts a photo off says so, and keeps Done back", async (device) => {
  await takePhotoAndSayDone(device);
  const page = await openRoom(device, CAMERA);
  same([sentMoves(page), page.network.requests, page.toast], [[], [], "Cut off."]);
});

rule("a photo can be given up, and is when its round is over", async (device) => {
  for (const giveUp of [(page) => page.find("#cancel").click(), (page) => show(page, { regions: { main: "" } })]) {
    const page = await takePhotoAndSayDone(device);
    await giveUp(page);
    await page.pass(1000);
    const aborted = page.network.uploads.map(({ isAborted }) => isAborted);
    same([aborted, sentMoves(page), page.toast], [[true], [], "Not sent."]);
  }
});

rule("a slow photo takes as long as it needs, and one that stalls starts again", async (device) => {
  const page = await takePhotoAndSayDone(device);
  const { uploads } = page.network;
  for (let loaded = 1; loaded < 5; loaded++) {
    await page.pass(50_000);
    uploads[0].upload.onprogress({ loaded, total: 5 });
  }
  same([uploads.length, uploads[0].isAborted], [1, false]);
  await page.pass(60_500);
  same([uploads.length, uploads[0].isAborted], [2, true]);
});
