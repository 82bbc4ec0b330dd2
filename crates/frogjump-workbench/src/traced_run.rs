//! Runs a submission with tracing, on one case and on the probes that show how it holds its states.

use std::collections::HashSet;
use std::time::Duration;

use frogjump_judge::{Case, probes};
use frogjump_runner::{Detail, Purpose};
use frogjump_terms::{Change, Error, Fault, Recording, Reply};

use crate::job::Builder;

/// The probes are tiny, so a solution that takes longer than this on one is stuck.
const PROBE_TIME_LIMIT: Duration = Duration::from_secs(1);

pub(crate) struct TracedRun {
    pub(crate) detail: Detail,
    reply: Reply,
    pub(crate) recording: Recording,
    /// Those of the cases that ran before it in the same process.
    earlier: Vec<Recording>,
    /// The recordings of as many probes as it answered.
    pub(crate) probed: Vec<Recording>,
}

impl TracedRun {
    /// Traces the last of `cases` in as much detail as compiles, up to `most`. It gives `None` if nothing can be traced.
    pub(crate) fn new(
        builder: Builder,
        cases: &[Case],
        most: Detail,
    ) -> Result<Option<Self>, Error> {
        let details = [Detail::Steps, Detail::Tables, Detail::Lambdas, Detail::Functions];
        for detail in details.into_iter().filter(|&detail| detail <= most) {
            match Self::in_detail(builder.quiet(), cases, detail) {
                Err(Error::Compile(_)) => {}
                traced => return traced,
            }
        }
        Ok(None)
    }

    fn in_detail(builder: Builder, cases: &[Case], detail: Detail) -> Result<Option<Self>, Error> {
        let submission = builder.submission;
        let program = builder.build(submission.last_version(), Purpose::Trace(detail))?;
        let own_run = program.capture(
            &Vec::from_iter(cases.iter().map(|it| it.input.numbers())),
            builder.time_limit,
        )?;
        // The probes get a process of their own, so that nothing they leave behind touches the case.
        let probes = probes(submission.problem());
        let mut probed = Vec::new();
        if !probes.is_empty() {
            let inputs = Vec::from_iter(probes.iter().map(|probe| probe.input.numbers()));
            let captured = program.capture(&inputs, PROBE_TIME_LIMIT)?()?;
            let answers = captured.replies.iter().filter(|it| matches!(it, Reply::Answer(..)));
            probed = captured.recordings(submission.function());
            probed.truncate(answers.count());
        }
        let mut captured = own_run()?;
        let mut earlier = captured.recordings(submission.function());
        let last = earlier.pop().zip(captured.replies.pop());
        Ok(last.map(|(recording, reply)| Self { detail, reply, recording, earlier, probed }))
    }

    /// A table that the run starts with, just as the one before left it.
    pub(crate) fn leftover(&self) -> Option<Change> {
        let left = self.earlier.last()?.steps.iter().rev().flat_map(|step| &step.variables);
        let was_left = |change: &&Change| {
            let last = left.clone().find(|(name, _)| **name == *change.place);
            last.is_some_and(|(_, value)| **value == change.value && !value.rows().is_empty())
        };
        let mut seen = HashSet::new();
        let changes = self.recording.steps.iter().flat_map(|step| &step.changes);
        changes
            .filter(|it| seen.insert(&it.place) && it.value.is_container())
            .find(was_left)
            .cloned()
    }

    /// Whether it ended as a run without tracing did. If not, tracing has disturbed it.
    pub(crate) fn ends_like(&self, plain: &Reply) -> bool {
        match (&self.reply, plain) {
            (Reply::Answer(traced, _), Reply::Answer(plain, _)) => traced == plain,
            // Tracing makes each call take more stack, so an endless recursion may end on another line.
            (Reply::Fault(Fault::Crash(_)), Reply::Fault(Fault::Crash(_))) => true,
            (Reply::Fault(traced), Reply::Fault(plain)) => traced.is_limit() && plain.is_limit(),
            _ => false,
        }
    }
}
