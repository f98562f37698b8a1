// Moves on their way, photos included. They go in order, each once the page shows the one before, and they wait out
// an outage or a reload. A move's id lets the server take it only once, and its step keeps it out of a later one.
// Those that were on their way when a pause began wait that out too, and let later ones pass, such as Resume.
// Whoever sends a move need not show its refusal: every one is shown from here.
import { insist, problem, randomId } from "./place.js";
import { showRefusal } from "./refusals.js";
import { recallUnsent, rememberUnsent } from "./unsent.js";

/**
 * @typedef {{move_id: string, step?: string}} Move
 * @typedef {{version?: number, code?: string, detail?: string}} Reply An acknowledgement, or a problem document.
 * @typedef {(move: Move) => Promise<Reply>} Deliver
 *
 * @typedef {object} Manner
 * @property {string} [origin] For finding the move after a reload.
 * @property {boolean} [leads] The moves behind it count on it, and are refused with it.
 * @property {Element | null} [errorLine] Where its refusal belongs.
 * @property {Deliver} [upload] Takes the move to the server with its file, which does not outlast the page.
 *
 * @typedef {Manner & {move: Move, hasFile?: boolean, inPause?: boolean}} Letter
 * @typedef {Letter & {reply: Promise<Reply>, resolve: (reply: Reply) => void}} Waiting
 */

const page = document.body.dataset;
const isPaused = () => document.querySelector(".curtain") !== null;

export class Outbox {
  #deliver;
  #onChange;
  #queue = stored().map(awaitingReply);
  #held = this.#queue.length > 0;
  /** @type {Waiting[]} */
  #parked = [];
  #onFrame = () => {};
  /** @type {Reply | null} Why the first move has not got through, once it has been tried. */
  obstacle = null;

  /** @param {{deliver: Deliver, onChange: () => void}} ends */
  constructor({ deliver, onChange }) {
    this.#deliver = deliver;
    this.#onChange = onChange;
  }

  get size() {
    return this.#queue.length;
  }

  /**
   * @param {object} fields
   * @param {Manner} manner
   */
  send(fields, { origin, leads, errorLine, upload } = {}) {
    const move = { step: page.step, ...fields, move_id: randomId() };
    const letter = { move, origin, leads, hasFile: upload && true, inPause: isPaused() || undefined };
    rememberUnsent("moves", [...stored(), letter]);
    if (errorLine) errorLine.textContent = "";
    const waiting = awaitingReply({ ...letter, errorLine, upload });
    if (this.#queue.push(waiting) === 1) this.#sendAll();
    this.#onChange();
    return waiting.reply;
  }

  waiting() {
    return [...this.#parked, ...this.#queue];
  }

  // The moves from before a reload stay until the page is ready to hear their replies.
  resume() {
    if (!this.#held) return;
    this.#held = false;
    this.#sendAll();
  }

  hearFrame() {
    this.#onFrame();
    if (isPaused() || !this.#parked.length) return;
    const wasIdle = this.size === 0;
    this.#queue.push(...this.#parked.splice(0));
    if (wasIdle) this.#sendAll();
  }

  async #sendAll() {
    while (this.size) {
      const [first] = this.#queue;
      const reply = await this.#replyTo(first);
      if (reply.code === "paused" && !first.inPause) {
        this.#parked.push(...this.#queue.filter((letter) => !letter.inPause));
        this.#queue = this.#queue.filter((letter) => letter.inPause);
        this.#meet(null);
        continue;
      }
      while (Number(page.version) < (reply.version ?? 0)) await this.#nextFrame();
      const answered = this.#queue.splice(0, reply.code && first.leads ? this.size : 1);
      const ids = answered.map(({ move }) => move.move_id);
      const left = stored().filter(({ move }) => !ids.includes(move.move_id));
      rememberUnsent("moves", left);
      for (const { resolve, errorLine } of answered) {
        if (reply.code) showRefusal(reply.detail, errorLine);
        resolve(reply);
      }
      this.#meet(null);
    }
  }

  /**
   * @param {Letter} letter
   * @returns {Promise<Reply>}
   */
  async #replyTo({ move, hasFile, upload }) {
    if (hasFile && !upload) return problem("photo_lost", 410);
    return await insist(() => (upload ?? this.#deliver)(move), this.#meet.bind(this));
  }

  /** @returns {Promise<void>} */
  #nextFrame() {
    return new Promise((resolve) => {
      this.#onFrame = resolve;
    });
  }

  /** @param {Reply | null} obstacle */
  #meet(obstacle) {
    this.obstacle = obstacle;
    this.#onChange();
  }
}

/** @returns {Letter[]} */
function stored() {
  return recallUnsent("moves") ?? [];
}

/**
 * @param {Letter} letter
 * @returns {Waiting}
 */
function awaitingReply(letter) {
  /** @type {Waiting["resolve"]} */
  let resolve = () => {};
  const reply = new Promise((settle) => {
    resolve = settle;
  });
  return { ...letter, reply, resolve };
}
