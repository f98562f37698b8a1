// A form of cards to tick. Its button counts them, and it asks first if a precious one is among them.
export default function tally(form) {
  function update() {
    form.querySelector("[data-count]").textContent = form.querySelectorAll(":checked").length;
    if (form.querySelector("[data-precious]:checked")) form.dataset.confirm = form.dataset.warning;
    else delete form.dataset.confirm;
  }

  form.addEventListener("change", update);
  update();
  return { update };
}
