// The player's own cards: covering, sorting and marking them.

import { recall, remember } from "./remembered.js";
import { send, shown } from "./sending.js";

const root = document.documentElement;
const [hand, cover, tools, stayOpen] = ["hand", "cover", "tools", "stay-open"].map((id) => document.getElementById(id));
const OPEN_MS = 30000; // without a touch
const DOUBLE_TAP_MS = 400;
let isLifted = false, liftedAt = 0, closing;
let held = [], marks = [];

const cards = () => [...hand.querySelectorAll("[data-card]")];
const numberOf = (card) => Number(card.dataset.card);

export function isCovered() {
  if (shown.cover === "none") return false;
  if (shown.cover === "shut" || shown.mustLook) return true;
  return !isLifted && !(shown.cover === "phone" && stayOpen.checked);
}

export const marked = () => (isCovered() ? [] : [...marks]);

export function mark(numbers) {
  marks = numbers.filter((number) => held.includes(number));
  draw();
}

function draw() {
  root.classList.toggle("covered", isCovered());
  cover.hidden = !held.length || !isCovered();
  for (const card of cards()) card.setAttribute("aria-pressed", marks.includes(numberOf(card)));
  for (const why of document.querySelectorAll("[data-why]")) why.hidden = !marks.includes(Number(why.dataset.why));
  dispatchEvent(new Event("marked"));
}

function lift() {
  if (!isLifted) liftedAt = Date.now();
  isLifted = true;
  clearTimeout(closing);
  closing = setTimeout(coverHand, OPEN_MS);
  draw();
}

export function coverHand() {
  if (isLifted && shown.cover === "open") send({ do: "close" });
  isLifted = false;
  draw();
}

function arrange() {
  const place = (card) => Number(recall("sort") === "suit" ? card.dataset.bySuit : card.dataset.byRank);
  const sorted = cards().sort((one, other) => place(one) - place(other));
  sorted[0]?.parentElement.append(...sorted);
  arrangeOnTheFelt();
}

// Someone alone has their cards face up at their seat as well, where they lie in the same order.
function arrangeOnTheFelt() {
  if (shown.cover !== "none" || shown.classes.includes("shared")) return;
  const faceOf = ({ dataset }) => dataset.rank + dataset.suit;
  const faces = cards().map(faceOf);
  const lying = [...document.querySelectorAll("#seat0 .card")];
  const sorted = [...lying].sort((one, other) => faces.indexOf(faceOf(one)) - faces.indexOf(faceOf(other)));
  if (sorted.some((card, at) => card !== lying[at])) sorted[0].parentElement.append(...sorted);
}

export function showHand(state, before, changedIds) {
  const isOtherHand = String(state.round) !== String(before.round) || state.player !== before.player;
  if (isOtherHand || state.cover === "shut") isLifted = false;
  // A screen that is passed round is sent the cards only once their owner has asked for them.
  if (state.cover === "open" && before.cover !== "open" && before.language) lift();
  if (changedIds.includes("hand")) {
    const fresh = cards().filter((card) => !held.includes(numberOf(card)));
    const style = isOtherHand || fresh.length === cards().length ? "new" : "fresh";
    for (const card of isOtherHand ? cards() : fresh) card.classList.add(style);
    held = cards().map(numberOf);
    hand.style.setProperty("--cards", held.length);
    arrange();
  } else if (changedIds.includes("seat0")) arrangeOnTheFelt();
  mark(state.mayMark && state.version === before.version ? marks : []);
}

cover.addEventListener("click", () => {
  const { cover: kind, player, version, mustLook } = shown;
  if (kind === "shut") return send({ do: "open", player, version });
  if (mustLook) send({ do: "play", choice: ["look"], version });
  lift();
});

// Whether some move could play all of these. If none could, the latest takes the others' place.
function goTogether(numbers) {
  if (document.querySelector("[data-takes=marked]")) return true;
  const plays = (button) => numbers.every((number) => button.dataset.cards.split(" ").includes(String(number)));
  return [...document.querySelectorAll("[data-cards]")].some(plays);
}

hand.addEventListener("click", ({ target }) => {
  if (Date.now() - liftedAt < DOUBLE_TAP_MS) return;
  const card = target.closest("[data-card]");
  if (!(card && shown.mayMark)) return coverHand();
  const number = numberOf(card);
  if (marks.includes(number)) mark(marks.filter((other) => other !== number));
  else mark(goTogether([...marks, number]) ? [...marks, number] : [number]);
  lift();
});

tools.addEventListener("click", ({ target }) => {
  if (target.id === "hint" && shown.cover === "phone") lift();
  if (target.id !== "sort") return;
  remember("sort", recall("sort") === "suit" ? "rank" : "suit");
  arrange();
});

stayOpen.checked = recall("stayOpen") === "true";
stayOpen.addEventListener("change", () => {
  remember("stayOpen", stayOpen.checked);
  draw();
});
document.addEventListener("visibilitychange", coverHand);
