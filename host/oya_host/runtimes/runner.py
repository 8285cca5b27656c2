"""Runs one module's tests on any Python, and prints a line for each."""

import gc
import io
import json
import sys

MARK = "oya-test "  # tells these lines from what tests print


def report(name: str, error: Exception | None) -> None:
    text = io.StringIO()
    if error and hasattr(sys, "print_exception"):
        sys.print_exception(error, text)
    elif error:
        __import__("traceback").print_exception(error, file=text)
    print("\n" + MARK + json.dumps([name, text.getvalue()]))


def run_tests(module_name: str) -> None:
    module = __import__(module_name)
    for name in sorted(dir(module)):
        test = getattr(module, name)
        if name.startswith("test") and callable(test):
            gc.collect()
            try:
                test()
                report(module_name + "." + name, None)
            except Exception as error:
                report(module_name + "." + name, error)


def run(module_name: str) -> None:
    """Whatever the module imports is freed again, so that the next has the whole heap."""
    before = set(sys.modules)
    try:
        run_tests(module_name)
    except Exception as error:
        report(module_name, error)
    for name in set(sys.modules) - before:
        del sys.modules[name]
    gc.collect()
