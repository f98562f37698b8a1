// The server fills a sheet only while it is open, so it is told which are: "menu card:3" is the menu, and the
// sheet "card" for the button whose data-about is 3. A link can open one with #open=id.
function openSheets() {
  const named = ({ id, dataset: { jsAbout } }) => (jsAbout ? `${id}:${jsAbout}` : id);
  return [...document.querySelectorAll("dialog.sheet[open]")].filter(hasRegions).map(named).join(" ");
}

export function watchSheets(onChange) {
  let told = "";
  new MutationObserver(() => {
    if (told !== openSheets()) onChange((told = openSheets()));
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["open"] });
  const wanted = document.getElementById(new URLSearchParams(location.hash.slice(1)).get("open"));
  if (wanted?.matches("dialog.sheet")) wanted.showModal();
}

// What a sheet was opened for may be over, as a choice is once it has been made.
export function closeEmptiedSheets(change) {
  const filled = [...document.querySelectorAll("dialog.sheet[open]")].filter(isFilled);
  change();
  for (const sheet of filled) if (!isFilled(sheet)) sheet.close();
}

function isFilled(sheet) {
  return sheet.querySelector("[data-region] > *");
}

function hasRegions(sheet) {
  return sheet.querySelector("[data-region]");
}
