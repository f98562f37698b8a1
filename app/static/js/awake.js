// Nobody touches the table screen, nor a phone while others build, so a room's page keeps the screen lit.
import { onGesture } from "./sound.js";

/** @param {() => void} attempt */
function onEveryChance(attempt) {
  attempt();
  // A hidden page loses its hold, and some browsers want a tap first.
  document.addEventListener("visibilitychange", attempt);
  onGesture(attempt);
}

// Browsers offer this on https and on localhost.
function holdWakeLock() {
  let isHeld = false;
  const release = () => {
    isHeld = false;
  };
  onEveryChance(() => {
    if (isHeld || document.hidden) return;
    isHeld = true;
    navigator.wakeLock.request("screen").then((lock) => lock.addEventListener("release", release), release);
  });
}

// On plain http, only a video keeps a screen lit, and the engines differ on which videos count.
function playVideo() {
  const video = Object.assign(document.createElement("video"), { className: "awake", playsInline: true });
  video.setAttribute("aria-hidden", "true");
  if (navigator.vendor.startsWith("Apple")) showSilentFile(video);
  else showBlankStream(video);
  document.body.append(video);
  onEveryChance(() => (document.hidden ? video.pause() : video.play().catch(() => {})));
}

/**
 * WebKit wants a sound track, and neither `muted` nor `loop`. So it starts only with a tap.
 * @param {HTMLVideoElement} video
 */
function showSilentFile(video) {
  video.src = new URL("../blank.mp4", import.meta.url).href;
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > video.duration / 2) video.currentTime = 0;
  });
}

/**
 * Chrome and Firefox ignore a small muted file, but count any live stream, even a still one.
 * @param {HTMLVideoElement} video
 */
function showBlankStream(video) {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const brush = canvas.getContext("2d");
  const draw = () => brush?.fillRect(0, 0, 2, 2);
  Object.assign(video, { muted: true, srcObject: canvas.captureStream() });
  // The stream has a frame only when something is drawn.
  video.addEventListener("play", draw);
  draw();
}

if (document.body.dataset.screen) {
  if (navigator.wakeLock) holdWakeLock();
  else playVideo();
}
