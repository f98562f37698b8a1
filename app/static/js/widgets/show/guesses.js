// The table screen never scrolls, so when a very wordy guess is turned, the list's type shrinks until all lines fit.
const SMALLEST_PX = 8;

export default function guesses(list) {
  if (document.body.dataset.screen !== "table") return undefined;

  // Offsets, unlike scroll sizes, take no notice of a line's animation.
  function overflows() {
    const { firstElementChild: first, lastElementChild: last } = list;
    return last.offsetTop + last.offsetHeight - first.offsetTop > list.offsetHeight + 2;
  }

  function shrink() {
    list.style.fontSize = "";
    let size = parseFloat(getComputedStyle(list).fontSize);
    while (overflows() && size > SMALLEST_PX) list.style.fontSize = `${(size *= 0.95)}px`;
  }

  const listening = new AbortController();
  document.addEventListener("cue", shrink, { signal: listening.signal });
  addEventListener("resize", shrink, { signal: listening.signal });
  document.fonts.ready.then(shrink);
  return { destroy: () => listening.abort() };
}
