//! A program on which a pipeline goes wrong, and the step from a subject's outcome to a verdict.

use crate::inputs::Input;
use crate::ir::Module;
use crate::oracle::{
    Baseline, Contract, Effort, Function, Inquiry, Judgement, Question, Verdict, Witness, functions,
};
use crate::solver::Solver;
use crate::subject::{Outcome, Pipeline};
use std::sync::Arc;
use std::time::Duration;

/// The solver's time for one candidate of the reducer.
const SOLVER_TIME: Duration = Duration::from_millis(120);

/// What the oracle should know of a pipeline.
pub(crate) fn question(pipeline: &Pipeline) -> Question {
    Question {
        wanted: None,
        contract: Contract::of(pipeline.passes().iter().map(|pass| (pass.name(), pass.options()))),
    }
}

/// The verdict on one outcome. `judge` asks the oracle about a changed module.
pub(crate) fn assess<'a>(
    outcome: &'a Outcome,
    pipeline: &Pipeline,
    judge: impl FnOnce(&'a Module, Question) -> Judgement,
) -> Judgement {
    match outcome {
        Outcome::Unchanged => Verdict::Unchanged.into(),
        Outcome::Rejected(why) => Judgement::inconclusive(format!("the subject rejects the program: {why}")),
        Outcome::Unreadable(why) => Judgement::inconclusive(format!("the output is unreadable: {why}")),
        Outcome::Declined(why) => Judgement::because(Verdict::Declined, why),
        Outcome::InvalidIr { message, .. } => Judgement::because(Verdict::InvalidIr, message),
        Outcome::Crash(crash) => Judgement::because(Verdict::Crash, &crash.message),
        Outcome::Timeout => Verdict::Timeout.into(),
        Outcome::Changed(after) => judge(after, question(pipeline)),
    }
}

/// The start of a message, without its numbers.
pub(crate) fn gist(message: &str) -> String {
    let words = message.split_whitespace().filter(|word| !word.contains(|c: char| c.is_ascii_digit()));
    words.take(12).collect::<Vec<_>>().join(" ")
}

/// Which function to compare, and on what.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    /// Absent if only a crash, invalid IR or a timeout is of interest.
    pub function: Option<&'a str>,
    pub given: &'a [Input],
    pub effort: Effort,
    pub wanted: Option<Verdict>,
}

impl Search<'_> {
    pub fn baseline<'ir>(&self, before: &'ir Module) -> Result<Baseline<'ir>, Box<Judgement>> {
        let function = self.function.and_then(|name| Function::named(before, name));
        Baseline::new(
            &function.ok_or_else(|| Judgement::inconclusive("there is no such function"))?,
            self.given,
            &[],
            self.effort,
            0,
        )
    }

    pub fn judge(&self, before: &Module, after: &Module, pipeline: &Pipeline) -> Judgement {
        let question = Question { wanted: self.wanted, ..question(pipeline) };
        self.baseline(before)
            .map_or_else(|inconclusive| *inconclusive, |baseline| baseline.judge(after, question))
    }

    /// The failure or the disputed rewrite that an outcome shows, if it shows one.
    pub fn failure(
        &self,
        module: impl Into<Arc<Module>>,
        pipeline: &Pipeline,
        outcome: Outcome,
    ) -> Option<Failure> {
        let module = module.into();
        let judgement = assess(&outcome, pipeline, |after, _| self.judge(&module, after, pipeline));
        self.judged(module, pipeline, outcome, judgement)
    }

    /// The same, but if the inputs show no failure, the solver looks for one.
    pub fn failure_with_solver(
        &self,
        module: Arc<Module>,
        pipeline: &Pipeline,
        outcome: Outcome,
        solver: &mut Solver,
    ) -> Option<Failure> {
        let mut judge = |after, question| {
            let (baseline, rewritten) = (self.baseline(&module).ok()?, functions(after));
            let successor = baseline.function().successor(&rewritten)?;
            let question = Question { wanted: self.wanted, ..question };
            let tested = baseline.judge_function(successor, question);
            Some(baseline.ask_solver(
                successor,
                question,
                tested,
                &mut Inquiry::for_difference(solver, SOLVER_TIME),
            ))
        };
        let judgement = assess(&outcome, pipeline, |after, question| {
            judge(after, question).unwrap_or(Verdict::Inconclusive.into())
        });
        self.judged(module, pipeline, outcome, judgement)
    }

    fn judged(
        &self,
        module: Arc<Module>,
        pipeline: &Pipeline,
        outcome: Outcome,
        judgement: Judgement,
    ) -> Option<Failure> {
        let (pipeline, function) = (pipeline.clone(), self.function.map(String::from));
        (judgement.verdict >= Verdict::Disputed).then_some(Failure {
            module,
            pipeline,
            function,
            outcome,
            judgement,
        })
    }
}

/// A failure, or a disputed rewrite.
#[derive(Clone, Debug)]
pub(crate) struct Failure {
    /// The failing functions of one program share it.
    pub module: Arc<Module>,
    pub pipeline: Pipeline,
    pub function: Option<String>,
    pub outcome: Outcome,
    pub judgement: Judgement,
}

impl Failure {
    pub fn after(&self) -> Option<&Module> {
        if let Outcome::Changed(after) = &self.outcome { Some(after) } else { None }
    }

    /// The input on which the two versions differ, if they were run.
    pub fn input(&self) -> Option<&Input> {
        self.judgement.mismatch.as_ref().map(|mismatch| &mismatch.input)
    }

    /// That input and what both versions give for it, spelled out.
    pub fn witness(&self) -> Option<Witness> {
        let (mismatch, after) = self.judgement.mismatch.as_ref().zip(self.after())?;
        Some(self.search().baseline(&self.module).ok()?.witness(mismatch, after))
    }

    /// Looks for the same kind of failure, on the same input alone.
    pub fn search(&self) -> Search<'_> {
        let given = self.input().map_or(&[][..], std::slice::from_ref);
        Search {
            function: self.function.as_deref(),
            given,
            effort: Effort::GIVEN,
            wanted: Some(self.judgement.verdict),
        }
    }

    /// [`Failure::search`], with every excuse looked for at length.
    pub fn confirmation(&self) -> Search<'_> {
        Search { effort: Effort::CONFIRMING, ..self.search() }
    }

    /// Whether it is still a failure, or disputed, on that closer look.
    pub fn is_confirmed(&self) -> bool {
        let stands = |after| {
            self.confirmation().judge(&self.module, after, &self.pipeline).verdict >= Verdict::Disputed
        };
        self.after().filter(|_| self.input().is_some()).is_none_or(stands)
    }

    /// What a crash or a verifier's error looks like, without the numbers, types and op names that vary
    /// from one program to the next. Empty for other failures.
    pub fn symptom(&self) -> String {
        let text = match &self.outcome {
            Outcome::Crash(crash) => {
                format!("{} {}", crash.message, crash.frames[..crash.frames.len().min(1)].join(" "))
            }
            Outcome::InvalidIr { message, .. } => {
                let unquoted: String =
                    message.replace("n't", " not").replace("'s ", " ").split('\'').step_by(2).collect();
                unquoted.split(['(', '[', ':', ',']).next().unwrap_or_default().into()
            }
            _ => String::new(),
        };
        gist(&text)
    }

    /// Whether both are the same kind of failure.
    pub fn is_like(&self, other: &Failure) -> bool {
        self.judgement.verdict.is_like(other.judgement.verdict)
            && self.judgement.reading == other.judgement.reading
    }
}
