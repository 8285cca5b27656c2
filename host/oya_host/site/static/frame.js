// Shows one of the simulator's pages with no server. Its requests, links and forms go to the worker instead.

import { saveFile } from "./saving.js";

const ROOT = new URL("./", import.meta.url).href; // stands for the simulator's address
const shell = (opener ?? parent).top;
const fetchFile = fetch;
const NO_BODY = [204, 304];
const ENDINGS = { "text/html": ".html", "text/plain": ".txt", "image/png": ".png" };
const openRequests = new Set();

const tellShell = (message, ports) => shell.postMessage(message, location.origin, ports);
const isRoute = (url) => url.startsWith(ROOT) && !url.startsWith(`${ROOT}static/`);
const pathOf = (url) => url.slice(ROOT.length);
const frameUrl = (url) => ROOT + pathOf(url).replace(/^[^#]*/, (path) => `?${encodeURIComponent(path)}`);

// It behaves as `fetch` does, down to a body that goes on arriving.
async function fetchRoute(resource, options) {
  const asked = new Request(resource, options);
  if (!isRoute(asked.url)) return fetchFile(asked);
  const body = new Uint8Array(await asked.arrayBuffer());
  const request = { path: `/${pathOf(asked.url)}`, method: asked.method, headers: Object.fromEntries(asked.headers), body };
  const { port1: port, port2: workersEnd } = new MessageChannel();
  const signal = options?.signal;
  signal?.throwIfAborted();
  tellShell({ request }, [workersEnd]);
  openRequests.add(port);
  return new Promise((resolve, reject) => {
    let pieces;
    const stream = new ReadableStream({ start: (controller) => (pieces = controller), cancel: () => hangUp(port) });
    signal?.addEventListener("abort", () => {
      hangUp(port);
      pieces.error(signal.reason);
      reject(signal.reason);
    });
    port.onmessage = ({ data: { head, piece, isLast } }) => {
      if (head) {
        const response = new Response(NO_BODY.includes(head.status) ? null : stream, head);
        resolve(Object.defineProperty(response, "url", { value: ROOT + head.path.slice(1) }));
      }
      if (piece) pieces.enqueue(piece);
      if (isLast) {
        pieces.close();
        hangUp(port);
      }
    };
  });
}

function hangUp(port) {
  port.postMessage("drop");
  port.close();
  openRequests.delete(port);
}

function fileName(response, blob) {
  const given = response.headers.get("Content-Disposition")?.match(/filename="?([^";]+)/);
  const name = given?.[1] ?? new URL(response.url).pathname.split("/").pop();
  return name.includes(".") ? name : name + (ENDINGS[blob.type.split(";")[0]] ?? "");
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

// A browser would make such a page round a picture or a plain text.
async function pageOf(blob) {
  const isHtml = blob.type.startsWith("text/html");
  const start = '<!doctype html><meta name="viewport" content="width=device-width">';
  const page = new DOMParser().parseFromString(isHtml ? await blob.text() : start, "text/html");
  if (blob.type.startsWith("image/")) {
    page.body.append(element("img", { src: await dataUrl(blob), alt: "", style: "display: block; max-width: min(100%, 540px); margin: auto" }));
  } else if (!isHtml) {
    page.body.append(element("pre", { textContent: await blob.text(), style: "white-space: pre-wrap" }));
  }
  return page;
}

function dataUrl(blob) {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result)));
}

async function show(response) {
  const blob = await response.blob();
  const page = await pageOf(blob);
  // A page cannot give itself `frame-ancestors`, and this one has to be in a frame.
  const policy = response.headers.get("Content-Security-Policy").replace(/; frame-ancestors.*/, "");
  page.head.prepend(element("base", { href: response.url }));
  if (blob.type.startsWith("text/html")) page.head.prepend(element("meta", { httpEquiv: "Content-Security-Policy", content: policy }));
  document.open();
  listen(); // Opening the document has dropped every listener.
  document.write(`<!doctype html>${page.documentElement.outerHTML}`);
  document.close();
  const standsAlone = policy.startsWith("default-src 'none'"); // as a report does
  if (standsAlone) tellShell({ paper: { name: fileName(response, blob), blob } });
  if (page.body.dataset.language) tellShell({ language: page.body.dataset.language });
}

async function download(url) {
  const response = await fetch(url);
  const blob = await response.blob();
  saveFile(fileName(response, blob), blob);
}

function followLink(event) {
  if (event.target.closest?.("#open-keeping")) return tellShell({ opensKeeping: true });
  const link = event.target.closest?.("a[href]");
  if (!link || !isRoute(link.href) || event.defaultPrevented || event.button > 1) return;
  event.preventDefault();
  const isOverTheTable = frameElement?.closest("dialog");
  if (link.hasAttribute("download")) download(link.href);
  else if (link.id === "for-tv") open(frameUrl(link.href)); // It needs a window that can go to another screen.
  else if (link.href === ROOT && isOverTheTable) tellShell({ closes: true });
  else if (link.target === "_blank" && !isOverTheTable) tellShell({ open: pathOf(link.href) });
  else location.assign(frameUrl(link.href));
}

async function sendForm(event) {
  const { target: form, submitter } = event;
  const method = form.getAttribute("method")?.toLowerCase() ?? "get";
  if (event.defaultPrevented || method === "dialog") return;
  event.preventDefault();
  const url = new URL(form.getAttribute("action") ?? "", document.baseURI);
  const fields = new URLSearchParams(new FormData(form, submitter));
  if (method === "get") url.search = fields;
  // The page that comes after a post is asked for again, so the route has to redirect to it.
  const next = method === "get" ? url.href : (await fetch(url, { method, body: fields })).url;
  location.assign(frameUrl(next));
}

function listen() {
  addEventListener("click", followLink);
  addEventListener("auxclick", followLink);
  addEventListener("submit", sendForm);
  addEventListener("pagehide", () => openRequests.forEach(hangUp));
}

if (shell === window) location.replace("../");
else {
  window.fetch = fetchRoute;
  fetch(ROOT + decodeURIComponent(location.search.slice(1))).then(show);
}
