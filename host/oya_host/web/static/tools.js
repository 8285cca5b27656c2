// The host's tools. After each change the fields are sent, and the server draws the tool afresh.

import { post } from "./sending.js";

const [dialog, sheet, problem] = ["toolbox", "tool", "tool-problem"].map((id) => document.getElementById(id));
const TYPING_MS = 200;
let tool, pausing;
let sending = Promise.resolve();

function fieldsNow() {
  const data = new FormData(sheet);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name)]));
}

// The fields are read when the request's turn comes, so that quick taps build on each other.
function exchange(more, { opens = null, isTyping = false } = {}) {
  clearTimeout(pausing);
  sending = sending.then(async () => {
    if (!(opens || dialog.open)) return;
    tool = opens ?? tool;
    const response = await post("tool", { tool, fields: { ...(!opens && fieldsNow()), ...more } });
    if (!response) return dialog.close(); // The page underneath says what went wrong.
    const reply = await response.json();
    dialog.querySelector("h2").textContent = reply.title;
    problem.textContent = reply.problem ?? "";
    if (opens) sheet.replaceChildren();
    // Drawing the fields again would take the caret from whoever has begun to type meanwhile.
    const keepsFields = isTyping || sheet.querySelector("[type=number]:focus");
    if (reply.html === undefined) sheet.querySelector(".answer")?.replaceChildren();
    else if (keepsFields) placeAnswer(reply.html);
    else place(reply.html);
    if (opens && !dialog.open) dialog.showModal();
  });
}

function place(html) {
  const focused = sheet.contains(document.activeElement) && document.activeElement;
  sheet.innerHTML = html; // The server has escaped everything in it.
  const isSame = (each) => (focused.name ? each.name === focused.name && each.value === focused.value : each.dataset.press === focused.dataset.press);
  if (focused) [...sheet.elements].find(isSame)?.focus({ preventScroll: true });
}

function placeAnswer(html) {
  const drawn = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  const [now, next] = [sheet, drawn].map((each) => each.querySelector(".answer"));
  if (drawn.querySelectorAll("[name]").length !== sheet.querySelectorAll("[name]").length) place(html);
  else now.replaceWith(next);
}

export function showTools(state) {
  if (!state.classes.includes("host")) dialog.close();
}

addEventListener("click", ({ target }) => {
  const { tool: opens, night, press, instead, close } = target.closest?.("button")?.dataset ?? {};
  if (opens) exchange(night ? { night: [night] } : {}, { opens });
  if (press) exchange({ press: [press] });
  if (dialog.contains(target) && (instead || close !== undefined)) dialog.close();
});

sheet.addEventListener("input", ({ target: { type, name, value } }) => {
  if (type !== "number") return exchange({ changed: [name], [name]: [value] });
  clearTimeout(pausing);
  pausing = setTimeout(exchange, TYPING_MS, {}, { isTyping: true });
});
sheet.addEventListener("submit", (event) => event.preventDefault());
// It may have been showing someone's hand.
dialog.addEventListener("close", () => dialog.open || sheet.replaceChildren());
