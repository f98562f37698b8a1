// Moves on their way. They go in order, each once the page shows the one before, and they wait out an outage
// or a reload. A move's id lets the server take it only once, and its step keeps it out of a later one.
import { insist, randomId } from "./place.js";
import { recallUnsent, rememberUnsent } from "./unsent.js";

const page = document.body.dataset;

export class Outbox {
  #queue;
  #held;
  #onFrame = null;
  // Why the first move has not got through, once it has been tried.
  obstacle = null;

  constructor({ deliver, onChange }) {
    Object.assign(this, { deliver, onChange });
    this.#queue = stored().map(awaitingReply);
    this.#held = this.size > 0;
  }

  get size() {
    return this.#queue.length;
  }

  // Resolves to an acknowledgement, or to a problem document. `origin` is for finding the move after a reload.
  // The moves behind one that `leads` count on it, and are refused with it.
  send(fields, { origin, leads } = {}) {
    const letter = { move: { step: page.step, ...fields, move_id: randomId() }, origin, leads };
    rememberUnsent("moves", [...stored(), letter]);
    const waiting = awaitingReply(letter);
    if (this.#queue.push(waiting) === 1) this.#sendAll();
    this.onChange();
    return waiting.reply;
  }

  // Each is {move, origin, reply}.
  waiting() {
    return [...this.#queue];
  }

  // The moves from before a reload stay until the page is ready to hear their replies.
  resume() {
    if (!this.#held) return;
    this.#held = false;
    this.#sendAll();
  }

  hearFrame() {
    this.#onFrame?.();
  }

  async #sendAll() {
    while (this.size) {
      const [{ move, leads }] = this.#queue;
      const reply = await insist(
        () => this.deliver(move),
        (problem) => this.#meet(problem),
      );
      while (Number(page.version) < reply.version) await new Promise((resolve) => (this.#onFrame = resolve));
      const answered = this.#queue.splice(0, reply.code && leads ? this.size : 1);
      const ids = answered.map((each) => each.move.move_id);
      rememberUnsent("moves", stored().filter((each) => !ids.includes(each.move.move_id)));
      for (const { resolve } of answered) resolve(reply);
      this.#meet(null);
    }
  }

  #meet(obstacle) {
    this.obstacle = obstacle;
    this.onChange();
  }
}

function stored() {
  return recallUnsent("moves") ?? [];
}

function awaitingReply(letter) {
  let resolve;
  const reply = new Promise((settle) => (resolve = settle));
  return { ...letter, reply, resolve };
}
