// The scene as the sender sees it: what the server has settled, with the moves that are still on their way.
// The outbox sends them one at a time, so each starts from where gravity left the one before.
const MAX_UNDO = 100;
const STORAGE_KEY = "stage history";

export class Draft {
  #settled;
  #queue = [];

  // `read` gives the page's {view, scene}. `name` tells this round's history from an earlier one's.
  // `waiting` are the moves that were on their way before this editor was there.
  constructor({ name, read, send, waiting, onSettled, onRefused }) {
    Object.assign(this, { name, read, send, onSettled, onRefused });
    this.#settled = { ...read(), past: recallPast(name) };
    for (const { move, reply } of waiting) this.#follow(move, reply);
  }

  get stage() {
    return this.#queue.reduce(after, this.#settled);
  }

  get isSending() {
    return this.#queue.length > 0;
  }

  // A stage move, or {type: "undo"}.
  add(move) {
    this.#follow(move, this.send(move.type === "undo" ? { type: "set_scene", ...this.stage.past.at(-1) } : move));
  }

  // While a move is under way, a frame may or may not include it. Only its acknowledgement tells.
  hearFrame() {
    if (!this.isSending) Object.assign(this.#settled, this.read());
  }

  async #follow(move, coming) {
    this.#queue.push(move);
    const reply = await coming;
    this.#queue.shift();
    if (reply.code) {
      // The moves behind it are refused with it.
      if (this.isSending) return;
      this.hearFrame();
      this.onRefused(reply);
    } else {
      this.#settled = { ...after(this.#settled, move), ...this.read() };
      rememberPast(this.name, this.#settled.past);
      this.onSettled(this.isSending ? [] : (reply.fall ?? []));
    }
  }
}

// What a move is expected to do, before gravity. The server has the last word.
function after({ view, scene, past }, { type, layer, step, move_id, ...fields }) {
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
