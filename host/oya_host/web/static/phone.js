// A phone's page. The server words everything; this shows it, and sends back what is tapped.

import { isCovered, marked, showHand } from "./hand.js";
import { follow } from "./table.js";

const [status, refusal, controls, sheets, more, sure] = [
  "status", "refusal", "controls", "sheets", "more", "sure",
].map((id) => document.getElementById(id));
// A tap that was already on its way must not land on a button that has just appeared.
const SETTLE_MS = 350, RESULT_MS = 1500, ANSWER_MS = 700;
let shown = {}, lockedUntil = 0, lastStakes = [], audio;

function lock(milliseconds) {
  lockedUntil = Math.max(lockedUntil, Date.now() + milliseconds);
  controls.classList.add("locked");
  for (const button of controls.querySelectorAll("button")) button.disabled = true;
  setTimeout(unlock, milliseconds + 5);
}

function unlock() {
  if (Date.now() < lockedUntil) return;
  controls.classList.remove("locked");
  for (const button of controls.querySelectorAll("button")) button.disabled = false;
}

async function post(request) {
  lock(ANSWER_MS);
  refusal.textContent = "";
  const headers = { "Content-Type": "application/json" };
  try {
    const response = await fetch("do", { method: "POST", headers, body: JSON.stringify(request) });
    const worded = [403, 409, 422, 503].includes(response.status);
    refusal.textContent = worded ? await response.text() : response.ok ? shown.refusal : "";
  } catch {
    refusal.textContent = shown.stopped;
  }
}

function play(source, ...details) {
  const choice = [...JSON.parse(source.dataset.choice), ...details];
  const request = { choice, version: shown.version };
  const allIn = Number(source.dataset.allIn);
  if (!allIn || (details.length && details[0] !== allIn)) {
    for (const button of controls.children) button.classList.toggle("chosen", button === source);
    return post(request);
  }
  const question = sure.querySelector("p");
  question.textContent = question.dataset.text.replace("{}", allIn.toLocaleString());
  sure.returnValue = "";
  sure.onclose = () => sure.returnValue && post(request);
  // The second half of a double tap must not answer it.
  const answers = [...sure.querySelectorAll("button")];
  for (const answer of answers) answer.disabled = true;
  setTimeout(() => answers.forEach((answer) => (answer.disabled = false)), ANSWER_MS);
  sure.showModal();
}

function offerForMarked() {
  const cards = isCovered() ? "" : marked().sort((a, b) => a - b).join(" ");
  const buttons = [...controls.querySelectorAll("[data-cards], [data-marked]")];
  for (const button of buttons) button.hidden = !cards || (button.dataset.cards ?? cards) !== cards;
  const advice = controls.querySelector("[data-unmarked]");
  if (advice) advice.hidden = buttons.some((button) => !button.hidden);
}

function countRank(form, rank) {
  form.ranks ??= [];
  if (!rank) form.ranks.pop();
  else if (form.ranks.length < form.dataset.most) form.ranks.push(rank);
  form.querySelector("output").value = form.ranks.map((button) => button.textContent).join(" ");
}

controls.addEventListener("click", ({ target }) => {
  const button = target.closest("button[type=button]");
  if (!button) return;
  if ("negate" in button.dataset) {
    const input = button.form.querySelector("input");
    input.value = -input.value || "";
  } else if (button.form) countRank(button.form, button.dataset.rank && button);
  else play(button, ...("marked" in button.dataset ? [marked()] : []));
});

controls.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.matches(".joining")) {
    const seat = event.submitter?.value;
    localStorage.name = form.elements.name.value;
    post({ name: form.elements.name.value, player: seat ? Number(seat) : null });
  } else if (form.matches(".ranks")) {
    if (form.ranks?.length) play(form, form.ranks.map((button) => Number(button.dataset.rank)));
  } else {
    const amounts = [...form.querySelectorAll("select, input")].map(({ value }) => Number(value));
    if (form.matches(".stakes")) lastStakes = amounts;
    play(form, ...amounts);
  }
});

function announceTurn() {
  navigator.vibrate?.([120, 60, 120]);
  if (!audio) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(new GainNode(audio, { gain: 0.08 })).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.15);
}
// iOS plays sound only from a context that a tap has started.
addEventListener("click", () => (audio ??= new AudioContext()).resume());

function showControls(html) {
  const typed = controls.querySelector("[name=name]:not([type=hidden])");
  controls.innerHTML = html; // The server has escaped everything in it.
  // Someone else's joining changes the list of seats, and must not wipe a half-typed name.
  const field = controls.querySelector("[name=name]:not([type=hidden])");
  if (typed) field?.replaceWith(typed);
  else if (field) field.value = localStorage.name ?? "";
  if (typed?.value) typed.focus();
  controls.querySelectorAll(".stakes input").forEach((input, at) => (input.value = lastStakes[at] || ""));
}

function show(state) {
  if (shown.stopped && state.stopped !== shown.stopped) return location.reload(); // another language
  const moved = state.version !== shown.version;
  if (state.status !== shown.status || moved) status.innerHTML = state.status;
  if (state.sheets !== shown.sheets) sheets.innerHTML = state.sheets;
  const cured = state.trouble !== shown.trouble;
  if (state.refusal !== shown.refusal || moved || cured) refusal.textContent = state.refusal;
  if (state.controls !== shown.controls) {
    showControls(state.controls);
    lock(state.result ? RESULT_MS : SETTLE_MS);
  }
  if (moved || cured) {
    sure.close("");
    controls.querySelector(".chosen")?.classList.remove("chosen");
  }
  more.hidden = !state.sheets;
  showHand(state.hand, controls.querySelector("[data-unmarked]") !== null, offerForMarked);
  offerForMarked();
  if (state.turn && !shown.turn) announceTurn();
  document.body.classList.toggle("turn", Boolean(state.turn));
  document.body.classList.toggle("outside", state.version === undefined);
  document.title = state.turn ? `● ${document.body.dataset.yourTurn}` : "Oya";
  shown = state;
}

more.addEventListener("toggle", () => more.open && more.scrollIntoView());
follow("hand", show);
