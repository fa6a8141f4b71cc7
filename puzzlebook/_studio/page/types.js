/**
 * What the server sends. `_studio/describing.py` makes it.
 *
 * @typedef {(string | number)[]} Path  Keys and list places, such as ["sections", 0, "size"].
 * @typedef {{place: Path, keys: Record<string, any>, completes?: boolean}} Remedy  Values that were seen to cure it.
 * @typedef {{message: string, line: number | null, key: Path, remedies?: Remedy[]}} Problem
 *
 * @typedef {{set: Path, value: any} | {insert: Path, value: any} | {remove: Path}
 *   | {move: Path, to: number}} Edit
 *
 * @typedef {object} SpecFile
 * @property {string} name
 * @property {string} folder
 * @property {string} version  Or "missing".
 * @property {string} text
 * @property {any} data  Every scalar is text. Null if the text does not parse.
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 *
 * @typedef {object} Plan  Of the last spec that could be read.
 * @property {Record<string, string>} kinds  The printed name of each.
 * @property {string[]} groups  Those of the class.
 * @property {import("./finishing/files.js").Finished[]} finishing
 * @property {{name: string, description: string, style: string}[]} layouts
 *
 * @typedef {object} Outline  The last good pages of a layout.
 * @property {number} reading  They are out of date unless this is the state's.
 * @property {Record<string, {count: number, size: [number, number]}>} files  By their ending.
 * @property {boolean} is_bound  Its pages face each other.
 * @property {boolean} is_right_to_left
 * @property {number} copies
 * @property {{title: string, count: number, page: number | null}[]} sections
 *
 * @typedef {object} Known
 * @property {number} serial
 * @property {number} reading  It grows whenever the spec, or a file that it names, changes.
 * @property {SpecFile} file
 * @property {boolean} is_working  The rest is not yet of this reading.
 * @property {{stage: string, done: number, total: number} | null} progress
 * @property {Problem[]} problems
 * @property {Problem[]} notices
 * @property {Plan | null} plan
 * @property {Record<string, Outline>} printed  By the layout's name.
 *
 * @typedef {Known & Record<string, any>} State  A view may publish keys of its own.
 *
 * @typedef {object} View
 * @property {string} name  In the address, after the #.
 * @property {string} title
 * @property {(state: State) => Node} draw  Called at every redraw while the view is shown.
 * @property {boolean} [isWide]  It has no side panel.
 * @property {() => number | undefined} [section]  The one that it shows, for the side panel to mark.
 * @property {() => boolean} [isUnsaved]  It holds typing or marks that are not in a file.
 * @property {() => void} [goHome]  Leaves an inner screen, on a click on its tab while it is shown.
 * @property {(files: File[]) => void} [drop]  Takes dropped files, in place of the usual way.
 */
export {};
