/** The one painter of boards: in play, as a worked example, and as the cover's art. */

import { Board, distance } from "./board.js";
import { book } from "./book.js";
import { svg } from "./dom.js";
import { arrows, endPictures, image } from "./pictures.js";
import { SCALE, area, cross, lettering, midpoint, placed, through, trace, units } from "./shapes.js";
import { MARGIN, sceneMarks } from "./step-painter.js";

/** @import {Play} from "./play.js" */

const PADDING = 0.09;
const RIBBON_PARTS = 200;

/**
 * Every side of every cell, by what lies beyond it.
 * @param {Board} board
 */
function sides(board) {
  const traces = { outline: "", wall: "" };
  for (const cell of board.cells) {
    board.corners(cell).forEach((corner, index, corners) => {
      const ends = [corner, corners[(index + 1) % corners.length]];
      const middle = midpoint(ends[0], ends[1]);
      if (board.gaps.some((gap) => distance(gap, middle) < 0.1)) return;
      const beyond = board.around[cell].find((near) => distance(board.centres[near], middle) < 0.6);
      if (beyond === undefined) traces.outline += trace(ends);
      else if (cell < beyond && !board.open(cell, beyond)) traces.wall += trace(ends);
    });
  }
  return traces;
}

/**
 * The holes that the board encloses, which would pass for cells if left blank.
 * @param {Board} board
 */
function holeMarks({ puzzle }) {
  if (!puzzle.enclosed) return [];
  const field = new Board({ ...puzzle, holes: [] });
  const d = area(field, field.lines([puzzle.enclosed])[0]);
  if (book.theme.holes === "solid") return [svg("path", { class: "hole", d })];
  const tile = { width: 16, height: 16, patternUnits: "userSpaceOnUse" };
  const stripe = svg("rect", { class: "stripe", width: 4, height: 16 });
  return [
    svg("pattern", { id: "hatch", ...tile, patternTransform: "rotate(45)" }, stripe),
    svg("path", { d, fill: "url(#hatch)" }),
  ];
}

/**
 * @param {Board} board
 * @param {number} margin More room at the top and on the left.
 */
function viewBox(board, margin) {
  const corners = [...board.cells.flatMap((cell) => board.corners(cell)), ...arrows(board).flat()];
  for (const { x, y, side } of endPictures(board)) {
    corners.push({ x: x - side / 2, y: y - side / 2 }, { x: x + side / 2, y: y + side / 2 });
  }
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - PADDING - margin, Math.min(...ys) - PADDING - margin];
  const [right, bottom] = [Math.max(...xs) + PADDING, Math.max(...ys) + PADDING];
  return [left, top, right - left, bottom - top].map(units);
}

/**
 * The colour of a clue and of its line, where each line has its own.
 * @param {Play} play
 * @param {number} cell
 * @param {string[]} colours
 */
function seriesStyle({ board: { clues, values }, game }, cell, colours) {
  if (!game.series) return "";
  const rank = values.indexOf(clues[cell]);
  if (rank < 0) return "--line:var(--rule)";
  // Where the theme's colours run out, they come round again a shade darker.
  const shade = 18 * (Math.floor(rank / colours.length) % 3);
  return `--line:color-mix(in oklab,${colours[rank % colours.length]},#000 ${shade}%)`;
}

/**
 * A finished line, changing from each colour to the next along its length.
 * @param {Board} board
 * @param {number[]} line
 * @param {string[]} colours
 */
function ribbon(board, line, colours) {
  const stops = board.kind.closed ? [...colours, colours[0]] : colours;
  // Each step is cut in parts, as a short line would otherwise change colour in bands.
  const parts = stops.length > 1 ? Math.ceil(RIBBON_PARTS / line.length) : 1;
  const length = parts * (line.length - 1);
  const pointAt = (/** @type {number} */ part) => {
    const [a, b] = [Math.floor, Math.ceil].map((round) => board.centres[line[round(part / parts)]]);
    const share = (part % parts) / parts;
    return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
  };
  const pieces = Array.from({ length }, (_, part) => {
    const along = (part / length) * (stops.length - 1);
    const [from, to] = [stops[Math.floor(along)], stops[Math.ceil(along)]];
    const style = `--line:color-mix(in oklab,${from},${to} ${Math.round(100 * (along % 1))}%)`;
    return svg("path", { style, d: trace([pointAt(part), pointAt(part + 1)]) });
  });
  return svg("g", { class: "ribbon" }, ...pieces);
}

/**
 * @param {Board} board
 * @param {number} cell
 * @param {Record<string, string>} attributes
 * @param {SVGElement[]} shapes
 */
function inCell(board, cell, attributes, ...shapes) {
  const named = { ...attributes, "data-cell": `${board.places[cell]}` };
  return placed(board.centres[cell], named, ...shapes);
}

/** @param {Play} play */
function clueMarks(play) {
  return [...play.board.paper.looks].map(([cell, [type, text = "", role = "ink", picture]]) => {
    const shape = type === "DiscMark" ? "black" : text ? role : "white";
    const style = seriesStyle(play, cell, book.theme.series);
    if (picture) {
      const shapes = [svg("circle", { class: "ring", r: 44 }), image(picture, 0.64)];
      return inCell(play.board.paper, cell, { class: "clue pictured", style }, ...shapes);
    }
    // A long label needs a ring as wide as the cell.
    const long = text.length > 4;
    const ring = long
      ? svg("rect", { class: "ring", x: -45, y: -28, width: 90, height: 56, rx: 20 })
      : svg("circle", { class: "ring", r: text ? 38 : 31 });
    const shapes =
      type === "TextMark" ? lettering(text, 54) : [ring, ...lettering(text, 44, long ? 76 : 58)];
    return inCell(play.board.paper, cell, { class: `clue ${shape}`, style }, ...shapes);
  });
}

/** @param {Board} board */
function dotMarks({ centres, puzzle }) {
  return puzzle.look === "dots" ? centres.map((at) => placed(at, {}, svg("circle", { r: 6 }))) : [];
}

/** @param {Board} board */
function linkMarks({ centres, links }) {
  const diamond = () => svg("path", { class: "link", d: "M0-12 12 0 0 12-12 0z" });
  return links.map(([a, b]) => placed(midpoint(centres[a], centres[b]), {}, diamond()));
}

/**
 * A message's characters stand in small boxes off the middle, so that none passes for a clue.
 * @param {Play} play
 */
function letterMarks({ board, written }) {
  const side = written ? 28 : 36;
  const half = side / 2 / SCALE;
  const [left, up] = board.hex ? [0, 0.54 - 1.58 * half] : [0.46 - half, 0.46 - half];
  return [...board.letters].map(([cell, letter]) => {
    const { x, y } = board.centres[cell];
    const box = svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side });
    const text = lettering(letter, 0.8 * side, 0.86 * side);
    return placed({ x: x - left, y: y - up }, { class: "letter" }, box, ...text);
  });
}

/**
 * @param {Play} play
 * @param {Map<number, string>} clashes
 */
function writtenMarks({ board, cursor, marks: [values], typed, typing }, clashes) {
  return board.cells.flatMap((cell) => {
    const label = cell === cursor && typed && typing.partial ? `${typed}…` : values[cell] && board.label(values[cell]);
    if (!label || board.clues[cell]) return [];
    const attributes = { class: clashes.has(cell) ? "entry clash" : "entry" };
    return inCell(board, cell, attributes, ...lettering(label, 54));
  });
}

/**
 * A picture of the board, and a function that brings it up to date with the marks.
 * @param {Play} play
 * @param {string[]} [colours] For the lines, in place of the theme's.
 */
export function paint(play, colours) {
  const { board, game, written } = play;
  const { outline, wall } = sides(board.paper);
  const [tints, lines, entries, under, over, top] = Array.from({ length: 6 }, () => svg("g"));
  const cursor = svg("path", { class: "cursor" });
  const crosses = svg("g", { class: "crosses" });
  const boxes = [viewBox(board, 0), viewBox(board, board.paper === board ? MARGIN : 0)];
  const whole = area(board.paper, board.paper.cells);
  const clues = clueMarks(play);
  const family = written ? "written" : game.series ? "paired" : "single";
  const look = board.puzzle.look ? ` ${board.puzzle.look}` : "";
  const picture = svg(
    "svg",
    { class: `board ${family}${look}`, style: `--cells:${boxes[0][2] / SCALE}` },
    ...holeMarks(board.paper),
    svg("path", { class: board.paper.puzzle.holes?.length ? "paper shape" : "paper", d: whole }),
    svg("path", { class: "given", d: area(board, board.cells.filter((c) => board.clues[c])) }),
    tints,
    under,
    svg("path", { class: "grid", d: whole }),
    lines,
    crosses,
    svg("path", { class: "outline", d: outline }),
    svg("path", { class: "wall", d: wall }),
    ...endPictures(board).map((end) => placed(end, {}, image(end.picture, end.side))),
    ...arrows(board).map((corners) => svg("path", { class: "arrow", d: trace(corners) })),
    ...dotMarks(board),
    svg("g", { class: "gaps" }, ...(board.paper === board ? [] : board.walls).map((gap) => cross(board, gap))),
    over,
    cursor,
    ...linkMarks(board),
    ...clues,
    ...letterMarks(play),
    entries,
    top,
  );
  /** @type {Play["scene"] | undefined} */
  let scene;

  function paintScene() {
    scene = play.scene;
    const marks = scene ? sceneMarks(board, scene, written ? play.marks[0] : []) : { under: [], over: [], top: [] };
    under.replaceChildren(...marks.under);
    over.replaceChildren(...marks.over);
    top.replaceChildren(...marks.top);
    picture.setAttribute("viewBox", boxes[scene?.lettered ? 1 : 0].join(" "));
    picture.classList.toggle("explaining", scene !== null);
  }

  /** @param {Map<number, string>} clashes The cells to mark as breaking a rule. */
  function repaint(clashes = new Map()) {
    const { solved } = play;
    tints.replaceChildren();
    lines.replaceChildren();
    for (const cells of game.lines(play.marks)) {
      if (cells.length < 2 || (written && cells.every((cell) => board.clues[cell]))) continue;
      const style = seriesStyle(play, cells[0], colours ?? book.theme.series);
      if (!written && board.paper === board) tints.append(svg("path", { class: "tint", style, d: area(board, cells) }));
      lines.append(svg("path", { class: "line", style, d: through(board, cells), pathLength: 1 }));
      if (solved && !game.series) lines.append(ribbon(board, cells, colours ?? book.theme.answer));
    }
    if (written) entries.replaceChildren(...writtenMarks(play, clashes));
    const { off = [] } = solved ? {} : game.facts(play.marks);
    crosses.replaceChildren(...off.map((link) => cross(board, link)));
    [...board.paper.looks.keys()].forEach((at, n) => clues[n].classList.toggle("clash", clashes.has(at)));
    if (scene !== play.scene) paintScene();
    cursor.setAttribute("d", area(board, [play.cursor]));
    picture.classList.toggle("drawing", play.pen !== null);
    picture.classList.toggle("solved", solved);
  }

  repaint();
  return { picture, repaint, under };
}

/**
 * A still picture of a puzzle with its answer.
 * @param {Play} play
 * @param {string[]} [colours]
 */
export function paintAnswer(play, colours) {
  play.replace(play.game.filled(play.answers[0]));
  const { picture } = paint(play, colours);
  picture.classList.add("still");
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
