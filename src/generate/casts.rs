//! Every cast of `arith`, and programs made of chains of them.

use super::builder::Gen;
use super::idioms::Idiom;
use super::scalar_ops::numeric_casts;
use super::structured::Recipe;
use crate::ir::{Container, Op, Type, Value};

// One cast.
const BITCAST_PERCENT: u32 = 45;
const INDEX_DIALECT_PERCENT: u32 = 20;
const UNSIGNED_PERCENT: u32 = 35;
const AVOID_TINY_INTEGER_PERCENT: u32 = 90;
const AVOID_UNSIGNED_CONSTANT_PERCENT: u32 = 80;
/// How often a cast stays among the integers or among the floats.
const SAME_KIND_PERCENT: u32 = 50;
const SAME_WIDTH_PERCENT: u32 = 20;

// A program.
const CONTRACTION_PERCENT: u32 = 45;
const CONTRACTION_RANKS: &[(usize, usize)] = &[(6, 2), (2, 3), (1, 1)];
const FOLDS_PERCENT: u32 = 20;
/// Draws the type on one side of a cast of a constant.
type Draw = fn(&mut Gen<'_, '_>) -> Type;
const FOLDED_TYPES: &[(usize, Draw)] =
    &[(5, |g| g.scalar_type()), (4, |g| g.small_float()), (1, |g| g.wide_integer())];
/// How often a small float is its format's largest number or what follows that. The formats differ most there.
const LAST_BITS_PERCENT: u32 = 40;
const CONSTANT_SOURCE_PERCENT: u32 = 12;
const ANOTHER_RUN_PERCENT: u32 = 50;
const LONGER_RUN_PERCENT: u32 = 55;
const ROUND_TRIP_PERCENT: u32 = 50;
const ARITHMETIC_PERCENT: u32 = 45;
const ANOTHER_OP_PERCENT: u32 = 60;
const COMPARISON_PERCENT: u32 = 25;

impl Gen<'_, '_> {
    /// Casts to another element type, by one op where there is one. Does nothing if the type is the same.
    pub(super) fn convert(&mut self, value: Value, to: &Type) -> Value {
        let from = value.ty().element().clone();
        let can_bitcast = from.width() == to.width() && from != Type::Index && *to != Type::Index;
        let name = match numeric_casts(&from, to) {
            _ if from == *to => return value,
            _ if can_bitcast && self.choose.chance(BITCAST_PERCENT) => "arith.bitcast",
            Some(["arith.index_cast", _])
                if value.ty().as_shaped().is_none()
                    && self.features.has("index dialect")
                    && self.choose.chance(INDEX_DIALECT_PERCENT) =>
            {
                self.choose.pick(&["index.casts", "index.castu"])
            }
            // Hardly any float fits in so few bits, so the result would be poison on every input.
            Some(["arith.fptosi", _])
                if to.width() < Some(4) && self.choose.chance(AVOID_TINY_INTEGER_PERCENT) =>
            {
                let wide = self.convert(value, &Type::I32);
                return self.convert(wide, to);
            }
            // Half of all constants are negative, and `fptoui` makes those poison.
            Some(["arith.fptosi", _])
                if self.is_constant(&value) && self.choose.chance(AVOID_UNSIGNED_CONSTANT_PERCENT) =>
            {
                "arith.fptosi"
            }
            Some(casts) => casts[usize::from(self.choose.chance(UNSIGNED_PERCENT))],
            None if can_bitcast => "arith.bitcast",
            None => {
                let between = self.scalar_type_where(|ty| matches!(ty, Type::Int(8..)), Type::I32);
                let value = self.convert(value, &between);
                return self.convert(value, to);
            }
        };
        let ty = value.ty().with_element(to.clone());
        let shape = self.known(&value).map(|known| known.shape.clone()).unwrap_or_default();
        let op = self.flagged(Op::new(name, [value], [ty]));
        self.push_shaped(op, &shape)
    }

    /// The float type as wide as an integer type, or the other way round.
    pub(super) fn twin_type(&mut self, of: &Type) -> Option<Type> {
        use crate::ir::FloatType::{BF16, F16, F32, F64};
        match of {
            Type::Float(format) => Some(Type::Int(format.width())),
            Type::Int(16) => Some(Type::Float(self.choose.pick(&[F16, BF16]))),
            Type::Int(32) => Some(Type::Float(F32)),
            Type::Int(64) => Some(Type::Float(F64)),
            _ => None,
        }
    }

    /// A type to cast to from `from`: one of the program's, or one of the same width.
    pub(super) fn cast_type(&mut self, from: &Type) -> Type {
        let (twin, same_kind) = (self.twin_type(from), self.choose.chance(SAME_KIND_PERCENT));
        let fits = |ty: &Type| ty != from && (!same_kind || ty.is_float() == from.is_float());
        twin.filter(|_| self.choose.chance(SAME_WIDTH_PERCENT))
            .unwrap_or_else(|| self.scalar_type_where(fits, Type::Int(16)))
    }

    /// Casts to `to` by way of up to `detours` other types.
    pub(super) fn cast_chain(&mut self, mut value: Value, detours: usize, to: &Type) -> Value {
        for _ in 0..detours {
            let next = self.cast_type(value.ty().element());
            value = self.convert(value, &next);
        }
        self.convert(value, to)
    }
}

pub(crate) fn cast_chains(g: &mut Gen<'_, '_>) -> Vec<Value> {
    if g.choose.chance(CONTRACTION_PERCENT) {
        return vec![mixed_contraction(g)];
    }
    g.allow_rare_types();
    if g.choose.chance(FOLDS_PERCENT) { folds(g) } else { chain(g) }
}

/// Casts of constants, many to a program, since no input can steer a fold to its corner cases.
fn folds(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let fold = |g: &mut Gen<'_, '_>| {
        let (own, other) = (g.scalar_type(), g.choose.weighted(FOLDED_TYPES)(g));
        // Two wide integers have no cast to each other here.
        let other = if own.has_parts() && other.has_parts() { Type::I64 } else { other };
        let (from, to) = if g.choose.chance(50) { (other, own) } else { (own, other) };
        let constant = match from {
            Type::Float(format) if format.width() <= 8 && g.choose.chance(LAST_BITS_PERCENT) => {
                let bits = format.infinity() - g.choose.below(2) as u64;
                g.constant_bits(&from, bits)
            }
            _ => g.constant(&from),
        };
        g.convert(constant, &to)
    };
    (0..g.choose.range(4..=16)).map(|_| fold(g)).collect()
}

/// A contraction whose inputs and payload ops have several types. Most are generics.
fn mixed_contraction(g: &mut Gen<'_, '_>) -> Value {
    let (rank, element) = (g.choose.weighted(CONTRACTION_RANKS), g.scalar_type());
    let shape = g.shape(rank);
    let recipe =
        Recipe { mixed_types_percent: 35, named_percent: 12, ..Recipe::draw(g, Container::Tensor, 0) };
    g.idiom(Idiom::Contraction, &recipe, &shape, &element)
}

/// Runs of casts, with arithmetic between them.
fn chain(g: &mut Gen<'_, '_>) -> Vec<Value> {
    g.menu.casts = 50;
    g.menu.echoes = 60;
    g.menu.flags = g.menu.flags.max(g.choose.pick(&[0, 40]));
    let ty = g.any_type();
    let mut value = if g.choose.chance(CONSTANT_SOURCE_PERCENT) { g.constant(&ty) } else { g.argument(ty) };
    for _ in 0..g.choose.count(1..=4, ANOTHER_RUN_PERCENT) {
        let (detours, ty) = (g.choose.count(0..=3, LONGER_RUN_PERCENT), value.ty().clone());
        let to = if detours > 0 && g.choose.chance(ROUND_TRIP_PERCENT) {
            ty.element().clone()
        } else {
            g.cast_type(ty.element())
        };
        value = g.cast_chain(value, detours, &to);
        if g.choose.chance(ARITHMETIC_PERCENT) {
            let (row, ty) = (g.row(value.ty()), value.ty().clone());
            g.fuel = g.choose.count(0..=3, ANOTHER_OP_PERCENT);
            g.menu.constants = g.menu.constants.min(35);
            value = if g.choose.chance(COMPARISON_PERCENT) {
                g.comparison(value)
            } else {
                g.apply(row, &ty, Some(value))
            };
        }
    }
    let value = g.whole_or_element(value);
    let mut results = g.unused_results();
    if !results.contains(&value) {
        results.push(value);
    }
    results
}
