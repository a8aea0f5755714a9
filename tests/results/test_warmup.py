from wordle_core.memory import FOR_WORK, MB, Budget
from wordle_core.results import jobs, warmup


def test_kernels_compiled_for_another_processor_do_not_count(monkeypatch):
    def marker():
        warmup._build.cache_clear()
        return warmup._marker(5, "search")

    here = marker()
    monkeypatch.setenv("NUMBA_CPU_NAME", "another")
    assert marker() != here
    monkeypatch.delenv("NUMBA_CPU_NAME")
    assert marker() == here


def test_the_compiler_leaves_room_for_a_screenshot_but_not_for_large_work(monkeypatch, tmp_path):
    budget, fits = Budget(FOR_WORK), {}

    def compile_kernels(*_, **__):
        fits["screenshot"] = budget.has_spare(jobs.PICTURES.bytes_each)
        fits["large search"] = budget.has_spare(100 * MB)

    monkeypatch.setattr(warmup, "working_memory", budget)
    monkeypatch.setattr(warmup, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(warmup.subprocess, "run", compile_kernels)
    assert warmup._Compiler().ask(warmup.Kernels(5)).wait(30)
    assert fits == {"screenshot": True, "large search": False}
    assert budget.has_spare(FOR_WORK)
