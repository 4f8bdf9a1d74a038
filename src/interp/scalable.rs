//! Scalable vectors. A function that has any is compiled once more for each `vscale` above one, from a copy whose
//! types have the sizes for that `vscale`. So the meaning of an op never has to scale a type.

use super::compile::Compiled;
use super::dialect::Global;
use super::program::Program;
use super::table::Kind;
use crate::ir::{Attr, Block, Op};

/// The values that `vscale` takes. LLVM wants a power of two.
pub(crate) const VSCALES: [i64; 3] = [1, 2, 4];

/// The `vscale` for each value of the two bits of [`super::Rules::layout`] that choose it.
const CHOICES: [i64; 4] = [1, 2, 4, 2];
const CHOICE_SHIFT: u32 = 4;

/// The `vscale` of an input with this layout.
pub(crate) fn vscale_of(layout: u64) -> i64 {
    CHOICES[(layout >> CHOICE_SHIFT) as usize % CHOICES.len()]
}

/// The same layout with the `nth` choice of `vscale`. The choices repeat, and the first is 1.
pub(crate) fn with_nth_vscale(layout: u64, nth: usize) -> u64 {
    let count = CHOICES.len() as u64;
    layout & !((count - 1) << CHOICE_SHIFT) | (nth as u64 % count) << CHOICE_SHIFT
}

self_cell::self_cell! {
    /// A program at one `vscale`, with the ops that it was compiled from. Its registers and blocks are numbered
    /// like those of the original.
    pub(super) struct Scaled {
        owner: Block,
        #[covariant]
        dependent: Program,
    }
}

impl Scaled {
    /// `functions` are the entry and its callees among the ops of `scope`, and `globals` those of the original.
    pub(super) fn compile(
        scope: &Block,
        functions: &[&Op],
        globals: &[Global<'_>],
        vscale: i64,
    ) -> Compiled<Scaled> {
        let declarations = scope.ops.iter().filter(|op| op.body().is_none() || op.is(Kind::GLOBAL));
        let mut ops: Vec<Op> = functions.iter().copied().chain(declarations).cloned().collect();
        for op in &mut ops {
            op.retype(&mut |ty| ty.at_vscale(vscale).into_owned());
            op.walk_mut(&mut |op| {
                for attr in &mut op.attrs {
                    if let Attr::Dense(ty, _) | Attr::Type(ty) = &mut attr.value {
                        *ty = ty.at_vscale(vscale).into_owned();
                    }
                }
            });
        }
        Scaled::try_new(Block { args: Vec::new(), ops }, |scope| {
            Program::compile_as_written(scope, &scope.ops[0], globals).map(|(program, _)| program)
        })
    }
}
