/** @import { Camera } from "./camera.js" */

/** A press that moves less than this many pixels is a click. */
const DRAG_FROM = 4;
const ZOOM_PER_PIXEL = 0.0015;
const PIXELS_PER_LINE = 32;

/**
 * Makes the wheel zoom and a drag pan, and tells of clicks.
 * @param {Camera} camera
 * @param {{canPan: () => boolean, panned: () => void, clicked: (x: number, y: number, isRight: boolean) => void}} page
 */
export function listenToGestures(camera, page) {
  const canvas = camera.canvas;
  /** @type {?{x: number, y: number, grabbed: [number, number], isDrag: boolean}} */
  let held = null;

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE);
      camera.zoom(Math.exp(-pixels * ZOOM_PER_PIXEL), event.offsetX, event.offsetY);
    },
    { passive: false },
  );
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    held = { x: event.offsetX, y: event.offsetY, grabbed: camera.toWorld(event.offsetX, event.offsetY), isDrag: false };
  });
  canvas.addEventListener("pointermove", (event) => {
    if (held === null || !page.canPan()) {
      return;
    }
    held.isDrag ||= Math.hypot(event.offsetX - held.x, event.offsetY - held.y) >= DRAG_FROM;
    if (held.isDrag) {
      const [x, y] = camera.toWorld(event.offsetX, event.offsetY);
      camera.lookAt(camera.x + held.grabbed[0] - x, camera.y + held.grabbed[1] - y);
      page.panned();
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (held?.isDrag === false) {
      page.clicked(...camera.toWorld(event.offsetX, event.offsetY), event.button === 2);
    }
    held = null;
  });
  canvas.addEventListener("pointercancel", () => (held = null));
}
