// Runs a Python program in the sandbox, with Pyodide.

import { Output, importText } from "./output.js";

const MAX_MEMORY_BYTES = 2 ** 29;
const PAGE_BYTES = 2 ** 16;
const TICK_MILLISECONDS = 100;
const SIGALRM = 14;
const FOLDER = "/recorder";

/** @typedef {[name: string, text: string][]} Files */
/** @type {Promise<() => Promise<any>> | undefined} */
let loading;

/**
 * Pyodide asks for its files by address.
 * @param {RequestInfo | URL} address
 * @returns {Promise<Response>}
 */
async function fetchOwnFile(address) {
  const name = String(address).split("/").pop() ?? "";
  if (!(name in FILES)) throw new TypeError("Failed to fetch");
  return new Response(FILES[name], { headers: name.endsWith(".wasm") ? { "content-type": "application/wasm" } : {} });
}

/**
 * Past the limit Python raises MemoryError. Without one, a phone would close the whole tab.
 * @returns {void}
 */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  /** @this {WebAssembly.Memory} @param {number} pages */
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MAX_MEMORY_BYTES) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {any} python
 * @param {Files} files
 * @returns {void}
 */
function write(python, files) {
  python.FS.mkdirTree(`${FOLDER}/n_queens_recorder`);
  for (const [name, text] of files) python.FS.writeFile(`${FOLDER}/${name}`, text);
}

/**
 * Starts Python once, and keeps a copy of its memory. Each run gets a new interpreter from that
 * copy, with files of its own, in a tenth of the time.
 * @param {Files} recorder
 * @returns {Promise<() => Promise<any>>}
 */
async function load(recorder) {
  limitMemory();
  globalThis.fetch = fetchOwnFile;
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) => importText(new TextDecoder().decode(FILES[name])));
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(modules);
  const options = { indexURL: "https://python.invalid/", createPyodideModule, jsglobals: {}, stdout() {}, stderr() {} };
  const first = await loadPyodide({ ...options, _makeSnapshot: true });
  write(first, recorder);
  first.runPython(`import sys; sys.path.insert(0, "${FOLDER}"); import n_queens_recorder`);
  const snapshot = first.makeMemorySnapshot();
  return () => loadPyodide({ ...options, _loadSnapshot: snapshot });
}

/**
 * @param {Output} output
 * @returns {{ write: (bytes: Uint8Array) => number }}
 */
function writerTo(output) {
  const decoder = new TextDecoder();
  return { write: (bytes) => (output.add(decoder.decode(bytes, { stream: true })), bytes.length) };
}

/**
 * Python reads this now and then to learn of a signal, so it can serve as the recorder's timer.
 * @returns {{ 0: number }}
 */
function timer() {
  let next = 0;
  return {
    get 0() {
      if (performance.now() < next) return 0;
      next = performance.now() + TICK_MILLISECONDS;
      return SIGALRM;
    },
    set 0(_) {},
  };
}

/**
 * @param {any} python
 * @param {Files} files
 * @returns {object} An `Execution` of src/check/debug/attempt.rs.
 */
function run(python, files) {
  const { FS } = python;
  const stdout = new Output(true);
  const stderr = new Output(false);
  write(python, files);
  python.setStdout(writerTo(stdout));
  python.setStderr(writerTo(stderr));
  python.setInterruptBuffer(timer());
  // The copy of its memory has the generator's state too, so each run would draw the same numbers.
  python.runPython(`import random; random.seed(${Math.random()})`);
  let ending = "Exited";
  try {
    python.runPython(`n_queens_recorder.main("${FOLDER}")`);
  } catch (error) {
    // The recorder ends the interpreter, which throws too.
    if (/** @type {Error} */ (error).name !== "Exit") ending = "Crashed";
  }
  const path = `${FOLDER}/report.json`;
  const report = FS.analyzePath(path).exists ? FS.readFile(path, { encoding: "utf8" }) : null;
  return { report, stdout: stdout.text, stderr: stderr.text, ending };
}

// Pyodide reports its own crash here, and the page is told of it in any case.
console.error = () => {};

PORT.onmessage = async ({ data: message }) => {
  const [recorder, files] = JSON.parse(message);
  const python = await (loading ??= load(recorder)).then((start) => start()).catch(() => PORT.postMessage(["missing"]));
  if (!python) return;
  PORT.postMessage(["running"]);
  PORT.postMessage(["ended", JSON.stringify(run(python, files))]);
};
