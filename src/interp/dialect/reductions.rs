//! The kinds of combiner that the ops which reduce can name.

use crate::interp::compile::{Compiled, form};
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

    /// For an `AtomicRMWKind`. Releases number the kinds in two ways, so a number counts only where
    /// the type leaves it one meaning.
    pub fn of_atomic_kind(op: &Op, kind: i64, ty: &Type) -> Compiled<Reduction> {
        let name = match (ty.is_float(), kind) {
            // `affine.parallel` is described as starting a sum from 0.0, not from -0.0.
            (true, 0) => {
                return Ok(Reduction { identity: Scalar::new(0), ..Reduction::new(op, "addf", ty)? });
            }
            (true, 4) => "maximumf",
            (true, 6 | 8) => "minimumf",
            (true, 5 | 13) => "maxnumf",
            (true, 14) => "minnumf",
            (true, 12) => "mulf",
            (false, 1) => "addi",
            (false, 4 | 6) => "maxsi",
            (false, 5) => "maxui",
            (false, 8) => "minui",
            (false, 12) => "andi",
            (false, 13) => "muli",
            (false, 14) => "ori",
            (false, 15) => "xori",
            _ => return Err(form(op)),
        };
        Reduction::new(op, name, ty)
    }
}
