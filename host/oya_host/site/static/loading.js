// Loads Pyodide, and Oya into it.

const fetchFile = fetch;
const UNPACK = `
import io, lzma, pathlib, sys, zipfile

packed = pathlib.Path("/app.zip.xz")
zipfile.ZipFile(io.BytesIO(lzma.decompress(packed.read_bytes()))).extractall("/app")
packed.unlink()
sys.path.insert(0, "/app")

from oya_host.site.worker import load_templates

load_templates("/app/templates.marshal")
`;

// Pyodide fetches its own files, so this stands in for `fetch` while it does.
function countingFetch(onBytes, onFailure) {
  let bytes = 0;
  function count(piece, controller) {
    onBytes((bytes += piece.length));
    controller.enqueue(piece);
  }
  return async (url) => {
    const response = await fetchFile(url).catch(() => Response.error());
    if (!response.ok) onFailure(new Error(`Cannot load ${url}`));
    if (!/\.(wasm|zip|xz)$/.test(url)) return response;
    const { readable, writable } = new TransformStream({ transform: count });
    response.body?.pipeTo(writable).catch(onFailure);
    // Not every server knows this type, and a browser will not compile WebAssembly without it.
    return new Response(readable, { headers: { "Content-Type": "application/wasm" } });
  };
}

async function load(runtime) {
  const app = fetch(new URL("app.zip.xz", import.meta.url)).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${runtime}pyodide.js`),
    import(`${runtime}pyodide.asm.js`),
  ]);
  const stdLibURL = new URL("standard.zip", import.meta.url).href;
  const pyodide = await loadPyodide({ indexURL: runtime, stdLibURL, createPyodideModule });
  pyodide.FS.writeFile("/app.zip.xz", new Uint8Array(await app));
  pyodide.runPython(UNPACK);
  return pyodide;
}

// Pyodide would wait for ever for a file that does not come, or that an old browser cannot compile.
export function loadOya(runtime, onBytes) {
  return new Promise((resolve, reject) => {
    const { instantiateStreaming } = WebAssembly;
    WebAssembly.instantiateStreaming = (...details) => instantiateStreaming(...details).catch(reject);
    globalThis.fetch = countingFetch(onBytes, reject);
    load(runtime).then(resolve, reject);
  });
}
