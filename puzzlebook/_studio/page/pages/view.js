import { emptyView } from "../widgets.js";

/** @type {import("../types.js").View} */
export const pagesView = { name: "pages", title: "Pages", draw: () => emptyView("Pages") };
