// The two questions that a move can put before it is sent.

import { tickedIn } from "./ticking.js";

const [sure, pack] = ["sure", "pack"].map((id) => document.getElementById(id));
const DOUBLE_TAP_MS = 600;

function isAgreedTo(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === "yes")));
}

export function confirmAllIn(chips) {
  const question = sure.querySelector("p");
  question.textContent = question.dataset.text.replace("{}", chips.toLocaleString());
  const answers = [...sure.querySelectorAll("button")];
  for (const answer of answers) answer.disabled = true;
  setTimeout(() => answers.forEach((answer) => (answer.disabled = false)), DOUBLE_TAP_MS);
  return isAgreedTo(sure);
}

// Real cards, for Oya to judge. Gives the move's details, or null.
export async function askForCards(button) {
  const [[, least, most, pool]] = JSON.parse(button.dataset.asks);
  const picked = () => tickedIn(pack).map(Number);
  const agree = pack.querySelector("[value=yes]");
  pack.querySelector("form").reset();
  pack.querySelector("h2").textContent = button.textContent;
  for (const box of pack.querySelectorAll("input")) box.disabled = !pool.includes(Number(box.value));
  pack.oninput = () => (agree.disabled = picked().length < least || picked().length > most);
  agree.disabled = true;
  return (await isAgreedTo(pack)) ? [picked()] : null;
}

// They were about a table that has since moved on.
export function dropQuestions() {
  for (const dialog of [sure, pack]) if (dialog.open) dialog.close("");
}
