//! Understands a solution's own run on one case: its calls, its tables, and the states in them.
//!
//! The runner makes a [`Recording`] of the case and of a few [`probes`]. `mapping` finds which of the
//! recorded numbers are the stone and the jump. `blame` then compares those states with the true
//! ones, and names the first that was lost or invented. `cells` names a table's first wrong cell.

mod blame;
mod cells;
mod comparison;
mod mapping;
mod sentences;
mod walk;

pub use blame::{Blame, BlameKind};
pub use cells::WrongCell;
pub use comparison::TableComparison;
pub use mapping::{JumpNaming, Mapping, StoneNaming};

use std::time::Duration;

use frogjump_terms::{Error, Fault, Recording, Reply, Solution};

use crate::questioning::Questioner;
use crate::{Case, Problem, signed};

/// On these rivers a stone's position, its index and its arrivals all differ, so that only the right
/// mapping fits. Most have no route, so that a search must visit every state.
const PROBES: [&[u64]; 5] = [
    &[0, 1, 3, 5, 6, 8, 12, 17, 20],
    &[0, 1, 3, 6, 9, 11, 13, 14, 18, 24],
    &[0, 1, 2, 4, 7, 10, 11, 15, 16, 23],
    &[0, 1, 3, 4, 5, 7, 10, 12, 14, 21],
    &[0, 1, 3, 6, 10, 13, 15, 18],
];
/// How long to look for the first stone that a solution gets wrong.
const SEARCH_TIME: Duration = Duration::from_secs(3);

/// The cases that show how a solution holds its states.
pub fn probes(problem: &dyn Problem) -> Vec<Case> {
    if problem.takes_river() {
        return PROBES.iter().filter_map(|stones| problem.case("probe", signed(stones))).collect();
    }
    let worked = problem.case("probe", problem.examples().worked);
    Vec::from_iter(worked.filter(|case| problem.true_table(&case.input).is_some()))
}

/// What a solution did on one case.
pub struct Inspection {
    /// The case.
    pub case: Case,
    /// Its answer, or why there is none. This is from a run without tracing.
    pub reply: Reply,
    /// Whether that is a right answer.
    pub is_right: bool,
    /// Its calls and tables, unless it could not be traced.
    pub recording: Option<Recording>,
    /// How the calls of one of its functions are read as states, if they can be.
    pub call_mapping: Option<Mapping>,
    /// Likewise for one of its tables.
    pub table_mapping: Option<Mapping>,
    /// Failing both: how a table is read as the states from which the frog can finish.
    pub backward_mapping: Option<Mapping>,
    /// If the answer is wrong, the first cell of one of those tables that differs from the truth.
    pub wrong_cell: Option<WrongCell>,
    /// The state that is to blame for a wrong answer, if one is shown to be.
    pub blame: Option<Blame>,
    /// Without such a state: the last stone of the shortest start of the river that it gets wrong.
    pub first_wrong_stone: Option<u64>,
    /// For a problem about a list: one of its tables beside the true one, if one can be read so.
    pub comparison: Option<TableComparison>,
}

impl Inspection {
    /// `probed` holds the recordings of as many of the [`probes`] as the solution got through.
    pub fn new(
        problem: &dyn Problem,
        case: Case,
        reply: Reply,
        recording: Option<Recording>,
        probed: &[Recording],
    ) -> Self {
        let is_right = matches!(&reply, Reply::Answer(answer, _) if problem.accepts(&case, answer));
        let probes = probes(problem);
        let samples: Vec<_> =
            probes.iter().filter_map(|probe| probe.input.river()).zip(probed).collect();
        let (call_mapping, table_mapping) = match &recording {
            Some(_) => mapping::find(&samples),
            None => (None, None),
        };
        let is_recursive = probed.iter().any(|run| run.recurses().contains(&true));
        let is_unread = recording.is_some() && table_mapping.is_none() && !is_recursive;
        let backward_mapping = is_unread.then(|| cells::backward_mapping(&samples)).flatten();
        let comparison = probes.first().zip(probed.first()).zip(recording.as_ref());
        let comparison =
            comparison.and_then(|(probe, run)| TableComparison::new(problem, probe, (&case, run)));
        let mut inspection = Self {
            comparison,
            case,
            reply,
            is_right,
            recording,
            call_mapping,
            table_mapping,
            backward_mapping,
            wrong_cell: None,
            blame: None,
            first_wrong_stone: None,
        };
        inspection.blame = blame::find(&inspection);
        inspection.wrong_cell = cells::find(&inspection);
        inspection
    }

    fn is_wrong_answer(&self) -> bool {
        !self.is_right && matches!(self.reply, Reply::Answer(..))
    }

    /// The mapping that a [`Blame`] is in terms of.
    pub fn mapping(&self) -> Option<&Mapping> {
        self.call_mapping.as_ref().or(self.table_mapping.as_ref())
    }

    /// If a wrong answer has no state to blame, asks the solution about each start of the river.
    pub fn find_first_wrong_stone(
        &mut self,
        problem: &dyn Problem,
        solution: &dyn Solution,
    ) -> Result<(), Error> {
        let stones = self.case.input.stones();
        if !self.is_wrong_answer() || self.blame.is_some() {
            return Ok(());
        }
        let starts = (2..=stones.len())
            .filter_map(|length| problem.case("start", signed(&stones[..length])));
        let starts: Vec<Case> = starts.collect();
        let starts = Vec::from_iter(&starts);
        let questioner = Questioner::new(problem, solution).within(SEARCH_TIME);
        let tally = questioner.ask(&starts)?;
        if tally.fault.is_some()
            && matches!(questioner.confirm(&starts, &tally)?, Some(Fault::WrongAnswer(_)))
        {
            self.first_wrong_stone = starts[tally.passed.len()].input.stones().last().copied();
        }
        Ok(())
    }
}
