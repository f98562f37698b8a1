// Each phase begins at the top of the page, wherever the last one was scrolled to.
export default function fromTop() {
  scrollTo(0, 0);
}
