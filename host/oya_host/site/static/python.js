// The shell's end of the line to the worker.

export const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

// Gives what that method of Python's `Worker` returns, once all that it changed has been stored.
export function call(method, ...details) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ method, details }, [port2]);
  return new Promise((answer) => (port1.onmessage = ({ data }) => answer(data)));
}
