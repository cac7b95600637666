// Runs before a page's own scripts, in any engine, and tells a tour what is wrong with a screen.
window.probe = (() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));

  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const box = (it) => it.getBoundingClientRect();
  const name = (it) => `${it.getAttribute("class") ?? it.tagName} "${it.textContent.trim().slice(0, 30)}"`;
  const uppermost = () => document.querySelector("dialog[open]") ?? document.body;

  async function until(holds, what) {
    for (const end = Date.now() + 20000; Date.now() < end; ) {
      const found = holds();
      if (found) return found;
      await new Promise((resolve) => setTimeout(resolve, 15));
    }
    throw new Error(`waited in vain for ${what} at ${innerWidth}x${innerHeight}; ${errors}`);
  }

  /** The part of a rectangle that no ancestor cuts off, or null. What scrolls is not cut off. */
  function shown(it, { left, right, top, bottom }) {
    for (let above = it; above; above = above.parentElement) {
      const style = getComputedStyle(above);
      if (style.clipPath !== "none" || style.opacity === "0") return null;
      if (style.visibility === "hidden" || above.matches("details:not([open]) > :not(summary)")) {
        return null;
      }
      const edge = box(above);
      if (style.overflowX !== "visible" && !above.matches("dialog, dialog > .body")) {
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
    }
    return right - left > 1 && bottom - top > 1 ? { it, left, right, top, bottom } : null;
  }

  /** Each line of text, as tall as its letters rather than its leading. */
  function lines() {
    const holders = all(":not(svg *, .board *)", uppermost());
    return holders.flatMap((it) =>
      [...it.childNodes]
        .filter((node) => node instanceof Text && node.data.trim())
        .flatMap((node) => {
          const range = new Range();
          range.selectNode(node);
          return [...range.getClientRects()];
        })
        .map(({ left, right, top, bottom, height }) =>
          shown(it, { left, right, top: top + height / 4, bottom: bottom - height / 4 }),
        )
        .filter(Boolean),
    );
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
  // The page scrolls under these.
  const layer = (it) => it.closest("dialog > .body, .toasts, .sleep-advice") ?? stuck(it);
  const stuck = (it) =>
    it && (getComputedStyle(it).position === "sticky" ? it : stuck(it.parentElement));

  return {
    see: (selector) => until(() => document.querySelector(selector), selector).then(() => {}),
    gone: (selector) => until(() => !document.querySelector(selector), `no ${selector}`),
    sized: (width, height) => until(() => innerWidth === width && innerHeight === height, "size"),

    async press(label) {
      const named = (it) => [label].flat().includes(it.getAttribute("aria-label") ?? it.textContent);
      const button = await until(() => all("button", uppermost()).find(named), label);
      button.focus({ preventScroll: true }); // as a finger does; a closing sheet hands it back
      button.click();
    },

    async settled() {
      await until(() => !document.querySelector(".fetching, .board.loading"), "the page's files");
      await document.fonts.ready;
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      scrollTo(0, 0);
    },

    scrollSheet() {
      document.querySelector("dialog > .body").scrollTop = 9999;
      return new Promise(requestAnimationFrame);
    },

    scrolledSheets: () =>
      all("dialog > .body")
        .filter((it) => it.scrollTop)
        .map((it) => `the sheet is scrolled by ${it.scrollTop} px, and nobody has touched it`),

    errors: () => errors.splice(0),

    spills: () =>
      [document.documentElement, ...all("dialog[open], dialog[open] > .body")]
        .filter((it) => it.scrollWidth > it.clientWidth + 1)
        .map((it) => `${name(it)} spills sideways`),

    outOfSight(selector) {
      const hidden = (it) => {
        const { x, width, top, bottom } = box(it);
        const hit = (y) => it.contains(document.elementFromPoint(x + width / 2, y));
        return !hit(top + 3) || !hit(bottom - 3);
      };
      const controls = all(selector).filter((it) => box(it).width);
      if (!controls.length) return [`there is no ${selector}`];
      return controls.filter(hidden).map((it) => `${name(it)} is out of sight`);
    },

    /** Squares are the share of their board that they should be, and pieces about as wide. */
    misshapenPieces: () =>
      all(".board", uppermost()).flatMap((board) => {
        const square = (box(board).width * parseFloat(board.style.getPropertyValue("--square"))) / 100;
        const leeway = (it) => square * (it.matches(".spot") ? 0.03 : 0.6);
        return all(".spot, .piece:not(.taken), .piece :is(.shape, .counter)", board)
          .filter((it) => Math.abs(box(it).width - square) > leeway(it))
          .slice(0, 1)
          .map((it) => `${name(it)} is ${box(it).width} px on squares of ${square}`);
      }),

    /** Text with more lines than words, for want of room. */
    crushed: () =>
      all("h1, h2, h3, p, small, .button", uppermost())
        .filter((it) => shown(it, box(it)))
        .flatMap((it) => [...it.childNodes].filter((node) => node instanceof Text))
        .filter((node) => {
          const range = new Range();
          range.selectNode(node);
          const rows = new Set([...range.getClientRects()].map(({ top }) => top));
          return rows.size > node.data.split(/[\s/:.-]/).length;
        })
        .map((node) => `"${node.data}" is broken in mid-word`),

    /** Text that runs into other text or a button, or out of its own button or card. */
    overlaps() {
      const texts = lines();
      const buttons = all(".button", uppermost()).flatMap((it) => shown(it, box(it)) ?? []);
      const things = [...texts, ...buttons];
      const apart = (a, b) => !a.contains(b) && !b.contains(a) && layer(a) === layer(b);
      const collisions = things.flatMap((a, i) =>
        things
          .slice(0, i)
          .filter((b) => meet(a, b) && apart(a.it, b.it))
          .map((b) => `${name(a.it)} overlaps ${name(b.it)}`),
      );
      const escapes = texts.filter(({ it, left, right }) => {
        const edge = box(it.closest(".button, .card, .tally, .watch, dialog, body"));
        return left < edge.left - 1 || right > edge.right + 1;
      });
      return [...new Set([...collisions, ...escapes.map(({ it }) => `${name(it)} sticks out`)])];
    },
  };
})();
