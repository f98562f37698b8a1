// The server fills a sheet only while it is open, so it is told which are: "menu card:3" is the menu, and the
// sheet "card" for the button whose data-about is 3. A link can open one with #open=id.
//
// Until a frame says that it fills that very sheet, the sheet is data-js-waiting, which hides what it held before.
let answered = [];

export function watchSheets(onChange) {
  let told = "";
  new MutationObserver(() => {
    markWaiting();
    const open = openSheets().map(nameOf).join(" ");
    if (told !== open) onChange((told = open));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  const wanted = document.getElementById(new URLSearchParams(location.hash.slice(1)).get("open"));
  if (wanted?.matches("dialog.sheet")) wanted.showModal();
}

// `show` puts the frame's regions on the page.
export function updateSheets(frame, show) {
  const filled = openSheets().filter(isAnswered).filter(isFilled);
  answered = frame.sheets ?? answered;
  show();
  markWaiting();
  // What a sheet was opened for may be over, as a choice is once it has been made.
  for (const sheet of filled) if (isAnswered(sheet) && !isFilled(sheet)) sheet.close();
}

function markWaiting() {
  for (const sheet of openSheets()) sheet.toggleAttribute("data-js-waiting", !isAnswered(sheet));
}

function openSheets() {
  return [...document.querySelectorAll("dialog.sheet[open]")].filter((sheet) => sheet.querySelector("[data-region]"));
}

function nameOf({ id, dataset: { jsAbout } }) {
  return jsAbout ? `${id}:${jsAbout}` : id;
}

function isAnswered(sheet) {
  return answered.includes(nameOf(sheet));
}

function isFilled(sheet) {
  return sheet.querySelector("[data-region] > *");
}
