//! The loop of `mlir-refute fuzz`, on any number of threads.
//!
//! Programs are numbered, and the failures of each pass go through the [stages](super::stages) in the order
//! of their numbers. So a run without [steering](super::steering) depends on its seed and its length, and not on
//! its threads.

use super::corpus::{Corpus, Reach};
use super::ledger::lock;
use super::plan::random_bytes;
use super::round::{self, Caught, Ticket, Yield};
use super::solving::{Lot, Searcher, Solving, usual_time};
use super::stages::{Occasion, process, process_unreduced};
use super::steering::{Pace, Steering};
use super::{Error, Ledger, Plan, Sighting};
use crate::findings::{Point, Row};
use crate::oracle::Verdict;
use crate::subject::{Patience, Subject, take_feedback, within};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

/// How many failures may wait for their turn before the threads stop making more.
const BACKLOG: usize = 4_000;
/// The time limit for a generated program in a quick lane, or once one has hung. A pass needs about a millisecond, and a hang
/// that is not a repeat still has to last the whole limit in a fresh process.
const AFTER_A_HANG: Duration = Duration::from_millis(400);
/// In a quick lane, that whole limit.
const QUICK_LIMIT: Duration = Duration::from_secs(2);
/// For how long after its end a run goes on reducing the failures that it has seen, and for how long after
/// Ctrl-C. The rest are stored as they are.
const GRACE: Duration = Duration::from_secs(5);
const GRACE_AFTER_INTERRUPT: Duration = Duration::from_secs(1);
/// As much stack as a main thread, for the deepest IR that the parser takes.
const STACK_BYTES: usize = 16 << 20;

#[derive(Clone, Copy)]
pub(crate) struct Limits {
    pub seed: u64,
    pub time: Option<Duration>,
    pub programs: Option<u64>,
    pub jobs: usize,
    /// End at the first finding that fails a run.
    pub first: bool,
    /// Whether a disputed rewrite does.
    pub strict: bool,
    pub steers: bool,
}

/// Follows a run from its threads.
pub(crate) trait Observer: Sync {
    fn progress(&self, _now: Point) {}
    /// The run has met this group for the first time.
    fn met(&self, _sighting: &Sighting) {}
}

impl Observer for () {}

/// How a run went.
#[derive(Default)]
pub(crate) struct Tally {
    pub ledger: Ledger,
    pub rows: Vec<Row>,
    pub programs: u64,
    /// The programs that at least one pipeline changed.
    pub changed: u64,
    pub timeline: Vec<Point>,
    /// For each group, the point at which the run first met it.
    pub first_met: BTreeMap<String, Point>,
    pub reach: Reach,
    /// The time that the threads spent on failures which turned out to be repeats.
    pub on_repeats: Duration,
    /// And on those that did not.
    pub on_findings: Duration,
    /// What cut the run short.
    pub error: Option<Error>,
}

/// What the threads share.
#[derive(Default)]
struct State {
    tally: Tally,
    corpus: Option<Corpus>,
    /// The number of the next program to hand out, and of the first whose round is not yet in.
    issued: u64,
    merged: u64,
    /// Rounds that came in ahead of their turn, by their first program, with their ends.
    early: BTreeMap<u64, (u64, Vec<Caught>, Lot)>,
    /// The failures whose turn has come, by pass. Each stays here until it has been through the stages.
    waiting: BTreeMap<String, VecDeque<Arc<Caught>>>,
    /// The passes whose first failure a thread is working on.
    busy: BTreeSet<String>,
    solving: Option<Solving>,
}

impl State {
    /// Claims the oldest failure of a pass that no thread is working on.
    fn claim_failure(&mut self) -> Option<Task> {
        let idle = self.waiting.iter().filter(|(pass, _)| !self.busy.contains(*pass));
        let firsts = idle.filter_map(|(pass, queue)| Some((pass, queue.front()?)));
        let (pass, caught) = firsts.min_by_key(|(_, caught)| caught.index)?;
        self.busy.insert(pass.clone());
        Some(Task::Process(pass.clone(), Arc::clone(caught)))
    }

    /// The failures that are waiting. A round that is ahead of its turn counts as one more.
    fn backlog(&self) -> usize {
        let early = self.early.values().map(|(_, caught, _)| caught.len() + 1);
        self.waiting
            .values()
            .map(VecDeque::len)
            .chain(early)
            .chain(self.solving.iter().map(Solving::backlog))
            .sum()
    }

    /// Takes in a round, and queues the failures and the lot of every round whose turn has come.
    fn merge(&mut self, programs: Range<u64>, caught: Vec<Caught>, lot: Lot) {
        self.early.insert(programs.start, (programs.end, caught, lot));
        while let Some((end, caught, lot)) = self.early.remove(&self.merged) {
            self.merged = end;
            caught.into_iter().for_each(|caught| self.queue(caught));
            if let Some(solving) = &mut self.solving {
                solving.add(lot);
            }
        }
    }

    fn queue(&mut self, caught: Caught) {
        self.waiting.entry(caught.failure.pipeline.name().into()).or_default().push_back(caught.into());
    }

    fn is_idle(&self) -> bool {
        self.merged == self.issued
            && self.busy.is_empty()
            && !self.solving.as_ref().is_some_and(Solving::is_busy)
    }
}

struct Hunt<'a> {
    plan: &'a Plan,
    ledger: &'a Ledger,
    limits: Limits,
    started: Instant,
    interrupted: &'a AtomicBool,
    /// When a thread first saw `interrupted`.
    interrupted_at: OnceLock<Instant>,
    /// When `--first` ended the run.
    first_found: OnceLock<Instant>,
    observer: &'a dyn Observer,
    has_hung: AtomicBool,
    steering: Option<Steering>,
    state: Mutex<State>,
    changed: Condvar,
}

enum Task {
    Fuzz(Vec<Ticket>),
    /// The first failure of this pass.
    Process(String, Arc<Caught>),
    Solve(Box<Searcher>, Lot),
}

/// Fuzzes until a limit is reached or `interrupted` is set. A corpus steers it by the subject's feedback.
pub(crate) fn hunt(
    subject: &dyn Subject,
    plan: &Plan,
    ledger: Ledger,
    corpus: Option<Corpus>,
    limits: Limits,
    interrupted: &AtomicBool,
    observer: &dyn Observer,
) -> Result<Tally, Error> {
    let connections: Vec<_> = (0..limits.jobs.max(1)).map(|_| subject.connect()).collect::<Result<_, _>>()?;
    let tally = Tally { rows: plan.rows(), ..Tally::default() };
    let solving = Solving::new(limits.programs.is_some());
    let state = Mutex::new(State { tally, corpus, solving, ..State::default() });
    let hunt = Hunt {
        plan,
        ledger: &ledger,
        limits,
        started: Instant::now(),
        interrupted,
        interrupted_at: OnceLock::new(),
        first_found: OnceLock::new(),
        observer,
        has_hung: false.into(),
        steering: limits.steers.then(|| Steering::new(plan, subject.identity())),
        state,
        changed: Condvar::new(),
    };
    std::thread::scope(|scope| {
        for mut connection in connections {
            let hunt = &hunt;
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            if let Err(error) = thread.spawn_scoped(scope, move || hunt.guard(|| hunt.work(&mut *connection)))
            {
                hunt.fail(Error::Thread(error));
            }
        }
    });
    hunt.store_the_rest(ledger.old.as_ref().and_then(|_| subject.connect().ok()));
    let end = hunt.now(&hunt.lock().tally);
    let mut tally = hunt.state.into_inner().unwrap_or_else(PoisonError::into_inner).tally;
    tally.timeline.push(end);
    Ok(Tally { ledger, ..tally })
}

impl Hunt<'_> {
    fn lock(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    fn now(&self, tally: &Tally) -> Point {
        Point {
            seconds: self.started.elapsed().as_secs_f64(),
            programs: tally.programs,
            groups: tally.first_met.len() as u64,
        }
    }

    /// An error or a panic on one thread ends the run for all, with what it has found so far.
    fn guard(&self, work: impl FnOnce() -> Result<(), Error>) {
        if let Err(error) = catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Error::Panicked)) {
            self.fail(error);
        }
        self.changed.notify_all();
    }

    fn fail(&self, error: Error) {
        self.lock().tally.error.get_or_insert(error);
    }

    /// Whether the run has ended at least `grace` ago, or after Ctrl-C at least that or a second ago.
    fn has_ended(&self, grace: Duration) -> bool {
        let since_interrupt = || self.interrupted_at.get_or_init(Instant::now).elapsed();
        self.limits.time.is_some_and(|time| self.started.elapsed() >= time.saturating_add(grace))
            || self.first_found.get().is_some_and(|found| found.elapsed() >= grace)
            || (self.interrupted.load(Ordering::Relaxed)
                && since_interrupt() >= grace.min(GRACE_AFTER_INTERRUPT))
    }

    fn work(&self, subject: &mut dyn Subject) -> Result<(), Error> {
        let if_growing = self.plan.is_generated().then_some(Duration::ZERO);
        subject.set_patience(Patience { if_growing, ..subject.patience() });
        let mut pace = Pace::new(subject.batching().programs, self.limits.steers);
        while let Some(task) = self.next_task(pace.programs() as u64) {
            match task {
                Task::Fuzz(tickets) => {
                    let started = Instant::now();
                    self.fuzz(subject, tickets)?;
                    pace.note(started.elapsed());
                }
                Task::Process(pass, caught) => self.process(subject, &pass, &caught)?,
                Task::Solve(searcher, lot) => self.solve(subject, searcher, lot)?,
            }
            self.changed.notify_all();
        }
        Ok(())
    }

    /// The oldest failure that is free to work on, or else more programs. `None` ends the thread.
    fn next_task(&self, batch: u64) -> Option<Task> {
        let mut state = self.lock();
        loop {
            if state.tally.error.is_some() || self.has_ended(GRACE) {
                return None;
            }
            if let Some(task) = state.claim_failure() {
                return Some(task);
            }
            if let Some((searcher, lot)) = state.solving.as_mut().and_then(Solving::claim) {
                return Some(Task::Solve(searcher, lot));
            }
            // Feedback is for a whole call, so a steered run makes a call for each program.
            let batch = if state.corpus.is_some() { 1 } else { batch };
            let end = (state.issued + batch).min(self.limits.programs.unwrap_or(u64::MAX));
            if self.has_ended(Duration::ZERO) || state.issued == end {
                if state.is_idle() {
                    return None;
                }
            } else if state.backlog() < BACKLOG {
                return Some(Task::Fuzz(self.issue(&mut state, end)));
            }
            let woken = self.changed.wait_timeout(state, Duration::from_millis(100));
            (state, _) = woken.unwrap_or_else(PoisonError::into_inner);
        }
    }

    /// Hands out the next programs, up to the one numbered `end`.
    fn issue(&self, state: &mut State, end: u64) -> Vec<Ticket> {
        let ticket = |index| Ticket {
            index,
            lane: self.plan.lane(index),
            bytes: random_bytes(self.limits.seed, index),
        };
        let mut tickets: Vec<Ticket> = (state.issued..end).map(ticket).collect();
        state.issued = end;
        if let Some(corpus) = &mut state.corpus {
            corpus.steer(&mut tickets[0]);
        }
        tickets
    }

    fn fuzz(&self, subject: &mut dyn Subject, mut tickets: Vec<Ticket>) -> Result<(), Error> {
        let mut rows = vec![Row::default(); self.plan.lanes.iter().map(|lane| lane.slots.len()).sum()];
        let started = Instant::now();
        let mut drafts = match &self.steering {
            Some(steering) => steering.drafts(self.plan, &mut tickets),
            None => tickets.iter().map(|ticket| ticket.draft(self.plan)).collect(),
        };
        let is_quick = self.has_hung.load(Ordering::Relaxed)
            || drafts.iter().any(|draft| self.plan.lanes[draft.lane].is_quick);
        let limit = if is_quick { AFTER_A_HANG } else { Duration::MAX };
        drafts.retain(|draft| !draft.pipelines.is_empty());
        let result = within(subject, limit, |subject| round::run(subject, self.plan, &drafts, &mut rows))?;
        if let Some(steering) = &self.steering {
            steering.note_round(&drafts, &result, started.elapsed());
        }
        let Yield { changed, caught, agreements, .. } = result;
        let hangs = |caught: &Caught| caught.failure.judgement.verdict == Verdict::Timeout;
        self.has_hung.fetch_or(self.plan.is_generated() && caught.iter().any(hangs), Ordering::Relaxed);
        let (first, count, feedback) = (tickets[0].index, tickets.len() as u64, take_feedback(subject));
        let time = match self.limits.programs {
            Some(_) => usual_time(drafts.iter().map(|it| it.rows.len()).sum(), subject.identity().builtin),
            None => started.elapsed(),
        };
        let lot = Lot::of_round(agreements, time);
        let caught = self.ledger.regressions(caught)?;
        if let Some(old) = &self.ledger.old {
            old.look_for_fixes(subject, &drafts)?;
        }
        let mut guard = self.lock();
        let state = &mut *guard;
        state.tally.rows.iter_mut().zip(rows).for_each(|(total, row)| total.add(row));
        state.tally.programs += drafts.len() as u64;
        state.tally.changed += changed;
        state.merge(first..first + count, caught, lot);
        if state.tally.reach.add(feedback)
            && let Some(corpus) = &mut state.corpus
        {
            corpus.keep(tickets.swap_remove(0))?;
        }
        let now = self.now(&state.tally);
        // A few hundred points, however long the run.
        if state.tally.timeline.last().is_none_or(|last| now.seconds > last.seconds * 1.03 + 0.5) {
            state.tally.timeline.push(now);
        }
        self.observer.progress(now);
        drop(guard);
        Ok(())
    }

    fn solve(&self, subject: &mut dyn Subject, mut searcher: Box<Searcher>, lot: Lot) -> Result<(), Error> {
        let found = searcher.search(subject, lot, || self.has_ended(Duration::ZERO))?;
        let (rows, caught): (Vec<usize>, Vec<Caught>) = found.into_iter().unzip();
        let caught = self.ledger.regressions(caught)?;
        let state = &mut *self.lock();
        if let Some(solving) = &mut state.solving {
            solving.release(searcher);
        }
        for row in rows {
            state.tally.rows[row].agreed -= 1;
            state.tally.rows[row].failed += 1;
        }
        caught.into_iter().for_each(|caught| state.queue(caught));
        Ok(())
    }

    fn process(&self, subject: &mut dyn Subject, pass: &str, caught: &Caught) -> Result<(), Error> {
        let started = Instant::now();
        let occasion = Occasion {
            origin: &self.plan.lanes[caught.lane].name,
            programs: Some(self.plan.clock(caught.index)),
            is_out_of_time: &|| self.has_ended(GRACE),
        };
        let limit = if self.plan.lanes[caught.lane].is_quick { QUICK_LIMIT } else { Duration::MAX };
        let sightings =
            within(subject, limit, |subject| process(subject, self.ledger, &caught.failure, occasion))?;
        // What the reducer's programs reach is not the generators' doing.
        take_feedback(subject);
        let state = &mut *self.lock();
        state.busy.remove(pass);
        state.waiting.get_mut(pass).and_then(VecDeque::pop_front);
        let is_new = sightings.iter().any(|sighting| sighting.hits == 1 && !sighting.was_stored);
        *(if is_new { &mut state.tally.on_findings } else { &mut state.tally.on_repeats }) +=
            started.elapsed();
        if let Some(steering) = &self.steering {
            steering.note_failure(caught, is_new, started.elapsed());
        }
        sightings.iter().for_each(|sighting| self.note(&mut state.tally, sighting, caught));
        Ok(())
    }

    /// However the run ended, no failure that it saw is lost. The subject is needed only for a baseline.
    fn store_the_rest(&self, mut subject: Option<Box<dyn Subject>>) {
        let waiting = std::mem::take(&mut self.lock().waiting);
        let early = std::mem::take(&mut self.lock().early);
        let early = early.into_values().flat_map(|(_, caught, _)| caught).map(Arc::new);
        // Asking the baseline about one failure takes several processes. Once a pass has a confirmed regression, its other
        // failures rely on the batched check in `Ledger::regressions`.
        let mut regressed = BTreeSet::new();
        for caught in waiting.into_values().flatten().chain(early) {
            let pass = caught.failure.pipeline.name().to_owned();
            if let Some(subject) = subject.as_mut().filter(|_| !regressed.contains(&pass)) {
                self.guard(|| {
                    if self.ledger.settle_by_baseline(&mut **subject, &caught.failure)? {
                        regressed.insert(pass);
                    }
                    Ok(())
                });
            }
            self.guard(|| {
                let sighting =
                    process_unreduced(self.ledger, &caught.failure, &self.plan.lanes[caught.lane].name)?;
                sighting.inspect(|sighting| self.note(&mut self.lock().tally, sighting, &caught));
                Ok(())
            });
        }
    }

    /// Notes when a group was first met.
    fn note(&self, tally: &mut Tally, sighting: &Sighting, caught: &Caught) {
        if sighting.hits > 1 {
            return;
        }
        self.observer.met(sighting);
        if self.limits.first && sighting.fails(self.limits.strict) {
            self.first_found.get_or_init(Instant::now);
        }
        let now = Point { programs: caught.index + 1, ..self.now(tally) };
        tally.first_met.insert(sighting.group.clone(), now);
    }
}
