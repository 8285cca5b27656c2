// The shell's own lines, from site.txt in the catalogue.

const WORDS = JSON.parse(document.getElementById("words").textContent);

export const browserLanguage = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => tag in WORDS) ?? "en";
let spoken = browserLanguage;

export const words = (key, detail) => WORDS[spoken][key].replace("{}", detail);

export function say(element, key) {
  element.dataset.says = key;
  element.textContent = words(key);
}

// The shell follows the table's page, whose Japanese is in kana while the device's is.
export function speak(language) {
  spoken = language;
  document.documentElement.lang = language === "en" ? "en" : "ja";
  for (const element of document.querySelectorAll("[data-says]")) say(element, element.dataset.says);
}

speak(spoken);
