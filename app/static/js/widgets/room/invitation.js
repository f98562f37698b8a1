// Copy and Share. On plain http a browser has neither the clipboard API nor a share sheet, but it still copies a
// selection. So Copy always does that, and Share without a sheet copies the whole invitation.
import { toast } from "../../messages.js";

export default function invitation(element) {
  function copy(text, done) {
    // Beside the button, because all that is outside an open dialog is inert.
    const field = Object.assign(document.createElement("input"), { value: text, readOnly: true, ariaLabel: element.dataset.byHand });
    const pressed = document.activeElement;
    element.querySelector("input")?.remove();
    element.append(field);
    field.select();
    field.setSelectionRange(0, text.length); // Safari on a phone ignores `select`.
    if (!document.execCommand("copy")) return toast(element.dataset.byHand);
    field.remove();
    pressed.focus();
    toast(done);
  }

  element.addEventListener("click", ({ target }) => {
    const { link, words, copied, copiedWhole } = element.dataset;
    const way = target.closest("[data-send]")?.dataset.send;
    const copyWhole = () => copy(`${words} ${link}`, copiedWhole);
    if (way === "copy") copy(link, copied);
    else if (way && !navigator.share) copyWhole();
    else if (way) navigator.share({ title: "Whatsit", text: words, url: link }).catch(({ name }) => name === "AbortError" || copyWhole());
  });
}
