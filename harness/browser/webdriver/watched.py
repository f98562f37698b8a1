"""A seeded server whose pages note their own errors from their first line on: WebKit's driver reports none."""

from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from harness.in_process import InProcess

WATCH = b"""(() => {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n`);
  addEventListener("error", (event) => note(event.message ?? `Not loaded: ${event.target.outerHTML}`), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective}: ${event.blockedURI}`));
})();
"""


class WatchedServer(InProcess):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, seeded=True, pace=0.05)

    def wrap(self, app: ASGIApp) -> ASGIApp:
        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            async def send_with_watch(message: Message) -> None:
                if message["type"] == "http.response.start":
                    del MutableHeaders(scope=message)["content-length"]
                    await send(message)
                    message = {"type": "http.response.body", "body": WATCH, "more_body": True}
                await send(message)

            if scope.get("path", "").endswith("/js/boot.js"):
                del MutableHeaders(scope=scope)["accept-encoding"]
                await app(scope, receive, send_with_watch)
            else:
                await app(scope, receive, send)

        return watched
