//! The library's functions that test a rewrite written in Rust on generated programs.

use crate::campaign::{Ledger, Origin, Plan, Single, Target, random_bytes};
use crate::findings::Row;
use crate::subject::{Builtin, Pipeline};
use crate::{Counterexample, Objection, Rewrite, Unjudged};
use std::sync::Arc;

/// A kind of program. Each is the target of the same name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Generator {
    /// `linalg.generic`, `linalg.map` and named ops, alone and chained.
    GenericBodies,
    /// Every `arith` cast, alone, among arithmetic and inside contractions.
    CastChains,
    /// Chains of `affine.linearize_index` and `affine.delinearize_index`.
    DynamicBases,
    /// Integer and float arithmetic with flags and constants.
    Arithmetic,
    /// Affine expressions that share their parts, with `affine.min`, `max` and `if`.
    AffineMaps,
    /// `scf` and `cf` over values and memory.
    ScfLoops,
    /// Affine loop nests with loads and stores.
    AffineLoops,
    /// Slices, pads, reshapes and packs of tensors.
    TensorSlices,
    /// Every op of `complex`.
    ComplexArithmetic,
    /// Functions that call each other, with globals and graphs of blocks.
    Modules,
}

impl Generator {
    fn name(self) -> &'static str {
        match self {
            Generator::GenericBodies => "generic_bodies",
            Generator::CastChains => "cast_chains",
            Generator::DynamicBases => "dynamic_bases",
            Generator::Arithmetic => "arithmetic",
            Generator::AffineMaps => "affine_maps",
            Generator::ScfLoops => "scf_loops",
            Generator::AffineLoops => "affine_loops",
            Generator::TensorSlices => "tensor_slices",
            Generator::ComplexArithmetic => "complex_arithmetic",
            Generator::Modules => "modules",
        }
    }
}

/// Which programs to try.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Programs<'a> {
    /// For a test. Within one release of this crate, the same seed gives the same programs.
    Seeded {
        /// Any number.
        seed: u64,
        /// How many programs.
        count: u64,
    },
    /// For a fuzz target: the one program that these bytes stand for.
    FromBytes(&'a [u8]),
}

/// What a search without a counterexample covered.
///
/// It says nothing for a rewrite unless `agreed` is above zero, which [`verify`] sees to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Evidence {
    /// The programs that the rewrite was given.
    pub programs: u64,
    /// Those that it changed.
    pub changed: u64,
    /// Those that it changed, and that then gave the same results.
    pub agreed: u64,
}

/// Runs a rewrite on generated programs, and gives the first that it gets wrong, reduced.
///
/// It needs no MLIR and writes no file. A panic in the rewrite is a counterexample too.
///
/// # Errors
/// With the counterexample, so that `unwrap` fails a test and prints it.
pub fn refute(
    rewrite: impl Rewrite + 'static,
    generator: Generator,
    programs: Programs<'_>,
) -> Result<Evidence, Counterexample> {
    search(rewrite, generator, programs).map(|row| evidence(&row))
}

/// [`refute`] for a test: it also fails if the rewrite changed nothing that could be judged.
///
/// # Errors
/// With the counterexample, or with the reasons why nothing was judged.
pub fn verify(
    rewrite: impl Rewrite + 'static,
    generator: Generator,
    programs: Programs<'_>,
) -> Result<Evidence, Objection> {
    let row = search(rewrite, generator, programs).map_err(Objection::Refuted)?;
    if row.agreed > 0 {
        return Ok(evidence(&row));
    }
    let idle = (row.changed == 0).then(|| "the rewrite changed no program".to_owned());
    let reasons = row.inconclusive.into_keys().chain(idle);
    Err(Objection::NotJudged(
        reasons.map(|reason| Unjudged { function: None, reason, ops: Vec::new() }).collect(),
    ))
}

fn evidence(row: &Row) -> Evidence {
    Evidence { programs: row.programs, changed: row.changed, agreed: row.agreed }
}

fn search(
    rewrite: impl Rewrite + 'static,
    generator: Generator,
    programs: Programs<'_>,
) -> Result<Row, Counterexample> {
    const INFALLIBLE: &str = "a rewrite in this process needs neither a process nor a store";
    let target = Target::named(generator.name()).expect("each generator is a target");
    let pipeline = Pipeline::new(rewrite.name());
    let mut subject = Builtin::custom(Arc::new(rewrite));
    let mut plan = Plan::new(&mut subject).expect(INFALLIBLE);
    plan.add(target.name, Origin::Target(target), pipeline);
    let mut single = Single::new(Box::new(subject), plan, Ledger::default());
    let inputs: Box<dyn Iterator<Item = Vec<u8>>> = match programs {
        Programs::Seeded { seed, count } => Box::new((0..count).map(move |index| random_bytes(seed, index))),
        Programs::FromBytes(bytes) => Box::new(std::iter::once(bytes.to_vec())),
    };
    for bytes in inputs {
        let (groups, _) = single.run(&bytes, false).expect(INFALLIBLE);
        if let Some(sighting) = groups.iter().find(|sighting| sighting.fails(false)) {
            return Err(Counterexample::new(sighting.latest().clone()));
        }
    }
    Ok(single.rows.swap_remove(0))
}

#[cfg(test)]
mod tests {
    use super::Generator::*;
    use super::{Programs, refute};
    use crate::ir::{Block, Module, Op, Type};
    use crate::{Declined, Rewrite, Verdict};

    /// Edits every block.
    struct Edit(fn(&mut Block));

    impl Rewrite for Edit {
        fn name(&self) -> &str {
            "edit"
        }

        fn rewrite(&self, module: &mut Module) -> Result<(), Declined> {
            module.body.walk_blocks_mut(&mut |block| self.0(block));
            Ok(())
        }
    }

    #[test]
    fn every_generator_gives_programs_on_which_a_panic_is_a_counterexample() {
        let tensors = [GenericBodies, CastChains, TensorSlices];
        for generator in
            tensors.into_iter().chain([DynamicBases, Arithmetic, AffineMaps, ScfLoops, AffineLoops])
        {
            let evidence = refute(Edit(|_| ()), generator, Programs::Seeded { seed: 1, count: 20 }).unwrap();
            assert_eq!((evidence.programs, evidence.changed), (20, 0));
            let found = refute(Edit(|_| panic!("slip")), generator, Programs::FromBytes(b"any")).unwrap_err();
            assert_eq!((found.verdict(), found.after()), (Verdict::Crash, None));
        }
    }

    #[test]
    fn a_rewrite_to_integers_of_over_64_bits_is_not_judged() {
        // An arithmetic shift by nothing, done in 128 bits.
        let widen = |block: &mut Block| {
            let Some(mut exit) = block.ops.pop_if(|op| op.name() == "func.return") else { return };
            for result in exit.operands.iter_mut().filter(|result| matches!(result.ty(), Type::Int(_))) {
                let wide = block.push(Op::new("arith.extsi", [result.clone()], [Type::Int(128)]));
                let zero = block.push(Op::constant(wide.ty(), 0));
                let shifted = block.push(Op::new("arith.shrsi", [wide, zero], [Type::Int(128)]));
                *result = block.push(Op::new("arith.trunci", [shifted], [result.ty().clone()]));
            }
            block.ops.push(exit);
        };
        let evidence = refute(Edit(widen), Arithmetic, Programs::Seeded { seed: 1, count: 100 }).unwrap();
        assert!(evidence.changed > 0 && evidence.agreed == 0, "{evidence:?}");
    }
}
