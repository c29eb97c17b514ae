"""Prepares the firmware for compiling: every module uses the same few names for what is its own.

A board keeps each different name in its heap for ever, and these would take 8 KB. A traceback then
says `in _3` for a private function, and its module and line are true.
"""

import ast
import builtins
import re
from collections.abc import Iterable, Iterator

from mnb.files import Files

WORD = re.compile(r"\b[A-Za-z_]\w*")
PRIVATE = re.compile(r"\b_[a-z]\w*")
FOR_BOARD_FILES = "/drivers/", "/hardware.py"  # those name their arguments


def shortened(sources: Files) -> Files:
    """Private names, arguments and constants. One stays if another module could reach it."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    extended = {base for tree in trees.values() for base in _bases(tree) - _classes(tree)}
    kept = {name for tree in trees.values() for name in _reachable(tree)} | set(dir(builtins))
    done = {}
    for path, tree in trees.items():
        if _classes(tree) & extended:
            kept.update(PRIVATE.findall(sources[path].decode()))
    for path, tree in trees.items():
        source = sources[path].decode()
        own = set(PRIVATE.findall(source))
        if not any(part in path for part in FOR_BOARD_FILES):
            own.update(_arguments_and_constants(tree))
        done[path] = _renamed(source, own - kept - set(_in_texts(tree))).encode()
    return done


def _renamed(source: str, names: Iterable[str]) -> str:
    short = {name: f"_{number}" for number, name in enumerate(sorted(names))}
    return WORD.sub(lambda found: short.get(found[0], found[0]), source)


def _classes(tree: ast.Module) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _bases(tree: ast.Module) -> set[str]:
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    return {ast.unparse(base) for node in classes for base in node.bases}


def _arguments_and_constants(tree: ast.Module) -> Iterator[str]:
    yield from (
        node.arg for node in ast.walk(tree) if isinstance(node, ast.arg) and node.arg != "self"
    )
    for statement in tree.body:
        for target in statement.targets if isinstance(statement, ast.Assign) else ():
            yield from (name for name in WORD.findall(ast.unparse(target)) if name.isupper())


def _in_texts(tree: ast.Module) -> Iterator[str]:
    """Docstrings are left out, as they are not compiled. `f` and `b` begin texts."""
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    yield from "fbrdx"
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and node not in docstrings:
            yield from WORD.findall(f"{node.value!s} {node.value!r}")


def _reachable(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.alias | ast.ImportFrom):
            yield from WORD.findall(ast.unparse(node))
        elif isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name[0] != "_":
            yield node.name
        elif isinstance(node, ast.Attribute) and not re.fullmatch(r"self\._\w+", ast.unparse(node)):
            yield node.attr
