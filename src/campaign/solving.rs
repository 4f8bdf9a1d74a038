//! The solver's part in `fuzz`: it gets a set share of the time, and spends that on the rewrites that are newest in kind.
//!
//! Each target earns time as its programs are judged. Its rewrites that agreed are gathered into lots, which are
//! searched one after another in the order of their programs. So the choice does not depend on the threads.

use super::Plan;
use super::kinds::traits;
use super::round::{self, Agreement, Caught, Draft};
use crate::oracle::{Inquiry, Verdict, functions};
use crate::reduce::{Failure, isolate, question};
use crate::solver::{Installation, Meter, Solver};
use crate::subject::{Outcome, Subject, SubjectError};
use rustc_hash::FxHashMap;
use std::collections::{BTreeMap, VecDeque};
use std::time::{Duration, Instant};

/// A lot is closed once it has earned this much, and holds at most this many rewrites.
const TIME_PER_LOT: Duration = Duration::from_millis(25);
const REWRITES_PER_LOT: usize = 256;

/// The most time for one rewrite. A small rewrite that is wrong nearly always shows it sooner.
const TIME_PER_SEARCH: Duration = Duration::from_millis(120);

/// What our own work counts for under [`Meter::Work`]: one rewrite by MLIR and one in Rust, each with its judging, then
/// the preparation of a search, and the look at one rewrite of a lot.
const TIME_PER_REWRITE: Duration = Duration::from_micros(200);
const TIME_PER_RUST_REWRITE: Duration = Duration::from_micros(25);
const TIME_TO_PREPARE: Duration = Duration::from_micros(500);
const TIME_TO_LOOK: Duration = Duration::from_micros(10);

#[derive(Default)]
pub(super) struct Lot {
    agreements: Vec<Agreement>,
    /// The time that fuzzing took, and once the lot is in a queue, the solver's share for that.
    time: Duration,
}

/// What one round adds for each target.
#[derive(Default)]
pub(super) struct Lots(BTreeMap<String, Lot>);

impl Lots {
    /// `time` is how long the round took, unless the run cannot go by the clock.
    pub fn of_round(
        plan: &Plan,
        drafts: &[Draft],
        agreements: Vec<Agreement>,
        time: Option<Duration>,
        is_in_rust: bool,
    ) -> Lots {
        let rewrites: usize = drafts.iter().map(|draft| draft.rows.len()).sum();
        let usual = if is_in_rust { TIME_PER_RUST_REWRITE } else { TIME_PER_REWRITE };
        let each = time.map_or(usual, |time| time / rewrites.max(1) as u32);
        let mut lots: BTreeMap<&str, Lot> = BTreeMap::new();
        for draft in drafts {
            lots.entry(&plan.lanes[draft.lane].name).or_default().time += each * draft.rows.len() as u32;
        }
        for agreement in agreements {
            lots.entry(&plan.lanes[agreement.lane].name).or_default().agreements.push(agreement);
        }
        Lots(lots.into_iter().map(|(target, lot)| (target.into(), lot)).collect())
    }
}

#[derive(Default)]
struct Queue {
    open: Lot,
    closed: VecDeque<Lot>,
    /// Absent while a thread is using it.
    searcher: Option<Box<Searcher>>,
}

/// The lots of all targets.
pub(super) struct Solving {
    installation: &'static Installation,
    meter: Meter,
    queues: BTreeMap<String, Queue>,
}

impl Solving {
    /// `None` without a solver or a share for it. A run that is to be repeated exactly cannot go by the clock.
    pub fn new(is_repeatable: bool) -> Option<Solving> {
        let installation = Installation::for_fuzzing()?;
        let meter = if is_repeatable { Meter::Work } else { Meter::Clock };
        Some(Solving { installation, meter, queues: BTreeMap::new() })
    }

    /// Takes in a round, and gives back the rewrites that there is no room for.
    pub fn add(&mut self, Lots(lots): Lots) -> Vec<Agreement> {
        lots.into_iter().flat_map(|(target, lot)| self.add_lot(target, lot)).collect()
    }

    fn add_lot(&mut self, target: String, Lot { mut agreements, time }: Lot) -> Vec<Agreement> {
        let fresh = || Queue {
            searcher: Some(Searcher::new(self.installation, self.meter).into()),
            ..Queue::default()
        };
        let Queue { open, closed, .. } = self.queues.entry(target).or_insert_with(fresh);
        let share = u32::from(self.installation.settings.share);
        open.time += time * share / (100 - share);
        let surplus = agreements.split_off(agreements.len().min(REWRITES_PER_LOT - open.agreements.len()));
        open.agreements.append(&mut agreements);
        // By the clock, a solver that cannot keep up with many threads holds none of them back.
        if open.time >= TIME_PER_LOT && (self.meter == Meter::Work || closed.is_empty()) {
            closed.push_back(std::mem::take(open));
        }
        surplus
    }

    /// The rewrites that wait for a search.
    pub fn backlog(&self) -> usize {
        let lots = self.queues.values().flat_map(|queue| &queue.closed).filter(|_| self.meter == Meter::Work);
        lots.map(|lot| lot.agreements.len()).sum()
    }

    /// Whether a thread is searching a lot.
    pub fn is_busy(&self) -> bool {
        self.queues.values().any(|queue| queue.searcher.is_none())
    }

    /// The next lot of a target that no thread is searching.
    pub fn claim(&mut self) -> Option<(String, Box<Searcher>, Lot)> {
        let is_ready = |(_, queue): &(_, &mut Queue)| queue.searcher.is_some() && !queue.closed.is_empty();
        let (target, queue) = self.queues.iter_mut().find(is_ready)?;
        Some((target.clone(), queue.searcher.take()?, queue.closed.pop_front()?))
    }

    pub fn release(&mut self, target: String, searcher: Box<Searcher>) {
        self.queues.entry(target).or_default().searcher = Some(searcher);
    }
}

/// Searches the lots of one target.
pub(super) struct Searcher {
    solver: Solver,
    meter: Meter,
    most_time: Duration,
    earned: Duration,
    spent: Duration,
    /// For each of the [`traits`], how many of the rewrites that were searched had it.
    searched: FxHashMap<u64, u32>,
}

impl Searcher {
    fn new(installation: &'static Installation, meter: Meter) -> Searcher {
        let (earned, spent, searched) = Default::default();
        let most_time = TIME_PER_SEARCH.min(installation.settings.time);
        Searcher { solver: Solver::new(installation, meter), meter, most_time, earned, spent, searched }
    }

    /// Asks about the rewrites with the rarest traits, the smallest first, while there is time. Gives the failures with
    /// their rows.
    pub fn search(
        &mut self,
        subject: &mut dyn Subject,
        lot: Lot,
        has_ended: impl Fn() -> bool,
    ) -> Result<Vec<(usize, Caught)>, SubjectError> {
        self.earned += lot.time;
        if self.spent >= self.earned {
            return Ok(Vec::new());
        }
        let (started, work) = (Instant::now(), TIME_TO_LOOK * lot.agreements.len() as u32);
        let mut waiting =
            Vec::from_iter(lot.agreements.iter().map(|it| (traits(&it.case.module, &it.after), it)));
        waiting.retain(|(traits, _)| !traits.is_empty());
        self.charge(started, work);
        let mut caught = Vec::new();
        while self.spent < self.earned && !has_ended() {
            let rank = |traits: &[u64]| (traits.iter().map(|it| self.searched.get(it)).min(), traits.len());
            let Some(next) = (0..waiting.len()).min_by_key(|&at| rank(&waiting[at].0)) else { break };
            let (traits, &Agreement { index, lane, is_near_miss, row, .. }) =
                (&waiting[next].0, waiting[next].1);
            traits.iter().for_each(|&it| *self.searched.entry(it).or_default() += 1);
            if let Some(whole) = self.ask(waiting.swap_remove(next).1) {
                for mut failure in isolate(subject, vec![whole])?.into_iter().flatten() {
                    failure.judgement.is_from_solver = true;
                    caught.push((row, Caught { index, lane, is_near_miss, failure }));
                }
            }
        }
        // Time that a lot had no use for is not saved up.
        self.spent = self.spent.max(self.earned);
        Ok(caught)
    }

    fn charge(&mut self, started: Instant, work: Duration) {
        self.spent += if self.meter == Meter::Clock { started.elapsed() } else { work };
    }

    fn ask(&mut self, Agreement { case, pipeline, after, .. }: &Agreement) -> Option<Failure> {
        let (started, rewritten) = (Instant::now(), functions(after));
        let (baseline, mut inquiry) =
            (round::baseline(case).ok()?, Inquiry::for_difference(&mut self.solver, self.most_time));
        let successor = baseline.function().successor(&rewritten)?;
        let judgement =
            baseline.ask_solver(successor, question(pipeline), Verdict::Agrees.into(), &mut inquiry);
        let work = self.most_time - inquiry.time + TIME_TO_PREPARE;
        self.charge(started, work);
        judgement.verdict.is_failure().then(|| Failure {
            module: case.module.clone().into(),
            pipeline: pipeline.clone(),
            function: Some(case.function.clone()),
            outcome: Outcome::Changed(after.clone()),
            judgement,
        })
    }
}
