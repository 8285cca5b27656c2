// The simulated device's files, in the browser's IndexedDB.
// The tab that read them last is their only writer. Each write checks that in its own transaction.

const PROBE_BYTES = 1 << 20; // more than the device's whole flash
const RANDOM_BYTES = 1 << 16; // the most that a browser gives at once
const thisTab = crypto.getRandomValues(new Uint32Array(4)).join();
let database;

export class OtherWriter extends Error {}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("oya", 1);
  request.onupgradeneeded = () => ["files", "notes"].forEach((name) => request.result.createObjectStore(name));
  return result(request);
}

// All of the work is on the disk when this returns, or else none of it is.
async function transact(mode, work) {
  database ??= await connect();
  const transaction = database.transaction(["files", "notes"], mode, { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [done] = await Promise.all([work(transaction.objectStore("files"), transaction.objectStore("notes")), ended]);
  return done;
}

async function allOf(files) {
  const [paths, contents] = await Promise.all([result(files.getAllKeys()), result(files.getAll())]);
  return new Map(paths.map((path, at) => [path, contents[at]]));
}

export const read = () => transact("readonly", allOf);

// It throws unless there is room for a full device. The bytes are random, since a browser compresses what it stores.
export async function checkRoom() {
  const probe = new Uint8Array(PROBE_BYTES);
  for (let at = 0; at < PROBE_BYTES; at += RANDOM_BYTES) crypto.getRandomValues(probe.subarray(at, at + RANDOM_BYTES));
  await transact("readwrite", (files, notes) => notes.put(probe, "probe"));
  await transact("readwrite", (files, notes) => notes.delete("probe"));
}

export function takeOver() {
  return transact("readwrite", (files, notes) => {
    notes.put(thisTab, "writer");
    return allOf(files);
  });
}

// `changes` has each path's new content, or nothing for a file that is gone.
export async function write(changes) {
  async function work(files, notes) {
    const writer = await result(notes.get("writer"));
    if (writer === undefined) throw new Error("The site's data has been cleared.");
    if (writer !== thisTab) throw new OtherWriter();
    for (const [path, content] of Object.entries(changes)) {
      if (content) files.put(content, path);
      else files.delete(path);
    }
  }
  try {
    await transact("readwrite", work);
  } catch {
    // A browser may close the connection of a tab that has been asleep, so a new one is tried.
    database?.close();
    database = undefined;
    await transact("readwrite", work);
  }
}
