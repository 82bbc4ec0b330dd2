//! Time and memory as rivers grow. Each job runs in a process of its own, under `ulimit -d`.

use std::fs;
use std::process::Command;

use frogjump::jump::Solver;

use crate::measure::{heading, river, row, seconds, time};
use crate::process::output;
use crate::sweep::fewest_jumps;

/// The argument that makes the benchmark run one job.
pub(crate) const CHILD: &str = "as-one-job";

/// The work, the family, the sizes as powers of ten, and the cap on memory in MB.
const JOBS: &[(&str, &str, &[u32], u32)] = &[
    ("stats", "solid", &[5, 6, 7, 8], 2_000),
    ("stats", "scatter", &[5, 6, 7], 500),
    ("stats", "ramp", &[5, 6, 7], 500),
    ("stats", "needle", &[5, 6, 7], 500),
    ("cross", "needle", &[5, 6, 7], 500),
    ("fewest", "needle", &[4, 5, 6], 1_000),
    ("modulo", "solid", &[4, 5, 6], 500),
    ("routes", "solid", &[3, 4], 400),
];

pub(crate) fn growth() {
    heading("Growth", &["work", "river", "stones", "time", "peak memory"]);
    let this = std::env::current_exe().expect("the benchmark's path");
    for &(work, family, powers, cap) in JOBS {
        for stones in powers.iter().map(|&power| 10_u64.pow(power).to_string()) {
            let mut job = Command::new("sh");
            job.args(["-c", &format!("ulimit -d {}; exec \"$@\"", cap * 1_000_000 / 1_024), "sh"]);
            let result = output(job.arg(&this).args([CHILD, work, family, &stones]));
            let (took, memory) = result.split_once(';').expect("the job fits under its cap");
            row(&[work, family, &stones, took, memory]);
        }
    }
}

pub(crate) fn child(arguments: &[String]) {
    let river = river(&arguments[1], arguments[2].parse().expect("a size"));
    let solver = Solver::new(&river);
    let took = match arguments[0].as_str() {
        "stats" => time(|| solver.stats()).1,
        "cross" => time(|| solver.cross()).1,
        "fewest" => time(|| fewest_jumps(&river)).1,
        "modulo" => time(|| solver.count_routes_modulo(std::num::NonZeroU64::MAX)).1,
        _ => time(|| solver.count_routes()).1,
    };
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB")?.parse().ok());
    print!(
        "{};{}",
        seconds(took),
        peak.map_or("unknown".into(), |kib: f64| format!("{:.0} MB", kib * 1.024e-3))
    );
}
