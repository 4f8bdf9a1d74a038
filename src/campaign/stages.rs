//! The way of one failure from its verdict to the store: recognise, blame, reduce, confirm, store.

use super::ledger::lock;
use super::{Error, Ledger, Sighting};
use crate::findings::{
    Appearance, Recogniser, Repeat, Scrutiny, adds_no_suspect, confirm, describe, describe_unreduced,
};
use crate::reduce::{Bounds, Failure, blame, reduce};
use crate::subject::Subject;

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
    Occasion { origin, programs, is_out_of_time }: Occasion<'_>,
) -> Result<Vec<Sighting>, Error> {
    let recogniser = ledger.recogniser(&failure.pipeline);
    let recogniser = &mut *lock(&recogniser);

    // 1. Recognise. Most failures are repeats, and end here.
    let pass = Appearance::of_pass(failure);
    let scrutiny =
        programs.map_or(Scrutiny::Reduction, |count| recogniser.scrutiny(subject, failure, &pass, count));
    if scrutiny == Scrutiny::Footprint
        && let Some(repeat) = recogniser.recognise(&pass)
    {
        return Ok(Vec::from_iter(ledger.count(&repeat)));
    }

    // 2. Blame. With the pattern known, a repeat can be recognised more surely.
    let mut sightings = Vec::new();
    for blamed in blame(subject, failure)? {
        let step = Appearance::of_step(&blamed);
        let repeat = match recogniser.recognise(&step).filter(|_| scrutiny != Scrutiny::Reduction) {
            Some(repeat) => repeat,
            None if !blamed.failure.is_confirmed() => Repeat::Excused,
            None => {
                // 3. Reduce.
                let reduced =
                    reduce(subject, blamed.clone(), Bounds { accepts: &adds_no_suspect, is_out_of_time })?;
                if is_out_of_time() {
                    sightings.extend(store_unreduced(ledger, recogniser, &reduced.failure, origin)?);
                    continue;
                }

                // 4. Confirm, in a fresh process.
                let confirmed = confirm(subject, &blamed, reduced, is_out_of_time)?;

                // 5. Store, and learn to recognise it.
                let repeat = ledger.store(describe(subject, &confirmed, &step, origin)?, recogniser)?;
                recogniser.remember(step, repeat.clone());
                repeat
            }
        };
        sightings.extend(ledger.count(&repeat));
        recogniser.remember(pass.clone(), repeat);
    }
    Ok(sightings)
}

/// The short way, for a failure that is still waiting when its run ends. It needs no subject.
pub(super) fn process_unreduced(
    ledger: &Ledger,
    failure: &Failure,
    origin: &str,
) -> Result<Option<Sighting>, Error> {
    let recogniser = ledger.recogniser(&failure.pipeline);
    let recogniser = &mut *lock(&recogniser);
    match recogniser.recognise(&Appearance::of_pass(failure)) {
        Some(repeat) => Ok(ledger.count(&repeat)),
        None if !failure.is_confirmed() => Ok(ledger.count(&Repeat::Excused)),
        None => store_unreduced(ledger, recogniser, failure, origin),
    }
}

fn store_unreduced(
    ledger: &Ledger,
    recogniser: &mut Recogniser,
    failure: &Failure,
    origin: &str,
) -> Result<Option<Sighting>, Error> {
    let repeat = ledger.store(describe_unreduced(&ledger.subject, failure, origin), recogniser)?;
    Ok(ledger.count(&repeat))
}

impl Ledger {
    /// [`process`] for a caller that has all the time it needs. If that fails, the failure is stored as it is.
    pub fn sift(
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
