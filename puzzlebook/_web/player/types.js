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
 * @property {string} kind
 * @property {"square" | "hex"} grid
 * @property {number} rows
 * @property {number} cols
 * @property {Place[]} [holes]
 * @property {Place[]} [enclosed] The holes that have no way out.
 * @property {[Place, Place][]} [walls]
 * @property {[Place, Place][]} [links]
 * @property {[row: number, col: number, value: number][]} clues
 * @property {boolean} [loose] True where cells may stay empty.
 * @property {number[]} marks For each clue's mark, its cell and then its Look's place in `shared`.
 * @property {number} rule The place in `shared` of its rule, in one sentence.
 * @property {Answer[]} [answers]
 * @property {boolean} [more_answers] True unless it is proved that all answers are listed.
 * @property {string} [level]
 * @property {number} [number]
 */

/**
 * A kind's traits, as in _kinds/kind.py.
 * @typedef {object} Kind
 * @property {boolean} diagonals
 * @property {boolean} written
 * @property {boolean} closed
 * @property {"one line" | "lines" | "part"} covers
 */

/**
 * A mark of _model/marks.py, less its cell.
 * @typedef {[type: string, text?: string, role?: string]} Look
 */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} subtitle
 * @property {string} author
 * @property {string} language
 * @property {string} web_url
 * @property {Record<string, string>} phrases
 * @property {{title: string, ids: string[]}[]} sections
 * @property {Record<string, Kind>} kinds
 * @property {(Look | string)[]} shared What many puzzles have in common.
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
 * @property {number} [way] Where numbers are written, 1 to count up and -1 to count down.
 * @property {Marks} [before] The other lines as they were before this one cut them.
 * @property {boolean} [finished] True if its line is complete, so the keyboard lifts it.
 */

/**
 * The rules of one board, made by the function `game` in its kind's player.js. A string in place
 * of a result is the key of a phrase.
 * @typedef {object} Game
 * @property {Marks} blank
 * @property {boolean} [series] True if each clue value has a line, and a colour, of its own.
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
 * @property {(marks: Marks, cell: number, value: number) => Marks} [write] For a written kind,
 *   whose marks begin with the number in each cell.
 * @property {(marks: Marks) => number[]} [clashes] The cells whose written number breaks a rule.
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
