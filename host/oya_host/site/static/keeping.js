// Backups, and what the browser has promised to keep.

import { recall, remember } from "./static/remembered.js";
import { focusTable, onFrameMessage, showTable } from "./pages.js";
import { call } from "./python.js";
import { saveFile } from "./saving.js";
import { say, words } from "./words.js";

const byId = (id) => document.getElementById(id);
const [dialog, offer, file, verdict, restore] = ["keeping", "offer", "file", "verdict", "restore"].map(byId);
const MOST_BYTES = 64 << 20; // Anything larger is no backup, and might not fit in the worker's memory.
let ending = "";

// It is named as `oya backup` names its own, by the local time.
export async function saveBackup(label = "oya") {
  const zip = await call("backup");
  if (!zip?.length) return tell([["nothing_saved"]]);
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60_000).toISOString();
  const stamp = local.slice(0, 19).replace("T", "-").replaceAll(":", "");
  saveFile(`${label}-${stamp}.zip`, new Blob([zip], { type: "application/zip" }));
  dropOffer();
}

// The offer is made once for each ending of a night.
export function offerBackup(nightsEnding) {
  ending = nightsEnding;
  offer.hidden = !ending || recall("backup-offered") === ending;
}

function dropOffer() {
  if (ending) remember("backup-offered", ending);
  offer.hidden = true;
  focusTable();
}

function tell(lines) {
  verdict.textContent = lines.map((line) => words(...line)).join("\n");
  restore.hidden = true;
}

async function openDialog() {
  const isKept = await navigator.storage?.persisted?.();
  say(byId("is-kept"), !byId("not-stored").hidden ? "not_stored" : isKept ? "kept" : "may_be_deleted");
  say(byId("is-offline"), navigator.serviceWorker?.controller ? "offline" : "not_offline");
  tell([]);
  dialog.showModal();
}

async function check(chosen) {
  if (chosen.size > MOST_BYTES) return tell([["not_a_backup"]]);
  const zip = new Uint8Array(await chosen.arrayBuffer());
  const { refusal, warnings, losesPlay } = await call("check_backup", zip);
  if (refusal) return tell([refusal]);
  tell([["replaces", chosen.name], ...warnings]);
  restore.hidden = false;
  restore.scrollIntoView({ block: "center" });
  restore.onclick = async () => {
    tell([]);
    if (losesPlay) await saveBackup("before-restore");
    await call("restore", zip);
    dialog.close();
    showTable();
  };
}

file.onchange = () => {
  const [chosen] = file.files;
  file.value = ""; // so that the same file can be chosen again
  if (chosen) check(chosen);
};
byId("choose").onclick = () => file.click();
byId("save").onclick = byId("accept").onclick = () => saveBackup();
byId("decline").onclick = dropOffer;
dialog.addEventListener("close", focusTable);
onFrameMessage(({ opensKeeping }) => opensKeeping && openDialog());
