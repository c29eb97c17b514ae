"""Makes source smaller, for a drive that has no room for it as it is. No line moves."""

import ast
import io
import re
import tokenize
from itertools import pairwise

from mnb.files import Files
from mnb.install.bytecode import OURS
from mnb.install.private_names import shortened


def compacted(files: Files) -> Files:
    """Under lib/: no comments, docstrings, hints or spare spaces, and short private names."""
    ours = {name: files[name] for name in files if name.startswith(OURS) and name.endswith(".py")}
    files = files | shortened(ours)
    return files | {
        name: _without_spaces(_compact(data.decode())).encode()
        for name, data in files.items()
        if name.startswith("lib/") and name.endswith(".py")
    }


def does_nothing(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return ast.unparse(node.test) == "TYPE_CHECKING" and not node.orelse
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _without_hints(source: str) -> str:
    """Those of functions, where each is on one line."""
    lines, cuts = source.encode().split(b"\n"), []
    for node in ast.walk(ast.parse(source)):
        hint = node.annotation if isinstance(node, ast.arg) else getattr(node, "returns", None)
        if hint and hint.lineno == hint.end_lineno:
            sign = rb":\s*$" if isinstance(node, ast.arg) else rb"\s*->\s*$"
            if found := re.search(sign, lines[hint.lineno - 1][: hint.col_offset]):
                cuts.append((hint.lineno - 1, found.start(), hint.end_col_offset))
    for row, start, end in sorted(cuts, reverse=True):
        lines[row] = lines[row][:start] + lines[row][end:]
    return b"\n".join(lines).decode()


def _compact(source: str) -> str:
    source = _without_hints(source)
    lines, in_strings = source.split("\n"), set[int]()
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        (first, column), (last, _) = token.start, token.end
        in_strings.update(range(first, last))
        if token.type == tokenize.COMMENT:
            lines[first - 1] = lines[first - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.stmt) and does_nothing(node):
            first, last = node.lineno - 1, node.end_lineno or node.lineno
            if not lines[first][: node.col_offset].strip():
                lines[first:last] = [" " * node.col_offset + "0"] + [""] * (last - first - 1)
    for at, line in enumerate(lines):
        if at not in in_strings:
            code = line.lstrip(" ")
            lines[at] = " " * ((len(line) - len(code)) // 4) + code
    return "\n".join(lines)


def _without_spaces(source: str) -> str:
    """Those beside a sign."""
    lines = source.split("\n")
    tokens = [t for t in tokenize.generate_tokens(io.StringIO(source).readline) if t.string.strip()]
    for one, next_one in reversed(list(pairwise(tokens))):
        (row, start), (next_row, end) = one.end, next_one.start
        if row == next_row and tokenize.OP in (one.type, next_one.type):
            lines[row - 1] = lines[row - 1][:start] + lines[row - 1][end:]
    return "\n".join(lines)
