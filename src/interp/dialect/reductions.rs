//! The kinds of combiner that the ops which reduce can name.

use crate::interp::compile::{Compiled, form};
use crate::interp::foreign::dialects;
use crate::interp::scalar::Kernel;
use crate::interp::value::{Scalar, mask};
use crate::ir::{Op, Type};

/// A combiner that an op names instead of holding it.
pub(super) struct Reduction {
    pub kernel: Kernel,
    pub identity: Scalar,
}

impl Reduction {
    /// The reduction by the `arith` op called `name`.
    fn new(op: &Op, name: &str, ty: &Type) -> Compiled<Reduction> {
        let ones = mask(ty.width().ok_or_else(|| form(op))?);
        let identity = match (name, ty) {
            ("addf", Type::Float(format)) => format.sign_bit(),
            ("mulf", Type::Float(format)) => format.encode(1.0),
            ("maximumf", Type::Float(format)) => format.encode(f64::NEG_INFINITY),
            ("minimumf", Type::Float(format)) => format.infinity(),
            ("maxnumf" | "minnumf", Type::Float(format)) => format.quiet_nan(),
            ("addi" | "ori" | "xori" | "maxui", _) => 0,
            ("muli", _) => 1,
            ("andi" | "minui", _) => ones,
            ("maxsi", _) => ones ^ ones >> 1,
            ("minsi", _) => ones >> 1,
            _ => return Err(form(op)),
        };
        Ok(Reduction {
            kernel: Kernel::named(&format!("arith.{name}"), ty, ty)?,
            identity: Scalar::new(identity),
        })
    }

    /// For a `#vector.kind`.
    pub fn of_vector_kind(op: &Op, kind: &str, ty: &Type) -> Compiled<Reduction> {
        let suffix = match kind {
            "add" | "mul" if ty.is_float() => "f",
            "add" | "mul" | "and" | "or" | "xor" => "i",
            _ => "",
        };
        Reduction::new(op, &format!("{kind}{suffix}"), ty)
    }

    /// For the number of an `AtomicRMWKind`.
    pub fn of_atomic_kind(op: &Op, kind: i64, ty: &Type) -> Compiled<Reduction> {
        Reduction::of_atomic_name(op, atomic_kind(op, kind, ty)?, ty)
    }

    /// For one of [`ATOMIC_KINDS`].
    pub fn of_atomic_name(op: &Op, name: &str, ty: &Type) -> Compiled<Reduction> {
        match name {
            // `affine.parallel` is described as starting a sum from 0.0, not from -0.0.
            "addf" => Ok(Reduction { identity: Scalar::new(0), ..Reduction::new(op, name, ty)? }),
            "maxs" | "maxu" | "mins" | "minu" => Reduction::new(op, &format!("{name}i"), ty),
            _ => Reduction::new(op, name, ty),
        }
    }
}

/// The names of `AtomicRMWKind` in the order of their numbers: up to release 21, and from 22 on.
pub(crate) const ATOMIC_KINDS: [&[&str]; 2] = [
    &[
        "addf", "addi", "assign", "maximumf", "maxs", "maxu", "minimumf", "mins", "minu", "mulf", "muli",
        "ori", "andi", "maxnumf", "minnumf",
    ],
    &[
        "addf", "addi", "andi", "assign", "maximumf", "maxnumf", "maxs", "maxu", "minimumf", "minnumf",
        "mins", "minu", "mulf", "muli", "ori", "xori",
    ],
];

/// The name of the `AtomicRMWKind` with this number. The subject is asked only if the type leaves two meanings.
pub(super) fn atomic_kind(op: &Op, kind: i64, ty: &Type) -> Compiled<&'static str> {
    let fits = |name: &&str| *name == "assign" || name.ends_with('f') == ty.is_float();
    match ATOMIC_KINDS.map(|names| names.get(kind as usize).copied().filter(fits)) {
        [Some(old), Some(new)] if old != new => {
            [old, new].into_iter().find(|name| dialects().atomic_number(name) == Some(kind))
        }
        [old, new] => old.or(new),
    }
    .ok_or_else(|| form(op))
}
