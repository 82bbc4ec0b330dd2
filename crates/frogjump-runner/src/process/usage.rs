//! Measures the processor time and the memory of a process and its descendants, against the limits.

use std::collections::HashMap;
use std::io;
use std::iter::successors;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use frogjump_terms::{Crash, Fault, Shortage};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::clock::MOST_SLOWDOWN;
use super::confinement::hoarding;
use super::lap::{Lap, Sample};
use crate::limits::MEMORY_LIMIT;

/// Measuring lists every process on the machine, so it is done only this often.
const INTERVAL: Duration = Duration::from_millis(50);
/// A process that gets no processor time for this long is sleeping. On a busy machine its turn comes sooner.
const SHORTEST_SLEEP: Duration = Duration::from_millis(300);

pub(crate) struct Usage {
    root: Pid,
    system: System,
    started_at: Instant,
    measured_at: Instant,
    /// The processor time of each process that has been seen, in milliseconds.
    times: HashMap<Pid, u64>,
    memory: u64,
    /// When its processor time was last seen to rise.
    worked_at: Instant,
    /// How long it slept before that.
    slept: Duration,
    /// Where it can write, if it is confined.
    pub(crate) watched_folder: Option<PathBuf>,
    lap: Lap,
    lap_began: Instant,
}

impl Usage {
    pub(crate) fn of(process_id: u32) -> io::Result<Self> {
        let now = Instant::now();
        Ok(Self {
            root: Pid::from_u32(process_id),
            system: System::new().map_err(io::Error::other)?,
            started_at: now,
            measured_at: now,
            times: HashMap::new(),
            memory: 0,
            worked_at: now,
            slept: Duration::ZERO,
            watched_folder: None,
            lap: Lap::default(),
            lap_began: now,
        })
    }

    /// The time that it has been seen to work or sleep, but not to wait for a processor.
    pub(crate) fn work(&self) -> Duration {
        self.processor_time() + self.slept + self.current_sleep()
    }

    /// Starts counting the time again from 0, and returns the work of the last lap.
    ///
    /// Most laps are too short to measure. So this is the lap's time on the wall clock, less the
    /// share of its life that the process has waited for a processor.
    pub(crate) fn next_lap(&mut self) -> Duration {
        let lasted = self.lap_began.elapsed();
        self.lap = Lap::default();
        self.lap_began = Instant::now();
        let life = self.measured_at - self.started_at;
        if life <= self.work() {
            return lasted;
        }
        lasted.mul_f64(self.work().div_duration_f64(life).max(1.0 / f64::from(MOST_SLOWDOWN)))
    }

    /// The limit that the current lap has passed, if any.
    pub(crate) fn passed_limit(&mut self, time_limit: Duration) -> Option<Fault> {
        if self.measured_at.elapsed() < INTERVAL {
            return None;
        }
        self.measure(ProcessesToUpdate::All);
        if self.memory > MEMORY_LIMIT {
            return Some(Fault::MemoryLimit(Shortage::Held(MEMORY_LIMIT)));
        }
        if let Some(excess) =
            self.watched_folder.as_ref().and_then(|it| hoarding::excess(self.root.as_u32(), it))
        {
            return Some(Fault::Crash(Crash::saying(excess)));
        }
        let sample = Sample {
            waited: self.lap_began.elapsed(),
            total_time: self.processor_time(),
            memory: self.memory,
        };
        self.lap.is_over(time_limit, sample).then_some(Fault::TimeLimit(time_limit))
    }

    /// Takes in its work since the last measurement, without the cost of looking for new descendants.
    pub(crate) fn measure_known(&mut self) {
        let known = Vec::from_iter(
            self.times.keys().copied().filter(|&pid| pid != self.root).chain([self.root]),
        );
        self.measure(ProcessesToUpdate::Some(&known));
    }

    fn processor_time(&self) -> Duration {
        Duration::from_millis(self.times.values().sum())
    }

    fn current_sleep(&self) -> Duration {
        let idle = self.measured_at - self.worked_at;
        if idle < SHORTEST_SLEEP { Duration::ZERO } else { idle }
    }

    fn measure(&mut self, processes: ProcessesToUpdate) {
        let time_before = self.processor_time();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory().with_cpu();
        self.system.refresh_processes_specifics(processes, true, wanted);
        self.memory = 0;
        for (&pid, process) in self.system.processes() {
            if ancestors(&self.system, pid).any(|ancestor| ancestor == self.root) {
                self.memory += process.memory();
                let time = self.times.entry(pid).or_default();
                *time = process.accumulated_cpu_time().max(*time);
            }
        }
        let now = Instant::now();
        if self.processor_time() > time_before {
            self.slept += self.current_sleep();
            self.worked_at = now;
        }
        self.measured_at = now;
    }
}

/// A process, its parent, and so on upward.
pub(crate) fn ancestors(system: &System, pid: Pid) -> impl Iterator<Item = Pid> {
    let all = system.processes();
    let parent_of = |pid: &Pid| {
        let child = all.get(pid)?;
        // Windows keeps the id of a parent that has ended, and may give that id to a newer process.
        let parent = all.get(&child.parent()?)?;
        (parent.start_time() <= child.start_time()).then(|| parent.pid())
    };
    successors(Some(pid), parent_of).take(all.len())
}
