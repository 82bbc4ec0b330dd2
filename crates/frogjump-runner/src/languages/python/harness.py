"""Runs a Python solution in a process.

Arguments: our copy of the file, the user's own file, the dotted name of the function, what it
takes, as in `list`, and `traced` or `plain`.
"""

import os
import sys
import threading

from frogjump_loader import Stop, Task, answers


def main(copy: str, original: str, entry: str, takes: str, tracing: str) -> None:
    with (
        open(copy, encoding="utf-8") as source,
        open("inputs") as inputs,
        open("answers", "a", buffering=1) as output,
        open("trace", "a", buffering=1, encoding="utf-8") as trace,
    ):
        write_trace = trace.write if tracing == "traced" else None
        task = Task(source.read(), copy, original, entry, takes, write_trace)
        try:
            for line in answers(task, inputs):
                print(line, file=output)
        except Stop as stop:
            os.write(2, str(stop).encode(errors="replace"))
            os._exit(1)


# Only a new thread can have a stack of the size that we choose.
threading.stack_size(int(os.environ["FROGJUMP_STACK_BYTES"]))
thread = threading.Thread(target=main, args=sys.argv[1:])
del sys.argv[1:]
thread.start()
thread.join()
