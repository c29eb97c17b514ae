"""Makes source smaller, for a drive that has no room for it as it is. No line moves."""

import ast
import io
import re
import tokenize

from mnb.files import Files


def compacted(files: Files) -> Files:
    """Under lib/: no comments, docstrings or hints, and one space for each indent."""
    return files | {
        name: _compact(data.decode()).encode()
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
