import { rule, same } from "./support/rule.js";

// jsdom's vendor is Apple, and like a phone on plain http, it has no wake lock.
rule("WebKit gets a video that is neither muted nor looped, and never ends, from the first tap", async (device) => {
  const page = device.open();
  let plays = 0;
  page.window.HTMLMediaElement.prototype.play = async () => plays++;
  await page.load("awake.js");
  const video = page.find("video");
  same([video.src.endsWith("/static/blank.mp4"), video.muted, video.loop, plays], [true, false, false, 1]);
  page.document.body.click();
  same(plays, 2);

  Object.defineProperty(video, "duration", { value: 20 });
  page.fire(Object.assign(video, { currentTime: 11 }), "timeupdate");
  same(video.currentTime, 0);
});
