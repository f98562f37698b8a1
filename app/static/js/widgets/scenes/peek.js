// Shows a secret for as long as its button is held, by a finger, the mouse or a key.
const KEYS = [" ", "Enter"];
const GLANCE_MS = 4000;

export default function peek(element) {
  const button = element.querySelector("button");
  const show = () => Object.assign(element.dataset, { jsHeld: "", jsSeen: "" });
  const hide = () => element.toggleAttribute("data-js-held", false);

  button.addEventListener("pointerdown", (event) => {
    button.setPointerCapture(event.pointerId);
    show();
  });
  button.addEventListener("keydown", (event) => {
    if (!KEYS.includes(event.key)) return;
    event.preventDefault();
    show();
  });
  button.addEventListener("keyup", (event) => KEYS.includes(event.key) && event.preventDefault());
  for (const type of ["pointerup", "pointercancel", "keyup", "blur"]) button.addEventListener(type, hide);
  button.addEventListener("contextmenu", (event) => event.preventDefault());

  // A screen reader or a switch clicks without holding anything.
  button.addEventListener("click", (event) => {
    if (event.detail > 0) return;
    show();
    setTimeout(hide, GLANCE_MS);
  });
}
