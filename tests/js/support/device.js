import { CookieJar } from "jsdom";
import { Page } from "./page.js";

// What outlasts a page: a second `open` is a reload, or another tab.
export class Device {
  errors = [];
  cookieJar = new CookieJar();
  localStorage = storage();
  sessionStorage = storage();

  // `data` are the body's data attributes.
  open(html = "", data = {}) {
    return new Page(this, html, data);
  }
}

function storage() {
  const items = new Map();
  return { getItem: (key) => items.get(key) ?? null, setItem: (key, value) => items.set(key, String(value)) };
}
