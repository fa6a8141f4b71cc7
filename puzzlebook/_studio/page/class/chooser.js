/** Taking in a class list, and choosing its worksheet, columns and rows by sight. */

import { act, ask, complain, upload, whyRenamed } from "../calls.js";
import { h } from "../dom.js";
import { redraw, say } from "../store.js";
import { button, chip, icon, several } from "../widgets.js";
import { fileKeys, takeClass } from "./roster.js";

/** @import {Pupil} from "./roster.js" */
/**
 * @typedef {{row: number | null, message: string}} Remark
 * @typedef {object} Reading
 * @property {string[]} worksheets
 * @property {string} worksheet
 * @property {string[]} letters
 * @property {[number, string[]][]} cells  Each row's number and cells.
 * @property {number | null} header
 * @property {number[]} name  Columns, in printed order.
 * @property {number | null} group
 * @property {number[]} rows
 * @property {Pupil[]} pupils
 * @property {Remark[]} problems
 * @property {Remark[]} notices
 *
 * @typedef {object} Draft  A list that is not yet the book's.
 * @property {Record<string, any>} keys  Those of `pupils`.
 * @property {string} [text]  What was pasted, in place of a file.
 * @property {string} [remark]  To be said once it is taken.
 * @property {Reading} reading
 * @property {Partial<Reading>} picked
 */

/** @type {Draft | null} */
export let draft = null;
/** @type {() => void} */
let onTaken = () => {};

/** @param {() => void} call */
export function whenTaken(call) {
  onTaken = call;
}

/** @param {{keys: Record<string, any>, text?: string}} source */
function read({ keys, text }) {
  return text === undefined ? ask("class_file", { keys }) : act("class_paste", { text, keys });
}

/**
 * A list that can be read in only one way is taken at once, unless it is to be looked at.
 * @param {{keys: Record<string, any>, text?: string, remark?: string}} source
 */
export async function open(source, isLookedAt = false) {
  try {
    const opened = { ...source, reading: await read(source), picked: {} };
    if (opened.reading.pupils.length && !isLookedAt) await take(opened);
    else draft = opened;
  } catch (error) {
    complain(/** @type {Error} */ (error));
  }
  redraw();
}

export const ENDINGS = [".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt"];

/** @param {File[]} files */
export async function openFile([file]) {
  // Before the upload, which would leave it in the book's folder.
  if (file && ENDINGS.every((ending) => !file.name.toLowerCase().endsWith(ending))) {
    return complain(new Error(`${file.name} is not a class list. Choose a spreadsheet or a text file, or paste the names.`));
  }
  const name = file && (await upload(file).catch(complain));
  if (typeof name === "string") await open({ keys: await keysFor(name), remark: whyRenamed(file, name) });
}

/**
 * The same file keeps all that was chosen. Another keeps the group's column, if it has that heading.
 * @param {string} file
 */
async function keysFor(file) {
  const last = fileKeys();
  if (last?.file === file) return last;
  if (!last?.group || /^([a-z]{1,2}|\d+|none)$/i.test(last.group)) return { file };
  const keys = { file, group: last.group };
  const reading = await read({ keys }).catch(() => null);
  return reading?.pupils.length ? keys : { file };
}

/** @param {Draft} chosen */
async function take({ keys, text, reading, remark }) {
  if (!(await takeClass(reading.pupils, text === undefined ? keys : undefined))) return;
  draft = null;
  onTaken();
  const passed = text === undefined ? [] : reading.notices.map(({ message }) => sentence(message));
  say([`The class has ${several(reading.pupils.length, "pupil")}.`, remark, ...passed].filter(Boolean).join(" "));
}

/** @param {string} message */
export const sentence = (message) => `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.?$/, ".")}`;

/**
 * @param {Draft} chosen
 * @param {Partial<Reading>} picked
 */
async function pick(chosen, picked) {
  const { reading } = chosen;
  const headings = reading.cells.find(([number]) => number === reading.header)?.[1] ?? [];
  // A heading still finds its column when next term's list has them in another order.
  const named = (/** @type {number} */ column) => {
    const heading = headings[column] ?? "";
    const isAlone = headings.filter((each) => each.toLowerCase() === heading.toLowerCase()).length === 1;
    return isAlone && /^\p{L}.{2,40}$/u.test(heading) && !/^none$/i.test(heading) ? heading : reading.letters[column];
  };
  /** @type {Record<string, any>} */
  const keys = picked.worksheet ? { file: chosen.keys.file, worksheet: picked.worksheet } : { ...chosen.keys };
  if (!picked.worksheet && reading.worksheets.length > 1) keys.worksheet = reading.worksheet;
  if (picked.name) keys.name = picked.name.length ? picked.name.map(named) : undefined;
  if (picked.group !== undefined) keys.group = picked.group === null ? "none" : named(picked.group);
  if (picked.rows) keys.rows = spans(picked.rows, reading.cells.map(([number]) => number));
  chosen.keys = JSON.parse(JSON.stringify(keys));
  chosen.picked = picked.worksheet ? {} : { ...chosen.picked, ...picked };
  if (!chosen.picked.name?.length) delete chosen.picked.name;
  const sent = (asking = chosen.keys);
  redraw();
  const news = await read(chosen).catch(complain);
  if (sent !== asking) return;
  if (news) chosen.reading = news;
  asking = null;
  redraw();
}

/** @type {object | null} The keys whose reading is awaited. */
let asking = null;

/**
 * As `rows` is written. The last is left open, so that a pupil who is added to the file is read.
 * @param {number[]} rows
 * @param {number[]} all
 */
function spans(rows, all) {
  const isIn = (/** @type {number} */ place) => rows.includes(all[place]);
  const starts = all.filter((_, place) => isIn(place) && !isIn(place - 1));
  const ends = all.filter((_, place) => isIn(place) && !isIn(place + 1));
  return starts.map((start, run) => `${start}-${ends[run] === all.at(-1) ? "" : ends[run]}`);
}

/** @param {Draft} chosen */
export function chooser(chosen) {
  const now = { ...chosen.reading, ...chosen.picked };
  const { worksheets, pupils, problems, notices } = now;
  const isReady = pupils.length > 0 && !asking;
  const remark = (/** @type {string} */ sort) => (/** @type {Remark} */ { row, message }) =>
    h(`p.note.${sort}`, {}, icon(sort === "notice" ? "note" : "warning"), h("span", {}, `${row && now.name.length && !new RegExp(`rows? ${row}\\b`).test(message) ? `Row ${row}: ` : ""}${sentence(message)}`));
  const isSheetOpen = worksheets.length > 1 && !chosen.keys.worksheet && !now.name.length;
  const doubted = now.rows.filter((number) => now.name.length && problems.some(({ row }) => row === number));
  const leaveOut = () => pick(chosen, { rows: now.rows.filter((number) => !doubted.includes(number)) });
  const mayConfirm = problems.length > 0 && now.name.length > 0 && !chosen.keys.rows;
  return h(
    "div.sheet.chooser",
    {},
    h(
      "header.masthead",
      {},
      h("h2", {}, "Where are the names?"),
      h("p.muted.grow", {}, `Mark the columns of ${chosen.keys.file ?? "your list"}, and tick the pupils’ rows.`),
      button("Cancel", () => ((draft = null), redraw())),
      button(pupils.length ? `Use ${several(pupils.length, "name")}` : "Use these names", () => take(chosen), { class: "primary", disabled: !isReady }),
    ),
    worksheets.length > 1 &&
      h(
        "div.wrap.worksheets",
        { role: "group", "aria-label": "Worksheet" },
        h("span.label", {}, "Worksheet"),
        worksheets.map((worksheet) => chip(worksheet, worksheet === now.worksheet && !isSheetOpen, () => pick(chosen, { worksheet }))),
      ),
    h("div.card.cells", {}, table(chosen, now)),
    h(
      "section.card.stack.printed",
      { "aria-label": "As they will print" },
      h("h3.caps", {}, "As they will print"),
      problems.slice(0, 8).map(remark("problem")),
      doubted.length > 0 && doubted.length < now.rows.length && button(doubted[1] ? "Leave out these rows" : `Leave out row ${doubted[0]}`, leaveOut),
      mayConfirm && button("The ticked rows are all pupils", () => pick(chosen, { rows: now.rows })),
      notices.map(remark("notice")),
      h("ol", {}, pupils.map(({ name, group }) => h("li", {}, h("bdi.grow", {}, name), h("bdi.muted", {}, group)))),
    ),
  );
}

/**
 * @param {Draft} chosen
 * @param {Reading} now
 */
function table(chosen, { letters, cells, header, name, group, rows, problems }) {
  /** @type {(list: number[], value: number) => number[]} */
  const toggled = (list, value) => (list.includes(value) ? list.filter((each) => each !== value) : [...list, value]);
  const roleOf = (/** @type {number} */ column) => (name.includes(column) ? "name" : column === group ? "group" : "");
  const heads = letters.map((letter, column) => {
    const part = name.length > 1 && name.includes(column) ? ` ${name.indexOf(column) + 1}` : "";
    const asName = () => pick(chosen, { name: toggled(name, column), ...(group === column && { group: null }) });
    const asGroup = () => pick(chosen, { group: group === column ? null : column });
    return h(
      "th",
      { scope: "col", class: roleOf(column) },
      h(
        "div.row",
        {},
        chip(`Name${part}`, name.includes(column), asName, { "aria-label": `Names in column ${letter}` }),
        chip("Group", group === column, asGroup, { "aria-label": `Groups in column ${letter}`, disabled: name.includes(column) }),
      ),
    );
  });
  const [ticked, faulty] = [new Set(rows), new Set(name.length ? problems.map(({ row }) => row) : [])];
  const body = cells.map(([number, values]) => {
    const isIn = ticked.has(number);
    const tick = h("input", {
      type: "checkbox",
      checked: isIn,
      disabled: isIn && rows.length === 1,
      "aria-label": `Row ${number} is a pupil`,
      onchange: () => pick(chosen, { rows: toggled(rows, number) }),
    });
    return h(
      "tr",
      { key: number, class: faulty.has(number) ? "faulty" : isIn ? "in" : number === header ? "header" : "out" },
      h("th", { scope: "row" }, h("label.row", {}, tick, number)),
      letters.map((_, column) => h("td", { class: roleOf(column), dir: "auto" }, values[column])),
    );
  });
  return h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, body));
}
