// The frames that show the simulator's pages. frame.js runs inside them, and sends the messages that are read here.

import { recall, remember } from "./static/remembered.js";
import { worker } from "./python.js";
import { saveFile } from "./saving.js";
import { browserLanguage, speak } from "./words.js";

const [playing, over, savePaper] = ["playing", "over", "save-paper"].map((id) => document.getElementById(id));

function frameOf(path) {
  const frame = document.createElement("iframe");
  frame.src = new URL(`./?${encodeURIComponent(path)}`, import.meta.url);
  frame.title = "Oya";
  return frame;
}

export function showTable() {
  // A phone has room for the table or the device, and a newcomer needs the table.
  if (recall("away") === null && innerWidth < 1000) remember("away", "device");
  playing.replaceChildren(frameOf(""));
  playing.hidden = false;
  focusTable();
}

// The computer's keyboard presses the device's keys only while their frame has the focus.
export const focusTable = () => playing.firstChild?.focus();

export function closePages() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  playing.replaceChildren();
  playing.hidden = true;
}

// A tablet would put this tab to sleep behind a new one, so what asks for a new tab opens over the table.
function openOver(path) {
  over.querySelector("iframe")?.remove();
  savePaper.hidden = true;
  over.append(frameOf(path));
  if (!over.open) over.showModal();
}

over.addEventListener("close", () => {
  if (!over.open) over.querySelector("iframe")?.remove();
  focusTable();
});

function offerToSave({ name, blob }) {
  savePaper.onclick = () => saveFile(name, blob);
  savePaper.hidden = false;
}

export function onFrameMessage(act) {
  addEventListener("message", (event) => event.origin === location.origin && act(event.data, event.ports));
}

onFrameMessage(({ request, open, closes, paper, language }, ports) => {
  if (request) {
    request.headers["accept-language"] = browserLanguage;
    worker.postMessage({ request }, ports);
  }
  if (open !== undefined) openOver(open);
  if (closes) over.close();
  if (paper) offerToSave(paper);
  if (language) speak(language);
});
