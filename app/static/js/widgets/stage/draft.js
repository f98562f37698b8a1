// The scene as the sender sees it: what the server has settled, with the moves that are still on their way.
// They go one at a time, so they arrive in order, and each starts from where gravity left the one before.
const MAX_UNDO = 100;
const STORAGE_KEY = "stage history";

export class Draft {
  #settled;
  #queue = [];
  #sent = Promise.resolve(true);
  #onFrame = null;

  // `read` gives the page's {view, scene}. `name` tells this round's history from an earlier one's.
  constructor({ name, read, send, onSettled, onRefused }) {
    Object.assign(this, { name, read, send, onSettled, onRefused });
    this.#settled = { ...read(), past: recallPast(name) };
  }

  get stage() {
    return this.#queue.reduce(after, this.#settled);
  }

  get isSending() {
    return this.#queue.length > 0;
  }

  // A stage move, or {type: "undo"}.
  add(move) {
    if (this.#queue.push(move) === 1) this.#sent = this.#sendAll();
  }

  // Resolves to whether every move so far was accepted.
  sent() {
    return this.#sent;
  }

  // While a move is under way, a frame may or may not include it. Only its acknowledgement tells.
  hearFrame() {
    if (this.isSending) this.#onFrame?.();
    else Object.assign(this.#settled, this.read());
  }

  async #sendAll() {
    while (this.isSending) {
      const [move] = this.#queue;
      const before = this.#settled;
      const reply = await this.send(move.type === "undo" ? { type: "set_scene", ...before.past.at(-1) } : move);
      if (reply.code) {
        this.#queue = [];
        this.hearFrame();
        this.onRefused(reply);
        return false;
      }
      while (Number(document.body.dataset.version) < reply.version) {
        await new Promise((resolve) => (this.#onFrame = resolve));
      }
      this.#settled = { ...after(before, move), ...this.read() };
      this.#queue.shift();
      rememberPast(this.name, this.#settled.past);
      this.onSettled(this.isSending ? [] : (reply.fall ?? []));
    }
    return true;
  }
}

// What a move is expected to do, before gravity. The server has the last word.
function after({ view, scene, past }, { type, layer, ...fields }) {
  if (type === "undo") return { ...past.at(-1), past: past.slice(0, -1) };
  const next = { view, scene, past: [...past, { view, scene }].slice(-MAX_UNDO) };
  if (type === "place") return { ...next, scene: withPlaced(scene, fields, layer) };
  if (type === "lift") return { ...next, scene: scene.filter(({ object }) => object !== fields.object) };
  return { ...next, ...fields };
}

export function withPlaced(scene, placed, layer) {
  const others = scene.filter(({ object }) => object !== placed.object);
  if (layer === "under") return [placed, ...others];
  if (layer === "over" || others.length === scene.length) return [...others, placed];
  return scene.map((other) => (other.object === placed.object ? placed : other));
}

function recallPast(name) {
  try {
    return JSON.parse(sessionStorage.getItem(STORAGE_KEY))?.[name] ?? [];
  } catch {
    return [];
  }
}

function rememberPast(name, past) {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify({ [name]: past }));
  } catch {
    // Without storage, undo lasts as long as the page.
  }
}
