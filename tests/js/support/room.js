// A page that runs room/main.js, with the test as its server.
export const TOO_LATE = { status: 409, code: "stale_step", detail: "Too late." };

export async function openRoom(device, html, data, prepare) {
  const page = device.open(`<div data-region="main">${html}</div>`, data);
  prepare?.(page);
  await page.load("room/main.js");
  await show(page);
  return page;
}

// A frame on the page's latest socket.
export async function show(page, fields = {}) {
  const { step, version } = page.data;
  page.network.socket.say({ regions: {}, step, version: Number(version), ...fields });
  await page.pass();
}

// The answer to the latest move.
export async function answer(page, reply = {}) {
  const { socket } = page.network;
  socket.say({ move_id: socket.moves.at(-1).move_id, ...reply });
  await page.pass();
}

export function sentMoves(page) {
  return page.network.socket.moves.map(({ move_id, step, ...fields }) => fields);
}

// What the banner about the line says, if it is there.
export function banner(page) {
  return page.all("#offline:not([hidden]) [data-line]:not([hidden])").map((line) => line.textContent);
}
