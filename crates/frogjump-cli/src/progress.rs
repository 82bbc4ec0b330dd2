//! A progress line on standard error, for work that lasts over a second.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

const STEPS: u64 = 1000;
const SPINNER: &str = "{spinner} {msg} {elapsed}";

/// A spinner, which becomes a bar once [`ProgressLine::set`] is called. Dropping it clears the line.
pub(crate) struct ProgressLine {
    bar: ProgressBar,
    /// The thread that draws the bar, if one may be shown. Dropping the sender stops it.
    drawing: Option<(Sender<()>, JoinHandle<()>)>,
}

impl ProgressLine {
    pub(crate) fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), drawing: None }
    }

    pub(crate) fn start(label: &'static str) -> Self {
        let stderr = io::stderr();
        if !stderr.is_terminal() || AutoStream::choice(&stderr) == ColorChoice::Never {
            return Self::hidden();
        }
        let bar = ProgressBar::hidden().with_message(label).with_style(style(SPINNER));
        let (stop, stopped) = mpsc::channel();
        let ticking = bar.clone();
        let thread = thread::spawn(move || {
            let wait = |millis| {
                stopped.recv_timeout(Duration::from_millis(millis))
                    == Err(RecvTimeoutError::Timeout)
            };
            if wait(1000) {
                ticking.set_draw_target(ProgressDrawTarget::stderr());
                while wait(100) {
                    ticking.tick();
                }
                ticking.finish_and_clear();
            }
        });
        Self { bar, drawing: Some((stop, thread)) }
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.drawing.is_none()
    }

    /// Shows progress while `work` runs, which may report its share done.
    pub(crate) fn during<T>(label: &'static str, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
        let progress = Self::start(label);
        work(&|done| progress.set(done))
    }

    /// `done` runs from 0 to 1.
    pub(crate) fn set(&self, done: f64) {
        if self.bar.length().is_none() {
            self.bar.set_length(STEPS);
            self.bar.set_style(style("{spinner} {msg} {bar:30.green} {percent}% {elapsed}"));
        }
        self.bar.set_position((done * STEPS as f64) as u64);
    }

    /// Starts on another part of the work, as a spinner again.
    pub(crate) fn relabel(&self, label: String) {
        if self.bar.message() != label {
            self.bar.set_style(style(SPINNER));
            self.bar.unset_length();
            self.bar.set_message(label);
        }
    }

    /// Hides the line while `print` runs.
    pub(crate) fn suspend(&self, print: impl FnOnce()) {
        self.bar.suspend(print);
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.drawing.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed")
}
