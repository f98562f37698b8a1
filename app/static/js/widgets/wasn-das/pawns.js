// Stands each pawn on its space, beside any others there. In a reveal, a pawn holds one cue for each hop.
import { play } from "../../sound.js";

const FINISH = 40;
const APART = 10.5;

// As drawn in board.html: the start and the finish are three times as wide as other spaces.
const angleOf = (space) => (space === 0 ? 12 : space === FINISH ? 348 : 20 + 8 * space);

export default function pawns(board) {
  const standing = new WeakMap();
  const stand = board.closest(".wd-track") ? standOnTrack : standOnBoard;

  function update() {
    const crowds = new Map();
    for (const pawn of board.children) {
      const hop = [...pawn.querySelectorAll("[data-js-due]")].at(-1);
      const space = Math.min(FINISH, Number(hop?.dataset.to ?? pawn.dataset.from));
      if (hop?.dataset.jsDue === "live" && standing.has(pawn) && standing.get(pawn) !== space) jump(pawn);
      standing.set(pawn, space);
      crowds.set(space, [...(crowds.get(space) ?? []), pawn]);
    }
    for (const [space, crowd] of crowds) stand(crowd, space);
  }

  update();
  document.addEventListener("cue", update);
  return { destroy: () => document.removeEventListener("cue", update) };
}

// A crowd queues towards the middle of the board, in as many files as its space has room for.
function standOnBoard(crowd, space) {
  const wide = space === 0 || space === FINISH;
  const files = wide ? Math.min(3, crowd.length) : crowd.length > 4 ? 2 : 1;
  const size = files === 3 ? 0.75 : 1;
  crowd.forEach((pawn, place) => {
    pawn.style.setProperty("--size", size);
    pawn.style.setProperty("--angle", `${angleOf(space)}deg`);
    pawn.style.setProperty("--across", `${((place % files) - (files - 1) / 2) * APART * size}px`);
    pawn.style.setProperty("--inward", `${Math.floor(place / files) * APART}px`);
  });
}

// On the straight track of a reveal, a crowd fans out: along the start, and anywhere else over its own space.
function standOnTrack(crowd, space) {
  crowd.forEach((pawn, place) => {
    const beside = space === 0 ? -14 - place * Math.min(16, 36 / (crowd.length - 1)) : 5 * ((crowd.length - 1) / 2 - place);
    pawn.style.setProperty("--space", space);
    pawn.style.setProperty("--beside", `${beside + (space === FINISH ? 10 : 0)}px`);
    pawn.style.setProperty("--above", `${space === 0 || crowd.length === 1 || place % 2 ? 0 : 5}px`);
  });
}

function jump(pawn) {
  if (pawn.closest(".table, .wd-track")) play("hop");
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  pawn.firstElementChild.animate({ transform: ["none", "translateY(-6px) scale(1.5)", "none"] }, 240);
}
