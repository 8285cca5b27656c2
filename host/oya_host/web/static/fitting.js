// Sizes the table to the room that it has. In the simulator that is not the whole window, and an old
// TV has no container queries, so this is measured here and not left to the style sheets.

const root = document.documentElement;
const [app, room, felt, middle, recap] = ["app", "room", "felt", "middle", "recap"].map((id) => document.getElementById(id));
const places = Array.from(felt.querySelectorAll(".place"));
const LEAST_TEXT = 10; // pixels. Below this, the middle says less instead.
let space; // that the middle has

function fitPage() {
  const { clientWidth: width, clientHeight: height } = app;
  const isSideways = width > height && height < 480;
  root.classList.toggle("sideways", isSideways);
  root.classList.toggle("broad", !isSideways && width >= 700);
  // A tablet that is held upright has the height for a phone's dock, whose hand has the whole width.
  const isUpright = width >= 700 && height > 1.15 * width;
  root.classList.toggle("upright", isUpright);
  root.classList.toggle("low-dock", !isSideways && width >= 700 && !isUpright);
  root.classList.toggle("with-panel", !isSideways && width >= 1000);
  root.classList.toggle("tall", height >= 620);
}

// Gives how a seat is arranged in a place of that size, its text's size, and its cards' height.
function seatSizes(width, height) {
  const largest = Math.max(19, innerHeight / 28);
  if (height >= 60 && width > 2.7 * height) {
    const text = Math.min(width / 18, height / 5, largest);
    return ["beside", text, Math.min(height - 1.5 * text, 4 * text)];
  }
  if (height < 76) {
    const text = Math.min(width / 8.6, height / 3.3);
    return ["compact", text, Math.min(height - 1.5 * text, 2.3 * text)];
  }
  const text = Math.min(width / 8.6, height / 6.8, largest);
  return ["stacked", text, Math.min(height - 4 * text, 5 * text)];
}

export function fitTable() {
  fitPage();
  felt.classList.toggle("wide", felt.clientWidth >= 640 && felt.clientWidth > 1.3 * felt.clientHeight);
  const taken = places.filter((place) => place.firstChild);
  const boxes = taken.map((place) => place.getBoundingClientRect());
  const width = Math.min(...boxes.map((box) => box.width));
  const height = Math.min(...boxes.map((box) => box.height));
  const centre = (space = middle.parentElement.getBoundingClientRect());
  const [style, text, card] = seatSizes(width, height);
  for (const each of ["compact", "beside"]) felt.classList.toggle(each, each === style);
  if (taken.length) {
    felt.style.setProperty("--text", `${text}px`);
    felt.style.setProperty("--card", `${card}px`);
    // Seven cards that lie face up have to show seven corners.
    const across = style === "beside" ? width - 8 * text : width;
    const full = card / (style === "compact" ? 2.05 : 3);
    felt.style.setProperty("--several", `${Math.min(full, across / 8.4)}px`);
    felt.style.setProperty("--lots", `${Math.min(full, across / (style === "compact" ? 9.6 : 10.4))}px`);
  }
  taken.forEach((place, at) => {
    const box = boxes[at];
    const down = centre.top + centre.height / 2 - (box.top + box.height / 2);
    place.style.setProperty("--to-middle-x", `${centre.left + centre.width / 2 - (box.left + box.width / 2)}px`);
    place.style.setProperty("--to-middle-y", `${down}px`);
    place.classList.toggle("near", down < 0);
  });
  fitNames(taken);
  fitMiddle();
}

// A small seat shares its top line with the stack and the dealer's button, so a name may have to shrink.
export function fitNames(parts) {
  const names = places.filter((place) => parts.includes(place)).map((place) => place.querySelector(".who")).filter(Boolean);
  for (const name of names) name.style.fontSize = "";
  if (!felt.matches(".compact")) return;
  for (const name of names.filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)) {
    const share = (name.clientWidth - 1) / name.scrollWidth;
    name.style.fontSize = `${share * parseFloat(getComputedStyle(name).fontSize)}px`;
  }
}

// A middle that is too small for everything keeps to the headlines, and the dock has the whole result.
export function fitMiddle() {
  middle.classList.remove("brief");
  const isBrief = !shrinkMiddle();
  middle.classList.toggle("brief", isBrief);
  if (isBrief) shrinkMiddle();
  if (recap && (isBrief || recap.firstChild)) {
    const outcome = isBrief && middle.querySelector(".outcome");
    recap.innerHTML = outcome ? outcome.outerHTML : "";
  }
}

// Gives whether it fits.
function shrinkMiddle() {
  let size = Math.min(space.width / 20, space.height / 5.4, Math.max(22, innerHeight / 26));
  for (;;) {
    middle.style.fontSize = `${Math.max(size, LEAST_TEXT)}px`;
    const fits = middle.offsetHeight <= space.height && middle.scrollWidth <= space.width + 1;
    if (fits || size <= LEAST_TEXT) return fits;
    size *= 0.92;
  }
}

// Fitting can change the room's size, so it is not done while the browser is reporting that.
const refit = new ResizeObserver(() => requestAnimationFrame(fitTable));
refit.observe(app);
refit.observe(room);
new ResizeObserver(() => requestAnimationFrame(() => space && fitMiddle())).observe(middle);
fitPage();
