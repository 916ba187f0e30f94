"""Work on people's files, in a process of its own.

A thread would fight the event loop for the interpreter, could not be stopped, would keep its memory
afterwards, and would take every game down if a decoder crashed.
"""

import asyncio
import sys
from contextlib import suppress
from typing import IO, NamedTuple


class Exit(NamedTuple):
    status: int
    output: bytes
    complaint: str
    """Its standard error."""


async def run_module(module: str, *arguments: str, sent: bytes | IO[bytes], timeout_s: float) -> Exit:
    """`sent` is its standard input. Raises `TimeoutError` or `OSError`, and leaves no process behind."""
    pipe = asyncio.subprocess.PIPE
    stdin, data = (pipe, sent) if isinstance(sent, bytes) else (sent, None)
    # -P: a file in the working folder must not stand in for a module.
    command = (sys.executable, "-P", "-W", "ignore", "-m", module, *arguments)
    process = await asyncio.create_subprocess_exec(*command, stdin=stdin, stdout=pipe, stderr=pipe)
    try:
        async with asyncio.timeout(timeout_s):
            output, complaint = await process.communicate(data)
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.communicate()
    return Exit(await process.wait(), output, complaint.decode(errors="replace"))
