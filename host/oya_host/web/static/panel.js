// The panel beside the table, which on a small screen slides over it.

import { shown } from "./sending.js";

const root = document.documentElement;
const [panel, last] = ["panel", "last"].map((id) => document.getElementById(id));
const tabs = [...panel.querySelectorAll("[data-tab]")];
const TAB_NEEDS = { mine: "seated", review: "practising" }; // the class without which a tab is hidden
let isLastHandOpen = false;

// These change with every move, so they are drawn only while someone can see them.
const drawn = { moves: null, standings: null };

function drawInSight() {
  if (!root.matches(".panel-open, .with-panel")) return;
  for (const id of Object.keys(drawn)) {
    const html = shown.parts[id] ?? "";
    if (html !== drawn[id]) document.getElementById(id).innerHTML = drawn[id] = html;
  }
}
new ResizeObserver(drawInSight).observe(panel);

function showTab(name) {
  for (const tab of tabs) tab.setAttribute("aria-pressed", tab.dataset.tab === name);
  for (const section of panel.querySelectorAll("[data-of]")) section.hidden = section.dataset.of !== name;
}

export function openPanel(name) {
  if (name) showTab(name);
  root.classList.add("panel-open");
}

export const closePanel = () => root.classList.remove("panel-open");

export function showPanel(state, before, changedIds) {
  const needed = TAB_NEEDS[tabs.find((tab) => tab.ariaPressed === "true")?.dataset.tab];
  const isGone = needed && !state.classes.includes(needed);
  if (state.tab !== before.tab || isGone) showTab(state.tab);
  drawInSight();
  if (changedIds.includes("invitation")) {
    for (const code of panel.querySelectorAll(".invitation")) code.innerHTML = state.parts.invitation ?? "";
  }
  if (changedIds.includes("last") && last.firstChild) last.firstChild.open = isLastHandOpen;
}

last.addEventListener("toggle", ({ target }) => (isLastHandOpen = target.open), true);
document.getElementById("open-panel").addEventListener("click", () => openPanel());
document.getElementById("tools").addEventListener("click", ({ target }) => target.id === "open-review" && openPanel("review"));
panel.addEventListener("click", ({ target }) => {
  if (target.dataset.tab) showTab(target.dataset.tab);
  if (target.matches("#close-panel, #mine button")) closePanel();
});
