"""Prepares the firmware for compiling: constants take the place of their names.

These are whole numbers and texts. As names they would take room in a board's heap for ever.
Nothing moves to another line, so tracebacks are true. `TYPE_CHECKING` is such a constant, so the
compiler leaves out what only hints need, as it does docstrings and annotations.
"""

import ast
from collections import Counter
from collections.abc import Iterator

from mnb.files import Files

Constants = dict[str, int | str]
ARITHMETIC = (ast.Constant, ast.Name, ast.Tuple, ast.BinOp, ast.UnaryOp, ast.Call)
REFLECTION = {"globals", "locals", "vars", "dir", "eval", "exec"}


def module_name(path: str) -> str:
    return path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def prepared(sources: Files) -> Files:
    """A name stays if there is any other way to reach it or to change it."""
    modules = {module_name(path): _Module(source) for path, source in sources.items()}
    reachable = {name for module in modules.values() for name in module.indirect_names()}
    for name, module in modules.items():
        module.find_constants(reachable)
        for other in modules.values():
            module.exported |= other.imported_from(name)
    for module in modules.values():
        for statement in module.imports:
            if source := modules.get(statement.module or ""):
                module.take_constants(statement, source)
    return {path: modules[module_name(path)].rewritten() for path in sources}


class _Module:
    def __init__(self, source: bytes) -> None:
        self.tree = ast.parse(source)
        self.constants: Constants = {}
        self.kept: set[str] = set()  # constants that another module still imports by name
        self.exported: set[str] = set()  # all that other modules import from this one
        self._imported: Constants = {}
        self._edits: dict[ast.stmt | ast.expr, str] = {}
        self._lines = source.splitlines(keepends=True)
        self._nodes = list(ast.walk(self.tree))
        self.imports = [node for node in self._nodes if isinstance(node, ast.ImportFrom)]
        self._bindings = Counter(name for node in self._nodes for name in _bound_by(node))
        self._definitions: dict[ast.stmt, Constants] = {}
        self._in_f_strings = {
            inner.id
            for node in self._nodes
            if isinstance(node, ast.JoinedStr)
            for inner in ast.walk(node)
            if isinstance(inner, ast.Name)
        }
        used = {node.id for node in self._nodes if isinstance(node, ast.Name)}
        self._is_plain = not used & REFLECTION and not self._bindings.keys() & {"*", "range"}

    def indirect_names(self) -> Iterator[str]:
        """Those that `module.NAME` or `getattr` may be after."""
        for node in self._nodes:
            if isinstance(node, ast.Attribute):
                yield node.attr
            elif isinstance(node, ast.Constant) and isinstance(node.value, str):
                yield node.value

    def imported_from(self, module: str) -> set[str]:
        return {alias.name for s in self.imports if s.module == module for alias in s.names}

    def _is_fixed(self, name: str) -> bool:
        """Whether it means the same all through the module, and each use can be replaced."""
        return self._is_plain and self._bindings[name] == 1 and name not in self._in_f_strings

    def find_constants(self, reachable: set[str]) -> None:
        for statement in self.tree.body:
            found = _evaluated(statement, self.constants)
            if found and all(self._is_fixed(name) and name not in reachable for name in found):
                self.constants |= found
                self._definitions[statement] = found

    def take_constants(self, statement: ast.ImportFrom, source: "_Module") -> None:
        others = []
        for alias in statement.names:
            name = alias.asname or alias.name
            passed_on = self.exported & {name, "*"}
            can_inline = statement in self.tree.body and self._is_fixed(name) and not passed_on
            if can_inline and alias.name in source.constants:
                self._imported[name] = source.constants[alias.name]
            else:
                others.append(ast.unparse(alias))
                source.kept |= source.constants.keys() if name == "*" else {alias.name}
        if not others:  # it is still imported, in case that does more than define names
            self._edits[statement] = f"__import__({statement.module!r})"
        elif len(others) < len(statement.names):
            self._edits[statement] = f"from {statement.module} import {', '.join(others)}"

    def rewritten(self) -> bytes:
        constants, edits = self.constants | self._imported, dict(self._edits)
        edits |= {s: "pass" for s, found in self._definitions.items() if not self.kept & set(found)}
        edits |= {s: "pass" for s in self.imports if s.module == "__future__"}
        gone = {node for statement in edits for node in ast.walk(statement)}
        for node in set(self._nodes) - gone:
            if (
                isinstance(node, ast.Name)
                and isinstance(node.ctx, ast.Load)
                and node.id in constants
            ):
                edits[node] = f"({constants[node.id]!r})"
        return self._edited(edits)

    def _edited(self, edits: dict[ast.stmt | ast.expr, str]) -> bytes:
        lines = list(self._lines)
        for node in sorted(edits, key=lambda node: (node.lineno, node.col_offset), reverse=True):
            first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
            line = lines[first][: node.col_offset] + edits[node].encode()
            line += lines[last][node.end_col_offset :]
            lines[first : last + 1] = [line] + [b"\n"] * (last - first)
        return b"".join(lines)


def _bound_by(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Name):
        return [] if isinstance(node.ctx, ast.Load) else [node.id]
    if isinstance(node, ast.alias):
        return [(node.asname or node.name).partition(".")[0]]
    if isinstance(node, ast.arg):
        return [node.arg]
    name = getattr(node, "name", None)  # of a function, a class or a caught error
    return [name] if isinstance(name, str) else []


def _evaluated(statement: ast.stmt, known: Constants) -> Constants:
    """The names that it sets, if it sets only CAPITALS to whole numbers or texts."""
    if not isinstance(statement, ast.Assign):
        return {}
    parts = [node for node in ast.walk(statement) if isinstance(node, ast.expr)]
    read = {n.id for n in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    if not all(isinstance(part, ARITHMETIC) for part in parts) or read - {"range", *known}:
        return {}
    found: Constants = {}
    exec(ast.unparse(statement), dict(known), found)
    return found if all(n.isupper() and isinstance(found[n], int | str) for n in found) else {}
