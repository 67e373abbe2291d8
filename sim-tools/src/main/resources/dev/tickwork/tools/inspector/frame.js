/** @import { Head } from "./types.js" */

const ENTITY_WORDS = 10;
const SHAPE_WORDS = 7;

/** One picture of the world, as Frame.java lays it out. */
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

    this.entities = Array.from({ length: this.head.entities }, () => {
      const entity = {
        slot: int(0),
        generation: int(1),
        colour: int(2),
        shape: int(3) & 3,
        isInUse: (int(3) & 4) !== 0,
        isHidden: (int(3) & 8) !== 0,
        x: float(4),
        y: float(5),
        radius: float(6),
        headingX: float(7),
        headingY: float(8),
        health: float(9),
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

  /**
   * The id of the entity nearest to a point, if one is within reach of it; an agent goes before what it stands on.
   * @param {number} x
   * @param {number} y
   * @param {number} reach
   */
  pick(x, y, reach) {
    let best = "";
    let least = Infinity;
    for (const entity of this.entities) {
      const gap = Math.hypot(entity.x - x, entity.y - y) - entity.radius;
      const score = gap + (entity.shape === AGENT ? 0 : reach);
      if (gap <= reach && score < least) {
        least = score;
        best = `${entity.slot}.${entity.generation}`;
      }
    }
    return best;
  }

  /** @param {string} id */
  find(id) {
    const [slot, generation] = id.split(".").map(Number);
    return this.entities.find((entity) => entity.slot === slot && entity.generation === generation);
  }
}

/** @typedef {Frame["entities"][number]} Entity */
/** @typedef {Frame["shapes"][number]} Shape */

export const [AGENT, OBJECT, PROJECTILE, MARKER] = [0, 1, 2, 3];
export const [LINE, RING, SECTOR, BOX] = [0, 1, 2, 3];
