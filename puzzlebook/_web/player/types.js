/**
 * The shapes that the modules share. A cell is its index in the board's reading order.
 *
 * @typedef {[row: number, col: number]} Place
 * @typedef {{x: number, y: number}} Point
 * @typedef {number[][]} Answer One line of cells, or one for each pair.
 * @typedef {number[][]} Marks All that the reader has drawn or written. Each game has its own
 *   form. Marks are never changed in place, so undo only has to keep the earlier ones.
 */

/**
 * A record of the puzzle file, less what the page does not need.
 * @typedef {object} Puzzle
 * @property {"gated" | "zip" | "hidato" | "numbrix" | "numberlink"} kind
 * @property {"square" | "hex"} [grid]
 * @property {number} rows
 * @property {number} cols
 * @property {Place[]} [holes]
 * @property {Place[]} [enclosed] The holes that have no way out.
 * @property {[Place, Place][]} [walls]
 * @property {[Place, Place][]} [links]
 * @property {[row: number, col: number, value: number][]} clues
 * @property {boolean} [fill]
 * @property {Place[][]} [solution]
 * @property {Place[][][]} [other_solutions]
 * @property {boolean} [more_solutions] True unless it is proved that all answers are listed.
 * @property {string} [level]
 * @property {number} [number]
 */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} subtitle
 * @property {string} author
 * @property {string} language
 * @property {string} url
 * @property {Record<string, string>} phrases
 * @property {{title: string, ids: string[]}[]} sections
 * @property {Record<string, Puzzle>} puzzles
 * @property {Puzzle[]} examples
 * @property {Puzzle | null} watermark
 * @property {{first: string, order: Record<string, string[]>} | null} daily
 */

/**
 * A line being drawn.
 * @typedef {object} Pen
 * @property {Marks} marks
 * @property {number} cell Where its tip is.
 * @property {number} [way] In a number puzzle, 1 to count up and -1 to count down.
 * @property {Marks} [before] In a Numberlink, the lines as they were before this one cut them.
 */

/**
 * The rules of a family of puzzles. A string in place of a result is the key of a phrase.
 * @typedef {object} Game
 * @property {Marks} blank
 * @property {(marks: Marks) => boolean} accepts Whether saved marks fit this board.
 * @property {(marks: Marks) => Pen | null} resume The pen, where it has only one place to be.
 * @property {(marks: Marks, cell: number, way: number) => Pen | null} grab
 * @property {(pen: Pen, cell: number) => Pen | string} step To an open neighbour.
 * @property {(marks: Marks, cell: number) => Marks} cut What a tap on a cell leaves.
 * @property {(marks: Marks) => boolean} joined Whether every line has reached its end.
 * @property {(marks: Marks) => number[][]} lines
 * @property {(marks: Marks, answer: Answer) => number} mistakes
 * @property {(marks: Marks, answer: Answer) => Pen} hint
 * @property {(answer: Answer) => Marks} filled
 */

/**
 * @typedef {object} Progress
 * @property {Marks} marks
 * @property {number} seconds
 * @property {number} hints
 * @property {boolean} done
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} title
 * @property {HTMLElement | SVGElement} [focus]
 * @property {() => void} tick Called a few times a second.
 * @property {() => void} [close]
 */

export {};
