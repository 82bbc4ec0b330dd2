//! Watches and signals the processes that a test has started.
#![cfg(unix)]

use std::process::Command;
use std::thread;
use std::time::Duration;

/// The bound only guards against a hang.
pub(crate) fn wait_until(mut is_done: impl FnMut() -> bool) {
    for _ in 0..6_000 {
        if is_done() {
            return;
        }
        thread::sleep(Duration::from_millis(10));
    }
    panic!("it never happened");
}

pub(crate) fn send_signal(signal: &str, process: u32) {
    let sent = Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).status();
    assert!(sent.unwrap().success());
}

/// A process that has ended, but has not been waited for, is in the state Z.
pub(crate) fn is_running(process: &str) -> bool {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", process.trim()]).output().unwrap();
    listed.stdout.trim_ascii().first().is_some_and(|&state| state != b'Z')
}
