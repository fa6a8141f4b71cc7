/** Shows the view that the address names: `#<id>` for a puzzle, and otherwise the contents. */

import { GAMES, book, currentKey } from "./book.js";
import { abandoned, findDaily } from "./daily.js";
import { homeView } from "./home-view.js";
import { PlayView } from "./play-view.js";
import { KEY, refresh } from "./store.js";

const TICK_MS = 250;

/** @type {import("./types.js").View | undefined} */
let view;
let lastId = "";

function route() {
  view?.close?.();
  refresh();
  const key = currentKey(location.hash.slice(1).replace("%40", "@"));
  // A daily puzzle's address outlives its day, as that of an ordinary puzzle.
  const [id] = key.split("@");
  const found = Object.hasOwn(book.puzzles, id);
  view = found ? new PlayView(id, findDaily(key) ?? abandoned(id)) : homeView(lastId, key !== "");
  lastId = found && key === id ? id : "";
  document.title = view.title;
  document.querySelector("main")?.replaceWith(view.element);
  scrollTo(0, 0);
  view.focus?.focus();
}

/** Hands the theme to the style sheets: colours as variables, and choices as attributes. */
function applyTheme() {
  const root = document.documentElement;
  for (const [key, value] of Object.entries(book.theme)) {
    const [first] = [value].flat();
    if (first.startsWith("#")) root.style.setProperty(`--theme-${key}`, first);
    else root.dataset[key] = first;
  }
}

/** @param {typeof GAMES} games */
export function start(games) {
  Object.assign(GAMES, games);
  applyTheme();
  addEventListener("storage", (event) => event.key === KEY && view?.sync());
  history.scrollRestoration = "manual";
  addEventListener("hashchange", route);
  setInterval(() => view?.tick(), TICK_MS);
  route();
}
