// A form in a sheet closes that sheet once its move has been made, and says its `data-sent`, if it has one.
import { toast } from "../../messages.js";

export default function closeWhenSent(form) {
  form.addEventListener("moved", () => {
    form.closest("dialog")?.close();
    if (form.dataset.sent) toast(form.dataset.sent);
  });
}
