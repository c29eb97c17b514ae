"""Prepares the firmware for compiling, so that it has few names.

A board keeps every name that it has ever loaded, and past 1,270 it needs 9 KB more in one piece.
So hints are left out, a whole number in CAPITALS replaces its name, and parameters and _private
names become numbers that all modules share. Public names stay, for tracebacks and board files.
"""

import ast
import re
from contextlib import suppress

from mnb.files import Files

Numbers = dict[str, int]


def slimmed(sources: Files) -> Files:
    trees = {name: ast.parse(source) for name, source in sources.items()}
    modules = {name[4:-3].removesuffix("/__init__").replace("/", "."): name for name in trees}
    dotted = {n.attr for t in trees.values() for n in ast.walk(t) if isinstance(n, ast.Attribute)}
    numbers = {module: _take_numbers(trees[name], dotted) for module, name in modules.items()}
    for module, name in modules.items():
        _Slimmer(numbers, module).visit(trees[name])
    nodes = [node for tree in trees.values() for node in ast.walk(tree)]
    keywords = {node.arg for node in nodes if isinstance(node, ast.keyword)} | {"self"}
    imported = {node.name for node in nodes if isinstance(node, ast.alias)} | dotted
    for name, tree in trees.items():
        if "/drivers/" not in name:  # board files may pass any of their parameters by name
            _rename_parameters(tree, keywords)
        # A screen must not get the private names of the class that it extends.
        _rename_private(tree, "_b" if re.search(r"screens/\w+\.py", name) else "_a", imported)
        if "/screens/" in name:
            _ShortTexts().visit(tree)
    return {name: ast.unparse(tree).encode() for name, tree in trees.items()}


def _take_numbers(tree: ast.Module, kept: set[str]) -> Numbers:
    """Removes the docstring, and the statements that only name whole numbers, unless `kept`."""
    numbers: Numbers = {}
    for statement in list(tree.body):
        found: dict[str, object] = {}
        if isinstance(statement, ast.Assign):
            with suppress(NameError):  # it uses more than numbers
                exec(ast.unparse(statement), {"__builtins__": {"range": range}, **numbers}, found)
        whole = {name: n for name, n in found.items() if name.isupper() and isinstance(n, int)}
        docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
        if docstring or found and len(whole) == len(found):
            numbers |= whole
            if not kept & whole.keys():
                tree.body.remove(statement)
    return numbers


def _rename_private(tree: ast.Module, prefix: str, imported: set[str]) -> None:
    """Also the constants that no other module imports."""
    new: dict[str, str] = {}
    stored = [n for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    own = {node.id for node in stored if node.id.isupper()} - imported
    for node in ast.walk(tree):
        for field in "id", "attr", "name":
            old = str(getattr(node, field, ""))
            if re.fullmatch(r"_[a-z]\w*", old) or field == "id" and old in own:
                setattr(node, field, new.setdefault(old, f"{prefix}{len(new)}"))


def _rename_parameters(scope: ast.Module | ast.ClassDef, kept: set[str | None]) -> None:
    for definition in scope.body:
        if isinstance(definition, ast.ClassDef):
            _rename_parameters(definition, kept)
        elif isinstance(definition, ast.FunctionDef):
            nodes = list(ast.walk(definition))
            old = dict.fromkeys(
                n.arg for n in nodes if isinstance(n, ast.arg) and n.arg not in kept
            )
            new = {name: f"_{at}" for at, name in enumerate(old)}
            for node in nodes:
                if isinstance(node, ast.arg):
                    node.arg = new.get(node.arg, node.arg)
                elif isinstance(node, ast.Name):
                    node.id = new.get(node.id, node.id)


class _ShortTexts(ast.NodeTransformer):
    """The compiler makes a name of any short text, but not of bytes."""

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        short = (
            isinstance(node.value, str) and len(node.value) > 1 and len(node.value.encode()) <= 10
        )
        return (
            ast.parse(f"{str(node.value).encode()!r}.decode()", mode="eval").body if short else node
        )

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        return node


class _Slimmer(ast.NodeTransformer):
    def __init__(self, numbers: dict[str, Numbers], module: str) -> None:
        self._numbers, self._known = numbers, dict(numbers[module])

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        theirs = self._numbers.get(node.module or "", {})
        self._known |= {a.asname or a.name: theirs[a.name] for a in node.names if a.name in theirs}
        node.names = [alias for alias in node.names if alias.name not in theirs]
        return node if node.names and node.module != "__future__" else None

    def visit_If(self, node: ast.If) -> object:
        hints = isinstance(node.test, ast.Name) and node.test.id == "TYPE_CHECKING"
        return node.orelse if hints else self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_number = node.id in self._known and isinstance(node.ctx, ast.Load)
        return ast.Constant(self._known[node.id]) if is_number else node
