/** The Pages view: the pages in view, a strip of thumbnails, and the means to move about. */

import { h } from "../dom.js";
import { problemNote } from "../problems.js";
import { choose, chosen, layoutName, redrawView, state } from "../store.js";
import { chip, emptyView, iconButton, progressBar } from "../widgets.js";
import { forgetWishes, pictureOf } from "./pictures.js";
import { puzzleButtons, solvedPuzzle } from "./puzzles.js";

/** @import {Outline} from "../types.js" */

const FILES = { "": "Pages", "-cover": "Cover", "-solutions": "Solutions" };
const ZOOMS = [1, 1.5, 2, 3, 4];
const [MARGIN, GAP, THUMBNAIL_HEIGHT, THUMBNAIL_GAP] = [18, 14, 62, 8];

let zoom = 0;
let room = { width: 0, height: 0 };
let scrolled = 0;
/** The pages in view, as last drawn, and those to which the strip was last scrolled. */
let inView = [1];
let followed = "";

const sizes = new ResizeObserver(() => redrawView());

/** @param {number} page */
const turnTo = (page) => (chosen.menu ? choose({ page, menu: "" }) : ((chosen.page = page), redrawView()));
/** @param {number} way */
const turn = (way) => turnTo(way < 0 ? inView[0] - inView.length : inView[inView.length - 1] + 1);

addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (chosen.view !== "pages" || target.closest("input, select, textarea, dialog, .side")) return;
  const ahead = state.printed[layoutName()]?.is_right_to_left ? -1 : 1;
  const way = { ArrowLeft: -ahead, PageUp: -1, ArrowRight: ahead, PageDown: 1 }[event.key];
  if (way && !event.altKey && !zoom) turn(way);
  if (event.key === "Home" || event.key === "End") turnTo(event.key === "Home" ? 1 : Infinity);
});

/**
 * What is in the middle stays there.
 * @param {number} step
 */
const zoomBy = (step) => async () => {
  const stage = /** @type {Element} */ (document.querySelector(".pages > .stage"));
  const x = (stage.scrollLeft + stage.clientWidth / 2) / stage.scrollWidth;
  const y = (stage.scrollTop + stage.clientHeight / 2) / stage.scrollHeight;
  zoom += step;
  await redrawView();
  stage.scrollTo(x * stage.scrollWidth - stage.clientWidth / 2, y * stage.scrollHeight - stage.clientHeight / 2);
};

/** @param {HTMLElement} stage */
function measure(stage) {
  if (!stage.dataset.isWatched) {
    stage.dataset.isWatched = "yes";
    sizes.disconnect();
    sizes.observe(stage);
  }
  const [width, height] = [stage.offsetWidth, stage.offsetHeight];
  if (width !== room.width || height !== room.height) {
    room = { width, height };
    redrawView();
  }
}

/** @type {import("../types.js").View} */
export const pagesView = {
  name: "pages",
  title: "Pages",
  draw() {
    forgetWishes();
    const layout = layoutName();
    const outline = state.printed[layout];
    if (outline) return pages(layout, outline);
    if (state.is_working || !state.problems.length) {
      const hint = h("p.muted", {}, "Each is composed, solved and graded. They are kept for later.");
      return emptyView("Making the puzzles", progressBar(state.progress), hint);
    }
    const notes = chosen.view === "pages" ? state.problems : [];
    const told = notes.map((each) => problemNote(each, { hasLink: true }));
    return emptyView("The pages come when this is mended", h("div.stack.told", {}, told));
  },
};

/**
 * @param {string} layout
 * @param {Outline} outline
 */
function pages(layout, outline) {
  if (chosen.turnToSection !== null && outline.reading === state.reading) {
    const page = outline.sections[chosen.turnToSection]?.page ?? chosen.page;
    Object.assign(chosen, { page, file: "", turnToSection: null });
  }
  const file = chosen.file in outline.files ? chosen.file : "";
  const { count, size } = outline.files[file];
  const [across, down] = [room.width - 2 * MARGIN, room.height - 2 * MARGIN];
  const whole = (down * size[0]) / size[1];
  const isBound = outline.is_bound && file === "";
  const isDouble = count > 1 && 2 * whole * (isBound ? 0.6 : 0.9) <= across;
  const fitted = Math.min(whole, isDouble ? (across - GAP) / 2 : across);
  const width = Math.max(0, Math.floor(fitted * ZOOMS[zoom]));
  /** A bound book's first page stands alone, on the right. */
  const spread = (/** @type {number} */ number) => {
    const first = isBound ? number - (number % 2) : Math.min(number, count - 1);
    return isDouble ? [first, first + 1] : [number];
  };
  const exists = (/** @type {number} */ number) => number >= 1 && number <= count;
  const sides = spread(Math.min(Math.max(chosen.page, 1), count));
  inView = sides.filter(exists);
  const style = { width: `${width}px`, height: `${Math.round((width * size[1]) / size[0])}px` };
  const sheets = sides.map((number, side) => {
    if (!exists(number) || !width) return isBound && h("div.leaf.absent", { style });
    const page = { layout, file, number };
    const { url, isFresh, fault } = pictureOf(page, width, { solved: solvedPuzzle() });
    return h(
      "div.leaf",
      { style, "aria-busy": !isFresh, "data-reading": outline.reading },
      url && h("img", { src: url, alt: `Page ${number}` }),
      fault && problemNote({ message: fault, line: null, key: [] }),
      puzzleButtons(page, side),
    );
  });
  for (const number of width ? spread(sides[sides.length - 1] + 1).filter(exists) : []) {
    pictureOf({ layout, file, number }, width, { rank: 1 });
  }
  const dir = outline.is_right_to_left ? "rtl" : null;
  // Without a problem, it waits its turn behind the layout that another tab has in view.
  const isStale = outline.reading !== state.reading && !state.is_working;
  return h(
    "div.pages",
    { class: isStale ? "stale" : null },
    banner(isStale),
    h(
      "div.stage",
      { key: "stage", after: measure, tabindex: 0, role: "group", "aria-label": "Pages in view" },
      h("div.spread", { dir, class: isBound && isDouble && "bound" }, sheets),
    ),
    state.progress && h("div.working.card", { key: "working" }, progressBar(state.progress)),
    h("div.foot", { key: "foot" }, controls(outline, file), strip(layout, file, outline)),
  );
}

/** @param {boolean} isStale */
function banner(isStale) {
  const [first, ...others] = state.problems;
  if (!first) return null;
  const more = others.length ? ` There are ${others.length + 1} problems.` : "";
  const words = isStale ? "These pages are out of date." : "The book cannot be built yet.";
  const note = chosen.view === "pages" && problemNote(first, { hasLink: true });
  return h("div.banner", { key: "banner" }, h("strong", {}, words, more), note);
}

/**
 * @param {Outline} outline
 * @param {string} file
 */
function controls({ files }, file) {
  const { count } = files[file];
  const endings = Object.keys(files);
  const chips = endings.map((ending) => {
    const words = /** @type {Record<string, string>} */ (FILES)[ending] ?? ending.slice(1);
    return chip(words, ending === file, () => choose({ file: ending, page: 1, menu: "" }));
  });
  const number = h("input", {
    type: "text",
    inputmode: "numeric",
    "aria-label": "Page",
    value: inView.join("–"),
    onfocus: (/** @type {any} */ { target }) => target.select(),
    onchange: (/** @type {any} */ { target }) => turnTo(parseInt(target.value) || inView[0]),
  });
  return h(
    "div.controls",
    {},
    h("div.wrap", { role: "group", "aria-label": "File" }, endings.length > 1 && chips),
    h(
      "div.row",
      {},
      iconButton("back", "Previous page", () => turn(-1), { disabled: inView.includes(1) }),
      number,
      h("span.muted", {}, `of ${count}`),
      iconButton("on", "Next page", () => turn(1), { disabled: inView.includes(count) }),
    ),
    h(
      "div.row.zoom",
      {},
      iconButton("less", "Zoom out", zoomBy(-1), { disabled: !zoom }),
      h("span.muted", {}, zoom ? `${100 * ZOOMS[zoom]}%` : "Fit"),
      iconButton("add", "Zoom in", zoomBy(1), { disabled: zoom === ZOOMS.length - 1 }),
    ),
  );
}

/**
 * Only the thumbnails in sight are made, so that a book of any length is as quick.
 * @param {string} layout
 * @param {string} file
 * @param {Outline} outline
 */
function strip(layout, file, { files }) {
  const { count, size } = files[file];
  const width = Math.round((THUMBNAIL_HEIGHT * size[0]) / size[1]);
  const step = width + THUMBNAIL_GAP;
  const first = Math.max(1, Math.floor(scrolled / step));
  const last = Math.min(count, Math.ceil((scrolled + room.width) / step));
  const thumbnails = Array.from({ length: Math.max(0, last - first + 1) }, (_, place) => {
    const number = first + place;
    const rank = 2 + Math.abs(number - inView[0]) / count;
    const { url } = pictureOf({ layout, file, number }, 2 * width, { rank, isThumbnail: true });
    return h(
      "button.thumbnail",
      {
        key: number,
        "aria-label": `Go to page ${number}`,
        "aria-current": inView.includes(number),
        tabindex: -1,
        style: { left: `${(number - 1) * step}px`, width: `${width}px` },
        onclick: () => turnTo(number),
      },
      url ? h("img", { src: url, alt: "" }) : number,
    );
  });
  const notice = (/** @type {Element} */ element) => {
    if (scrolled !== element.scrollLeft) redrawView();
    scrolled = element.scrollLeft;
  };
  const after = (/** @type {Element} */ element) => {
    const [at, now] = [(inView[0] - 1) * step, `${layout}${file} ${inView} ${room.width}`];
    const isInSight = at > element.scrollLeft && at + 3 * step < element.scrollLeft + room.width;
    if (now !== followed && !isInSight) element.scrollLeft = at + step - room.width / 2;
    followed = now;
    notice(element);
  };
  const onscroll = (/** @type {any} */ { target }) => notice(target);
  const onwheel = (/** @type {any} */ event) => (event.currentTarget.scrollLeft += event.deltaY);
  const style = { width: `${count * step - THUMBNAIL_GAP}px`, height: `${THUMBNAIL_HEIGHT}px` };
  return h("div.strip", { after, onscroll, onwheel, tabindex: -1 }, h("div", { style }, thumbnails));
}
