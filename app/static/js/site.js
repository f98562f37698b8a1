// What every page can do: open sheets, and switch language, theme, sound and full screen.
import "./awake.js";
import { on } from "./dom.js";
import { remember, setCookie } from "./memory.js";
import "./sound.js";
import "./switches.js";

on("click", "[data-open]", (button) => {
  button.closest("dialog")?.close();
  const sheet = document.getElementById(button.dataset.open);
  sheet.dataset.jsAbout = button.dataset.about ?? "";
  sheet.showModal();
});

on("click", "[data-close]", (button) => button.closest("dialog").close());

on("click", "dialog", (dialog, event) => {
  const box = dialog.getBoundingClientRect();
  const inside = event.y >= box.top && event.y <= box.bottom && event.x >= box.left && event.x <= box.right;
  if (event.target === dialog && !inside) dialog.close();
});

on("change", "[data-cookie]", (control) => {
  setCookie(control.dataset.cookie, control.value);
  location.reload();
});

on("click", "[data-switch-theme]", () => {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
  remember("theme", root.dataset.theme);
});

on("click", "[data-fullscreen]", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
// An iPhone has no full screen, and its button stays hidden.
document.documentElement.toggleAttribute("data-js-fullscreen", Boolean(document.fullscreenEnabled));
