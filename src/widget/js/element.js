// The element's class: its life cycle and promises. Everything it shows or decides is in Rust.

import { load, remedyFor, startWorker } from "./loader.js";
import { PROPERTIES, asText, defineProperties } from "./properties.js";

/** @type {WeakMap<Document, CSSStyleSheet>} */
const sheets = new WeakMap();

/**
 * A constructed sheet passes a strict Content Security Policy, but serves one document only.
 * @param {Document} page
 * @returns {CSSStyleSheet}
 */
function sheetFor(page) {
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(STYLES);
    sheets.set(page, sheet);
  }
  return sheet;
}

/**
 * @param {string} tag
 * @param {string} className
 * @returns {HTMLElement}
 */
function create(tag, className) {
  return Object.assign(document.createElement(tag), { className });
}

class NQueens extends HTMLElement {
  static observedAttributes = Object.keys(PROPERTIES);

  /** @type {Widget | undefined} */
  #widget;
  /** @type {{ run: (widget: Widget) => void, fail?: (error: unknown) => void }[]} */
  #queue = [];
  /** @type {{ step: number } | null} What it showed when it was removed. */
  #lastState = null;
  #lastStepHolds = false;
  /** @type {Error | undefined} */
  #failure;
  #root = this.attachShadow({ mode: "open" });
  /** @type {Promise<void>} */
  #ready;

  constructor() {
    super();
    this.#ready = new Promise((resolve, fail) => this.#queue.push({ run: () => resolve(), fail }));
    this.#ready.catch(() => {});
    // The author's fallback content shows through the slot until the widget is ready.
    const waiting = create("div", "waiting");
    waiting.append(create("slot", ""));
    this.#root.append(waiting);
  }

  connectedCallback() {
    // A property set before the upgrade hides the accessor.
    for (const name of NQueens.observedAttributes.filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    // In two turns, so that all of a page's widgets read its colours before any of them draws.
    // Taking turns at reading and drawing would lay the page out once for each.
    load()
      .then((bindings) => this.#build(bindings))
      .then((start) => start?.(), (error) => this.#fail(error));
    if (this.#root.adoptedStyleSheets?.includes(sheetFor(this.ownerDocument)) === false) {
      this.#root.adoptedStyleSheets = [sheetFor(this.ownerDocument)];
    }
  }

  disconnectedCallback() {
    // A move is a removal and an insertion in one go, and must lose nothing.
    queueMicrotask(() => {
      const widget = this.#widget;
      if (this.isConnected || !widget) return;
      const state = JSON.parse(widget.state());
      this.#lastState = { ...state, playing: false, seeking: false };
      // A jump under way, or autoplay, begins afresh if the element is put back.
      this.#lastStepHolds = !state.seeking && !Reflect.get(this, "autoplay");
      this.#widget = undefined;
      widget.free();
      this.#root.replaceChildren();
    });
  }

  /** @param {string} name */
  attributeChangedCallback(name) {
    if (/^(size|queens|blocked|strategy|start|at|mode)$/.test(name)) this.#lastStepHolds = false;
    if (this.#widget) this.#call((widget) => widget.attribute(name, this.getAttribute(name)));
  }

  /**
   * @param {Bindings} bindings
   * @returns {(() => void) | undefined} Shows the widget, if it is still wanted.
   */
  #build(bindings) {
    const isWanted = () => this.isConnected && !this.#widget;
    if (!isWanted()) return;
    const frame = create("div", "frame");
    const widget = new bindings.Widget(this, frame, startWorker);
    return () => {
      if (!isWanted()) return widget.free();
      this.#widget = widget;
      this.#root.replaceChildren(create("div", "sizer"), frame);
      widget.start(this.#lastStepHolds ? String(this.#lastState?.step) : undefined);
      for (const { run } of this.#queue.splice(0)) run(widget);
    };
  }

  /** @param {unknown} cause */
  #fail(cause) {
    if (this.#failure) return;
    this.#failure = new Error(remedyFor(cause), { cause });
    const message = create("p", "failure");
    message.setAttribute("role", "alert");
    message.textContent = this.#failure.message;
    this.#root.replaceChildren(create("slot", ""), message);
    for (const { fail } of this.#queue.splice(0)) fail?.(this.#failure);
  }

  /**
   * Runs now if the widget is there, and otherwise as soon as it is.
   * @param {(widget: Widget) => void} run
   * @param {(error: unknown) => void} [fail]
   */
  #call(run, fail) {
    if (this.#widget?.drawing()) queueMicrotask(() => this.#call(run, fail));
    else if (this.#widget) run(this.#widget);
    else if (this.#failure) fail?.(this.#failure);
    else this.#queue.push({ run, fail });
  }

  /**
   * @param {(widget: Widget, done: () => void) => string | undefined} move Returns any objection.
   * @returns {Promise<void>}
   */
  #move(move) {
    return new Promise((resolve, reject) => {
      this.#call((widget) => {
        const objection = move(widget, resolve);
        if (objection) reject(new RangeError(objection));
      }, reject);
    });
  }

  get ready() {
    return this.#ready;
  }

  get state() {
    return JSON.parse(this.#widget?.state() ?? JSON.stringify(this.#lastState));
  }

  play() {
    this.#call((widget) => widget.play());
  }

  pause() {
    this.#call((widget) => widget.pause());
  }

  reset() {
    this.#call((widget) => widget.reset());
  }

  stepForward(steps = 1) {
    return this.#move((widget, done) => widget.step(true, asText(steps), done));
  }

  stepBack(steps = 1) {
    return this.#move((widget, done) => widget.step(false, asText(steps), done));
  }

  /** @param {number | string} step */
  seek(step) {
    return this.#move((widget, done) => widget.seek(asText(step), done));
  }

  /**
   * @param {{ signal?: AbortSignal, workers?: number }} [options]
   * @returns {Promise<bigint>}
   */
  count(options) {
    return new Promise((resolve, reject) => {
      const { signal, workers } = options ?? {};
      if (workers !== undefined && !(Number.isInteger(workers) && workers >= 0)) {
        throw new RangeError("workers must be a whole number from 0.");
      }
      /** @param {bigint} [total] */
      const done = (total) => {
        signal?.removeEventListener("abort", abort);
        if (total === undefined) reject(new DOMException("The count was stopped.", "AbortError"));
        else resolve(total);
      };
      const abort = () => {
        if (this.#widget) this.#call((widget) => widget.abort(done));
        done();
      };
      if (signal?.aborted || (this.#lastState && !this.isConnected)) return done();
      signal?.addEventListener("abort", abort);
      this.#call((widget) => signal?.aborted || widget.count(workers, done), reject);
    });
  }
}

// Not public: Share needs this script's text, and a page on file:// cannot fetch it.
Reflect.set(NQueens, Symbol.for("n-queens.source"), () => `(${bundle})("${PACKED_WASM}");`);
defineProperties(NQueens.prototype);
customElements.define("n-queens", NQueens);
