/** The pictures that stand for clues, and what stands outside a maze's openings. */

import { book } from "./book.js";
import { svg } from "./dom.js";
import { units } from "./shapes.js";

/** @import {Board} from "./board.js" */

/** How far back from the tip each corner lies, and how far aside. */
const ARROW = [[0, 0], [0.55, 0.42], [0.55, 0.15], [1, 0.15], [1, -0.15], [0.55, -0.15], [0.55, -0.42]];

/**
 * The corners of the arrow outside each opening.
 * @param {Board} board
 */
export function arrows({ centres, gaps, puzzle: { overhang = 0 } }) {
  return gaps.filter((gap) => !gap.picture).map(({ x, y, cell, role }) => {
    const [dx, dy] = [2 * overhang * (x - centres[cell].x), 2 * overhang * (y - centres[cell].y)];
    return ARROW.map(([back, aside]) => {
      const out = 0.25 + 0.7 * (role === "in" ? back : 1 - back);
      return { x: x + out * dx - 0.7 * aside * dy, y: y + out * dy + 0.7 * aside * dx };
    });
  });
}

/**
 * The middle and the side of the picture outside each opening.
 * @param {Board} board
 */
export function endPictures({ centres, gaps, puzzle: { overhang = 0 } }) {
  return gaps.filter((gap) => gap.picture).map(({ x, y, cell, picture }) => {
    const [dx, dy] = [x - centres[cell].x, y - centres[cell].y].map((way) => 1.06 * overhang * way);
    return { x: x + dx, y: y + dy, side: 0.86 * overhang, picture };
  });
}

/**
 * @param {string} picture
 * @param {number} side
 */
export function image(picture, side) {
  const [corner, size] = [units(-side / 2), units(side)];
  return svg("image", { href: `${book.shared[+picture]}`, x: corner, y: corner, width: size, height: size });
}
