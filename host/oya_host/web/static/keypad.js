// The sixteen keys, by mouse, touch and keyboard. A key is down while anything holds it.

const ALIASES = { Enter: "#", Backspace: "*", Escape: "*" };
const buttons = new Map([...document.querySelectorAll("[data-key]")].map((b) => [b.dataset.key, b]));
const holders = new Map(); // a pointer or a physical key, and the key that it holds
const HOLD_MS = Number(document.querySelector(".keypad").dataset.holdMs);
let sending = Promise.resolve();
let undecided; // a press of # that is not yet known to be a tap or a hold

function post(message) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(message);
  return fetch("do", { method: "POST", headers, body, keepalive: true }).catch(() => {});
}

// One at a time, so that a release never overtakes its press.
export function send(message) {
  return (sending = sending.then(() => post(message)));
}

// A busy computer delays messages, so # is timed here, and sent only as a whole tap or a hold.
// Every time is an event's own, which says when the finger moved and not when the page noticed.
function timeHold(at) {
  const press = (undecided = { key: "#", at });
  // Before it draws a frame, a browser delivers a release that has been waiting.
  const check = () => requestAnimationFrame(() => undecided === press && decide(at + HOLD_MS + 1));
  setTimeout(check, at + HOLD_MS - performance.now());
}

function decide(now) {
  if (!undecided) return;
  send({ ...undecided, move: now - undecided.at >= HOLD_MS ? "hold" : "tap" });
  undecided = undefined;
}

function move(key, down, at) {
  if ([...holders.values()].includes(key)) return;
  buttons.get(key).classList.toggle("down", down);
  // As on the device, another key's press ends the wait for a hold.
  if (down || key === "#") decide(at);
  if (down && key === "#") timeHold(at);
  else send({ key, move: down ? "down" : "up", at });
}

function press(holder, key, { timeStamp }) {
  if (holders.has(holder)) return;
  move(key, true, timeStamp);
  holders.set(holder, key);
}

function release(holder, { timeStamp }) {
  const key = holders.get(holder);
  if (holders.delete(holder)) move(key, false, timeStamp);
}

function releaseAll(event) {
  [...holders.keys()].forEach((holder) => release(holder, event));
}

for (const [key, button] of buttons) {
  button.addEventListener("pointerdown", (event) => {
    if (event.button) return;
    button.setPointerCapture(event.pointerId);
    press(event.pointerId, key, event);
  });
  for (const ending of ["pointerup", "lostpointercapture"]) {
    button.addEventListener(ending, (event) => release(event.pointerId, event));
  }
  button.addEventListener("contextmenu", (event) => event.preventDefault());
  // A screen reader clicks with no pointer.
  button.addEventListener("click", (event) => {
    if (event.detail || event.pointerType) return;
    press(button, key, event);
    release(button, event);
  });
}

// Enter presses a link or a button that has the focus, so none keeps it from a click.
for (const ending of ["click", "auxclick"]) {
  addEventListener(ending, ({ target, detail }) => {
    const control = target.closest?.(detail ? "a, #app button, .shown button" : "a");
    control?.blur();
  });
}

// The table's own fields, buttons and dialogs keep their keys.
function isForThePage({ key, target }) {
  if (document.documentElement.dataset.away === "device" || document.querySelector("dialog[open]")) return true;
  return target.matches?.(key === "Enter" ? "a, summary, #app *, .shown *" : "#app input, #app select");
}

addEventListener("keydown", (event) => {
  // AltGr, which types # on some keyboards, can count as Ctrl and Alt.
  const shortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (shortcut && !event.getModifierState("AltGraph")) return;
  if (isForThePage(event)) return;
  if (event.target.id === "name" && (event.target.value || !ALIASES[event.key])) return;
  const focused = event.key === " " && event.target.dataset.key;
  const key = focused || ALIASES[event.key] || event.key.toUpperCase();
  if (!buttons.has(key)) return;
  event.preventDefault();
  if (!event.repeat) press(event.code, key, event);
});
addEventListener("keyup", (event) => {
  if (holders.has(event.code)) event.preventDefault();
  release(event.code, event);
});
addEventListener("blur", releaseAll);
document.addEventListener("visibilitychange", releaseAll);
addEventListener("pagehide", () => post({ release: true }));
send({ release: true });
