//! What must hold of all targets.

use super::{Plan, TARGETS, random_bytes, round};
use crate::oracle::{Baseline, Effort, Inquiry, Question, functions};
use crate::rewrite::Fault;
use crate::smt::{Answer, Script, Solve};
use crate::solver::Solver;
use crate::subject::{Builtin, MlirOpt, MlirOptions, Outcome, Source, Subject};
use std::time::Duration;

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

/// Notes when the solver has to be stopped, since z3 overruns its limit on a few questions.
struct Watched {
    solver: Solver,
    was_late: bool,
}

impl Solve for Watched {
    fn solve(&mut self, script: &Script, limit: Duration) -> (Answer, Duration) {
        let (answer, time) = self.solver.solve(script, limit);
        self.was_late |= time > limit + Duration::from_secs(1);
        (answer, time)
    }
}

/// `REFUTED` sets how many rewrites it tries. One on which the solver is late does not count, and at most 1% may be.
#[test]
fn the_solver_proves_no_rewrite_that_an_input_refutes() {
    let wanted: usize = std::env::var("REFUTED").map_or(150, |count| count.parse().unwrap());
    let solver = Solver::for_tests(|why| assert!(why.ends_with("did not answer in time"), "{why}"));
    let (mut solver, mut refuted, mut late) = (Watched { solver, was_late: false }, 0, 0);
    let mut builtin = Builtin::new(&Vec::from_iter(Fault::ALL.iter().map(|it| it.name().into()))).unwrap();
    let mut plan = Plan::new(&mut builtin).unwrap();
    TARGETS.iter().for_each(|target| plan.add_target(&mut builtin, target, None, None).unwrap());
    for index in 0.. {
        let (case, pipelines) = plan.case(index as usize % plan.lanes.len(), &random_bytes(3, index));
        let pipeline = &pipelines[index as usize / plan.lanes.len() % pipelines.len()];
        let outcome = builtin.rewrite_one(Source::Ir(&case.module), pipeline).unwrap();
        let (Outcome::Changed(after), Ok(baseline)) = (outcome, round::baseline(&case)) else { continue };
        let Some(mismatch) = baseline.judge(&after, Question::default()).mismatch else { continue };
        // A bounded proof holds only for the shapes that it was given, so it gets those of the witness.
        let witness = [mismatch.input];
        let narrowed = Baseline::new(baseline.function(), &witness, &[], Effort::GIVEN, 0).unwrap();
        if !narrowed.judge(&after, Question::default()).verdict.is_failure() {
            continue;
        }
        let mut inquiry = Inquiry::for_proof(&mut solver, Duration::from_millis(300));
        let proof = narrowed.prove_unaided(&functions(&after)[0], &mut inquiry);
        assert_eq!(proof, None, "{}\n{after}\n{:?}", case.module, witness[0]);
        *(if std::mem::take(&mut solver.was_late) { &mut late } else { &mut refuted }) += 1;
        assert!(late * 100 <= wanted, "the solver was late on {late} rewrites");
        if refuted == wanted {
            println!("no proof of {refuted} refuted rewrites; the solver was late on {late} more");
            return;
        }
    }
}
