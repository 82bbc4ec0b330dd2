//! Frog Leap, as whole processes.

use std::io::Read;
use std::process::{Command, Stdio};

use crate::measure::{heading, row, seconds, time, times};
use crate::process::{FROGJUMP, output};

/// Prints the seconds that GMP takes without Python's start-up, and then the digits.
const GMP: &str = "
import gmpy2, time
start = time.perf_counter()
digits = gmpy2.fib(10000001).digits()
print(time.perf_counter() - start, digits)";

pub(crate) fn against_gmp_and_yes() {
    heading("`leap 10000000` in decimal", &["frogjump", "GMP", "ratio"]);
    let (digits, ours) = time(|| output(Command::new(FROGJUMP).args(["leap", "10000000"])));
    let gmp = Command::new("python3").args(["-c", GMP]).output().map(|output| output.stdout);
    match String::from_utf8_lossy(&gmp.unwrap_or_default()).split_once(' ') {
        Some((took, theirs)) => {
            assert!(digits == theirs, "GMP has other digits");
            let took: f64 = took.parse().expect("seconds");
            row(&[&seconds(ours), &seconds(took), &times(ours / took)]);
        }
        None => row(&[&seconds(ours), "no gmpy2", "skipped"]),
    }

    heading("`leap --list` into a pipe", &["arguments", "MB/s", "share of `yes`"]);
    let yes = bytes_per_second(&mut Command::new("yes"));
    for arguments in ["40", "60", "1000", "40 --moves 1,2,3"] {
        let ours = bytes_per_second(
            Command::new(FROGJUMP).args(["leap", "--list"]).args(arguments.split(' ')),
        );
        row(&[arguments, &format!("{:.0}", ours / 1e6), &times(ours / yes)]);
    }
}

fn bytes_per_second(command: &mut Command) -> f64 {
    const BYTES: usize = 256 << 20;
    let mut child = command.stdout(Stdio::piped()).spawn().expect("the program starts");
    let (mut pipe, mut buffer) = (child.stdout.take().expect("a pipe"), vec![0; 128 << 10]);
    let ((), took) = time(|| {
        for _ in 0..BYTES / buffer.len() {
            pipe.read_exact(&mut buffer).expect("more output");
        }
    });
    drop(pipe);
    child.wait().expect("the closed pipe ends it");
    BYTES as f64 / took
}
