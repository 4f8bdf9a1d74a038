//! Runs a stored finding again.

use crate::findings::Finding;
use crate::oracle::{Effort, Judgement, Verdict, functions};
use crate::reduce::{Failure, Search, assess};
use crate::subject::{Source, Subject, SubjectError};

/// What a subject makes of a finding now.
pub(crate) struct Replayed {
    pub judgement: Judgement,
    /// Present if it fails, or is disputed as it was when it was found.
    pub failure: Option<Failure>,
}

impl Replayed {
    /// Whether it says anything about the bug.
    pub fn is_judged(&self) -> bool {
        self.judgement.verdict != Verdict::Inconclusive
    }
}

/// Tries the stored witness first and then other inputs, so that a partial fix does not pass for a fix.
/// A subject that lacks the pass or cannot read the program makes it `inconclusive`.
pub(crate) fn replay(subject: &mut dyn Subject, finding: &Finding) -> Result<Replayed, SubjectError> {
    let (record, source) = (&finding.record, Source::Text(finding.program()));
    let unable = |why: String| Ok(Replayed { judgement: Judgement::inconclusive(why), failure: None });
    match subject.validate(&record.pipeline) {
        Err(SubjectError::BadPipeline(_)) => return unable(format!("the subject lacks {}", record.pipeline)),
        validated => validated?,
    }
    let module = match subject.read_for(finding.program(), &record.pipeline)? {
        Ok(module) => module,
        Err(why) => return unable(format!("the subject rejects the program: {why}")),
    };
    let given = match record.witness.as_ref().map(|witness| witness.input()).transpose() {
        Ok(input) => Vec::from_iter(input),
        Err(why) => return unable(format!("the witness is damaged: {why}")),
    };
    let first = functions(&module).into_iter().next().map(|function| function.name);
    let search = Search {
        function: record.function.as_deref().or(first.as_deref()),
        given: &given,
        // The witness may be a long run.
        effort: Effort { steps: Effort::THOROUGH.steps, ..Effort::QUICK },
        wanted: None,
    };
    let mut outcome = subject.rewrite_one(source, &record.pipeline)?;
    let judge = |outcome: &_| {
        assess(outcome, &record.pipeline, |after, _| search.judge(&module, after, &record.pipeline))
    };
    // Whether freed memory makes a pass crash can depend on the process.
    if record.witness.is_none() && !judge(&outcome).verdict.is_failure() {
        outcome = subject.rewrite_afresh(source, &record.pipeline)?;
    }
    let judgement = judge(&outcome);
    let fails = judgement.verdict.is_failure() || judgement.verdict == record.verdict;
    let failure = fails.then(|| search.failure(module.clone(), &record.pipeline, outcome)).flatten();
    Ok(Replayed { judgement, failure })
}
