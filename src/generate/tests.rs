//! What must hold of every generator's programs.

use super::{
    Case, Choices, EVEN_ODDS, Family, Features, Library, Seed, arithmetic, cast_chains, dynamic_bases,
    generate, generic_bodies, mutate,
};
use crate::interp::covered_ops;
use crate::ir::{AffineExpr, Attr, Module, Op};
use crate::schedule::Schedule;
use crate::subject::{MlirOpt, MlirOptions, Source, Subject};
use std::collections::BTreeSet;

const FAMILIES: &[Family] = &[
    generic_bodies,
    cast_chains,
    dynamic_bases,
    arithmetic,
    super::affine_maps,
    super::scf_loops,
    super::affine_loops,
    super::tensor_slices,
    super::vectors,
    super::memref_views,
    super::complex_arithmetic,
    super::tosa_graphs,
    super::modules,
];

fn cases(family: Family, features: &Features, count: u64) -> impl Iterator<Item = Case> {
    (0..count).map(move |seed| generate(family, &mut Choices::new(&bytes(seed)), features))
}

fn bytes(seed: u64) -> [u8; 1024] {
    let mut bytes = [0; 1024];
    fastrand::Rng::with_seed(seed).fill(&mut bytes);
    bytes
}

fn connect() -> (MlirOpt, Features) {
    let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
    let features = Features::probe(|text| subject.read(Source::Text(text)).map(|read| read.is_ok())).unwrap();
    (subject, features)
}

#[test]
fn nearly_all_programs_verify() {
    let (mut subject, features) = connect();
    for &family in FAMILIES.iter().chain(&[super::schedules as Family]) {
        let rejected: Vec<_> = cases(family, &features, 1000)
            .filter_map(|case| subject.read(Source::Ir(&case.module)).unwrap().err())
            .collect();
        // Verifiers refuse a few sound programs, such as a broadcast of an unranked tensor.
        assert!(rejected.len() <= 2, "{rejected:#?}");
    }
}

/// A named op's name, the ops of its payload with the positions of their operands, and its maps.
type Implied = (String, Vec<(String, Vec<Option<usize>>)>, Vec<String>);

fn named_ops(module: &Module) -> Vec<Implied> {
    let mut named = Vec::new();
    module.body.walk(&mut |op| {
        let Some(payload) = op.body().filter(|_| op.has_implied_payload()) else { return };
        let values = Vec::from_iter(payload.args.iter().chain(payload.ops.iter().flat_map(|op| &op.results)));
        let position = |value| values.iter().position(|other| *other == value);
        let statements =
            payload.ops.iter().map(|op| (op.name().to_owned(), op.operands.iter().map(position).collect()));
        let maps = crate::interp::indexing_maps(op).unwrap().iter().map(ToString::to_string).collect();
        named.push((op.name().to_owned(), statements.collect(), maps));
    });
    named
}

/// MLIR takes a named op's payload and maps on trust in generic form, and derives them in its usual one.
#[test]
fn named_ops_hold_the_payload_and_the_maps_that_their_names_imply_even_in_mutants() {
    let (mut subject, features) = connect();
    let (mut names, mut library) = (BTreeSet::new(), Library::default());
    let originals = Vec::from_iter(cases(generic_bodies, &features, 1500));
    originals.iter().for_each(|case| library.learn(&case.module));
    let mutant = |case: &Case| {
        let seed =
            Seed { case: case.clone(), path: vec![case.module.body.ops.len() - 1], matched: Vec::new() };
        mutate(&seed, &library, &EVEN_ODDS, &mut Choices::new(&bytes(case.seed)), &features).0
    };
    let mutants = Vec::from_iter(originals.iter().map(mutant));
    for case in originals.iter().chain(&mutants) {
        let Ok(usual) = subject.pretty(Source::Ir(&case.module)).unwrap() else { continue };
        let (ours, derived) = (named_ops(&case.module), subject.read(Source::Text(&usual)).unwrap());
        assert_eq!(Some(&ours), derived.ok().map(|module| named_ops(&module)).as_ref(), "{usual}");
        names.extend(ours.into_iter().map(|op| op.0));
    }
    assert!(names.len() > 30, "{names:?}");
}

#[test]
fn integer_sets_are_affine() {
    let mut constraints = Vec::new();
    for case in cases(super::affine_maps, &Features::default(), 500) {
        case.module.body.walk(&mut |op| {
            if let Some(Attr::Set(set)) = op.attr("condition") {
                constraints.extend(set.map.results.clone());
            }
        });
    }
    assert!(constraints.len() > 50 && !constraints.iter().any(AffineExpr::is_semi_affine));
}

#[test]
fn every_scalar_op_that_the_interpreter_knows_is_generated() {
    let is_scalar =
        |name: &&str| ["arith.", "math.", "index."].iter().any(|dialect| name.starts_with(dialect));
    let mut missing: BTreeSet<&str> = covered_ops().into_iter().filter(is_scalar).collect();
    for case in cases(arithmetic, &Features::default(), 6000) {
        case.module.body.walk(&mut |op| _ = missing.remove(op.name()));
    }
    // These have no operands, and fold to the constants that are generated.
    assert_eq!(missing, ["index.bool.constant", "index.constant", "index.sizeof"].into());
}

#[test]
fn every_complex_op_is_generated() {
    let mut missing: BTreeSet<&str> =
        covered_ops().into_iter().filter(|name| name.starts_with("complex.")).collect();
    for case in cases(super::complex_arithmetic, &Features::default(), 1000) {
        case.module.body.walk(&mut |op| _ = missing.remove(op.name()));
    }
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn printed_programs_read_back_the_same() {
    for case in
        FAMILIES.iter().flat_map(|&family| cases(family, &Features::default(), 200).collect::<Vec<_>>())
    {
        let once = case.module.to_string().parse::<Module>().unwrap().to_string();
        assert_eq!(once.parse::<Module>().unwrap().to_string(), once);
    }
}

/// A fuzzer starts with no bytes at all, and soon tries long runs of one byte, which take every choice alike.
#[test]
fn extreme_bytes_make_small_programs_that_verify() {
    let (mut subject, features) = connect();
    for (position, &family) in FAMILIES.iter().chain(&[super::schedules as Family]).enumerate() {
        for bytes in [&[][..], &[0x80; 64], &[0xff; 4096]] {
            let module = generate(family, &mut Choices::new(bytes), &features).module;
            let context = format!("family {position} on {} bytes", bytes.len());
            let mut ops = 0;
            module.body.walk(&mut |_| ops += 1);
            assert!((2..5000).contains(&ops), "{context} has {ops} ops");
            let read = subject.read(Source::Ir(&module)).unwrap();
            assert!(read.is_ok(), "{context}: {:?}", read.err());
        }
    }
}

/// The generator writes text, and the model reads the attributes that MLIR makes of it.
#[test]
fn schedules_fit_their_payloads() {
    let (mut subject, features) = connect();
    let mut names = BTreeSet::new();
    for case in cases(super::schedules, &features, 1000) {
        let module = subject.read(Source::Ir(&case.module)).unwrap().unwrap();
        let schedule = Schedule::of(&module);
        assert!(schedule.fits_payload(), "{module}");
        names.extend(schedule.transforms().map(|step| step.name().to_owned()));
    }
    for name in ["tile_using_forall", "fuse", "tile_reduction_using_for", "interchange", "pad", "vectorize"] {
        assert!(names.contains(&format!("structured.{name}")), "no {name} in {names:?}");
    }
}

#[test]
fn loops_and_conditionals_sometimes_only_yield() {
    let mut missing = BTreeSet::from(["affine.for", "affine.if", "scf.for", "scf.if", "scf.index_switch"]);
    let only_yields = |op: &Op| !op.results.is_empty() && op.blocks().all(|block| block.ops.len() == 1);
    for family in [super::affine_loops as Family, super::scf_loops] {
        for case in cases(family, &Features::default(), 1500) {
            case.module.body.walk(&mut |op| missing.retain(|&name| name != op.name() || !only_yields(op)));
        }
    }
    assert!(missing.is_empty(), "{missing:?}");
}
