/** Choosing by sight: kinds, themes, shapes, pictures and devices. */

import { address, asked, edit } from "../calls.js";
import { h } from "../dom.js";
import { isMap, itemsAt, layoutName, redraw, state, valueAt } from "../store.js";
import { control, folded, giving } from "./controls.js";
import { fold } from "./fields.js";
import { catalogue, setting, shipped } from "./schema.js";
import { STYLES, capital, layoutTitle } from "./words.js";

/** @import {Slot} from "./controls.js" */

const PAUSE_MS = 1500;

/** @type {any} The title on the themes' covers. They follow it later, so as not to delay the page. */
let pictured;
let timer = 0;

/**
 * @param {import("../dom.js").Child} picture
 * @param {import("../dom.js").Child} words
 * @param {boolean} isOn
 * @param {() => unknown} onclick
 */
function tile(picture, words, isOn, onclick, title = words) {
  const more = { type: "button", "aria-pressed": isOn, onclick, title };
  return h("button.tile", more, h("span.picture", {}, picture), h("span", {}, words));
}

/**
 * @param {string} label
 * @param {import("../dom.js").Child} all
 */
const tiles = (label, all, sort = "") =>
  h("div.tiles", { role: "group", "aria-label": label, class: sort }, all);

/**
 * The kind's own name, however it was typed.
 * @param {any} typed
 */
export function kindNamed(typed) {
  const letters = (/** @type {any} */ text) => folded(text).replace(/[\s_-]/g, "");
  const names = (/** @type {[string, any]} */ [name, { title, aliases }]) =>
    [name, title, ...aliases].map(letters).includes(letters(typed));
  return Object.entries(catalogue()?.kinds ?? {}).find(names)?.[0];
}

/**
 * @param {string | undefined} current
 * @param {(kind: string) => unknown} pick
 */
export function kindTiles(current, pick) {
  const all = Object.entries(catalogue()?.kinds ?? {}).map(([kind, { title, rule }]) => {
    const picture = h("img", { src: address("kind_picture", { kind }), alt: "" });
    // People look for Masyu, and pages print Pearls.
    const known = folded(title) !== kind && h("small.muted", {}, capital(kind));
    return tile(picture, [title, known], kind === current, () => pick(kind), rule);
  });
  return tiles("Kind", all, "kinds");
}

export function themeName() {
  const theme = valueAt(["theme"]);
  const isForChildren = theme === undefined && folded(valueAt(["audience"])) === "children";
  return folded((isMap(theme) ? theme.base : theme) ?? (isForChildren ? "playful" : "bold"));
}

/** @param {Slot} slot */
export function themeTiles({ path, label }) {
  const layout = layoutName();
  const place = isMap(valueAt(path)) ? [...path, "base"] : path;
  const title = valueAt(["title"]);
  pictured ??= title;
  clearTimeout(timer);
  if (title !== pictured) timer = setTimeout(() => ((pictured = title), redraw()), PAUSE_MS);
  const all = Object.keys(shipped()?.themes ?? {}).map((theme) => {
    const src = `${address("theme_picture", { layout, theme })}&of=${encodeURIComponent(pictured)}`;
    const picture = state.printed[layout] && h("img", { src, alt: "" });
    return tile(picture, capital(theme), theme === themeName(), () => edit(setting(place, theme)));
  });
  return tiles(label, all, "themes");
}

/**
 * Several are taken in turn.
 * @param {Slot} slot
 */
export function shapeTiles(slot) {
  const { path, label } = slot;
  const shapes = asked("shapes", {}, 0).value ?? {};
  const items = itemsAt(path);
  // A list of typed rows is one shape.
  const isRow = (/** @type {any} */ each) => typeof each === "string" && !/\p{L}{3}|\/|\n./u.test(each);
  const on = items.length > 1 && items.every(isRow) ? [items] : items;
  const all = Object.entries(shapes).map(([name, cells]) => {
    const d = cells.map((/** @type {number[]} */ [y, x]) => `M${x} ${y}h1v1h-1z`).join("");
    const picture = h("svg", { viewBox: "0 0 15 15" }, h("path", { d }));
    const others = on.filter((each) => folded(each) !== name);
    const next = others.length < on.length ? others : [...on, name];
    const pick = () => edit(giving(path, next.length === 1 ? next[0] : next));
    return tile(picture, capital(name), others.length < on.length, pick);
  });
  const own = () => control({ ...slot, label: "Your own shape" });
  return [tiles(label, all, "shapes"), fold([...path, "own"], "A picture, or your own rows", own)];
}

/**
 * In the order of the clicks: a start and then its end, or one for each pair.
 * @param {Slot} slot
 */
export function pictureTiles(slot) {
  const { path, label } = slot;
  const pictures = asked("pictures", {}, 0).value ?? {};
  const on = itemsAt(path).filter((each) => !/^(auto|none|false|no|off|true|yes|on|)$/.test(folded(each)));
  const modes = [["auto", "Choose for me"], ["none", "None"]].map(([mode, words]) =>
    tile("", words, folded(valueAt(path)) === mode, () => edit(giving(path, mode))),
  );
  const all = Object.entries(pictures).map(([name, src]) => {
    const others = on.filter((each) => folded(each) !== name);
    const isOn = others.length < on.length;
    const pick = () => edit(giving(path, isOn ? others : [...on, name]));
    return tile(h("img", { src, alt: "", width: 30, height: 30 }), capital(name), isOn, pick);
  });
  const own = () => control({ ...slot, label: "Your own pictures" });
  return [
    tiles(label, [modes, all], "shapes"),
    fold([...path, "own"], "Your own picture files", own),
  ];
}

/**
 * A device or a page, to scale among the others.
 * @param {{size: number[], style: string, keys: any}} layout
 */
export function device({ size, style, keys }) {
  const scale = Math.min(0.062, 62 / size[0]);
  const [width, height] = size.map((side) => `${Math.round(side * scale)}px`);
  const isColour = folded(keys.colour) === "true";
  const line = h("path", { d: "M2 2h6v6h6V2h6v18h-6v-6H8v6H2V8" });
  const drawing = h("svg", { viewBox: "0 0 22 22", class: isColour && "colour" }, line);
  return h("span.device", { "data-style": style, style: { width, height } }, drawing);
}

/**
 * @param {string} current
 * @param {(name: string) => unknown} pick
 */
export function layoutTiles(current, pick) {
  const layouts = Object.entries(shipped()?.layouts ?? {});
  const own = shipped()?.layouts[current]?.style ?? [];
  const styles = new Set([own, Object.keys(STYLES), layouts.map(([, each]) => each.style)].flat());
  const groups = [...styles].map((style) => {
    const all = layouts
      .filter(([, layout]) => layout.style === style)
      .map(([name, layout]) => {
        const words = layoutTitle(name, layout.keys.description);
        return tile(device(layout), words, name === current, () => pick(name), layout.keys.description);
      });
    const heading = STYLES[style] ?? capital(style);
    return h("div.field", {}, h("h3.caps", {}, heading), tiles(heading, all, "devices"));
  });
  return h("div.stack", {}, groups);
}
