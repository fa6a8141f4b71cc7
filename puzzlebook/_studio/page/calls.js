/** Asking the server. `_studio/calls/` has the other side. */

import { accept, choose, expect, redraw, say, state } from "./store.js";

/** @import {Edit, Problem} from "./types.js" */

const MOST_SUCCESSORS = 50;

export class Refusal extends Error {
  /** @param {Problem[]} problems */
  constructor(problems, isConflict = false) {
    super(problems.map(({ message }) => message).join("\n"));
    this.problems = problems;
    this.isConflict = isConflict;
  }
}

/**
 * Null if the work was cancelled. Throws a Refusal.
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
async function send(url, options) {
  const reply = await fetch(url, options).catch(() => null);
  if (reply?.status === 204) return null;
  if (reply?.ok) return reply.json();
  const isGone = !reply || reply.status === 403;
  const message = isGone ? "The studio has stopped." : "The studio failed; its terminal says why.";
  const told = await reply?.json().catch(() => null);
  throw new Refusal(told?.problems ?? [{ message, line: null, key: [] }], reply?.status === 409);
}

/**
 * A query's address, for a picture or a download.
 * @param {string} name
 */
export function address(name, given = {}) {
  return `${name}?with=${encodeURIComponent(JSON.stringify(given))}`;
}

/** @param {string} name */
export function ask(name, given = {}) {
  return send(address(name, given));
}

/** @param {string} name */
export function act(name, given = {}) {
  return send(name, { method: "POST", body: JSON.stringify(given) });
}

/**
 * Save a file beside the spec, overwriting nothing.
 * @param {File} file
 * @returns {Promise<string>} The name that it got.
 */
export function upload(file) {
  return send(`upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file });
}

/**
 * Why an upload has another name, or "".
 * @param {File} file
 * @param {string} name
 */
export const whyRenamed = (file, name) =>
  name === file.name ? "" : `The folder has a different ${file.name}, which is kept, so yours is saved as ${name}.`;

/** @typedef {{value?: any, given?: object, problems?: Problem[], isFresh: boolean}} Answer */
/** @type {Map<string, Answer & {key: string}>} */
const answers = new Map();

/**
 * A query's answer, for use while drawing. It is asked again when its arguments or the stamp
 * change. Until then the last answer stands, and is not fresh.
 * @param {string} name
 * @param {unknown} stamp
 * @returns {Answer}
 */
export function asked(name, given = {}, stamp = state.reading, slot = name) {
  const key = JSON.stringify([given, stamp]);
  const last = answers.get(slot);
  if (last?.key === key) return last;
  /** @type {Answer & {key: string}} */
  const answer = { value: last?.value, given: last?.given, isFresh: false, key };
  answers.set(slot, answer);
  ask(name, given)
    .then(
      (value) =>
        Object.assign(answer, value === null ? { key: "" } : { value, given, isFresh: true }),
      ({ problems }) => Object.assign(answer, { problems, isFresh: true }),
    )
    .then(redraw);
  return answer;
}

/** @type {Promise<unknown>} */
let last = Promise.resolve();
export let unsaved = 0;
/** @type {Map<string, string>} For versions that this tab has changed, what they have become. */
const successors = new Map();

/**
 * Change the spec as it was seen, after this tab's earlier changes. Throws a Refusal.
 * @param {string} name
 * @returns {Promise<string>} The new version.
 */
export function change(name, given = {}, version = state.file.version) {
  if (!unsaved++) successors.delete(state.file.version);
  redraw();
  const { edits = [] } = /** @type {{edits?: Edit[]}} */ (given);
  // What is asked before a list's new order is seen must be checked against the old.
  const reorders = edits.some(
    (each) => !("set" in each || ("remove" in each && typeof each.remove.at(-1) === "string")),
  );
  const settle = expect(reorders ? [] : edits);
  const done = last.then(async () => {
    // A whole text knows nothing of the changes since it was typed, even of this tab's own.
    const sent = (name !== "save" && successors.get(version)) || version;
    const news = await act(name, { ...given, version: sent });
    // What another changed in between has not been seen either.
    const isSeen = !reorders && news.made_on === sent;
    for (const [seen, latest] of isSeen ? [...successors, [sent, sent]] : []) {
      if (latest === sent) successors.set(seen, news.file.version);
    }
    for (const old of [...successors.keys()].slice(0, -MOST_SUCCESSORS)) successors.delete(old);
    accept(news);
    return news.file.version;
  });
  last = done.catch(() => {}).then(() => (unsaved--, settle()));
  return done;
}

/**
 * Make all the edits or none, as one step of undo. A refusal is shown.
 * @param {Edit[]} edits
 * @returns {Promise<boolean>}
 */
export function edit(...edits) {
  return editingAsSeen()(...edits);
}

/** The same, for edits that are thought of now but must wait for an upload or a job. */
export function editingAsSeen() {
  const { version } = state.file;
  return (/** @type {Edit[]} */ ...edits) => change("edit", { edits }, version).then(() => true, complain);
}

/** @param {string} layout  It is laid out first from now on. */
export function lookAt(layout) {
  choose({ layout });
  act("look_at", { layout }).catch(complain);
}

/** @param {Error} error */
export function complain(error) {
  say(error.message, true);
  return false;
}
