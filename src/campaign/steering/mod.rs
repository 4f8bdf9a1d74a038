//! Spends the time of a run where it has lately brought something.
//!
//! - [`shares`] decides which lane is next, by the new kinds of rewrite and the new causes that each has brought.
//! - [`near_misses`] keeps the programs on which rare rewrites happened, to be mutated.
//! - [`repeats`] keeps programs from the pipelines that they would most likely only break again.
//!
//! All of that goes by the clock and by the order in which threads finish, so a run that is to be repeated
//! exactly does without.

mod near_misses;
mod repeats;
mod shares;

use super::ledger::lock;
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
use std::time::Duration;

/// How many programs in a row come from one lane, since a subject has to set up each pipeline that it meets.
const STREAK: usize = 32;
/// The time that is planned for a lane's near misses, next to that for its fresh programs.
const NEAR_MISS_SHARE: f64 = 0.3;
/// What a new kind of rewrite is worth, where a new cause is worth one. Targets differ far more in how many kinds
/// they have than in how many causes, so kinds should decide only once causes have run out.
const KIND: f64 = 0.004;

/// The position among the [`Shares`] of a lane's fresh programs or of its near misses.
fn source(lane: usize, is_near_miss: bool) -> usize {
    2 * lane + usize::from(is_near_miss)
}

pub(super) struct Steering(Mutex<State>);

struct State {
    /// Many mutants are invalid, and only MLIR's verifier can tell which. That of the rewrites in Rust is too light.
    makes_near_misses: bool,
    shares: Shares,
    nurseries: Vec<Nursery>,
    repeats: Repeats,
    /// How often each of the [`Agreement::kinds`] has been seen.
    seen: FxHashMap<u64, u32>,
}

impl Steering {
    pub fn new(plan: &Plan, subject: &Identity) -> Steering {
        let nurseries = plan.lanes.iter().map(|_| Nursery::default()).collect();
        Steering(Mutex::new(State {
            makes_near_misses: !subject.builtin,
            shares: Shares::new(
                plan.shares().into_iter().flat_map(|it| [it, it * NEAR_MISS_SHARE]).collect(),
            ),
            nurseries,
            repeats: Repeats::default(),
            seen: FxHashMap::default(),
        }))
    }

    /// Chooses the lane of each ticket, and makes its program.
    pub fn drafts(&self, plan: &Plan, tickets: &mut [Ticket]) -> Vec<Draft> {
        let mut drafts = Vec::new();
        for streak in tickets.chunks_mut(STREAK) {
            let mut rng = Rng::with_seed(Choices::new(&streak[0].bytes).seed());
            let (lane, odds, parents) = {
                let State { shares, nurseries, seen, .. } = &mut *lock(&self.0);
                let next = shares.next(|source| source % 2 == 0 || !nurseries[source / 2].is_empty());
                let (lane, count) = (next / 2, next % 2 * streak.len());
                let parents =
                    Vec::from_iter((0..count).map_while(|_| nurseries[lane].choose(seen, &mut rng)));
                (lane, nurseries[lane].odds(), parents)
            };
            for (position, ticket) in streak.iter_mut().enumerate() {
                ticket.lane = lane;
                let mut draft = match parents.get(position) {
                    Some(parent) => near_miss(plan, ticket, parent, &odds),
                    None => ticket.draft_with_odds(plan, &odds),
                };
                let features = repeats::features(&draft.case.module);
                lock(&self.0).repeats.thin(&mut draft, &features, &mut rng);
                drafts.push(draft);
            }
        }
        drafts
    }

    /// Learns from a round that took `time`.
    pub fn note_round(&self, drafts: &[Draft], result: &Yield, time: Duration) {
        let kinds = Vec::from_iter(result.agreements.iter().map(Agreement::kinds));
        let features = Vec::from_iter(drafts.iter().map(|draft| repeats::features(&draft.case.module)));
        let State { makes_near_misses, shares, nurseries, repeats, seen } = &mut *lock(&self.0);
        for ((draft, verdicts), features) in drafts.iter().zip(&result.verdicts).zip(features) {
            nurseries[draft.lane].note_mutant(&draft.mutations, verdicts);
            repeats.note(&draft.rows, verdicts, &features);
        }
        for streak in drafts.chunk_by(|a, b| (a.lane, a.is_near_miss) == (b.lane, b.is_near_miss)) {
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
        let (shares, source) = (&mut lock(&self.0).shares, source(caught.lane, caught.is_near_miss));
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
