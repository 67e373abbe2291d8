// The shapes of what the game sends. Details.java and PageFrame.java write them.

/**
 * @typedef {{kind: "fact", name: string, value: string}
 *   | {kind: "bar", name: string, value: number, min: number, max: number, alarming: boolean}
 *   | {kind: "table", head: string[], rows: string[][], marked: number}
 *   | {kind: "node", depth: number, name: string, detail: string, status: string}} Line
 */

/**
 * @typedef {object} Time
 * @property {boolean} paused
 * @property {string} speed a multiple of real time, "0" for the game's own pace, or "max"
 * @property {number} oldest
 * @property {number} newest
 * @property {Record<string, number[]>} marks the ticks of each kind of event
 */

/**
 * @typedef {object} Details
 * @property {number} tick
 * @property {string} hash
 * @property {number} tickRate
 * @property {boolean} over
 * @property {?{day: number, hour: number, night: boolean}} calendar
 * @property {number} ticksPerSecond
 * @property {Record<string, number>} systems milliseconds a tick
 * @property {?Time} time
 * @property {boolean} canEdit
 * @property {boolean} hasMap
 * @property {boolean} isPlayed
 * @property {{name: string, colour: number, count: number}[]} prefabs
 * @property {Record<string, boolean>} overlays whether each is on at first
 * @property {Record<string, {min: number, max: number, value: number}>} sliders
 * @property {Record<string, string>} readouts
 * @property {{tick: number, kind: string, text: string}[]} events
 * @property {{number: number, text: string}} notice
 * @property {?{id: string, prefab: string, colour: number, sections: {title: string, lines: Line[]}[]}} selected
 */

/** @typedef {[left: number, top: number, right: number, bottom: number]} Bounds */

/**
 * @typedef {object} Head
 * @property {number} tick
 * @property {Bounds} bounds
 * @property {number} map a version, or 0 for none
 * @property {boolean} night
 * @property {?[number, number]} followed
 * @property {?[x: number, y: number, radius: number]} selected
 * @property {Bounds} area that the specks lie in
 * @property {number} specks
 * @property {number} entities
 * @property {number} shapes
 * @property {{x: number, y: number, text: string, colour: number}[]} labels
 */

export {};
