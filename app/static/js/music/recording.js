// Turns a score into one buffer that loops. What still rings at its end is heard at its start, so it has no seam.
import { SAMPLE_RATE, sample } from "./instruments.js";

const VOLUME = 0.033;
const QUAVERS = 8;
// A note is damped when its bar ends, so that it does not clash with the next chord.
const DAMPING = 0.3 * SAMPLE_RATE;

export async function record(piece) {
  const quaver = (30 / piece.tempo) * SAMPLE_RATE;
  const length = Math.round(piece.bars.length * QUAVERS * quaver);
  const track = new Float32Array(length + DAMPING);
  const samples = {};
  for (const { instrument, level, note, bar, step } of notes(piece)) {
    const sound = (samples[instrument + note] ??= await sample(instrument, note));
    const start = Math.round((bar * QUAVERS + step + (step % 2) * piece.swing) * quaver);
    const end = Math.round((bar + 1) * QUAVERS * quaver) + DAMPING;
    mix(track, sound.subarray(0, end - start), start, VOLUME * level * touch(bar, step));
  }
  track.subarray(length).forEach((ringing, index) => (track[index] += ringing));
  const buffer = new AudioBuffer({ length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(track.subarray(0, length), 0);
  return buffer;
}

function* notes({ bars, lead, parts }) {
  for (const [bar, { chord, tune }] of bars.entries()) {
    for (const [step, note] of tune.entries()) if (note !== ".") yield { ...lead, note, bar, step };
    for (const { patterns, ...part } of parts) {
      for (const [step, places] of patterns[bar % patterns.length].split(" ").entries()) {
        if (places !== ".") for (const place of places) yield { ...part, note: chord[place], bar, step };
      }
    }
  }
}

// A player leans on the beat, and never plays two bars quite alike.
function touch(bar, step) {
  return (step % 2 ? 0.8 : 1) * (1 + 0.1 * Math.sin(bar * 2.4 + step * 1.7));
}

function mix(track, sound, start, level) {
  const { length } = sound;
  const held = length - DAMPING;
  for (let index = 0; index < held; index++) track[start + index] += sound[index] * level;
  for (let index = held; index < length; index++) track[start + index] += (sound[index] * level * (length - index)) / DAMPING;
}
