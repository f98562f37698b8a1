"""The seeded server, whose pages note their own errors from their first line on: WebKit's driver reports none."""

import runpy

from app.api.http.assets import assets

WATCH = b"""(() => {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => note(event.message ?? `Not loaded: ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective}: ${event.blockedURI}`));
})();
"""

if __name__ == "__main__":
    assets()["js/boot.js"] = WATCH + assets()["js/boot.js"]
    runpy.run_module("harness.seeded", run_name="__main__")
