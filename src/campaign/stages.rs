//! The way of one failure from its verdict to the store: recognise, blame, reduce, confirm, store.

use super::ledger::lock;
use super::old_subject::Opinion;
use super::round::Caught;
use super::{Error, Ledger, Sighting};
use crate::findings::{
    Appearance, Conclusion, Recogniser, Scrutiny, adds_no_suspect, confirm, describe, describe_unreduced,
};
use crate::oracle::Verdict;
use crate::reduce::{Blamed, Bounds, Failure, blame, reduce};
use crate::subject::{Outcome, Source, Subject, within};
use std::time::Duration;

/// A pass needs about a millisecond for a reproducer.
const SHORT_HANG: Duration = Duration::from_millis(200);

/// Where and when a failure was met.
#[derive(Clone, Copy)]
pub(super) struct Occasion<'a> {
    /// The target or the file that the program came from.
    pub origin: &'a str,
    /// How many programs the pass has been given so far. Without it, the failure is reduced whatever it looks like.
    pub programs: Option<u64>,
    pub is_out_of_time: &'a dyn Fn() -> bool,
}

/// Takes a failure through the stages, and gives the groups that it counts for. There are several if
/// several steps of the pass are wrong.
pub(super) fn process(
    subject: &mut dyn Subject,
    ledger: &Ledger,
    failure: &Failure,
    occasion: Occasion<'_>,
) -> Result<Vec<Sighting>, Error> {
    let recogniser = ledger.recogniser(&failure.pipeline);
    let recogniser = &mut *lock(&recogniser);

    // 1. Recognise. Most failures are repeats, and end here.
    let appearance = Appearance::of_pass(failure);
    let scrutiny = match occasion.programs {
        Some(programs) => recogniser.scrutiny(subject, failure, &appearance, programs),
        None => Scrutiny::Reduction,
    };
    if scrutiny == Scrutiny::Footprint
        && let Some(conclusion) = recogniser.recognise(&appearance)
    {
        return Ok(Vec::from_iter(ledger.count(&conclusion, &failure.pipeline)));
    }

    if occasion.programs.is_some()
        && let Some(conclusion) = same_hang(subject, ledger, recogniser, failure)?
    {
        return Ok(Vec::from_iter(ledger.count(&conclusion, &failure.pipeline)));
    }

    // 2. Blame. A repeat that shows only now, with its pattern known, ends here.
    let mut sightings = Vec::new();
    for blamed in blame(subject, failure)? {
        let conclusion = match recogniser.recognise(&Appearance::of_step(&blamed)) {
            Some(conclusion) if scrutiny != Scrutiny::Reduction => conclusion,
            _ if !blamed.failure.is_confirmed() => Conclusion::Excused,
            _ => reduce_confirm_and_store(subject, ledger, recogniser, &blamed, occasion)?,
        };
        sightings.extend(ledger.count(&conclusion, &failure.pipeline));
        recogniser.remember(appearance.clone(), conclusion);
    }
    Ok(sightings)
}

/// A fold that never ends hangs every pass that runs a driver, and no trace can name it. So a hang counts as a
/// repeat of one in another pass if its program has all the ops of that reproducer, and it hangs on that too.
fn same_hang(
    subject: &mut dyn Subject,
    ledger: &Ledger,
    recogniser: &mut Recogniser,
    failure: &Failure,
) -> Result<Option<Conclusion>, Error> {
    if failure.judgement.verdict != Verdict::Timeout {
        return Ok(None);
    }
    let text = failure.module.to_string();
    for (group, finding) in ledger.hangs() {
        let is_candidate = finding.record.pipeline.name() != failure.pipeline.name()
            && finding.op_names().all(|name| text.contains(name));
        let rerun = |subject: &mut dyn Subject| {
            subject.rewrite_one(Source::Text(finding.program()), &failure.pipeline)
        };
        if is_candidate && matches!(within(subject, SHORT_HANG, rerun)?, Outcome::Timeout) {
            recogniser.learn(&finding.record, Conclusion::Group(group.clone()), false);
            return Ok(Some(Conclusion::Group(group)));
        }
    }
    Ok(None)
}

fn reduce_confirm_and_store(
    subject: &mut dyn Subject,
    ledger: &Ledger,
    recogniser: &mut Recogniser,
    blamed: &Blamed,
    Occasion { origin, is_out_of_time, .. }: Occasion<'_>,
) -> Result<Conclusion, Error> {
    // 3. Reduce. A regression must stay one. If the baseline cannot run it, a smaller program may yet show that
    // the bug is old.
    let keeper = match &ledger.old {
        Some(old) => match old.opinion(subject, &blamed.failure)? {
            Opinion::Wrong => return Ok(Conclusion::InBaseline),
            Opinion::Right => Some(old.keeper(subject)?),
            Opinion::Unable => None,
        },
        None => None,
    };
    let accepts = |first: &Blamed, smaller: &Blamed| {
        adds_no_suspect(first, smaller) && keeper.as_ref().is_none_or(|it| it.is_regression(&smaller.failure))
    };
    let bounds = Bounds { accepts: &accepts, is_out_of_time };
    let reduced = reduce(subject, blamed.clone(), bounds)?;
    if is_out_of_time() {
        return ledger.store(describe_unreduced(&ledger.subject, &reduced.failure, origin), recogniser);
    }

    // 4. Confirm, in a fresh process.
    let confirmed = confirm(subject, blamed, reduced, is_out_of_time)?;

    // 5. Store, in the group of its cause.
    let appearance = Appearance::of_step(blamed);
    let draft = describe(subject, &confirmed, &appearance, origin, bounds)?;
    let conclusion = match &ledger.old {
        Some(old) if old.has_too(&draft.finding)? => Conclusion::InBaseline,
        _ => ledger.store(draft, recogniser)?,
    };
    recogniser.remember(appearance, conclusion.clone());
    Ok(conclusion)
}

/// Recognise and store alone, for a failure that is still waiting when its run ends. It needs no subject.
pub(super) fn process_unreduced(
    ledger: &Ledger,
    failure: &Failure,
    origin: &str,
) -> Result<Option<Sighting>, Error> {
    let recogniser = ledger.recogniser(&failure.pipeline);
    let recogniser = &mut *lock(&recogniser);
    let conclusion = match recogniser.recognise(&Appearance::of_pass(failure)) {
        Some(conclusion) => conclusion,
        None if !failure.is_confirmed() => Conclusion::Excused,
        None => ledger.store(describe_unreduced(&ledger.subject, failure, origin), recogniser)?,
    };
    Ok(ledger.count(&conclusion, &failure.pipeline))
}

impl Ledger {
    /// Counts the failures that the baseline is seen at a glance to have too, and gives the others.
    pub(super) fn regressions(&self, caught: Vec<Caught>) -> Result<Vec<Caught>, Error> {
        let Some(old) = self.old.as_ref().filter(|_| !caught.is_empty()) else { return Ok(caught) };
        let opinions = old.glance(&Vec::from_iter(caught.iter().map(|caught| &caught.failure)))?;
        let (shared, others): (Vec<_>, _) =
            caught.into_iter().zip(opinions).partition(|(_, it)| *it == Opinion::Wrong);
        shared
            .iter()
            .for_each(|(caught, _)| drop(self.count(&Conclusion::InBaseline, &caught.failure.pipeline)));
        Ok(others.into_iter().map(|(caught, _)| caught).collect())
    }

    /// Before [`process_unreduced`]: has a failure recognised as old if the baseline has it too. Gives whether it was
    /// found to be a regression.
    pub(super) fn settle_by_baseline(
        &self,
        subject: &mut dyn Subject,
        failure: &Failure,
    ) -> Result<bool, Error> {
        let (recogniser, appearance) = (self.recogniser(&failure.pipeline), Appearance::of_pass(failure));
        let Some(old) = self.old.as_ref().filter(|_| lock(&recogniser).recognise(&appearance).is_none())
        else {
            return Ok(false);
        };
        let opinion = old.opinion(subject, failure)?;
        if opinion == Opinion::Wrong {
            lock(&recogniser).remember(appearance, Conclusion::InBaseline);
        }
        Ok(opinion == Opinion::Right)
    }

    /// [`process`] for a caller without a time limit. After an error, the failure is stored as it is.
    pub fn process(
        &self,
        subject: &mut dyn Subject,
        failure: Failure,
        programs: Option<u64>,
        origin: &str,
    ) -> Result<Vec<Sighting>, Error> {
        let occasion = Occasion { origin, programs, is_out_of_time: &|| false };
        process(subject, self, &failure, occasion)
            .inspect_err(|_| drop(process_unreduced(self, &failure, origin)))
    }
}
