// The box of debug.html, on CodeMirror. editor.rs is its other end, and debug.css has its colours.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { c, cpp, java } from "@codemirror/legacy-modes/mode/clike";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";
import { python } from "@codemirror/legacy-modes/mode/python";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** By the names that the `code` attribute gives them. */
const LANGUAGES = new Map(Object.entries({ python, javascript, java, c, cpp }).map(([name, mode]) => [name, StreamLanguage.define(mode)]));
const START_OF_A_RUN = /^\s*\{"version":/;
/** In milliseconds. CodeMirror ends its tab focus mode at the next key only if the mode has a duration. */
const UNTIL_ANOTHER_KEY = Infinity;

/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const setMarks = StateEffect.define();
/** The marked lines. An edit makes them out of date. */
const marksField = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, docChanged }) => effects.find((effect) => effect.is(setMarks))?.value ?? (docChanged ? Decoration.none : marks),
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view;
  #extensions;
  #language = new Compartment();
  #languageName = "";

  /**
   * @param {Element} parent
   * @param {() => void} onChange
   * @param {(json: string) => void} onRun Is given a recorded run that is pasted or dropped, in place of the box.
   */
  constructor(parent, onChange, onRun) {
    /** @param {import("@codemirror/state").Transaction} transaction */
    const takeRun = (transaction) => {
      let inserted = "";
      transaction.changes.iterChanges((...change) => (inserted = change[4].toString()));
      if (!START_OF_A_RUN.test(inserted)) return transaction;
      queueMicrotask(() => onRun(inserted));
      return [];
    };
    this.#extensions = [
      lineNumbers(),
      history(),
      bracketMatching(),
      indentOnInput(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      // Ctrl+Enter is the page's Run.
      keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-labelledby": "source-label", tabindex: "0" }),
      EditorState.transactionFilter.of(takeRun),
      // The handler may change the editor, which CodeMirror refuses in the midst of an update.
      EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(onChange)),
      this.#language.of([]),
      marksField,
    ];
    this.#view = new EditorView({ parent, extensions: this.#extensions });
    // Whoever walks the page by Tab passes through the box. Tab indents only after a click or another key.
    this.#view.contentDOM.addEventListener("focus", ({ relatedTarget }) => relatedTarget && this.#view.setTabFocusMode(UNTIL_ANOTHER_KEY));
    addEventListener("mouseup", () => this.#view.setTabFocusMode(false));
  }

  /** @returns {string} */
  text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Another program has a history of its own.
   * @param {string} text
   * @returns {void}
   */
  open(text) {
    this.#languageName = "";
    this.#view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
  }

  /**
   * @param {string} name
   * @returns {void}
   */
  setLanguage(name) {
    if (name === this.#languageName) return;
    this.#languageName = name;
    this.#view.dispatch({ effects: this.#language.reconfigure(LANGUAGES.get(name) ?? []) });
  }

  /**
   * Scrolls the box, but not the page, to one line.
   * @param {Uint32Array} suspects The lines, from 1, at which to look for the mistake.
   * @param {number} current The line of the step on the board, or 0.
   * @param {number} sought The line to bring into view, or 0.
   * @returns {void}
   */
  mark(suspects, current, sought) {
    const view = this.#view;
    const { doc } = view.state;
    const marks = [{ line: current, name: "current" }, ...Array.from(suspects, (line, rank) => ({ line, name: rank === 0 ? "suspect first" : "suspect" }))];
    const shown = marks.filter(({ line }) => line >= 1 && line <= doc.lines).map(({ line, name }) => Decoration.line({ class: name }).range(doc.line(line).from));
    view.dispatch({ effects: setMarks.of(Decoration.set(shown, true)) });
    if (sought < 1 || sought > doc.lines) return;
    const box = view.scrollDOM;
    const { top, bottom } = view.lineBlockAt(doc.line(sought).from);
    if (top < box.scrollTop || bottom > box.scrollTop + box.clientHeight - 20) box.scrollTop = top - box.clientHeight / 3;
  }
}
