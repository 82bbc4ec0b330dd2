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
pub(crate) struct ProgressLine(Option<Shown>);

struct Shown {
    bar: ProgressBar,
    /// Dropping it stops the thread.
    stop: Sender<()>,
    thread: JoinHandle<()>,
}

impl ProgressLine {
    pub(crate) fn hidden() -> Self {
        Self(None)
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
        Self(Some(Shown { bar, stop, thread }))
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.0.is_none()
    }

    /// Shows progress while `work` runs, which may report its share done.
    pub(crate) fn during<T>(label: &'static str, work: impl FnOnce(&dyn Fn(f64)) -> T) -> T {
        let progress = Self::start(label);
        work(&|done| progress.set(done))
    }

    /// `done` runs from 0 to 1.
    pub(crate) fn set(&self, done: f64) {
        let Some(Shown { bar, .. }) = &self.0 else { return };
        if bar.length().is_none() {
            bar.set_length(STEPS);
            bar.set_style(style("{spinner} {msg} {bar:30.green} {percent}% {elapsed}"));
        }
        bar.set_position((done * STEPS as f64) as u64);
    }

    /// Starts on another part of the work, as a spinner again.
    pub(crate) fn relabel(&self, label: String) {
        let Some(Shown { bar, .. }) = &self.0 else { return };
        if bar.message() != label {
            bar.set_style(style(SPINNER));
            bar.unset_length();
            bar.set_message(label);
        }
    }

    /// Hides the line while `print` runs.
    pub(crate) fn suspend(&self, print: impl FnOnce()) {
        match &self.0 {
            Some(Shown { bar, .. }) => bar.suspend(print),
            None => print(),
        }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if let Some(Shown { stop, thread, .. }) = self.0.take() {
            drop(stop);
            let _ = thread.join();
        }
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed")
}
