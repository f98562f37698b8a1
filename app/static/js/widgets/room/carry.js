// Has the server note in a cookie what this room has shown, which a socket cannot do. A new `data-key` does so again.
import { address, request } from "../../room/place.js";

export default function carry() {
  request(address("carry"), { body: {} });
}
