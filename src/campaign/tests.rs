//! What must hold of all targets.

use super::{Plan, TARGETS, random_bytes};
use crate::subject::{Builtin, MlirOpt, MlirOptions, Outcome, Source, Subject};

#[test]
fn mlir_verifies_ten_thousand_outputs_of_the_correct_rewrites() {
    let (mut builtin, mut mlir) =
        (Builtin::new(&[]).unwrap(), MlirOpt::open(&MlirOptions::default()).unwrap());
    let mut plan = Plan::new(&mut builtin).unwrap();
    TARGETS.iter().for_each(|target| plan.add_target(&mut builtin, target, None, None).unwrap());
    let (mut index, mut verified) = (0, 0);
    while verified < 10_000 {
        let (case, pipelines) = plan.case(index as usize % plan.lanes.len(), &random_bytes(7, index));
        index += 1;
        for pipeline in &pipelines {
            let Outcome::Changed(after) = builtin.rewrite_one(Source::Ir(&case.module), pipeline).unwrap()
            else {
                continue;
            };
            match mlir.read(Source::Ir(&after)).unwrap() {
                Ok(_) => verified += 1,
                Err(why) => assert!(
                    mlir.read(Source::Ir(&case.module)).unwrap().is_err(),
                    "{pipeline}: {why}\n{after}"
                ),
            }
        }
    }
}

#[test]
fn every_target_has_its_name_under_cargo_fuzz() {
    let read = |path: &str| std::fs::read_to_string(format!("{}/fuzz/{path}", env!("CARGO_MANIFEST_DIR")));
    let manifest = read("Cargo.toml").unwrap();
    for name in TARGETS.iter().map(|target| target.name) {
        assert!(manifest.contains(&format!("name = \"{name}\"")), "{name}");
        assert!(read(&format!("fuzz_targets/{name}.rs")).unwrap().contains(&format!("target!(\"{name}\")")));
    }
}
