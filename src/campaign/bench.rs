//! Measures what the harness costs, next to MLIR alone and to other ways of driving it.

use super::plan::jobs;
use super::{Error, Ledger, Limits, Plan, Quiet, hunt, random_bytes, replay, round};
use crate::findings::{Finding, Store};
use crate::generate::Case;
use crate::native::{Call, LOWERING, Native, main_for};
use crate::reduce::first_culprit;
use crate::subject::{Pipeline, Source, Subject};
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// What it took to put programs through pipelines.
#[derive(Clone, Copy)]
pub(crate) struct Cost {
    /// One program through one pipeline is one rewrite.
    pub rewrites: u64,
    pub cpu: Duration,
    pub wall: Duration,
}

/// The first programs of a seed, for a plan with one lane.
pub(crate) struct Bench<'a> {
    pub plan: &'a Plan,
    pub seed: u64,
    pub programs: u64,
}

/// Whose CPU time counts.
#[derive(Clone, Copy)]
enum Payer {
    Mlir,
    Everyone,
}

/// A child's time is in it once that child has been waited for.
fn cpu_time(payer: Payer) -> Duration {
    let of = |who| {
        // SAFETY: all zeros is a valid `rusage`, and the call writes nowhere else.
        let usage = unsafe {
            let mut usage: libc::rusage = std::mem::zeroed();
            libc::getrusage(who, &mut usage);
            usage
        };
        let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        time(usage.ru_utime) + time(usage.ru_stime)
    };
    match payer {
        Payer::Mlir => of(libc::RUSAGE_CHILDREN),
        Payer::Everyone => of(libc::RUSAGE_CHILDREN) + of(libc::RUSAGE_SELF),
    }
}

/// `work` gives its number of rewrites, and must have dropped its connections by then.
fn measure(payer: Payer, work: impl FnOnce() -> Result<u64, Error>) -> Result<Cost, Error> {
    let (cpu, wall) = (cpu_time(payer), Instant::now());
    Ok(Cost { rewrites: work()?, cpu: cpu_time(payer) - cpu, wall: wall.elapsed() })
}

impl Bench<'_> {
    fn case(&self, index: u64) -> (Case, Vec<Pipeline>) {
        self.plan.case(0, &random_bytes(self.seed, index))
    }

    /// For the ways that are too slow for all of it: `count` programs, and the pipelines in turn.
    fn sample(&self, count: u64) -> impl Iterator<Item = (Case, Pipeline)> {
        (0..count.min(self.programs)).map(|index| {
            let (case, mut pipelines) = self.case(index);
            (case, pipelines.swap_remove(index as usize % pipelines.len()))
        })
    }

    /// The subject's own time to parse, rewrite and print.
    pub fn limit(&self, subject: &dyn Subject) -> Result<Cost, Error> {
        measure(Payer::Mlir, || {
            let (mut subject, mut rewrites) = (subject.connect()?, 0);
            for indices in Vec::from_iter(0..self.programs).chunks(subject.batching().programs) {
                let cases: Vec<_> = indices.iter().map(|&index| self.case(index)).collect();
                rewrites += subject.rewrite(&jobs(&cases))?.iter().flatten().count() as u64;
            }
            Ok(rewrites)
        })
    }

    /// A whole run, which reduces whatever `store` does not hold yet, and adds it there.
    pub fn fill(&self, subject: &dyn Subject, store: &Store) -> Result<Cost, Error> {
        self.run(subject, Ledger::open(store, subject.identity(), Quiet::Marked)?, 1)
    }

    /// A whole run that leaves `store` as it is, so that the next has the same start.
    pub fn harness(&self, subject: &dyn Subject, store: &Store, jobs: usize) -> Result<Cost, Error> {
        let mut ledger = Ledger::open(store, subject.identity(), Quiet::Marked)?;
        ledger.store = None;
        self.run(subject, ledger, jobs)
    }

    fn run(&self, subject: &dyn Subject, ledger: Ledger, jobs: usize) -> Result<Cost, Error> {
        measure(Payer::Everyone, || {
            let limits = Limits {
                seed: self.seed,
                time: None,
                programs: Some(self.programs),
                jobs,
                first: false,
                strict: false,
                steers: false,
            };
            let tally = hunt(subject, self.plan, ledger, None, limits, &AtomicBool::new(false), &())?;
            tally.error.map_or(Ok(tally.rows.iter().map(|row| row.programs).sum()), Err)
        })
    }

    /// A process of `mlir-opt` for each rewrite, and nothing judged.
    pub fn processes(&self, subject: &mut dyn Subject) -> Result<Cost, Error> {
        measure(Payer::Mlir, || {
            self.sample(72).try_fold(0, |rewrites, (case, pipeline)| {
                subject.rewrite_afresh(Source::Ir(&case.module), &pipeline)?;
                Ok(rewrites + 1)
            })
        })
    }

    /// For each version a process of `mlir-opt` and one of the runner, on a single input.
    pub fn lower_and_run(&self, native: &mut Native) -> Result<Cost, Error> {
        let lowering = Pipeline::new(LOWERING);
        let with_main = |case: &Case| {
            let baseline = round::baseline(case).ok()?;
            let input = baseline.inputs().next()?;
            main_for(&Call { module: &case.module, function: &case.function, input }).ok()
        };
        measure(Payer::Mlir, || {
            let mut rewrites = 0;
            for (case, pipeline) in self.sample(36) {
                let Some(program) = with_main(&case) else { continue };
                // A program that cannot be lowered counts too, which flatters this way.
                for passes in [&lowering, &Pipeline::sequence([&pipeline, &lowering])] {
                    drop(native.execute(Source::Ir(&program), passes)?);
                }
                rewrites += 1;
            }
            Ok(rewrites)
        })
    }
}

/// The pattern that the subject blames for a stored finding. The outer `None` means that it no longer fails.
pub(crate) fn blamed_pattern(
    subject: &mut dyn Subject,
    finding: &Finding,
) -> Result<Option<Option<String>>, Error> {
    let Some(failure) = replay(subject, finding)?.failure else { return Ok(None) };
    Ok(Some(first_culprit(subject, &failure)?.pattern))
}
