/**
 * Making elements, and bringing the page into line with new ones. Text goes in as text nodes, so
 * nothing of the book's is read as markup.
 *
 * @typedef {Node | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Children} Child
 * @typedef {Array<Child>} Children
 * @typedef {Record<string, any>} Attributes
 */

const SVG_TAGS = new Set(["svg", "g", "path", "rect", "circle", "line", "polyline", "text"]);

/** @type {WeakMap<Node, Attributes>} */
const given = new WeakMap();
/** @type {WeakMap<Node, any>} */
const sources = new WeakMap();

/**
 * `onclick` and its like are handlers, `style` is an object, and `key` tells siblings apart. An
 * attribute that is false or absent is left out. `after` is called with the element that is really
 * in the page, at every redraw.
 * @param {string} tag  With any classes, as in "button.primary".
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @returns {HTMLElement}
 */
export function h(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = /** @type {HTMLElement} */ (
    SVG_TAGS.has(name)
      ? document.createElementNS("http://www.w3.org/2000/svg", name)
      : document.createElement(name)
  );
  for (const child of /** @type {any[]} */ (children).flat(Infinity)) {
    if (child || child === 0) element.append(typeof child === "number" ? `${child}` : child);
  }
  const all = [...classes, attributes.class].filter(Boolean).join(" ");
  // Most elements only serve to bring another into line, and should load nothing.
  const { src, ...rest } = attributes;
  furnish(element, { ...rest, class: all || null });
  if (src) sources.set(element, src);
  return element;
}

/**
 * @param {any} element
 * @param {Attributes} now
 */
function furnish(element, now) {
  const before = given.get(element) ?? {};
  given.set(element, now);
  for (const name in before) if (!(name in now)) now[name] = undefined;
  for (const name in now) {
    const value = now[name];
    if (name === "key" || name === "after") continue;
    if (name.startsWith("on")) {
      if (!(name in before)) element.addEventListener(name.slice(2), handle);
    } else if (name === "style") {
      for (const key of Object.keys({ ...before.style, ...value })) {
        element.style.setProperty(key, value?.[key] ?? "");
      }
    } else if (name === "checked") element.checked = Boolean(value);
    else if (name === "value" && "value" in element) {
      // What is being typed is not the spec's to overwrite.
      const isTyped = element === document.activeElement && element.value !== `${before.value}`;
      const isKept = isTyped && element.localName !== "select";
      if (!isKept && element.value !== `${value ?? ""}`) element.value = value ?? "";
      if (element.localName === "option") element.setAttribute(name, value);
    } else if (value !== before[name]) {
      const isWord = name.startsWith("aria-") && typeof value === "boolean";
      if (isWord || value || value === 0 || value === "") {
        element.setAttribute(name, value === true && !isWord ? "" : value);
      } else element.removeAttribute(name);
    }
  }
}

/** @param {Event} event */
function handle(event) {
  given.get(/** @type {Node} */ (event.currentTarget))?.[`on${event.type}`]?.(event);
}

/**
 * Give the parent these children, keeping the elements that it has, and so focus and scrolling.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function show(parent, children) {
  patch(parent, children);
  for (const element of parent.querySelectorAll("img, iframe")) {
    const src = sources.get(element);
    if (src && src !== element.getAttribute("src")) element.setAttribute("src", src);
  }
  for (const element of parent.querySelectorAll("*")) given.get(element)?.after?.(element);
}

/**
 * @param {Node} parent
 * @param {Node[]} children
 */
function patch(parent, children) {
  if (!children.length && !parent.firstChild) return;
  const sortOf = (/** @type {Node} */ node) => `${node.nodeName} ${given.get(node)?.key ?? ""}`;
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (let old = parent.firstChild; old; old = old.nextSibling) {
    spare.get(sortOf(old))?.push(old) ?? spare.set(sortOf(old), [old]);
  }
  const kept = children.map((child) => spare.get(sortOf(child))?.shift());
  for (const rest of spare.values()) for (const old of rest) old.remove();
  let there = parent.firstChild;
  children.forEach((child, place) => {
    const old = kept[place];
    if (there === old) there = there.nextSibling;
    else parent.insertBefore(old ?? child, there);
    if (!old || old === child) return;
    if (old instanceof Element) {
      patch(old, child.firstChild ? Array.from(child.childNodes) : []);
      furnish(old, given.get(child) ?? {});
      if (sources.has(child)) sources.set(old, sources.get(child));
    } else if (old.nodeValue !== child.nodeValue) old.nodeValue = child.nodeValue;
  });
}
