"""Compiles the kernels, which compiled.txt lists, into one library with mypyc.

With no C compiler, the same modules are installed to run interpreted. Any other failure is fatal.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import PlatformError

# Each is used if the compiler takes it.
FLAGS = [
    "-ffp-contract=off",  # floats round as in the interpreter, so both modes agree
    "-fno-semantic-interposition",  # lets one kernel function inline another
    "-mpopcnt",  # on x86-64, `bits.count` becomes one instruction
    "-Wno-misleading-indentation",  # that check takes a minute on so long a file
    "-flto=auto",  # makes the machine code on every core
]


def is_installed(compiler):
    if compiler.compiler_type != "msvc":
        return shutil.which(compiler.compiler_so[0]) is not None
    try:
        compiler.initialize()  # which looks for Visual Studio
    except PlatformError:
        return False
    return True


def takes(compiler, flag):
    """Whether a library builds with this flag, for every target. They need not be this machine."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "probe.c").write_text("int probe;\n")
        steps = (
            [*compiler.compiler_so, "-c", "probe.c", "-o", "probe.o"],
            [*compiler.linker_so, "probe.o", "-o", "probe.so"],
        )
        return not any(
            subprocess.run([*words, "-Werror", flag], cwd=folder, capture_output=True).returncode
            for words in steps
        )


class BuildKernels(build_ext):
    def build_extensions(self):
        if not is_installed(self.compiler):
            self.warn("there is no C compiler, so clew will run interpreted")
            self.extensions = []
            return
        if self.compiler.compiler_type != "msvc":
            library = self.extensions[0]  # the others are shims, one for each kernel
            flags = [flag for flag in FLAGS if takes(self.compiler, flag)]
            library.extra_compile_args = [*library.extra_compile_args, *flags]
            library.extra_link_args = library.extra_compile_args
        self.parallel = self.parallel or os.cpu_count()
        super().build_extensions()


def extensions():
    if {"egg_info", "dist_info", "sdist"} & set(sys.argv):  # pip asks twice before it builds
        return []
    from mypyc.build import mypycify

    kernels = Path("compiled.txt").read_text().split()
    options = ["--config-file=", "--follow-imports=silent", "--no-site-packages"]
    return mypycify([*options, *kernels], group_name="clew._native", debug_level="0")


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildKernels})
