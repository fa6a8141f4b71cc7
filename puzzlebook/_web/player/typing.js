/** Writing in a cell key by key: a number, or the label that the book prints for it. */

/** @import {Play} from "./play.js" */

/**
 * A label as a keyboard gives it: without case, accents or typeset signs.
 * @param {string} text
 */
function plain(text) {
  const bare = text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase();
  return bare.replace(/[−–]/g, "-").replace("⁄", "/").replace(",", ".");
}

/**
 * The values whose labels begin with some keys.
 * @param {Play} play
 * @param {string} keys
 */
function matches({ board }, keys) {
  const values = board.cells.map((cell) => cell + 1);
  return values.filter((value) => plain(board.label(value)).startsWith(plain(keys)));
}

/**
 * Whether letters write on this board, and so cannot also move or ask for a hint.
 * @param {Play} play
 */
export function takesLetters({ puzzle }) {
  return /\p{L}/u.test(`${puzzle.labels ?? ""}`);
}

/**
 * Whether another key could make a label that the board still lacks.
 * @param {Play} play
 */
export function unfinished(play) {
  return play.typed !== "" && matches(play, play.typed).some((v) => !play.marks[0].includes(v));
}

/**
 * Add a key to the cell under the cursor, or begin again with it. Says whether a label has it.
 * @param {Play} play
 * @param {string} key
 */
export function type(play, key) {
  if (!play.written || play.board.clues[play.cursor]) return false;
  const typed = [play.typed + key, key].find((keys) => matches(play, keys).length);
  if (!typed) return false;
  const fitting = matches(play, typed);
  const whole = fitting.filter((value) => plain(play.board.label(value)) === plain(typed));
  const values = whole.length || fitting.length > 1 ? whole : fitting;
  // Where labels repeat, the reader means one that is still missing.
  const value = values.find((one) => !play.marks[0].includes(one)) ?? values[0] ?? 0;
  // All the keys of one label are one step of undo.
  if (typed !== key && play.marks[0][play.cursor]) play.settled = play.past.pop() ?? play.settled;
  play.write(value);
  play.typed = typed;
  return true;
}
