// A phone that was scrolled down in the lobby shows the game from its top, and likewise the end and the rematch.
export default function freshStart(main) {
  let { status } = main.dataset;
  return {
    update() {
      if (main.dataset.status !== status) scrollTo(0, 0);
      status = main.dataset.status;
    },
  };
}
