// Reads texts aloud, with the device's own voices only: any other would send the text to another site.
import { recall, remember } from "./memory.js";

const SAID_KEY = "whatsit.said";

const tag = (language) => language.toLowerCase().replace("_", "-");
const base = (language) => tag(language).split("-")[0];

// For this element's language: in the device's own accent if there is one, and else its default voice.
export function voiceFor(element) {
  const language = base(element.closest("[lang]:not([lang=''])").lang);
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && base(voice.lang) === language,
  );
  const rank = (voice) => 2 * navigator.languages.map(tag).includes(tag(voice.lang)) + voice.default;
  return voices.sort((one, other) => rank(other) - rank(one))[0];
}

export class Reader {
  #said = recall(SAID_KEY);
  #utterance = null;
  #onSpeaking;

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

  #say(text, voice) {
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang });
    utterance.onend = utterance.onerror = () => this.#utterance === utterance && this.#track(null);
    this.#note(text);
    this.#track(utterance);
    speechSynthesis.speak(utterance);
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
