/** The views, in the order of their tabs. */

import { classView } from "./class/view.js";
import { filtersView } from "./filters/view.js";
import { finishingView } from "./finishing/view.js";
import { pagesView } from "./pages/view.js";
import { yamlView } from "./yaml.js";

/** @type {import("./types.js").View[]} */
export const VIEWS = [pagesView, filtersView, classView, yamlView, finishingView];
