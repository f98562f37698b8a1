// Keeps at most `data-count` boxes ticked: one more lets go of the one that was ticked first.
export default function pick(group) {
  let ticked = [...group.querySelectorAll(":checked")];
  group.addEventListener("change", ({ target }) => {
    ticked = [...ticked.filter((box) => box !== target), target].filter((box) => box.checked);
    if (ticked.length > Number(group.dataset.count)) ticked.shift().checked = false;
  });
}
