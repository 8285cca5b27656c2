// The simulated device: its display, lights, buzzer and switches.

import { follow } from "./feed.js";
import { send } from "./keypad.js";
import { endReveal } from "./motion.js";
import { recall, remember } from "./remembered.js";

const [desk, oled, text, led, busy, buzzer, power, sound] = [
  "desk", "oled", "text", "led", "busy", "buzzer", "power", "sound",
].map((id) => document.getElementById(id));
const { width: WIDTH, height: HEIGHT } = oled;
const LONGEST_BEEP_MS = 1000;
let before, audio, silentAt = 0;

function paint({ picture, contrast }) {
  const pages = atob(picture);
  const image = new ImageData(WIDTH, HEIGHT);
  // Even at its lowest contrast an OLED can be read.
  const lit = [225, 243, 255, 70 + 185 * Math.sqrt(contrast / 255)];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const on = (pages.charCodeAt((y >> 3) * WIDTH + x) >> (y & 7)) & 1;
      if (on) image.data.set(lit, 4 * (y * WIDTH + x));
    }
  }
  oled.getContext("2d").putImageData(image, 0, 0);
}

// Every pixel gets the same whole number of the screen's own.
new ResizeObserver(([{ contentRect }]) => {
  const scale = Math.max(1, Math.floor((contentRect.width * devicePixelRatio) / WIDTH));
  oled.style.width = `${(scale * WIDTH) / devicePixelRatio}px`;
}).observe(oled.parentElement);

function beep([, hertz, milliseconds]) {
  const length = Math.min(Math.max(milliseconds, 8), LONGEST_BEEP_MS);
  buzzer.animate([{ color: "#e39b17" }, {}], 150 + length);
  if (!sound.checked || !navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.02 })).connect(audio.destination);
  const start = Math.max(silentAt, audio.currentTime);
  silentAt = start + length / 1000;
  tone.start(start);
  tone.stop(silentAt);
}

// Whoever turns to the device wants to read it, and not to wait for an all-in's board.
desk.addEventListener("pointerdown", endReveal);
addEventListener("keydown", endReveal);

power.addEventListener("change", () => send({ power: power.checked }));

// While the device asks for a name, the keyboard types it. Enter on an empty line is still #.
const naming = document.getElementById("naming");
const nameField = naming.elements.name;
nameField.addEventListener("input", () => nameField.setCustomValidity(""));
naming.addEventListener("submit", async (event) => {
  event.preventDefault();
  const response = await send({ name: nameField.value });
  if (response?.status === 422) nameField.setCustomValidity(await response.text());
  nameField.reportValidity();
});

function showDevice(state) {
  if (state.typing !== before?.typing) {
    naming.hidden = !state.typing;
    naming.reset();
    nameField.setCustomValidity("");
    state.typing ? nameField.focus() : nameField.blur();
  }
  desk.classList.toggle("has-result", state.isRunOut);
  paint(state);
  if (state.text !== before?.text) text.textContent = state.text;
  if (state.on !== before?.on) power.checked = state.on;
  text.lang = state.language;
  led.classList.toggle("lit", state.led);
  led.ariaLabel = state.led ? "LED ●" : "LED ○";
  busy.hidden = !state.busy;
  const heard = before?.beeps.at(-1)?.[0] ?? 0;
  if (before) state.beeps.filter(([when]) => when > heard).forEach(beep);
  before = state;
}

// Nobody is left to say that # has come up, so a hand would stay on show.
function goDark() {
  if (before) showDevice({ ...before, picture: "", text: "", led: false, busy: false });
}

// Either the device or the table can be put away, but never both.
const root = document.documentElement;
const hideTable = document.getElementById("hide-table");
const tableLabels = [hideTable.textContent, hideTable.dataset.other];

function putAway(which) {
  root.dataset.away = which;
  hideTable.textContent = tableLabels[which === "table" ? 1 : 0];
  remember("away", which);
}

hideTable.addEventListener("click", () => putAway(root.dataset.away === "table" ? "" : "table"));
document.getElementById("hide-device").addEventListener("click", () => putAway("device"));
document.getElementById("show-device").addEventListener("click", () => putAway(""));
putAway(recall("away") ?? "");

follow("device", showDevice, goDark);
