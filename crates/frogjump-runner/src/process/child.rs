//! A child process that is watched, and that dies with its own children when dropped.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::platform;
use super::usage::Usage;
use crate::limits::KEPT_BYTES;

/// Starts a command so that it can be ended together with its children.
pub(crate) fn start_family(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    CommandWrap::from(command).wrap(platform::family()).spawn()
}

pub(crate) struct Process {
    child: Box<dyn ChildWrapper>,
    stdout: Option<Drain>,
    stderr: Option<Drain>,
    pub(crate) usage: Usage,
}

impl Process {
    /// Takes charge of a child that has just been started.
    pub(crate) fn watch(mut child: Box<dyn ChildWrapper>) -> io::Result<Self> {
        Ok(Self {
            stdout: child.stdout().take().map(Drain::start),
            stderr: child.stderr().take().map(Drain::start),
            usage: Usage::of(child.id())?,
            child,
        })
    }

    pub(crate) fn exit_status(&mut self) -> io::Result<Option<ExitStatus>> {
        platform::exit_status(&mut *self.child)
    }

    /// How many bytes it has printed.
    pub(crate) fn printed(&self) -> u64 {
        self.stdout.iter().chain(&self.stderr).map(|drain| lock(&drain.tail).total).sum()
    }

    /// Ends it, and returns the last of its standard output and of its standard error.
    pub(crate) fn finish(&mut self) -> [String; 2] {
        // This fails only if they are all gone already.
        let _ = self.child.kill();
        [&self.stdout, &self.stderr].map(|drain| drain.as_ref().map_or(String::new(), Drain::text))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// Empties a pipe on a thread of its own, so that the child never blocks on it.
struct Drain {
    tail: Arc<Mutex<Tail>>,
    closed: Receiver<()>,
}

#[derive(Default)]
struct Tail {
    total: u64,
    bytes: VecDeque<u8>,
}

impl Drain {
    fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let tail = Arc::<Mutex<Tail>>::default();
        let (shared, (close, closed)) = (Arc::clone(&tail), mpsc::channel());
        thread::spawn(move || {
            let mut buffer = vec![0; 64 * 1024];
            while let Ok(count @ 1..) = pipe.read(&mut buffer) {
                let mut tail = lock(&shared);
                tail.total += count as u64;
                tail.bytes.extend(&buffer[..count]);
                let excess = tail.bytes.len().saturating_sub(KEPT_BYTES);
                tail.bytes.drain(..excess);
            }
            drop(close);
        });
        Self { tail, closed }
    }

    fn text(&self) -> String {
        // A stray descendant may hold the pipe open, so the wait is bounded.
        let _ = self.closed.recv_timeout(Duration::from_millis(500));
        // On Windows, most programs end each line with CRLF.
        String::from_utf8_lossy(lock(&self.tail).bytes.make_contiguous()).replace("\r\n", "\n")
    }
}

fn lock(tail: &Mutex<Tail>) -> MutexGuard<'_, Tail> {
    tail.lock().unwrap_or_else(PoisonError::into_inner)
}
