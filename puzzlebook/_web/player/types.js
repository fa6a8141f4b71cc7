/**
 * The shapes that the modules share. A cell is its index in the board's reading order.
 *
 * @typedef {[row: number, col: number]} Place
 * @typedef {{x: number, y: number}} Point
 * @typedef {number[][]} Answer One line of cells, or one for each pair.
 * @typedef {number[][]} Marks All that the reader has drawn or written. Each game has its own
 *   form. Marks are never changed in place, so undo only has to keep the earlier ones.
 */

/** @import {Pieces} from "./pieces.js" */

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
 * @property {Pick<Puzzle, "rows" | "cols" | "holes" | "walls">} [points] Its grid points as a
 *   board, where lines join those. Answers and steps then count points, not cells.
 * @property {"dots" | "walls"} [look] What is painted in place of the grid.
 * @property {number} [overhang] The cells kept free around the board, for what stands outside a gap.
 * @property {[row: number, col: number, value: number][]} clues
 * @property {boolean} [loose] True where cells may stay empty.
 * @property {number[]} marks For each clue's mark, its cell and then its Look's place in `shared`.
 * @property {number} rule The place in `shared` of its rule, in one sentence.
 * @property {number} full_rule Likewise, in full.
 * @property {[number, number, string][][]} [answers] Each line as `Board.walked` takes it.
 * @property {boolean} [more_answers] True unless it is proved that all answers are listed.
 * @property {string} [level]
 * @property {number} [number]
 * @property {string} [name]
 * @property {string} [by]
 * @property {string} [task]
 * @property {boolean} [pictured]
 * @property {string[]} [labels] What is printed for each value, from 1.
 * @property {string} [message]
 * @property {[row: number, col: number, letter: string][]} [letters]
 */

/**
 * A kind's traits, as in _puzzle/traits.py.
 * @typedef {object} Kind
 * @property {boolean} diagonals
 * @property {boolean} written
 * @property {boolean} closed
 * @property {"one line" | "lines" | "part"} covers
 */

/**
 * A mark of _puzzle/marks.py, less its cell.
 * @typedef {[type: "RingMark" | "DiscMark" | "TextMark", text?: string, role?: string, picture?: string]} Look
 * A picture is the place of its address in `shared`, and the text is then its name.
 * @typedef {[type: "GapMark", outside: Place, role: "in" | "out", picture: string]} Gap
 */

/**
 * @typedef {object} Book
 * @property {string} title
 * @property {string} subtitle
 * @property {string} author
 * @property {string} credit For the built-in pictures.
 * @property {string} language
 * @property {string} web_url
 * @property {Record<string, string>} phrases
 * @property {Theme} theme
 * @property {Section[]} sections
 * @property {Record<string, Kind>} kinds
 * @property {(Look | Gap | string)[]} shared What many puzzles have in common.
 * @property {Record<string, Puzzle>} puzzles
 * @property {Record<string, string>} renamed The id of each puzzle that once had another, by that.
 * @property {Puzzle[]} examples
 * @property {Puzzle | null} watermark
 * @property {{first: string, order: Record<string, string[]>, step?: number,
 *   dated?: Record<string, string>} | null} daily  A book with dates has an id for each.
 * @property {string} solves In a book with hints, each puzzle's Steps by id: JSON, deflated, in Base64.
 */

/**
 * @typedef {object} Section
 * @property {string} title
 * @property {Prose[]} intro
 * @property {string[]} ids
 *
 * @typedef {string | {tag: string, attributes: Record<string, string>, children: Prose[]}} Prose
 */

/**
 * As in _model/theme.py.
 * @typedef {Record<"accent" | "tint" | "background" | "lettering" | "highlight", string> &
 *   Record<"clues" | "answers" | "holes" | "cover", string> &
 *   Record<"answer" | "series" | "art", string[]>} Theme
 */

/**
 * Marks that a solver makes, as in _puzzle/steps.py.
 * @typedef {object} Facts
 * @property {number[][]} [on] Pairs of cells that a line joins.
 * @property {number[][]} [off]
 * @property {number[][]} [placed] Pairs of a cell and its value.
 * @property {number[][]} [barred]
 * @property {number} [order] Its number among the forced steps of a what-if.
 */

/**
 * What a picture picks out.
 * @typedef {object} Shading
 * @property {string} [name] Of the rule.
 * @property {number[]} [cells] Those to look at.
 * @property {number[]} [marked] Where a what-if fails, or the dark cells of a count.
 * @property {number[]} [squares] The cells to look at, where `cells` are grid points.
 * @property {Facts} [supposed]
 * @property {Facts[]} [premises]
 * @property {Facts[]} [chain]
 */

/**
 * A step's sentences. One that only keeps the books has none.
 * @typedef {object} Wording
 * @property {string} [look] Where to look.
 * @property {number[]} [focus] The cells, or squares, to shade with that.
 * @property {string} [text] The reason, without the move.
 * @property {string} [move]
 * @property {number[]} [reads] The cells on which those sentences rest.
 * @property {number[]} [numbers] Likewise, in a written kind.
 * @property {string} [general] The rule, or what is supposed, in words that rest on no marks.
 * @property {string} [fails] How a what-if ends.
 *
 * @typedef {{level: number} & Wording & Shading & Facts} Step A step of the solve, with its place
 *   in LEVELS and the facts that it concludes.
 */

/**
 * @typedef {object} Telling
 * @property {string} [words]
 * @property {string} [next] The key of a phrase for what Hint does next.
 * @property {Facts} [known] What is taken for granted.
 * @property {Facts} [wrong] A mistake of the reader's.
 * @property {boolean} [lettered] True if rows and columns are named.
 *
 * @typedef {Telling & Shading & Facts} Scene What is said and shown at one time. Its facts are the move.
 */

/**
 * @typedef {object} Lesson
 * @property {Scene} [where]
 * @property {Scene} [why]
 * @property {Facts} move
 * @property {string} [said] The move in words.
 */

/**
 * @typedef {object} Hint
 * @property {Scene[]} scenes One for each press. With the last, the marks change.
 * @property {Facts} [added]
 * @property {Facts} [removed]
 * @property {number} [free] How many scenes come before it counts.
 */

/**
 * A kind's own way to look at a board, offered in a book with hints. Its texts are phrase keys.
 * @typedef {object} Aid
 * @property {string} label
 * @property {string} title
 * @property {number[]} shaded
 * @property {[key: string, values: Record<string, string | number>][]} sentences
 */

/**
 * A line being drawn.
 * @typedef {object} Pen
 * @property {Marks} marks
 * @property {number} cell Where its tip is.
 * @property {number} [way] 1 to count up or to draw, and -1 to count down or to cross out.
 * @property {Pen} [previous] The pen a step ago, where the marks do not show the way back.
 * @property {boolean} [adds] True once its stroke has added a mark, so that it rubs none out.
 * @property {boolean} [finished] True where a line ends, so the keyboard lifts it.
 */

/**
 * All that a kind that draws lines tells `lineGame`, which itself refuses walls, branches, and a
 * loop in a kind that is not `closed`. A string is the key of a phrase, or "" where all is well.
 * @typedef {object} LineRules
 * @property {number[]} [ends] The cells in which lines end. Lines are joined once all these are.
 * @property {(line: number[]) => string} [refusal] Why a piece may not be drawn. It may run either
 *   way, and a closed one ends on its first cell.
 * @property {(pieces: Pieces) => Map<number, string>} [clashes] The printed cells whose clue is
 *   already broken, and why.
 * @property {(pieces: Pieces) => string} [lack] Which of its own rules joined lines break.
 * @property {boolean} [byTrial] True if the way is found by trying. Setting off from the middle of
 *   a line then takes back the rest, and pieces that are left over do not spoil a win.
 * @property {Pick<Game, "series" | "help" | "clueName" | "aid">} [extras]
 */

/**
 * What a game of lines knows of its links.
 * @typedef {object} Links
 * @property {(marks: Marks) => Pieces} piecesOf
 * @property {(cell: number) => number} capacity How many links a line has in a cell.
 * @property {(marks: Marks, link: number[]) => string} refusal Why one may not be added, or "".
 * @property {(marks: Marks, link: number[]) => boolean} breaksRule If it is refused, or makes a clash.
 * @property {boolean} byTrial
 */

/**
 * The rules of one board, made by the function `game` in its kind's player.js. A string in place
 * of a result is the key of a phrase.
 * @typedef {object} Game
 * @property {Marks} blank
 * @property {boolean} [series] True if each clue value has a line, and a colour, of its own.
 * @property {(marks: Marks) => Marks | null} read Saved marks, if they fit this board.
 * @property {(marks: Marks, cell: number, way: number) => Pen | null} grab
 * @property {(pen: Pen, cell: number) => Pen | string} step To an open neighbour.
 * @property {(marks: Marks, cell: number) => Pen} erase
 * @property {(marks: Marks) => Facts} facts What the reader has drawn, crossed out or written.
 * @property {(marks: Marks, added: Facts, removed?: Facts) => Marks} change
 * @property {(marks: Marks) => boolean} joined Whether every line has reached its end.
 * @property {(marks: Marks) => string} [lack] Which of its own rules joined lines break, or "".
 * @property {(marks: Marks) => number[][]} lines A closed one ends on its first cell.
 * @property {(answer: Answer) => Marks} filled
 * @property {(marks: Marks) => Map<number, string>} clashes The cells that break a rule, and why.
 * @property {Links} [links] Absent in a written kind, whose marks begin with each cell's number.
 * @property {string} [help] How to draw or write.
 * @property {(cell: number) => string} [clueName] What to call a clue that has no text.
 * @property {Aid} [aid]
 */

/**
 * @typedef {object} Progress
 * @property {Marks} marks
 * @property {Marks[]} past For undo.
 * @property {Marks[]} future For redo.
 * @property {number} seconds
 * @property {number} best The time of the fastest solve, or 0.
 * @property {number} hints
 * @property {boolean} done
 */

/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {string} title
 * @property {HTMLElement | SVGElement} [focus]
 * @property {() => void} tick Called a few times a second.
 * @property {() => void} sync Called when another tab has saved.
 * @property {() => void} [close]
 */

export {};
