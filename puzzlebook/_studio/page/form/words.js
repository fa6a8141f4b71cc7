/** Keys and values in a user's words. One that is not here goes by its own name. */

/** @type {Record<string, string>} By key, or by its holder and key. */
const LABELS = {
  audience: "Wording and look",
  back_pages: "Pages at the end",
  base: "Based on",
  blurb: "Text on the back cover",
  by: "Puzzles by",
  collate: "Order of the sheets",
  count: "How many",
  count_by: "Count in steps of",
  cover_image: "Picture on the cover",
  daily: "First daily puzzle on the web",
  dates: "First puzzle’s date",
  "dates.every": "A puzzle every",
  "level.mon": "Monday",
  "level.tue": "Tuesday",
  "level.wed": "Wednesday",
  "level.thu": "Thursday",
  "level.fri": "Friday",
  "level.sat": "Saturday",
  "level.sun": "Sunday",
  edition: "Frozen edition",
  effort: "Care in composing",
  exclude: "Puzzles to avoid",
  from: "Puzzle file",
  front_pages: "Pages before the puzzles",
  gate_every: "Steps between gates",
  givens: "Share of cells filled in",
  grid: "Cells",
  ids: "Print each puzzle’s id",
  intro: "Opening text",
  isbn: "ISBN",
  level: "Levels",
  message: "Hidden message",
  max_cell: "Largest cell",
  min_cell: "Smallest cell",
  min_line: "Thinnest line",
  min_text: "Smallest text",
  min_grey: "Lightest grey",
  name: "Puzzles’ names",
  per_page: "Puzzles on a page",
  phrases: "Your own wording",
  seed: "Shuffle code",
  series: "Series folder",
  show_level: "Show levels",
  size: "Sizes",
  skip: "Replaced puzzles",
  task: "What to do, in a line",
  trim: "Page size",
  variants: "Different copies",
  web_url: "Address of the web page",
  example: "A worked example",
  toolbar: "Where the tablet’s toolbar is",
  "layouts.name": "Name in the file",
  "printer.name": "Name",
  "theme.series": "Several lines",
  "theme.answer": "An answer’s line",
  "theme.answers": "Answers",
  "cover.band": "Where the words stand",
  "cover.front": "Picture on the front",
  "cover.back": "Picture on the back",
  "printer.case": "Hardcover’s case",
  "printer.trims": "The only page sizes",
  "cover.text": "Words over the front",
};

/** @type {Record<string, string>} By key and value. */
const VALUES = {
  "audience.adults": "Standard",
  "audience.children": "For young children",
  "band.top": "At the top",
  "band.bottom": "At the foot",
  "collate.day": "A pile for each day",
  "collate.pupil": "Each pupil’s together",
  "grid.hex": "Hexagons",
  "grid.square": "Squares",
  "method.walk": "Random walk",
  "order.none": "As made",
  "solutions.back": "At the back",
  "solutions.separate": "In their own file",
};

/** @type {Record<string, string>} Layouts by their style. */
export const STYLES = {
  screen: "Tablets",
  sheet: "A printer at home",
  worksheet: "Worksheets",
  paperback: "Paperbacks and hardcovers",
  slides: "Whiteboards",
};

/** @type {Record<string, string>} What an empty field means, where its key has no default. */
export const BLANKS = {
  per_page: "As many as suit the page",
  size: "Auto, or 7, 6x8",
  by: "The name of their author",
  task: "Such as Help the cat find the fish.",
  isbn: "The printer adds its own",
  series: "Such as weeks/",
};

/**
 * A key's description, less what is only about how YAML is written.
 * @param {string} text
 */
export function helpFor(text) {
  const plain = text.replace(/, or \{file: [\w.]+\}/, ", or a Markdown file");
  // It is only offered where it applies, so the kinds that it starts with say nothing.
  return capital(plain.replace(/^[A-Z]\w+((,| and) [A-Z]\w+)*: /, ""));
}

const SOONER = `subtitle author audience dates hints solutions cover_image cover font dedication copyright blurb
  front_pages back_pages publisher isbn pupils variants series volume shape grid message method intro name
  task by pictures mix groups margin text_size colour`.split(/\s+/);
const LATER = "order effort filters skip exclude edition from trim style description printer";

/**
 * The keys that people look for most come first, and a new one among the middle.
 * @param {string[]} keys
 */
export function usualOrder(keys) {
  const rank = (/** @type {string} */ key) =>
    SOONER.includes(key) ? SOONER.indexOf(key) - SOONER.length : LATER.split(" ").indexOf(key) + 1;
  return [...keys].sort((a, b) => rank(a) - rank(b));
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A message with the form's labels in place of keys such as `min_cell`.
 * @param {string} message
 */
export const labelled = (message) => message.replace(/`([a-z]+_[a-z_]+)`/g, (all, key) => (LABELS[key] ? `“${LABELS[key]}”` : all));

/** @param {import("../types.js").Path} path */
export function labelOf(path) {
  const [key, holder] = path.filter((part) => typeof part === "string").reverse();
  const plain = key.replace(/^min_/, "least ").replace(/^max_/, "most ").replaceAll("_", " ");
  return LABELS[`${holder}.${key}`] ?? LABELS[key] ?? capital(plain);
}

/**
 * @param {string | number} key
 * @param {string} value
 */
export function wordsFor(key, value) {
  if (value === "en-US") return "English (US)";
  if (key !== "language") return VALUES[`${key}.${value}`] ?? capital(value);
  return capital(new Intl.DisplayNames([value], { type: "language" }).of(value) ?? value);
}

/**
 * A description's first words, and the name's last where that is what tells it from others.
 * @param {string} name
 */
export function layoutTitle(name, description = "") {
  const [first, second = ""] = description.split(/[,;] /);
  const title = first.replace(/ folded to .*/, " booklet").replace(" paperback", "");
  const isShort = title && title.length < 32 && !/^A \d/.test(title);
  return isShort ? `${title} ${/^\d/.test(second) ? second : ""}`.trim() : capital(name);
}
