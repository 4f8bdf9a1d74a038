//! Changes one element of an input at a time, to bring each comparison to both of its sides and to run each block.
//!
//! Two values of an element that make a comparison come out differently have a boundary between them, which
//! halving finds. An input that shows something new is varied in its turn, so that nested conditions open up.

use super::directed::Explorer;
use crate::inputs::Input;
use crate::interp::{Form, Program, Run, Scalar, Val, mask, sign_extend};
use crate::ir::{Op, Type};
use rustc_hash::FxHashSet;
use std::collections::VecDeque;
use std::ops::ControlFlow;

/// How many comparisons of each version are watched, and how many elements of an input are varied.
const MOST_COMPARISONS: usize = 24;
const MOST_ELEMENTS: usize = 12;

/// What one input made the two versions do.
#[derive(Default)]
struct Observation {
    /// A number for each comparison and each block. Empty if the original is not defined on the input.
    sides: Vec<u8>,
    /// The bits of the operands of each comparison that ran.
    operands: Vec<(u64, u64)>,
}

/// One element of one argument. Its values are numbered in their order as signed integers or as floats.
#[derive(Clone, Copy)]
struct Element {
    argument: usize,
    index: usize,
    width: u32,
    is_float: bool,
}

impl Element {
    fn rank(self, bits: u64) -> u64 {
        let sign = 1 << (self.width - 1);
        (if self.is_float && bits & sign != 0 { !bits } else { bits ^ sign }) & mask(self.width)
    }

    fn bits(self, rank: u64) -> u64 {
        let sign = 1 << (self.width - 1);
        (if self.is_float && rank & sign == 0 { !rank } else { rank ^ sign }) & mask(self.width)
    }

    fn of(self, input: &Input) -> u64 {
        input.arguments[self.argument].elements()[self.index].bits
    }

    fn set(self, input: &Input, bits: u64) -> Input {
        let mut changed = input.clone();
        changed.arguments[self.argument].elements_mut()[self.index] = Scalar::new(bits & mask(self.width));
        changed
    }
}

fn comparisons<'ir>(program: &Program<'ir>) -> Vec<&'ir Op> {
    let is_comparison = |op: &&Op| op.entry().is_some_and(|entry| entry.form() == Some(Form::Compare));
    program.blocks.iter().flat_map(|block| &block.ops).filter(is_comparison).take(MOST_COMPARISONS).collect()
}

/// The first and the last element of each argument.
fn elements(input: &Input, types: &[&Type]) -> Vec<Element> {
    let mut found = Vec::new();
    for (argument, (value, ty)) in input.arguments.iter().zip(types).enumerate() {
        let (Some(width @ 1..=64), count) = (ty.scalar().width(), value.elements().len()) else { continue };
        let ends = [0, count.saturating_sub(1)].into_iter().take(count);
        found.extend(ends.map(|index| Element { argument, index, width, is_float: ty.scalar().is_float() }));
    }
    found.truncate(MOST_ELEMENTS);
    found
}

/// The inverse of an odd number, modulo 2^64.
fn inverse(odd: u64) -> u64 {
    (0..5).fold(odd, |x, _| x.wrapping_mul(2u64.wrapping_sub(odd.wrapping_mul(x))))
}

/// The values of an element that may make two operands equal, given what they are at `own` and at `own + 1`.
fn equalisers(own: u64, (a, b): (u64, u64), next: Option<&(u64, u64)>) -> Vec<u64> {
    let gap = b.wrapping_sub(a);
    let mut values = vec![a, b, own ^ a ^ b];
    let slope = next.map_or(0, |&(next_a, next_b)| gap.wrapping_sub(next_b.wrapping_sub(next_a)));
    if slope != 0 {
        let zeros = slope.trailing_zeros();
        values.push(own.wrapping_add((gap >> zeros).wrapping_mul(inverse(slope >> zeros))));
    }
    values
}

struct Steering<'e, 'a> {
    explorer: &'e mut Explorer<'a>,
    /// Those of the original, and those of the rewritten function.
    comparisons: [Vec<&'a Op>; 2],
    /// The positions in [`Observation::sides`], each with a side that it has had.
    seen: FxHashSet<(usize, u8)>,
    unexplored: VecDeque<Input>,
}

/// Goes on from these inputs until nothing new shows, or the explorer has had enough.
pub(super) fn steer(explorer: &mut Explorer<'_>, starts: Vec<Input>) -> ControlFlow<()> {
    let programs = [&explorer.pair.before.program, &explorer.pair.after];
    let comparisons = programs.map(comparisons);
    if comparisons.iter().all(Vec::is_empty) && programs.iter().all(|program| program.blocks.len() == 1) {
        return ControlFlow::Continue(());
    }
    let mut steering =
        Steering { explorer, comparisons, seen: FxHashSet::default(), unexplored: starts.into() };
    while let Some(input) = steering.unexplored.pop_front() {
        for element in elements(&input, &programs[0].parameters) {
            steering.vary(&input, element)?;
        }
    }
    ControlFlow::Continue(())
}

impl Steering<'_, '_> {
    /// Judges the input too.
    fn observe(&mut self, input: Input) -> ControlFlow<(), Observation> {
        let mut observation = Observation::default();
        let Some(sample) = self.explorer.try_input(input)? else { return ControlFlow::Continue(observation) };
        let pair = self.explorer.pair;
        let rules = pair.before.rules(&sample.input, sample.is_literal);
        let runs = [
            (&pair.before.program, pair.before.program.run(&sample.input.arguments, rules)),
            (&pair.after, pair.run(&sample, &sample.behaviour, pair.plain_rules(&sample))),
        ];
        for ((program, run), comparisons) in runs.iter().zip(&self.comparisons) {
            comparisons.iter().for_each(|op| observation.note(program, run, op));
            observation.sides.extend(run.entered.iter().map(|&has_run| u8::from(has_run)));
        }
        let count = self.seen.len();
        self.seen.extend(observation.sides.iter().copied().enumerate());
        if self.seen.len() > count {
            self.unexplored.push_back(sample.input);
        }
        ControlFlow::Continue(observation)
    }

    fn vary(&mut self, input: &Input, element: Element) -> ControlFlow<()> {
        let own = element.of(input);
        let here = self.observe(input.clone())?;
        let next = self.observe(element.set(input, own.wrapping_add(1)))?;
        let guesses = here.operands.iter().enumerate();
        let guesses = guesses.flat_map(|(at, &operands)| equalisers(own, operands, next.operands.get(at)));
        let (top, zero) = (mask(element.width), element.rank(0));
        // The ends of a float's order are NaNs, and the infinities lie a little further in.
        let landmarks = [0, top / 64, top / 4, zero - 1, zero, top / 4 * 3, top - top / 64, top];
        let mut ranks: Vec<u64> =
            guesses.chain([own]).map(|bits| element.rank(bits)).chain(landmarks).collect();
        ranks.sort_unstable();
        ranks.dedup();

        let mut previous: Option<(u64, Vec<u8>)> = None;
        let mut halved = FxHashSet::default();
        for rank in ranks {
            let sides = self.observe(element.set(input, element.bits(rank)))?.sides;
            if let Some((low, low_sides)) = &previous {
                // Where the original stops being defined is a boundary too.
                let differs = |&at: &usize| low_sides.get(at) != sides.get(at);
                let count = if low_sides.len() == sides.len() { sides.len() } else { 1 };
                for at in (0..count).filter(differs) {
                    if halved.insert((at, low_sides.get(at).copied(), sides.get(at).copied())) {
                        self.halve(input, element, (*low, rank), |it| it.get(at) == low_sides.get(at))?;
                    }
                }
            }
            previous = Some((rank, sides));
        }
        ControlFlow::Continue(())
    }

    /// Closes in on a place between two ranks where `is_like_low` stops being true.
    fn halve(
        &mut self,
        input: &Input,
        element: Element,
        (mut low, mut high): (u64, u64),
        is_like_low: impl Fn(&[u8]) -> bool,
    ) -> ControlFlow<()> {
        while high - low > 1 {
            let middle = low.midpoint(high);
            let sides = self.observe(element.set(input, element.bits(middle)))?.sides;
            *(if is_like_low(&sides) { &mut low } else { &mut high }) = middle;
        }
        ControlFlow::Continue(())
    }
}

impl Observation {
    /// Adds how a comparison last came out: its result, and the order of its operands.
    fn note(&mut self, program: &Program<'_>, run: &Run, comparison: &Op) {
        let last =
            |value| program.last_value(run, value).map(Val::elements)?.last().map(|element| element.bits);
        let values = comparison.operands.iter().chain(&comparison.results);
        let [Some(a), Some(b), Some(result)] = Vec::from_iter(values.map(last))[..] else {
            return self.sides.push(u8::MAX);
        };
        let width = comparison.operands[0].ty().scalar().width().unwrap_or(64).min(64);
        let order = sign_extend(a, width).cmp(&sign_extend(b, width));
        self.sides.push(3 * result as u8 + (order as i8 + 1) as u8);
        self.operands.push((a, b));
    }
}
