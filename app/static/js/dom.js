// Listening on the document keeps working however often regions are replaced.
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

// A text from parts/texts.html, in the page's language.
export function text(name) {
  return document.querySelector(`[data-text="${name}"]`).textContent;
}
