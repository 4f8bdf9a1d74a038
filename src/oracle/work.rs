//! Estimates from a function's text how many steps a run of it takes.

use super::Function;
use crate::interp::{Kind, MAX_ELEMENTS, indexing_maps};
use crate::ir::{AffineExpr, Attr, Block, Container, DYNAMIC, Op, Type, Value, ValueMap};
use rustc_hash::FxHashMap;
use std::num::Saturating;

type Count = Saturating<u64>;

/// The most steps that an op spends on each element that it makes or moves.
const STEPS_PER_ELEMENT: Count = Saturating(4);

/// How deeply calls are followed.
const MAX_CALL_DEPTH: usize = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Work {
    /// Without conditional code, and with one for each size and trip count that is not static.
    pub least: Count,
    /// With all code, and with a generous guess for those.
    pub ample: Count,
    /// The elements of all static tensors and vectors that it makes. A run may hold them all at once.
    pub held: Count,
}

impl Work {
    /// `guess` stands in for each size and trip count that is not static.
    pub fn of(function: &Function<'_>, guess: u64) -> Work {
        let constants = function.scope.integer_constants();
        let mut survey =
            Survey { scope: function.scope, constants, guess, callees: FxHashMap::default(), depth: 0 };
        let mut work = survey.regions(function.op);
        for argument in &function.body.args {
            work.add(Work::of_steps(Extent::of(argument.ty(), guess).ample * STEPS_PER_ELEMENT));
        }
        work
    }

    fn of_steps(ample: Count) -> Work {
        Work { ample, ..Work::default() }
    }

    fn add(&mut self, other: Work) {
        *self = Work {
            least: self.least + other.least,
            ample: self.ample + other.ample,
            held: self.held + other.held,
        };
    }

    /// A loop with this body. Each trip is a step too.
    fn repeated(self, trips: Extent) -> Work {
        let one = Saturating(1);
        Work {
            least: (self.least + one) * trips.least,
            ample: (self.ample + one) * trips.ample,
            held: self.held,
        }
    }

    fn perhaps(self) -> Work {
        Work { least: Saturating(0), ..self }
    }
}

/// The largest static size in a function's types. Its tiles and its loops are seldom longer.
pub(super) fn largest_size(function: &Function<'_>) -> u64 {
    let largest = |values: &[Value]| values.iter().flat_map(|value| value.ty().shape()).copied().max();
    let mut size = largest(&function.body.args);
    function.op.walk(&mut |op| size = size.max(largest(&op.results)));
    size.unwrap_or(1).max(1) as u64
}

/// How many points a box has, with one and with a guess for each size that is not known.
#[derive(Clone, Copy)]
struct Extent {
    least: Count,
    ample: Count,
}

impl Extent {
    fn new(sizes: impl IntoIterator<Item = Option<u64>>, guess: u64) -> Extent {
        let mut extent = Extent { least: Saturating(1), ample: Saturating(1) };
        for size in sizes {
            extent.least *= size.unwrap_or(1);
            extent.ample *= size.unwrap_or(guess);
        }
        extent
    }

    fn of(ty: &Type, guess: u64) -> Extent {
        Extent::new(ty.shape().iter().map(|&size| size.try_into().ok()), guess)
    }
}

struct Survey<'ir> {
    scope: &'ir Block,
    constants: ValueMap<i64>,
    guess: u64,
    callees: FxHashMap<&'ir str, Work>,
    depth: usize,
}

impl<'ir> Survey<'ir> {
    fn regions(&mut self, op: &'ir Op) -> Work {
        let mut total = Work::default();
        for region in &op.regions {
            // Each branch back to an earlier block may close a loop around all the others.
            let goes_back = |(at, block): &(usize, &Block)| {
                block.ops.last().is_some_and(|exit| exit.successors.iter().any(|next| next <= at))
            };
            let trips = Extent::new(region.iter().enumerate().filter(goes_back).map(|_| None), self.guess);
            for (position, block) in region.iter().enumerate() {
                let mut work = Work::default();
                block.ops.iter().for_each(|op| work.add(self.op(op)));
                total.add(if position == 0 { work } else { work.repeated(trips).perhaps() });
            }
        }
        total
    }

    fn op(&mut self, op: &'ir Op) -> Work {
        let kind = op.entry().map_or(Kind::empty(), |entry| entry.kind);
        let mut work = match self.regions(op) {
            body if kind.contains(Kind::STRUCTURED) => body.repeated(self.iterations(op)),
            body if kind.contains(Kind::LOOP) => body.repeated(Extent::new(self.trip_counts(op), self.guess)),
            body if kind.contains(Kind::SCOPE) || op.name == "vector.mask" => body,
            _ if kind.contains(Kind::CALL) => self.callee(op),
            body if kind.contains(Kind::CONDITIONAL) => body.perhaps(),
            // Such as `tensor.generate`, which runs its region for each element.
            body => body.repeated(self.elements(op.results.first())).perhaps(),
        };
        work.add(Work { least: Saturating(1), ..Work::of_steps(Saturating(1)) });
        if !kind.intersects(Kind::CONTROL_FLOW | Kind::VIEW) {
            work.add(self.data(op));
        }
        work
    }

    fn elements(&self, value: Option<&Value>) -> Extent {
        value.map_or(Extent::new([], 1), |value| Extent::of(value.ty(), self.guess))
    }

    /// What an op spends on the elements of its results, or else of its first operand.
    fn data(&self, op: &Op) -> Work {
        let moved = self.elements(op.results.first().or(op.operands.first())).ample;
        let mut work = Work::of_steps(moved * STEPS_PER_ELEMENT);
        if op.name == "vector.contract" {
            work.ample += moved * self.elements(op.operands.first()).ample;
        }
        for result in op.results.iter().filter(|result| !result.ty().is(Container::MemRef)) {
            let count = self.elements(Some(result)).least;
            work.held += count.0.min(MAX_ELEMENTS as u64);
            work.least +=
                if result.ty().is(Container::Vector) && op.regions.is_empty() { count.0 } else { 0 };
        }
        work
    }

    fn callee(&mut self, call: &'ir Op) -> Work {
        let Some(name) = call.attr("callee").and_then(Attr::as_str) else { return Work::default() };
        // A recursive call finds the entry that is made here, and counts for nothing.
        if self.depth < MAX_CALL_DEPTH && !self.callees.contains_key(name) {
            self.callees.insert(name, Work::default());
            self.depth += 1;
            let work = self.scope.ops.iter().find(|op| op.symbol() == Some(name)).map(|op| self.regions(op));
            self.depth -= 1;
            self.callees.insert(name, work.unwrap_or_default());
            return work.unwrap_or_default();
        }
        Work { held: Saturating(0), ..self.callees.get(name).copied().unwrap_or_default() }
    }

    fn iterations(&self, structured: &Op) -> Extent {
        let maps = indexing_maps(structured).unwrap_or_default();
        let mut sizes = vec![None; maps.first().map_or(0, |map| map.dims)];
        for (map, operand) in maps.iter().zip(&structured.operands) {
            for (expr, &size) in map.results.iter().zip(operand.ty().shape()) {
                if let Some(known) = expr.as_dim().and_then(|dim| sizes.get_mut(dim)) {
                    *known = known.or(size.try_into().ok());
                }
            }
        }
        Extent::new(sizes, self.guess)
    }

    /// For each induction variable of a loop, how many values it takes.
    fn trip_counts(&self, op: &Op) -> Vec<Option<u64>> {
        let constant = |value: &Value| self.constants.get(value).copied();
        let values = |values: &[Value]| Vec::from_iter(values.iter().map(constant));
        let numbers = |name: &str| {
            let numbers = op.attr(name).and_then(Attr::as_ints).unwrap_or_default();
            Vec::from_iter(numbers.into_iter().map(|number| (number != DYNAMIC).then_some(number)))
        };
        let bound = |name: &str| match op.attr(name).and_then(Attr::as_map).map(|map| &map.results[..]) {
            Some([AffineExpr::Const(bound)]) => vec![Some(*bound)],
            _ => vec![None],
        };
        let [lower, upper, steps] = match (op.name(), op.segments().as_deref()) {
            ("scf.for", _) => [0, 1, 2].map(|at| vec![op.operands.get(at).and_then(constant)]),
            ("scf.parallel", Some(&[lower, upper, steps, _])) => [lower, upper, steps].map(values),
            ("scf.forall", _) => ["staticLowerBound", "staticUpperBound", "staticStep"].map(numbers),
            ("affine.for", _) => {
                [bound("lowerBoundMap"), bound("upperBoundMap"), vec![op.attr("step").and_then(Attr::as_int)]]
            }
            ("affine.parallel", _) => return vec![None; numbers("steps").len()],
            _ => return vec![None],
        };
        let trips = |((lower, upper), step): ((Option<i64>, Option<i64>), Option<i64>)| {
            let step = u64::try_from(step?).ok().filter(|&step| step > 0)?;
            Some(u64::try_from(upper?.checked_sub(lower?)?).ok()?.div_ceil(step))
        };
        lower.into_iter().zip(upper).zip(steps).map(trips).collect()
    }
}
