//! Every cast of `arith`, and programs made of chains of them.

use super::builder::Gen;
use super::idioms::Idiom;
use super::scalar_ops::numeric_casts;
use crate::ir::{Container, Op, Type, Value};

impl Gen<'_, '_> {
    /// Casts to another element type, by one op where there is one. Does nothing if the type is the same.
    pub(super) fn convert(&mut self, value: Value, to: &Type) -> Value {
        let from = value.ty().element().clone();
        let can_bitcast = from.width() == to.width() && from != Type::Index && *to != Type::Index;
        let name = match numeric_casts(&from, to) {
            _ if from == *to => return value,
            _ if can_bitcast && self.choose.chance(45) => "arith.bitcast",
            Some(["arith.index_cast", _]) if value.ty().as_shaped().is_none() && self.choose.chance(20) => {
                self.choose.pick(&["index.casts", "index.castu"])
            }
            // Hardly any float fits in so few bits, so the result would be poison on every input.
            Some(["arith.fptosi", _]) if to.width() < Some(4) && self.choose.chance(90) => {
                let wide = self.convert(value, &Type::I32);
                return self.convert(wide, to);
            }
            // Half of all constants are negative, and `fptoui` makes those poison.
            Some(["arith.fptosi", _]) if self.is_constant(&value) && self.choose.chance(80) => "arith.fptosi",
            Some(casts) => casts[usize::from(self.choose.chance(35))],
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

    /// A type of the other kind that has the same width.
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
        let (twin, same_kind) = (self.twin_type(from), self.choose.chance(50));
        let fits = |ty: &Type| ty != from && (!same_kind || ty.is_float() == from.is_float());
        twin.filter(|_| self.choose.chance(20)).unwrap_or_else(|| self.scalar_type_where(fits, Type::Int(16)))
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
    if g.choose.chance(45) {
        let (rank, element) = (g.choose.weighted(&[(6, 2), (2, 3), (1, 1)]), g.scalar_type());
        let shape = g.shape(rank);
        let site = g.site(Container::Tensor, 0);
        return vec![g.idiom(
            Idiom::Contraction,
            &super::structured::Site { casts: 35, named: 12, ..site },
            &shape,
            &element,
        )];
    }
    g.menu.casts = 50;
    g.menu.echoes = 60;
    g.menu.flags = g.menu.flags.max(g.choose.pick(&[0, 40]));
    let ty = g.any_type();
    let mut value = if g.choose.chance(12) { g.constant(&ty) } else { g.argument(ty) };
    for _ in 0..g.choose.count(1..=4, 50) {
        let (detours, ty) = (g.choose.count(0..=3, 55), value.ty().clone());
        let to =
            if detours > 0 && g.choose.chance(50) { ty.element().clone() } else { g.cast_type(ty.element()) };
        value = g.cast_chain(value, detours, &to);
        if g.choose.chance(45) {
            let (row, ty) = (g.row(value.ty()), value.ty().clone());
            g.fuel = g.choose.count(0..=3, 60);
            g.menu.constants = g.menu.constants.min(35);
            value = if g.choose.chance(25) { g.comparison(value) } else { g.apply(row, &ty, Some(value)) };
        }
    }
    let value = g.whole_or_element(value);
    let mut results = g.unused_results();
    if !results.contains(&value) {
        results.push(value);
    }
    results
}
