// The music and the voice of a screen that plays the show. They follow the page, and keep quiet in a pause:
//
//   data-music="piece"    plays that piece while the element is there
//   data-say="text"       is read aloud once, after any demonstration
//
// An element that is cued, or is inside one that is, counts only from its data-at to its data-until.
// The widget's own element asks for a tap while the browser holds sound back.
import { Player } from "../../music/player.js";
import { isAudible, onGesture, wake } from "../../sound.js";
import { Reader, voiceFor } from "../../speech.js";
import { isOn } from "../../switches.js";

const PATIENCE_MS = 600;

function current(selector) {
  const isDue = (element) => !element.closest("[data-at]:not([data-js-due]), [data-js-over]");
  return [...document.querySelectorAll(selector)].filter(isDue).pop();
}

export default function loudspeaker(request) {
  // A browser may allow sound at once, as when a tap on another of our pages led here.
  const context = wake();
  if (!context) return;
  const player = new Player(context);
  const reader = new Reader((speaking) => player.duck(speaking));
  let mayAsk = false;

  function update() {
    const live = isAudible() && !document.querySelector(".scenery[inert]");
    const script = current("[data-say]");
    player.play(live && isOn("music") ? current("[data-music]")?.dataset.music : undefined);
    reader.follow(script, live && isOn("speech") && !current(".demonstration"));

    if (context.state === "running") mayAsk = true;
    request.hidden = !mayAsk || isOn("muted") || context.state === "running";
    const hasVoice = [document.body, script].some((element) => element && voiceFor(element));
    document.querySelector("[data-switch=speech]").hidden = !hasVoice;
  }

  // A browser that allows sound takes a moment to say so, and the request must not flash up meanwhile.
  const patience = setTimeout(() => {
    mayAsk = true;
    update();
  }, PATIENCE_MS);
  // Without an audio device no tap helps, so one is all that is asked for.
  document.addEventListener("click", () => {
    clearTimeout(patience);
    mayAsk = false;
    update();
  });
  const unlock = () => isOn("speech") && reader.unlock();
  onGesture(unlock);
  document.addEventListener("switch", unlock);
  document.addEventListener("cue", update);
  document.addEventListener("switch", update);
  context.addEventListener("statechange", update);
  window.speechSynthesis?.addEventListener?.("voiceschanged", update);
  update();
}
