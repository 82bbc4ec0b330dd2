"""What the tests of other machines share: small solutions, and the jobs that must work everywhere."""

import json
import subprocess
import time
import unittest
from pathlib import Path

CRATES = Path(__file__).resolve().parents[3]
GALLERY = CRATES / "frogjump-workbench/tests/gallery"
MODELS = CRATES / "frogjump-judge/src/problems"

# Frog Leap, which is quick to judge. In each, line 2 is free and line 5 adds.
STAIRS = {
    "py": """def climbStairs(n):
    EXTRA
    a, b = 1, 1
    for _ in range(n):
        a, b = b, a + b
    return a
""",
    "js": """function climbStairs(n) {
  EXTRA
  let a = 1, b = 1;
  for (let i = 0; i < n; i++) {
    [a, b] = [b, a + b];
  }
  return a;
}
""",
    "java": """class Solution { int climbStairs(int n) {
  EXTRA
  int a = 1, b = 1;
  for (int i = 1; i < n; i++) {
    int next = a + b;
    a = b;
    b = next;
  }
  return b;
} }
""",
    "cpp": """int climbStairs(int n) {
  EXTRA
  int a = 1, b = 1;
  for (int i = 1; i < n; i++) {
    int next = a + b;
    a = b;
    b = next;
  }
  return b;
}
""",
    "rs": """fn climb_stairs(n: i32) -> i32 {
    EXTRA
    let (mut a, mut b) = (1, 1);
    for _ in 1..n {
        (a, b) = (b, a + b);
    }
    b
}
""",
}


def right(language, extra=""):
    return STAIRS[language].replace("EXTRA", extra)


def wrong(language, extra=""):
    return right(language, extra).replace("a + b", "a - b")


def model(language, name):
    return (MODELS / "cross/models" / f"{name}.{language}").read_text()


class Machine(unittest.TestCase):
    """A subclass sets the `command` that starts frogjump, its `environment` and its `folder`."""

    line_end = "\n"

    def save(self, name, source):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(source.replace("\n", self.line_end).encode())
        return name

    def frogjump(self, *arguments, **variables):
        return subprocess.run(
            [*self.command, *arguments],
            cwd=self.folder,
            env={**self.environment, **variables},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=900,
            check=False,
        )

    def job(self, job, language, source, *flags, **variables):
        """Runs `check`, `debug` or `hint`, and returns its JSON, with its notes added."""
        name = self.save(f"la grenouille é.{language}", source)
        ran = self.frogjump(job, name, "--json", *flags, **variables)
        self.assertTrue(ran.stdout, ran.stderr)
        return {**json.loads(ran.stdout), "notes": ran.stderr}

    def assert_verdict(self, verdict, language, source, *flags, **variables):
        found = self.job("check", language, source, *flags, **variables)
        self.assertEqual(found["verdict"], verdict, found)
        return found

    def assert_no_verdict(self, advice, language, source, **variables):
        ran = self.frogjump("check", self.save(f"frog.{language}", source), "--json", **variables)
        self.assertEqual((ran.returncode, ran.stdout), (2, ""), ran.stderr)
        self.assertRegex(ran.stderr, advice)

    def assert_every_job_works(self, language):
        # The memo recurses 2,000 deep.
        self.assert_verdict("accepted", language, model(language, "memo"))

        began = time.monotonic()
        hinted = self.job("hint", language, wrong(language))
        self.assertEqual(hinted["verdict"], "wrong-answer", hinted)
        if hinted["mend"]:
            self.assertEqual(hinted["mend"]["lines"], [5], hinted)
        else:
            # On a busy machine, the search may use up its 40 s. It has no other excuse.
            self.assertGreater(time.monotonic() - began, 40, hinted)

        debugged = self.job("debug", language, right(language), "4", "--steps")
        self.assertEqual(debugged["got"], 5, debugged)
        self.assertIn(5, [step["line"] for step in debugged["steps"]], debugged)
