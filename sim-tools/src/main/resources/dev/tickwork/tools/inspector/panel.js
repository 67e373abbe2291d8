// The text beside the world.

/** @import { Details, Line } from "./types.js" */
import { colourOfEvent, css, element, find, update } from "./dom.js";

const SYSTEMS_LISTED = 8;
const closed = new Set(["Columns"]);

find("aside", HTMLElement).addEventListener("click", (event) => {
  const title = event.target instanceof Element && event.target.closest("summary")?.parentElement?.dataset.title;
  if (title && !closed.delete(title)) {
    closed.add(title);
  }
});

/**
 * @param {Details} details
 * @param {boolean} follows whether the view follows the selected entity
 */
export function showPanel(details, follows) {
  showHeader(details);
  update(find("#extras", HTMLElement), extras(details));
  update(find("#selection", HTMLElement), selection(details, follows));
  update(find("#overview", HTMLElement), [
    section("Entities", details.prefabs.filter(({ count }) => count > 0).map(legend)),
    ...timings(details.systems),
    ...(details.events.length > 0 ? [section("Events", details.events.map(event))] : []),
  ]);
}

/** @param {Details} details */
function showHeader({ calendar, tick, hash, ticksPerSecond }) {
  const clock = find("#clock", HTMLElement);
  const minutes = Math.floor((calendar?.hour ?? 0) * 60);
  const time = [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  clock.textContent = calendar ? `Day ${calendar.day}, ${time}${calendar.night ? ", night" : ""}` : "";
  clock.classList.toggle("night", calendar?.night ?? false);
  update(find("#tick", HTMLElement), [new Text(String(tick))]);
  update(find("#hash", HTMLElement), [new Text(hash)]);
  update(find("#rate", HTMLElement), [new Text(Math.round(ticksPerSecond).toLocaleString("en"))]);
}

/** @param {Details} details */
function extras({ sliders, readouts }) {
  const rows = [
    ...Object.entries(sliders).map(([name, { min, max, value }]) =>
      element(
        "label",
        { class: "slider" },
        element("span", {}, name),
        element("input", { type: "range", name, min, max, value, step: max - min >= 20 ? 1 : "any" }),
        element("span", {}, rounded(value)),
      ),
    ),
    ...Object.entries(readouts).map(([name, value]) => line({ kind: "fact", name, value })),
  ];
  return rows.length > 0 ? [section("Game", rows)] : [];
}

/**
 * @param {Details} details
 * @param {boolean} follows
 */
function selection({ selected, isPlayed }, follows) {
  if (selected === null) {
    return isPlayed ? [] : [element("p", { class: "quiet" }, "Click an entity to see what it is doing, and why.")];
  }
  const heading = element(
    "h2",
    {},
    dot(css(selected.colour)),
    element("span", {}, selected.prefab),
    element("small", {}, selected.id),
    element("button", { "data-follow": "", "aria-pressed": String(follows), title: "Keep it in view (F)" }, "Follow"),
  );
  return [heading, ...selected.sections.map(({ title, lines }) => section(title, lines.map(line)))];
}

/** @param {Record<string, number>} systems */
function timings(systems) {
  const slowest = Object.entries(systems).sort(([, one], [, other]) => other - one);
  const total = slowest.reduce((sum, [, millis]) => sum + millis, 0);
  const [unit, scale] = total < 1 ? ["µs", 1000] : ["ms", 1];
  const bars = slowest
    .slice(0, SYSTEMS_LISTED)
    .map(([name, millis]) =>
      line({ kind: "bar", name, value: millis * scale, min: 0, max: total * scale, alarming: false }),
    );
  const sum = line({ kind: "fact", name: "a tick", value: `${rounded(total * scale)} ${unit}` });
  return total > 0 ? [section("Time by system", [sum, ...bars])] : [];
}

/** @param {Line} of */
function line(of) {
  switch (of.kind) {
    case "fact":
      return element("div", { class: "fact" }, element("span", {}, of.name), element("span", {}, of.value));
    case "bar":
      return element(
        "div",
        { class: of.alarming ? "bar alarming" : "bar" },
        element("span", {}, of.name),
        element("span", { class: "meter", "--part": `${(100 * (of.value - of.min)) / (of.max - of.min || 1)}%` }),
        element("span", {}, rounded(of.value)),
      );
    case "node":
      return element(
        "div",
        { class: `node ${of.status}`, "--depth": of.depth, title: `${of.status}\n${of.detail}` },
        element("span", { class: "dot" }),
        element("span", {}, of.name),
        element("small", {}, of.detail),
      );
    case "table": {
      const rows = of.rows.map((cells, i) => row("td", cells, i === of.marked));
      return element("div", { class: "table" }, element("table", {}, row("th", of.head, false), ...rows));
    }
  }
}

/**
 * @param {string} tag
 * @param {string[]} cells
 * @param {boolean} isMarked
 */
function row(tag, cells, isMarked) {
  return element("tr", isMarked ? { class: "marked" } : {}, ...cells.map((cell) => element(tag, {}, cell)));
}

/** @param {Details["prefabs"][number]} prefab */
function legend({ name, colour, count }) {
  return element(
    "span",
    { class: "legend" },
    dot(css(colour)),
    element("span", {}, name),
    element("small", {}, count.toLocaleString("en")),
  );
}

/** @param {Details["events"][number]} of */
function event({ tick, kind, text }) {
  return element(
    "button",
    { class: "event", "data-tick": tick, title: text },
    element("span", {}, String(tick)),
    dot(colourOfEvent(kind)),
    element("span", {}, kind),
    element("small", {}, text),
  );
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function section(title, rows) {
  return element(
    "details",
    { "data-title": title, ...(closed.has(title) ? {} : { open: "" }) },
    element("summary", {}, title),
    ...rows,
  );
}

/** @param {string} colour */
function dot(colour) {
  return element("span", { class: "dot", "--colour": colour });
}

/** @param {number} number */
function rounded(number) {
  return Number(number).toLocaleString("en", {
    maximumFractionDigits: Math.abs(number) < 10 ? 2 : Math.abs(number) < 100 ? 1 : 0,
  });
}
