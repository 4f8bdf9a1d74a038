//! Follows every path through an op that decides something by a symbol.
//!
//! The op runs again and again from the same state, each time with other answers to its questions. Then the states
//! are merged into one, so that the paths of successive ops do not multiply. If they cannot be merged, as when their
//! shapes differ, the op around it takes over the questions.

use super::merge::{State, merge_values};
use super::{Refusal, Summary, Symbols};
use crate::interp::code::Step;
use crate::interp::machine::{Flow, Machine, Stop};
use crate::interp::table::Kind;
use crate::interp::value::{Scalar, Val};
use crate::ir::{Block, Op};
use crate::smt::{Arithmetic, Term};

/// The most paths through one op.
const MAX_PATHS: usize = 600;

/// A number that has at most this many bits which can be set takes each of its values in turn.
const FEW_BITS: u32 = 3;

/// The position that stands for all those out of bounds. A vector gives -1 a meaning of its own.
const OUTSIDE: i64 = -2;

/// The paths through one op.
#[derive(Default)]
struct Fork {
    /// The answers of the current path, and how many of them it has used.
    answers: Vec<bool>,
    used: usize,
    /// Whether the path was given up. What the op then returns means nothing.
    is_abandoned: bool,
    /// Whether the op may ask without end.
    may_loop: bool,
    /// For an op whose indices are a position in a small operand: the largest size of that.
    extent: Option<i64>,
}

impl Fork {
    /// Goes on to the next path, if there is one.
    fn advance(&mut self) -> bool {
        (self.used, self.is_abandoned) = (0, false);
        while let Some(answer) = self.answers.pop() {
            if answer {
                self.answers.push(false);
                return true;
            }
        }
        false
    }
}

/// The part of a machine's state that only a run on symbols has.
pub(in crate::interp) struct Explorer<'p> {
    pub(super) symbols: Symbols<'p>,
    /// How many questions are followed on one path through an op that may loop.
    turns: usize,
    /// Those of the ops that are running, the innermost last.
    forks: Vec<Fork>,
    /// What holds on the current path.
    facts: Vec<Term>,
    summary: Summary,
    refusal: Option<Refusal>,
}

impl<'p> Explorer<'p> {
    pub fn new(symbols: Symbols<'p>, turns: usize) -> Self {
        let (forks, facts, summary) = Default::default();
        Explorer { symbols, turns, forks, facts, summary, refusal: None }
    }

    pub(super) fn refuse(&mut self, refusal: Refusal) -> Stop {
        self.refusal.get_or_insert(refusal);
        Stop::Malformed
    }

    fn guard(&self) -> Term {
        self.symbols.formulas.all(self.facts.iter().copied())
    }

    /// Notes that the current path has UB on this condition. It goes on as if it had none.
    pub(super) fn undefined_if(&mut self, condition: Term) {
        let condition = self.symbols.formulas.and(self.guard(), condition);
        self.summary.undefined.extend((condition != Term::FALSE).then_some(condition));
    }

    /// Ends the current path, and adds its condition to one of the summary's lists.
    fn abandon(&mut self, list: fn(&mut Summary) -> &mut Vec<Term>) -> Stop {
        let f = self.symbols.formulas;
        let is_reached = f.and(self.guard(), f.not(f.any(self.summary.undefined.iter().copied())));
        list(&mut self.summary).push(is_reached);
        self.forks.last_mut().into_iter().for_each(|fork| fork.is_abandoned = true);
        Stop::Malformed
    }

    /// Ends the current path at an effect or an opaque op.
    pub fn stop_at_effect(&mut self) -> Stop {
        self.abandon(|summary| &mut summary.effects)
    }

    /// Whether the condition holds on the current path.
    pub(super) fn branch(&mut self, condition: Term) -> Flow<bool> {
        let opposite = self.symbols.formulas.not(condition);
        for (known, answer) in [(condition, true), (opposite, false)] {
            if known == Term::TRUE || self.facts.contains(&known) {
                return Ok(answer);
            }
        }
        let fork = self.forks.last_mut().ok_or(Stop::Malformed)?;
        if fork.used == fork.answers.len() {
            if fork.may_loop && fork.used == self.turns {
                return Err(self.abandon(|summary| &mut summary.unfinished));
            }
            fork.answers.push(true);
        }
        let answer = fork.answers[fork.used];
        fork.used += 1;
        self.facts.push(if answer { condition } else { opposite });
        Ok(answer)
    }

    /// The first of these numbers that the bits are on the current path.
    fn branch_among(&mut self, bits: Term, numbers: impl IntoIterator<Item = i64>) -> Flow<Option<i64>> {
        for number in numbers {
            if self.branch(self.symbols.formulas.is(bits, number.into()))? {
                return Ok(Some(number));
            }
        }
        Ok(None)
    }

    /// What the bits are on the current path, as far as the running op can tell.
    fn value(&mut self, bits: Term) -> Flow<u64> {
        let (f, ones) = (self.symbols.formulas, self.symbols.formulas.possible_ones(bits));
        if ones.count_ones() <= FEW_BITS {
            let mut value = 0;
            for bit in (0..64).filter(|bit| ones >> bit & 1 == 1) {
                let shifted = f.apply(Arithmetic::LShr, bits, f.like(bits, bit));
                value |= u64::from(self.branch(f.is(f.resize(shifted, 1), 1))?) << bit;
            }
            return Ok(value);
        }
        match self.forks.last().and_then(|fork| fork.extent).filter(|_| f.width(bits) == 64) {
            Some(extent) => Ok(self.branch_among(bits, OUTSIDE + 1..extent)?.unwrap_or(OUTSIDE) as u64),
            None => Err(self.refuse(Refusal::Steered(bits))),
        }
    }
}

/// Whether it is or holds a loop, a branch back, or a call, which may lead to either.
fn may_loop(op: &Op) -> bool {
    let branches_back = |(at, block): (usize, &Block)| {
        block.ops.last().is_some_and(|exit| exit.successors.iter().any(|&next| next <= at))
    };
    let mut found = false;
    op.walk(&mut |op| {
        found |= op.is(Kind::LOOP | Kind::CALL)
            || op.regions.iter().any(|it| it.iter().enumerate().any(branches_back));
    });
    found
}

/// See [`Fork::extent`].
fn extent(op: &Op) -> Option<i64> {
    let mut types = op.operands.iter().map(|operand| operand.ty()).filter(|_| op.is(Kind::AT_POSITION));
    let shape = types.rfind(|ty| ty.has_elements())?.shape();
    let largest = shape.iter().copied().max().filter(|_| shape.iter().all(|&size| size >= 0))?;
    let paths = largest.saturating_sub(OUTSIDE).checked_pow(shape.len() as u32)?;
    (paths <= MAX_PATHS as i64).then_some(largest)
}

impl Machine<'_> {
    /// Runs `action` on each path, and gives the condition and the result of those that reach its end.
    fn explore<T>(
        &mut self,
        fork: Fork,
        mut action: impl FnMut(&mut Self) -> Flow<T>,
    ) -> Flow<Vec<(Term, T)>> {
        let (mut ends, earlier_facts) = (Vec::new(), self.explorer()?.facts.len());
        self.explorer()?.forks.push(fork);
        for _ in 0..MAX_PATHS {
            let result = action(self);
            let explorer = self.explorer()?;
            match result {
                _ if explorer.refusal.is_some() => break,
                _ if explorer.forks.last().is_some_and(|fork| fork.is_abandoned) => {}
                Ok(end) => {
                    ends.push((
                        explorer.symbols.formulas.all(explorer.facts[earlier_facts..].iter().copied()),
                        end,
                    ));
                }
                Err(Stop::Ub(_) | Stop::Violation(_)) => explorer.undefined_if(Term::TRUE),
                Err(_) => break,
            }
            explorer.facts.truncate(earlier_facts);
            if !explorer.forks.last_mut().is_some_and(Fork::advance) {
                explorer.forks.pop();
                return Ok(ends);
            }
        }
        Err(self.explorer()?.refuse(Refusal::Unsupported))
    }

    /// Runs one op, whose work is `action`, on all its paths.
    pub(in crate::interp) fn explore_step(
        &mut self,
        step: &Step<'_>,
        action: &dyn Fn(&mut Self) -> Flow,
    ) -> Flow {
        let (start, registers) = (State::of(self, &[])?, self.registers.clone());
        let restart = |m: &mut Self| {
            m.registers.clone_from(&registers);
            start.clone().restore(m, &[])
        };
        let ends = self.explore(
            Fork { may_loop: may_loop(step.op), extent: extent(step.op), ..Fork::default() },
            |m| {
                restart(m)?;
                action(m)?;
                State::of(m, &step.results)
            },
        )?;
        // A recursive call that ends early leaves its own values in the registers.
        restart(self)?;
        if ends.is_empty() {
            self.explorer()?.forks.last_mut().into_iter().for_each(|fork| fork.is_abandoned = true);
            return Err(Stop::Malformed);
        }
        match State::merge(self.symbols()?, ends) {
            Some(merged) => merged.restore(self, &step.results),
            None => action(self),
        }
    }

    /// Runs a whole function, whose work is `call`, on all its paths.
    pub(in crate::interp) fn explore_function(
        &mut self,
        function: &Op,
        call: impl Fn(&mut Self) -> Flow<Vec<Val>>,
    ) -> Result<Summary, Refusal> {
        let ends = State::of(self, &[]).and_then(|start| {
            self.explore(Fork { may_loop: may_loop(function), ..Fork::default() }, |m| {
                start.clone().restore(m, &[]).and_then(|()| call(m))
            })
        });
        let explorer = self.explorer.take().ok_or(Refusal::Unsupported)?;
        let mut ends = ends.map_err(|_| explorer.refusal.unwrap_or(Refusal::Unsupported))?;
        let last = ends.pop();
        let merge = |(_, last): (Term, Vec<Val>)| {
            let add = |rest: Vec<Val>, (condition, own): &(Term, Vec<Val>)| {
                merge_values(explorer.symbols, *condition, own, rest)
            };
            ends.iter().rev().try_fold(last, add).ok_or(Refusal::Unsupported)
        };
        Ok(Summary {
            outputs: last.map(merge).transpose()?,
            is_parallel: self.seen.parallel,
            ..explorer.summary
        })
    }

    /// Whether a scalar is poison on the current path. An op that acts on the answer asks this, and not the scalar.
    #[inline]
    pub(in crate::interp) fn is_poison(&mut self, scalar: Scalar) -> Flow<bool> {
        if !scalar.is_symbol() {
            return Ok(scalar.is_poison());
        }
        let poison = self.as_element(scalar, 1)?.poison;
        self.explorer()?.branch(poison)
    }

    /// [`Machine::decide`] for a symbol.
    #[cold]
    pub(in crate::interp) fn decide_by_symbol(&mut self, symbol: Scalar) -> Flow<u64> {
        if self.is_poison(symbol)? {
            return self.decide(Scalar::POISON);
        }
        let element = self.symbols()?.untyped(symbol);
        let bits = self.or_refuse(element)?.bits;
        self.explorer()?.value(bits)
    }

    /// The position of the first case that the scalar in a register equals. Poison is UB.
    pub(in crate::interp) fn switch(
        &mut self,
        slot: usize,
        mut cases: impl Iterator<Item = i64> + Clone,
    ) -> Flow<Option<usize>> {
        let scalar = self.scalar(slot)?;
        let flag = match scalar.is_symbol() && !self.is_poison(scalar)? {
            true => {
                let bits = self.as_element(scalar, 64)?.bits;
                self.explorer()?.branch_among(bits, cases.clone())?
            }
            false => Some(self.control(slot)?),
        };
        Ok(cases.position(|case| Some(case) == flag))
    }
}
