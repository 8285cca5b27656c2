// Boxes whose order matters, such as a mix's games. They count in the order that they were ticked.

let ticks = 0;

export function inTickedOrder(boxes) {
  const ticked = boxes.filter((box) => box.checked);
  return ticked.sort((one, other) => (one.dataset.tick ?? 0) - (other.dataset.tick ?? 0));
}

export const tickedIn = (group) => inTickedOrder([...group.querySelectorAll("input")]).map(({ value }) => value);

export function numberTicks(group) {
  const boxes = [...group.querySelectorAll("input")];
  const order = inTickedOrder(boxes);
  for (const box of boxes) box.nextElementSibling.dataset.order = order.indexOf(box) + 1 || "";
}

addEventListener(
  "input",
  ({ target }) => {
    const group = target.closest("[data-ordered]");
    if (!group) return;
    target.dataset.tick = ++ticks;
    numberTicks(group);
  },
  true,
);
