// Ties the page together: asks the game for frames and details, and passes on what the viewer does.

/** @import { Details } from "./types.js" */
import { Camera } from "./camera.js";
import { element, find, onClick, press, update } from "./dom.js";
import { Frame } from "./frame.js";
import { ask, messageOf } from "./game.js";
import { listenToGestures } from "./gestures.js";
import { Pad } from "./pad.js";
import { paint } from "./painter.js";
import { showPanel } from "./panel.js";
import { Transport } from "./transport.js";

const MILLIS_BETWEEN_DETAILS = 150;
const MILLIS_BEFORE_RETRY = 500;
const MILLIS_OF_NOTICE = 4000;
const PICK_REACH_PIXELS = 10;
const PLAYED_PIXELS_PER_CELL = 22;
const WORLD_ENTITY = "0.1";

const canvas = find("#world", HTMLCanvasElement);
const tools = find("#tools", HTMLElement);
const prefabs = find("#prefab", HTMLSelectElement);
const notice = find("#notice", HTMLElement);
const aside = find("aside", HTMLElement);
const camera = new Camera(canvas);
const pad = new Pad(canvas);
const transport = new Transport(act);

// The address may end in what to show at first, as in #select=1.1&overlay=Sight.
const wishes = new URLSearchParams(location.hash.slice(1));
const scene = { map: /** @type {?ImageBitmap} */ (null), darkness: 0, selected: wishes.get("select") ?? "" };
const overlays = new Map(wishes.getAll("overlay").map((name) => [name, true]));
/** @type {?Frame} */
let frame = null;
/** @type {?Details} */
let details = null;
/** @type {?Frame} */
let painted = null;
let mapVersion = 0;
let tool = "select";
let follows = false;
let noticeTimer = 0;

/**
 * @param {string} action
 * @param {Record<string, string | number>} [parameters]
 */
async function act(action, parameters) {
  await ask(action, parameters).catch((error) => tell(messageOf(error)));
}

/** @param {string} text one of several lines is a list of faults, and stays until it is clicked or outdated */
function tell(text) {
  Object.assign(notice, { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  if (!text.includes("\n")) {
    noticeTimer = setTimeout(() => (notice.hidden = true), MILLIS_OF_NOTICE);
  }
}

async function fetchFrame() {
  const response = await ask("frame", {
    ...(frame === null ? {} : camera.view()),
    ...(details?.isPlayed ? pad.report(camera.toWorld(...pad.pointer)) : {}),
    selected: scene.selected,
    followed: follows ? scene.selected : "",
    overlays: [...overlays.keys()].filter((name) => overlays.get(name)).join("\n"),
  });
  const next = new Frame(await response.arrayBuffer());
  if (next.head.map !== mapVersion) {
    scene.map = next.head.map === 0 ? null : await createImageBitmap(await (await ask("map")).blob());
    mapVersion = next.head.map;
  }
  scene.darkness = frame === null ? Number(next.head.night) : scene.darkness;
  frame = next;
}

async function fetchDetails() {
  /** @type {Details} */
  const next = await (await ask("details", { selected: scene.selected })).json();
  if (details !== null && next.notice.number !== details.notice.number) {
    tell(next.notice.text);
  }
  details = next;
  showPanel(next, follows);
  showControls(next);
  transport.show(next);
}

/** @param {Details} of */
function showControls(of) {
  find("#state", HTMLElement).textContent = of.over ? "The game is over" : of.time?.paused ? "Paused" : "";
  find("#hint", HTMLElement).textContent = of.isPlayed
    ? "WASD moves · the mouse aims · left and right buttons act · the wheel zooms"
    : `Wheel zooms · drag pans · R resets${of.canEdit ? " · right-click moves the selected agent" : ""} · G selects the world`;
  canvas.classList.toggle("aiming", of.isPlayed || tool !== "select");
  tools.hidden = !of.canEdit || of.isPlayed;
  find("[data-tool=wall]", HTMLElement).hidden = !of.hasMap;
  update(
    prefabs,
    of.prefabs.map(({ name }) => element("option", { value: name }, name)),
  );
  const buttons = Object.entries(of.overlays).map(([name, isOnAtFirst]) => {
    overlays.set(name, overlays.get(name) ?? isOnAtFirst);
    return element("button", { "data-overlay": name, "aria-pressed": String(overlays.get(name)) }, name);
  });
  update(find("#overlays", HTMLElement), buttons);
}

function draw() {
  requestAnimationFrame(draw);
  if (frame === null) {
    return;
  }
  camera.keepWithin(frame.head.bounds);
  if (frame.head.followed !== null && (follows || details?.isPlayed)) {
    camera.scale = camera.isFitted ? Math.max(camera.scale, PLAYED_PIXELS_PER_CELL) : camera.scale;
    camera.lookAt(...frame.head.followed);
  }
  scene.darkness += (Number(frame.head.night) - scene.darkness) / 12;
  const view = `${camera.x} ${camera.y} ${camera.scale}`;
  if (frame !== painted || view !== canvas.dataset.view) {
    paint(camera, frame, scene);
    painted = frame;
    canvas.dataset.view = view;
  }
}

/**
 * @param {number} x
 * @param {number} y
 * @param {boolean} isRight
 */
function clicked(x, y, isRight) {
  const action = isRight ? "move" : tool;
  if (details?.isPlayed) {
    return;
  }
  if (action === "select") {
    ask("pick", { x, y, reach: PICK_REACH_PIXELS / camera.scale })
      .then(async (picked) => {
        scene.selected = await picked.text();
      })
      .catch((error) => tell(messageOf(error)));
  } else if (action === "move" && scene.selected === "") {
    tell("Select an agent first.");
  } else {
    void act(action, { x, y, entity: scene.selected, prefab: prefabs.value });
  }
}

/** @param {string} chosen */
function useTool(chosen) {
  tool = chosen;
  press(tools, "tool", chosen);
}

/** @type {Map<string, () => unknown>} */
const shortcuts = new Map(
  Object.entries({
    r: () => {
      follows = false;
      camera.reset();
    },
    f: () => (follows = !follows),
    g: () => (scene.selected = WORLD_ENTITY),
    " ": () => transport.toggle(),
    ".": () => act("step"),
    ",": () => act("back"),
    escape: () => {
      scene.selected = tool === "select" ? "" : scene.selected;
      useTool("select");
    },
  }),
);

addEventListener("keydown", (event) => {
  const shortcut = shortcuts.get(event.key.toLowerCase());
  const isTyped =
    event.target instanceof HTMLSelectElement ||
    (event.key === " " && document.querySelector(":focus-visible:not(input)"));
  if (shortcut && !isTyped && !details?.isPlayed && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    shortcut();
  }
});
// A button that was clicked would otherwise take the space bar.
addEventListener("pointerup", ({ target }) => target instanceof Element && target.closest("button")?.blur());
listenToGestures(camera, { canPan: () => !details?.isPlayed, panned: () => (follows = false), clicked });
onClick(tools, "tool", useTool);
onClick(find("#overlays", HTMLElement), "overlay", (name) => overlays.set(name, !overlays.get(name)));
onClick(aside, "follow", () => (follows = !follows));
onClick(aside, "tick", (tick) => details?.time && transport.seek(Number(tick)));
prefabs.addEventListener("change", () => useTool("spawn"));
notice.addEventListener("click", () => (notice.hidden = true));
aside.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement) {
    void act("slide", { name: target.name, value: target.value });
  }
});

/**
 * Never has two questions under way, so a slow game or page only lowers the rate.
 * @param {() => Promise<void>} question
 * @param {(then: () => void) => unknown} pause
 */
async function keepAsking(question, pause) {
  for (;;) {
    try {
      await question();
      await new Promise((resume) => pause(() => resume(null)));
    } catch (error) {
      find("#state", HTMLElement).textContent = messageOf(error);
      await new Promise((resume) => setTimeout(resume, MILLIS_BEFORE_RETRY));
    }
  }
}

void keepAsking(fetchFrame, (then) => requestAnimationFrame(then));
void keepAsking(fetchDetails, (then) => setTimeout(then, MILLIS_BETWEEN_DETAILS));
draw();
