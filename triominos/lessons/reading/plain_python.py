"""A cell as JupyterLab accepts it, turned into Python that needs no IPython."""

import ast
from contextlib import suppress

from triominos.lessons.writing.mistakes import LessonMistake

# These only set up JupyterLab or ask it for help, so a lesson is the same without them.
_FOR_THE_EDITOR = {
    *("matplotlib", "config", "load_ext", "reload_ext", "autoreload", "autosave", "xmode"),
    *("colors", "precision", "pprint", "pinfo", "pinfo2", "who", "whos", "lsmagic", "pwd"),
}


def plain_python(source: str) -> str:
    """Raises SyntaxError, or LessonMistake for a line that only JupyterLab can run.

    >>> plain_python(" add_up('312')")
    "add_up('312')\\n"
    """
    # A pasted prompt such as "In [3]:" happens to be valid Python, with another meaning.
    if "get_ipython" not in source and "In [" not in source:
        with suppress(SyntaxError):
            ast.parse(source)
            return source
    # Imported late: IPython is slow to load, and a site has none. Most cells never come this far.
    from IPython.core.inputtransformer2 import TransformerManager

    # IPython drops blank lines from the top. They are put back so that a line keeps its number.
    blank_lines = "\n" * source[: len(source) - len(source.lstrip())].count("\n")
    python: str = blank_lines + TransformerManager().transform_cell(source)  # type: ignore[no-untyped-call]
    tree = ast.parse(python)
    if "get_ipython" not in python:
        return python
    return ast.unparse(_WithoutMagics().visit(tree))


class _WithoutMagics(ast.NodeTransformer):
    """IPython has written each % line and each ! line as a call on `get_ipython()`."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | list[ast.stmt]:
        match _call_on_ipython(node.value):
            case ["run_line_magic", name, _] if name in _FOR_THE_EDITOR:
                return ast.Pass()
            case ["run_line_magic", "time", timed] | ["run_cell_magic", "time", _, timed]:
                return ast.parse(plain_python(str(timed))).body or ast.Pass()
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        match _call_on_ipython(node):
            case ["system" | "getoutput", command]:
                line = f"!{command}"
            case ["run_line_magic", name, rest]:
                line = f"%{name} {rest}"
            case ["run_cell_magic", name, rest, _]:
                line = f"%%{name} {rest}"
            case _:
                return self.generic_visit(node)
        raise LessonMistake(f"Take out the line “{line.strip()[:60]}”: only JupyterLab can run it.")


def _call_on_ipython(node: ast.expr) -> list[object]:
    """The method's name and its arguments. It is empty for anything else."""
    match node:
        case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), arguments):
            return [method, *(each.value for each in arguments if isinstance(each, ast.Constant))]
    return []
