/** The week: how its sheets are shared and ordered, a lost one, and the next week. */

import { act, complain, edit } from "../calls.js";
import { h } from "../dom.js";
import { run, running, save, status } from "../finishing/jobs.js";
import { choose, layoutName, redraw, say, state, valueAt } from "../store.js";
import { button, chip, icon, labelled, select } from "../widgets.js";
import { pupils } from "./roster.js";

export function weekCard() {
  const number = /week (\d+)$/i.exec(valueAt(["seed"]) ?? "")?.[1];
  const edition = `${valueAt(["edition"]) ?? ""}`.replace(/^.*\/|\.jsonl$/g, "");
  /** @type {(key: string, label: string, words: Record<string, string>) => Node} */
  const choice = (key, label, words) => {
    const now = `${valueAt([key]) ?? "pupil"}`.toLowerCase();
    const chips = Object.entries(words).map(([value, each]) => chip(each, now === value, () => edit({ set: [key], value })));
    return h("div.wrap", { role: "group", "aria-label": label }, h("span.label", {}, label), chips);
  };
  return h(
    "section.card.stack.week",
    { "aria-label": "The week" },
    h(
      "div.row",
      {},
      h("h3", {}, edition || (number ? `Week ${number}` : "This week")),
      h("p.muted.small.grow", {}, edition ? "These sheets are as they were saved." : "Next week, nobody gets a puzzle they have had."),
      valueAt(["series"]) && button("Earlier weeks", () => choose({ view: "finishing" }), { class: "quiet" }),
      button("Print a lost sheet", lostSheet),
      button(["Next week", icon("on")], nextWeek, { disabled: !state.is_working && state.problems.length > 0 }),
    ),
    h(
      "div.wrap.choices",
      {},
      choice("sheets", "Puzzles", { pupil: "Each pupil’s own", group: "The same in a group" }),
      choice("collate", "Order", { day: "A pile for each day", pupil: "Each pupil’s together" }),
    ),
  );
}

async function nextWeek() {
  const keys = await act("class_next_week").catch(complain);
  if (!keys) return;
  const edits = Object.entries(keys).map(([key, value]) => ({ set: [key], value }));
  if (await edit(...edits, { remove: ["edition"] })) say("Every pupil has new puzzles. Undo goes back to last week’s.");
}

function lostSheet() {
  const lost = { pupil: pupils()[0]?.name ?? "", title: "" };
  /** @type {(key: "pupil" | "title", label: string, all: string, names: string[]) => Node} */
  const field = (key, label, all, names) => {
    const options = ["", ...new Set(names)].map((name) => /** @type {[string, string]} */ ([name, name || all]));
    return labelled(label, select(options, lost[key], (value) => ((lost[key] = value), redraw())));
  };
  const get = () =>
    run("reprint", async () => {
      const name = await act("finishing_reprint", { ...lost, layout: layoutName() });
      save(name);
      if (name) choose({ dialog: null });
    });
  const body = () =>
    h(
      "div.stack.lost",
      {},
      h("p.muted", {}, `It is the very sheet that ${valueAt(["edition"]) ? "was saved" : "you last downloaded"}. Its answers follow on a page of their own.`),
      field("pupil", "Pupil", "Everyone", pupils().map(({ name }) => name)),
      field("title", "Day", "The whole week", state.printed[layoutName()]?.sections.map(({ title }) => title) ?? []),
      button([icon("download"), "Download the sheet"], get, { class: "primary", disabled: Boolean(running) || !(lost.pupil || lost.title) }),
      status("reprint"),
    );
  choose({ dialog: { title: "Print a lost sheet", body } });
}
