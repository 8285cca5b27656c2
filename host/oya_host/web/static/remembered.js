// This browser's own preferences. With cookies blocked, even looking at `localStorage` throws.

const forThisVisit = {};

export function recall(name) {
  try {
    return localStorage.getItem(name);
  } catch {
    return forThisVisit[name] ?? null;
  }
}

export function remember(name, value) {
  try {
    localStorage.setItem(name, value);
  } catch {
    forThisVisit[name] = String(value);
  }
}
