// The button with which the host deletes the room. Every page then finds it gone, this one too.
import { on } from "../dom.js";
import { ask, toast } from "../messages.js";
import { address, request } from "./place.js";

on("click", "[data-delete-room]", async ({ dataset }) => {
  if (!(await ask(dataset.deleteRoom))) return;
  const reply = await request(address("delete"), { body: {} });
  if (reply.code) toast(reply.detail, { bad: true });
});
