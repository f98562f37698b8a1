import assert from "node:assert/strict";
import { test } from "node:test";
import { Device } from "./device.js";

// A test with a device of its own, which fails if a script on one of its pages throws.
export function rule(name, check) {
  test(name, { timeout: 20_000 }, async () => {
    const device = new Device();
    await check(device);
    assert.deepEqual(device.errors, []);
  });
}

// A page has its own Object and Array, so a strict comparison needs a copy.
export function same(actual, expected) {
  assert.deepEqual(structuredClone(actual), expected);
}

// What a promise has come to so far, so that no test waits for one.
export function watch(promise) {
  const outcome = { value: undefined };
  promise.then((value) => Object.assign(outcome, { value }));
  return outcome;
}
