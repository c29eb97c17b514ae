"""Prepares the firmware for compiling: every module uses the same few private names.

A board keeps each different name in its heap for ever, and these would take 5 KB. A traceback then
says `in _3` for a private function, and its module and line are true.
"""

import ast
import re
from collections.abc import Iterator

from mnb.files import Files

PRIVATE = re.compile(r"\b_[a-z]\w*")


def shortened(sources: Files) -> Files:
    """A name stays if another module could reach it."""
    trees = {path: ast.parse(source) for path, source in sources.items()}
    extended = {base for tree in trees.values() for base in _bases(tree) - _classes(tree)}
    kept = {name for tree in trees.values() for name in _reachable(tree)}
    for path, tree in trees.items():
        if _classes(tree) & extended:
            kept.update(PRIVATE.findall(sources[path].decode()))
    return {path: _renamed(source.decode(), kept).encode() for path, source in sources.items()}


def _renamed(source: str, kept: set[str]) -> str:
    names = sorted(set(PRIVATE.findall(source)) - kept)
    short = {name: f"_{number}" for number, name in enumerate(names)}
    return PRIVATE.sub(lambda found: short.get(found[0], found[0]), source)


def _classes(tree: ast.Module) -> set[str]:
    return {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}


def _bases(tree: ast.Module) -> set[str]:
    classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
    return {ast.unparse(base) for node in classes for base in node.bases}


def _reachable(tree: ast.Module) -> Iterator[str]:
    """Those in texts and imports, and those of anything but `self`."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from PRIVATE.findall(node.value)
        elif isinstance(node, ast.alias):
            yield node.name
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) != "self":
            yield node.attr
