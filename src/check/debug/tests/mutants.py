"""Makes small changes to right solvers, and judges what each mutant really returns.

It shares nothing with the debugger: it looks at Python's values, and never at printed text.
"""

import ast
import contextlib
import copy
import io
import itertools
import random
import re
import sys

MAX_LINES_RUN = 400_000
DISTINCT = {4: 1, 5: 2, 6: 1, 7: 6}
START = "n = int(input())\nresult = solve(n)"
REPORTS = {
    "lists": "for b in result: print(b)\nif not result: print('No solution')",
    "grids": "for k, b in enumerate(result, 1):\n    print('Solution', k)\n"
    "    for q in b: print(*('.Q'[q == c] for c in range(n)))\n"
    "if len(result) != 1: print('Total:', len(result))",
    "cells": "for b in result:\n    for row in b: print(*row)\nif not result: print('No solution')",
    "total": "print(result)",
    "returned": "result",
}
SWAPS = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.LShift: [ast.RShift],
    ast.RShift: [ast.LShift],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Eq: [ast.NotEq, ast.GtE, ast.LtE],
    ast.NotEq: [ast.Eq, ast.Lt],
    ast.Lt: [ast.LtE, ast.NotEq],
    ast.Gt: [ast.GtE, ast.NotEq],
    ast.GtE: [ast.Gt, ast.Eq],
}


def is_log(node):
    return isinstance(node, ast.Expr) and ast.unparse(node).startswith("log(")


def changes(node):
    """What may stand in this node's place."""
    if isinstance(node, ast.Constant) and isinstance(node.value, int):
        values = (
            [not node.value] if isinstance(node.value, bool) else [node.value + 1, node.value - 1]
        )
        yield from map(ast.Constant, values)
    if isinstance(node, ast.Name) and node.id in ("n", "row", "k") and type(node.ctx) is ast.Load:
        yield from (ast.BinOp(node, op(), ast.Constant(1)) for op in (ast.Add, ast.Sub))
    if isinstance(node, ast.BoolOp):
        yield from node.values
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("abs", "list"):
        yield node.args[0]
    if isinstance(node, ast.Subscript) and isinstance(node.slice, ast.Slice):
        yield node.value
    if isinstance(node, (ast.Expr, ast.Return, ast.Continue, ast.Assign)):
        yield ast.Pass()
    yield from (op() for op in SWAPS.get(type(node), ()))


def places(node, path=()):
    for name, value in ast.iter_fields(node):
        for index, child in enumerate(value) if isinstance(value, list) else [(None, value)]:
            if isinstance(child, ast.AST) and not is_log(child):
                yield (*path, (name, index)), child
                yield from places(child, (*path, (name, index)))


def replaced(tree, path, new):
    tree = node = copy.deepcopy(tree)
    for name, index in path[:-1]:
        node = getattr(node, name) if index is None else getattr(node, name)[index]
    name, index = path[-1]
    if index is None:
        setattr(node, name, new)
    else:
        getattr(node, name)[index] = new
    return ast.unparse(tree)


def run(solver, size, report):
    """Its result, its logged boards, and all that it prints. None if it does not end."""
    logged, text, lines = [], io.StringIO(), itertools.count()

    def log(board):
        logged.append(copy.deepcopy(board))
        print(board)

    def count_lines(frame, event, value):
        if next(lines) > MAX_LINES_RUN:
            raise TimeoutError
        return count_lines if frame.f_code.co_filename == "solver" else None

    scope = {"log": log, "n": size}
    with contextlib.redirect_stdout(text):
        sys.settrace(count_lines)
        try:
            exec(compile(f"{solver}\nresult = solve(n)", "solver", "exec"), scope)
            sys.settrace(None)
            exec("print(result)" if report == "result" else report, scope)
        except (TimeoutError, RecursionError):
            return None
        except Exception as error:
            print(f"{type(error).__name__}: {error}")
            return error, logged, text.getvalue()
        finally:
            sys.settrace(None)
    return scope["result"], logged, text.getvalue()


def columns(board, queen):
    """Of a grid: the column of each row's queen, or None."""
    rows = [[col for col, cell in enumerate(row) if cell == queen] for row in board]
    is_square = all(len(row) == len(board) for row in board)
    return tuple(row[0] if len(row) == 1 and is_square else None for row in rows)


def is_right(result, form, size, wants_all):
    orders = itertools.permutations(range(size))
    solutions = [
        p for p in orders if all(len({q + s * r for r, q in enumerate(p)}) == size for s in (1, -1))
    ]
    if form == "total":
        return result in (len(solutions), DISTINCT[size])
    if not isinstance(result, list) or not result:
        return False
    # An unused last row of a grid, or slot at either end of a list, is no queen.
    if form == "cells":
        result = [board[:size] if board[size:] == [[0] * size] else board for board in result]
    queen = {"cells": 1, "returned": "Q"}.get(form)
    boards = [columns(board, queen) if queen else tuple(board) for board in result]
    if form == "lists" and all(len(board) == size + 1 and board[0] == 0 for board in boards):
        boards = [board[1:] for board in boards]
    if form == "grids" and all(board[size:] == (-1,) for board in boards):
        boards = [board[:size] for board in boards]
    if form == "lists" and not any(0 in board for board in boards):
        boards = [tuple(col - 1 for col in board) for board in boards]
    return sorted(boards, key=str) == solutions if wants_all else set(boards) <= set(solutions)


def without_logs(source):
    return re.sub(r"(?m)^ *log\(.*\n", "", source)


def make(styles, seed, count):
    rng, mutants = random.Random(seed), []
    for note, source in zip(*[iter(re.split("# style: (.*)\n", styles)[1:])] * 2):
        form, wanted = note.split()
        tree = ast.parse(source)
        options = [(path, new) for path, node in places(tree) for new in changes(node)]
        for path, new in rng.sample(options, min(count, len(options))):
            solver, size = replaced(tree, path, new), rng.choice([4, 5, 6, 6])
            outcome = run(solver, size, REPORTS[form])
            if outcome is None:
                continue
            result, logged, text = outcome
            logs = [text] if logged else []
            if [board for board in logged if len(board) >= size] == result:
                logs.append("".join(f"{board}\n" for board in logged))
            unlogged = without_logs(solver)
            pairs = zip(unlogged.split("\n"), without_logs(ast.unparse(tree)).split("\n"))
            line, change = next((at, now) for at, (now, was) in enumerate(pairs, 1) if now != was)
            mutants.append(
                {
                    "change": f"{note} {change.strip()}",
                    "line": line,
                    "program": f"{unlogged}\n{START}\n{REPORTS[form]}\n",
                    "size": size,
                    "all": wanted == "all",
                    "is_right": is_right(result, form, size, wanted == "all"),
                    "logs": logs,
                }
            )
    return mutants
