from tests.support.subprocesses import environment, run_cupola, run_python

__all__ = ["environment", "run_cupola", "run_python"]
