/**
 * Chooses a hint from the reader's own board: the first mistake that was made, or else one move.
 * That is a move which the marks force; the first step of a stored solve that the board lacks; or
 * one link or number of the nearest answer. A maze's hint leads through its next fork.
 */

import { say } from "./book.js";
import { obviousLesson } from "./obvious.js";
import { except, linksOf } from "./pieces.js";
import { Standing, cellsOf } from "./standing.js";
import { storedLesson } from "./stored-steps.js";

/** @import {Play} from "./play.js" */
/** @import {Answer, Facts, Hint, Lesson} from "./types.js" */

/**
 * The marks that an answer does not have.
 * @param {Play} play
 * @param {Answer} answer
 * @param {Play["marks"]} marks
 */
function mistakes({ game }, answer, marks) {
  const { on = [], off = [], placed = [] } = game.facts(marks);
  const right = game.facts(game.filled(answer)).on ?? [];
  const misplaced = placed.filter(([cell, value]) => answer[0][value - 1] !== cell);
  return { on: except(on, right), off: except(off, except(off, right)), placed: misplaced };
}

/** @param {Facts} facts Each as facts of its own. */
function singly(facts) {
  return /** @type {const} */ (["on", "off", "placed"]).flatMap((type) =>
    (facts[type] ?? []).map((fact) => ({ [type]: [fact] })),
  );
}

/**
 * Points at the mistake that was made first, and then takes them all out.
 * @param {Play} play
 * @param {Answer} answer
 * @returns {Hint}
 */
function mend(play, answer) {
  const removed = mistakes(play, answer, play.marks);
  // The marks may belong to an answer that the page does not hold, so ask before undoing them.
  if (play.puzzle.more_answers) {
    const scenes = [{ words: say("web.hint.unsure") }, { words: say("web.hint.followed") }];
    return { scenes, removed, free: 1 };
  }
  const name = (/** @type {Facts} */ fact) => `${Object.keys(fact)} ${Object.values(fact).flat(2).sort()}`;
  let oldest = singly(removed);
  for (const marks of [...play.past].reverse()) {
    const then = new Set(singly(play.game.facts(marks)).map(name));
    const older = oldest.filter((fact) => then.has(name(fact)));
    if (!older.length) break;
    oldest = older;
  }
  const pointed = { words: say("web.hint.mistake"), wrong: oldest[0], next: "web.hint.rub" };
  return { scenes: [pointed, { words: say("web.hint.mended") }], removed };
}

/**
 * From the end of a line that is found by trying: through the next fork, and on to the one after.
 * @param {Standing} standing
 * @param {Answer} answer
 * @returns {Lesson}
 */
function pastNextFork(standing, [way]) {
  const isFork = (/** @type {number} */ cell) =>
    standing.play.board.neighbours(cell).length > (cell === way[0] ? 1 : 2);
  const rest = way.slice(linksOf(way).findIndex((link) => !standing.pieces?.drawn(link)));
  const [fork = rest[0], next = rest[rest.length - 1]] = rest.filter(isFork);
  const move = standing.news({ on: linksOf(rest.slice(0, rest.indexOf(next) + 1)) });
  return { where: { words: say("web.hint.look"), cells: [fork] }, move };
}

/**
 * With no reason to give, one link or number of the answer, beside what is there already.
 * @param {Standing} standing
 * @param {Answer} answer
 * @returns {Lesson}
 */
function fromAnswer(standing, answer) {
  const { play: { board, game }, values } = standing;
  const { on, placed } = standing.news(game.facts(game.filled(answer)));
  if (placed.length) {
    const beside = placed.find(([, value]) => values.includes(value - 1) || values.includes(value + 1));
    return { move: { placed: [beside ?? placed[0]] } };
  }
  const cells = standing.nearestFirst(on.flat());
  const cell = cells.find((at) => standing.room(at) < 2) ?? cells.find((at) => board.clues[at]) ?? cells[0];
  const to = on.find((link) => link.includes(cell))?.find((other) => other !== cell) ?? cell;
  return { move: { on: [[cell, to]] } };
}

/**
 * The plainest move: a step of the solve if that is easy and draws, or else what the board forces.
 * @param {Standing} standing
 * @param {Answer} answer
 */
function lessonFor(standing, answer) {
  if (standing.play.game.links?.byTrial) return pastNextFork(standing, answer);
  const stored = storedLesson(standing);
  if (stored?.intact && !stored.level && cellsOf({ ...stored.move, off: [] }).length) return stored;
  return obviousLesson(standing) ?? stored ?? fromAnswer(standing, answer);
}

/**
 * @param {Play} play
 * @returns {Hint}
 */
export function nextHint(play) {
  const counts = play.answers.map((answer) => singly(mistakes(play, answer, play.marks)).length);
  const fewest = Math.min(...counts);
  const answer = play.answers[counts.indexOf(fewest)];
  if (fewest) return mend(play, answer);
  const { where, why, move, said } = lessonFor(new Standing(play), answer);
  const [number] = move.placed ?? [];
  const anywhere = number
    ? { words: say("hint.number", { x: play.board.label(number[1]) }) }
    : { words: say("web.hint.look"), cells: cellsOf(move).slice(0, 1) };
  const granted = why?.known?.off?.length ? ` ${say("web.hint.granted")}` : "";
  const scenes = [
    { ...(where ?? anywhere), next: why ? "web.hint.more" : "web.hint.again" },
    ...(why ? [{ ...why, words: why.words + granted, next: "web.hint.again" }] : []),
    { words: said ?? say(why ? "web.hint.taken" : "web.hint.extended"), ...move },
  ];
  // Only the solve's own sentences call cells by their letters.
  return { scenes: scenes.map((scene) => ({ ...scene, lettered: Boolean(why?.name) })), added: move };
}
