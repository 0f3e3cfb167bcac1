"""An import-linter contract that forbids circles of imports between files.

The built-in `acyclic_siblings` compares folders, and misses a circle through an `__init__.py`.
Imports inside functions and under TYPE_CHECKING count like any other.
"""

from graphlib import CycleError, TopologicalSorter

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output


class NoCircles(Contract):
    def check(self, graph: ImportGraph, verbose: bool) -> ContractCheck:
        importers = {
            module: sorted(graph.find_modules_that_directly_import(module))
            for module in sorted(graph.modules)
        }
        try:
            TopologicalSorter(importers).prepare()
        except CycleError as error:
            return ContractCheck(kept=False, metadata={"circle": error.args[1]})
        return ContractCheck(kept=True)

    def render_broken_contract(self, check: ContractCheck) -> None:
        output.print_error(" -> ".join(check.metadata["circle"]))
