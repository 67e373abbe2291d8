// Builds the page's elements. Every string becomes a text node, never markup.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 */
export function find(selector, type) {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`the page has no ${selector}`);
  }
  return found;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes those that begin with "--" are CSS variables
 * @param {...(Node | string)} children
 */
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) {
      made.style.setProperty(name, String(value));
    } else {
      made.setAttribute(name, String(value));
    }
  }
  made.append(...children);
  return made;
}

/**
 * Makes a node's children like these by changing only what differs, so that scrolling, focus and a click under way last.
 * @param {Node} parent
 * @param {Node[]} wanted
 */
export function update(parent, wanted) {
  const present = [...parent.childNodes];
  for (const extra of present.slice(wanted.length)) {
    extra.remove();
  }
  wanted.forEach((node, i) => {
    const old = present[i];
    if (old === undefined) {
      parent.appendChild(node);
    } else if (old instanceof HTMLElement && node instanceof HTMLElement && old.tagName === node.tagName) {
      copyAttributes(node, old);
      update(old, [...node.childNodes]);
    } else if (!old.isEqualNode(node)) {
      old.replaceWith(node);
    }
  });
}

/**
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
function copyAttributes(from, to) {
  for (const name of new Set([...from.getAttributeNames(), ...to.getAttributeNames()])) {
    const value = from.getAttribute(name);
    if (name === "style") {
      to.style.cssText = from.style.cssText;
    } else if (value === null) {
      to.removeAttribute(name);
    } else if (value !== to.getAttribute(name)) {
      to.setAttribute(name, value);
    }
  }
}

/**
 * Calls a listener with a data attribute of whatever is clicked inside a container.
 * @param {HTMLElement} container
 * @param {string} name
 * @param {(value: string) => void} listener
 */
export function onClick(container, name, listener) {
  container.addEventListener("click", ({ target }) => {
    const value = target instanceof Element ? target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`) : null;
    if (typeof value === "string") {
      listener(value);
    }
  });
}

/**
 * Marks one of a container's buttons as the one that is pressed.
 * @param {HTMLElement} container
 * @param {string} name of the data attribute that tells them apart
 * @param {string} value
 */
export function press(container, name, value) {
  for (const button of container.querySelectorAll(`[data-${name}]`)) {
    button.setAttribute("aria-pressed", String(button.getAttribute(`data-${name}`) === value));
  }
}

/** @param {number} argb as 0xAARRGGBB */
export function css(argb) {
  return `rgb(${(argb >> 16) & 255} ${(argb >> 8) & 255} ${argb & 255} / ${(argb >>> 24) / 255})`;
}

/** @param {string} kind of event */
export function colourOfEvent(kind) {
  const hue = [...kind].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  return `hsl(${hue} 75% 68%)`;
}

/**
 * Gives a canvas a pixel for each of the screen's, and returns its context, cleared and scaled to CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function contextOf(canvas) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  return context;
}
