// The footer: play, pause, speed and the timeline.

/** @import { Details } from "./types.js" */
import { colourOfEvent, contextOf, find, onClick, press } from "./dom.js";

/** Half the width of the scrubber's thumb, in pixels. */
const INSET = 3;
const MOST_LANES = 4;

export class Transport {
  #footer = find("footer", HTMLElement);
  #play = find("#play", HTMLButtonElement);
  #scrubber = find("#scrubber", HTMLInputElement);
  #isPaused = false;
  #isDragged = false;
  #isSeeking = false;

  /** @type {?number} */
  #wanted = null;

  /** @param {(action: string, parameters?: Record<string, string | number>) => Promise<void>} act */
  constructor(act) {
    this.act = act;
    this.#play.addEventListener("click", () => this.toggle());
    find("#step", HTMLButtonElement).addEventListener("click", () => act("step"));
    find("#back", HTMLButtonElement).addEventListener("click", () => act("back"));
    onClick(this.#footer, "speed", (times) => act("speed", { times }));
    this.#scrubber.addEventListener("input", () => this.seek(this.#scrubber.valueAsNumber));
    this.#scrubber.addEventListener("pointerdown", () => (this.#isDragged = true));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, () => (this.#isDragged = false));
    }
  }

  toggle() {
    this.#isPaused = !this.#isPaused;
    return this.act(this.#isPaused ? "pause" : "play");
  }

  /**
   * A drag asks for more ticks than the game can show, so only the latest waits its turn.
   * @param {number} tick
   */
  async seek(tick) {
    this.#wanted = tick;
    while (!this.#isSeeking && this.#wanted !== null) {
      const next = this.#wanted;
      this.#wanted = null;
      this.#isSeeking = true;
      await this.act("seek", { tick: next });
      this.#isSeeking = false;
    }
  }

  /** @param {Details} details */
  show({ time, tick, tickRate }) {
    this.#footer.hidden = time === null;
    if (time === null) {
      return;
    }
    this.#isPaused = time.paused;
    this.#play.textContent = time.paused ? "Play" : "Pause";
    press(this.#footer, "speed", time.speed);
    if (!this.#isDragged && !this.#isSeeking) {
      Object.assign(this.#scrubber, { min: time.oldest, max: time.newest, value: tick });
    }
    find("#span", HTMLElement).textContent =
      `${duration((tick - time.oldest) / tickRate)} / ${duration((time.newest - time.oldest) / tickRate)}`;

    const canvas = find("#marks", HTMLCanvasElement);
    const pen = contextOf(canvas);
    const place = (/** @type {number} */ at) =>
      INSET + ((canvas.clientWidth - 2 * INSET) * (at - time.oldest)) / (time.newest - time.oldest || 1);
    pen.fillStyle = "rgb(255 209 102 / 0.08)";
    pen.fillRect(0, 0, place(tick), canvas.clientHeight);
    const kinds = Object.entries(time.marks);
    const lanes = Math.min(MOST_LANES, Math.max(2, kinds.length));
    const lane = (canvas.clientHeight - 2 * INSET) / lanes;
    kinds.forEach(([kind, ticks], i) => {
      pen.fillStyle = colourOfEvent(kind);
      for (const at of ticks) {
        pen.fillRect(place(at) - 1, INSET + (i % lanes) * lane, 2, lane - 1);
      }
    });
  }
}

/** @param {number} seconds */
function duration(seconds) {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}
