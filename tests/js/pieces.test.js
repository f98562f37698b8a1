import assert from "node:assert/strict";
import { PIECES } from "../../app/static/js/music/pieces.js";
import { rule } from "./support/rule.js";

const pitchClass = (note) => "C D EF G A B".indexOf(note[0]) + ({ "#": 1, b: -1 }[note[1]] ?? 0);

for (const name of ["lobby", "building", "finale"]) {
  rule(`the ${name} tune has a note of the chord on each strong beat, and none a semitone above one`, () => {
    const bars = PIECES[name].bars.filter(({ tune }) => tune.length);
    assert.notEqual(bars.length, 0);
    for (const { chord, tune } of bars) {
      const [pitches, bar] = [chord.map(pitchClass), `${tune} over ${chord}`];
      assert.equal(tune.length, 8, bar);
      for (const [step, note] of tune.entries()) {
        if (note === ".") continue;
        assert.ok(step % 4 || pitches.includes(pitchClass(note)), bar);
        assert.ok(!pitches.includes((pitchClass(note) + 11) % 12), bar);
      }
    }
  });
}
