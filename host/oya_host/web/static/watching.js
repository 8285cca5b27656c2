// The page of a TV, or of any other spectator.

import { followTable } from "./table.js";

// Nobody touches this screen all evening. A browser drops the lock whenever the page is hidden.
function stayAwake() {
  if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(() => {});
}
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

const root = document.documentElement;
document.getElementById("app").addEventListener("dblclick", () => {
  if (!root.requestFullscreen) return;
  if (document.fullscreenElement) document.exitFullscreen();
  else root.requestFullscreen();
});

followTable();
