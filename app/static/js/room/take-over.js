// The button with which a player steps in for a host who has gone.
import { on } from "../dom.js";
import { toast } from "../messages.js";
import { address, request } from "./place.js";

on("click", "[data-take-over]", async () => {
  const reply = await request(address("host"), { body: {} });
  if (reply.code) toast(reply.detail, { bad: true });
});
