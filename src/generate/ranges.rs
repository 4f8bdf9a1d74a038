//! The ranges of counted loops: full, shifted, strided, empty, reversed, triangular and tiled.

use super::builder::Gen;
use super::size::Size;
use super::terms::{Term, evaluate, map_of};
use crate::ir::{Attr, Block, Op, Type, Value};

/// From the highest of `lower` up to the lowest of `upper`.
#[derive(Clone, Debug)]
pub(super) struct Range {
    pub lower: Vec<Term>,
    pub upper: Vec<Term>,
    pub step: i64,
}

/// A loop that encloses the code under construction.
#[derive(Clone, Debug)]
pub(super) struct Loop {
    pub induction: Term,
    pub range: Range,
}

impl Range {
    pub fn new(lower: impl Into<Term>, upper: impl Into<Term>, step: i64) -> Range {
        Range { lower: vec![lower.into()], upper: vec![upper.into()], step }
    }

    /// `extent` is the upper bound that most loops of the program share.
    pub fn draw(g: &mut Gen<'_, '_>, extent: &Term, outer: &[Loop]) -> Range {
        let step = g.choose.pick(&[1, 1, 1, 2, 2, 3, 4]);
        let start = g.choose.pick(&[0, 0, 0, 1, 1, 2, 3, -1, -3]);
        let symbol = |g: &mut Gen<'_, '_>, values| {
            let values = g.varying(values);
            Term::of_size(g, values)
        };
        match (g.choose.below(22), g.choose.any(outer)) {
            (0..=8, Some(Loop { induction, range })) if range.step > 1 => {
                let mut tile = Range::new(induction.clone(), induction.plus(range.step), 1);
                if g.choose.chance(50) {
                    tile.upper.push(range.upper[0].clone());
                } else {
                    tile = Range::new(0, range.step, 1);
                    tile.upper.push(range.upper[0].minus(induction));
                }
                tile
            }
            (8, Some(outer)) => Range::new(start, outer.induction.plus(g.choose.range(0..=2)), step),
            (9, Some(outer)) => Range::new(outer.induction.clone(), extent.clone(), step),
            (0..=9, _) => Range::new(0, extent.clone(), 1),
            (10 | 11, _) => Range::new(start, extent.plus(g.choose.range(-1..=1)), step),
            (12 | 13, _) => Range::new(start, start + g.choose.range(2..=9), step),
            (14, _) => Range::new(start, start + g.choose.range(-2..=step), step),
            (15, _) => Range::new(start, symbol(g, -1..=7), step),
            (16, _) => Range::new(symbol(g, -2..=5), symbol(g, -1..=7), step),
            (17, _) => {
                let lower = symbol(g, -2..=3);
                Range::new(lower.clone(), lower.plus(g.choose.range(-1..=5)), step)
            }
            (18..=20, _) => {
                let mut range = Range::new(start, g.choose.range(1..=5), step);
                range.upper.push(symbol(g, 0..=6));
                range
            }
            _ => {
                let mut range = Range::new(start, extent.clone(), step);
                range.lower.push(symbol(g, -2..=3));
                range
            }
        }
    }

    /// The lowest value of the induction variable.
    pub fn first(&self) -> Size {
        self.lower.iter().fold(Size::fixed(i64::MIN), |first, term| first.zip(term.low, i64::max))
    }

    /// How far the upper bound can be above the lower one.
    fn length(&self) -> Size {
        let end = self.upper.iter().fold(Size::fixed(i64::MAX), |end, term| end.zip(term.high, i64::min));
        end.zip(self.first(), |end, first| (end - first).max(0))
    }

    /// The most iterations that it can have.
    pub fn trips(&self) -> Size {
        self.length().map(|length| (length + self.step - 1) / self.step)
    }

    /// The loop over this range whose induction variable is `value`.
    pub fn over(&self, value: &Value) -> Loop {
        let is_aligned = self.lower.iter().all(|term| term.low.at == term.high.at);
        let unit = if is_aligned { self.step } else { 1 };
        let last = self.first().zip(self.length(), |first, length| first + (length - 1).max(0) / unit * unit);
        Loop { induction: Term::dim(value.clone(), self.first(), last), range: self.clone() }
    }

    /// The lower bound, the upper bound and the step, as an `scf` loop takes them.
    pub fn operands(&self, g: &mut Gen<'_, '_>) -> [Value; 3] {
        let mut bound = |name: &str, terms: &[Term]| match terms {
            [term] => term.compute(g),
            _ => evaluate(g, name, terms),
        };
        let (lower, upper) = (bound("affine.max", &self.lower), bound("affine.min", &self.upper));
        let step = Size { is_static: !g.choose.chance(25), ..Size::fixed(self.step) };
        [lower, upper, g.index_of(step)]
    }

    pub fn affine_for(&self, inits: &[Value], body: Block) -> Op {
        let ((lower, lower_operands), (upper, upper_operands)) = (map_of(&self.lower), map_of(&self.upper));
        Op::segmented("affine.for", &[&lower_operands, &upper_operands, inits], types_of(inits))
            .with("lowerBoundMap", Attr::Map(lower))
            .with("upperBoundMap", Attr::Map(upper))
            .with("step", Attr::Int(self.step, Type::Index))
            .with_body(body)
    }
}

pub(super) fn scf_for(bounds: &[Value; 3], inits: &[Value], body: Block) -> Op {
    Op::new("scf.for", [bounds, inits].concat(), types_of(inits)).with_body(body)
}

pub(super) fn types_of(values: &[Value]) -> Vec<Type> {
    values.iter().map(|value| value.ty().clone()).collect()
}
