/** The Class view: who gets a copy, in which group, and the next week. */

import { h } from "../dom.js";
import { problemNote } from "../problems.js";
import { redraw, state, valueAt } from "../store.js";
import { button, emptyView, fileButton, icon, notes, several } from "../widgets.js";
import { chooser, draft, ENDINGS, open, openFile, sentence, whenTaken } from "./chooser.js";
import { groupColumns } from "./groups.js";
import { addGroup, fileKeys, fileReading, groupNames, pupils } from "./roster.js";
import { weekCard } from "./week.js";

/** @type {boolean | null} Null until that is chosen: a preset's made-up names are then to be replaced. */
let isReplacing = null;
let pasted = "";
whenTaken(() => ((isReplacing = false), (pasted = "")));

/** @type {import("../types.js").View} */
export const classView = { name: "class", title: "Class", draw, drop: openFile };

function draw() {
  if (!state.file.data) return emptyView("Mend the book first", notes(state.problems));
  if (draft) return chooser(draft);
  const isSample = pupils().length > 0 && pupils().every(({ name }) => /^Pupil \d+$/.test(name));
  if ((isReplacing ?? isSample) || !valueAt(["pupils"])) return intake(isSample);
  const [all, groups, keys, reading] = [pupils(), groupNames(), fileKeys(), fileReading()];
  const isUnread = Boolean(reading?.isFresh && (reading.problems || !all.length));
  const unusedName = () => {
    for (let number = groups.length + 1; ; number++) if (!groups.includes(`Group ${number}`)) return `Group ${number}`;
  };
  /** @type {{message: string}[]} */
  const remarks = reading?.value?.[isUnread ? "problems" : "notices"] ?? [];
  const told = reading?.problems ?? remarks.map(({ message }) => ({ message: sentence(message), line: null, key: [] }));
  const read = reading?.value;
  const mayHaveGroups = keys && !keys.group && !isUnread && read?.group === null && read.letters.length > read.name.length;
  const chooseColumns = () => keys && open({ keys }, true);
  return h(
    "div.sheet.pupils",
    {},
    h(
      "header.masthead",
      {},
      h("h2", {}, "Class"),
      h("p.muted.grow", {}, all.length > 0 && `${several(all.length, "pupil")}, as their names will print`),
      button([icon("add"), "Add a group"], () => (addGroup(unusedName()), redraw()), { disabled: !all.length }),
      button([icon("upload"), "Another list"], () => ((isReplacing = true), redraw())),
    ),
    !isUnread && weekCard(),
    keys &&
      h(
        "p.wrap.muted.from",
        {},
        icon("file"),
        `From ${keys.file}, which is never altered.${isUnread ? "" : " A change here copies the names into the book."}`,
        !reading?.problems && button("Choose columns and rows", chooseColumns, { class: isUnread ? "primary" : "link" }),
      ),
    mayHaveGroups &&
      h(
        "div.note.notice",
        {},
        icon("note"),
        h("span.grow", {}, "Nobody has a group yet. Does a column of your list hold the groups?"),
        button("Mark that column", chooseColumns, { class: "link" }),
      ),
    notes(told, isUnread ? "problem" : "notice"),
    notes(namesakes(all), "notice"),
    !isUnread && !state.is_working && state.problems.filter(({ key }) => key[0] !== "groups" || key.length < 2).map((problem) => problemNote(problem)),
    all.length > 0 && !isUnread && groupColumns(),
  );
}

/** @param {{name: string}[]} all */
function namesakes(all) {
  const names = all.map(({ name }) => name.normalize().toLowerCase());
  return all.flatMap(({ name }, place) => {
    const count = names.filter((each) => each === names[place]).length;
    const message = `${count} pupils are called ${name}. Add an initial to tell their sheets apart, or remove one that is listed twice.`;
    return count > 1 && names.indexOf(names[place]) === place ? [{ message, line: null, key: [] }] : [];
  });
}

/** @param {boolean} isSample */
function intake(isSample) {
  const oninput = (/** @type {any} */ { target }) => ((pasted = target.value), redraw());
  return h(
    "div.sheet.intake",
    {},
    h("h2", {}, "Who is in the class?"),
    h("p.muted", {}, "Each pupil gets puzzles of their own, with their name on every sheet. The names stay on this computer."),
    h(
      "div.ways",
      {},
      h(
        "div.dropping",
        {},
        icon("upload"),
        h("h3", {}, "Drop a class list here"),
        h("p.muted", {}, "A workbook or a CSV file, as it comes from your school’s system."),
        fileButton("Choose a file", openFile, { accept: ENDINGS.join() }),
      ),
      h(
        "div.card.stack",
        {},
        h("label.field.grow", {}, h("h3", {}, "Or paste the names"), h("textarea.grow", { value: pasted, placeholder: "Ada Ng\nSam Lee\nNoor Khan", dir: "auto", oninput })),
        button("Use these names", () => open({ keys: {}, text: pasted }), { class: "primary", disabled: !pasted.trim() }),
      ),
    ),
    valueAt(["pupils"]) && button(isSample ? "Go on with made-up names" : "Keep the present class", () => ((isReplacing = false), redraw()), { class: "link" }),
  );
}
