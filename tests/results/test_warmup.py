from wordle_core.results import warmup


def test_kernels_compiled_for_another_processor_do_not_count(monkeypatch):
    def marker():
        warmup._build.cache_clear()
        return warmup._marker(5, "search")

    here = marker()
    monkeypatch.setenv("NUMBA_CPU_NAME", "another")
    assert marker() != here
    monkeypatch.delenv("NUMBA_CPU_NAME")
    assert marker() == here
