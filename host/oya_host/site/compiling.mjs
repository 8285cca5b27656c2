// Runs compiling.py in Pyodide. It is given Pyodide's folder, and the two folders that the script works in.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [runtime, app, standard] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({ stdout: console.error });
pyodide.mountNodeFS("/app", app);
pyodide.mountNodeFS("/standard", standard);
try {
  pyodide.runPython(readFileSync(new URL("compiling.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message); // Node's own report would begin with a megabyte of Pyodide's source.
  process.exitCode = 1;
}
