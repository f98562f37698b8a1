// A form in a sheet closes that sheet once its move has been made.
export default function closeWhenSent(form) {
  form.addEventListener("moved", () => form.closest("dialog")?.close());
}
