// Draws the scene on the sender's stage, with a glow and a handle on the chosen object.
import { HEIGHT, WIDTH, clamp, distance, towards } from "./shapes.js";

const SVG = "http://www.w3.org/2000/svg";
const HANDLE_PIXELS = 22;
const HANDLE_SIDES = [-90, 0, 180, 90];

export class Picture {
  #pieces = new Map();
  #glow = svgElement("path", { class: "stage-glow" });
  #stalk = svgElement("path", { class: "stage-stalk" });
  #side = HANDLE_SIDES[0];

  constructor(element, shapes) {
    this.svg = element.querySelector(".stage-pieces");
    this.handle = element.querySelector(".stage-handle");
    this.sprite = element.dataset.sprite;
    this.shapes = shapes;
  }

  // How many stage units a pixel is.
  get pixel() {
    return this.svg.viewBox.baseVal.width / this.svg.getBoundingClientRect().width;
  }

  pointOf({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    const { x, y } = this.svg.viewBox.baseVal;
    return { x: x + (clientX - left) * this.pixel, y: y + (clientY - top) * this.pixel };
  }

  draw({ scene, chosen, hand, fall }) {
    const hasHandle = Boolean(chosen) && !hand?.isOff && !fall.isPlaying;
    if (hasHandle) this.#drawHandle(chosen, scene, Boolean(hand));
    this.handle.hidden = !hasHandle;

    const layers = scene.flatMap((placed) => {
      const piece = this.#drawPiece(placed);
      const isChosen = placed.object === chosen?.object;
      piece.classList.toggle("off", isChosen && Boolean(hand?.isOff));
      return isChosen && hasHandle ? [this.#stalk, this.#glow, piece] : [piece];
    });
    const drawn = this.svg.children;
    if (layers.length !== drawn.length || layers.some((layer, index) => layer !== drawn[index])) {
      this.svg.replaceChildren(...layers);
    }
  }

  #drawPiece(placed) {
    const { object, x, y, angle, flipped } = placed;
    const { id, width, height } = this.shapes.pose(placed);
    const href = `${this.sprite}#${object}-${id}`;
    if (!this.#pieces.has(href)) {
      this.#pieces.set(href, svgElement("use", { href, x: -width / 2, y: -height / 2, width, height }));
    }
    const piece = this.#pieces.get(href);
    piece.setAttribute("transform", `translate(${x} ${y}) rotate(${angle}) scale(${flipped ? -1 : 1} 1)`);
    return piece;
  }

  // The handle takes the side where it is least in the way, and keeps it while the object is held.
  #drawHandle(chosen, scene, isHeld) {
    const radius = HANDLE_PIXELS * this.pixel;
    const { width, height } = this.shapes.pose(chosen);
    const spotAt = (side) => towards(chosen, chosen.angle + side, (side % 180 ? height : width) / 2 + 1.6 * radius);
    const inside = ({ x, y }) => ({ x: clamp(x, radius / 2, WIDTH - radius / 2), y: clamp(y, radius, HEIGHT - radius / 2) });
    const room = (side) => {
      const spot = spotAt(side);
      const gaps = scene.map((placed) => this.shapes.gap(placed, spot));
      return Math.min(radius, ...gaps) - 2 * distance(spot, inside(spot));
    };
    if (!isHeld) this.#side = HANDLE_SIDES.reduce((best, side) => (room(side) > room(best) ? side : best));

    const spot = inside(spotAt(this.#side));
    const box = this.svg.viewBox.baseVal;
    this.handle.style.setProperty("left", `${(100 * (spot.x - box.x)) / box.width}%`);
    this.handle.style.setProperty("top", `${(100 * (spot.y - box.y)) / box.height}%`);
    this.#stalk.setAttribute("d", line([chosen, spot]));
    this.#glow.setAttribute("d", this.shapes.outline(chosen).map((polygon) => `${line(polygon)}z`).join(""));
  }
}

function line(points) {
  return `M${points.map(({ x, y }) => `${x} ${y}`).join(" ")}`;
}

function svgElement(name, attributes) {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  return element;
}
