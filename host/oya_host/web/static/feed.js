// Following a state that the command serves. An old TV runs this file, so it uses nothing after 2018.
// The response stays open. Its first line is the whole state, and each later one is what has changed.

const PATIENCE_MS = 5000; // A command that is running sends a line every two seconds.
const RETRY_MS = 1000;

// Where cookies are blocked, the tab's own history keeps the token through a reload.
const token = (history.state && history.state.token) || document.body.dataset.token;
if (token) history.replaceState({ token }, "");
export const identity = token ? { "X-Oya-Phone": token } : {};

const isObject = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

function merged(state, patch) {
  const result = { ...state };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = isObject(value) ? merged(result[key], value) : value;
  }
  return result;
}

// It returns when the command ends the response, and throws if it fails or falls silent.
async function listen(path, request, onState) {
  let patience = setTimeout(() => request.abort(), PATIENCE_MS);
  const response = await fetch(`${path}?follow`, { signal: request.signal, headers: identity });
  if (!response.ok) throw new Error(response.statusText);
  const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
  let state = {};
  let unfinished = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    clearTimeout(patience);
    patience = setTimeout(() => request.abort(), PATIENCE_MS);
    const lines = (unfinished + decoder.decode(piece.value, { stream: true })).split("\n");
    unfinished = lines.pop();
    const patches = lines.filter((line) => line !== "{}").map((line) => JSON.parse(line));
    state = patches.reduce(merged, state);
    // A fault in showing it is the page's own, and must not pass for a lost connection.
    if (patches.length) Promise.resolve(state).then(onState);
  }
}

export async function follow(path, onState, onLost) {
  let request;
  let wake = () => {};
  let isRestarted = false;
  // A browser opens only six connections to one address, and old tabs must not use them all up.
  const isResting = () => document.hidden && "isLocal" in document.body.dataset;

  // A locked phone drops its connections, and one that comes back must not wait for them to time out.
  function restart() {
    if (document.hidden && !isResting()) return;
    isRestarted = true;
    request.abort();
    wake();
  }
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);

  for (;;) {
    request = new AbortController();
    isRestarted = false;
    try {
      if (isResting()) await new Promise((shown) => (wake = shown));
      else await listen(path, request, onState);
    } catch (error) {
      if (!isRestarted) onLost();
    }
    if (!isRestarted) await new Promise((retry) => setTimeout((wake = retry), RETRY_MS));
  }
}
