// Sending what was tapped, and telling why it was refused.

import { identity } from "./feed.js";

const refusal = document.getElementById("refusal");
const TOLD_MS = 6000, MS_A_LETTER = 150;
let clearing;

export let shown = { parts: {}, classes: [] };

export function noteState(state, before) {
  shown = state;
  if (state.refusal && state.refusal[0] !== before.refusal?.[0]) tell(state.refusal[1]);
  else if (!refusal.matches(".notice") && (state.version !== before.version || state.parts.trouble !== before.parts.trouble)) tell("");
}

export function tell(words, isNotice = false) {
  refusal.textContent = words;
  refusal.classList.toggle("notice", isNotice && Boolean(words));
  clearTimeout(clearing);
  // Someone who is trying to join has nothing else to read, so theirs stays.
  if (!shown.classes.includes("outside")) clearing = setTimeout(() => (refusal.textContent = ""), Math.max(TOLD_MS, words.length * MS_A_LETTER));
}

// Gives the response, or nothing if it failed. The table's own state says whether a move was made.
export async function post(path, request) {
  const headers = { "Content-Type": "application/json", ...identity };
  try {
    const response = await fetch(path, { method: "POST", headers, body: JSON.stringify(request) });
    if (response.ok) return response;
    if (response.status === 503) tell(await response.text());
  } catch {
    tell(document.body.dataset.lost);
  }
}

export function send(request) {
  tell("");
  return post("act", request);
}

addEventListener("click", ({ target }) => {
  const button = target.closest?.("[data-send]");
  // A screen that is passed round may be somebody else's by the time that this arrives.
  if (button) send({ player: shown.player, version: shown.version, ...JSON.parse(button.dataset.send) });
});
