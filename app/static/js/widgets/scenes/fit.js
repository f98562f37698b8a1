// The table screen never scrolls, so a card's type shrinks until the card holds all of it.
const LARGEST = 1.25;
const SMALLEST = 0.4;
const STEP = 0.05;

export default function fit(card) {
  if (document.body.dataset.screen !== "table") return undefined;

  function shrink() {
    for (let size = LARGEST; size >= SMALLEST; size -= STEP) {
      card.style.fontSize = `${size}rem`;
      if (card.scrollHeight <= card.clientHeight && card.scrollWidth <= card.clientWidth) return;
    }
  }

  // New type can resize the card, and an observer may not resize what it observes within the same frame.
  const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
  shrink();
  observer.observe(card);
  document.fonts.ready.then(shrink);
  return { destroy: () => observer.disconnect() };
}
