// What this device, or only this tab, remembers. Storage may be blocked or full, and the game must not mind.

/** @param {() => Storage} storage Even naming one that is blocked throws. */
function memory(storage) {
  return {
    /** @param {string} key */
    recall(key) {
      try {
        return storage().getItem(key);
      } catch {
        return null;
      }
    },
    /**
     * @param {string} key
     * @param {string} value
     */
    remember(key, value) {
      try {
        storage().setItem(key, value);
      } catch {
        // It is forgotten with the page.
      }
    },
  };
}

export const { recall, remember } = memory(() => localStorage);
export const { recall: recallInTab, remember: rememberInTab } = memory(() => sessionStorage);
