// What has been typed, ticked or picked on a page, as plain values that can be stored and put back.
//
// Left out are the fields that take effect at once (data-auto, data-cookie), and a script's own (data-keep).
const FIELDS = "input:not([type=hidden], [type=file], [type=password]), textarea, select";
const LEFT_OUT = "[data-auto], [data-cookie], [data-keep]";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

/**
 * Each field with its key: its region, form and name, and which of that name it is.
 * @returns {Generator<[string, Field]>}
 */
export function* fields() {
  /** @type {Record<string, number>} */
  const counts = {};
  for (const field of /** @type {NodeListOf<Field>} */ (document.querySelectorAll(FIELDS))) {
    if (field.closest(LEFT_OUT)) continue;
    const region = field.closest("[data-region]")?.getAttribute("data-region");
    const name = [region, field.form?.dataset.move, field.name].join(" ");
    counts[name] = (counts[name] ?? 0) + 1;
    yield [`${name} ${isTick(field) ? field.value : counts[name]}`, field];
  }
}

/**
 * Undefined for a field that is as the server sent it.
 * @param {Field} field
 */
export function entryOf(field) {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].every((option) => option.selected === option.defaultSelected) ? undefined : field.value;
  }
  if (isTick(field)) return field.checked === field.defaultChecked ? undefined : field.checked;
  return field.value === field.defaultValue ? undefined : field.value;
}

/**
 * @param {Field} field
 * @param {string | boolean | undefined} entry
 */
export function enter(field, entry) {
  if (entry !== undefined) Object.assign(field, isTick(field) ? { checked: entry } : { value: entry });
}

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
function isTick(field) {
  return field.type === "checkbox" || field.type === "radio";
}
