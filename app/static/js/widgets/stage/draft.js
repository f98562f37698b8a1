// The scene as the builder sees it: what the server has settled, with the moves that are still on their way.
// The outbox sends them one at a time, so each starts from where gravity left the one before.
import { recallInTab, rememberInTab } from "../../memory.js";

const MAX_UNDO = 100;
const STORAGE_KEY = "stage undo";

/**
 * @typedef {{object: string}} Placed
 * @typedef {{view: string, scene: Placed[]}} Settled
 * @typedef {{scene: Placed[], only: string[], view?: string}} Way The fields of the `set_scene` that takes a move back.
 * @typedef {Settled & {past: {handled?: string, back: Way}[]}} Stage With this device's own moves, the latest last.
 * @typedef {{type: string, layer?: string, step?: string, move_id?: string} & Partial<Placed & Way>} Move
 * @typedef {Promise<{code?: string, fall?: object[]}>} Coming
 */

export class Draft {
  #ends;
  /** @type {Stage} */
  #settled;
  /** @type {Move[]} */
  #queue = [];

  /**
   * @param {object} ends
   * @param {string} ends.name Tells this round's history from an earlier one's.
   * @param {() => Settled} ends.read What the page has.
   * @param {(move: Move) => Coming} ends.send
   * @param {{move: Move, reply: Coming}[]} ends.waiting The moves that were on their way before this editor was there.
   * @param {(fall: object[]) => void} ends.onSettled
   * @param {() => void} ends.onRefused
   */
  constructor(ends) {
    this.#ends = ends;
    this.#settled = { ...ends.read(), past: JSON.parse(recallInTab(STORAGE_KEY) || "{}")[ends.name] ?? [] };
    for (const { move, reply } of ends.waiting) this.#follow(move, reply);
  }

  get stage() {
    return this.#queue.reduce(after, this.#settled);
  }

  get isSending() {
    return this.#queue.length > 0;
  }

  /** @param {Move} move A stage move, or {type: "undo"}. */
  add(move) {
    this.#follow(move, this.#ends.send(move.type === "undo" ? undoing(this.stage) : move));
  }

  // While a move is under way, a frame may or may not include it. Only its acknowledgement tells.
  // Otherwise a change is a team-mate's, and Undo leaves it, unless it is to the very object that we handled.
  hearFrame() {
    if (this.isSending) return;
    const now = this.#ends.read();
    const theirs = differing(this.#settled.scene, now.scene);
    const past = this.#settled.past.map(({ handled, back }) => {
      const only = back.only.filter((object) => object === handled || !theirs.includes(object));
      return { handled, back: { ...back, only } };
    });
    this.#settle({ ...now, past });
  }

  /**
   * @param {Move} move
   * @param {Coming} coming
   */
  async #follow(move, coming) {
    this.#queue.push(move);
    const reply = await coming;
    this.#queue.shift();
    if (reply.code) {
      // The moves behind it are refused with it.
      if (this.isSending) return;
      this.hearFrame();
      this.#ends.onRefused();
    } else {
      this.#settle({ ...after(this.#settled, move), ...this.#ends.read() });
      this.#ends.onSettled(this.isSending ? [] : (reply.fall ?? []));
    }
  }

  /** @param {Stage} stage */
  #settle(stage) {
    this.#settled = stage;
    rememberInTab(STORAGE_KEY, JSON.stringify({ [this.#ends.name]: stage.past }));
  }
}

/**
 * What a move is expected to do, before gravity. The server has the last word.
 * @param {Stage} stage
 * @param {Move} move
 * @returns {Stage}
 */
function after(stage, move) {
  const { past } = stage;
  if (move.type === "undo") return { ...moved(stage, undoing(stage)), past: past.slice(0, -1) };
  const next = moved(stage, move);
  const made = { handled: move.object, back: wayBack(stage, next, move.object) };
  return { ...next, past: [...past, made].slice(-MAX_UNDO) };
}

/** @param {Stage} stage */
function undoing({ past }) {
  return { type: "set_scene", ...past.at(-1)?.back };
}

/**
 * @param {Settled} stage
 * @param {Move} move
 * @returns {Settled}
 */
function moved({ view, scene }, { type, layer, step, move_id, ...fields }) {
  if (type === "place") return { view, scene: withPlaced(scene, /** @type {Placed} */ (fields), layer) };
  if (type === "lift") return { view, scene: scene.filter(({ object }) => object !== fields.object) };
  const wanted = fields.scene ?? scene;
  return { view: fields.view ?? view, scene: fields.only ? withOnly(scene, wanted, fields.only) : wanted };
}

/**
 * @param {Settled} before
 * @param {Settled} next
 * @param {string} [handled]
 * @returns {Way}
 */
function wayBack(before, next, handled) {
  // Upright, a move may bring down anything that stood there.
  const toppled = next.view === "upright" ? before.scene.map(({ object }) => object) : [];
  const only = [...new Set([...(handled ? [handled] : differing(before.scene, next.scene)), ...toppled])];
  return { scene: before.scene, only, ...(before.view !== next.view && { view: before.view }) };
}

/**
 * @param {Placed[]} one
 * @param {Placed[]} other
 */
function differing(one, other) {
  const [ones, others] = [one, other].map((scene) => scene.map((placed) => JSON.stringify(placed)));
  return [
    ...one.filter((_, index) => !others.includes(ones[index])),
    ...other.filter((_, index) => !ones.includes(others[index])),
  ].map(({ object }) => object);
}

/**
 * @param {Placed[]} scene
 * @param {Placed[]} wanted
 * @param {string[]} only
 */
function withOnly(scene, wanted, only) {
  const result = scene.filter(({ object }) => !only.includes(object));
  for (const [layer, placed] of wanted.entries()) if (only.includes(placed.object)) result.splice(layer, 0, placed);
  return result;
}

/**
 * @template {Placed} P
 * @param {P[]} scene
 * @param {P} placed
 * @param {string} [layer]
 */
export function withPlaced(scene, placed, layer) {
  const others = scene.filter(({ object }) => object !== placed.object);
  if (layer === "under") return [placed, ...others];
  if (layer === "over" || others.length === scene.length) return [...others, placed];
  return scene.map((other) => (other.object === placed.object ? placed : other));
}
