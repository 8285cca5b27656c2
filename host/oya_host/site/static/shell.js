// Starts the worker, and shows either the table or the reason why there is none.

import { offerBackup, saveBackup } from "./keeping.js";
import { closePages, showTable } from "./pages.js";
import { worker } from "./python.js";
import { say } from "./words.js";

const [cover, message, ways, notStored] = ["cover", "message", "ways", "not-stored"].map((id) => document.getElementById(id));
const progress = cover.querySelector("progress");
// Each reason for not playing is a line of site.txt. These are the buttons that go with it.
const WAYS = {
  elsewhere: ["play-here"],
  blocked: ["again", "play-unsaved"],
  full: ["again", "play-unsaved"],
  unsaved: ["rescue", "again"],
  fault: ["rescue", "again"],
  failed: ["again"],
};

let isPlaying = false, isStoring = false, isOpenElsewhere = false, tabs;
let isTimed = false, wakeLock;

function showCover(reason) {
  isPlaying = false;
  closePages();
  offerBackup("");
  keepAwake(false);
  say(message, reason);
  for (const way of ways.children) way.hidden = !WAYS[reason]?.includes(way.id);
  progress.hidden = reason in WAYS;
  [cover.hidden, notStored.hidden] = [false, true];
}

function start(stores) {
  isStoring = stores;
  showCover("starting");
  worker.postMessage({ start: { stores } });
}

function play() {
  isPlaying = true;
  [cover.hidden, notStored.hidden] = [true, isStoring];
  showTable();
  if (!isStoring) return;
  tabs?.postMessage("taken");
  navigator.storage?.persist?.();
  // Without it Oya still plays, and the backups' dialog says that it will not work offline.
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

function showProgress(bytes) {
  const share = bytes / document.body.dataset.bytes;
  if (share < 1) progress.value = share;
  else {
    progress.removeAttribute("value");
    say(message, "starting");
  }
}

// A locked tablet stops its pages, and a tournament's clock with them.
function keepAwake(isWanted) {
  isTimed = isWanted;
  wakeLock?.then((lock) => lock?.release());
  wakeLock = isTimed ? navigator.wakeLock?.request("screen").catch(() => {}) : undefined;
}

document.addEventListener("visibilitychange", () => {
  keepAwake(isTimed);
  worker.postMessage({ checkWriter: true }); // A tab that has been asleep has heard nothing.
});

function hearTab({ data }) {
  if (data === "playing") isOpenElsewhere = true;
  if (!isPlaying || !isStoring) return;
  if (data === "asking") tabs.postMessage("playing");
  if (data === "taken") worker.postMessage({ checkWriter: true });
}

// Tabs tell each other who is playing, but only as a courtesy. It is store.js that stops a second writer.
try {
  tabs = Object.assign(new BroadcastChannel("oya"), { onmessage: hearTab });
} catch {
  // A browser that blocks site data may refuse this too. The worker will find that out, and say so.
}

worker.onerror = () => showCover("failed");
worker.onmessage = ({ data }) => {
  if (data.bytes) showProgress(data.bytes);
  if (data.isLoaded && isOpenElsewhere) showCover("elsewhere");
  else if (data.isLoaded) start(true);
  if (data.isStarted) play();
  if (data.stopped) showCover(data.stopped);
  if (data.night) {
    offerBackup(data.night.ending);
    keepAwake(data.night.isTimed);
  }
};

document.getElementById("play-here").onclick = () => start(true);
document.getElementById("play-unsaved").onclick = () => start(false);
document.getElementById("again").onclick = () => location.reload();
document.getElementById("rescue").onclick = () => saveBackup();
addEventListener("beforeunload", (event) => isPlaying && !isStoring && event.preventDefault());

say(message, "loading");
tabs?.postMessage("asking");
worker.postMessage({ load: new URL(`${document.body.dataset.runtime}/`, location).href });
