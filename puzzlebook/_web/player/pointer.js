/** Drawing with finger, pen or mouse. */

import { distance } from "./board.js";
import { SCALE } from "./shapes.js";

/** @import {Play} from "./play.js" */
/** @import {Point} from "./types.js" */

const SAMPLES_PER_CELL = 8;
/**
 * How far across plus down from its centre a cell takes a drag. Corners are only brushed in
 * passing, and most of all where the line may go diagonally.
 */
const REACH = { sides: 0.85, diagonals: 0.62 };
/** How far from a cell's centre a tap means a link: where it can mean nothing else, and elsewhere. */
const TAP_FROM = { meant: 0.15, unasked: 0.36 };
/** How far a finger may slip in a tap. */
const SLIP = 0.25;
/** How many steps a line takes by itself to keep up with a finger among narrow passages. */
const CATCH_UP = 4;
const RIGHT_BUTTON = 2;

/**
 * Draw from the pen to a cell: straight, or round the one corner that a swipe has cut.
 * @param {Play} play
 * @param {number} cell
 */
function drawTo(play, cell) {
  const { board, note, pen } = play;
  if (!pen || cell === pen.cell) return;
  const route = play.game.links?.byTrial ? board.route(pen.cell, cell, CATCH_UP) : [];
  if (route.length && play.draw(route)) return;
  // A line that was stopped waits, with its reason, until the finger is back beside it.
  if (note.includes(".stop.")) {
    if (!board.around[pen.cell].includes(cell) || !play.draw([cell])) play.note = note;
    return;
  }
  const straight = board.straight(pen.cell, cell);
  if (straight.length) {
    play.draw(straight);
    return;
  }
  if (board.hex || board.diagonals) return;
  const corners = board.around[pen.cell].filter((corner) => board.around[corner].includes(cell));
  let reason = "";
  for (const corner of corners) {
    if (play.draw([corner, cell]) || play.solved) return;
    reason ||= play.note;
    play.hold(pen);
  }
  play.note = reason;
}

/**
 * Events come far apart in a fast swipe, so visit every cell between two of them.
 * @param {Play} play
 * @param {Point} from
 * @param {Point} to
 * @param {number} last The cell visited last, which is returned anew.
 */
function sweep(play, from, to, last) {
  const { board } = play;
  const reach = board.diagonals ? REACH.diagonals : REACH.sides;
  const samples = Math.ceil(distance(from, to) * SAMPLES_PER_CELL);
  for (let sample = 1; sample <= samples; sample++) {
    const share = sample / samples;
    const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
    const cell = board.under(point);
    if (cell < 0 || cell === last) continue;
    const { x, y } = board.centres[cell];
    if (Math.abs(x - point.x) + Math.abs(y - point.y) > reach) continue;
    // Back on the pen, the reader is free to set off again.
    if (cell === play.pen?.cell) play.note = "";
    drawTo(play, cell);
    last = cell;
  }
  return last;
}

/**
 * A tap on a cell is no move. One between two cells crosses their link out, or clears it. Between
 * grid points it first draws the link.
 * @param {Play} play
 * @param {number} cell
 * @param {Point} point
 * @param {number} way
 */
function tap(play, cell, point, way) {
  const { board, game, marks } = play;
  if (!game.links) return;
  const { link, along } = board.linkNear(cell, point);
  const onPoints = board.paper !== board;
  if (along < (onPoints || way < 0 ? TAP_FROM.meant : TAP_FROM.unasked)) return;
  if (!board.open(link[0], link[1]) || (game.links.byTrial && way > 0)) return;
  const pieces = game.links.piecesOf(marks);
  const [drawn, crossed] = [pieces.drawn(link), pieces.crossed(link)];
  const draws = onPoints ? !drawn && !crossed && !game.links.refusal(marks, link) : drawn;
  play.toggle(link, way > 0 && draws ? 1 : -1);
}

/**
 * @param {SVGSVGElement} surface
 * @param {Play} play
 * @param {(finished: boolean) => void} changed
 */
export function listenToPointer(surface, play, changed) {
  /** @type {{id: number, start: Point, point: Point, cell: number, way: number, tap: boolean} | null} */
  let stroke = null;

  /** @param {PointerEvent} event */
  function locate(event) {
    const toBoard = surface.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard);
    return { x: x / SCALE, y: y / SCALE };
  }

  /** A second finger means a pinch, and the first was not meant to draw. */
  function abandon() {
    if (!stroke) return;
    stroke = null;
    play.replace(play.settled);
    changed(true);
  }

  surface.addEventListener("pointerdown", (event) => {
    if (stroke && event.pointerType === "touch" && !event.isPrimary) abandon();
    const crosses = event.button === RIGHT_BUTTON && !play.written;
    if (stroke || !event.isPrimary || (event.button !== 0 && !crosses) || play.solved) return;
    const point = locate(event);
    const { board } = play;
    // A stroke may set off from the arrow outside an opening.
    const gap = board.gaps.find((each) => distance(each, point) < (board.puzzle.overhang ?? 0));
    const under = board.under(point);
    const cell = under < 0 && gap ? gap.cell : under;
    if (cell < 0) return;
    surface.setPointerCapture(event.pointerId);
    surface.classList.remove("keyed");
    const way = crosses ? -1 : play.way;
    stroke = { id: event.pointerId, start: point, point, cell, way, tap: true };
    play.replace(play.marks);
    if (!play.grab(cell, way)) play.point(cell);
    changed(false);
  });

  surface.addEventListener("pointermove", (event) => {
    if (stroke?.id !== event.pointerId) return;
    const [first, marks] = [stroke.cell, play.marks];
    const merged = event.getCoalescedEvents?.() ?? [];
    for (const point of (merged.length ? merged : [event]).map(locate)) {
      // A tap on a link lies between two cells, and must not draw by slipping from one to the other.
      stroke.tap &&= distance(stroke.start, point) < SLIP;
      if (stroke.tap) continue;
      stroke.cell = sweep(play, stroke.point, point, stroke.cell);
      stroke.point = point;
    }
    if (stroke.cell !== first || play.marks !== marks) changed(false);
  });

  surface.addEventListener("pointerup", (event) => {
    if (stroke?.id !== event.pointerId) return;
    if (stroke.tap) tap(play, stroke.cell, stroke.start, stroke.way);
    // Arrow keys move the cursor until Space puts the pen down.
    play.pen = null;
    stroke = null;
    changed(true);
  });

  surface.addEventListener("pointercancel", abandon);
  surface.addEventListener("contextmenu", (event) => play.written || event.preventDefault());

  // A quick swipe would start a fling, and the browser spends the next tap on stopping that.
  const holdStill = (/** @type {TouchEvent} */ event) => {
    if (stroke && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  surface.addEventListener("touchmove", holdStill, { passive: false });
}
