// Each instrument is a few sine waves that swell for `attack` seconds and then die away.
// A partial is its multiple of the pitch, its level, and the seconds that it lasts. The first lasts longest.
const INSTRUMENTS = {
  // Small speakers cannot play the bass's pitch, but the ear supplies it from the overtones.
  bass: { attack: 0.015, partials: [[1, 0.8, 2.2], [2, 0.5, 1.6], [3, 0.22, 1], [4, 0.08, 0.6]] },
  keys: { attack: 0.012, partials: [[1, 1, 1.8], [2, 0.3, 1.1], [3, 0.08, 0.5]] },
  marimba: { attack: 0.006, partials: [[1, 1, 1.7], [2, 0.08, 0.6], [4, 0.16, 0.25]] },
  chime: { attack: 0.008, partials: [[1, 1, 3], [2, 0.2, 1.6], [3, 0.07, 0.7]] },
  pad: { attack: 1.2, partials: [[1, 1, 9], [2, 0.25, 7]] },
};
const SILENCE = 0.001;

export const SAMPLE_RATE = 24000;

function hertz(note) {
  const [, letter, accidental, octave] = note.match(/^([A-G])([#b]?)(\d)$/);
  const aboveC = "C D EF G A B".indexOf(letter) + { "#": 1, b: -1, "": 0 }[accidental];
  return 440 * 2 ** (octave - 4 + (aboveC - 9) / 12);
}

// The samples of one note, such as "F#4".
export async function sample(instrument, note) {
  const { attack, partials } = INSTRUMENTS[instrument];
  const context = new OfflineAudioContext(1, Math.ceil(partials[0][2] * SAMPLE_RATE), SAMPLE_RATE);
  for (const [multiple, level, seconds] of partials) {
    const wave = new OscillatorNode(context, { frequency: multiple * hertz(note) });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, 0);
    envelope.gain.linearRampToValueAtTime(level, attack);
    envelope.gain.exponentialRampToValueAtTime(level * SILENCE, seconds);
    wave.connect(envelope).connect(context.destination);
    wave.start();
    wave.stop(seconds);
  }
  return (await context.startRendering()).getChannelData(0);
}
