/** Running one job at a time, and saving its files. */

import { act, address, unsaved } from "../calls.js";
import { h } from "../dom.js";
import { problemNote } from "../problems.js";
import { accept, redraw, state } from "../store.js";
import { button, progressBar } from "../widgets.js";

/** @import {Problem} from "../types.js" */

/** The name of the job that runs, or "". */
export let running = "";
/** @type {{job: string, problems: Problem[], reading: number} | null} */
let failure = null;
let isStopped = false;

/** The last build, if nothing has changed since. */
export function built() {
  return state.built?.reading === state.reading ? state.built : null;
}

/**
 * @param {string} job
 * @param {() => Promise<unknown>} work
 */
export async function run(job, work) {
  if (running) return;
  [running, failure, isStopped] = [job, null, false];
  redraw();
  // A field that was left for this click is still on its way to the spec.
  while (unsaved) await new Promise((go) => setTimeout(go, 20));
  await work().catch(({ problems, message }) => {
    failure = { job, problems: problems ?? [{ message, key: [] }], reading: state.reading };
  });
  running = "";
  redraw();
}

/** The book as it is seen, built if need be; or null if that was stopped. */
export async function build() {
  const news = built() || isStopped ? null : await act("finishing_build");
  if (news) accept(news);
  return isStopped ? null : (news?.built ?? built());
}

/** @param {string | null} name  Null if its job was stopped. */
export function save(name) {
  if (name) h("a", { href: address("finishing_file", { name }), download: name }).click();
}

/**
 * What the terminal would advise does not help here.
 * @param {string} message
 */
export function plainly(message) {
  return message
    .replace(/,? or name (another|the build's) folder with -o/, "")
    .replace(/^The preflight failed.*/, "No files were made, because these pages break the printer’s rules.")
    .replace(/^\S+-cover: page 1: (resolution: )?/, "On the cover, ")
    .replace(/`puzzlebook revise[^`]*`/, "revising the edition")
    .replace(/.*there is no build to reprint.*/, "No sheets have been downloaded yet, so none can be lost.")
    .replace(/^--(pupil|section) /, "")
    .replace(/^The text:(\d+)/, "Line $1")
    .replace(/give its kind .* with --kind.*/, "choose its kind above")
    .replace(/^--move (\d+):(\d+)/, "Moving $1 to $2")
    .replace(/^--\w+: /, "")
    .replace(/--(drop|move)/g, "a $1");
}

/**
 * A job's progress, or why it failed.
 * @param {string} job
 */
export function status(job) {
  if (running === job) {
    const stop = () => ((isStopped = true), act("finishing_stop"));
    return h("div.row.running", {}, progressBar(state.progress), button("Stop", stop));
  }
  if (failure?.job !== job || failure.reading !== state.reading) return null;
  const told = failure.problems.map((problem) => problemNote({ ...problem, message: plainly(problem.message) }, { hasLink: true }));
  // After a reload, no tab has that job's own button.
  const stopOther = () => ((failure = null), act("finishing_stop"), redraw());
  const isBusy = failure.problems[0]?.message.startsWith("Another job");
  return h("div.stack.failure", {}, told, isBusy && button("Stop that job", stopOther, { class: "link" }));
}
