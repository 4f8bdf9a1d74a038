//! Refinement of outputs: where the first has a value, the second must have the same.

use super::value::{Scalar, Val};
use crate::ir::Type;
use std::borrow::Borrow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Difference {
    Poison,
    Value,
}

impl Difference {
    #[inline]
    pub fn between(before: Scalar, after: Scalar, ty: &Type) -> Option<Difference> {
        if before.is_poison() {
            None
        } else if after.is_poison() {
            Some(Difference::Poison)
        } else {
            (!before.admits(after, ty.part())).then_some(Difference::Value)
        }
    }
}

/// Whether any real value was compared, or else the worst difference.
pub(crate) fn refines(
    before: &[Val],
    after: &[Val],
    types: &[impl Borrow<Type>],
) -> Result<bool, Difference> {
    let (mut compared, mut worst) = (false, None);
    for ((before, after), ty) in before.iter().zip(after).zip(types) {
        let has_value = before.elements().iter().any(|element| !element.is_poison());
        compared |= has_value || before.shape().contains(&0);
        worst = worst.max(match (before, after) {
            (Val::Poison, _) => None,
            (_, Val::Poison) => has_value.then_some(Difference::Poison),
            _ if before.shape() != after.shape() => Some(Difference::Value),
            _ => before
                .elements()
                .iter()
                .zip(after.elements())
                .filter_map(|(a, b)| Difference::between(*a, *b, ty.borrow()))
                .max(),
        });
    }
    worst.map_or(Ok(compared), Err)
}
