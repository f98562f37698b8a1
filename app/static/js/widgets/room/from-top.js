// Scrolls to the top of the page, where the headline is. A new `data-key` makes it do so again.
export default function fromTop() {
  scrollTo(0, 0);
}
