// A room's page in jsdom, with its own copy of every module, and a clock that moves only when a test says so.
import { readFileSync } from "node:fs";
import { SourceTextModule } from "node:vm";
import FakeTimers from "@sinonjs/fake-timers";
import { JSDOM, VirtualConsole } from "jsdom";
import { Network } from "./network.js";

export const SCRIPTS = new URL("../../../app/static/js/", import.meta.url);
export const START = Date.UTC(2030, 0);

const DATA = { root: "", code: "ABCD", screen: "phone", seat: "p1", step: "1", version: "1", stamp: "s1", now: START };
const TIMERS = ["setTimeout", "clearTimeout", "setInterval", "clearInterval", "Date", "performance"];
const FRAMES = ["requestAnimationFrame", "cancelAnimationFrame"];
const AROUND = `
  <p id="offline" hidden><span data-line>Lost.</span><span data-line></span><span data-line>Unsent: <b></b></span></p>
  <div id="toasts"></div><div id="announcements"></div><dialog id="question"><h2></h2></dialog>
  <span data-text="unreachable">No server.</span><span data-text="server-error">The server failed.</span>
  <span data-text="photo-lost">Cut off.</span><span data-text="photo-stopped">Not sent.</span>`;

export class Page {
  reloads = 0;
  reducedMotion = false;
  #context;
  #modules = new Map();
  #loading = Promise.resolve();

  constructor({ errors, cookieJar, localStorage, sessionStorage }, html, data) {
    const virtualConsole = new VirtualConsole().on("jsdomError", (error) => {
      if (/Not implemented: navigation/.test(error.message)) this.reloads++;
      else errors.push(error);
    });
    const options = { url: "http://party.test/r/ABCD", runScripts: "outside-only", pretendToBeVisual: true };
    const dom = new JSDOM(`<html lang="en"><body><main>${html}</main>${AROUND}`, {
      ...options,
      cookieJar,
      virtualConsole,
    });
    const { window } = dom;
    this.#context = dom.getInternalVMContext();
    this.window = window;
    this.document = window.document;
    this.data = Object.assign(window.document.body.dataset, DATA, data);
    this.network = new Network(window);
    Object.defineProperties(window, {
      localStorage: { value: localStorage },
      sessionStorage: { value: sessionStorage },
    });
    window.setImmediate = setImmediate; // The clock lets promises settle through it.
    this.clock = FakeTimers.withGlobal(window).install({ now: START, toFake: [...TIMERS, ...FRAMES] });
    this.#addWhatJsdomLacks();
  }

  // Resolves to the exports of a file in static/js.
  load(path) {
    // A module that is being linked cannot be linked again, so imports take turns.
    this.#loading = this.#loading.then(async () => {
      const module = this.#module(new URL(path, SCRIPTS));
      if (module.status === "unlinked") await module.link((name, from) => this.#module(new URL(name, from.identifier)));
      await module.evaluate();
      return module.namespace;
    });
    return this.#loading;
  }

  // Without a time, only what is already due happens.
  pass(milliseconds = 0) {
    return this.clock.tickAsync(milliseconds);
  }

  find(selector) {
    return this.document.querySelector(selector);
  }

  all(selector) {
    return [...this.document.querySelectorAll(selector)];
  }

  fire(target, type) {
    target.dispatchEvent(new this.window.Event(type, { bubbles: true }));
  }

  type(selector, text) {
    this.find(selector).value = text;
    this.fire(this.find(selector), "input");
  }

  get toast() {
    return this.find("#toasts").textContent;
  }

  #module({ href }) {
    if (!this.#modules.has(href)) {
      const importModuleDynamically = (name) => this.load(new URL(name, href));
      const initializeImportMeta = (meta) => Object.assign(meta, { url: href });
      const options = { identifier: href, context: this.#context, importModuleDynamically, initializeImportMeta };
      this.#modules.set(href, new SourceTextModule(readFileSync(new URL(href), "utf8"), options));
    }
    return this.#modules.get(href);
  }

  #addWhatJsdomLacks() {
    const { window } = this;
    window.performance.getEntriesByType = () => [];
    window.matchMedia = (query) =>
      Object.assign(new window.EventTarget(), { matches: query.includes("reduce") && this.reducedMotion });
    window.Element.prototype.scrollIntoView = () => {};
    Object.assign(window.HTMLDialogElement.prototype, {
      showModal() {
        this.open = true;
      },
      close() {
        this.open = false;
        this.dispatchEvent(new window.Event("close"));
      },
    });
  }
}
