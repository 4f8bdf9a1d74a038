//! Orders, tests and accepts the programs that the reductions propose.

use super::blame::culprit_like;
use super::edit::{Site, paths};
use super::measure::{op_count, weight};
use super::{
    Blamed, Culprit, Failure, Search, attributes, blocks, can_trace_cheaply, control, first_culprit, input,
    linalg, oddities, ops, schedule, stretches, types,
};
use crate::inputs::{Input, Sampler};
use crate::interp::Val;
use crate::ir::{Module, Value, ValueMap};
use crate::oracle::{Effort, Function, Verdict};
use crate::schedule::Schedule;
use crate::solver::{Installation, Meter, Solver};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError, within};
use rustc_hash::FxHashSet;
use std::sync::Arc;
use std::time::{Duration, Instant};

type Reduction = fn(&mut Site<'_>);

/// The first round takes the large steps, so that the second works on a small program.
const ROUNDS: [&[Reduction]; 2] = [
    &[
        ops::shorten_return,
        ops::extract_payload,
        ops::erase,
        ops::return_instead,
        schedule::skip_step,
        schedule::untile,
        ops::bypass,
        ops::inline,
        ops::drop_result,
        control::drop_value,
        control::drop_case,
        blocks::straighten,
        blocks::drop_dead_block,
        blocks::drop_block_argument,
        control::inline_call,
        control::promote_function,
        linalg::drop_operand,
    ],
    &[
        erase_only,
        types::simplify,
        linalg::generalize,
        linalg::shrink_loops,
        schedule::follow_loops,
        linalg::simplify_maps,
        ops::shorten_basis,
        control::fix_bound,
        ops::simplify,
        ops::reconnect,
        attributes::drop_map_operand,
        attributes::simplify,
    ],
];

/// The program that the guilty step saw is tried if it has at most twice the best one's ops, plus this many.
const SLACK: usize = 20;

/// How many programs one reduction may test.
const TESTS: usize = 4000;

/// After how long a smaller program is taken to hang too. A pass needs about a millisecond for one.
const HANG: Duration = Duration::from_millis(100);
/// A reduced hang must outlast this. It is also the least time that a candidate for any other failure gets.
const LONG_HANG: Duration = Duration::from_millis(500);
/// Such a candidate may take this many times as long as the original program.
const SLOWEST_CANDIDATE: u32 = 50;

/// How long one reduction may take, and how much longer for each op. Most take a tenth of this. Smaller
/// programs can make a pass hang, and patterns that undo each other are slow to trace.
const PATIENCE: Duration = Duration::from_secs(4);
const PATIENCE_PER_OP: Duration = Duration::from_millis(50);
const MOST_PATIENCE: Duration = Duration::from_secs(12);

/// What a caller has to say in a reduction.
#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    /// Whether the reducer may go from the first failure to a smaller one.
    pub accepts: &'a dyn Fn(&Blamed, &Blamed) -> bool,
    /// Ends the reduction with the best that it has.
    pub is_out_of_time: &'a dyn Fn() -> bool,
}

#[cfg(test)]
impl Bounds<'_> {
    pub const NONE: Self = Bounds { accepts: &|_, _| true, is_out_of_time: &|| false };
}

struct Reducer<'a> {
    subject: &'a mut dyn Subject,
    bounds: Bounds<'a>,
    first: Blamed,
    best: Failure,
    culprit: Culprit,
    /// What each value of the best program held on the failing input.
    held: ValueMap<Val>,
    tried: FxHashSet<String>,
    tests_left: usize,
    deadline: Instant,
    /// Whether each smaller failure is traced. If not, its culprit is the whole pass.
    traces: bool,
    /// Whether a smaller failure must seem to have the first one's cause.
    holds_cause: bool,
    /// Whether some input makes the program defined. A crash on one that always has UB convinces nobody.
    /// Such an input is often found only once the program has lost most of its ops.
    is_meaningful: bool,
    /// Present if a solver found the input. A smaller program may then fail only on another that is just as rare.
    solver: Option<Solver>,
}

/// The smallest failure that can be found of the same kind and with the same pattern to blame.
pub(crate) fn reduce(
    subject: &mut dyn Subject,
    blamed: Blamed,
    bounds: Bounds<'_>,
) -> Result<Blamed, SubjectError> {
    if blamed.failure.judgement.verdict != Verdict::Timeout {
        let started = Instant::now();
        subject.rewrite_one(Source::Ir(&blamed.failure.module), &blamed.failure.pipeline)?;
        let limit = LONG_HANG.max(SLOWEST_CANDIDATE * started.elapsed());
        return within(subject, limit, |subject| shrink(subject, blamed, bounds));
    }
    let reduced = within(subject, HANG, |subject| shrink(subject, blamed.clone(), bounds))?;
    let Failure { module, pipeline, .. } = &reduced.failure;
    let outcome = within(subject, LONG_HANG, |subject| subject.rewrite_one(Source::Ir(module), pipeline))?;
    Ok(if matches!(outcome, Outcome::Timeout) { reduced } else { blamed })
}

fn shrink(subject: &mut dyn Subject, mut first: Blamed, bounds: Bounds<'_>) -> Result<Blamed, SubjectError> {
    let (failure, traces) = (first.failure.clone(), can_trace_cheaply(subject));
    let seen_by_culprit = first.culprit.before.clone();
    if !traces {
        first.culprit = Culprit::whole(&failure);
    }
    let patience = (PATIENCE + PATIENCE_PER_OP * op_count(&failure.module) as u32).min(MOST_PATIENCE);
    let installation = failure.judgement.is_from_solver.then(Installation::get).flatten();
    let mut reducer = Reducer {
        deadline: Instant::now() + patience * subject.batching().slowdown,
        subject,
        bounds,
        held: held_values(&failure),
        tried: FxHashSet::default(),
        tests_left: TESTS,
        traces,
        holds_cause: true,
        is_meaningful: is_meaningful(&failure),
        solver: installation.map(|installation| Solver::new(installation, Meter::Work)),
        best: failure,
        culprit: first.culprit.clone(),
        first,
    };
    let has_shrunk = reducer.drop_stretches()? | reducer.take_large_steps_untraced()?;
    if !has_shrunk && op_count(&seen_by_culprit) <= 2 * op_count(&reducer.best.module) + SLACK {
        // What the guilty step saw does not depend on how the steps before it got there.
        reducer.test(vec![seen_by_culprit])?;
    }
    reducer.drop_passes()?;
    reducer.drop_options()?;
    while reducer.round(ROUNDS[0])? | reducer.round(ROUNDS[1])? || reducer.drop_options()? {}
    reducer.drop_passes()?;

    let Reducer { best: mut failure, culprit, .. } = reducer;
    input::simplify(&mut failure);
    let culprit =
        if traces || (bounds.is_out_of_time)() { culprit } else { first_culprit(subject, &failure)? };
    Ok(Blamed { failure, culprit })
}

impl Reducer<'_> {
    fn may_go_on(&self) -> bool {
        self.tests_left > 0 && Instant::now() < self.deadline && !(self.bounds.is_out_of_time)()
    }

    /// Tries each reduction at each op. Gives whether the program shrank.
    fn round(&mut self, reductions: &[Reduction]) -> Result<bool, SubjectError> {
        // A subject that runs in batches costs the same for one program as for dozens.
        let (mut next, mut shrank, wanted) = (0, false, self.subject.batching().candidates);
        while self.may_go_on() {
            let (paths, limit, start) = (paths(&self.best.module), weight(&self.best.module), next);
            let (mut proposals, is_sensible) = (Vec::new(), Schedule::of(&self.best.module).fits_payload());
            let odd = oddities::count(&self.best.module);
            while let Some(path) =
                paths.get(next).filter(|_| proposals.len() < wanted.max(1) && self.may_go_on())
            {
                let Some(mut site) = Site::new(&self.best.module, path, &self.held) else { break };
                reductions.iter().for_each(|reduction| reduction(&mut site));
                proposals.extend(
                    site.proposals
                        .into_iter()
                        .map(|module| (weight(&module), module))
                        .filter(|new| new.0 < limit && (!is_sensible || Schedule::of(&new.1).fits_payload()))
                        .filter(|new| oddities::count(&new.1) <= odd),
                );
                next += 1;
            }
            if proposals.is_empty() {
                break;
            }
            proposals.sort_by_key(|proposal| proposal.0);
            if self.test(proposals.into_iter().map(|proposal| proposal.1).collect())? {
                (shrank, next) = (true, start);
            }
        }
        Ok(shrank)
    }

    /// Accepts the first of the programs that fails in the same way.
    fn test(&mut self, programs: Vec<Module>) -> Result<bool, SubjectError> {
        let pipeline = self.best.pipeline.clone();
        let mut programs = programs.into_iter().map(|module| (module.to_string(), module));
        let mut batch: Vec<(String, Module)> = Vec::new();
        loop {
            let room = self.tests_left.min(self.subject.batching().candidates.pow(2));
            batch.truncate(room);
            let untried = programs.by_ref().filter(|(text, _)| !self.tried.contains(text));
            batch.extend(untried.take(room - batch.len()));
            if batch.is_empty() || !self.may_go_on() {
                return Ok(false);
            }
            let texts: Vec<&str> = batch.iter().map(|(text, _)| text.as_str()).collect();
            let outcomes = if self.best.input().is_none() {
                self.subject.seek_breakage(&texts, &pipeline)?
            } else {
                let pipelines = std::slice::from_ref(&pipeline);
                let job = |text| Job { source: Source::Text(text), pipelines };
                self.subject.rewrite(&texts.into_iter().map(job).collect::<Vec<_>>())?.concat()
            };
            self.tests_left -= outcomes.len();
            for ((text, module), outcome) in batch.drain(..outcomes.len()).zip(outcomes) {
                self.tried.insert(text);
                if self.consider(module.into(), &pipeline, outcome)? {
                    return Ok(true);
                }
            }
        }
    }

    /// Takes a program for the best if its outcome is the same failure, and gives whether it did.
    fn consider(
        &mut self,
        module: Arc<Module>,
        pipeline: &Pipeline,
        outcome: Outcome,
    ) -> Result<bool, SubjectError> {
        if matches!(outcome, Outcome::Changed(_)) != self.best.input().is_some() {
            return Ok(false);
        }
        let given: Vec<Input> = self.adapted_input(&module).into_iter().collect();
        let search = Search { given: &given, effort: Effort::QUICK, ..self.best.search() };
        let failure = match &mut self.solver {
            Some(solver) => search.failure_with_solver(module, pipeline, outcome, solver),
            None => search.failure(module, pipeline, outcome),
        };
        let Some(failure) = failure.filter(|failure| failure.is_like(&self.best)) else { return Ok(false) };
        let is_meaningful = is_meaningful(&failure);
        if self.is_meaningful && !is_meaningful {
            return Ok(false);
        }
        let culprit = match self.traces && self.holds_cause {
            true => culprit_like(self.subject, &failure, &self.first.culprit)?,
            false => Culprit::whole(&failure),
        };
        let smaller = Blamed { failure, culprit };
        let is_same = match self.holds_cause {
            true => has_same_cause(&self.first, &smaller) && (self.bounds.accepts)(&self.first, &smaller),
            false => smaller.failure.symptom() == self.best.symptom(),
        };
        if !is_same {
            return Ok(false);
        }
        self.is_meaningful = is_meaningful;
        (self.held, self.best, self.culprit) =
            (held_values(&smaller.failure), smaller.failure, smaller.culprit);
        Ok(true)
    }

    /// The failing input, carried over to another version of the program.
    fn adapted_input(&self, module: &Module) -> Option<Input> {
        let (input, name) = (self.best.input()?, self.best.function.as_ref()?);
        let (old, new) = (Function::named(&self.best.module, name)?, Function::named(module, name)?);
        let known = |(position, arg): (usize, &Value)| {
            let same_place = || Some((input.arguments.get(position)?, old.body.args.get(position)?.ty()));
            self.held.get_key_value(arg).map(|(arg, held)| (held, arg.ty())).or_else(same_place)
        };
        let known: Vec<_> = new.body.args.iter().enumerate().map(known).collect();
        let mut sampler = Sampler::new(new.scope, new.body, &[], 0);
        (!sampler.is_too_large()).then(|| sampler.adapt(&known, input.layout))
    }

    /// What `work` makes of the best failure if no step has to keep its cause. That spares a trace for each, which is slow
    /// for a large program. The best failure stays as it is.
    fn untraced(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), SubjectError>,
    ) -> Result<Option<Failure>, SubjectError> {
        let start = (self.best.clone(), self.culprit.clone(), self.held.clone(), self.is_meaningful);
        self.holds_cause = false;
        // Its result may be refused, so half of the budget is kept back.
        let (deadline, kept) = (self.deadline, self.tests_left / 2);
        self.deadline -= deadline.saturating_duration_since(Instant::now()) / 2;
        self.tests_left -= kept;
        work(self)?;
        (self.deadline, self.tests_left) = (deadline, self.tests_left + kept);
        self.holds_cause = true;
        self.tried.clear();
        let end = self.best.clone();
        (self.best, self.culprit, self.held, self.is_meaningful) = start;
        Ok((op_count(&end.module) < op_count(&self.best.module)).then_some(end))
    }

    /// Shortens long functions, and gives whether it did.
    fn drop_stretches(&mut self) -> Result<bool, SubjectError> {
        let Some(short) = self.untraced(Self::halve_functions)? else { return Ok(false) };
        // The trace of a long function may break off before the pattern, and then there is no cause to hold.
        if self.traces && self.first.culprit.pattern.is_none() {
            self.is_meaningful = is_meaningful(&short);
            self.first = Blamed { culprit: first_culprit(self.subject, &short)?, failure: short.clone() };
            (self.held, self.best, self.culprit) = (held_values(&short), short, self.first.culprit.clone());
            return Ok(true);
        }
        self.consider(short.module, &short.pipeline, short.outcome)
    }

    /// Makes the first round, and holds only its result to the cause. Gives whether that was accepted.
    fn take_large_steps_untraced(&mut self) -> Result<bool, SubjectError> {
        if !self.traces {
            return Ok(false);
        }
        let Some(small) = self.untraced(|reducer| reducer.round(ROUNDS[0]).map(drop))? else {
            return Ok(false);
        };
        self.consider(small.module, &small.pipeline, small.outcome)
    }

    /// Tries to drop each half of a long function, then each quarter, and so on.
    fn halve_functions(&mut self) -> Result<(), SubjectError> {
        for position in 0..self.best.module.body.ops.len() {
            let length = |reducer: &Self| stretches::length(&reducer.best.module, position);
            let mut size = length(self) / 2;
            while size >= stretches::SHORTEST {
                let mut start = 0;
                while start < length(self) && self.may_go_on() {
                    let stretch = start..length(self).min(start + size);
                    let shorter = stretches::without(&self.best.module, position, stretch);
                    if !self.test(Vec::from_iter(shorter))? {
                        start += size;
                    }
                }
                size /= 2;
            }
        }
        Ok(())
    }

    /// Shortens a sequence in which no pass failed alone.
    fn drop_passes(&mut self) -> Result<(), SubjectError> {
        for position in (0..self.best.pipeline.passes().len()).rev() {
            let mut passes = self.best.pipeline.passes();
            passes.remove(position);
            if !passes.is_empty() {
                let (pipeline, module) = (Pipeline::sequence(&passes), self.best.module.clone());
                let outcome = self.subject.rewrite_one(Source::Ir(&module), &pipeline)?;
                self.consider(module, &pipeline, outcome)?;
            }
        }
        Ok(())
    }

    /// Tries to do without each option, or else with a plainer value. Gives whether any changed.
    fn drop_options(&mut self) -> Result<bool, SubjectError> {
        let start = self.best.pipeline.clone();
        for position in (0..start.options().len()).rev() {
            let current = self.best.pipeline.clone();
            for replacement in plainer_options(current.options()[position]) {
                let mut options = current.options();
                options.splice(position..=position, replacement.as_deref());
                let (pipeline, module) = (current.with_options(&options), self.best.module.clone());
                if !self.may_go_on() {
                    return Ok(false);
                }
                let is_accepted = match self.subject.rewrite_one(Source::Ir(&module), &pipeline) {
                    Err(SubjectError::BadPipeline(_)) => false,
                    outcome => self.consider(module, &pipeline, outcome?)?,
                };
                if is_accepted {
                    break;
                }
            }
        }
        Ok(self.best.pipeline != start)
    }
}

/// Erases a use, and keeps what it used. An op may have UB, leak or break a pass though nothing uses it.
fn erase_only(site: &mut Site<'_>) {
    site.keeps_dead_ops = true;
    ops::erase(site);
    control::drop_value(site);
    site.keeps_dead_ops = false;
}

/// Nothing in place of an option, and then its numbers made fewer or smaller.
fn plainer_options(option: &str) -> Vec<Option<String>> {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    let numbers: Vec<u64> = value
        .trim_matches(['{', '}'])
        .split(',')
        .map(str::parse)
        .collect::<Result<_, _>>()
        .unwrap_or_default();
    let smaller = match numbers[..] {
        [only] => Vec::from_iter((only > 2).then_some(2)),
        _ => numbers,
    };
    [None].into_iter().chain(smaller.iter().map(|number| Some(format!("{name}={number}")))).collect()
}

/// Without this test, a rare bug would often shrink into a common one.
fn has_same_cause(first: &Blamed, smaller: &Blamed) -> bool {
    let (old, new) = (&first.culprit, &smaller.culprit);
    let says_the_same = smaller.failure.symptom() == first.failure.symptom();
    // A crash on stray memory need not repeat in a trace. Its frame then shows that the pattern is the same.
    let has_frames = matches!(&first.failure.outcome, Outcome::Crash(crash) if !crash.frames.is_empty());
    if old.pattern.is_none() && new.after.is_none() && has_frames && says_the_same {
        return true;
    }
    // A long trace breaks off before it names the pattern, which a shorter one may then do.
    if old.pattern.is_none() && smaller.failure.judgement.verdict == Verdict::InvalidIr && says_the_same {
        return true;
    }
    // The verifier's complaint about a pattern's work varies with the ops around it. A crash and invalid IR
    // may alternate too. Otherwise the message is all that there is to go by.
    let may_say_otherwise = (new.pattern.is_some() && new.after.is_some())
        || smaller.failure.judgement.verdict != first.failure.judgement.verdict;
    new.pattern == old.pattern
        && new.after.is_some() == old.after.is_some()
        && (says_the_same || may_say_otherwise)
}

/// Asked only of a failure without a witness, since a witness is itself a defined input.
fn is_meaningful(failure: &Failure) -> bool {
    if failure.input().is_some() {
        return false;
    }
    let baseline = Search { effort: Effort::QUICK, ..failure.search() }.baseline(&failure.module);
    baseline.is_ok_and(|baseline| baseline.inputs().next().is_some())
}

fn held_values(failure: &Failure) -> ValueMap<Val> {
    input::held_on(&failure.module, failure.function.as_deref(), failure.input())
}
