/** Writing in a cell key by key: a number, or the label that the book prints for it. */

/** @import {Play} from "./play.js" */

/** Keys that follow each other within this time are meant as one label. */
export const TYPING_MS = 1200;

/**
 * A label as a keyboard gives it: without case, accents or typeset signs.
 * @param {string} text
 */
function plain(text) {
  const bare = text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase();
  return bare.replace(/[−–]/g, "-").replace("⁄", "/").replace(",", ".");
}

/**
 * 1, or -1 where the labels are numbers that fall along the path.
 * @param {Play} play
 */
export function rise({ puzzle: { labels = [] } }) {
  const amounts = labels.map((label) => {
    const [, sign, whole, above = "0", below = "1"] =
      /^(-?)(\d+(?:\.\d+)?)?? ?(?:(\d+)\/(\d+))?\D*$/.exec(plain(label).replace(/\s/g, " ")) ?? [];
    return (sign ? -1 : 1) * (Number(whole ?? 0) + Number(above) / Number(below));
  });
  const falls = amounts.slice(1).filter((amount, at) => amount < amounts[at]).length;
  return 2 * falls > amounts.length ? -1 : 1;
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
 * Write a label under the cursor. Where labels repeat, the reader means one that is still missing.
 * @param {Play} play
 * @param {number[]} values Those that have the label.
 */
export function writeLabel(play, values) {
  play.write(values.find((value) => !play.marks[0].includes(value)) ?? values[0]);
}

/**
 * Whether a key is part of a label here, and otherwise means nothing.
 * @param {Play} play
 * @param {string} key
 */
function onlyWrites(play, key) {
  return play.written && (/\d/.test(key) || (takesLetters(play) && /\p{L}/u.test(key)));
}

/**
 * Add a key to the cell under the cursor, or begin again with it. Says whether that was its meaning.
 * @param {Play} play
 * @param {string} key
 * @param {() => void} [command] What else the key means, as a space or a minus does.
 */
export function type(play, key, command) {
  const writes = onlyWrites(play, key);
  if (!play.written || play.board.clues[play.cursor]) {
    if (writes) play.note = "web.stop.given";
    return writes;
  }
  const longer = play.typed + key;
  const hasty = writes && performance.now() - play.typing.at < TYPING_MS;
  const keys = matches(play, longer).length || hasty ? longer : key;
  const fitting = matches(play, keys);
  if (!fitting.length && !writes) return false;
  // All the keys of one label are one step of undo.
  const before = keys === key ? play.moment : play.typing.before;
  const whole = fitting.filter((value) => plain(play.board.label(value)) === plain(keys));
  const values = whole.length || fitting.length > 1 ? whole : fitting;
  const commands = command && play.marks[0][play.cursor] > 0;
  if (commands) command();
  else if (!fitting.length || values.length) {
    Object.assign(play, before);
    play.replace(before.settled);
    if (values.length) writeLabel(play, values);
    else play.note = "web.stop.unknown";
  }
  play.typed = fitting.length ? keys : "";
  play.typing = { at: performance.now(), before, keys, partial: !values.length && !commands };
  return true;
}
