//! A hint for a terminal. It shows the levels up to the one that was asked for, and no more.

use frogjump_lesson::screen::{BAD, FAINT, GOOD, Screen};
use frogjump_lesson::words::{escaped, harmless, joined};

use super::{DiffLine, Fix, Help, Hint};

const LAST_LEVEL: usize = 3;

impl Help {
    /// The text of the levels that have no code in them: two for a fix, and otherwise three.
    pub(crate) fn sentences(&self) -> Vec<String> {
        match (self.fixes.first(), &self.steps) {
            (Some(fix), _) => vec![fix.look(), fix.says.clone()],
            (None, steps) => {
                let mut steps = Vec::from_iter(steps.iter().flatten().cloned());
                steps[0].insert_str(0, "No small fix was found.\n");
                steps
            }
        }
    }
}

impl Hint {
    /// `level` runs from 1 to 3. `command` is the one that asks for a hint on this `file`.
    pub fn text(&self, level: usize, file: &str, command: &str, screen: Screen) -> String {
        let Some(help) = &self.help else { return self.report.text(None, None, screen) };
        let sentences = help.sentences().into_iter();
        let mut paragraphs =
            Vec::from_iter(sentences.map(|it| joined(it.lines().map(harmless), "\n")));
        let mut next = ["The next step", "The last step"];
        if let Some(fix) = help.fixes.first() {
            let lines = fix.lines.iter().map(|&number| DiffLine { sign: ' ', number });
            let place = format!("{}:{}:", escaped(file), fix.main_line());
            paragraphs[0] =
                format!("{place} {}\n\n{}", paragraphs[0], quoted(lines, help, fix, screen));
            paragraphs.push(quoted(fix.diff(&help.text).into_iter(), help, fix, screen));
            next = ["What happens there", "The change"];
        }
        paragraphs.truncate(level);
        paragraphs.insert(0, self.report.failure_text(screen));
        if level < LAST_LEVEL {
            paragraphs.push(format!("{}: {command} --level {}", next[level - 1], level + 1));
        }
        joined(paragraphs.iter().map(|paragraph| format!("{}\n", paragraph.trim_end())), "\n")
    }
}

fn quoted(lines: impl Iterator<Item = DiffLine>, help: &Help, fix: &Fix, screen: Screen) -> String {
    let quote = |line: DiffLine| {
        let code = format!("{} {}", line.sign, harmless(line.code(&help.text, fix)));
        let code = match line.sign {
            '+' => screen.paint(GOOD, code),
            '-' => screen.paint(BAD, code),
            _ => code,
        };
        format!("{} {code}", screen.paint(FAINT, format!("{:5}", line.number)))
    };
    joined(lines.map(quote), "\n")
}
