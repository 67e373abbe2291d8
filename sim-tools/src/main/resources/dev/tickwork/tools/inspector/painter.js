// Draws a frame. Pictures does the same in Java, so keep the two alike.

/** @import { Camera } from "./camera.js" */
/** @import { Entity, Frame, Shape } from "./frame.js" */
import { contextOf, css } from "./dom.js";
import { AGENT, BOX, LINE, MARKER, OBJECT, PROJECTILE, RING } from "./frame.js";

import { paintSpecks } from "./specks.js";

const TURN = 2 * Math.PI;
const INK = "#11161c";

/** An entity is at least this many pixels in radius, and below the second is a plain square. */
const LEAST_RADIUS = 1.2;
const DETAILED_RADIUS = 2.6;

/** In a world with few entities, each is drawn large enough to find. */
const FEW = 400;
const LEAST_RADIUS_OF_FEW = 4.5;

const GRID_FROM_SCALE = 9;

/**
 * @param {Camera} camera
 * @param {Frame} frame
 * @param {{map: ?ImageBitmap, darkness: number}} scene darkness is from 0 to 1
 */
export function paint(camera, frame, scene) {
  const pen = contextOf(camera.canvas);
  const { left, top, scale } = camera.view();
  pen.save();
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  paintGround(pen, camera, scene.map, scene.darkness);
  paintShapes(pen, frame.shapes, 1 / scale);
  paintSpecks(pen, camera, frame);
  const least = (frame.entities.length + frame.head.specks <= FEW ? LEAST_RADIUS_OF_FEW : LEAST_RADIUS) / scale;
  for (const shape of [MARKER, OBJECT, AGENT, PROJECTILE]) {
    const alike = frame.entities.filter((entity) => entity.shape === shape);
    paintEntities(pen, alike, least, 1 / scale);
  }
  if (frame.head.selected !== null) {
    const [x, y, radius] = frame.head.selected;
    stroke(pen, "#fff", 1.5 / scale, () => circle(pen, x, y, Math.max(radius, least) + 4 / scale));
  }
  pen.restore();
  pen.font = "11px system-ui, sans-serif";
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  for (const label of frame.head.labels) {
    pen.fillStyle = css(label.colour);
    pen.fillText(label.text, (label.x - left) * scale, (label.y - top) * scale);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Camera} camera
 * @param {?ImageBitmap} map
 * @param {number} darkness
 */
function paintGround(pen, camera, map, darkness) {
  const view = camera.view();
  const [left, top] = map ? [Math.max(0, view.left), Math.max(0, view.top)] : [view.left, view.top];
  const [right, bottom] = map
    ? [Math.min(map.width, view.right), Math.min(map.height, view.bottom)]
    : [view.right, view.bottom];
  if (map) {
    pen.imageSmoothingEnabled = view.scale < 1;
    pen.drawImage(map, 0, 0);
  } else {
    pen.fillStyle = "#2c3d38";
    pen.fillRect(left, top, right - left, bottom - top);
  }
  if (view.scale >= GRID_FROM_SCALE) {
    stroke(pen, "rgb(0 0 0 / 0.12)", 1 / view.scale, () => {
      for (let x = Math.ceil(left); x < right; x++) {
        line(pen, x, top, x, bottom);
      }
      for (let y = Math.ceil(top); y < bottom; y++) {
        line(pen, left, y, right, y);
      }
    });
  }
  if (darkness > 0.01) {
    pen.fillStyle = `rgb(7 12 38 / ${0.55 * darkness})`;
    pen.fillRect(left, top, right - left, bottom - top);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Shape[]} shapes
 * @param {number} pixel in cells
 */
function paintShapes(pen, shapes, pixel) {
  let colour = -1;
  pen.lineWidth = 1.4 * pixel;
  for (const { kind, colour: wanted, x, y, a, b, c } of shapes) {
    if (wanted !== colour) {
      colour = wanted;
      pen.fillStyle = pen.strokeStyle = css(colour);
    }
    pen.beginPath();
    if (kind === BOX) {
      pen.fillRect(x, y, a, b);
    } else if (kind === LINE) {
      line(pen, x, y, a, b);
      pen.stroke();
    } else if (kind === RING) {
      circle(pen, x, y, a);
      pen.stroke();
    } else {
      pen.moveTo(x, y);
      pen.arc(x, y, Math.abs(a), ((b - c / 2) / 360) * TURN, ((b + c / 2) / 360) * TURN);
      pen.fill();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Entity[]} entities of one shape
 * @param {number} least radius
 * @param {number} pixel in cells
 */
function paintEntities(pen, entities, least, pixel) {
  let colour = -1;
  for (const entity of entities) {
    const radius = Math.max(entity.radius, entity.shape === PROJECTILE ? least / 2 : least);
    if (entity.colour !== colour) {
      colour = entity.colour;
      pen.fillStyle = css(colour);
    }
    pen.globalAlpha = entity.isHidden || entity.shape === MARKER ? 0.45 : 1;
    if (radius < DETAILED_RADIUS * pixel && entity.shape !== PROJECTILE) {
      pen.fillRect(entity.x - radius, entity.y - radius, 2 * radius, 2 * radius);
    } else {
      paintBody(pen, entity, radius, pixel);
      paintHealth(pen, entity, radius, pixel);
    }
  }
  pen.globalAlpha = 1;
}

/**
 * @param {CanvasRenderingContext2D} pen whose fill is the entity's colour
 * @param {Entity} entity
 * @param {number} r
 * @param {number} pixel
 */
function paintBody(pen, { shape, x, y, headingX, headingY, isInUse }, r, pixel) {
  pen.beginPath();
  if (shape === AGENT) {
    circle(pen, x, y, r);
    pen.fill();
    const colour = pen.fillStyle;
    pen.beginPath();
    circle(pen, x + 0.45 * r * headingX, y + 0.45 * r * headingY, 0.3 * r);
    pen.fillStyle = INK;
    pen.fill();
    pen.fillStyle = colour;
  } else if (shape === OBJECT) {
    pen.roundRect(x - r, y - r, 2 * r, 2 * r, r / 3);
    pen.fill();
  } else if (shape === PROJECTILE) {
    pen.lineCap = "round";
    stroke(pen, pen.fillStyle, 1.4 * r, () => line(pen, x, y, x - 3 * r * headingX, y - 3 * r * headingY));
    pen.lineCap = "butt";
  } else {
    stroke(pen, pen.fillStyle, 1.4 * pixel, () => {
      line(pen, x - r, y, x, y - r);
      pen.lineTo(x + r, y);
      pen.lineTo(x, y + r);
      pen.closePath();
    });
  }
  if (isInUse) {
    const rim = r + 2.5 * pixel;
    stroke(pen, "#fff", 1.5 * pixel, () => pen.roundRect(x - rim, y - rim, 2 * rim, 2 * rim, rim / 3));
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Entity} entity
 * @param {number} r
 * @param {number} pixel
 */
function paintHealth(pen, { x, y, health }, r, pixel) {
  if (health > 0 && health < 1) {
    const half = Math.max(r, 6 * pixel);
    const above = y - r - 5 * pixel;
    stroke(pen, INK, 3 * pixel, () => line(pen, x - half, above, x + half, above));
    stroke(pen, health < 0.35 ? "#ff6b6b" : "#7be495", 3 * pixel, () =>
      line(pen, x - half, above, x - half + 2 * half * health, above),
    );
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {CanvasRenderingContext2D["strokeStyle"]} style
 * @param {number} width
 * @param {() => void} trace
 */
function stroke(pen, style, width, trace) {
  pen.beginPath();
  trace();
  pen.strokeStyle = style;
  pen.lineWidth = width;
  pen.stroke();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} fromX
 * @param {number} fromY
 * @param {number} toX
 * @param {number} toY
 */
function line(pen, fromX, fromY, toX, toY) {
  pen.moveTo(fromX, fromY);
  pen.lineTo(toX, toY);
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 */
function circle(pen, x, y, radius) {
  pen.arc(x, y, Math.abs(radius), 0, TURN);
}
