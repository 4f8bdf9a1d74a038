//! The built-in passes, and the patterns that each one applies.

use super::driver::replace_ops;
use super::{Faults, contraction, decompose, generalize, index, map, strength, unfold};
use crate::ir::Module;

/// A built-in pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pass {
    Decompose,
    Specialize,
    Generalize,
    DropMapDestination,
    ExpandIndexOps,
    ReduceStrength,
}

impl Pass {
    pub const ALL: [Pass; 6] = [
        Pass::Decompose,
        Pass::Specialize,
        Pass::Generalize,
        Pass::DropMapDestination,
        Pass::ExpandIndexOps,
        Pass::ReduceStrength,
    ];

    /// Its name in a pipeline, which is upstream's where upstream has such a pass.
    pub fn name(self) -> &'static str {
        match self {
            Pass::Decompose => "test-linalg-decompose-ops",
            Pass::Specialize => "linalg-specialize-generic-ops",
            Pass::Generalize => "linalg-generalize-named-ops",
            Pass::DropMapDestination => "linalg-map-drop-destination",
            Pass::ExpandIndexOps => "affine-expand-index-ops",
            Pass::ReduceStrength => "arith-reduce-strength",
        }
    }

    /// The pass that a name and its options select.
    pub fn select(name: &str, options: &[&str]) -> Option<Pass> {
        match (name, options) {
            ("linalg-morph-ops", ["generic-to-named" | "generic-to-named=true"]) => Some(Pass::Specialize),
            ("linalg-morph-ops", ["named-to-generic" | "named-to-generic=true"]) => Some(Pass::Generalize),
            (_, []) => Pass::ALL.into_iter().find(|pass| pass.name() == name),
            _ => None,
        }
    }

    /// Rewrites a module that has passed [`super::verify`]. An error is a diagnostic about the input.
    pub fn run(self, module: &mut Module, faults: &Faults) -> Result<(), String> {
        match self {
            Pass::Decompose => replace_ops(module, |op| decompose::decompose(op, faults)),
            Pass::Specialize => replace_ops(module, |op| {
                contraction::specialize(op, faults).or_else(|| unfold::unfold(op, faults))
            }),
            Pass::Generalize => replace_ops(module, |op| generalize::generalize(op, faults)),
            Pass::DropMapDestination => {
                map::verify(module, faults)?;
                replace_ops(module, |op| map::drop_destination(op, faults));
            }
            Pass::ExpandIndexOps => {
                let placement = index::Placement::of(module);
                replace_ops(module, |op| index::expand(op, &placement, faults));
            }
            Pass::ReduceStrength => {
                let known = strength::Known::of(&module.body);
                replace_ops(module, |op| strength::reduce(op, &known, faults));
            }
        }
        Ok(())
    }
}
