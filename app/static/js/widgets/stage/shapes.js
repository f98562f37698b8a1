// The geometry of the objects, in stage units and degrees.
export const WIDTH = 1000;
export const HEIGHT = 750;

// Every object can be grabbed this far from its centre, however small or hollow it is.
const CORE = 60;
const DISC_CORNERS = 16;

export const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const distance = (from, to) => Math.hypot(to.x - from.x, to.y - from.y);
export const bearing = (from, to) => (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;

export function towards(from, degrees, length) {
  const radians = (degrees * Math.PI) / 180;
  return { x: from.x + length * Math.cos(radians), y: from.y + length * Math.sin(radians) };
}

export class Shapes {
  #poses;

  // `poses` maps each object to its poses, as data/objects.json has them.
  constructor(poses) {
    this.#poses = poses;
  }

  poses(object) {
    return this.#poses.get(object);
  }

  pose({ object, pose }) {
    return this.poses(object).find(({ id }) => id === pose) ?? this.poses(object)[0];
  }

  // Convex polygons, where the object lies.
  outline(placed) {
    const { outline, radius } = this.pose(placed);
    if (radius) {
      return [Array.from({ length: DISC_CORNERS }, (_, index) => towards(placed, (360 * index) / DISC_CORNERS, radius))];
    }
    const corner = ([x, y]) => {
      const angle = bearing({ x: 0, y: 0 }, { x: placed.flipped ? -x : x, y });
      return towards(placed, placed.angle + angle, Math.hypot(x, y));
    };
    return outline.map((polygon) => polygon.map(corner));
  }

  // How far a point is from an object: 0 on it.
  gap(placed, point) {
    return Math.min(...this.outline(placed).map((polygon) => gapToPolygon(polygon, point)));
  }

  // The object that a touch means. Where several are under the finger, a small one beats a large one.
  nearest(scene, point, reach) {
    const ranked = scene.map((placed) => {
      const { width, height } = this.pose(placed);
      const fromCentre = distance(placed, point);
      const gap = Math.max(0, Math.min(this.gap(placed, point), fromCentre - CORE));
      return { placed, gap, doubt: fromCentre + Math.max(width, height) / 6 };
    });
    ranked.sort((one, other) => one.gap - other.gap || one.doubt - other.doubt);
    return ranked.find(({ gap }) => gap <= reach)?.placed;
  }

  // Flat, an object may hang over the edge. Upright, the floor and the walls stop it.
  kept(placed, view) {
    const corners = view === "upright" ? this.outline(placed).flat() : [placed];
    const xs = corners.map(({ x }) => x - placed.x);
    const ys = corners.map(({ y }) => y - placed.y);
    return {
      ...placed,
      x: clamp(placed.x, Math.max(0, -Math.min(...xs)), WIDTH - Math.max(0, ...xs)),
      y: clamp(placed.y, 0, HEIGHT - Math.max(0, ...ys)),
    };
  }

  // Where a tapped object goes: clear of the others, and near the middle of the table or the floor.
  newcomer(object, { scene, view }) {
    const { width, height } = this.pose({ object });
    const middle = { x: WIDTH / 2, y: view === "upright" ? HEIGHT - height / 2 - 80 : HEIGHT / 2 };
    const spots = [];
    for (const down of view === "upright" ? [0] : [0, -130, 130, -260, 260]) {
      for (let across = -400; across <= 400; across += 50) spots.push({ x: middle.x + across, y: middle.y + down });
    }
    const room = (spot, other) => {
      const size = this.pose(other);
      const across = Math.abs(spot.x - other.x) - (width + size.width) / 2;
      const down = Math.abs(spot.y - other.y) - (height + size.height) / 2;
      return view === "upright" ? across : Math.max(across, down);
    };
    const merit = (spot) => Math.min(20, ...scene.map((other) => room(spot, other))) - distance(spot, middle) / 50;
    const inside = spots.filter(({ x }) => Math.abs(x - middle.x) <= (WIDTH - width) / 2);
    const best = inside.reduce((one, other) => (merit(other) > merit(one) ? other : one));
    return { object, ...best, angle: 0, flipped: false, pose: null };
  }
}

function gapToPolygon(corners, point) {
  const sides = new Set();
  const gaps = corners.map((start, index) => {
    const end = corners[(index + 1) % corners.length];
    const [across, down, x, y] = [end.x - start.x, end.y - start.y, point.x - start.x, point.y - start.y];
    sides.add(across * y > down * x);
    const along = clamp((x * across + y * down) / (across ** 2 + down ** 2), 0, 1);
    return Math.hypot(x - along * across, y - along * down);
  });
  return sides.size === 1 ? 0 : Math.min(...gaps);
}
