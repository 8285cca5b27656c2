// Puts each state's parts into the page. The server has worded them, and escaped everything in them.

import { follow } from "./feed.js";
import { fitMiddle, fitNames, fitTable } from "./fitting.js";
import { animate, countDown, piecesOnShow, reveal } from "./motion.js";

const { body } = document;
const slots = Array.from(document.querySelectorAll("[data-part]"));
const [trouble, middle] = ["trouble", "middle"].map((id) => document.getElementById(id));
const SHAPES = /^(n\d+|settled|busy-middle|inviting|invited|no-moves|outside)$/;
const shapeOf = (state) => state.classes.filter((name) => SHAPES.test(name)).join();
let shown = { parts: {}, classes: [] };

function show(state, onShown) {
  if (state.language !== body.dataset.language) return location.reload();
  const before = shown;
  const pieces = piecesOnShow();
  const changed = slots.filter(({ id }) => state.parts[id] !== before.parts[id]);
  for (const slot of changed) slot.innerHTML = state.parts[slot.id] || "";
  if (String(state.classes) !== String(before.classes)) body.className = state.classes.join(" ");
  body.dataset.version = state.version;
  shown = state;
  reveal(state, before);
  if (shapeOf(state) !== shapeOf(before)) fitTable();
  else if (middle.matches(".settled .brief") && changed.includes(middle)) fitMiddle();
  if (before.language) animate(pieces, state, before);
  countDown(state, before);
  onShown(state, before, changed);
  fitNames(changed); // It measures the page, so it comes after every change to it.
}

function showLost() {
  // A command that said that it was stopping has told more than a failed request can.
  const words = shown.hasStopped ? shown.parts.trouble : body.dataset.lost;
  shown = { ...shown, parts: { ...shown.parts, trouble: words } };
  trouble.textContent = words;
}

export function followTable(onShown = () => {}, onLost = () => {}) {
  follow(
    body.dataset.feed,
    (state) => show(state, onShown),
    () => {
      showLost();
      onLost();
    },
  );
}
