// The page's line to the server: a socket while one works, and long polls whenever it does not.
import { hearTime, noteRoundTrip, roundTrip } from "./lag.js";
import { address, pause, request, unreachable } from "./place.js";

const PING_MS = 4000;
const ANSWER_MS = 3000;
const POLL_SECONDS = 12;
// A new connection over TLS takes four trips before its first answer.
const patience = () => ANSWER_MS + 4 * roundTrip();
const GONE = [401, 404];

export class Link {
  #socket = null;
  #live = false;
  #silence = null;
  #pingedAt = null;
  #failures = 0;
  #polling = null;
  #waiting = new Map();
  #sheets = "";
  #namedAtFirst = "";

  // `loaded` is the stamp of what the page was served with. Only the first socket can rely on it.
  constructor({ loaded, onFrame, onStatus, onGone }) {
    Object.assign(this, { onFrame, onStatus, onGone });
    this.#connect({ loaded });
    setInterval(() => this.#ping(), PING_MS);
    document.addEventListener("visibilitychange", () => this.#ping());
    addEventListener("online", () => this.#ping());
  }

  // Resolves to an acknowledgement or a problem document.
  send(move) {
    if (!this.#live) return request(address("moves"), { body: move, seconds: 5 });
    this.#socket.send(JSON.stringify(move));
    this.#ping();
    return new Promise((resolve) => this.#waiting.set(move.move_id, resolve));
  }

  showSheets(sheets) {
    this.#sheets = sheets;
    if (this.#live) return this.#nameSheets();
    if (!this.#polling) return;
    this.#stopPolling();
    this.#poll();
  }

  #nameSheets() {
    this.#socket.send(JSON.stringify({ type: "sheets", open: this.#sheets }));
  }

  #stopPolling() {
    this.#polling?.abort();
    this.#polling = null;
  }

  #connect(query = {}) {
    const url = new URL(address("live", { ...query, sheets: this.#sheets }), location);
    this.#namedAtFirst = this.#sheets;
    url.protocol = url.protocol.replace("http", "ws");
    try {
      this.#socket = new WebSocket(url);
    } catch {
      this.#poll();
      return;
    }
    this.#socket.onmessage = (event) => this.#hear(JSON.parse(event.data));
    this.#socket.onclose = () => this.#drop();
    this.#expectAnswer(patience());
  }

  #hear(frame) {
    clearTimeout(this.#silence);
    this.#silence = null;
    if (frame.type === "pong" && this.#pingedAt !== null) {
      noteRoundTrip(performance.now() - this.#pingedAt);
      this.#pingedAt = null;
    }
    if (frame.now) hearTime(frame.now);
    if (frame.regions) {
      this.#stopPolling();
      if (!this.#live && this.#sheets !== this.#namedAtFirst) this.#nameSheets();
      this.#live = true;
      this.#failures = 0;
      this.onStatus("socket");
      this.onFrame(frame);
    } else if (this.#waiting.has(frame.move_id)) {
      this.#waiting.get(frame.move_id)(frame);
      this.#waiting.delete(frame.move_id);
    } else if (GONE.includes(frame.status)) {
      this.onGone();
    }
  }

  // A locked phone's socket can stop carrying anything without ever closing.
  #ping() {
    if (!this.#live) return;
    if (this.#waiting.size === 0 && this.#pingedAt === null) {
      this.#pingedAt = performance.now();
      this.#socket.send('{"type":"ping"}');
    }
    this.#expectAnswer();
  }

  #expectAnswer(milliseconds = ANSWER_MS) {
    this.#silence ??= setTimeout(() => this.#drop(), milliseconds);
  }

  #drop() {
    clearTimeout(this.#silence);
    this.#silence = this.#pingedAt = null;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    if (this.#live) this.onStatus("lost");
    this.#live = false;
    for (const resolve of this.#waiting.values()) resolve(unreachable());
    this.#waiting.clear();
    this.#poll();
    // After an outage, the game's clock waits only some seconds for this page.
    const backOff = Math.min(4000, 400 * 2 ** this.#failures++);
    setTimeout(() => this.#connect(), backOff * (0.5 + Math.random()));
  }

  async #poll() {
    if (this.#polling) return;
    this.#polling = new AbortController();
    const { signal } = this.#polling;
    let after = "";
    while (!signal.aborted) {
      const seconds = after ? POLL_SECONDS : patience() / 1000;
      const frame = await request(address("regions", { after, sheets: this.#sheets }), { seconds, signal });
      if (signal.aborted) return;
      if (frame.regions) {
        after = frame.stamp;
        hearTime(frame.now);
        this.onStatus("poll");
        this.onFrame(frame);
      } else if (GONE.includes(frame.status)) {
        this.onGone();
        return;
      } else {
        after = "";
        this.onStatus("lost");
        await pause(1000);
      }
    }
  }
}
