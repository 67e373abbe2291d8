// Entities that are too small to have a shape are plotted as pixels, which is many times quicker than filling squares.

/** @import { Camera } from "./camera.js" */
/** @import { Frame } from "./frame.js" */

const STEPS = 0xffff;
const AGENT_RADIUS = 0.4;
const layer = new OffscreenCanvas(1, 1);
let image = new ImageData(1, 1);

/**
 * @param {CanvasRenderingContext2D} pen scaled to the world
 * @param {Camera} camera
 * @param {Frame} frame
 */
export function paintSpecks(pen, camera, { specks, head }) {
  const { clientWidth: width, clientHeight: height } = camera.canvas;
  if (specks.length === 0 || width * height === 0) {
    return;
  }
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(layer, { width, height });
  }
  const pixels = new Uint32Array(image.data.buffer).fill(0);
  const view = camera.view();
  const [left, top, right, bottom] = head.area;
  const side = Math.max(1, Math.min(5, Math.round(2 * AGENT_RADIUS * view.scale)));
  for (let i = 0; i < specks.length; i += 2) {
    const place = specks[i] ?? 0;
    const x = Math.floor((left + ((place & STEPS) / STEPS) * (right - left) - view.left) * view.scale - (side - 1) / 2);
    const y = Math.floor((top + ((place >>> 16) / STEPS) * (bottom - top) - view.top) * view.scale - (side - 1) / 2);
    if (x >= 0 && y >= 0 && x + side <= width && y + side <= height) {
      const colour = specks[i + 1] ?? 0;
      for (let dot = 0; dot < side * side; dot++) {
        pixels[(y + Math.floor(dot / side)) * width + x + (dot % side)] = colour;
      }
    }
  }
  layer.getContext("2d")?.putImageData(image, 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(layer, view.left, view.top, view.right - view.left, view.bottom - view.top);
}
