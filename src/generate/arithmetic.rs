//! Integer and float arithmetic with flags and constants, on scalars and elementwise.

use super::builder::Gen;
use super::size::Size;
use crate::ir::{Attr, Container, Op, Type, Value};

pub(crate) fn arithmetic(g: &mut Gen<'_, '_>) -> Vec<Value> {
    g.allow_rare_types();
    if g.choose.chance(20) {
        return super::folds::folds(g);
    }
    let mut results = Vec::new();
    let mut ty = g.any_type();
    g.menu.bounded = g.choose.pick(&[0, 0, 50, 100]);
    g.menu.links = g.choose.pick(&[0, 30, 80]);
    g.menu.ordinary = g.choose.pick(&[0, 0, 70]);
    for _ in 0..g.choose.count(1..=3, 35) {
        if g.choose.chance(30) && !ty.element().is_float() {
            (0..g.choose.count(1..=3, 60)).for_each(|_| drop(g.bounded_argument(&ty)));
        }
        if g.choose.chance(2) {
            g.push(Op::new("ub.poison", [], [ty.clone()]));
            let ops = g.choose.count(1..=2, 50);
            results.push(g.argument(ty.clone()));
            results.push(g.expression(&ty, ops));
        }
        let (ops, is_test) = (g.choose.count(1..=7, 72), g.choose.chance(15));
        let result = g.expression(&if is_test { ty.with_element(Type::I1) } else { ty.clone() }, ops);
        results.push(g.whole_or_element(result));
        if g.choose.chance(30) {
            ty = ty.with_element(g.scalar_type());
        }
    }
    results.extend(
        g.unused_results().into_iter().filter(|unused| !results.contains(unused)).collect::<Vec<_>>(),
    );
    results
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

    /// A value of such a type, or now and then one of its elements.
    pub(super) fn whole_or_element(&mut self, value: Value) -> Value {
        let ty = value.ty().clone();
        if ty.as_shaped().is_none() || !self.choose.chance(30) {
            return value;
        }
        if ty.is(Container::Tensor) {
            return self
                .element_of(value, &ty.shape().iter().map(|&size| Size::fixed(size)).collect::<Vec<_>>());
        }
        let position = Attr::i64_array(ty.shape().iter().map(|&size| self.choose.range(0..=size - 1)));
        self.push(
            Op::new("vector.extract", [value], [ty.element().clone()]).with("static_position", position),
        )
    }
}
