// Plays back how a scene fell. Each frame is {object: [x, y, angle]}.
const FRAMES_A_SECOND = 30;

export class Fall {
  #spots = {};
  #request = null;

  constructor(onChange) {
    this.onChange = onChange;
  }

  get isPlaying() {
    return this.#request !== null;
  }

  // Where an object is at this point of the fall.
  moved(placed) {
    return { ...placed, ...this.#spots[placed.object] };
  }

  play(frames) {
    this.stop();
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = performance.now();
    const show = () => {
      const position = ((performance.now() - start) * FRAMES_A_SECOND) / 1000;
      const index = Math.floor(position);
      if (index + 1 < frames.length) {
        this.#spots = between(frames[index], frames[index + 1], position - index);
        this.#request = requestAnimationFrame(show);
      } else {
        this.stop();
      }
      this.onChange();
    };
    show();
  }

  stop() {
    cancelAnimationFrame(this.#request);
    this.#request = null;
    this.#spots = {};
  }
}

function between(earlier, later, share) {
  const spots = {};
  for (const [object, from] of Object.entries(earlier)) {
    const [x, y, angle] = from.map((part, index) => part + share * (later[object][index] - part));
    spots[object] = { x, y, angle };
  }
  return spots;
}
