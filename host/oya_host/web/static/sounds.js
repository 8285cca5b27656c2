// Telling a player that it is their turn, or that a discard can be called.

import { recall, remember } from "./remembered.js";

const isOn = document.getElementById("sounds");
const TURN = [880], CALL = [660, 990]; // hertz
const NOTE_SECONDS = 0.12;
let audio;

function sound(pitches) {
  if (!isOn.checked || !audio) return;
  pitches.forEach((frequency, at) => {
    const tone = new OscillatorNode(audio, { frequency });
    tone.connect(new GainNode(audio, { gain: 0.08 })).connect(audio.destination);
    tone.start(audio.currentTime + at * NOTE_SECONDS);
    tone.stop(audio.currentTime + (at + 1) * NOTE_SECONDS);
  });
}

export function announce(state, before) {
  const begins = (name) => state.classes.includes(name) && !before.classes.includes(name);
  // Every screen sounds the wait for calls, whoever can call, so that it gives no hand away.
  if (begins("calls") || begins("may-call")) sound(CALL);
  else if (begins("turn") && audio) {
    sound(TURN);
    if (isOn.checked) navigator.vibrate?.([120, 60, 120]);
  }
  document.title = state.classes.includes("turn") ? `● ${document.body.dataset.yourTurn}` : "Oya";
}

// iOS plays sound only from a context that a tap has started.
addEventListener("click", () => (audio ??= new AudioContext()).resume());
isOn.checked = recall("sounds") !== "false";
isOn.addEventListener("change", () => remember("sounds", isOn.checked));
