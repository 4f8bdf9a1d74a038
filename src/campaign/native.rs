//! Checks the checker: runs programs in the interpreter and natively, and compares the two.

use super::{Error, Plan, random_bytes, round};
use crate::inputs::{Input, Literal};
use crate::interp::{Val, covered_ops};
use crate::ir::Module;
use crate::native::{Call, Expectation, Failure, Native, main_for};
use crate::subject::{Outcome, Source, Subject};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

/// How many programs share one start of the runner.
const BATCH: u64 = 200;
/// A program runs on the best of this many inputs. To run it on several would cost far more, since each
/// adds to the code that LLVM compiles.
const CANDIDATE_INPUTS: usize = 4;
/// The lowering computes these by a formula, not by the C library.
const APPROXIMATED: &[&str] = &["math.expm1"];

/// What the comparison found.
#[derive(Default, Serialize)]
pub(crate) struct Audit {
    pub programs: u64,
    /// The programs for which some value was compared.
    pub compared: u64,
    /// How many were not compared, by reason.
    pub skipped: BTreeMap<String, u64>,
    pub differences: Vec<Discrepancy>,
    /// The covered ops that no compared program executed.
    pub never_executed: BTreeSet<&'static str>,
}

/// A program on which the two disagree. Either may be the one that is wrong.
#[derive(Serialize)]
pub(crate) struct Discrepancy {
    pub index: u64,
    /// The target, and the pipeline if the program is the output of one.
    pub origin: String,
    pub interpreted: String,
    pub native: String,
    /// The program with a `main` that calls it on the input.
    #[serde(skip)]
    pub module: Module,
}

struct Specimen {
    index: u64,
    origin: String,
    module: Module,
    function: String,
    input: Input,
}

impl Specimen {
    fn call(&self) -> Call<'_> {
        Call { module: &self.module, function: &self.function, input: &self.input }
    }

    /// The program with this number. Every other one is what a pipeline made of a generated program,
    /// which is where most ops on vectors and memory come from. `None` if no input gives a value.
    fn draw(
        subject: &mut dyn Subject,
        plan: &Plan,
        seed: u64,
        index: u64,
    ) -> Result<Option<Specimen>, Error> {
        let lanes = plan.lanes.len() as u64;
        let lane = (index % lanes) as usize;
        let (case, mut pipelines) = plan.case(lane, &random_bytes(seed, index));
        let mut inputs: Vec<Input> =
            round::baseline(&case).map(|baseline| baseline.inputs().cloned().collect()).unwrap_or_default();
        let mut rng = fastrand::Rng::with_seed(case.seed);
        rng.shuffle(&mut inputs);
        rng.shuffle(&mut pipelines);
        let (mut origin, mut module, function) = (plan.lanes[lane].name.clone(), case.module, case.function);
        for pipeline in pipelines.iter().filter(|_| index / lanes % 2 == 1) {
            if let Outcome::Changed(changed) = subject.rewrite_one(Source::Ir(&module), pipeline)? {
                module = Arc::unwrap_or_clone(changed);
                origin += &format!(" after {pipeline}");
                break;
            }
        }
        let with_reach = |input: Input| {
            let call = Call { module: &module, function: &function, input: &input };
            let allowed = Expectation::new(&call, APPROXIMATED)?;
            let reach = (allowed.executed.len(), allowed.known_elements());
            (allowed.known_elements() > 0).then_some((reach, input))
        };
        let best =
            inputs.into_iter().filter_map(with_reach).take(CANDIDATE_INPUTS).max_by_key(|(reach, _)| *reach);
        Ok(best.map(|(_, input)| Specimen { index, origin, module, function, input }))
    }

    fn discrepancy(&self, interpreted: String, native: String) -> Discrepancy {
        let module = main_for(&self.call()).unwrap_or_else(|_| self.module.clone());
        Discrepancy { index: self.index, origin: self.origin.clone(), interpreted, native, module }
    }
}

impl Audit {
    fn skip(&mut self, reason: &str) {
        let line = reason.lines().next().unwrap_or_default();
        // Without numbers, messages about the same limit read the same.
        let reason = line.chars().filter(|c| !c.is_ascii_digit()).take(120).collect();
        *self.skipped.entry(reason).or_default() += 1;
    }

    fn compare(&mut self, specimen: &Specimen, actual: &[Val]) {
        let allowed =
            Expectation::new(&specimen.call(), APPROXIMATED).expect("the input was chosen for this");
        self.compared += 1;
        allowed.executed.iter().for_each(|name| _ = self.never_executed.remove(*name));
        if let Some(at) = allowed.first_difference(actual) {
            let show =
                |outputs: &[Val]| format!("output {at} is {}", Literal::new(&outputs[at], allowed.types[at]));
            self.differences.push(specimen.discrepancy(show(&allowed.outputs), show(actual)));
        }
    }
}

fn run_batch(
    subject: &mut dyn Subject,
    native: &mut Native,
    plan: &Plan,
    seed: u64,
    indices: Range<u64>,
    audit: &Mutex<Audit>,
) -> Result<(), Error> {
    let all: Vec<Option<Specimen>> =
        indices.map(|index| Specimen::draw(subject, plan, seed, index)).collect::<Result<_, _>>()?;
    let telling: Vec<&Specimen> = all.iter().flatten().collect();
    let outcomes = native.run(&telling.iter().map(|one| one.call()).collect::<Vec<_>>())?;
    let mut audit = audit.lock().unwrap_or_else(PoisonError::into_inner);
    audit.programs += all.len() as u64;
    (telling.len()..all.len()).for_each(|_| audit.skip("the interpreter gives no value on any input"));
    for (specimen, outcome) in telling.into_iter().zip(outcomes) {
        match outcome {
            Ok(outputs) => audit.compare(specimen, &outputs),
            Err(signal @ Failure::Signal(_)) => {
                audit.compared += 1;
                audit.differences.push(specimen.discrepancy("it returns".into(), signal.to_string()));
            }
            Err(Failure::Invalid(_)) => audit.skip("it does not verify"),
            Err(why) => audit.skip(&why.to_string()),
        }
    }
    Ok(())
}

/// Compares the plan's first `runs` programs on `jobs` threads. `advance` hears how many more are done.
pub(crate) fn audit(
    subject: &dyn Subject,
    mlir_opt: &Path,
    plan: &Plan,
    runs: u64,
    seed: u64,
    jobs: usize,
    advance: &(dyn Fn(u64) + Sync),
) -> Result<Audit, Error> {
    let audit = Mutex::new(Audit { never_executed: covered_ops().into_iter().collect(), ..Audit::default() });
    let next = AtomicU64::new(0);
    let work = |mut subject: Box<dyn Subject>| -> Result<(), Error> {
        let mut native = Native::open(mlir_opt)?;
        loop {
            let first = next.fetch_add(BATCH, Ordering::Relaxed);
            if first >= runs {
                return Ok(());
            }
            let last = runs.min(first + BATCH);
            run_batch(&mut *subject, &mut native, plan, seed, first..last, &audit)?;
            advance(last - first);
        }
    };
    let connections: Vec<_> = (0..jobs).map(|_| subject.connect()).collect::<Result<_, _>>()?;
    std::thread::scope(|scope| {
        let threads: Vec<_> = connections.into_iter().map(|subject| scope.spawn(|| work(subject))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().map_err(|_| Error::Panicked)?)
    })?;
    let mut audit = audit.into_inner().unwrap_or_else(PoisonError::into_inner);
    audit.differences.sort_by_key(|difference| difference.index);
    Ok(audit)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::campaign::TARGETS;
    use crate::subject::{MlirOpt, MlirOptions};

    #[test]
    fn the_interpreter_agrees_with_native_code_on_generated_programs() {
        let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
        let mut plan = Plan::new(&mut subject).unwrap();
        TARGETS[..3].iter().for_each(|target| plan.add_target(&mut subject, target, None, None).unwrap());
        let audit = audit(&subject, subject.path(), &plan, 60, 0, 1, &|_| ()).unwrap();
        assert!(audit.differences.is_empty(), "{}", serde_json::to_string_pretty(&audit).unwrap());
        assert!(audit.programs == 60 && audit.compared >= 45, "{:?}", audit.skipped);
        assert!(
            !audit.never_executed.contains("linalg.generic")
                && audit.never_executed.contains("ub.unreachable")
        );
    }
}
