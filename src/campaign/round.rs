//! One round trip: generates programs, has the subject rewrite them, and judges the results.

use super::Plan;
use crate::findings::Row;
use crate::generate::Case;
use crate::oracle::{Baseline, Effort, Judgement, Question, Verdict, functions};
use crate::reduce::{Failure, assess, isolate};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError};
use rustc_hash::FxHashMap;
use std::cell::LazyCell;

/// A program to be: its number in the run, its lane and its bytes.
pub(crate) struct Ticket {
    pub index: u64,
    pub lane: usize,
    pub bytes: Vec<u8>,
}

/// A failure of a single pass, with the ticket's number and lane.
pub(super) struct Caught {
    pub index: u64,
    pub lane: usize,
    pub failure: Failure,
}

/// Runs the tickets, and counts what happened in `rows`. Gives how many programs changed, and the failures.
pub(super) fn run(
    subject: &mut dyn Subject,
    plan: &Plan,
    tickets: &[Ticket],
    rows: &mut [Row],
) -> Result<(u64, Vec<Caught>), SubjectError> {
    let cases: Vec<(Case, Vec<Pipeline>)> =
        tickets.iter().map(|ticket| plan.case(ticket.lane, &ticket.bytes)).collect();
    let jobs: Vec<Job<'_>> =
        cases.iter().map(|(case, pipelines)| Job { source: Source::Ir(&case.module), pipelines }).collect();
    let (mut changed, mut failures, mut places) = (0, Vec::new(), Vec::new());
    for ((ticket, (case, pipelines)), outcomes) in tickets.iter().zip(&cases).zip(subject.rewrite(&jobs)?) {
        // Nothing is interpreted unless some pipeline changes the program, and then only once.
        let baseline = LazyCell::new(|| {
            let function =
                functions(&case.module).into_iter().find(|function| function.name == case.function);
            let effort = if case.pins.is_empty() { Effort::QUICK } else { Effort::FUZZING };
            Baseline::new(&function.ok_or("there is no function")?, &[], &case.pins, effort, case.seed)
        });
        let is_change =
            |outcome: &Outcome| matches!(outcome, Outcome::Changed(_) | Outcome::InvalidIr { .. });
        changed += u64::from(outcomes.iter().any(is_change));
        // Many pipelines do no more than fold a program, and so give the same.
        let mut judged: FxHashMap<(String, Question), Judgement> = FxHashMap::default();
        let first_row = plan.lanes[ticket.lane].first_row;
        for ((pipeline, outcome), at) in pipelines.iter().zip(outcomes).zip(first_row..) {
            let row = &mut rows[at];
            row.programs += 1;
            row.changed += u64::from(is_change(&outcome));
            if matches!(outcome, Outcome::Rejected(_)) {
                row.rejected += 1;
                continue;
            }
            let before = (&case.module, Some(&*case.function));
            let judgement = assess(before, &outcome, pipeline, |after, question| match &*baseline {
                Ok(baseline) if pipelines.len() == 1 => baseline.judge(after, question),
                Ok(baseline) => judged
                    .entry((after.to_string(), question))
                    .or_insert_with(|| baseline.judge(after, question))
                    .clone(),
                Err(reason) => Judgement::inconclusive(reason),
            });
            if judgement.verdict < Verdict::Disputed {
                count(row, judgement);
                continue;
            }
            let (module, pipeline, function) =
                (case.module.clone(), pipeline.clone(), Some(case.function.clone()));
            failures.push(Failure { module, pipeline, function, outcome, judgement });
            places.push((ticket, at));
        }
    }
    let mut caught = Vec::new();
    for ((ticket, at), failure) in places.into_iter().zip(isolate(subject, failures)?) {
        let blameless = || Judgement::inconclusive("no single pass is wrong");
        count(
            &mut rows[at],
            failure.as_ref().map_or_else(blameless, |failure| failure.judgement.verdict.into()),
        );
        caught.extend(failure.map(|failure| Caught { index: ticket.index, lane: ticket.lane, failure }));
    }
    Ok((changed, caught))
}

fn count(row: &mut Row, judgement: Judgement) {
    match judgement.verdict {
        Verdict::Unchanged => {}
        Verdict::Agrees => row.agreed += 1,
        Verdict::Declined => row.declined += 1,
        Verdict::Disputed => row.disputed += 1,
        Verdict::Inconclusive => {
            *row.inconclusive.entry(judgement.reason.unwrap_or_default()).or_default() += 1
        }
        _ => row.failed += 1,
    }
}

/// Adds the counts of one round to the totals.
pub(super) fn add_rows(totals: &mut [Row], rows: Vec<Row>) {
    for (total, row) in totals.iter_mut().zip(rows) {
        total.programs += row.programs;
        total.rejected += row.rejected;
        total.changed += row.changed;
        total.agreed += row.agreed;
        total.declined += row.declined;
        total.disputed += row.disputed;
        total.failed += row.failed;
        row.inconclusive
            .into_iter()
            .for_each(|(reason, count)| *total.inconclusive.entry(reason).or_default() += count);
    }
}
