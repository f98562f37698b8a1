// Reads texts aloud, with the device's own voices only: any other would send the text to another site.
import { recall, remember } from "./memory.js";

const SAID_KEY = "whatsit.said";
// Apple's joke and robot voices. Their names are translated, and Safari calls every voice the default.
const ODD_VOICE = /com\.apple\.(eloquence\.|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;

const tag = (language) => language.toLowerCase().replace("_", "-");
const base = (language) => tag(language).split("-")[0];

// For this element's language: a natural voice, in the device's own accent if there is one, and else its default.
export function voiceFor(element) {
  const language = base(element.closest("[lang]:not([lang=''])").lang);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === language,
  );
  const accents = navigator.languages.map(tag);
  const rank = (voice) => 4 * !ODD_VOICE.test(voice.voiceURI) + 2 * accents.includes(tag(voice.lang)) + voice.default;
  return voices.sort((one, other) => rank(other) - rank(one))[0];
}

export class Reader {
  #said = recall(SAID_KEY);
  #utterance = null;
  #onSpeaking;
  #isAllowed = false;

  constructor(onSpeaking) {
    this.#onSpeaking = onSpeaking;
    // A voice outlives its page.
    addEventListener("pagehide", () => this.#hush());
  }

  // Says the element's `data-say` once for as long as it is there, even across a reload, as soon as it may.
  follow(element, mayRead) {
    const text = element?.dataset.say;
    if (!mayRead || text !== this.#said) this.#hush();
    if (this.#said && text !== this.#said) this.#note("");
    const voice = mayRead && text && !this.#said && voiceFor(element);
    if (voice) this.#say(text, voice);
  }

  // To be called inside a tap. Until a page has spoken in one, iOS drops its speech without an event.
  unlock() {
    if (this.#isAllowed || !window.speechSynthesis) return;
    if (this.#speak(new SpeechSynthesisUtterance(""))) speechSynthesis.cancel();
  }

  #speak(utterance) {
    speechSynthesis.speak(utterance);
    this.#isAllowed ||= speechSynthesis.speaking || speechSynthesis.pending;
    return this.#isAllowed;
  }

  #say(text, voice) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => this.#utterance === utterance && this.#track(null);
    if (!this.#speak(utterance)) return;
    this.#note(text);
    this.#track(utterance);
  }

  #hush() {
    if (!this.#utterance) return;
    this.#track(null);
    speechSynthesis.cancel();
  }

  #track(utterance) {
    this.#utterance = utterance;
    this.#onSpeaking(Boolean(utterance));
  }

  #note(text) {
    this.#said = text;
    remember(SAID_KEY, text);
  }
}
