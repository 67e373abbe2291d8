/** @import { Head } from "./types.js" */

const ENTITY_WORDS = 8;
const SHAPE_WORDS = 7;
const SPECK_WORDS = 2;

/** One picture of the world, as PageFrame.java lays it out. */
export class Frame {
  /** @param {ArrayBuffer} bytes */
  constructor(bytes) {
    const words = new DataView(bytes);
    const length = words.getInt32(0, true);
    /** @type {Head} */
    this.head = JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length)));
    let at = 4 + 4 * Math.ceil(length / 4);
    const int = (/** @type {number} */ word) => words.getUint32(at + 4 * word, true);
    const float = (/** @type {number} */ word) => words.getFloat32(at + 4 * word, true);

    // There may be a hundred thousand of these, so they stay as they came.
    this.specks = new Uint32Array(bytes, at, SPECK_WORDS * this.head.specks);
    at += this.specks.byteLength;
    this.entities = Array.from({ length: this.head.entities }, () => {
      const entity = {
        colour: int(0),
        shape: int(1) & 3,
        isInUse: (int(1) & 4) !== 0,
        isHidden: (int(1) & 8) !== 0,
        x: float(2),
        y: float(3),
        radius: float(4),
        headingX: float(5),
        headingY: float(6),
        health: float(7),
      };
      at += 4 * ENTITY_WORDS;
      return entity;
    });
    this.shapes = Array.from({ length: this.head.shapes }, () => {
      const shape = { kind: int(0), colour: int(1), x: float(2), y: float(3), a: float(4), b: float(5), c: float(6) };
      at += 4 * SHAPE_WORDS;
      return shape;
    });
  }
}

/** @typedef {Frame["entities"][number]} Entity */
/** @typedef {Frame["shapes"][number]} Shape */

export const [AGENT, OBJECT, PROJECTILE, MARKER] = [0, 1, 2, 3];
export const [LINE, RING, SECTOR, BOX] = [0, 1, 2, 3];
