/**
 * Every piece of text on the page that a reader cannot read whole, at each size of the browser's text.
 * Only `names` and `titles` may end in an ellipsis, and at the usual size not those in `whole`. A name
 * must also be kept from translation.
 */
async ({ percents, names, titles, whole }) => {
  const SLACK = 1.5;
  const LEAST_SHOWN_EM = 3;
  const root = document.documentElement;
  const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const faults = new Set();
  const style = (element) => getComputedStyle(element);
  const isPainted = (look) =>
    look.backgroundColor !== "rgba(0, 0, 0, 0)" ||
    look.backgroundImage !== "none" ||
    look.borderLeftWidth !== "0px";
  const mayBeCut = (element) => {
    const holds = (text) => element.textContent.includes(text);
    if (root.style.fontSize === "100%" && whole.some(holds)) return false;
    return element.closest("[translate=no]") || names.some(holds) || titles.some(holds);
  };

  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    // A font's box is much taller than its letters.
    const half = Number.parseFloat(style(node.parentElement).fontSize) / 2;
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, y, height }) => {
        const middle = y + height / 2;
        return { left, right, top: middle - half * 0.85, bottom: middle + half * 0.85 };
      });
  }

  /** What the boxes around a line leave of it, and the first thing that is wrong with it. */
  function follow(line, start) {
    let isLoose = false;
    for (let element = start; element !== document.body; element = element.parentElement) {
      const look = style(element);
      if (look.clipPath.startsWith("inset(50%") || look.fontSize === "0px") return {};
      if (["inline", "contents"].includes(look.display)) continue;
      const box = element.getBoundingClientRect();
      const across = line.left < box.left - SLACK || line.right > box.right + SLACK;
      const down = line.top < box.top - SLACK || line.bottom > box.bottom + SLACK;
      const isClamped = look.webkitLineClamp !== "none" && down;
      if (isClamped) return mayBeCut(element) ? {} : { fault: "ends in an ellipsis" };
      if (look.textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth) {
        const enough = box.width >= LEAST_SHOWN_EM * Number.parseFloat(look.fontSize);
        if (!mayBeCut(element) || !enough) return { fault: "ends in an ellipsis" };
        line.right = Math.min(line.right, box.right);
        if (line.left >= line.right) return {};
      } else if (look.overflowY === "auto") {
        if (across && !element.querySelector("table, code")) return { fault: "scrolls sideways" };
        if (across || down) return {};
      } else if (across || down) {
        if (look.overflow !== "visible") return { fault: "is cut off" };
        const isFrame = isPainted(look) || element.matches(".result-summary");
        if (isFrame && !isLoose) return { fault: "spills out of its box" };
      }
      isLoose ||= look.position === "absolute" && isPainted(look);
    }
    return line.left < -SLACK || line.right > innerWidth + SLACK
      ? { fault: "is off the screen" }
      : { line };
  }

  function check(report) {
    if (root.scrollWidth > innerWidth) report("the page", "scrolls sideways");
    const seen = [];
    const walker = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const parent = node.parentElement;
      if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
      if (parent.closest("[inert]")) continue;
      const where = parent.closest("[class]")?.getAttribute("class");
      const what = `"${node.data.trim().slice(0, 24)}" in ${where}`;
      if (parent.translate && names.some((name) => node.data.includes(name)))
        faults.add(`${what} would be translated`);
      // It floats over the page.
      const isToast = parent.matches("body > .toasts *");
      const isNumber = /^\s*[+−±]?[\d.]+%?\s*$/.test(node.data);
      const lines = linesOf(node);
      if (isNumber && lines.length > 1) report(what, "is broken in two");
      if (lines.length > 2 && lines.length > node.data.trim().length / 2)
        report(what, "is squeezed into a column");
      for (const each of lines) {
        const { line, fault } = follow(each, parent);
        if (fault) report(what, fault);
        if (!line) continue;
        const under = seen.find(
          (other) =>
            other.node !== node &&
            other.isToast === isToast &&
            Math.min(line.right, other.right) - Math.max(line.left, other.left) > SLACK &&
            Math.min(line.bottom, other.bottom) - Math.max(line.top, other.top) > SLACK,
        );
        if (under) report(what, `overlaps ${under.what}`);
        seen.push({ ...line, node, what, isToast });
      }
    }
  }

  for (const percent of percents) {
    root.style.fontSize = `${percent}%`;
    // What fits itself to its box does so within two frames.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    check((what, fault) => faults.add(`${innerWidth}px, ${percent}%: ${what} ${fault}`));
  }
  root.style.fontSize = "";
  return [...faults];
};
