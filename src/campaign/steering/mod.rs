//! Spends the time of a run where it has lately brought something.
//!
//! - [`shares`] decides which lane is next, by the new kinds of rewrite and the new causes that each has brought.
//! - [`variety`] picks the fresh programs that are least like the earlier ones.
//! - [`near_misses`] keeps the programs on which rare rewrites happened, to be mutated.
//! - [`repeats`] keeps programs from the pipelines that they would most likely only break again.
//! - [`pace`] keeps rounds short enough to learn from.
//!
//! All of that goes by the clock and by the order in which threads finish, so a run that is to be repeated
//! exactly does without.

mod near_misses;
mod pace;
mod repeats;
mod shares;
mod variety;

pub(super) use pace::Pace;

use super::ledger::lock;
use super::plan::random_bytes;
use super::round::{Agreement, Caught, Draft, Ticket, Yield};
use super::{Origin, Plan};
use crate::generate::{Choices, Odds};
use crate::subject::Identity;
use fastrand::Rng;
use near_misses::{Nursery, Parent};
use repeats::Repeats;
use rustc_hash::FxHashMap;
use shares::Shares;
use std::sync::Mutex;
use std::time::{Duration, Instant};
use variety::{Features, Variety};

/// How many programs in a row come from one lane, since a subject has to set up each pipeline that it meets.
const STREAK: usize = 32;
/// The time that is planned for a lane's near misses, next to that for its fresh programs. In a short run they bring
/// about half as many causes a second.
const NEAR_MISS_SHARE: f64 = 0.1;
/// The part of a lane's time that goes into programs to pick from.
const CANDIDATE_SHARE: f64 = 0.15;
const MOST_CANDIDATES: u64 = 64;
/// What a new kind of rewrite is worth, where a new cause is worth one. Targets differ far more in how many kinds
/// they have than in how many causes, so kinds should decide only once causes have run out.
const KIND: f64 = 0.004;

/// The position among the [`Shares`] of a lane's fresh programs or of its near misses.
fn source(lane: usize, is_near_miss: bool) -> usize {
    2 * lane + usize::from(is_near_miss)
}

pub(super) struct Steering {
    state: Mutex<State>,
    /// One for each lane.
    varieties: Vec<Mutex<Variety>>,
}

struct State {
    /// Many mutants are invalid, and only MLIR's verifier can tell which. That of the rewrites in Rust is too light.
    makes_near_misses: bool,
    shares: Shares,
    nurseries: Vec<Nursery>,
    repeats: Repeats,
    /// For each lane, the time that one of its programs took last.
    costs: Vec<Duration>,
    /// How often each of the [`Agreement::kinds`] has been seen.
    seen: FxHashMap<u64, u32>,
}

impl Steering {
    pub fn new(plan: &Plan, subject: &Identity) -> Steering {
        let nurseries = plan.lanes.iter().map(|_| Nursery::default()).collect();
        let state = Mutex::new(State {
            makes_near_misses: !subject.builtin,
            shares: Shares::new(
                plan.shares().into_iter().flat_map(|it| [it, it * NEAR_MISS_SHARE]).collect(),
            ),
            nurseries,
            repeats: Repeats::default(),
            costs: vec![Duration::ZERO; plan.lanes.len()],
            seen: FxHashMap::default(),
        });
        Steering { state, varieties: plan.lanes.iter().map(|_| Variety::new().into()).collect() }
    }

    /// Chooses the lane of each ticket, and makes its program.
    pub fn drafts(&self, plan: &Plan, tickets: &mut [Ticket]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for streak in tickets.chunks_mut(STREAK) {
            let mut rng = Rng::with_seed(Choices::new(&streak[0].bytes).seed());
            let (lane, odds, parents, cost) = {
                let State { shares, nurseries, seen, costs, .. } = &mut *lock(&self.state);
                let next = shares.next(|source| source % 2 == 0 || !nurseries[source / 2].is_empty());
                let (lane, count) = (next / 2, next % 2 * streak.len());
                let parents =
                    Vec::from_iter((0..count).map_while(|_| nurseries[lane].choose(seen, &mut rng)));
                (lane, nurseries[lane].odds(), parents, costs[lane])
            };
            for (position, ticket) in streak.iter_mut().enumerate() {
                ticket.lane = lane;
                let mut draft = match parents.get(position) {
                    Some(parent) => near_miss(plan, ticket, parent, &odds),
                    // The most novel mutant of a user's program would mostly be invalid.
                    None if !plan.is_generated() => ticket.draft_with_odds(plan, &odds),
                    None => self.most_novel(plan, ticket, &odds, cost.mul_f64(CANDIDATE_SHARE)),
                };
                let features = repeats::features(&draft.case.module);
                lock(&self.state).repeats.thin(&mut draft, &features, &mut rng);
                drafts.push(draft);
            }
        }
        drafts
    }

    /// The best of the programs that can be made in `time`, of which the ticket's own is the first.
    fn most_novel(&self, plan: &Plan, ticket: &Ticket, odds: &Odds, time: Duration) -> Draft {
        let (started, variety) = (Instant::now(), &self.varieties[ticket.lane]);
        let rate = |ticket: &Ticket| {
            let draft = ticket.draft_with_odds(plan, odds);
            let features = Features::of(&draft.case.module);
            (lock(variety).novelty(&features), features, draft)
        };
        let seed = Choices::new(&ticket.bytes).seed();
        let rivals = (1..MOST_CANDIDATES).take_while(|_| started.elapsed() < time);
        let rivals = rivals.map(|number| rate(&Ticket { bytes: random_bytes(seed, number), ..*ticket }));
        let (_, features, draft) =
            rivals.fold(rate(ticket), |best, rival| if rival.0 > best.0 { rival } else { best });
        lock(variety).note(&features);
        draft
    }

    /// Learns from a round that took `time`.
    pub fn note_round(&self, drafts: &[Draft], result: &Yield, time: Duration) {
        let kinds = Vec::from_iter(result.agreements.iter().map(Agreement::kinds));
        let features = Vec::from_iter(drafts.iter().map(|draft| repeats::features(&draft.case.module)));
        let State { makes_near_misses, shares, nurseries, repeats, costs, seen } = &mut *lock(&self.state);
        for ((draft, verdicts), features) in drafts.iter().zip(&result.verdicts).zip(features) {
            nurseries[draft.lane].note_mutant(&draft.mutations, verdicts);
            repeats.note(&draft.rows, verdicts, &features);
        }
        for streak in drafts.chunk_by(|a, b| (a.lane, a.is_near_miss) == (b.lane, b.is_near_miss)) {
            if !streak[0].is_near_miss {
                costs[streak[0].lane] = time / drafts.len() as u32;
            }
            shares.charge(
                source(streak[0].lane, streak[0].is_near_miss),
                time.as_secs_f64() * streak.len() as f64 / drafts.len() as f64,
            );
        }
        for (agreement, kinds) in result.agreements.iter().zip(kinds) {
            let mut count = |kind: &u64| *seen.entry(*kind).and_modify(|count| *count += 1).or_insert(1);
            let Some((times, rarest)) = kinds.iter().map(|kind| (count(kind), *kind)).min() else { continue };
            if times == 1 {
                shares.reward(source(agreement.lane, agreement.is_near_miss), KIND);
            }
            if *makes_near_misses {
                nurseries[agreement.lane].offer(agreement, rarest, times, seen);
            }
        }
    }

    /// Learns from a failure, which took `time` to go through the stages.
    pub fn note_failure(&self, caught: &Caught, is_new: bool, time: Duration) {
        let (shares, source) = (&mut lock(&self.state).shares, source(caught.lane, caught.is_near_miss));
        if is_new { shares.reward(source, 1.0) } else { shares.charge(source, time.as_secs_f64()) }
    }
}

fn near_miss(plan: &Plan, ticket: &Ticket, parent: &Parent, odds: &Odds) -> Draft {
    let library = match &plan.lanes[ticket.lane].origin {
        Origin::Mutants(_, library) => library,
        Origin::Target(target) => plan.library_of(target),
    };
    let (case, mutations) = plan.mutant(&parent.seed, library, odds, &mut Choices::new(&ticket.bytes));
    let (pipelines, rows) = (vec![parent.pipeline.clone()], vec![parent.row]);
    Draft {
        index: ticket.index,
        lane: ticket.lane,
        case: case.into(),
        pipelines,
        rows,
        mutations,
        is_near_miss: true,
    }
}
