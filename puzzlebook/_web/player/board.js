/** Cells, their neighbours and their places on the screen, for either grid. A cell is 1 wide. */

import { book } from "./book.js";
import { midpoint } from "./shapes.js";

/** @import {Answer, Gap, Look, Place, Point, Puzzle} from "./types.js" */

const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;
const EPSILON = 1e-6;
const NEAR = [-1, 0, 1];

/**
 * @param {Point} a
 * @param {Point} b
 */
export function distance(a, b) {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export class Board {
  /** @param {Puzzle} posed */
  constructor(posed) {
    // Where lines join grid points, those take the place of cells, and the clues lie between them.
    const puzzle = posed.points ? { ...posed, ...posed.points, clues: [], marks: [] } : posed;
    const shift = posed.points ? 0.5 : 0;
    /** @type {Board} The printed cells, with their clues. */
    this.paper = posed.points ? new Board({ ...posed, points: undefined }) : this;
    this.puzzle = puzzle;
    this.hex = puzzle.grid === "hex";
    this.kind = book.kinds[puzzle.kind];
    this.diagonals = this.kind.diagonals && !this.hex;
    const holes = new Set(puzzle.holes?.map(String));
    /** @type {Place[]} */
    this.places = [];
    for (let row = 0; row < puzzle.rows; row++) {
      for (let col = 0; col < puzzle.cols; col++) {
        if (!holes.has(`${row},${col}`)) this.places.push([row, col]);
      }
    }
    this.index = new Map(this.places.map((place, cell) => [`${place}`, cell]));
    this.cells = [...this.places.keys()];
    /** Where a place lies, be it a cell or not. */
    this.centreOf = (/** @type {Place} */ [row, col]) =>
      this.hex
        ? { x: col + (row & 1) / 2, y: row * HEX_ROW_HEIGHT }
        : { x: col - shift, y: row - shift };
    this.centres = this.places.map(this.centreOf);
    /** For each cell, those one step away, behind a wall or not. */
    this.around = this.places.map(([row, col], cell) =>
      NEAR.flatMap((down) => NEAR.map((across) => this.at(row + down, col + across))).filter(
        (other) =>
          other >= 0 &&
          other !== cell &&
          distance(this.centres[cell], this.centres[other]) < (this.diagonals ? 1.5 : 1.1),
      ),
    );
    this.walls = this.lines(puzzle.walls ?? []).filter((pair) => !pair.includes(-1));
    this.walled = new Set(this.walls.flatMap(([a, b]) => [`${a},${b}`, `${b},${a}`]));
    this.links = this.lines(puzzle.links ?? []);
    /** For each cell, its clue or 0. */
    this.clues = this.cells.map(() => 0);
    for (const [row, col, value] of puzzle.clues) this.clues[this.at(row, col)] = value;
    /** The clues' different values, lowest first. */
    this.values = [...new Set(this.clues.filter(Boolean))].sort((a, b) => a - b);
    /** @type {Map<number, Look>} How the book prints each cell that has a mark. */
    this.looks = new Map();
    /** @type {(Point & {cell: number, role: string, picture: string})[]} The middles of the outline's openings. */
    this.gaps = [];
    for (let at = 0; at < puzzle.marks.length; at += 2) {
      const cell = puzzle.marks[at];
      const look = /** @type {Look | Gap} */ (book.shared[puzzle.marks[at + 1]]);
      if (look[0] !== "GapMark") this.looks.set(cell, look);
      else {
        const [, outside, role, picture] = look;
        this.gaps.push({ ...midpoint(this.centres[cell], this.centreOf(outside)), cell, role, picture });
      }
    }
    /** A message's letters, by cell. */
    this.letters = new Map(puzzle.letters?.map(([row, col, text]) => [this.at(row, col), text]));
  }

  /**
   * A written value as the book prints it.
   * @param {number} value
   */
  label(value) {
    return this.puzzle.labels?.[value - 1] ?? `${value}`;
  }

  /** @param {[number, number, string]} walk A first place, and a digit from 0 to 8 for each step. */
  walked([row, col, steps]) {
    const line = [this.at(row, col)];
    for (const step of [...steps].map(Number)) {
      [row, col] = [row + Math.floor(step / 3) - 1, col + (step % 3) - 1];
      line.push(this.at(row, col));
    }
    return line;
  }

  /**
   * The cell in a place, or -1.
   * @param {number} row
   * @param {number} col
   */
  at(row, col) {
    return this.index.get(`${row},${col}`) ?? -1;
  }

  /**
   * @param {Place[][]} lines
   * @returns {Answer}
   */
  lines(lines) {
    return lines.map((line) => line.map(([row, col]) => this.at(row, col)));
  }

  /**
   * Whether a line may step from one cell to the other.
   * @param {number} from
   * @param {number} to
   */
  open(from, to) {
    return this.around[from].includes(to) && !this.walled.has(`${from},${to}`);
  }

  /**
   * The cells that a line may step to.
   * @param {number} cell
   */
  neighbours(cell) {
    return this.around[cell].filter((near) => this.open(cell, near));
  }

  /**
   * @param {number} cell
   * @returns {Point[]}
   */
  corners(cell) {
    const { x, y } = this.centres[cell];
    const sides = this.hex ? 6 : 4;
    const radius = 0.5 / Math.cos(Math.PI / sides);
    return Array.from({ length: sides }, (_, corner) => {
      const angle = ((2 * corner + 1) * Math.PI) / sides;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }

  /**
   * The cell under a point, or -1.
   * @param {Point} point
   */
  under(point) {
    const origin = this.centreOf([0, 0]);
    if (!this.hex) return this.at(Math.round(point.y - origin.y), Math.round(point.x - origin.x));
    const distances = this.centres.map((centre) => distance(centre, point));
    const cell = distances.indexOf(Math.min(...distances));
    return distances[cell] > 0.58 ? -1 : cell;
  }

  /**
   * The link from a cell that a point in it is nearest to, and how far along that link it lies.
   * @param {number} cell
   * @param {Point} point
   */
  linkNear(cell, point) {
    const { x, y } = this.centres[cell];
    const shares = this.around[cell].map((near) => {
      const to = this.centres[near];
      return (point.x - x) * (to.x - x) + (point.y - y) * (to.y - y);
    });
    const along = Math.max(...shares);
    return { link: [cell, this.around[cell][shares.indexOf(along)]], along };
  }

  /**
   * The cells on the shortest open way from one cell to another, the last included; none if it
   * takes more steps.
   * @param {number} from
   * @param {number} to
   * @param {number} steps
   * @returns {number[]}
   */
  route(from, to, steps) {
    const routes = new Map([[from, /** @type {number[]} */ ([])]]);
    for (const [cell, route] of routes) {
      if (cell === to) return route;
      for (const next of route.length < steps ? this.around[cell] : []) {
        if (!routes.has(next) && this.open(cell, next)) routes.set(next, [...route, next]);
      }
    }
    return [];
  }

  /**
   * The cells on the straight way from one cell to another, the last included; none if the grid
   * has no such way.
   * @param {number} from
   * @param {number} to
   * @returns {number[]}
   */
  straight(from, to) {
    const [start, end] = [this.centres[from], this.centres[to]];
    const next = this.around[from].find((cell) => {
      const centre = this.centres[cell];
      return distance(start, centre) + distance(centre, end) < distance(start, end) + EPSILON;
    });
    if (next === undefined) return [];
    const rest = next === to ? [] : this.straight(next, to);
    return next === to || rest.length ? [next, ...rest] : [];
  }
}
