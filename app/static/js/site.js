// What every page can do: open sheets, and switch language, theme, sound and full screen.
import "./awake.js";
import { choose } from "./choices.js";
import { on } from "./dom.js";
import { openSheet } from "./reload.js";
import "./sound.js";
import "./switches.js";

on("click", "[data-open]", (button) => {
  button.closest("dialog")?.close();
  openSheet(button.dataset.open, button.dataset.about ?? "");
});

on("click", "[data-close]", (button) => button.closest("dialog").close());

on("click", "dialog", (dialog, event) => {
  const box = dialog.getBoundingClientRect();
  const inside = event.y >= box.top && event.y <= box.bottom && event.x >= box.left && event.x <= box.right;
  if (event.target === dialog && !inside) dialog.close();
});

on("change", "[data-cookie]", (control) => {
  choose(control.dataset.cookie, control.value);
  control.closest("dialog")?.close();
  location.reload();
});

on("click", "[data-switch-theme]", () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  choose("whatsit_theme", root.dataset.theme);
});

on("click", "[data-fullscreen]", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
// An iPhone has no full screen, and its button stays hidden.
document.documentElement.toggleAttribute("data-js-fullscreen", Boolean(document.fullscreenEnabled));
