//! Tests a rewrite of your own, with no MLIR installed: `cargo run --example custom_rewrite`.
//!
//! The rewrite cancels a cast that undoes the one before it. Its first version forgets that a cast to a
//! narrower type loses bits.

use mlir_refute::ir::{Module, Op};
use mlir_refute::{Declined, Generator, Programs, Rewrite, refute};

struct CancelCasts {
    checks_width: bool,
}

impl Rewrite for CancelCasts {
    fn name(&self) -> &str {
        "cancel-casts"
    }

    fn rewrite(&self, module: &mut Module) -> Result<(), Declined> {
        let is_cast = |op: &&Op| matches!(op.name(), "arith.extsi" | "arith.extui" | "arith.trunci");
        module.body.walk_blocks_mut(&mut |block| {
            let mut replacements = Vec::new();
            for outer in block.ops.iter().filter(is_cast) {
                for inner in block.ops.iter().filter(is_cast).filter(|inner| inner.results == outer.operands)
                {
                    let (source, between) = (&inner.operands[0], inner.results[0].ty().element());
                    let keeps_bits = between.width() > source.ty().element().width();
                    if source.ty() == outer.results[0].ty() && (keeps_bits || !self.checks_width) {
                        replacements.push((outer.results[0].clone(), source.clone()));
                    }
                }
            }
            replacements.iter().rev().for_each(|(old, new)| block.replace_uses(old, new));
        });
        Ok(())
    }
}

fn main() {
    for checks_width in [false, true] {
        let programs = Programs::Seeded { seed: 1, count: 5_000 };
        match refute(CancelCasts { checks_width }, Generator::CastChains, programs) {
            Ok(evidence) => println!("With the check of widths: {evidence:?}"),
            Err(counterexample) => println!("{counterexample}"),
        }
    }
}
