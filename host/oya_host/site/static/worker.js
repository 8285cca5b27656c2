// Runs worker.py. It does one thing at a time, and stores what that changed before any page hears of it.

import { loadOya } from "./loading.js";
import * as store from "./store.js";

const TICK_MS = 40;
const ports = new Map(); // on which each request is answered, by its number
let pyodide, python;
let isRunning = false, isStoring = false;
let requests = 0, toldNight = "", ticking;
let queue = Promise.resolve();

function inTurn(work) {
  queue = queue.then(work).catch((error) => stop(python ? "fault" : "failed", error));
}

function stop(reason, error) {
  console.error(error);
  isRunning = false;
  ports.clear();
  postMessage({ stopped: reason });
}

// Python's objects are not collected by the browser, so each is let go of here.
function callPython(method, ...details) {
  const given = details.map((detail) => pyodide.toPy(detail));
  const answer = python[method](...given);
  const plain = answer?.toJs?.({ dict_converter: Object.fromEntries }) ?? answer;
  for (const each of [answer, ...given]) each?.destroy?.();
  return plain;
}

async function start(stores) {
  let files;
  try {
    if (stores) await store.checkRoom();
    files = stores ? await store.takeOver() : await store.read().catch(() => new Map());
  } catch (error) {
    return stop(error?.name === "QuotaExceededError" ? "full" : "blocked", error);
  }
  python = pyodide.pyimport("oya_host.site.worker").Worker(pyodide.toPy(files));
  [isRunning, isStoring, toldNight] = [true, stores, ""];
  postMessage({ isStarted: true });
  await tick();
}

async function save(files) {
  try {
    if (isStoring) await store.write(files);
  } catch (error) {
    stop(error instanceof store.OtherWriter ? "elsewhere" : "unsaved", error);
  }
}

async function publish() {
  const { files, replies, night } = callPython("news");
  if (Object.keys(files).length) await save(files);
  if (!isRunning) return;
  for (const reply of replies) ports.get(reply.number)?.postMessage(reply);
  if (JSON.stringify(night) !== toldNight) postMessage({ night });
  toldNight = JSON.stringify(night);
}

async function tick() {
  if (!isRunning) return;
  const hasWork = callPython("tick");
  await publish();
  clearTimeout(ticking);
  ticking = setTimeout(inTurn, hasWork ? 0 : TICK_MS, tick);
}

async function answer(request, port) {
  if (!isRunning) return;
  const number = ++requests;
  ports.set(number, port);
  port.onmessage = () => {
    port.close();
    ports.delete(number);
    inTurn(() => callPython("drop", number));
  };
  callPython("ask", number, request);
  await publish();
}

// A backup can still be made after Oya has stopped, which is when it is needed most.
async function answerShell(method, details, port) {
  if (!isRunning) return method === "backup" && port.postMessage(callPython(method));
  const result = callPython(method, ...details);
  await publish();
  if (isRunning) port.postMessage(result);
}

async function take({ data, ports: [port] }) {
  if (data.load) {
    pyodide = await loadOya(data.load, (bytes) => postMessage({ bytes }));
    postMessage({ isLoaded: true });
  }
  if (data.start) await start(data.start.stores);
  if (data.checkWriter && isRunning) await save({});
  if (data.request) await answer(data.request, port);
  if (data.method) await answerShell(data.method, data.details, port);
}

onmessage = (event) => inTurn(() => take(event));
