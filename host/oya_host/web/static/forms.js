// The host's forms. After each change the whole form is sent, and the server says which sections follow.

import { closePanel, openPanel } from "./panel.js";
import { post, send, shown, tell } from "./sending.js";
import { inTickedOrder, numberTicks } from "./ticking.js";

const [dialog, questions, further, problem, agree] = ["asking", "questions", "further", "problem", "agree"].map((id) => document.getElementById(id));
const TYPING_MS = 250, DOUBLE_TAP_MS = 400;
let form = null; // the server's last word on it, while it is open
let typed = {}; // by section. It outlasts the fields, so that fewer seats and then more lose no name.
let sending = Promise.resolve(), pausing, openedAt = 0;

function fieldsOf(section) {
  const fields = {};
  const inputs = [...section.querySelectorAll("[name]")];
  for (const name of new Set(inputs.map((input) => input.name))) {
    const named = inputs.filter((input) => input.name === name);
    const isTicked = ["checkbox", "radio"].includes(named[0].type);
    fields[name.split(" ")[0]] = (isTicked ? inTickedOrder(named) : named).map(({ value }) => value);
  }
  return fields;
}

// `act` is a button that was pressed in the section that it names.
function sectionsAsSent(act) {
  const sections = {};
  for (const section of questions.children) {
    const { key, topic, stamp } = section.dataset;
    const fields = { ...(typed[key]?.topic === topic && typed[key].fields), ...fieldsOf(section) };
    typed[key] = { topic, fields };
    sections[key] = { topic, stamp, fields: act?.section === section ? { ...fields, act: [act.name] } : fields };
  }
  return sections;
}

function exchange(request) {
  clearTimeout(pausing);
  const asked = form;
  sending = sending.then(async () => {
    // An answer about a form that has since been closed, or carried out, would open it again.
    if (asked?.isClosed) return;
    const response = await post("form", request);
    if (response && !asked?.isClosed) show(await response.json(), request.submits);
    else if (!response) problem.textContent = document.getElementById("refusal").textContent;
  });
}

// The fields are read now and not when the request's turn comes, so only what the host saw is agreed to.
function update(submits, act) {
  if (form) exchange({ start: form.start, sections: sectionsAsSent(act), submits, version: form.version, ticket: form.ticket });
}

function open(start) {
  if (Date.now() - openedAt < DOUBLE_TAP_MS) return;
  openedAt = Date.now();
  forget();
  exchange({ start, sections: {}, submits: true, version: shown.version, ticket: null });
}

function forget() {
  if (form) form.isClosed = true;
  [form, typed] = [null, {}];
  questions.replaceChildren();
}

function show(reply, wasSubmitted) {
  if (!reply.start) return finish(reply);
  if (form && String(form.start) !== String(reply.start)) forget();
  // A form that only follows the table keeps its ticket, so that it cannot be carried out twice.
  const ticket = form && !wasSubmitted ? form.ticket : reply.ticket;
  form = Object.assign(form ?? {}, reply, { ticket });
  dialog.querySelector("h2").textContent = reply.title;
  further.textContent = reply.further;
  problem.textContent = reply.problem;
  agree.textContent = reply.agree;
  agree.hidden = !reply.sections.length;
  placeSections(reply);
  if (reply.further) questions.children[reply.sections.findIndex(({ html }) => html)].scrollIntoView({ block: "center" });
  if (!dialog.open) {
    dialog.showModal();
    openedAt = Date.now();
  }
}

function placeSections({ sections, problem: isRefused }) {
  const spare = new Map([...questions.children].map((section) => [section.dataset.key, section]));
  sections.forEach(({ html, ...marks }, at) => {
    const section = spare.get(marks.key) ?? document.createElement("fieldset");
    spare.delete(marks.key);
    const isRedrawn = html || section.dataset.stamp !== marks.stamp;
    Object.assign(section.dataset, marks);
    if (isRedrawn) fill(section, html);
    section.hidden = section.disabled = false;
    if (questions.children[at] !== section) questions.insertBefore(section, questions.children[at]);
  });
  // A slip in one answer must not wipe those after it, and nor must a change of mind.
  if (!isRefused) for (const section of spare.values()) section.hidden = section.disabled = true;
}

function fill(section, html) {
  const focused = section.contains(document.activeElement) && document.activeElement.name;
  const scrolled = section.querySelector(".rows")?.scrollTop;
  section.innerHTML = html; // The server has escaped everything in it.
  // A browser lets only one radio button of a name be ticked, and several sections use the same name.
  for (const radio of section.querySelectorAll("[type=radio]")) radio.name += ` ${section.dataset.key}`;
  section.querySelectorAll("[data-ordered]").forEach(numberTicks);
  section.querySelector(".rows")?.scrollTo(0, scrolled);
  if (focused) section.querySelector(`[name="${focused}"]`)?.focus();
}

function finish({ notice, show: screen }) {
  forget();
  dialog.close();
  closePanel();
  if (notice) tell(notice, true);
  if (screen && document.documentElement.matches(".with-panel")) openPanel(screen);
}

export function showForms(state, before) {
  if (!state.classes.includes("host")) dialog.close();
  else if (state.version !== before.version) update(false);
}

addEventListener("click", ({ target }) => {
  const { form: verb, instead, act } = target.closest?.("button")?.dataset ?? {};
  if (verb) open([verb]);
  if (instead) open(JSON.parse(instead));
  if (act) update(false, { section: target.closest("fieldset"), name: act });
});

questions.addEventListener("input", ({ target }) => {
  clearTimeout(pausing);
  if ("redraws" in target.dataset) update(false, { section: target.closest("fieldset"), name: "redraw" });
  else if (target.matches("select, [type=radio], [type=checkbox]")) update(false);
  else pausing = setTimeout(update, TYPING_MS, false);
});

dialog.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (Date.now() - openedAt >= DOUBLE_TAP_MS) update(true);
});
document.getElementById("cancel").addEventListener("click", () => dialog.close());
dialog.addEventListener("close", () => {
  if (!form || dialog.open) return;
  forget();
  sending = sending.then(() => send({ do: "close-form" }));
});
