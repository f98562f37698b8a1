import { rule, same } from "./support/rule.js";

const voice = (name, lang, more) => ({ name, lang, localService: true, default: false, ...more });
const REMOTE = voice("Cloud", "en-GB", { localService: false, default: true });
const [GERMAN, AMERICAN, BRITISH] = [voice("Anna", "de_DE"), voice("Sam", "en-US"), voice("Dan", "en-GB")];
const CARD = '<p data-say="Excuses" data-music="building"></p>';
const CONTROLS = `<button id="request" hidden></button><div id="shown"></div>
  <button data-switch="muted"></button><button data-switch="music"></button><button data-switch="speech"></button>`;

// With `needsTap` it does as iOS: until it has been called inside a tap, `speak` returns and does nothing.
function synthesis(window, heard, getVoices, needsTap) {
  let isTapping = false;
  const { click } = window.HTMLElement.prototype;
  window.HTMLElement.prototype.click = function () {
    isTapping = true;
    click.call(this);
    isTapping = false;
  };
  return Object.assign(new window.EventTarget(), {
    getVoices,
    speak({ voice, text }) {
      needsTap &&= !isTapping;
      if (needsTap) return;
      this.speaking = heard.isSpeaking = true;
      if (text) heard.said.push(`${voice.name}: ${text}`);
    },
    cancel() {
      this.speaking = heard.isSpeaking = false;
    },
  });
}

async function openTable(device, voices = [BRITISH], state = "running", shown = "", screen = "table") {
  const page = device.open(CONTROLS, { screen });
  page.find("#shown").innerHTML = shown;
  const { window } = page;
  const heard = { said: [], isSpeaking: false, piece: undefined, isDucked: false };
  const audio = Object.assign(new window.EventTarget(), { state, resume: async () => {} });
  Object.defineProperty(window.navigator, "languages", { value: ["en-GB"] });
  window.navigator.audioSession = { type: "auto" };
  Object.assign(window, {
    AudioContext: new Proxy(class {}, { construct: () => audio }),
    GainNode: class {
      connect() {}
    },
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
    speechSynthesis: synthesis(window, heard, () => voices, device.needsTap),
  });
  Object.assign((await page.load("music/player.js")).Player.prototype, {
    play: (piece) => Object.assign(heard, { piece }),
    duck: (isDucked) => Object.assign(heard, { isDucked }),
  });
  (await page.load("widgets/room/loudspeaker.js")).default(page.find("#request"));
  return {
    page,
    heard,
    audio,
    flip: (name) => page.find(`[data-switch=${name}]`).click(),
    show(html) {
      page.find("#shown").innerHTML = html;
      page.fire(page.document, "cue");
    },
    install(...all) {
      voices = all;
      page.fire(window.speechSynthesis, "voiceschanged");
    },
  };
}

rule("while the browser holds sound back, a tap is asked for, after a moment", async (device) => {
  const { page, heard, audio, show } = await openTable(device, [], "suspended");
  show(CARD);
  same(page.find("#request").hidden, true);
  await page.pass(600);
  same([page.find("#request").hidden, heard.piece], [false, undefined]);
  page.fire(Object.assign(audio, { state: "running" }), "statechange");
  same([page.find("#request").hidden, heard.piece], [true, "building"]);
});

rule("music obeys its switch and mute, even after a reload", async (device) => {
  const before = await openTable(device);
  before.show(CARD);
  for (const [name, piece] of [
    ["muted", undefined],
    ["muted", "building"],
    ["music", undefined],
  ]) {
    before.flip(name);
    same(before.heard.piece, piece);
  }
  const { page, heard, show, flip } = await openTable(device);
  show(CARD);
  same([heard.piece, page.find("[data-switch=music]").getAttribute("aria-pressed")], [undefined, "false"]);
  flip("music");
  same(heard.piece, "building");
});

rule("reading aloud is offered only with a local voice of the page's language", async (device) => {
  const { page, install } = await openTable(device, [REMOTE, GERMAN]);
  same(page.find("[data-switch=speech]").hidden, true);
  install(AMERICAN);
  same(page.find("[data-switch=speech]").hidden, false);
});

rule("no text is read unasked, in a demonstration, before it is due, or without its voice", async (device) => {
  const { heard, show, flip } = await openTable(device);
  show('<p data-say="Off"></p>');
  show('<p data-say="Early"></p><p class="demonstration"></p>');
  flip("speech");
  show('<div data-at="1"><p data-say="Not due"></p></div>');
  show('<p data-say="Bonjour" lang="fr"></p>');
  same(heard.said, []);
});

rule("a text is read once, in the device's accent or its own language, over quieter music", async (device) => {
  const { heard, show, flip } = await openTable(device, [REMOTE, GERMAN, AMERICAN, BRITISH]);
  flip("speech");
  show('<p data-say="Hello"></p><p class="demonstration" data-js-over></p>');
  same(heard.said, ["Dan: Hello"]);
  show('<p data-say="Hello"></p>');
  show('<p data-say="Hallo" lang="de"></p>');
  same([heard.said, heard.isSpeaking, heard.isDucked], [["Dan: Hello", "Anna: Hallo"], true, true]);
  show("");
  same([heard.isSpeaking, heard.isDucked], [false, false]);
});

rule("a card waits for a late voice, a pause is silent, and neither it nor a reload reads it again", async (device) => {
  const { heard, show, flip, install } = await openTable(device, []);
  flip("speech");
  show(CARD);
  install(BRITISH);
  same(heard.isSpeaking, true);
  show(`<div class="scenery" inert>${CARD}</div>`);
  same([heard.isSpeaking, heard.piece], [false, undefined]);
  show(CARD);
  same(heard.said, ["Dan: Excuses"]);

  const reloaded = await openTable(device, [BRITISH], "running", CARD);
  same(reloaded.heard.said, []);
  reloaded.show('<p data-say="Next"></p>');
  same(reloaded.heard.said, ["Dan: Next"]);
});

rule("on iOS, the tap on the switch lets a later card be read, and so does any tap after a reload", async (device) => {
  device.needsTap = true;
  const before = await openTable(device);
  before.flip("speech");
  before.show('<p data-say="First"></p>');
  same(before.heard.said, ["Dan: First"]);

  const { page, heard, show } = await openTable(device);
  page.document.body.click();
  show(CARD);
  same(heard.said, ["Dan: Excuses"]);
});

rule("a card that iOS drops leaves the music loud, and is read at the next tap", async (device) => {
  device.needsTap = true;
  (await openTable(device)).flip("speech");
  const { page, heard, show } = await openTable(device);
  show(CARD);
  same([heard.said, heard.isDucked], [[], false]);
  page.document.body.click();
  same([heard.said, heard.isDucked], [["Dan: Excuses"], true]);
});

rule("Apple's joke and robot voices come last, although each claims to be the default", async (device) => {
  const apple = (id, lang) => voice(id.split(".").at(-1), lang, { voiceURI: `com.apple.${id}`, default: true });
  const { heard, show, flip } = await openTable(device, [
    apple("speech.synthesis.voice.Bubbles", "en-US"),
    apple("eloquence.en-GB.Grandpa", "en-GB"),
    apple("voice.compact.en-US.Samantha", "en-US"),
  ]);
  flip("speech");
  show(CARD);
  same(heard.said, ["Samantha: Excuses"]);
});

rule("a table screen is heard despite the silent switch until it is muted, and a phone is not", async (device) => {
  const session = ({ page }) => page.window.navigator.audioSession.type;
  same(session(await openTable(device, [], "running", "", "phone")), "ambient");
  const table = await openTable(device);
  same(session(table), "playback");
  table.flip("muted");
  same(session(table), "ambient");
});

rule("a switch is a cookie that the server is asked to set, and an older release's is still read", async (device) => {
  device.localStorage.setItem("whatsit.music", "false");
  const { page, flip } = await openTable(device);
  flip("music");
  same([page.document.cookie, page.network.to("choices/whatsit_music").length], ["whatsit_music=true", 1]);
});
