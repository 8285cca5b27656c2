// What moves on the table: cards and chips that arrive, an all-in's board, and the wait for calls.

const root = document.documentElement;
const [felt, countdown] = ["felt", "countdown"].map((id) => document.getElementById(id));
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");
const DEAL_GAP_MS = 45, MOST_DEAL_MS = 500, STAGE_MS = 1700, CALL_SECONDS = 3;
const all = (selector) => Array.from(felt.querySelectorAll(selector));

// Each piece by its name, with the place that it lies in.
export function piecesOnShow() {
  return new Map(all("[data-piece]").map((piece) => [piece.dataset.piece, [piece, piece.closest(".place")]]));
}

export function animate(piecesBefore, state, before) {
  if (prefersStillness.matches) return;
  const pieces = piecesOnShow();
  const arrived = Array.from(pieces.keys()).filter((name) => !piecesBefore.has(name));
  const gap = Math.min(DEAL_GAP_MS, MOST_DEAL_MS / arrived.length);
  arrived.forEach((name, at) => {
    const [piece] = pieces.get(name);
    if (piece.classList.contains("card")) piece.style.animationDelay = `${at * gap}ms`;
    piece.classList.add("new");
  });
  const betsAreOver = !Array.from(pieces.keys()).some((name) => name.startsWith("bet-"));
  if (betsAreOver && state.version > before.version) sweepBets(piecesBefore);
}

function sweepBets(pieces) {
  pieces.forEach(([chips, place], name) => {
    // The felt has no room for a place whose seat has gone, so chips there would squeeze the middle.
    if (!name.startsWith("bet-") || !place.firstChild) return;
    chips.removeAttribute("data-piece");
    chips.classList.add("swept");
    chips.addEventListener("animationend", () => chips.remove());
    place.appendChild(chips);
  });
}

let stage = null; // of an all-in, while its board is being turned over
let turning;

export function reveal(state, before) {
  root.classList.toggle("run-out", Boolean(state.stages));
  if (!state.stages) stage = null;
  else if (before.language && !before.stages) turnTo(0, state.stages);
  showStage();
}

function turnTo(next, stages) {
  clearTimeout(turning);
  stage = next <= stages ? next : null;
  // The last card lies there for a moment before anyone is told what it means.
  const pause = next < stages ? STAGE_MS : STAGE_MS / 2;
  if (stage !== null) turning = setTimeout(() => stage !== null && turnTo(next + 1, stages), pause);
  showStage();
}

function showStage() {
  root.classList.toggle("revealing", stage !== null);
  for (const card of all("[data-from]")) {
    const from = Number(card.dataset.from);
    card.classList.toggle("later", stage !== null && from > stage);
    card.classList.toggle("turned", from === stage);
  }
  for (const chance of all(".chance")) chance.classList.toggle("now", Number(chance.dataset.at) === stage);
}

// Nobody has to wait for the cards.
export const endReveal = () => stage !== null && turnTo(Infinity, 0);
felt.addEventListener("click", endReveal);

let ticking;

export function countDown(state, before) {
  const waits = state.classes.includes("calls");
  if (waits && before.classes.includes("calls") && state.version === before.version) return;
  clearInterval(ticking);
  let left = CALL_SECONDS;
  countdown.textContent = waits ? left : "";
  if (waits) ticking = setInterval(() => (countdown.textContent = Math.max(1, --left)), 1000);
}
