/** The Finishing view: from the book on screen to files in hand. */

import { h } from "../dom.js";
import { remedy } from "../filters/remedy.js";
import { forgetWishes } from "../pages/pictures.js";
import { problemNote, worded } from "../problems.js";
import { layoutName, state } from "../store.js";
import { button, icon, progressBar } from "../widgets.js";
import { editionsCard } from "./editions.js";
import { extrasCard } from "./extras.js";
import { layoutCard } from "./files.js";
import { build, built, plainly, run, running, status } from "./jobs.js";
import { revising, revision, stopRevising, unsavedNote, unsavedRevisions } from "./revising.js";

/** @import {Finished} from "./files.js" */
/** @import {Problem} from "../types.js" */

/** @type {import("../types.js").View} */
export const finishingView = {
  name: "finishing",
  title: "Finishing",
  draw,
  goHome: stopRevising,
  isUnsaved: () => unsavedRevisions().length > 0,
};

function draw() {
  if (revision) return revising(revision);
  forgetWishes();
  const done = built();
  const isBlocked = !state.is_working && state.problems.length > 0;
  /** @type {Finished[]} */
  const layouts = done?.layouts ?? state.plan?.finishing ?? [];
  const inView = (/** @type {Finished} */ { name }) => Number(name === layoutName());
  /** @type {Problem[]} */
  const notices = (done ?? state).notices;
  const about = done ? "Built, and saved in the book’s output folder" : state.built ? "The book has changed since it was built" : "Make the files, and take them where they are going";
  return h(
    "div.sheet.finishing",
    {},
    h(
      "header.masthead",
      {},
      h("h2", {}, "Finishing"),
      h("p.row.muted.grow", { role: "status", class: done && "current", title: done?.folder }, done && icon("done"), about),
      !done && button("Build the files", () => run("build", build), { disabled: isBlocked || Boolean(running) }),
    ),
    status("build"),
    unsavedRevisions().map(unsavedNote),
    !layouts.length && state.is_working && !running && h("div.running", {}, progressBar(state.progress)),
    isBlocked && !status("build") && state.problems.map((problem) => problemNote(problem, { hasLink: true })),
    notices.map((notice) => h("div.note.notice", {}, icon("note"), h("div", {}, worded(plainly(notice.message)), remedy(notice)))),
    [...layouts].sort((one, other) => inView(other) - inView(one)).map((layout) => layoutCard(layout, isBlocked)),
    h("div.more", { key: "more" }, editionsCard(isBlocked), extrasCard(isBlocked)),
  );
}
