/** One filter: its histogram, the handle on its limit, and what it rejects. */

import { h } from "../dom.js";
import { button, iconButton } from "../widgets.js";
import { aboutOf, nameOf, scaleOf, share, shown } from "./words.js";

/**
 * @typedef {{value: number, count: number, otherwise_fine: number, is_open: boolean}} Stop
 * @typedef {object} Filter
 * @property {string} key
 * @property {number | null} limit
 * @property {boolean} varies  From one size to another.
 * @property {string[]} sources  All that give it a value, from the one that wins.
 * @property {number} rejected
 * @property {Stop[]} stops
 *
 * @typedef {object} Controls
 * @property {(value: number) => void} hold  While the handle is moving.
 * @property {(value: number | string) => void} set
 * @property {() => void} lift
 * @property {() => void} reset
 */

/** @type {Record<string, string>} */
const SOURCES = {
  group: "the group’s limit",
  section: "the section’s limit",
  book: "the book’s limit",
  default: "the usual limit",
  needed: "needed for the message",
};

/**
 * @param {string} key
 * @param {number} limit
 * @returns {(stop: Stop) => boolean}
 */
function admits(key, limit) {
  return ({ value }) => (key.startsWith("max_") ? value <= limit : value >= limit);
}

/**
 * How many the filter would reject at one of its stops, and how many would pass all filters.
 * @param {Filter} filter
 * @param {number} limit
 */
export function outcome({ key, stops }, limit) {
  let [rejected, accepted] = [0, 0];
  for (const stop of stops) {
    if (admits(key, limit)(stop)) accepted += stop.otherwise_fine;
    else rejected += stop.count;
  }
  return { rejected, accepted };
}

/**
 * @param {Filter} filter
 * @param {number} sample
 * @param {number | undefined} held  Where the handle is, if the figures are not yet for that.
 * @param {Controls} controls
 */
export function filterCard(filter, sample, held, controls) {
  const { key, sources } = filter;
  const limit = held ?? filter.limit ?? 0;
  const rejected = held === undefined ? filter.rejected : outcome(filter, held).rejected;
  const name = nameOf(key);
  const onchange = (/** @type {any} */ { target }) => {
    const typed = target.value.replace("%", "").replace(",", ".").trim();
    if (typed && typed >= 0) controls.set(+(typed / scaleOf(key)).toFixed(6));
    else target.value = shown(key, limit);
  };
  const isOwn = sources[0] === "here" || held !== undefined;
  const source = isOwn ? null : `${SOURCES[sources[0]]}${filter.varies ? ", by size" : ""}`;
  const canReset = sources[0] === "here" && sources.length > 1;
  return h(
    "section.card.filter",
    { key, "aria-label": name },
    h(
      "div.row",
      {},
      h("h3.grow", {}, name),
      h("input.limit", { value: shown(key, limit), inputmode: "decimal", "aria-label": `${name}, as a number`, onchange }),
      iconButton("close", `Lift ${name.toLowerCase()}`, controls.lift, { disabled: sources[0] === "needed" }),
    ),
    h("p.muted.about", {}, aboutOf(key)),
    filter.stops.length ? histogram(filter, limit, controls) : h("p.muted", {}, "No board to measure."),
    h(
      "div.row",
      {},
      h("output.grow", { class: rejected ? "" : "muted" }, `rejects ${rejected ? share(rejected, sample) : "none"}`),
      source && h("span.muted.whence", {}, source),
      canReset && button("Reset", controls.reset, { class: "link whence", title: `Go back to ${SOURCES[sources[1]]}` }),
    ),
  );
}

/**
 * The handle stands between two bars. It is a plain slider, so that touch and keys work on it.
 * @param {Filter} filter
 * @param {number} limit
 * @param {Controls} controls
 */
function histogram({ key, stops }, limit, { hold, set }) {
  const isUpper = key.startsWith("max_");
  const isIn = admits(key, limit);
  const tallest = Math.max(1, ...stops.map(({ count }) => count));
  const last = stops.length - 1 - Number(stops.length > 1 && stops[stops.length - 1].is_open);
  const bars = stops.map((stop) =>
    h("div", {
      class: isIn(stop) ? "in" : "out",
      style: { height: stop.count ? `max(2px, ${(100 * stop.count) / tallest}%)` : "0" },
    }),
  );
  const valueOf = (/** @type {any} */ { target }) => {
    const place = Math.max(0, Math.min(last, target.value - Number(isUpper)));
    target.value = place + Number(isUpper);
    return stops[place].value;
  };
  const edge = stops.filter((stop) => isIn(stop) === isUpper).length;
  return h(
    "div.histogram",
    {},
    h("div.bars", { "aria-hidden": true }, bars),
    h("input", {
      type: "range",
      max: stops.length,
      value: edge,
      "aria-label": nameOf(key),
      "aria-valuetext": shown(key, limit),
      oninput: (/** @type {Event} */ event) => hold(valueOf(event)),
      onchange: (/** @type {Event} */ event) => set(valueOf(event)),
    }),
  );
}
