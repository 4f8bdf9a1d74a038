//! Integer and float arithmetic with flags and constants, on scalars and elementwise.

use super::builder::Gen;
use crate::ir::{Container, Op, Type, Value};

pub(crate) fn arithmetic(g: &mut Gen<'_, '_>) -> Vec<Value> {
    let mut results = Vec::new();
    let mut ty = g.any_type();
    for _ in 0..g.choose.count(1..=3, 35) {
        if g.choose.chance(30) {
            bounded_argument(g, &ty);
        }
        if g.choose.chance(2) {
            g.push(Op::new("ub.poison", [], [ty.clone()]));
            let ops = g.choose.count(1..=2, 50);
            results.push(g.argument(ty.clone()));
            results.push(g.expression(&ty, ops));
        }
        let (ops, is_test) = (g.choose.count(1..=7, 72), g.choose.chance(15));
        results.push(g.expression(&if is_test { ty.with_element(Type::I1) } else { ty.clone() }, ops));
        if g.choose.chance(30) {
            ty = ty.with_element(g.scalar_type());
        }
    }
    results.extend(
        g.unused_results().into_iter().filter(|unused| !results.contains(unused)).collect::<Vec<_>>(),
    );
    results
}

/// Brings values into scope whose range an analysis can know, since it knows nothing of an argument.
fn bounded_argument(g: &mut Gen<'_, '_>, ty: &Type) {
    let Some(width @ 2..) = ty.element().width().filter(|_| !ty.element().is_float()) else { return };
    for _ in 0..g.choose.count(1..=3, 60) {
        let (mut value, bits) = (g.argument(ty.clone()), g.choose.range(1..=i64::from(width.min(17)) - 1));
        let limit = (1i64 << bits) - g.choose.range(0..=1);
        let bounds: &[(&str, i64)] = match g.choose.below(5) {
            0 => &[("arith.minui", limit)],
            1 => &[("arith.andi", limit)],
            2 => &[("arith.remui", limit)],
            3 => &[("arith.remsi", limit)],
            _ => &[("arith.minsi", limit), ("arith.maxsi", g.choose.range(-limit..=limit))],
        };
        for &(name, bound) in bounds {
            let bound = g.constant_bits(ty, bound as u64);
            value = g.push(Op::new(name, [value, bound], [ty.clone()]));
        }
    }
}

impl Gen<'_, '_> {
    /// Mostly a scalar type, else a small tensor or vector of one.
    pub(super) fn any_type(&mut self) -> Type {
        let element = self.scalar_type();
        match self.choose.weighted(&[(10, None), (1, Some(Container::Vector)), (1, Some(Container::Tensor))])
        {
            Some(container) => {
                Type::shaped(container, self.choose.pick(&[&[2][..], &[3], &[1], &[2, 2]]), element)
            }
            None => element,
        }
    }
}
