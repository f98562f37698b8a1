// A tap on a scene or a photo shows it as large as the screen allows, and it goes on following the builder.
export default function enlarge(frame) {
  if (document.body.dataset.screen === "table") return undefined;
  const dialog = frame.querySelector("dialog");
  const large = dialog.querySelector("[data-keep]");

  function copy() {
    const picture = frame.querySelector(":scope > :is(.scene, img)");
    if (!picture.isEqualNode(large.firstChild)) large.replaceChildren(picture.cloneNode(true));
  }

  frame.addEventListener("click", ({ target }) => {
    if (dialog.contains(target)) return;
    copy();
    dialog.showModal();
  });
  dialog.addEventListener("close", () => dialog.open || large.replaceChildren());
  return { update: () => dialog.open && copy() };
}
