// The buttons that send a reaction. One that does not get through is not worth sending again.
import { on } from "../dom.js";
import { toast } from "../messages.js";
import { address, request } from "./place.js";

on("click", "[data-react]", async (button) => {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) {
    button.animate({ transform: ["none", "translateY(-40%) scale(1.5)", "none"] }, 350);
  }
  const reply = await request(address("reactions"), { body: { reaction: button.dataset.react }, seconds: 3 });
  if (reply.code) toast(reply.detail, { bad: true });
});
