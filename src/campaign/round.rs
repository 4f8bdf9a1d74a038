//! One round trip: generates programs, has the subject rewrite them, and judges the results.

use super::plan::{Plan, jobs};
use super::solving::Agreement;
use crate::findings::Row;
use crate::generate::Case;
use crate::ir::Module;
use crate::oracle::{Baseline, Effort, Function, Judgement, Question, Verdict};
use crate::reduce::{Failure, assess, blame_folds, isolate};
use crate::subject::{Outcome, Pipeline, Subject, SubjectError};
use std::cell::OnceCell;
use std::ptr;
use std::sync::Arc;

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

/// A generated program's function, run on inputs that suit it. `Err` is `inconclusive`.
pub(super) fn baseline(case: &Case) -> Result<Baseline<'_>, Box<Judgement>> {
    let function = Function::named(&case.module, &case.function)
        .ok_or_else(|| Judgement::inconclusive("there is no function"))?;
    // Without pins, it takes more attempts to find inputs on which the function is defined.
    let effort = if case.pins.is_empty() { Effort::QUICK } else { Effort::FUZZING };
    Baseline::new(&function, &[], &case.pins, effort, case.seed)
}

/// Judges what the pipelines made of one program.
pub(super) struct Judge<'a> {
    case: &'a Case,
    /// Nothing is interpreted unless some pipeline changes the program, and then only once.
    baseline: OnceCell<Result<Baseline<'a>, Box<Judgement>>>,
    /// Many pipelines do no more than fold a program, and so share their output.
    judged: Vec<(&'a Module, Question, Judgement)>,
}

impl<'a> Judge<'a> {
    pub fn new(case: &'a Case) -> Judge<'a> {
        Judge { case, baseline: OnceCell::new(), judged: Vec::new() }
    }

    pub fn assess(&mut self, pipeline: &Pipeline, outcome: &'a Outcome) -> Judgement {
        assess(outcome, pipeline, |after, question| self.compare(after, question))
    }

    fn compare(&mut self, after: &'a Module, question: Question) -> Judgement {
        if let Some(known) = self.judged.iter().find(|known| ptr::eq(known.0, after) && known.1 == question) {
            return known.2.clone();
        }
        let judgement = match self.baseline.get_or_init(|| baseline(self.case)) {
            Ok(baseline) => baseline.judge(after, question),
            Err(inconclusive) => Judgement::clone(inconclusive),
        };
        self.judged.push((after, question, judgement.clone()));
        judgement
    }
}

fn is_change(outcome: &Outcome) -> bool {
    matches!(outcome, Outcome::Changed(_) | Outcome::InvalidIr { .. })
}

/// What a round gives, apart from its counts.
pub(super) struct Yield {
    /// How many programs changed.
    pub changed: u64,
    pub caught: Vec<Caught>,
    /// One for each distinct rewrite of a program that agrees.
    pub agreements: Vec<Agreement>,
}

/// Runs the tickets, and counts what happened in `rows`.
pub(super) fn run(
    subject: &mut dyn Subject,
    plan: &Plan,
    tickets: &[Ticket],
    rows: &mut [Row],
) -> Result<Yield, SubjectError> {
    let cases: Vec<(Case, Vec<Pipeline>)> =
        tickets.iter().map(|ticket| plan.case(ticket.lane, &ticket.bytes)).collect();
    let (all_outcomes, mut agreements) = (subject.rewrite(&jobs(&cases))?, Vec::new());
    let (mut changed, mut failures, mut places) = (0, Vec::new(), Vec::new());
    for ((ticket, (case, pipelines)), outcomes) in tickets.iter().zip(cases).zip(all_outcomes) {
        let case = Arc::new(case);
        changed += u64::from(outcomes.iter().any(is_change));
        let mut judge = Judge::new(&case);
        let first_row = plan.lanes[ticket.lane].first_row;
        for ((pipeline, outcome), at) in pipelines.iter().zip(&outcomes).zip(first_row..) {
            let row = &mut rows[at];
            row.programs += 1;
            row.changed += u64::from(is_change(outcome));
            if matches!(outcome, Outcome::Rejected(_)) {
                row.rejected += 1;
                continue;
            }
            let known = judge.judged.len();
            let judgement = judge.assess(pipeline, outcome);
            if let (Outcome::Changed(after), Verdict::Agrees) = (outcome, judgement.verdict)
                && judge.judged.len() > known
            {
                let (case, pipeline, after) = (case.clone(), pipeline.clone(), after.clone());
                agreements.push(Agreement {
                    index: ticket.index,
                    lane: ticket.lane,
                    row: at,
                    case,
                    pipeline,
                    after,
                });
            }
            if judgement.verdict < Verdict::Disputed {
                count(row, judgement);
                continue;
            }
            let (module, pipeline, function) =
                (case.module.clone().into(), pipeline.clone(), Some(case.function.clone()));
            failures.push(Failure { module, pipeline, function, outcome: outcome.clone(), judgement });
            places.push((ticket, at));
        }
    }
    if let Some(folding) = &plan.folding {
        let is_surveyed = |(_, (ticket, _)): &(_, &(&Ticket, _))| plan.lanes[ticket.lane].is_surveyed;
        let suspects = failures.iter_mut().zip(&places).filter(is_surveyed).map(|(failure, _)| failure);
        blame_folds(subject, suspects.collect(), folding)?;
    }
    let mut caught = Vec::new();
    for ((ticket, at), failure) in places.into_iter().zip(isolate(subject, failures)?) {
        let judgement = match &failure {
            Some(failure) => failure.judgement.verdict.into(),
            None => Judgement::inconclusive("no single pass is wrong"),
        };
        count(&mut rows[at], judgement);
        caught.extend(failure.map(|failure| Caught { index: ticket.index, lane: ticket.lane, failure }));
    }
    Ok(Yield { changed, caught, agreements })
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
