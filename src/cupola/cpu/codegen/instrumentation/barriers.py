"""Checks that the threads of a block meet at the same `__syncthreads()` statement."""

from functools import cached_property

from cupola.cpu.codegen.instrumentation.context import SanitizerChecker
from cupola.cpu.codegen.sites import get_source_location
from cupola.ptx.syntax import Instruction


class BarrierChecker(SanitizerChecker):
    """Gives each statement a site, and compares it with that of the first thread to arrive.

    Unrolling makes several instructions of one statement, and line information has no reliable columns. So
    the barriers of a source line are one statement if any of them is in a loop, and otherwise they all
    differ.
    """

    @cached_property
    def _locations_in_loops(self) -> set[tuple[str, ...]]:
        function, analysis = self.lowering.function, self.lowering.analysis
        statements = (analysis.body[position] for position in analysis.find_positions_in(analysis.loops))
        return {
            tuple(get_source_location(function, statement))
            for statement in statements
            if isinstance(statement, Instruction) and statement.name in ("bar", "barrier")
        }

    def on_barrier(self, is_syncthreads: bool) -> None:
        if is_syncthreads:
            lowering, location = self.lowering, self.lowering.get_location()
            is_unrolled = tuple(location) in self._locations_in_loops
            site = self.kernel.add_site(
                0, location, None if is_unrolled else (lowering.function, lowering.position)
            )
            with self.builder.if_then(self.state.barrier_site.ne(site), unlikely=True):
                self.call_sanitizer("check_barrier", site)
