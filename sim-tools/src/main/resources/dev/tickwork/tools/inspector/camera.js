/** @import { Bounds } from "./types.js" */

const MOST_PIXELS_PER_CELL = 160;
const MOST_FITTED = 48;

/** Pixels kept clear of the world at the sides, and above and below it for the buttons. */
const SIDE_MARGIN = 14;
const END_MARGIN = 52;

/** Which part of the world is on the canvas. It shows the whole until it is zoomed or panned. */
export class Camera {
  x = 0;
  y = 0;

  /** Pixels a cell. */
  scale = 1;
  isFitted = true;

  /** @type {Bounds} */
  #bounds = [0, 0, 1, 1];

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** @param {Bounds} bounds */
  keepWithin(bounds) {
    const [left, top, right, bottom] = bounds;
    const fitted = this.#fittedScale(bounds);
    this.#bounds = bounds;
    if (this.isFitted) {
      Object.assign(this, { x: (left + right) / 2, y: (top + bottom) / 2, scale: fitted });
    }
    this.scale = clamp(this.scale, fitted / 2, MOST_PIXELS_PER_CELL);
    this.x = clamp(this.x, left, right);
    this.y = clamp(this.y, top, bottom);
  }

  reset() {
    this.isFitted = true;
    this.keepWithin(this.#bounds);
  }

  /**
   * @param {number} x in cells
   * @param {number} y
   */
  lookAt(x, y) {
    Object.assign(this, { x, y, isFitted: false });
    this.keepWithin(this.#bounds);
  }

  /**
   * Zooms so that what is under a pixel stays there.
   * @param {number} factor
   * @param {number} pixelX
   * @param {number} pixelY
   */
  zoom(factor, pixelX, pixelY) {
    const [x, y] = this.toWorld(pixelX, pixelY);
    this.scale *= factor;
    this.lookAt(this.x, this.y);
    const [movedX, movedY] = this.toWorld(pixelX, pixelY);
    this.lookAt(this.x + x - movedX, this.y + y - movedY);
  }

  /**
   * @param {number} pixelX
   * @param {number} pixelY
   * @returns {[number, number]}
   */
  toWorld(pixelX, pixelY) {
    return [
      this.x + (pixelX - this.canvas.clientWidth / 2) / this.scale,
      this.y + (pixelY - this.canvas.clientHeight / 2) / this.scale,
    ];
  }

  view() {
    const [left, top] = this.toWorld(0, 0);
    const [right, bottom] = this.toWorld(this.canvas.clientWidth, this.canvas.clientHeight);
    return { left, top, right, bottom, scale: this.scale };
  }

  /** @param {Bounds} bounds */
  #fittedScale([left, top, right, bottom]) {
    const width = Math.max(1, this.canvas.clientWidth - 2 * SIDE_MARGIN);
    const height = Math.max(1, this.canvas.clientHeight - 2 * END_MARGIN);
    return Math.min(MOST_FITTED, width / (right - left), height / (bottom - top));
  }
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.max(least, Math.min(most, value));
}
