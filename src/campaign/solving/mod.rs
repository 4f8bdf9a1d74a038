//! The solver's part in `fuzz`: it gets a set share of the time, and spends that on the rewrites that are newest in kind.
//!
//! The solver earns time as programs are judged. For each [change](super::kinds), the simplest rewrite that agreed waits
//! for its turn. Time and rewrites are handed over in lots, in the order of their programs, so the choice does not depend
//! on the threads.

mod searcher;

pub(super) use searcher::Searcher;

use super::round::Agreement;
use crate::solver::{Installation, Meter};
use searcher::Candidates;
use std::collections::VecDeque;
use std::time::Duration;

/// A lot is closed once it has earned this much.
const TIME_PER_LOT: Duration = Duration::from_millis(25);

/// Failures are reported when their lot ends, so none may last long, however many threads earn time for it.
const MOST_TIME_PER_LOT: Duration = Duration::from_secs(1);

/// What our own work counts for under [`Meter::Work`]: one rewrite by MLIR and one in Rust, each with its judging.
const TIME_PER_REWRITE: Duration = Duration::from_micros(200);
const TIME_PER_RUST_REWRITE: Duration = Duration::from_micros(50);

#[derive(Default)]
pub(super) struct Lot {
    candidates: Candidates,
    /// The time that fuzzing took, and once the lot has been added, the solver's share for that.
    time: Duration,
}

impl Lot {
    pub fn of_round(agreements: Vec<Agreement>, time: Duration) -> Lot {
        Lot { candidates: Candidates::of(agreements), time }
    }
}

/// How long so many rewrites count for in a run that cannot go by the clock.
pub(super) fn usual_time(rewrites: usize, is_in_rust: bool) -> Duration {
    rewrites as u32 * if is_in_rust { TIME_PER_RUST_REWRITE } else { TIME_PER_REWRITE }
}

/// The lots that wait for the solver.
pub(super) struct Solving {
    share: u32,
    meter: Meter,
    open: Lot,
    closed: VecDeque<Lot>,
    /// Absent while a thread is using it.
    searcher: Option<Box<Searcher>>,
}

impl Solving {
    /// `None` without a solver or a share for it. A run that is to be repeated exactly cannot go by the clock.
    pub fn new(is_repeatable: bool) -> Option<Solving> {
        let installation = Installation::for_fuzzing()?;
        let meter = if is_repeatable { Meter::Work } else { Meter::Clock };
        let (share, searcher) = (installation.settings.share.into(), Searcher::new(installation, meter));
        Some(Solving {
            share,
            meter,
            open: Lot::default(),
            closed: VecDeque::new(),
            searcher: Some(searcher.into()),
        })
    }

    /// Takes in a round.
    pub fn add(&mut self, Lot { candidates, time }: Lot) {
        self.open.time += time * self.share / (100 - self.share);
        if self.meter == Meter::Clock {
            self.open.time = self.open.time.min(MOST_TIME_PER_LOT);
        }
        self.open.candidates.merge(candidates);
        // By the clock, a solver that cannot keep up with many threads holds none of them back.
        if self.open.time >= TIME_PER_LOT && (self.meter == Meter::Work || self.closed.is_empty()) {
            self.closed.push_back(std::mem::take(&mut self.open));
        }
    }

    /// About how many rewrites wait to be handed over.
    pub fn backlog(&self) -> usize {
        let lots = self.closed.iter().filter(|_| self.meter == Meter::Work);
        lots.map(|lot| lot.candidates.len()).sum()
    }

    /// Whether a thread is searching a lot.
    pub fn is_busy(&self) -> bool {
        self.searcher.is_none()
    }

    /// The next lot, unless a thread is searching.
    pub fn claim(&mut self) -> Option<(Box<Searcher>, Lot)> {
        Some((self.searcher.take_if(|_| !self.closed.is_empty())?, self.closed.pop_front()?))
    }

    pub fn release(&mut self, searcher: Box<Searcher>) {
        self.searcher = Some(searcher);
    }
}
