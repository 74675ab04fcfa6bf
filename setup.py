"""Compiles the kernels, which compiled.txt lists, into one library with mypyc."""

import platform
import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

KERNELS = Path("compiled.txt").read_text().split()


def compiler_flags():
    if sys.platform == "win32":
        return []
    flags = ["-ffp-contract=off"]  # floats round as in the interpreter, so both modes agree
    if sys.platform == "linux":
        flags.append("-fno-semantic-interposition")  # lets one kernel function inline another
    if platform.machine() == "x86_64":
        flags.append("-mpopcnt")  # `bits.count` becomes one instruction
    return flags


class BuildIfPossible(build_ext):
    """Without a working C compiler, the same modules are installed to run interpreted."""

    def build_extensions(self):
        try:
            super().build_extensions()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.warn(f"clew will run interpreted, because compiling failed: {error}")
            self.extensions = []


extensions = mypycify(
    ["--config-file=", "--follow-imports=silent", *KERNELS],
    group_name="clew._native",
    debug_level="0",
)
for extension in extensions:
    extension.extra_compile_args = extension.extra_compile_args + compiler_flags()

setup(ext_modules=extensions, cmdclass={"build_ext": BuildIfPossible})
