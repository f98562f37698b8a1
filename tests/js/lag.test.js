import { rule, same } from "./support/rule.js";

async function openLag(device) {
  const page = device.open();
  return { page, ...(await page.load("room/lag.js")), ...(await page.load("room/clock.js")) };
}

rule("the line takes as long as the quickest of the last five trips, and at most two seconds", async (device) => {
  const { noteRoundTrip, roundTrip } = await openLag(device);
  const seen = [100, 2900, 2900, 2900, 2900, 2900, 600].map((trip) => {
    noteRoundTrip(trip);
    return roundTrip();
  });
  same(seen, [100, 100, 100, 100, 100, 2000, 600]);
});

rule("the clock allows for half a trip, and is not set back by a late frame", async (device) => {
  const { noteRoundTrip, hearTime, now } = await openLag(device);
  noteRoundTrip(600);
  hearTime(50_000);
  hearTime(48_000);
  same(now(), 50_300);
});

rule("a server's clock that was set back is followed after twelve seconds", async (device) => {
  const { page, hearTime, now } = await openLag(device);
  hearTime(50_000);
  await page.pass(12_000);
  same(now(), 62_000);
  hearTime(10_000);
  same(now(), 10_000);
});

rule("a page's time counts from when the page came, however late its scripts are", async (device) => {
  const { page, hearPageTime, now } = await openLag(device);
  page.window.performance.getEntriesByType = () => [{ requestStart: 100, responseStart: 500 }];
  await page.pass(3500);
  hearPageTime(50_000);
  same(now(), 50_000 + 3000 + 400 / 2);
});
