/** Fetching the pictures of pages: those in view first, and none that is no longer wanted. */

import { address } from "../calls.js";
import { redrawView, state } from "../store.js";

/** @typedef {{layout: string, file: string, number: number}} Page */

const REST_MS = 150;
const MOST_AT_ONCE = 3;
const MOST_KEPT = 120;

/** @type {Map<string, {key: string, url: string, fault: string}>} By place; the oldest first. */
const kept = new Map();
/** @type {{place: string, key: string, given: object, rank: number}[]} */
let wanted = [];
/** @type {Set<string>} */
const fetching = new Set();
let [timer, restUntil] = [0, 0];

/** Call it before each drawing of the pages. */
export function forgetWishes() {
  wanted = [];
  queueMicrotask(fetchMore);
}

/**
 * The page's latest picture, which may be of an earlier reading until the new one has come.
 * @param {Page} page
 * @param {number} width  In CSS pixels.
 * @param {{rank?: number, isThumbnail?: boolean, solved?: string}} how  Rank 0 is fetched first.
 */
export function pictureOf(page, width, { rank = 0, isThumbnail = false, solved = "" } = {}) {
  const given = { ...page, width: Math.round(width * devicePixelRatio), solved };
  const [large, small] = [false, true].map((each) => JSON.stringify([page, each]));
  const place = isThumbnail ? small : large;
  const key = JSON.stringify([given, state.printed[page.layout].reading]);
  const own = kept.get(place);
  if (own) kept.delete(place) && kept.set(place, own);
  // While an edit is being worked through, only the page in view is worth the time.
  if (own?.key !== key && !(rank && state.is_working)) wanted.push({ place, key, given, rank });
  const url = own?.url || kept.get(isThumbnail ? large : small)?.url;
  return { url, isFresh: own?.key === key, fault: own?.key === key ? own.fault : "" };
}

/** The others wait for a rest, as what the user does next may make them needless. */
function fetchMore() {
  clearTimeout(timer);
  for (const wish of wanted.sort((a, b) => a.rank - b.rank)) {
    if (fetching.has(wish.place) || kept.get(wish.place)?.key === wish.key) continue;
    if (fetching.size >= MOST_AT_ONCE) return;
    if (wish.rank && (fetching.size || performance.now() < restUntil)) {
      timer = setTimeout(fetchMore, REST_MS);
      return;
    }
    fetching.add(wish.place);
    fetchOne(wish).finally(() => {
      if (!wish.rank) restUntil = performance.now() + REST_MS;
      fetching.delete(wish.place);
      redrawView();
    });
  }
}

/** @param {typeof wanted[0]} wish */
async function fetchOne({ place, key, given }) {
  const reply = await fetch(address("page", given)).catch(() => null);
  const picture = { key, url: kept.get(place)?.url ?? "", fault: "" };
  const old = picture.url;
  if (reply?.status === 422) picture.fault = (await reply.json()).problems[0].message;
  else if (!reply?.ok) picture.fault = `This page could not be drawn${old && ", and is out of date"}.`;
  else if (reply.status === 200) {
    const image = Object.assign(new Image(), { src: URL.createObjectURL(await reply.blob()) });
    // So that the old picture gives way to the new with no blank between them.
    await image.decode().catch(() => {});
    picture.url = image.src;
    URL.revokeObjectURL(old);
  }
  kept.set(place, picture);
  for (const [oldest, { url }] of kept) {
    if (kept.size <= MOST_KEPT) break;
    kept.delete(oldest);
    URL.revokeObjectURL(url);
  }
}
