// Narrows a grid of cards to those whose name holds what is typed. Case, accents and spaces do not count.
const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

export default function finder(element) {
  const field = element.querySelector("input");

  function update() {
    for (const name of element.querySelectorAll(".lf-name")) {
      name.parentElement.hidden = !fold(name.textContent).includes(fold(field.value));
    }
  }

  field.addEventListener("input", update);
  update();
  return { update };
}
