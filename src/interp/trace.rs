//! What a run does that its results do not show: what it prints, and its calls to code that we cannot run.
//!
//! The run before a pass records each such event. The run after it looks for a recorded event whose operands
//! its own refine, and then gets the same answer. Equal operands would be too much to ask, since a pass may
//! replace poison by any value.

use super::machine::{Flow, Machine};
use super::refine::refines;
use super::value::Val;
use crate::ir::Type;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use smallvec::SmallVec;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Who is behind an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Actor {
    /// A print or a failed assertion.
    BuiltIn,
    /// A declared function or an unregistered op, of which no pass can know anything.
    Unknowable,
    /// An op that a pass may know more about than we do.
    Opaque,
}

/// How an event stands to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    /// It may happen at any time, and any number of times.
    Free,
    /// As `Free`, but its answer depends on the effects so far.
    AfterEffects,
    /// It is an effect. Effects must happen in the same order.
    Effect,
}

/// What the events of one op have in common.
#[derive(Debug)]
pub(crate) struct CallSite {
    /// The name of the op, or `@name` for a declared function.
    pub name: String,
    /// Stands for the name, the attributes and the types. Only events with equal keys match.
    pub key: u64,
    pub actor: Actor,
    pub timing: Timing,
    /// The types of an event's operands.
    pub types: Vec<Type>,
}

#[derive(Clone, Debug)]
pub(crate) struct Event {
    pub site: Arc<CallSite>,
    /// A memref appears as a tensor of its contents.
    pub operands: Vec<Val>,
    answer: Answer,
    /// How many rounds of effects came before it. A round is one effect, or all those of one parallel loop.
    round: usize,
    is_in_parallel: bool,
}

/// What unknown code does in response to an event.
#[derive(Clone, Copy, Debug)]
pub(super) struct Answer {
    /// Chooses all that it gives and writes.
    pub seed: u64,
    /// A bit for each of the first 64 operands whose buffer it overwrites.
    pub overwrites: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Trace {
    events: Vec<Event>,
    /// The positions of the effects in `events`.
    effects: Vec<usize>,
    rounds: usize,
    /// The seeds of the buffers that unknown code handed out.
    pub(super) handouts: FxHashSet<u64>,
    /// The events with each fingerprint.
    by_fingerprint: FxHashMap<u64, SmallVec<[usize; 2]>>,
    /// For each key, the events with an operand that stands for more than one value.
    loose: FxHashMap<u64, Vec<usize>>,
}

/// The first place at which a run has other effects than the recorded ones.
#[derive(Clone, Debug)]
pub(crate) struct Divergence {
    /// How many effects were as recorded.
    pub position: usize,
    pub expected: Option<Event>,
    pub actual: Option<Event>,
    /// Whether an opaque op had by then decided what code runs.
    pub is_steered: bool,
}

/// The events of a run so far.
#[derive(Default)]
pub(super) struct Recorder<'p> {
    /// Stays empty in a run that follows another's trace.
    pub own: Trace,
    expected: Option<&'p Trace>,
    /// For each expected event, whether it has happened as an effect.
    done: Vec<bool>,
    /// The position among the expected effects of the first that has not.
    cursor: usize,
    /// How many parallel loops are running.
    parallel_depth: usize,
    pub divergence: Option<Divergence>,
    /// The first op that ran on operands which it never had in the expected trace.
    pub stray: Option<Arc<CallSite>>,
}

pub(crate) fn hash(value: impl Hash) -> u64 {
    let mut hasher = FxHasher::default();
    value.hash(&mut hasher);
    // The generator mixes all bits, which this hasher does not.
    fastrand::Rng::with_seed(hasher.finish()).u64(..)
}

/// Equal for events with the same key and the very same operands. All NaNs count as one.
fn fingerprint(site: &CallSite, operands: &[Val]) -> u64 {
    let mut hasher = FxHasher::default();
    for (operand, ty) in operands.iter().zip(&site.types) {
        operand.shape().hash(&mut hasher);
        for element in operand.elements() {
            let is_nan = matches!(ty.part(), Type::Float(format) if format.is_nan(element.bits));
            hasher.write_u64(if is_nan || element.is_poison() { u64::MAX } else { element.bits });
        }
    }
    hash((site.key, hasher.finish()))
}

impl Trace {
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    pub fn effect_count(&self) -> usize {
        self.effects.len()
    }

    fn push(&mut self, event: Event, fingerprint: u64) {
        let position = self.events.len();
        self.by_fingerprint.entry(fingerprint).or_default().push(position);
        if event.operands.iter().any(Val::is_loose) {
            self.loose.entry(event.site.key).or_default().push(position);
        }
        if event.site.timing == Timing::Effect {
            self.effects.push(position);
            self.rounds += usize::from(!event.is_in_parallel);
        }
        self.events.push(event);
    }
}

impl Event {
    /// Whether an event of `site` with these operands may stand in for this one.
    fn admits(&self, site: &CallSite, operands: &[Val]) -> bool {
        self.site.key == site.key
            && self.operands.len() == operands.len()
            && refines(&self.operands, operands, &self.site.types).is_ok()
    }
}

impl<'p> Recorder<'p> {
    pub fn following(expected: &'p Trace) -> Self {
        Recorder { expected: Some(expected), done: vec![false; expected.events.len()], ..Recorder::default() }
    }

    /// Whether the buffer with this seed is an output. It is not if it was a tensor before the pass.
    pub fn watches(&mut self, handout: u64) -> bool {
        self.own.handouts.insert(handout);
        self.expected.is_none_or(|trace| trace.handouts.contains(&handout))
    }

    /// The operands of the last expected effect with this key.
    pub fn expected_operands(&self, key: u64) -> Option<Vec<Val>> {
        self.expected?.events.iter().rfind(|event| event.site.key == key).map(|event| event.operands.clone())
    }

    pub fn is_in_parallel(&self) -> bool {
        self.parallel_depth > 0
    }

    fn next_expected(&self) -> Option<&'p Event> {
        self.expected.and_then(|trace| Some(&trace.events[*trace.effects.get(self.cursor)?]))
    }

    /// Notes that the run is over, and so lacks any effect that is still expected.
    pub fn finish(&mut self, is_steered: bool) {
        if self.next_expected().is_some() {
            self.diverge(None, is_steered);
        }
    }

    fn diverge(&mut self, actual: Option<Event>, is_steered: bool) {
        let (position, expected) = (self.cursor, self.next_expected().cloned());
        self.divergence.get_or_insert(Divergence { position, expected, actual, is_steered });
    }

    /// The expected event that this one stands in for, and how many were looked at.
    fn find(&self, trace: &Trace, event: &Event, fingerprint: u64) -> (Option<usize>, usize) {
        let is_due = |at: &usize| {
            let Event { round, is_in_parallel, .. } = trace.events[*at];
            match event.site.timing {
                Timing::Free => true,
                // The last effect of a parallel loop ends its round, though the loop may go on.
                Timing::AfterEffects => round == event.round || (is_in_parallel && round + 1 == event.round),
                Timing::Effect => round == event.round && !self.done[*at],
            }
        };
        let next = trace.effects.get(self.cursor).filter(|_| event.site.timing == Timing::Effect);
        let same = trace.by_fingerprint.get(&fingerprint).into_iter().flatten();
        let loose = trace.loose.get(&event.site.key).into_iter().flatten();
        let mut looked_at = 0;
        let candidates = next.into_iter().chain(same).chain(loose).copied().inspect(|_| looked_at += 1);
        let found =
            candidates.filter(is_due).find(|&at| trace.events[at].admits(&event.site, &event.operands));
        (found, looked_at)
    }
}

impl Machine<'_> {
    /// Runs `body`, whose effects have no order among themselves.
    pub fn without_order<T>(&mut self, body: impl FnOnce(&mut Self) -> T) -> T {
        self.recorder.parallel_depth += 1;
        let result = body(self);
        self.recorder.parallel_depth -= 1;
        let Recorder { own, parallel_depth, .. } = &mut self.recorder;
        let has_open_round = own.effects.last().is_some_and(|&at| own.events[at].round == own.rounds);
        own.rounds += usize::from(*parallel_depth == 0 && has_open_round);
        result
    }

    /// Records an event that needs no answer, or checks it against the expected ones.
    pub fn happen(&mut self, site: &Arc<CallSite>, operands: Vec<Val>) -> Flow {
        self.ask(site, operands, 0).map(drop)
    }

    /// The same for one that does. It gets the expected event's answer, or else one with these `overwrites`.
    pub fn ask(&mut self, site: &Arc<CallSite>, operands: Vec<Val>, overwrites: u64) -> Flow<Answer> {
        if let Some(explorer) = &mut self.explorer {
            return Err(explorer.stop_at_effect());
        }
        let size = 16 + operands.iter().map(|operand| operand.elements().len()).sum::<usize>();
        self.spend(size)?;
        self.hold(if self.recorder.expected.is_none() { size } else { 0 })?;
        let (recorder, fingerprint) = (&mut self.recorder, fingerprint(site, &operands));
        let round = match recorder.expected {
            Some(trace) => recorder.next_expected().map_or(trace.rounds, |next| next.round),
            None => recorder.own.rounds,
        };
        let moment = if site.timing == Timing::Free { 0 } else { round };
        let answer = Answer { seed: hash((fingerprint, moment, self.rules.layout)), overwrites };
        let event =
            Event { site: site.clone(), operands, answer, round, is_in_parallel: recorder.is_in_parallel() };
        let Some(trace) = recorder.expected else {
            recorder.own.push(event, fingerprint);
            return Ok(answer);
        };
        let (found, looked_at) = recorder.find(trace, &event, fingerprint);
        match (found, site.timing) {
            (Some(at), Timing::Effect) => {
                recorder.done[at] = true;
                recorder.cursor +=
                    trace.effects[recorder.cursor..].iter().take_while(|&&at| recorder.done[at]).count();
            }
            (Some(_), _) => {}
            (None, Timing::Effect) => recorder.diverge(Some(event), self.seen.steered_by_opaque),
            (None, _) => drop(recorder.stray.get_or_insert_with(|| site.clone())),
        }
        self.spend(looked_at)?;
        Ok(found.map_or(answer, |at| trace.events[at].answer))
    }
}
