// A link that carries a seat has it in the fragment, which is neither logged nor sent as a Referer.
import { toast } from "../messages.js";
import { address, request } from "./place.js";

async function takeSeatFromLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (!fragment.has("pass") && !fragment.has("token")) return;
  history.replaceState(null, "", location.pathname + location.search);
  const body = fragment.has("pass") ? { seat_pass: fragment.get("pass") } : { token: fragment.get("token") };
  const reply = await request(address("handover"), { body });
  if (reply.url) location.replace(reply.url);
  else toast(reply.detail, { bad: true });
}

takeSeatFromLink();
addEventListener("hashchange", takeSeatFromLink);
