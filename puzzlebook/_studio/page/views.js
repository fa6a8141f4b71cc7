/** The views, in the order of their tabs. */

import { pagesView } from "./pages/view.js";

/** @type {import("./types.js").View[]} */
export const VIEWS = [pagesView];
