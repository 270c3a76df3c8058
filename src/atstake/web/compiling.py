"""Jinja's compiler, made to write plain Python for `a.b` and `f(x)`, since its general lookups are slow.

So `a.b` never falls back on `a["b"]`, and the only callables given a context are filters. Whatever is printed goes
through the environment's `finalize` alone, which must escape it.
"""

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame


class PlainPython(CodeGenerator):
    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        self.write("(")
        self.visit(node.node, frame)
        self.write(f").{node.attr}")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        # Jinja writes each argument after a comma, so something must come first.
        self.visit(node.node, frame)
        self.write("(*()")
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write("environment.finalize(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write(")")
