//! Runs one program at a time, for callers that bring the bytes: libFuzzer, and a saved input of its.

use super::round::{self, Agreement, Ticket, Yield};
use super::{Error, Ledger, Plan, Sighting};
use crate::findings::Row;
use crate::subject::{Feedback, Subject, take_feedback};

pub(crate) struct Single {
    pub subject: Box<dyn Subject>,
    /// It has one lane.
    pub plan: Plan,
    pub ledger: Ledger,
    pub rows: Vec<Row>,
    programs: u64,
}

impl Single {
    pub fn new(subject: Box<dyn Subject>, plan: Plan, ledger: Ledger) -> Single {
        Single { subject, rows: plan.rows(), plan, ledger, programs: 0 }
    }

    /// Gives the groups that the program's failures belong to, and what the subject did with it. With
    /// `thorough`, every failure is reduced whatever it looks like.
    pub fn run(&mut self, bytes: &[u8], thorough: bool) -> Result<(Vec<Sighting>, Feedback), Error> {
        let ticket = Ticket { index: self.programs, lane: 0, bytes: bytes.into() };
        self.programs += 1;
        let Yield { caught, agreements, .. } =
            round::run(&mut *self.subject, &self.plan, &[ticket.draft(&self.plan)], &mut self.rows)?;
        let (mut feedback, mut groups) = (take_feedback(&mut *self.subject), Vec::new());
        feedback.kinds.extend(agreements.iter().flat_map(Agreement::kinds));
        for caught in caught {
            let programs = (!thorough).then_some(caught.index);
            groups.extend(self.ledger.process(
                &mut *self.subject,
                caught.failure,
                programs,
                &self.plan.lanes[0].name,
            )?);
            // What the reducer's programs reach is not this input's doing.
            take_feedback(&mut *self.subject);
        }
        Ok((groups, feedback))
    }
}
