/** The blanks of a hidden message, filled with the letters that the reader's line has passed. */

import { say } from "./book.js";
import { html } from "./dom.js";

/** @import {Control} from "./controls.js" */
/** @import {Play} from "./play.js" */

/**
 * @param {Play} play
 * @param {string} message
 * @returns {Control}
 */
export function messageBlanks(play, message) {
  const { board, game } = play;
  const along = (/** @type {number[]} */ line) => line.flatMap((c) => board.letters.get(c) ?? []);
  // A letter may be several characters, so the words are measured against the board's letters.
  const letters = along(play.answers[0]?.[0] ?? []);
  const words = message.trim().split(/\s+/).map((word) => {
    const blanks = [];
    for (let rest = word.length; rest > 0; rest -= letters.shift()?.length ?? 1) {
      blanks.push(html("span", { class: "blank" }));
    }
    return blanks;
  });
  const row = html("span", {}, ...words.map((word) => html("span", { class: "word" }, ...word)));
  const rightToLeft = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(message);
  const element = html("p", { class: "message", role: "img", dir: rightToLeft ? "rtl" : "ltr" });
  return {
    element,
    update() {
      const values = play.written ? play.marks[0] : board.clues;
      const first = play.written ? 1 : board.values[0];
      const spelled = along(game.lines(play.marks).find(([cell]) => values[cell] === first) ?? []);
      words.flat().forEach((blank, at) => (blank.textContent = spelled[at] ?? ""));
      element.replaceChildren(play.solved ? html("strong", {}, message) : row);
      element.ariaLabel = say("web.message", { letters: play.solved ? message : spelled.join(" ") });
    },
  };
}
