//! The right answer to a case, worked out and drawn, and what is wrong with an illegal route.

use frogjump::jump::{Crossing, River, Route, RouteError, Solver, next_jumps};
use frogjump::leap::Leap;
use frogjump_judge::{self as judge, Case, Problem, Proof};
use frogjump_terms::Value;

use frogjump_lesson::leap::{self, Merged};
use frogjump_lesson::screen::{BAD, Screen};
use frogjump_lesson::strip::Strip;
use frogjump_lesson::words::{abridged, alternatives, counted};
use frogjump_lesson::{Ending, crossing};

const ROUTES_LISTED: usize = 4;
/// The rows of the table of ways that are shown go this many moves deep.
const MOVES_SHOWN: u64 = 3;

/// All that is needed to draw the right answer to a case.
pub enum RightAnswer {
    /// A route with the fewest jumps, or where the frog is stuck.
    Crossing(River, Crossing),
    /// The first few routes, and how many there are.
    Routes(Vec<Route>, String),
    /// The top of the table of ways.
    Ways(Merged),
}

impl RightAnswer {
    /// Solves the case, unless it is a plain list, whose witness is a part of the summary.
    pub fn solve(problem: &dyn Problem, case: &Case) -> Option<Self> {
        let proof = problem.description().proof;
        if proof == Proof::Ways {
            let leap = Leap::new(case.input.distance()?);
            return Merged::new(&leap, Some(MOVES_SHOWN)).ok().map(Self::Ways);
        }
        let river = case.input.river()?.clone();
        let solver = Solver::new(&river);
        let crossing = if proof == Proof::ShortestRoute { solver.fewest() } else { solver.cross() };
        if proof == Proof::AllRoutes && crossing.is_crossable() {
            let first = solver.routes().ok()?.take(ROUTES_LISTED).collect();
            return Some(Self::Routes(first, solver.count_routes().ok()?.to_string()));
        }
        Some(Self::Crossing(river, crossing))
    }

    /// The drawing, which shortens what is long.
    pub fn text(&self, screen: Screen) -> String {
        match self {
            Self::Crossing(river, crossing) => crossing::text(
                &Ending::new(river, crossing.clone()),
                Screen { is_terminal: true, ..screen },
            )
            .to_string(),
            Self::Routes(first, count) => {
                let total = match count.len() {
                    ..=24 => counted(count, "route"),
                    digits => format!("a number of routes with {digits} digits"),
                };
                let lines =
                    first.iter().map(|route| format!("  {}\n", abridged(route.stones(), 10, " ")));
                let more = if *count == first.len().to_string() { "" } else { "  …\n" };
                format!("The river has {total}:\n{}{more}", String::from_iter(lines))
            }
            Self::Ways(table) => leap::text::merged(table),
        }
    }
}

/// Names the first fault of a list that was given as a route, and draws the list as far as that.
pub(crate) fn illegal_route(case: &Case, got: &Value, screen: Option<Screen>) -> Option<String> {
    let Value::List(positions) = got else { return None };
    let (sentence, bad_jump) = match judge::FindRoute::fault_in(case, positions)? {
        _ if positions.is_empty() => {
            return Some("An empty list says that there is no route.".into());
        }
        RouteError::IllegalJump { from, to, .. } if to <= from => {
            (format!("does not go forward from {from}"), None)
        }
        RouteError::IllegalJump { from, to, last } => {
            let allowed = alternatives(&Vec::from_iter(next_jumps(last)));
            let jump = to - from;
            (
                format!(
                    "jumps {jump} from {from} to {to}, where only a jump of {allowed} is allowed"
                ),
                Some(to),
            )
        }
        RouteError::InWater { from, to } => {
            (format!("jumps from {from} into the water at {to}"), Some(to))
        }
        RouteError::StopsShort(at) => (format!("stops on {at}, before the last stone"), None),
        _ => ("does not start on the first stone, 0".into(), None),
    };
    let drawing =
        bad_jump.zip(screen).and_then(|(to, screen)| draw_up_to(case, positions, to, screen));
    Some(format!("Your route {sentence}.{}", drawing.unwrap_or_default()))
}

fn draw_up_to(case: &Case, positions: &[i64], end: u64, screen: Screen) -> Option<String> {
    let mut path: Vec<u64> =
        positions.iter().map(|&it| it as u64).take_while(|&it| it != end).collect();
    path.push(end);
    // The strip needs a column for the place where the frog comes down, even if that is water.
    let mut places = case.input.stones().to_vec();
    let is_water = !places.contains(&end);
    places.extend(is_water.then_some(end));
    places.sort_unstable();
    let strip = Strip::fit(&places, screen)?;
    let surface = strip.surface(|stone| path.contains(&stone));
    let surface = match surface.rsplit_once('●') {
        Some((before, after)) if is_water => format!("{before}✕{after}"),
        _ => surface,
    };
    let marker = strip
        .labels(|index| if places[index] == end { "↑ bad jump".into() } else { String::new() });
    Some(format!(
        "\n\n  {}\n  {surface}\n  {}\n  {}",
        strip.arcs(&path),
        strip.positions(),
        screen.paint(BAD, marker)
    ))
}
