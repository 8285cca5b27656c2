// Handing a file to the person, as a download.

const KEPT_MS = 60_000; // Safari reads the file only after it has asked about it.

export function saveFile(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
