"""Runs one program as `python3 program.py` would, and writes a report that `attempt.rs` reads.

It takes CPython 3.9 or later, or Pyodide, and an interpreter of its own, which it ends.
"""

from __future__ import annotations

import ast
import atexit
import contextlib
import json
import os
import re
import signal
import sys
import textwrap
import threading
import time
import traceback
import types
from collections.abc import Iterator
from typing import Any

from . import entry, stop
from .console import MAX_OUTPUT_BYTES, Console
from .tracer import Tracer
from .values import is_own_object

MAX_MEMORY_BYTES = 1 << 30
# The calls that the recorder itself may add to the program's.
SPARE_CALLS = 40
# Tracing is slow, so it ends after this much work, which does not count against the program.
TRACED_SECONDS = 2.0
# What is left of its time to a program whose whole state has begun to repeat.
SECONDS_WHEN_STUCK = 0.5
TICK_SECONDS = 0.1
# Chance and the clock are state that the trace does not hold.
HIDDEN_STATE = re.compile(r"\b(random|secrets|time|timeit|datetime|threading)\b")
RESULT_TYPES = (int, str, list, tuple, set, frozenset, dict)
IS_IN_PAGE = sys.platform == "emscripten"


def cleaned(source: str) -> str:
    """Without the odd spaces and the indent that come with a copy from a page. No line moves."""
    source = re.sub("[\xa0\u2000-\u200a\u202f\u3000]", " ", source)
    return textwrap.dedent(re.sub("[\u200b-\u200f\u2060\ufeff]", "", source))


def parse(source: str, file: str) -> ast.Module:
    tree = ast.parse(source, file)
    # Some errors, such as a `return` outside a function, show only now.
    compile(tree, file, "exec", dont_inherit=True)
    return tree


def last_expression(tree: ast.Module) -> ast.expr | None:
    """A string at the end is a comment, and `write` returns only a length."""
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr) or isinstance(last.value, ast.Constant):
        return None
    is_write = isinstance(last.value, ast.Call) and getattr(last.value.func, "attr", "") == "write"
    return None if is_write else last.value


def result_text(value: Any) -> str:
    """Empty for what is no result, such as a time or a plot."""
    if type(value).__module__ == "numpy":
        value = value.tolist()
    elif isinstance(value, Iterator):
        value = list(value)
    has_own_text = is_own_object(value) and " object at 0x" not in str(value)
    return str(value) if type(value) in RESULT_TYPES or has_own_text else ""


def write_report(folder: str, report: dict[str, object]) -> None:
    text = json.dumps(report, separators=(",", ":"), ensure_ascii=False)
    with open(os.path.join(folder, "report.json"), "w", encoding="utf-8", errors="replace") as file:
        file.write(text)


class Runner:
    def __init__(self, folder: str, attempt: dict[str, Any], source: str) -> None:
        self.folder = folder
        self.attempt = attempt
        self.source = source
        self.file: str = attempt["file"]
        self.tree = parse(source, self.file)
        self.module = types.ModuleType("__main__")
        self.scope = vars(self.module)
        self.tracer = Tracer(self.tree, self.scope, attempt["size"], self.file)
        self.console = Console(self.tree, self.file, self.meet_limit)
        starts = {node.lineno for node in ast.walk(self.tree) if isinstance(node, ast.stmt)}
        self.report: dict[str, object] = {"statements": sorted(starts)}
        self.error: BaseException | None = None
        self.is_traced_to_the_end = False
        self.is_depth_capped = False
        self.process = os.getpid()
        self.start = time.monotonic()
        self.work_at_start = time.process_time()
        self.deadline: float = self.start + attempt["seconds"]

    def become_main_program(self) -> None:
        self.scope.update(entry.leetcode_names(self.tree), __file__=self.file)
        if self.file.lower().endswith(".ipynb"):
            self.scope["display"] = print
        sys.modules["__main__"] = self.module
        sys.path[0] = os.path.dirname(self.file)
        sys.argv = [self.file, str(self.attempt["size"])][: 1 + self.attempt["has_argument"]]
        threading.excepthook = lambda hook: self.fail_in_thread(hook.exc_value)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=lambda: sys.settrace(None))
        # Exit handlers run last to first, and after the program's threads have ended.
        atexit.register(self.finish)
        self.skip_waits()
        self.limit_recursion()
        self.watch_clock()

    def skip_waits(self) -> None:
        """A program that animates its search, or shows it in a window, would wait out its time."""
        sleep = time.sleep
        vars(time)["sleep"] = lambda seconds: sleep(seconds if threading.active_count() > 1 else 0)

        def leave_window(*_: object, **__: object) -> None:
            raise stop.WindowOpened

        if re.search(r"\b(tkinter|turtle)\b", self.source):
            with contextlib.suppress(ImportError):
                import tkinter

                tkinter.mainloop = tkinter.Misc.mainloop = leave_window  # type: ignore[method-assign]

    def limit_recursion(self) -> None:
        set_limit = sys.setrecursionlimit
        max_depth = self.attempt["max_depth"]

        def set_capped_limit(limit: int) -> None:
            self.is_depth_capped = limit > max_depth
            set_limit(min(limit, max_depth) + SPARE_CALLS)

        set_capped_limit(sys.getrecursionlimit())
        vars(sys)["setrecursionlimit"] = set_capped_limit

    def watch_clock(self) -> None:
        """A page has no timer, so its worker sends the signal. Windows has only a thread."""
        number = getattr(signal, "SIGALRM", signal.SIGINT)
        signal.signal(number, lambda _, frame: self.tick())
        if sys.platform == "win32":

            def send_signals() -> None:
                while not threading.Event().wait(TICK_SECONDS):
                    signal.raise_signal(number)

            threading._start_new_thread(send_signals, ())
        elif not IS_IN_PAGE:
            signal.setitimer(signal.ITIMER_REAL, TICK_SECONDS, TICK_SECONDS)

    def tick(self) -> None:
        now = time.monotonic()
        if self.tracer.is_on():
            self.deadline = now + self.attempt["seconds"]
            has_worked_long = time.process_time() > self.work_at_start + TRACED_SECONDS
            if has_worked_long or now > self.start + self.attempt["seconds"] / 2:
                self.tracer.stop()
        elif self.tracer.is_stuck and not HIDDEN_STATE.search(self.source):
            self.deadline = min(self.deadline, now + SECONDS_WHEN_STUCK)
        if now > self.deadline:
            self.meet_limit("time")

    def meet_limit(self, kind: str) -> None:
        """Ends the run on the spot, as a program can catch any exception."""
        frames = reversed(list(traceback.walk_stack(sys._getframe())))
        self.report["stop"] = {**stop.at(frames, self.file), "kind": kind}
        self.finish()

    def fail(self, error: BaseException) -> None:
        self.error = error
        self.report["stop"] = stop.describe(error, self.file, self.source, self.is_depth_capped)

    def fail_in_thread(self, error: BaseException | None) -> None:
        if error is not None and not isinstance(error, SystemExit):
            self.fail(error)

    def execute(self) -> None:
        if self.attempt["is_traced"]:
            self.tracer.start()
        try:
            self.run_top_level()
            call = self.attempt["call"] or self.find_entry()
            if call:
                self.make_call(call)
        except SystemExit:
            pass
        except BaseException as error:
            self.end_trace()
            self.fail(error)
            self.finish()
        self.end_trace()

    def run_statements(self, statements: list[ast.stmt]) -> None:
        module = ast.Module(statements, [])
        exec(compile(module, self.file, "exec", dont_inherit=True), self.scope)

    def run_top_level(self) -> None:
        expression = None if self.attempt["call"] else last_expression(self.tree)
        try:
            self.run_statements(self.tree.body[:-1] if expression else self.tree.body)
            if expression:
                printed = self.console.bytes_printed()
                code = compile(ast.Expression(expression), self.file, "eval", dont_inherit=True)
                self.note_result(eval(code, self.scope))
                self.report["may_be_status"] = self.console.bytes_printed() > printed
        except SystemExit as exit:
            if isinstance(exit.code, str):
                print(exit.code, file=sys.stderr)
        except BaseException as error:
            kind = stop.describe(error, self.file, self.source, False)["kind"]
            if not self.attempt["call"] or kind not in ("input", "window"):
                raise
            self.define_the_rest()

    def define_the_rest(self) -> None:
        """The top level stopped to wait for its user, and the call may need what follows."""
        for node in self.tree.body:
            if isinstance(node, entry.DEFINITIONS) and getattr(node, "name", "") not in self.scope:
                self.run_statements([node])

    def find_entry(self) -> str | None:
        if self.console.bytes_printed() or self.report.get("returned"):
            return None
        calls = entry.entry_calls(self.tree, self.attempt["size"])
        self.report["entries"] = calls
        return calls[0] if len(calls) == 1 else None

    def make_call(self, call: str) -> None:
        value = eval(compile(call, "<call>", "eval"), self.scope)
        self.note_result(value)
        self.report["warning"] = entry.leetcode_warning(call, value)

    def note_result(self, value: Any) -> None:
        text = result_text(value)
        if len(text) > MAX_OUTPUT_BYTES:
            self.meet_limit("output")
        flag = value if isinstance(value, bool) else None
        self.report.update(returned=text, returned_flag=flag)

    def end_trace(self) -> None:
        self.is_traced_to_the_end |= self.tracer.is_on()
        sys.settrace(None)

    def finish(self) -> None:
        if os.getpid() != self.process:
            return
        if threading.current_thread() is threading.main_thread():
            signal.signal(getattr(signal, "SIGALRM", signal.SIGINT), signal.SIG_IGN)
        self.end_trace()
        self.console.flush()
        trace = self.tracer.describe(self.error, self.is_traced_to_the_end)
        trace["is_finished"] = self.is_traced_to_the_end and "stop" not in self.report
        self.report.update(trace=trace, read_size=self.console.has_given_size())
        write_report(self.folder, self.report)
        os._exit(0)


def main(folder: str) -> None:
    """`folder` holds `attempt.json` and `size.txt`, and gets `report.json`."""
    with open(os.path.join(folder, "attempt.json"), encoding="utf-8") as file:
        attempt = json.load(file)
    os.dup2(os.open(os.path.join(folder, "size.txt"), os.O_RDONLY), 0)
    with contextlib.suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    source = re.sub("\r\n?", "\n", attempt["source"].lstrip("\ufeff"))
    try:
        try:
            runner = Runner(folder, attempt, source)
        except SyntaxError:
            runner = Runner(folder, attempt, cleaned(source))
            runner.report["repaired"] = runner.source
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        cause = stop.describe(error, attempt["file"], source, False)
        return write_report(folder, {"stop": {**cause, "kind": "syntax"}})
    runner.become_main_program()
    runner.execute()
    if IS_IN_PAGE:
        atexit._run_exitfuncs()
