// Given several files, `node --test` starts a process for each, and each would spend a second on loading jsdom.
import { readdirSync } from "node:fs";
import { describe } from "node:test";

for (const name of readdirSync(new URL(".", import.meta.url), { recursive: true }).sort()) {
  if (name.endsWith(".test.js")) describe(name, () => import(`./${name}`));
}
