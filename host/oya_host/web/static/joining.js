// Asking for a seat.

import { recall, remember } from "./remembered.js";
import { send } from "./sending.js";

const joining = document.getElementById("joining");
let field;

// Someone else's joining changes the list of seats, and must not wipe a half-typed name.
export function showJoining(changedIds) {
  const fresh = changedIds.includes("joining") && joining.querySelector("input");
  if (!fresh) return;
  if (field) fresh.replaceWith(field);
  else (field = fresh).value = recall("name") ?? "";
  if (field.dataset.isBeingTyped) field.focus();
}

joining.addEventListener("input", () => (field.dataset.isBeingTyped = "yes"));
joining.addEventListener("submit", (event) => {
  event.preventDefault();
  const seat = event.submitter?.value;
  delete field.dataset.isBeingTyped;
  remember("name", field.value);
  send({ do: "knock", name: field.value, player: seat ? Number(seat) : null });
});
