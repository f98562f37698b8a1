// Short synthesised sounds. Sound is decoration: where the browser refuses it, the game goes on in silence.
import { isOn } from "./switches.js";

const VOLUME = 0.22;
const SILENCE = 0.0001;

let context = null;
const justPlayed = new Set();

export function isAudible() {
  return !isOn("muted") && context?.state === "running";
}

// Browsers allow sound only after a gesture, and phones suspend it again whenever they sleep.
export function wake() {
  try {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
  } catch {
    context = null;
  }
  return context;
}

export function onGesture(handle) {
  for (const type of ["click", "touchend", "keydown"]) addEventListener(type, handle, { capture: true, passive: true });
}

onGesture(wake);

// On iOS, "playback" is heard despite the silent switch, and stops other apps' sound. "ambient" does neither, so a
// phone's music or call goes on, even beside the video of awake.js.
function chooseAudioSession() {
  const isLoudspeaker = document.body.dataset.screen === "table" && !isOn("muted");
  if (navigator.audioSession) navigator.audioSession.type = isLoudspeaker ? "playback" : "ambient";
}

chooseAudioSession();
document.addEventListener("switch", chooseAudioSession);

const hertz = (midiNote) => 440 * 2 ** ((midiNote - 69) / 12);

function strike(source, output, { at, length, level }) {
  const start = context.currentTime + at;
  const gain = new GainNode(context, { gain: 0 });
  gain.gain.setValueAtTime(0, start);
  gain.gain.linearRampToValueAtTime(level * VOLUME, start + 0.005);
  gain.gain.exponentialRampToValueAtTime(SILENCE, start + length);
  output.connect(gain).connect(context.destination);
  source.start(start);
  source.stop(start + length);
}

function tone(note, { at = 0, length = 0.35, level = 1, type = "triangle", slideTo = note } = {}) {
  const oscillator = new OscillatorNode(context, { type, frequency: hertz(note) });
  const start = context.currentTime + at;
  oscillator.frequency.setValueAtTime(hertz(note), start);
  oscillator.frequency.exponentialRampToValueAtTime(hertz(slideTo), start + length / 2);
  strike(oscillator, oscillator, { at, length, level });
}

function rustle(frequency, { at = 0, length = 0.12, level = 1.5 } = {}) {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, Math.ceil(sampleRate * length), sampleRate);
  buffer.copyToChannel(Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1), 0);
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type: "bandpass", frequency });
  strike(noise, noise.connect(filter), { at, length, level });
}

// The counter bell. Its overtone lies off the scale, as metal's does.
function bell(note, at = 0) {
  tone(note, { at, length: 1.3, level: 0.8, type: "sine" });
  tone(note + 17.6, { at, length: 0.5, level: 0.25, type: "sine" });
}

function knock(note, at = 0) {
  tone(note, { at, length: 0.14, slideTo: note - 10 });
  rustle(1400, { at, length: 0.05 });
}

function tune(notes, step, options = {}) {
  notes.forEach((note, index) => tone(note, { ...options, at: index * step }));
}

const SOUNDS = {
  join: () => tune([72, 79], 0.09),
  turn: () => [0, 0.16].forEach((at) => bell(91, at)),
  bet: () => knock(57),
  flip: () => [1800, 3600].forEach((frequency, index) => rustle(frequency, { at: index * 0.05 })),
  right: () => tune([76, 79, 84], 0.08, { length: 0.5 }),
  wrong() {
    tone(58, { slideTo: 57 });
    tone(55, { at: 0.2, length: 0.8, slideTo: 51 });
  },
  hop: () => tone(67, { length: 0.14, slideTo: 79, type: "sine" }),
  tile: () => tune([74, 78, 81, 86, 90], 0.055, { length: 0.6, level: 0.6, type: "sine" }),
  roll: () => [0, 0.06, 0.14, 0.24, 0.37, 0.54].forEach((at, index) => knock(index % 2 ? 70 : 75, at)),
  found() {
    tone(60, { length: 0.4, slideTo: 84, type: "sine" });
    bell(88, 0.2);
  },
  no: () => [55, 50].forEach((note, index) => knock(note, index * 0.15)),
  challenge() {
    tune([55, 58], 0.2, { level: 0.6, type: "sawtooth" });
    tone(61, { at: 0.4, length: 1.1, level: 0.6, type: "sawtooth" });
  },
  tick: () => tone(88, { length: 0.05, level: 0.6 }),
  win() {
    tune([67, 72, 76, 79, 76, 79], 0.12);
    [72, 76, 79].forEach((note) => tone(note, { at: 0.76, length: 1.6, level: 0.6 }));
    bell(84, 0.76);
  },
};

export function play(name) {
  // The show and a player's own part in it may call for the same sound at once.
  if (!isAudible() || justPlayed.has(name)) return;
  justPlayed.add(name);
  queueMicrotask(() => justPlayed.delete(name));
  try {
    SOUNDS[name]?.();
  } catch {
    // The audio device has gone away.
  }
}
