// What the tray adds to a move: an amount, stakes, ranks or winners. Touching the tray plays nothing.

import { mark, marked } from "./hand.js";
import { tickedIn } from "./ticking.js";

const tray = document.getElementById("tray");
const part = (selector) => tray.querySelector(selector);
const SLIDER_MOST = 100;
let ranks = [], stakes = [];

const within = (figure, { least, most }) => Number.isInteger(figure) && least <= figure && figure <= most;
const counted = (list, ask) => (within(list.length, ask) ? [list] : null);

const READERS = {
  amount(asks) {
    const amount = Number(part("[type=number]").value);
    if (!within(amount, asks.at(-1))) return null;
    return asks[0].kind === "player" ? [Number(part("select").value), amount] : [amount];
  },
  stakes: () => (JSON.parse(part(".stakes").dataset.oneOf).some((at) => stakes[at]) ? [...stakes] : null),
  marked: ([ask]) => counted(marked(), ask),
  ranks: ([ask]) => counted(ranks.map((button) => Number(button.dataset.rank)), ask),
  winners(asks) {
    const lists = [...tray.querySelectorAll(".picks")].map((picks) => tickedIn(picks).map(Number));
    return lists.every((list, at) => within(list.length, asks[at])) ? lists : null;
  },
  cards: () => [], // They are asked for once the button has been tapped.
};

// Null while what the tray holds would not do for that button.
export function detailsFor(button) {
  const asks = JSON.parse(button.dataset.asks).map(([kind, least, most]) => ({ kind, least, most }));
  return READERS[button.dataset.takes](asks);
}

// The slider's first half covers the first quarter of the range, where most bets are.
function slid(position) {
  const field = part("[type=number]");
  const [least, most, step] = [field.min, field.max, part(".amount").dataset.step].map(Number);
  if (position === SLIDER_MOST) return most;
  const exact = least + (most - least) * (position / SLIDER_MOST) ** 2;
  return position ? Math.min(most, Math.max(least, Math.round(exact / step) * step)) : least;
}

function moveSlider() {
  const { min, max, value } = part("[type=number]");
  const slider = part("[type=range]");
  if (slider) slider.value = SLIDER_MOST * Math.sqrt(Math.max(0, value - min) / (max - min || 1));
}

function setAmount(amount) {
  part("[type=number]").value = amount;
  moveSlider();
}

function setStakes(wanted) {
  const { weights, allIn } = part(".stakes").dataset;
  const spots = [...tray.querySelectorAll("[name=spot]")];
  const cost = JSON.parse(weights).reduce((sum, weight, at) => sum + weight * wanted[at], 0);
  if (!(cost <= Number(allIn)) || spots.some((spot, at) => wanted[at] > spot.dataset.most)) return;
  stakes = wanted;
  tray.querySelectorAll(".stakes output").forEach((output, at) => (output.value = stakes[at]));
}

function addChips(chips) {
  const spot = Number(part("[name=spot]:checked").value);
  setStakes(stakes.map((stake, at) => (at === spot ? stake + chips : stake)));
}

function countRank(button) {
  if (button) ranks.push(button);
  else ranks.pop();
  part(".ranks output").value = ranks.map(({ textContent }) => textContent).join(" ");
}

export function showDetails(state, before, changed) {
  const hasTurned = state.version !== before.version && state.player !== before.player;
  if (changed.includes(tray) || hasTurned) {
    ranks = [];
    if (part(".stakes")) {
      const last = stakes; // Most people stake the same again.
      setStakes([0, 0, 0]);
      setStakes(last);
    }
  }
  if (state.hint && String(state.hint) !== String(before.hint)) showHinted(state.hint);
}

function showHinted([verb, ...details]) {
  if (part(".stakes")) setStakes(details);
  else if (verb === "bet" && part(".amount")) setAmount(details[0]);
  else if (["draw", "discard"].includes(verb) && Array.isArray(details[0])) mark(details[0]);
  else if (verb === "discard" || verb === "layoff") mark(details.slice(0, 1));
}

tray.addEventListener("input", ({ target }) => {
  if (target.type === "range") part("[type=number]").value = slid(Number(target.value));
  if (target.type === "number") moveSlider();
});
tray.addEventListener("focusin", ({ target }) => target.type === "number" && target.select());
tray.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const data = button?.dataset ?? {};
  if (data.size) setAmount(data.size);
  else if ("negate" in data) setAmount(-part("[type=number]").value || "");
  else if (data.chips) addChips(Number(data.chips));
  else if ("clear" in data) setStakes([0, 0, 0]);
  else if (data.rank) countRank(button);
  else if ("erase" in data) countRank();
});
