"""Numba's compiler, cut down to what the kernels need, since a first visitor waits for it.

This leans on Numba's internals, so pyproject.toml holds Numba to one minor version.
"""

import copy
from typing import Any

from llvmlite import binding
from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

# Numba's other passes serve what no kernel has, such as closures, exceptions and `with`.
_PASSES = (
    "TranslateByteCode",
    "FixupArgs",
    "IRProcessing",
    "InlineInlinables",
    "ReconstructSSA",
    "NopythonTypeInference",
    "PreLowerStripPhis",
    "IRLegalization",
    "AnnotateTypes",
    "NativeLowering",
    "NoPythonBackend",
)


class _RoutineLibrary(JITCodeLibrary):  # type: ignore[misc]
    """Code that is linked, optimised and turned to machine code only as part of a kernel.

    Numba would do all three for every routine, each time with all of its callees.
    """

    @property
    def codegen(self) -> Any:
        """Without machine code, there is nowhere to store a function's environment."""
        codegen = copy.copy(self._codegen)
        codegen.set_env = lambda *_: None
        return codegen

    @property
    def callees(self) -> list[Any]:
        return list(self._linking_libraries)

    def finalize(self) -> None:
        self._finalized = True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A kernel with all the routines that it reaches, optimised in one go."""

    def __init__(self, codegen: Any, name: str) -> None:
        super().__init__(codegen, name)
        self.enable_object_caching()

    def add_linking_library(self, library: Any) -> None:
        if library not in self._linking_libraries:
            super().add_linking_library(library)
            for callee in getattr(library, "callees", ()):
                self.add_linking_library(callee)

    _optimize_functions = _RoutineLibrary._optimize_functions

    def _optimize_final_module(self) -> None:
        # Hot loops are either short or already in lanes, so they are quickest as they are written.
        options = binding.create_pipeline_tuning_options(speed_level=2)
        options.loop_unrolling = False
        options.loop_vectorization = False
        builder = binding.create_pass_builder(self._codegen._tm, options)
        builder.getModulePassManager().run(self._final_module, builder)


class KernelCompiler(Compiler):  # type: ignore[misc]
    library_class: type = _KernelLibrary

    def define_pipelines(self) -> Any:
        (pipeline,) = super().define_pipelines()
        pipeline.passes = [step for step in pipeline.passes if step[0].__name__ in _PASSES]
        pipeline.finalize()
        return [pipeline]

    def compile_extra(self, function: Any) -> Any:
        self.state.library = self.library_class(self.state.targetctx.codegen(), function.__name__)
        return super().compile_extra(function)


class _RoutineCompiler(KernelCompiler):
    library_class = _RoutineLibrary


class Routine(CPUDispatcher):  # type: ignore[misc]
    """A function that only kernels call. It takes every integer as 64 bits.

    Numba would compile it again for each constant, and for each narrow cell of an array.
    """

    def __init__(self, function: Any, **options: Any) -> None:
        options |= {"nopython": True, "no_cpython_wrapper": True}
        super().__init__(function, targetoptions=options, pipeline_class=_RoutineCompiler)

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        widened = [
            types.int64 if isinstance(kind, types.Integer) else types.unliteral(kind)
            for kind in arguments
        ]
        return super().get_call_template(widened, keywords)
