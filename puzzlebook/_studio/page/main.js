/** The shell: the bar, the side panel and the view. */

import { h, show } from "./dom.js";
import { choose, chosen, drawWith, follow, listOf, state, valueAt } from "./store.js";
import { VIEWS } from "./views.js";
import { button } from "./widgets.js";

drawWith(() => {
  const view = VIEWS.find(({ name }) => name === chosen.view) ?? VIEWS[0];
  const tabs = VIEWS.map(({ name, title }) =>
    h("button.tab", { "aria-current": name === view.name, onclick: () => choose({ view: name }) }, title),
  );
  const sections = listOf(valueAt(["sections"])).map((each, section) =>
    button(each.title ?? each.kind, () => choose({ section })),
  );
  show(document.body, [
    h("header.bar", {}, h("nav.tabs", {}, tabs)),
    h("aside.side", {}, sections),
    h("main.view", { key: view.name }, view.draw(state)),
  ]);
});
follow();
