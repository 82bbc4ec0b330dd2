"""Judges with the oldest toolchains that the docs promise, and the newest. `.ci/toolchains` runs it."""

import os
import tempfile
import unittest
from pathlib import Path

from machine import CRATES, GALLERY, Machine, right

TARGET = CRATES.parent / "target"
OLDEST, NEWEST = (TARGET / "toolchains" / name / "bin" for name in ("oldest", "newest"))

# A line that LeetCode accepts, and what the oldest toolchain must say of it.
NEWER_FEATURES = [
    ("py", "match n:\n        case 0: return 1", r"`match`.* Python 3\.9 .* Python 3\.10"),
    ("py", "list(pairwise([1, 2]))", "`pairwise`"),
    ("py", "from itertools import pairwise", "`pairwise`"),
    ("py", "bisect_left([1], 1, key=abs)", "`bisect`"),
    ("py", "isinstance(n, int | None)", r"`\|`"),
    ("py", "type Pair = tuple[int, int]", r"`type Pair`.* Python 3\.12"),
    ("js", "new Set().union(new Set());", r"`union`.* Node\.js 18\..* Node\.js 22"),
    ("js", "new Set().values().some(Boolean);", r"`values\(\.\.\.\)\.some`"),
    ("js", "[n].toSorted();", r"`toSorted`.* Node\.js 20"),
    ("java", "new ArrayList<Integer>().reversed();", r"`reversed`.* JDK 1\.8\..* JDK 21"),
    ("java", "var steps = 2;", "`var`.* JDK 11"),
    ("java", "List.of(1, 2);", "`of`"),
    ("java", "record State(int stone, int jump) {}", "`record`.* JDK 17"),
    ("java", "switch (n) { case 1 -> n = 1; default -> {} }", "`case 1 ->"),
    ("rs", "Some(n).is_none_or(|it| it > 0);", r"`is_none_or`.* Rust 1\.70\..* Rust 1\.88"),
    ("rs", "7u32.div_ceil(2);", "`int_roundings`"),
]


class Toolchains(Machine):
    command = (TARGET / "debug/frogjump",)

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.environment = {
            **{name: value for name, value in os.environ.items() if name != "CXX"},
            "PATH": f"{self.toolchains}:{os.environ['PATH']}",
            "FROGJUMP_CACHE": str(TARGET / "toolchains/cache"),
        }

    def programs(self, **scripts):
        """A folder of shell scripts, to be put on the PATH."""
        for name, script in scripts.items():
            self.save(f"bin/{name}", f"#!/bin/sh\n{script}\n")
            (self.folder / "bin" / name).chmod(0o755)
        return self.folder / "bin"


class Oldest(Toolchains):
    toolchains = OLDEST

    def test_every_job_works(self):
        for language in ("py", "js", "java", "rs"):
            with self.subTest(language):
                self.assert_every_job_works(language)

    def test_a_newer_feature_gets_no_verdict(self):
        for language, line, advice in NEWER_FEATURES:
            with self.subTest(line):
                self.assert_no_verdict(advice, language, right(language, line))

    def test_a_mistake_is_still_a_mistake(self):
        self.assert_verdict("crash", "py", right("py", "pairwize([])"))
        self.assert_verdict("crash", "js", right("js", "new Set().onion();"))
        self.assert_verdict("compile-error", "java", right("java", "List.off(1);"))
        self.assert_verdict("compile-error", "rs", right("rs", "n.is_none_of();"))

    def test_java_is_taken_from_the_jdk_of_javac(self):
        old_java = self.programs(java=f'exec {OLDEST}/java "$@"')
        self.assert_verdict("accepted", "java", right("java"), PATH=f"{old_java}:{NEWEST}")

    def test_a_java_that_is_older_than_javac_gets_no_verdict(self):
        mixed = self.programs(java=f'exec {OLDEST}/java "$@"', javac=f'exec {NEWEST}/javac "$@"')
        advice = r"java 1\.8\..* javac 25.* install one JDK"
        self.assert_no_verdict(advice, "java", right("java"), PATH=str(mixed))


class Newest(Toolchains):
    toolchains = NEWEST

    def test_every_job_works(self):
        for language in ("py", "js", "java", "cpp"):
            with self.subTest(language):
                self.assert_every_job_works(language)

    def test_the_newer_features_are_accepted(self):
        for language in ("py", "js", "java"):
            lines = [line for its_language, line, _ in NEWER_FEATURES if its_language == language]
            # In Python, an import inside the function would hide the name from the lines above it.
            source = right(language, "\n    ".join(reversed(lines)))
            self.assert_verdict("accepted", language, source)

    def test_clang_has_its_sanitizers(self):
        clang = {"PATH": str(self.programs()), "CXX": str(NEWEST / "clang++")}
        overflows = (GALLERY / "wrong/overflow.cpp").read_text()
        found = self.assert_verdict("crash", "cpp", overflows, **clang)
        self.assertEqual((found["line"], found["notes"]), (7, ""))
        debugged = self.job("debug", "cpp", right("cpp"), "4", "--steps", **clang)
        self.assertIn(5, [step["line"] for step in debugged["steps"]], debugged)


if __name__ == "__main__":
    unittest.main(verbosity=2)
