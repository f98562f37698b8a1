// The button with which a player steps in for a host who has gone.
import { toast } from "../../messages.js";
import { address, request } from "../../room/place.js";

export default function takeOver(button) {
  button.addEventListener("click", async () => {
    const reply = await request(address("host"), { body: {} });
    if (reply.code) toast(reply.detail, { bad: true });
  });
}
