// The buttons that make a move. Each has its choice in `data-choice`, and may have more of these:
//   data-takes    what is added to the choice, which details.js reads from the tray
//   data-asks     the bounds of that
//   data-cards    the cards of the hand that it plays
//   data-all-in   the amount that has to be confirmed
//   data-as-host  that the move is the host's, and not the player's

import { detailsFor, showDetails } from "./details.js";
import { marked } from "./hand.js";
import { askForCards, confirmAllIn, dropQuestions } from "./questions.js";
import { send, shown } from "./sending.js";

const [dock, way] = ["dock", "way"].map((id) => document.getElementById(id));
const guarded = [...document.querySelectorAll(".guarded")];
// A tap that was already on its way must not land on a button that has just appeared.
const SETTLE_MS = 400, RESULT_MS = 1200, DOUBLE_TAP_MS = 500;
const ACTING = "button:is([data-choice], [data-send], [data-form])";
const lockedUntil = new Map();

function lock(zone, milliseconds) {
  lockedUntil.set(zone, Math.max(lockedUntil.get(zone) ?? 0, Date.now() + milliseconds));
  setTimeout(offer, milliseconds + 5);
}

// A discard needs its card marked. Melds and lay-offs all show, until a marked card rules them out.
function suitsMarks(button, marks) {
  const cards = button.dataset.cards.split(" ").map(Number);
  const isInTray = !button.parentElement.matches(".slot");
  return (isInTray || marks.length > 0) && marks.every((card) => cards.includes(card));
}

function offer() {
  const marks = marked();
  for (const zone of guarded) {
    const isLocked = Date.now() < lockedUntil.get(zone);
    for (const button of zone.querySelectorAll(ACTING)) {
      const details = button.dataset.takes ? detailsFor(button) : [];
      if (button.dataset.cards) button.hidden = !suitsMarks(button, marks);
      if (button.dataset.takes === "amount") button.querySelector("b").textContent = details?.at(-1).toLocaleString() ?? "";
      button.disabled = isLocked || !details;
      button.classList.toggle("settling", isLocked && Boolean(details));
    }
  }
}

export function showDock(state, before, changed) {
  const hasMoved = state.version !== before.version;
  if (hasMoved) dropQuestions();
  showDetails(state, before, changed);
  for (const zone of changed) if (guarded.includes(zone) && !state.hint) lock(zone, SETTLE_MS);
  if (state.classes.includes("settled") && !before.classes.includes("settled")) lock(way, RESULT_MS);
  offer();
}

async function play(button) {
  const { version, player } = shown;
  const { takes, allIn, asHost } = button.dataset;
  const details = takes === "cards" ? await askForCards(button) : takes ? detailsFor(button) : [];
  if (!details) return;
  const isAllIn = allIn && (!takes || details[0] === Number(allIn));
  if (isAllIn && !(await confirmAllIn(Number(allIn)))) return;
  const choice = [...JSON.parse(button.dataset.choice), ...details];
  send({ do: "play", choice, version, player, asHost: asHost !== undefined });
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.(ACTING);
  if (button?.dataset.choice) play(button);
  if (button?.closest(".guarded")) {
    for (const zone of guarded) lock(zone, DOUBLE_TAP_MS);
    setTimeout(offer); // A button that is disabled at once would not reach the other listeners.
  }
});

dock.addEventListener("change", ({ target }) => target.id === "own-game" && target.selectedIndex && play(target.selectedOptions[0]));
dock.addEventListener("keydown", ({ key, target }) => {
  const buttons = dock.querySelectorAll("[data-takes=amount]");
  if (key === "Enter" && target.matches("input") && buttons.length === 1) buttons[0].click();
});
for (const change of ["input", "click"]) dock.addEventListener(change, () => offer());
addEventListener("marked", offer);
