use frogjump_runner::{Detail, Purpose};
use frogjump_workbench::debug;

use crate::fake_host::{FakeHost, rightly, says, submission};

const SOURCE: &str = "def canCross(s): pass";
const TRACE: &str = "call 1 canCross\ncall 2 go 0 0\nreturn true\nreturn true\n";

#[test]
fn with_no_case_it_takes_the_failing_one_or_a_worked_example() {
    let submission = submission("a.py", SOURCE);
    let hopeful = FakeHost { trace: Some(TRACE), ..FakeHost::new(|_, _| says(true)) };
    let (debugged, _) = hopeful.work(|job| debug(&submission, None, job));
    assert_eq!(debugged.inspection.case.input.numbers(), [0, 2]);
    assert_eq!(debugged.review().printed, "Watch");
    assert_eq!(debugged.inspection.recording.unwrap().calls[0].to_string(), "go(0, 0)");

    let right = FakeHost::new(|_, stones| rightly(stones));
    let (debugged, notes) = right.work(|job| debug(&submission, None, job));
    assert!(debugged.inspection.is_right && notes.contains("worked example"), "{notes}");
}

#[test]
fn a_trace_that_changes_the_answer_is_tried_in_less_detail_and_then_dropped() {
    let submission = submission("a.py", SOURCE);
    let disturbed = FakeHost::new(|unit, _| says(unit.purpose == Purpose::Watch));
    let host = FakeHost { trace: Some(TRACE), ..disturbed };
    let case = submission.problem().case("", vec![0, 1]);
    let (debugged, notes) = host.work(|job| debug(&submission, case, job));
    assert!(debugged.inspection.is_right && debugged.inspection.recording.is_none());
    assert!(notes.contains("it ends differently"), "{notes}");
    assert_eq!(host.built.lock().unwrap().last(), Some(&Purpose::Trace(Detail::Lambdas)));
}
