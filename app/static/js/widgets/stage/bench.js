// What the sender can do, whether by finger, mouse or key. An object in the hand is this screen's secret:
// only letting go of it makes a move.
import { withPlaced } from "./draft.js";
import { Fall } from "./fall.js";

// Upright, anything less than a quarter turn would just fall back.
const TURN_STEPS = { flat: 45, upright: 90 };

export class Bench {
  #chosen = null;
  // {placed, by: "pointer" or "keys", isOff}
  hand = null;

  constructor(draft, shapes, onChange) {
    Object.assign(this, { draft, shapes, onChange, fall: new Fall(onChange) });
  }

  get view() {
    return this.draft.stage.view;
  }

  // As it is to be drawn.
  get scene() {
    const scene = this.draft.stage.scene.map((placed) => this.fall.moved(placed));
    return this.hand ? withPlaced(scene, this.hand.placed) : scene;
  }

  get chosen() {
    return this.find(this.#chosen);
  }

  find(object) {
    return this.scene.find((placed) => placed.object === object);
  }

  choose(object) {
    this.letGo();
    this.#chosen = object;
    this.fall.stop();
    this.onChange();
  }

  hold(placed, by, isOff = false) {
    this.#chosen = placed.object;
    this.hand = { placed: isOff ? placed : this.shapes.kept(placed, this.view), by, isOff };
    this.onChange();
  }

  putBack() {
    this.hand = null;
    this.onChange();
  }

  letGo() {
    if (this.hand?.isOff) this.remove();
    else if (this.hand) this.place(this.hand.placed);
  }

  place(placed, layer) {
    const [x, y, angle] = [placed.x, placed.y, ((placed.angle % 360) + 360) % 360].map((part) => Math.round(part * 10) / 10);
    this.#chosen = placed.object;
    this.#send({ type: "place", ...placed, x, y, angle, layer });
  }

  can(tool) {
    const { scene, past } = this.draft.stage;
    if (tool === "undo") return past.length > 0;
    if (tool === "clear") return scene.length > 0;
    const { chosen } = this;
    return Boolean(chosen) && (tool !== "pose" || this.shapes.poses(chosen.object).length > 1);
  }

  // Each tool is the method of that name.
  use(tool) {
    this.fall.stop();
    if (this.can(tool)) this[tool]();
    else this.onChange();
  }

  turn() {
    const step = TURN_STEPS[this.view];
    this.#alter({ angle: step * (Math.round(this.chosen.angle / step) + 1) });
  }

  flip() {
    this.#alter({ flipped: !this.chosen.flipped, angle: -this.chosen.angle });
  }

  pose() {
    const poses = this.shapes.poses(this.chosen.object);
    this.#alter({ pose: poses[(poses.indexOf(this.shapes.pose(this.chosen)) + 1) % poses.length].id });
  }

  over() {
    this.place(this.chosen, "over");
  }

  under() {
    this.place(this.chosen, "under");
  }

  remove() {
    const object = this.#chosen;
    if (this.draft.stage.scene.some((placed) => placed.object === object)) this.#send({ type: "lift", object });
    else this.putBack();
  }

  undo() {
    if (this.hand) this.putBack();
    else this.#send({ type: "undo" });
  }

  clear() {
    this.#send({ type: "set_scene", scene: [] });
  }

  setView(view) {
    this.letGo();
    this.#send({ type: "set_view", view });
  }

  #alter(fields) {
    const placed = this.shapes.kept({ ...this.chosen, ...fields }, this.view);
    if (this.hand) this.hold(placed, this.hand.by);
    else this.place(placed);
  }

  #send(move) {
    this.hand = null;
    this.fall.stop();
    this.draft.add(move);
    this.onChange();
  }
}
