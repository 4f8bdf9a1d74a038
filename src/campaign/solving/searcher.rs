//! Chooses which of the rewrites that wait the solver is asked about next, and asks it.

use super::Lot;
use crate::campaign::kinds::OpChange;
use crate::campaign::round::{self, Agreement, Caught};
use crate::oracle::{Inquiry, Verdict, functions};
use crate::reduce::{Failure, isolate, question};
use crate::solver::{Installation, Meter, Solver};
use crate::subject::{Outcome, Subject, SubjectError};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// The most time for one rewrite. A small rewrite that is wrong nearly always shows it sooner.
const TIME_PER_SEARCH: Duration = Duration::from_millis(80);

/// The least that a search counts for against its changes.
const LEAST_SEARCH: Duration = Duration::from_millis(4);

/// What a search that had no question for the solver counts for, against its ops under that pipeline. Many passes only
/// move ops about, and would otherwise fill the time.
const IDLE_SEARCH: Duration = Duration::from_millis(250);

/// Time counts this many times over for an op that is added, since a pattern is mostly known by the op that it removes.
const ADDED_WEIGHT: u32 = 4;

/// What the preparation of a search counts for under [`Meter::Work`].
const TIME_TO_PREPARE: Duration = Duration::from_micros(500);

/// How many changes may have a rewrite waiting. Past that, those that have been searched most lose theirs.
const MOST_WAITING: usize = 2_000;

/// For each change, the smallest rewrite. That is the quickest to search, and has the fewest other ops
/// that could keep a rare value away.
#[derive(Default)]
pub(super) struct Candidates(FxHashMap<OpChange, Arc<Agreement>>);

impl Candidates {
    pub fn of(agreements: Vec<Agreement>) -> Candidates {
        let mut candidates = Candidates::default();
        for agreement in agreements.into_iter().map(Arc::new) {
            let worthy = agreement.changes.iter().filter(|it| it.has_many_inputs);
            worthy.for_each(|&change| candidates.offer(change, &agreement));
        }
        candidates
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn offer(&mut self, change: OpChange, agreement: &Arc<Agreement>) {
        let rival = self.0.entry(change).or_insert_with(|| agreement.clone());
        if agreement.ops < rival.ops {
            *rival = agreement.clone();
        }
    }

    pub fn merge(&mut self, other: Candidates) {
        other.0.iter().for_each(|(&change, agreement)| self.offer(change, agreement));
    }
}

/// Chooses among the rewrites that wait, and asks the solver.
pub(crate) struct Searcher {
    solver: Solver,
    meter: Meter,
    most_time: Duration,
    earned: Duration,
    spent: Duration,
    waiting: Candidates,
    /// For each change, the time spent on rewrites that had it, and the same for each op of a change.
    searched: FxHashMap<OpChange, Duration>,
    searched_ops: FxHashMap<u64, Duration>,
    /// For each row and op, how many searches had no question.
    idle: FxHashMap<(usize, u64), u32>,
}

impl Searcher {
    pub fn new(installation: &'static Installation, meter: Meter) -> Searcher {
        let (earned, spent, waiting, searched, searched_ops, idle) = Default::default();
        let most_time = TIME_PER_SEARCH.min(installation.settings.time);
        Searcher {
            solver: Solver::new(installation, meter),
            meter,
            most_time,
            earned,
            spent,
            waiting,
            searched,
            searched_ops,
            idle,
        }
    }

    /// Asks about one rewrite after another while there is time. Gives the failures with their rows.
    pub fn search(
        &mut self,
        subject: &mut dyn Subject,
        lot: Lot,
        has_ended: impl Fn() -> bool,
    ) -> Result<Vec<(usize, Caught)>, SubjectError> {
        let (started, spent_before) = (Instant::now(), self.spent);
        self.earned += lot.time;
        self.waiting.merge(lot.candidates);
        self.make_room();
        let mut caught = Vec::new();
        while self.spent < self.earned && !has_ended() {
            let Some(agreement) = self.choose() else { break };
            let Agreement { index, lane, is_near_miss, row, .. } = *agreement;
            if let Some(whole) = self.ask(&agreement) {
                for mut failure in isolate(subject, vec![whole])?.into_iter().flatten() {
                    failure.judgement.is_from_solver = true;
                    caught.push((row, Caught { index, lane, is_near_miss, failure }));
                }
            }
            // Choosing a rewrite can take longer than a search that has no question.
            if self.meter == Meter::Clock {
                self.spent = spent_before + started.elapsed();
            }
        }
        // Time that there was no use for is not saved up.
        self.spent = self.spent.max(self.earned);
        Ok(caught)
    }

    /// The lower, the sooner. Ops share the time evenly, however many settings each has, and so do the settings of one op.
    fn rank(
        &self,
        (&change, agreement): (&OpChange, &Arc<Agreement>),
    ) -> (Duration, Duration, usize, OpChange) {
        let [op, setting] = [self.searched_ops.get(&change.op), self.searched.get(&change)]
            .map(|time| time.copied().unwrap_or_default());
        let idle = self.idle.get(&(agreement.row, change.op)).copied().unwrap_or_default();
        let weight = if change.is_added { ADDED_WEIGHT } else { 1 };
        (op * weight + IDLE_SEARCH * idle, setting, agreement.ops, change)
    }

    fn choose(&mut self) -> Option<Arc<Agreement>> {
        let agreement = self.waiting.0.iter().min_by_key(|&it| self.rank(it))?.1.clone();
        self.waiting.0.retain(|_, other| !Arc::ptr_eq(other, &agreement));
        Some(agreement)
    }

    fn make_room(&mut self) {
        if self.waiting.0.len() > MOST_WAITING {
            let mut ranks = Vec::from_iter(self.waiting.0.iter().map(|it| self.rank(it)));
            for (.., change) in ranks.select_nth_unstable(MOST_WAITING - 1).2 {
                self.waiting.0.remove(change);
            }
        }
    }

    fn ask(&mut self, Agreement { case, pipeline, after, changes, row, .. }: &Agreement) -> Option<Failure> {
        let (started, rewritten) = (Instant::now(), functions(after));
        let (baseline, mut inquiry) =
            (round::baseline(case).ok()?, Inquiry::for_difference(&mut self.solver, self.most_time));
        let successor = baseline.function().successor(&rewritten)?;
        let judgement =
            baseline.ask_solver(successor, question(pipeline), Verdict::Agrees.into(), &mut inquiry);
        let (work, has_asked) = (self.most_time - inquiry.time + TIME_TO_PREPARE, inquiry.has_asked);
        let time = if self.meter == Meter::Clock { started.elapsed() } else { work };
        self.spent += time;
        let wear = time.max(LEAST_SEARCH);
        changes.iter().for_each(|&it| *self.searched.entry(it).or_default() += wear);
        for op in FxHashSet::from_iter(changes.iter().map(|it| it.op)) {
            if has_asked {
                *self.searched_ops.entry(op).or_default() += wear;
            } else {
                *self.idle.entry((*row, op)).or_default() += 1;
            }
        }
        judgement.verdict.is_failure().then(|| Failure {
            module: case.module.clone().into(),
            pipeline: pipeline.clone(),
            function: Some(case.function.clone()),
            outcome: Outcome::Changed(after.clone()),
            judgement,
        })
    }
}
