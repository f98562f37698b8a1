// The editor on a live page, drawn at one pixel to a stage unit, with the game's real objects.
import { readFileSync } from "node:fs";
import { answer, openRoom, show } from "./room.js";

const { objects } = JSON.parse(readFileSync(new URL("../../../data/objects.json", import.meta.url), "utf8"));
const TRAY = ["ball", "board", "clothespin", "pawn", "ring", "token"];
const TOOLS = ["undo", "clear", "turn", "flip", "pose", "over", "under", "remove"];

export const POSES = new Map(objects.map(({ id, poses }) => [id, poses]));
export const placed = (object, x, y, more) => ({ object, x, y, angle: 0, flipped: false, pose: null, ...more });

const state = (scene, view) => `<p data-stage='${JSON.stringify({ view, scene })}'></p>`;
const inTray = (id) => `<button data-object="${id}" data-shape='${JSON.stringify({ poses: POSES.get(id) })}'></button>`;

export async function openStage(device, scene = [], { view = "flat", step = "1" } = {}) {
  const html = `<div class="stage-editor" data-widget="stage/editor" data-key="${step}" data-keep data-sprite="">
    <input type="radio" name="stage-view" value="flat"><input type="radio" name="stage-view" value="upright">
    <div class="stage-board" tabindex="0"><svg class="stage-pieces"></svg><span class="stage-handle"></span></div>
    ${TOOLS.map((tool) => `<button data-tool="${tool}"></button>`).join("")}${TRAY.map(inTray).join("")}
    <div data-region="stage">${state(scene, view)}</div></div><button data-move='{"type":"done"}'></button>`;
  const page = await openRoom(device, html, { step }, (page) => {
    Object.defineProperties(page.find("svg"), {
      viewBox: { value: { baseVal: { x: 0, y: 0, width: 1000, height: 750 } } },
      getBoundingClientRect: { value: () => ({ left: 0, top: 0, width: 1000 }) },
    });
  });
  return new Stage(page);
}

class Stage {
  constructor(page) {
    this.page = page;
  }

  get state() {
    return this.page.find(".stage-editor").dataset.jsState;
  }

  // Bottom layer first, as "ball 500 375".
  get drawn() {
    return this.page.all("use").map((use) => {
      const [, object] = use.getAttribute("href").match(/#(\w+)/);
      return `${object} ${use.getAttribute("transform").match(/translate\((.*?)\)/)[1]}`;
    });
  }

  get objects() {
    return this.drawn.map((piece) => piece.split(" ")[0]);
  }

  frame(scene, view = "flat") {
    return show(this.page, { regions: { stage: state(scene, view) } });
  }

  // The server takes the latest move, which leaves this scene.
  async settle(scene, { view, fall } = {}) {
    await this.frame(scene, view);
    await answer(this.page, { fall });
  }

  // Finger 1 is the first on the screen.
  pointer(type, [clientX, clientY], { on = ".stage-board", finger = 1, pointerType = "touch" } = {}) {
    const event = new this.page.window.MouseEvent(`pointer${type}`, { clientX, clientY, bubbles: true });
    this.page.find(on).dispatchEvent(Object.assign(event, { pointerType, pointerId: finger, isPrimary: finger === 1 }));
  }

  drag(from, to, options) {
    this.pointer("down", from, options);
    this.pointer("move", to, options);
    this.pointer("up", to, options);
  }

  tap(on) {
    this.drag([0, 900], [0, 900], { on });
    this.page.find(on).dispatchEvent(new this.page.window.MouseEvent("click", { detail: 1, bubbles: true }));
  }

  press(key, modifiers) {
    const event = new this.page.window.KeyboardEvent("keydown", { key, ...modifiers, bubbles: true, cancelable: true });
    this.page.document.activeElement.dispatchEvent(event);
  }
}
