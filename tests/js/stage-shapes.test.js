import assert from "node:assert/strict";
import { Shapes } from "../../app/static/js/widgets/stage/shapes.js";
import { rule, same } from "./support/rule.js";
import { POSES, placed } from "./support/stage.js";

const shapes = new Shapes(POSES);

rule("flat, an object may hang over the edge; upright, the floor and the walls stop it", () => {
  const radius = Math.round(shapes.pose({ object: "ball" }).radius);
  const kept = (view) => shapes.kept(placed("ball", -20, 800), view);
  same([kept("flat").x, kept("flat").y], [0, 750]);
  same([Math.round(kept("upright").x), Math.round(kept("upright").y)], [radius, 750 - radius]);
});

rule("an object's outline turns with it", () => {
  const gap = (angle) => shapes.gap(placed("board", 500, 300, { angle }), { x: 500, y: 380 });
  same([gap(0) > 40, gap(90)], [true, 0]);
});

for (const view of ["flat", "upright"]) {
  rule(`${view}, tapped objects land clear of each other`, () => {
    const scene = [];
    for (const object of ["board", "ball", "pawn"]) {
      const newcomer = shapes.newcomer(object, { scene, view });
      const corners = shapes.outline(newcomer).flat();
      assert.ok(
        scene.every((other) => corners.every((corner) => shapes.gap(other, corner) > 0)),
        object,
      );
      scene.push(newcomer);
    }
  });
}
