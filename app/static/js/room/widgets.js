// `data-widget="name"` loads widgets/name.js the first time that it is needed. Its default export is called with
// the element and the room, and may return `update`, called after each frame, and `destroy`.
const mounted = new Map();

// Resolves once the new ones are mounted.
export function updateWidgets(room) {
  for (const [element, widget] of mounted) {
    if (element.isConnected) {
      widget?.update?.();
    } else {
      widget?.destroy?.();
      mounted.delete(element);
    }
  }
  const fresh = [...document.querySelectorAll("[data-widget]")].filter((element) => !mounted.has(element));
  return Promise.all(fresh.map((element) => mount(element, room)));
}

async function mount(element, room) {
  mounted.set(element, null);
  try {
    const module = await import(`../widgets/${element.dataset.widget}.js`);
    if (!element.isConnected) return;
    mounted.set(element, module.default(element, room));
    element.dataset.jsReady = "";
  } catch (error) {
    // A browser never fetches a module again once it has failed to, so the page reloads when the line is back.
    if (error instanceof TypeError && /import|module/i.test(error.message)) room.reloadWhenConnected();
    else throw error;
  }
}
