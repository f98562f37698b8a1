// Plays one piece at a time. Loops and fades run on the audio clock, so they need no timer, which a browser may throttle.
import { PIECES } from "./pieces.js";
import { record } from "./recording.js";

// Time constants, in seconds. After eight of them a fade is 70 dB down.
const FADE_IN = 0.6;
const FADE_OUT = 0.25;
const DUCKING = 0.15;
const DUCKED = 0.25;

export class Player {
  #context;
  #output;
  #recordings = {};
  // A piece goes on from where it was left, or every round would begin with the same bars.
  #positions = {};
  #wanted;
  #stop;

  constructor(context) {
    this.#context = context;
    this.#output = new GainNode(context);
    this.#output.connect(context.destination);
  }

  // Fades to the piece of this name, or without one, to silence.
  async play(name) {
    if (name === this.#wanted) return;
    this.#wanted = name;
    this.#stop?.();
    this.#stop = null;
    if (!name) return;
    const buffer = await (this.#recordings[name] ??= record(PIECES[name]));
    if (name === this.#wanted) this.#stop ??= this.#start(name, buffer);
  }

  duck(ducked) {
    this.#output.gain.setTargetAtTime(ducked ? DUCKED : 1, this.#context.currentTime, DUCKING);
  }

  #start(name, buffer) {
    const context = this.#context;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    const position = this.#positions[name] ?? 0;
    const began = context.currentTime;
    source.connect(fader).connect(this.#output);
    source.start(began, position);
    fader.gain.setTargetAtTime(1, began, FADE_IN);
    return () => {
      const now = context.currentTime;
      this.#positions[name] = (position + now - began) % buffer.duration;
      fader.gain.setTargetAtTime(0, now, FADE_OUT);
      source.stop(now + 8 * FADE_OUT);
    };
  }
}
