// What this device remembers. Storage may be blocked or full, and the game must not mind.
export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    // It is forgotten with the page.
  }
}

export function setCookie(name, value) {
  const path = `${document.body.dataset.root}/`;
  document.cookie = `${name}=${value}; path=${path}; max-age=31536000; samesite=lax`;
}
