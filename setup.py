"""Compiles the kernels, which compiled.txt lists, into one library with mypyc.

With no C compiler, the same modules are installed to run interpreted. Any other failure is fatal.
"""

import shutil
import subprocess
from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

KERNELS = Path("compiled.txt").read_text().split()

FLAGS_BY_TARGET = {
    "__ELF__": "-fno-semantic-interposition",  # lets one kernel function inline another
    "__x86_64__": "-mpopcnt",  # `bits.count` becomes one instruction
}


def is_installed(compiler):
    if compiler.compiler_type != "msvc":
        return shutil.which(compiler.compiler_so[0]) is not None
    try:
        compiler.initialize()  # which looks for Visual Studio
    except PlatformError:
        return False
    return True


def flags_for(compiler):
    if compiler.compiler_type == "msvc":
        return []
    flags = ["-ffp-contract=off"]  # floats round as in the interpreter, so both modes agree
    return flags + [flag for macro, flag in FLAGS_BY_TARGET.items() if defines(compiler, macro)]


def defines(compiler, macro):
    """Whether every target of this build has the macro. They need not be this machine."""
    source = f"#ifndef {macro}\n#error\n#endif\nint probe;\n"
    words = [*compiler.compiler_so, "-fsyntax-only", "-x", "c", "-"]
    return subprocess.run(words, input=source.encode(), capture_output=True).returncode == 0


class BuildKernels(build_ext):
    def build_extensions(self):
        if not is_installed(self.compiler):
            self.warn("there is no C compiler, so clew will run interpreted")
            self.extensions = []
            return
        flags = flags_for(self.compiler)
        for extension in self.extensions:
            extension.extra_compile_args = [*extension.extra_compile_args, *flags]
        super().build_extensions()


setup(
    ext_modules=mypycify(
        ["--config-file=", "--follow-imports=silent", *KERNELS],
        group_name="clew._native",
        debug_level="0",
    ),
    cmdclass={"build_ext": BuildKernels},
)
