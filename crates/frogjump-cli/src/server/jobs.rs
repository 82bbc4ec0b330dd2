//! Runs the user's code: one job at a time, confined, and only while its request is waiting.

use std::sync::Arc;
use std::thread;

use axum::Json;
use axum::extract::State;
use axum::response::Response;
use axum::routing::{MethodRouter, post};
use frogjump_runner::Caller;
use frogjump_workbench::Job;
use frogjump_workbench::requests::{JobStatus, Refusal};
use serde::de::DeserializeOwned;
use tokio::sync::{Mutex, oneshot, watch};

use super::posted::Posted;
use super::replies;
use crate::machine;

/// As much as the main thread has in the other commands. A deep tree of calls is walked by recursion.
const STACK_BYTES: usize = 8 << 20;

#[derive(Default)]
pub(super) struct Jobs {
    /// Held by the running job. The others get it in the order in which they came.
    turn: Arc<Mutex<()>>,
    status: watch::Sender<JobStatus>,
}

/// The route that does `work` on the fields that are posted to it.
pub(super) fn route<Fields: DeserializeOwned + Send + 'static>(
    work: fn(Fields, Job) -> Result<String, Refusal>,
) -> MethodRouter<Arc<Jobs>> {
    post(move |State(jobs), Posted(fields)| Jobs::run(jobs, move |job| work(fields, job)))
}

impl Jobs {
    /// Waits for its turn, and does `work` on a thread of its own.
    ///
    /// When a connection closes, its request's future is dropped, and `receiver` with it. The thread
    /// sees that and stops. It keeps the turn until its processes have ended.
    async fn run(
        self: Arc<Self>,
        work: impl FnOnce(Job) -> Result<String, Refusal> + Send + 'static,
    ) -> Response {
        let turn = Arc::clone(&self.turn).lock_owned().await;
        let (sender, receiver) = oneshot::channel();
        // If the thread cannot start or panics, `sender` is dropped, and `receiver` tells of that.
        let _ = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let answer = self.work_confined(work, &|| sender.is_closed());
            drop(turn);
            // This fails only if nobody is waiting for the answer.
            let _ = sender.send(answer);
        });
        receiver.await.map_or_else(|_| replies::work_failed(), replies::of)
    }

    fn work_confined<T>(
        &self,
        work: impl FnOnce(Job) -> Result<T, Refusal>,
        is_cancelled: &(dyn Fn() -> bool + Sync),
    ) -> Result<T, Refusal> {
        // It is made for each job, so that it takes in a toolchain that was installed a moment ago.
        let confinement = machine::confinement([]).map_err(frogjump_terms::Error::from)?;
        let host = machine::host(Some(&confinement));
        let answer = work(Job {
            caller: Caller { is_cancelled, ..Caller::default() },
            show: &|progress| _ = self.status.send_replace(progress.into()),
            ..Job::on(&host)
        });
        self.status.send_replace(JobStatus::default());
        answer
    }
}

pub(super) async fn get_progress(State(jobs): State<Arc<Jobs>>) -> Json<JobStatus> {
    Json(jobs.status.borrow().clone())
}
