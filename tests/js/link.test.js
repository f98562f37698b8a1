import { START } from "./support/page.js";
import { rule, same, watch } from "./support/rule.js";

const FRAME = { regions: {}, stamp: "s2", now: START };
const MOVE = { type: "bet", move_id: "m1" };

async function openLink(device, prepare) {
  const page = device.open();
  page.window.Math.random = () => 0.5;
  await prepare?.(page);
  const { Link } = await page.load("room/link.js");
  const heard = [];
  const link = new Link({
    loaded: "s1",
    onFrame: () => heard.push("frame"),
    onStatus: (status) => heard.push(status),
    onGone: () => heard.push("gone"),
  });
  return { page, link, heard, network: page.network, poll: () => page.network.to("regions").at(-1) };
}

async function liveLink(device) {
  const opened = await openLink(device);
  opened.network.socket.say(FRAME);
  same(opened.heard.splice(0), ["socket", "frame"]);
  return opened;
}

const withoutSockets = (page) => delete page.window.WebSocket;

rule("a move goes on a live socket, and gets the reply that has its id", async (device) => {
  const { page, link, network } = await liveLink(device);
  const reply = watch(link.send(MOVE));
  network.socket.say({ move_id: "other", version: 8 });
  network.socket.say({ move_id: "m1", version: 9 });
  await page.pass();
  same([network.socket.moves, network.requests, reply.value.version], [[MOVE], [], 9]);
});

rule("a socket that answers each heartbeat is kept, and times the line", async (device) => {
  const { page, heard, network } = await liveLink(device);
  await page.pass(200);
  for (let beat = 0; beat < 5; beat++) {
    await page.pass(4000);
    network.socket.say({ type: "pong" });
  }
  same(network.socket.sent, Array(5).fill({ type: "ping" }));
  same([heard, (await page.load("room/lag.js")).roundTrip()], [[], 200]);
});

rule("the heartbeat notices a dead socket in seven seconds, although nobody moves", async (device) => {
  const { page, heard, network } = await liveLink(device);
  await page.pass(6999);
  same(heard, []);
  await page.pass(1);
  same([heard, network.socket.isClosed], [["lost"], true]);
});

for (const event of ["visibilitychange", "online"]) {
  rule(`the socket is tried at once on ${event}`, async (device) => {
    const { page, heard } = await liveLink(device);
    page.fire(page.document, event);
    await page.pass(3000);
    same(heard, ["lost"]);
  });
}

rule("a move on a dead socket comes back as unreachable in three seconds", async (device) => {
  const { page, link } = await liveLink(device);
  const reply = watch(link.send(MOVE));
  await page.pass(3000);
  same(reply.value?.code, "unreachable");
});

rule("a move on a socket that drops comes back at once, and can then be posted", async (device) => {
  const { page, link, network } = await liveLink(device);
  const reply = watch(link.send(MOVE));
  network.socket.hangUp();
  await page.pass();
  same(reply.value?.code, "unreachable");
  link.send(MOVE);
  same(network.to("moves")[0].body, MOVE);
});

rule("a slow line gets four round trips more to connect", async (device) => {
  const { page, network } = await openLink(device, async (page) => (await page.load("room/lag.js")).noteRoundTrip(500));
  await page.pass(4999);
  same(network.socket.isClosed, false);
  await page.pass(1);
  same(network.socket.isClosed, true);
});

rule("without WebSocket, each long poll asks for what came after the last", async (device) => {
  const { page, heard, poll } = await openLink(device, withoutSockets);
  same(poll().url.searchParams.get("after"), "");
  poll().answer(FRAME);
  await page.pass(11_999);
  same([heard, poll().url.searchParams.get("after")], [["poll", "frame"], "s2"]);
});

rule("a poll that hangs is lost, and the next starts afresh a second later", async (device) => {
  const { page, heard, network, poll } = await openLink(device, withoutSockets);
  poll().answer(FRAME);
  await page.pass(12_999);
  same([heard.at(-1), network.requests.length], ["lost", 2]);
  await page.pass(1);
  same(poll().url.searchParams.get("after"), "");
});

rule("polling stands in for a lost socket until a new one has a frame", async (device) => {
  const { page, heard, network, poll } = await liveLink(device);
  network.socket.hangUp();
  poll().answer(FRAME);
  await page.pass(400);
  network.socket.say(FRAME);
  await page.pass(2000);
  same(heard, ["lost", "poll", "frame", "socket", "frame"]);
  same([network.requests.length, poll().signal.aborted], [2, true]);
});

rule("only the first socket says what the page was served with", async (device) => {
  const { page, network } = await liveLink(device);
  network.socket.hangUp();
  await page.pass(400);
  same(
    network.sockets.map(({ url }) => [url.protocol, url.searchParams.get("loaded")]),
    [
      ["ws:", "s1"],
      ["ws:", null],
    ],
  );
});

rule("the wait for a new socket doubles up to 15 seconds, and starts again after a success", async (device) => {
  const { page, network } = await openLink(device);
  async function waitsFor(milliseconds) {
    const count = network.sockets.length;
    network.socket.hangUp();
    await page.pass(milliseconds - 1);
    same(network.sockets.length, count);
    await page.pass(1);
    same(network.sockets.length, count + 1);
  }
  for (const wait of [400, 800, 1600, 3200, 4000, 4000]) await waitsFor(wait);
  network.socket.say(FRAME);
  await waitsFor(400);
  page.window.Math.random = () => 0;
  await waitsFor(800 / 2);
});

for (const status of [401, 404]) {
  rule(`status ${status} means gone, on a socket and in a poll, which then ends`, async (device) => {
    const live = await liveLink(device);
    live.network.socket.say({ status });
    const { page, heard, network, poll } = await openLink(device, withoutSockets);
    poll().answer({ status }, status);
    await page.pass(60_000);
    same([live.heard, heard, network.requests.length], [["gone"], ["gone"], 1]);
  });
}

rule("a proxy's error page does not mean gone", async (device) => {
  const { page, heard, poll } = await openLink(device, withoutSockets);
  poll().answer("<h1>Not Found</h1>", 404);
  await page.pass();
  same(heard, ["lost"]);
});

rule("the server is told of open sheets, whether the link is connecting, live or polling", async (device) => {
  const { link, network, poll } = await openLink(device);
  link.showSheets("menu");
  network.socket.say(FRAME);
  link.showSheets("card:3");
  same(
    network.socket.sent,
    ["menu", "card:3"].map((open) => ({ type: "sheets", open })),
  );
  network.socket.hangUp();
  link.showSheets("rules");
  same([poll().url.searchParams.get("sheets"), network.requests[0].signal.aborted], ["rules", true]);
});
