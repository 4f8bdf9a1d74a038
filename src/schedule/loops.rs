//! The loops of a payload op, and what tiling and padding do to their trip counts.

use crate::interp::domain;
use crate::ir::{DYNAMIC, Op, Value};

/// One dimension of an op's iteration domain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Loop {
    /// The most trips that it makes on the inputs in view, if that is known.
    pub most_trips: Option<i64>,
    /// The most trips that it makes on any input, if MLIR can tell that from a type or a tile size.
    pub static_bound: Option<i64>,
    /// Whether it always makes just that many.
    pub is_static: bool,
    pub is_reduction: bool,
}

/// The loops of an op that a schedule can tile. `dynamic_size` gives the largest size that a dynamic
/// dimension of a value has on the inputs in view.
pub(crate) fn loops_of(
    op: &Op,
    mut dynamic_size: impl FnMut(&Value, usize) -> Option<i64>,
) -> Option<Vec<Loop>> {
    let measure = |nth: crate::interp::Loop<'_>| {
        let declared = nth.extent.and_then(|(value, dim)| value.ty().shape().get(dim).copied());
        let static_bound = declared.filter(|&size| size != DYNAMIC);
        let most_trips =
            static_bound.or_else(|| nth.extent.and_then(|(value, dim)| dynamic_size(value, dim)));
        Loop { most_trips, static_bound, is_static: static_bound.is_some(), is_reduction: nth.is_reduction }
    };
    Some(domain(op)?.into_iter().map(measure).collect())
}

impl Loop {
    /// The loop over one tile. A size that is not positive stands for one that is not known.
    pub(super) fn tiled(self, size: i64) -> Loop {
        if size <= 0 {
            return Loop { is_static: false, ..self };
        }
        let within_tile = |trips: Option<i64>| Some(trips.map_or(size, |trips| trips.min(size)));
        let tiles_are_alike = self.static_bound.is_some_and(|trips| trips <= size || trips % size == 0);
        Loop {
            most_trips: within_tile(self.most_trips),
            static_bound: within_tile(self.static_bound),
            is_static: self.is_static && tiles_are_alike,
            ..self
        }
    }

    /// The loop over operands that are padded to a multiple. One that is not positive is not known.
    pub(super) fn padded(self, multiple: i64) -> Loop {
        let round_up = |trips: i64| {
            let padded = u64::try_from(trips).ok()?.checked_next_multiple_of(multiple.try_into().ok()?)?;
            i64::try_from(padded).ok()
        };
        let static_bound = self.static_bound.and_then(round_up);
        Loop {
            most_trips: self.most_trips.and_then(round_up),
            static_bound,
            is_static: self.is_static && static_bound.is_some(),
            ..self
        }
    }
}
