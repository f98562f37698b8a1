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

// Calls `handle` with the form and the button that sent it, in place of the browser's own submit.
// Safari 15.4 cannot be relied on for `event.submitter`, but Enter too clicks a button first.
export function onSubmit(selector, handle) {
  let clicked = null;
  on("click", `${selector} button`, (button) => button.type === "submit" && (clicked = button));
  on("submit", selector, (form, event) => {
    event.preventDefault();
    handle(form, clicked?.form === form ? clicked : null);
  });
}
