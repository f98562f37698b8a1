"""Whether text can be read, judged by where the browser has put its lines."""

TEXTS = """
    const shown = (element) => {
        const sheet = document.querySelector("dialog[open]");
        for (let outer = element; outer; outer = outer.parentElement) {
            if (getComputedStyle(outer).clipPath === "inset(50%)") return false;
        }
        return (!sheet || sheet.contains(element)) && element.checkVisibility({ visibilityProperty: true });
    };
    // A font's own box is taller than its letters, so only the middle of each line counts.
    const lines = (node) => {
        const range = new Range();
        range.selectNode(node);
        const boxes = [...range.getClientRects()].filter((line) => line.width > 1);
        return boxes.map(({ left, right, top, bottom, height }) =>
            ({ left: left + 1, right: right - 1, top: top + height / 4, bottom: bottom - height / 4 }));
    };
    const within = (line, box) =>
        line.left >= box.left && line.right <= box.right && line.top >= box.top && line.bottom <= box.bottom;
    const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const layer = (node) => node.parentElement.closest(".dock, .topbar, .sheet-head, .toasts");

    const texts = [];
    for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
        const node = walker.currentNode;
        if (node.data.trim() && shown(node.parentElement)) texts.push({ node, lines: lines(node) });
    }
"""
"""The start of a script: all the `texts` that are shown, each with its `lines`."""

UNREADABLE = (
    "(names) => {"
    + TEXTS
    + """
    const faults = [];
    for (const text of texts.filter(({ node }) => names.some((name) => node.data.includes(name)))) {
        const element = text.node.parentElement;
        const fault = (what) =>
            faults.push(`${element.closest("[class]").className}: ${text.node.data.trim()} ${what}`);
        // The table's log keeps older entries in a second column, out of sight.
        const log = element.closest(".table .lf-log");
        if (log && text.lines[0].left > log.getBoundingClientRect().right) continue;
        const width = document.documentElement.clientWidth;
        if (text.lines.some((line) => line.left < 0 || line.right > width)) fault("leaves the screen");
        for (let outer = element; outer !== document.documentElement; outer = outer.parentElement) {
            const style = getComputedStyle(outer);
            if (outer.localName === "dialog") break;
            const holds = style.overflow === "hidden" || parseFloat(style.borderLeftWidth) > 0;
            const box = outer.getBoundingClientRect();
            if (holds && !text.lines.every((line) => within(line, box))) fault(`leaves ${outer.className}`);
        }
        for (const other of texts) {
            const touches = text.lines.some((line) => other.lines.some((theirs) => meet(line, theirs)));
            const beside = other !== text && layer(other.node) === layer(text.node);
            if (beside && touches) fault(`runs into ${other.node.data.trim()}`);
        }
    }
    return faults;
}"""
)


def unreadable(page, names):
    """Each place where one of these names is cut, leaves its box or runs into other text."""
    return page.evaluate(UNREADABLE, list(names))
