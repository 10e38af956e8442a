"""How to start a file that only defines things, and what LeetCode provides and expects."""

from __future__ import annotations

import ast
import builtins
import importlib
import re
import sys
from collections.abc import Iterable, Iterator
from typing import Any

DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
LEETCODE_METHODS = ("solveNQueens", "totalNQueens")
# LeetCode imports each of these, and all its names.
LEETCODE_MODULES = "string bisect heapq operator math copy itertools functools typing collections"
# A function with such a parameter wants something other than the size.
NOT_A_SIZE = re.compile("board$|grid|state|sol|pos|row|col|matrix|arr|list|result|chrom|perm|path")


def leetcode_class(tree: ast.Module) -> ast.ClassDef | None:
    classes = (node for node in tree.body if isinstance(node, ast.ClassDef))
    return next((node for node in classes if node.name == "Solution"), None)


def leetcode_names(tree: ast.Module) -> dict[str, Any]:
    if leetcode_class(tree) is None:
        return {}
    modules = [importlib.import_module(name) for name in LEETCODE_MODULES.split()]
    names = {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if name in getattr(module, "__all__", [name]) and name[0] != "_"
        if not hasattr(builtins, name)
    }
    return {**names, **{module.__name__: module for module in (*modules, sys, re)}}


def leetcode_warning(call: str, value: Any) -> str | None:
    """Why LeetCode would reject what `call` returned, whatever boards it holds."""
    if call.startswith("Solution().totalNQueens(") and type(value) is not int:
        return f"LeetCode wants `totalNQueens` to return an int, not {type(value).__name__}."
    if not call.startswith("Solution().solveNQueens("):
        return None
    if not isinstance(value, list) or not all(isinstance(item, (list, tuple)) for item in value):
        return "LeetCode wants `solveNQueens` to return a list of boards, each a list of strings."
    rows = (row for board in value for row in board)
    odd = next((row for row in rows if not isinstance(row, str) or row.strip(".Q")), None)
    if odd is None:
        return None
    return f'LeetCode wants each row as one string of Q and dots, such as ".Q..", not {odd!r:.60}.'


def entry_calls(tree: ast.Module, size: int) -> list[str]:
    """The calls that could start the search, if the file does not start it itself."""
    solution = leetcode_class(tree)
    methods = [function.name for function in functions(solution.body)] if solution else []
    for name in LEETCODE_METHODS:
        if name in methods:
            return [f"Solution().{name}({size})"]
    for function in functions(tree.body):
        if function.name in LEETCODE_METHODS and argument(function, size, is_method=False):
            return [f"{function.name}({size})"]

    defined = {function.name for function in functions(ast.walk(tree))}
    statements = [node for node in tree.body if not isinstance(node, DEFINITIONS)]
    is_registered = any(
        "register" in names_used(node.decorator_list) for node in functions(tree.body)
    )
    if is_registered or defined & names_used(statements):
        return []
    users = (node for node in functions(ast.walk(tree)) if not is_test(node))
    used_by_others = set().union(*(names_used(node.body) - {node.name} for node in users))
    calls = [
        call
        for name, call in possible_calls(tree, size)
        if name not in used_by_others and name[0] != "_" and not name.startswith("test")
    ]
    with_size = [call for call in calls if f"({size})" in call]
    return with_size or calls


def is_test(function: ast.FunctionDef) -> bool:
    return function.name.startswith("test") and all(arg.arg == "self" for arg in function.args.args)


def possible_calls(tree: ast.Module, size: int) -> Iterator[tuple[str, str]]:
    """Each function and method that needs nothing but the size, with its call."""
    for function in functions(tree.body):
        given = argument(function, size, is_method=False)
        if given is not None:
            yield function.name, f"{function.name}({given})"
    for node in tree.body:
        if not isinstance(node, ast.ClassDef):
            continue
        methods = {method.name: method for method in functions(node.body)}
        constructor = methods.get("__init__")
        to_class = argument(constructor, size, is_method=True) if constructor else ""
        for name, method in methods.items():
            is_static = "staticmethod" in names_used(method.decorator_list)
            to_method = argument(method, size, is_method=not is_static)
            if to_class and not required(method)[1:]:
                to_method = ""
            if to_class is not None and to_method is not None and bool(to_class) != bool(to_method):
                yield name, f"{node.name}({to_class}).{name}({to_method})"


def argument(function: ast.FunctionDef, size: int, is_method: bool) -> str | None:
    """The size, or nothing if the function takes none. None if it needs something else."""
    needed = required(function)[is_method:]
    parameters = function.args.args[is_method:]
    if parameters and len(needed) < 2 and not NOT_A_SIZE.search(parameters[0].arg.lower()):
        return str(size)
    return None if needed else ""


def required(function: ast.FunctionDef) -> list[ast.arg]:
    parameters = function.args.args
    return parameters[: len(parameters) - len(function.args.defaults)]


def functions(nodes: Iterable[ast.AST]) -> list[ast.FunctionDef]:
    return [node for node in nodes if isinstance(node, ast.FunctionDef)]


def names_used(nodes: Iterable[ast.AST]) -> set[str]:
    """Leaves out assertions, which test a function and report nothing."""
    names = set()
    for node in nodes:
        if not isinstance(node, ast.Assert):
            names |= {getattr(node, "id", ""), getattr(node, "attr", "")}
            names |= names_used(ast.iter_child_nodes(node))
    return names
