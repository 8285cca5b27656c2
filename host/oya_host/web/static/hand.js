// The phone's own cards: covering, sorting and marking them.

const [holding, hand, cover, sort, stayOpen] = ["holding", "hand", "cover", "sort", "stay-open"].map(
  (id) => document.getElementById(id),
);
const OPEN_MS = 15000; // without a touch
let closing, shownHand, mayMark = false, onMarked = () => {};

const cards = () => [...hand.querySelectorAll("[data-card]")];
const numberOf = (card) => Number(card.dataset.card);
const isMarked = (card) => card.getAttribute("aria-pressed") === "true";
export const marked = () => cards().filter(isMarked).map(numberOf);

function open(isOpen) {
  holding.classList.toggle("covered", !isOpen && !stayOpen.checked);
  clearTimeout(closing);
  if (isOpen) closing = setTimeout(open, OPEN_MS, false);
  onMarked();
}
export const isCovered = () => holding.classList.contains("covered");

function arrange() {
  const bySuit = localStorage.sort === "suit";
  // Runs are read from the ace up.
  const place = (card) => (bySuit && card < 52 ? (card & 3) * 64 + ((card + 4) % 52) : -card);
  const sorted = cards().sort((a, b) => place(numberOf(a)) - place(numberOf(b)));
  sorted[0]?.parentElement.append(...sorted);
  sort.textContent = bySuit ? sort.dataset.rank : sort.dataset.suit;
  sort.hidden = sorted.length < 5;
}

export function showHand(html, marks, whenMarked) {
  [mayMark, onMarked] = [marks, whenMarked];
  holding.hidden = !html;
  if (html !== shownHand) {
    const before = cards().map(numberOf);
    hand.innerHTML = shownHand = html; // The server has escaped everything in it.
    const fresh = cards().filter((card) => !before.includes(numberOf(card)));
    if (fresh.length < cards().length) fresh.forEach((card) => card.classList.add("fresh"));
    else open(false);
    arrange();
  }
  if (!mayMark) cards().forEach((card) => card.removeAttribute("aria-pressed"));
}

cover.addEventListener("click", () => open(true));
hand.addEventListener("click", ({ target }) => {
  const card = target.closest("[data-card]");
  if (card && mayMark) card.setAttribute("aria-pressed", !isMarked(card));
  open(mayMark);
});
sort.addEventListener("click", () => {
  localStorage.sort = localStorage.sort === "suit" ? "rank" : "suit";
  arrange();
});
stayOpen.checked = localStorage.stayOpen === "true";
stayOpen.addEventListener("change", () => {
  localStorage.stayOpen = stayOpen.checked;
  open(false);
});
document.addEventListener("visibilitychange", () => open(false));
open(false);
