// Fingers and the mouse: one carries an object or swings its handle, and a second finger or the wheel turns it.
import { HEIGHT, WIDTH, bearing, distance, towards } from "./shapes.js";

const REACH_PIXELS = 26;
const TAP_PIXELS = 5;
// An object from the tray rides above the finger, which would hide it.
const RIDE_PIXELS = 34;
// Overshooting the edge a little must not cost the object.
const OFF_SIDE = 45;
const OFF_BOTTOM = 110;
const SNAP_TO = 45;
const SNAP_WITHIN = 4;
const WHEEL_DEGREES = 15;

export function listenToPointers(element, bench, picture, signal) {
  const fingers = new Map();
  // {kind: "carry", "swing" (the handle) or "none" (empty stage), placed, from: the fingers when it was at `placed`, hasMoved}
  let grip = null;
  let wasDrag = false;
  const listen = (target, type, handle) => target.addEventListener(type, handle, { signal, passive: false });

  function take(event, point) {
    const object = event.target.closest("[data-object]")?.dataset.object;
    if (object) {
      const ride = event.pointerType === "touch" ? RIDE_PIXELS * picture.pixel : 0;
      const placed = bench.find(object) ?? { object, angle: 0, flipped: false, pose: null };
      bench.choose(bench.chosen?.object);
      return { kind: "carry", placed: { ...placed, x: point.x, y: point.y - ride } };
    }
    if (!event.target.closest(".stage-board")) return null;
    const isHandle = picture.handle.contains(event.target);
    const near = isHandle ? bench.chosen : bench.shapes.nearest(bench.scene, point, REACH_PIXELS * picture.pixel);
    bench.choose((near ?? bench.chosen)?.object);
    return near ? { kind: isHandle ? "swing" : "carry", placed: near } : { kind: "none", placed: bench.chosen };
  }

  // Whenever a finger joins or leaves, the gesture starts afresh from where the object is.
  function regrip(change) {
    grip.placed = grip.from ? follow(grip, [...fingers.values()]) : grip.placed;
    change();
    grip.from = [...fingers.values()];
  }

  function show() {
    const placed = follow(grip, [...fingers.values()]);
    grip.hasMoved = wasDrag = true;
    bench.hold({ ...placed, angle: snapped(placed.angle) }, "pointer", isOff(placed));
  }

  listen(window, "pointerdown", (event) => {
    const point = picture.pointOf(event);
    // The first finger down means that no other is, even if the browser never said that it had left.
    if (event.isPrimary) {
      fingers.clear();
      wasDrag = false;
      grip = event.button === 0 && element.contains(event.target) ? take(event, point) : null;
    }
    if (grip && fingers.size < 2) regrip(() => fingers.set(event.pointerId, point));
  });

  listen(window, "pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.set(event.pointerId, picture.pointOf(event));
    if (!grip.placed || (grip.kind === "none" && fingers.size < 2)) return;
    const travels = [...fingers.values()].map((point, index) => distance(grip.from[index], point));
    if (grip.hasMoved || Math.max(...travels) > TAP_PIXELS * picture.pixel) show();
  });

  listen(window, "pointerup", (event) => {
    if (!fingers.has(event.pointerId)) return;
    regrip(() => fingers.delete(event.pointerId));
    if (fingers.size > 0) return;
    if (grip.hasMoved) bench.letGo();
    else if (grip.kind === "none") bench.choose(null);
    else if (grip.kind === "swing") bench.use("turn");
    grip = null;
  });

  listen(window, "pointercancel", (event) => {
    if (!fingers.has(event.pointerId)) return;
    fingers.clear();
    grip = null;
    bench.putBack();
  });

  listen(element, "wheel", (event) => {
    if (grip?.kind !== "carry") return;
    event.preventDefault();
    grip.placed = { ...grip.placed, angle: grip.placed.angle + WHEEL_DEGREES * Math.sign(event.deltaY) };
    show();
  });

  // Safari zooms in spite of `touch-action`, and a long press would bring up a menu.
  for (const type of ["touchmove", "contextmenu"]) listen(element, type, (event) => grip && event.preventDefault());

  listen(element, "click", (event) => {
    const object = event.target.closest("[data-object]")?.dataset.object;
    if (!object || wasDrag || event.detail === 0) return;
    if (bench.find(object)) bench.choose(object);
    else bench.place(bench.shapes.newcomer(object, bench.draft.stage));
  });
}

// Where the fingers have taken the object since they were at `from`.
function follow({ kind, placed, from }, to) {
  if (!placed) return placed;
  if (to.length === 2) {
    const turn = bearing(...to) - bearing(...from);
    const stretch = distance(...to) / (distance(...from) || 1);
    const spot = towards(to[0], bearing(from[0], placed) + turn, distance(from[0], placed) * Math.min(stretch, 2));
    return { ...placed, ...(kind === "carry" ? spot : {}), angle: placed.angle + turn };
  }
  if (kind === "swing") return { ...placed, angle: placed.angle + bearing(placed, to[0]) - bearing(placed, from[0]) };
  if (kind === "none") return placed;
  return { ...placed, x: placed.x + to[0].x - from[0].x, y: placed.y + to[0].y - from[0].y };
}

function snapped(angle) {
  const neat = SNAP_TO * Math.round(angle / SNAP_TO);
  return Math.abs(angle - neat) <= SNAP_WITHIN ? neat : angle;
}

function isOff({ x, y }) {
  return x < -OFF_SIDE || x > WIDTH + OFF_SIDE || y < -OFF_SIDE || y > HEIGHT + OFF_BOTTOM;
}
