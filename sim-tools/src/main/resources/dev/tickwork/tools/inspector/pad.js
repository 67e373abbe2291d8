// The keys and buttons of somebody who plays.

const BUTTONS = new Map([
  [0, "leftButton"],
  [2, "rightButton"],
]);

export class Pad {
  /** @type {[number, number]} in pixels */
  pointer = [0, 0];

  /** @type {Set<string>} */
  #down = new Set();

  /** @type {Set<string>} all that was down since the last report, so that no short press is lost */
  #touched = new Set();

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    canvas.addEventListener("pointermove", (event) => (this.pointer = [event.offsetX, event.offsetY]));
    canvas.addEventListener("mousedown", (event) => this.#press(BUTTONS.get(event.button) ?? ""));
    addEventListener("mouseup", (event) => this.#down.delete(BUTTONS.get(event.button) ?? ""));
    addEventListener("keydown", (event) => this.#press(event.code));
    addEventListener("keyup", (event) => this.#down.delete(event.code));
    addEventListener("blur", () => this.#down.clear());
  }

  /** @param {[number, number]} point in the world */
  report([pointerX, pointerY]) {
    const buttons = [...BUTTONS.values()];
    const touched = [...this.#touched];
    this.#touched = new Set(this.#down);
    return {
      pointerX,
      pointerY,
      keys: touched.filter((name) => !buttons.includes(name)).join("\n"),
      ...Object.fromEntries(touched.filter((name) => buttons.includes(name)).map((name) => [name, ""])),
    };
  }

  /** @param {string} name */
  #press(name) {
    this.#down.add(name);
    this.#touched.add(name);
  }
}
