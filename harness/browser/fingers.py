"""Real touch events on the sender's editor. Points on the stage are given in stage units."""

import math

from playwright.sync_api import expect


class Fingers:
    def __init__(self, page):
        self.page = page
        self._touch = page.context.new_cdp_session(page)
        self.wait()

    def wait(self, state="still"):
        expect(self.page.locator(".stage-editor")).to_have_attribute("data-js-state", state)

    def at(self, x, y):
        """The place on the screen of a point on the stage."""
        return self.page.locator(".stage-pieces").evaluate(
            """(svg, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
                return [point.x, point.y];
            }""",
            [x, y],
        )

    def middle(self, selector):
        box = self.page.locator(selector).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def down(self, *places):
        self._send("touchStart", places)

    def slide(self, *places):
        self._send("touchMove", places)

    def up(self):
        self._send("touchEnd", ())

    def carry(self, start, end):
        """A drag between two places on the screen, which leaves the finger down."""
        self.down(start)
        for share in (0.5, 1):
            self.slide([one + share * (other - one) for one, other in zip(start, end, strict=True)])

    def take(self, object, x, y):
        """From the tray, whose objects ride 34 pixels above the finger. The finger stays down."""
        across, down = self.at(x, y)
        self.carry(self.middle(f"[data-object={object}]"), (across, down + 34))

    def put(self, object, x, y):
        self.take(object, x, y)
        self.let_go()

    def drag(self, start, end):
        self.carry(self.at(*start), self.at(*end))
        self.let_go()

    def twist(self, x, y, degrees):
        """One finger on the point, and a second going round it."""
        pivot = self.at(x, y)
        self.down(pivot)
        self.down(pivot, _around(pivot, 60, 0))
        for share in (0.5, 1):
            self.slide(pivot, _around(pivot, 60, share * degrees))
        self.let_go()

    def swing(self, x, y, degrees):
        """Take the handle round the chosen object, whose centre is at this point."""
        pivot, handle = self.at(x, y), self.middle(".stage-handle")
        bearing = math.degrees(math.atan2(handle[1] - pivot[1], handle[0] - pivot[0]))
        self.carry(handle, _around(pivot, math.dist(pivot, handle), bearing + degrees))
        self.let_go()

    def use(self, tool):
        self.page.locator(f"[data-tool={tool}]").tap()
        self.wait()

    def view(self, name):
        self.page.locator(f"[name=stage-view][value={name}]").tap()
        self.wait()

    def let_go(self):
        self.wait("pointer")
        self.up()
        self.wait()

    def _send(self, type, places):
        points = [{"id": index, "x": x, "y": y} for index, (x, y) in enumerate(places)]
        self._touch.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points})


def _around(pivot, radius, degrees):
    angle = math.radians(degrees)
    return pivot[0] + radius * math.cos(angle), pivot[1] + radius * math.sin(angle)
