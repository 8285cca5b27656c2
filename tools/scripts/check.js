// Lints the pages' scripts, and checks that all that a TV loads works in Chromium 68, as LG's of 2020 has.

import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

import js from "@eslint/js";
import doiuse from "doiuse";
import { ESLint } from "eslint";
import compat from "eslint-plugin-compat";
import globals from "globals";
import postcss from "postcss";

const STATIC = fileURLToPath(new URL("../../host/oya_host/web/static/", import.meta.url));
const SITE = fileURLToPath(new URL("../../host/oya_host/site/static/", import.meta.url));
const browsers = ["chrome 68"];
const TV_SHEETS = ["page.css", "cards.css", "felt.css"];
const read = (name) => readFileSync(STATIC + name, "utf8");

function withImports(name) {
  const imported = [...read(name).matchAll(/^import .* from "\.\/(.*)";$/gm)].map(([, other]) => other);
  return [name, ...imported.flatMap(withImports)];
}

const eslint = new ESLint({
  cwd: dirname(dirname(STATIC)),
  overrideConfigFile: true,
  overrideConfig: [
    js.configs.recommended,
    { languageOptions: { globals: globals.browser }, rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] } },
    { files: ["site/static/caching.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
    {
      ...compat.configs["flat/recommended"],
      files: withImports("watching.js").map((name) => `web/static/${name}`),
      languageOptions: { ecmaVersion: 2018 },
      settings: { browsers, lintAllEsApis: true },
    },
  ],
});
const faults = [];
for (const { filePath, messages } of await eslint.lintFiles([STATIC, SITE])) {
  faults.push(...messages.map(({ line, message }) => `${filePath}:${line}: ${message}`));
}

function noteUsage({ feature, featureData, message, usage }) {
  const isOnlyMinmax = feature === "css-math-functions" && !/\b(min|max|clamp)\(/.test(usage.value);
  // A browser that does not know of reduced motion has no such setting either.
  const isHarmless = isOnlyMinmax || feature === "prefers-reduced-motion";
  // Partial support means that some part of a feature is missing, and not that this use of it fails.
  if (featureData.missing && !isHarmless) faults.push(message);
}
for (const name of TV_SHEETS) {
  await postcss(doiuse({ browsers, onFeatureUsage: noteUsage })).process(read(name), { from: STATIC + name });
}

for (const fault of faults) console.error(fault);
process.exitCode = faults.length ? 1 : 0;
