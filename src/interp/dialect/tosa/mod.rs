//! The `tosa` dialect, as the TOSA specification defines it, in the forms of MLIR 19 to 22.
//!
//! A failed `REQUIRE` or `ERROR_IF` of the specification is a violation: UB before a pass, and poison after it.

mod control;
mod conversions;
mod dot_products;
mod elementwise;
mod floats;
mod functions;
mod image;
mod integers;
mod layout;
mod operands;
mod pooling;
mod reductions;
mod shapes;
mod sliding;

use crate::interp::machine::{Flow, Machine, require};
use crate::interp::table::{Entry, Kind, Table, entry};

pub(super) const TABLES: [Table; 10] = [
    control::OPS,
    conversions::OPS,
    dot_products::OPS,
    elementwise::OPS,
    functions::OPS,
    image::OPS,
    layout::OPS,
    pooling::OPS,
    reductions::OPS,
    shapes::OPS,
];

/// Starts an entry. Any TOSA op may have unranked operands and results.
const fn tosa(name: &'static str) -> Entry {
    entry(name).is(Kind::ANY_SHAPED_TYPE)
}

/// The same for an op that orders or computes with numbers. The specification does not say whether `true` is 1 or -1.
const fn numeric(name: &'static str) -> Entry {
    tosa(name).is(Kind::NO_BOOLEANS)
}

/// A rule of the specification without which the result is still plain. It binds only the program before a pass.
fn expect(m: &Machine<'_>, holds: bool, otherwise: &'static str) -> Flow {
    require(holds || !m.is_before(), otherwise)
}
