"""What makes Jinja quicker to compile and to run. It changes no output."""

import operator
from collections.abc import MutableMapping
from types import CodeType
from typing import Any, ClassVar

from jinja2 import BytecodeCache, Environment, nodes
from jinja2.bccache import Bucket
from jinja2.visitor import NodeTransformer


class _CallsAsFilters(NodeTransformer):
    """Jinja inspects a function, but not a filter, at each call, in case it wants the context. None of ours does."""

    def visit_Call(self, call: nodes.Call) -> nodes.Filter:  # noqa: N802
        self.generic_visit(call)
        fields = call.node, "call", call.args, call.kwargs, call.dyn_args, call.dyn_kwargs
        return nodes.Filter(*fields, lineno=call.lineno, environment=call.environment)

    def visit_CallBlock(self, block: nodes.CallBlock) -> nodes.Node:  # noqa: N802
        """Its own call stays, since Jinja adds `caller` to it."""
        call = block.call
        self.generic_visit(block)
        block.call = call
        return block


class _CompiledOnce(BytecodeCache):
    """For all games and languages."""

    _code: ClassVar[dict[str, CodeType | None]] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get(bucket.key)

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.code


class QuickEnvironment(Environment):
    def __init__(self, **options: Any) -> None:
        super().__init__(bytecode_cache=_CompiledOnce(), **options)
        self.filters["call"] = operator.call

    def compile(self, source: Any, *where: Any, **options: Any) -> Any:
        return super().compile(_CallsAsFilters().visit(self.parse(source, *where)), *where, **options)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own answer is a ChainMap, which it copies slowly at every render, include and import.
        return self.globals
