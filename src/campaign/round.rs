//! One round trip: generates programs, has the subject rewrite them, and judges the results.

use super::{Plan, kinds};
use crate::findings::Row;
use crate::generate::{Case, EVEN_ODDS, Mutation, Odds};
use crate::interp::{dialects, hash};
use crate::ir::Module;
use crate::oracle::{Baseline, Effort, Function, Judgement, Question, Verdict};
use crate::reduce::{Failure, assess, blame_folds, isolate, op_count};
use crate::subject::{Job, Outcome, Pipeline, Source, Subject, SubjectError};
use std::cell::OnceCell;
use std::ptr;
use std::sync::Arc;

/// A program to be: its number in the run, its lane and its bytes.
pub(crate) struct Ticket {
    pub index: u64,
    pub lane: usize,
    pub bytes: Vec<u8>,
}

impl Ticket {
    /// Its program, for every pipeline of its lane.
    pub(super) fn draft(&self, plan: &Plan) -> Draft {
        self.draft_with_odds(plan, &EVEN_ODDS)
    }

    pub(super) fn draft_with_odds(&self, plan: &Plan, odds: &Odds) -> Draft {
        let (case, pipelines, mutations) = plan.case_with_odds(self.lane, &self.bytes, odds);
        let rows = (plan.lanes[self.lane].first_row..).take(pipelines.len()).collect();
        Draft {
            index: self.index,
            lane: self.lane,
            case: case.into(),
            pipelines,
            rows,
            mutations,
            is_near_miss: false,
        }
    }
}

/// A program that is ready to be rewritten.
pub(super) struct Draft {
    pub index: u64,
    pub lane: usize,
    pub is_near_miss: bool,
    pub case: Arc<Case>,
    pub pipelines: Vec<Pipeline>,
    /// The position of each pipeline in the closing table.
    pub rows: Vec<usize>,
    pub mutations: Vec<Mutation>,
}

/// A failure of a single pass, with the ticket's number and lane.
pub(super) struct Caught {
    pub index: u64,
    pub lane: usize,
    pub is_near_miss: bool,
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

/// A rewrite that agreed on the inputs that were tried.
pub(super) struct Agreement {
    pub index: u64,
    pub lane: usize,
    pub is_near_miss: bool,
    /// Its position in the closing table.
    pub row: usize,
    pub case: Arc<Case>,
    pub pipeline: Pipeline,
    pub after: Arc<Module>,
    /// See [`kinds::changes`].
    pub changes: Vec<kinds::OpChange>,
    /// The size of both versions together.
    pub ops: usize,
}

impl Agreement {
    /// Its changes, each together with its pass.
    pub fn kinds(&self) -> Vec<u64> {
        let pass = hash(self.pipeline.name());
        self.changes.iter().map(|it| hash((pass, it))).collect()
    }
}

/// What a round gives, apart from its counts.
pub(super) struct Yield {
    /// How many programs changed.
    pub changed: u64,
    pub caught: Vec<Caught>,
    /// One for each distinct rewrite of a program that agrees.
    pub agreements: Vec<Agreement>,
    /// For each draft, the verdict under each pipeline. Empty if the subject rejects the program.
    pub verdicts: Vec<Vec<Verdict>>,
}

/// Runs the drafts, and counts what happened in `rows`.
pub(super) fn run(
    subject: &mut dyn Subject,
    plan: &Plan,
    drafts: &[Draft],
    rows: &mut [Row],
) -> Result<Yield, SubjectError> {
    let job = |draft| {
        let Draft { case, pipelines, .. }: &Draft = draft;
        Job { source: Source::Ir(&case.module), pipelines }
    };
    let (all_outcomes, mut agreements) =
        (subject.rewrite(&Vec::from_iter(drafts.iter().map(job)))?, Vec::new());
    dialects().prepare(&versions(drafts, &all_outcomes));
    let (mut changed, mut failures, mut places) = (0, Vec::new(), Vec::new());
    let mut verdicts = vec![Vec::new(); drafts.len()];
    for ((draft, outcomes), verdicts) in drafts.iter().zip(all_outcomes).zip(&mut verdicts) {
        let case = &draft.case;
        changed += u64::from(outcomes.iter().any(is_change));
        let mut judge = Judge::new(case);
        for ((pipeline, outcome), &at) in draft.pipelines.iter().zip(&outcomes).zip(&draft.rows) {
            let row = &mut rows[at];
            row.programs += 1;
            row.changed += u64::from(is_change(outcome));
            if matches!(outcome, Outcome::Rejected(_)) {
                row.rejected += 1;
                continue;
            }
            let known = judge.judged.len();
            let judgement = judge.assess(pipeline, outcome);
            verdicts.push(judgement.verdict);
            if let (Outcome::Changed(after), Verdict::Agrees) = (outcome, judgement.verdict)
                && judge.judged.len() > known
            {
                let (case, pipeline, after) = (case.clone(), pipeline.clone(), after.clone());
                agreements.push(Agreement {
                    index: draft.index,
                    lane: draft.lane,
                    is_near_miss: draft.is_near_miss,
                    row: at,
                    changes: kinds::changes(&case.module, &after),
                    ops: op_count(&case.module) + op_count(&after),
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
            places.push((draft, at));
        }
    }
    if let Some(folding) = &plan.folding {
        let is_surveyed = |(_, (draft, _)): &(_, &(&Draft, _))| plan.lanes[draft.lane].is_surveyed;
        let suspects = failures.iter_mut().zip(&places).filter(is_surveyed).map(|(failure, _)| failure);
        blame_folds(subject, suspects.collect(), folding)?;
    }
    let mut caught = Vec::new();
    for ((draft, at), failure) in places.into_iter().zip(isolate(subject, failures)?) {
        let judgement = match &failure {
            Some(failure) => failure.judgement.verdict.into(),
            None => Judgement::inconclusive("no single pass is wrong"),
        };
        count(&mut rows[at], judgement);
        caught.extend(failure.map(|failure| Caught {
            index: draft.index,
            lane: draft.lane,
            is_near_miss: draft.is_near_miss,
            failure,
        }));
    }
    Ok(Yield { changed, caught, agreements, verdicts })
}

/// Each program that changed, and what it became.
fn versions<'a>(drafts: &'a [Draft], all_outcomes: &'a [Vec<Outcome>]) -> Vec<&'a Module> {
    let mut versions = Vec::new();
    for (draft, outcomes) in drafts.iter().zip(all_outcomes) {
        let changed = Vec::from_iter(outcomes.iter().filter_map(|outcome| match outcome {
            Outcome::Changed(after) => Some(&**after),
            _ => None,
        }));
        if !changed.is_empty() {
            versions.push(&draft.case.module);
            versions.extend(changed);
        }
    }
    versions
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
