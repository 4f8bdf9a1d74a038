//! Whether a program meets what MLIR's documentation asks of those who run a pass.
//!
//! A wrong result is the pass's own fault only if it does.

use crate::interp::Val;
use crate::ir::{AffineExpr, Attr, Module, ValueMap};
use crate::schedule::Schedule;

/// `held` gives what the program's values held on the failing input.
pub(super) fn are_met(pass: &str, module: &Module, held: impl FnOnce() -> ValueMap<Val>) -> bool {
    match pass {
        "transform-interpreter" => Schedule::of(module).keeps_promises(&held()),
        // Its description leaves it to the caller to know that the permutation is legal.
        "test-loop-permutation" => false,
        // The dialect allows semi-affine maps but only affine sets, and its analyses rely on that.
        _ if pass.starts_with("affine-") => !has_semi_affine_set(module),
        _ => true,
    }
}

fn has_semi_affine_set(module: &Module) -> bool {
    let mut found = false;
    module.body.walk(&mut |op| {
        if let Some(Attr::Set(set)) = op.attr("condition") {
            found |= set.map.results.iter().any(AffineExpr::is_semi_affine);
        }
    });
    found
}
