// Learn. The server draws each place, and a button's `data-learn` says which comes next.

import { post } from "./sending.js";

const learn = document.getElementById("learn");
const ticked = () => [...learn.querySelectorAll("input:checked")].map(({ value }) => Number(value));

async function goTo(place) {
  const response = await post("learn", place);
  if (!response) return learn.close(); // The page underneath says what went wrong.
  learn.innerHTML = (await response.json()).html;
  if (!learn.open) learn.showModal();
  learn.querySelector("h2").focus();
  learn.scrollTop = place.answer ? learn.scrollHeight : 0;
}

addEventListener("click", ({ target }) => {
  if (target.closest?.("#learn [data-close]")) learn.close();
  const button = target.closest?.("[data-learn]");
  if (!button) return;
  const place = JSON.parse(button.dataset.learn);
  goTo(button.dataset.picks ? { ...place, answer: ticked() } : place);
});

learn.addEventListener("change", () => {
  const check = learn.querySelector("[data-picks]");
  check.disabled = ticked().length !== Number(check.dataset.picks);
});
