// The one-time QR code that moves a seat to another phone, or shares it. A button asks for one with
// data-pass='{"player": …, "shared": …}', and says in data-caption what scanning it will do.
import { on } from "../../dom.js";
import { toast } from "../../messages.js";
import { address, request } from "../../room/place.js";

export default function pass(element) {
  const dialog = element.closest("dialog");
  const latestHandover = () => [...document.querySelectorAll("[data-handover]")].pop();
  let before;

  on("click", "[data-pass]", async (button) => {
    button.setAttribute("aria-busy", "true");
    const reply = await request(address("passes"), { body: JSON.parse(button.dataset.pass) });
    button.removeAttribute("aria-busy");
    if (reply.code) return toast(reply.detail, { bad: true });
    element.querySelector(".display").textContent = button.dataset.caption;
    element.querySelector("img").src = reply.qr;
    before = latestHandover();
    button.closest("dialog")?.close();
    dialog.showModal();
  });

  return {
    update() {
      if (dialog.open && latestHandover() && latestHandover() !== before) dialog.close();
    },
  };
}
