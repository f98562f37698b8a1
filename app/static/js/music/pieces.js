// The scores. A bar is a chord and the eight quavers of its tune, with a dot where no note begins.
// A part accompanies with the chord's notes, by their places in CHORDS, and takes its patterns in turn, one to a bar.
// Each piece lasts about two minutes and rests its tune for a third of that, so that it wears well.

// Two notes for the bass, and three above them.
const CHORDS = {
  C: "C3 G2 G3 C4 E4",
  C7: "C3 G2 G3 Bb3 E4",
  Cmaj7: "C3 G2 G3 B3 E4",
  D7: "D3 A2 F#3 A3 C4",
  Dm7: "D3 A2 A3 C4 F4",
  Em7: "E2 B2 G3 B3 D4",
  F: "F2 C3 A3 C4 F4",
  F6: "F2 C3 A3 C4 D4",
  Fmaj7: "F2 C3 A3 C4 E4",
  G: "G2 D3 G3 B3 D4",
  Gm7: "G2 D3 Bb3 D4 F4",
  Am7: "A2 E3 G3 C4 E4",
  Bb: "Bb2 F2 Bb3 D4 F4",
  Bbmaj7: "Bb2 F2 A3 D4 F4",
  Bbm6: "Bb2 F2 G3 Db4 F4",
};

function bars(lines) {
  return lines.trim().split("\n").map((line) => {
    const [chord, ...tune] = line.trim().split(/ +/);
    return { chord: CHORDS[chord].split(" "), tune };
  });
}

const withoutTune = (section) => section.map(({ chord }) => ({ chord, tune: [] }));

// A stroll in F major, lightly swung.
function lobby() {
  const question = bars(`
    Fmaj7   A4  .   C5  .   .   D5  C5  .
    Dm7     A4  .   .   .   .   .   F4  G4
    Gm7     Bb4 .   D5  .   .   C5  Bb4 .
    C7      G4  .   .   .   .   .   .   .
    Am7     C5  .   E5  .   .   D5  C5  .
    Dm7     A4  .   .   F4  .   .   A4  .
    Gm7     G4  .   Bb4 .   D5  .   .   .
    C7      C5  .   .   .   .   .   .   .`);
  const answer = bars(`
    Fmaj7   A4  .   C5  .   .   D5  C5  .
    Dm7     F5  .   .   D5  .   .   A4  .
    Gm7     Bb4 .   D5  .   .   C5  Bb4 .
    Am7     A4  .   .   .   .   .   G4  A4
    Bb      D5  .   F5  .   .   D5  Bb4 .
    C7      C5  .   .   G4  .   .   E4  .
    F6      F4  .   .   .   .   .   .   .
    F6      .   .   .   .   .   .   .   .`);
  const bridge = bars(`
    Bbmaj7  .   .   F5  .   D5  .   .   .
    Bbm6    .   .   F5  .   Db5 .   .   .
    Am7     C5  .   .   .   E5  .   C5  .
    D7      A4  .   .   .   F#4 .   .   .
    Gm7     .   .   G4  A4  Bb4 .   D5  .
    Am7     C5  .   .   .   A4  .   .   .
    Bb      Bb4 .   .   .   D5  .   F5  .
    C7      E5  .   .   .   .   .   .   .`);
  return {
    tempo: 96,
    swing: 0.22,
    lead: { instrument: "marimba", level: 1 },
    bars: [question, answer, withoutTune(question), bridge, answer, withoutTune(bridge)].flat(),
    parts: [
      { instrument: "bass", level: 0.7, patterns: ["0 . . . 1 . . .", "0 . . . 1 . . .", "0 . . 0 1 . . ."] },
      { instrument: "keys", level: 0.26, patterns: [". . 234 . . . 234 .", ". . 234 . . 34 . ."] },
    ],
  };
}

// Thinking, in A minor: broken chords, and a tune of few notes, since people talk over it.
function building() {
  const wondering = bars(`
    Am7     .   .   .   .   E5  .   .   .
    Am7     C5  .   .   .   .   .   .   .
    Fmaj7   .   .   .   .   A4  .   C5  .
    Fmaj7   E5  .   .   .   .   .   .   .
    Dm7     .   .   .   .   D5  .   .   .
    Dm7     A4  .   .   .   .   .   C5  .
    Em7     B4  .   .   .   .   .   .   .
    Em7     .   .   .   .   G4  .   .   .`);
  const trying = bars(`
    Fmaj7   A4  .   .   .   .   .   C5  .
    G       D5  .   .   .   B4  .   .   .
    Cmaj7   .   .   .   .   E5  .   G5  .
    Am7     E5  .   .   .   .   .   .   .
    Dm7     F5  .   .   .   .   .   D5  .
    Am7     C5  .   .   .   .   .   .   .
    Fmaj7   .   .   A4  .   C5  .   .   .
    G       B4  .   .   .   .   .   .   .`);
  return {
    tempo: 80,
    swing: 0,
    lead: { instrument: "chime", level: 0.55 },
    bars: [withoutTune(wondering), wondering, trying, withoutTune(trying), wondering].flat(),
    parts: [
      { instrument: "bass", level: 0.55, patterns: ["0 . . . . . . .", "0 . . . . . 1 ."] },
      { instrument: "pad", level: 0.12, patterns: ["234 . . . . . . ."] },
      { instrument: "marimba", level: 0.42, patterns: [". 2 3 . 4 . 3 .", ". 2 4 . 3 . . .", ". 3 2 . 4 . 2 3"] },
    ],
  };
}

// A lap of honour in C major, the key of the winner's fanfare.
function finale() {
  const cheer = bars(`
    C       E5  .   .   G5  .   .   E5  .
    G       D5  .   .   B4  .   .   G4  .
    Am7     A4  .   C5  .   E5  .   D5  C5
    Em7     B4  .   .   .   .   .   .   .
    F       A4  .   .   C5  .   .   F5  .
    C       E5  .   .   C5  .   .   G4  .
    D7      A4  .   C5  .   D5  .   F#5 .
    G       G5  .   .   .   .   .   .   .`);
  const bow = bars(`
    C       E5  .   .   G5  .   .   E5  .
    C7      C5  .   .   Bb4 .   .   G4  .
    F       A4  .   C5  .   F5  .   G5  .
    Dm7     A5  .   .   .   F5  .   .   .
    C       G5  .   .   E5  .   .   C5  .
    G       D5  .   .   G4  .   A4  B4  .
    C       C5  .   .   .   .   .   .   .
    C       .   .   .   .   .   .   .   .`);
  const lookingBack = bars(`
    Fmaj7   .   .   A4  .   C5  .   .   .
    G       .   .   B4  .   D5  .   .   .
    Em7     E5  .   .   D5  B4  .   .   .
    Am7     C5  .   .   .   .   .   .   .
    Dm7     .   .   F5  .   D5  .   A4  .
    Em7     .   .   G5  .   E5  .   B4  .
    F       C5  .   .   .   F5  .   .   .
    G       D5  .   .   .   .   .   .   .`);
  return {
    tempo: 112,
    swing: 0,
    lead: { instrument: "chime", level: 0.62 },
    bars: [cheer, bow, withoutTune(lookingBack), lookingBack, bow, withoutTune(cheer)].flat(),
    parts: [
      { instrument: "bass", level: 0.65, patterns: ["0 . . 0 . . 1 .", "0 . . 1 . . 0 ."] },
      { instrument: "keys", level: 0.22, patterns: [". . 234 . . 234 . ."] },
      { instrument: "marimba", level: 0.36, patterns: [". 2 . . 4 . . 3", ". 3 . . 4 . . .", ". 4 . . 3 . 2 3"] },
    ],
  };
}

export const PIECES = { lobby: lobby(), building: building(), finale: finale() };
