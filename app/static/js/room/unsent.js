// Where this device keeps what the server does not have yet: for each room and seat, its `fields` and its `moves`.
import { recall, remember } from "../memory.js";

const KEY = "unsent";
const MAX_SEATS = 20;
const { code, seat } = document.body.dataset;
const OURS = `${code} ${seat}`;

const everySeat = () => JSON.parse(recall(KEY) || "{}");

export function recallUnsent(kind) {
  return everySeat()[OURS]?.[kind];
}

// Other tabs write here too, so it is read afresh. The seats that wrote longest ago make room.
export function rememberUnsent(kind, value) {
  const { [OURS]: ours, ...others } = everySeat();
  const seats = [...Object.entries(others), [OURS, { ...ours, [kind]: value }]];
  remember(KEY, JSON.stringify(Object.fromEntries(seats.slice(-MAX_SEATS))));
}
