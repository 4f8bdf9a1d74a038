//! Shares the solver's time among frames, conditions and encodings, and replays what it finds.

use super::conditions::{Conditions, Setting};
use super::frame::Frame;
use super::{Inquiry, Proof};
use crate::inputs::Input;
use crate::interp::{Look, Refusal, Symbols, hash};
use crate::oracle::pair::Pair;
use crate::oracle::{Baseline, Effort, Judgement, Question, Verdict};
use crate::smt::{Answer, Formulas, Query, Term};
use rustc_hash::FxHashSet;
use std::time::Duration;

/// A loop whose end depends on an unknown is followed for a few turns, and then for enough to visit every bit of a number.
const TURNS: [usize; 2] = [6, 70];

/// Every open question first gets a small part of the time, so that a hard one cannot starve an easy one.
const PARTS_OF_THE_TIME: [u32; 3] = [24, 5, 1];

/// A search that has less time than this gives it to the first encoding that suits, and is not held to small parts of it.
/// Each attempt starts afresh, and an answer about wide division takes tens of milliseconds.
const SHORT_SEARCH: Duration = Duration::from_millis(200);

/// Less time than this is of no use to a solver.
const LEAST_TIME: Duration = Duration::from_millis(10);

/// What our own work counts for. It is not measured, so that the same questions are asked on every machine.
const TIME_PER_STEP: Duration = Duration::from_micros(1);
const TIME_PER_BYTE: Duration = Duration::from_nanos(50);

/// One run on symbols may take this part of the time, and this many steps in any case.
const PART_FOR_A_RUN: u32 = 8;
const MOST_STEPS: u64 = 500_000;

/// After this many inputs from the solver that the judge accepts, more are unlikely to help.
const MOST_EXCUSED: usize = 4;

/// More assumptions than this are not sorted by the variables in them.
const MOST_ASSUMPTIONS: usize = 256;

/// These bits of a layout choose strides, offsets and the contents of globals, and not `vscale`.
const OTHER_LAYOUT: u64 = 0b1111;

pub(super) struct Search<'a, 'solver> {
    pair: &'a Pair<'a>,
    question: Question,
    excused: Vec<bool>,
    pub inquiry: &'a mut Inquiry<'solver>,
    /// The worst that the judge has said of an input from the solver.
    pub found: Option<Judgement>,
    excused_inputs: usize,
    is_short: bool,
}

impl<'a, 'solver> Search<'a, 'solver> {
    pub fn new(
        pair: &'a Pair<'a>,
        question: Question,
        excused: Vec<bool>,
        inquiry: &'a mut Inquiry<'solver>,
    ) -> Self {
        let is_short = inquiry.time < SHORT_SEARCH;
        Search { pair, question, excused, inquiry, found: None, excused_inputs: 0, is_short }
    }

    fn is_over(&self) -> bool {
        self.inquiry.time < LEAST_TIME
            || self.excused_inputs >= MOST_EXCUSED
            || self.found.as_ref().is_some_and(|found| found.verdict.is_failure())
    }

    /// Searches the frame of each input. Gives what holds for all of them, if it `may_prove` anything.
    pub fn cover(&mut self, inputs: &[Input], may_prove: bool) -> Option<Proof> {
        let types = &self.pair.before.program.parameters;
        let (mut pinned, mut done) = (vec![false; types.len()], Vec::new());
        let mut proof = may_prove.then_some(Proof::AllInputs);
        for input in inputs {
            let mut frame = Frame::new(input, types, pinned);
            if !done.iter().any(|&other| frame.is_same_as(other)) {
                proof = proof.min(self.search_frame(&mut frame, proof.is_some()).ok()?);
                done.push(input);
            }
            pinned = frame.pinned().to_vec();
        }
        proof.filter(|_| !done.is_empty())
    }

    /// `Err` if other frames are not worth trying either.
    fn search_frame(&mut self, frame: &mut Frame<'_>, may_prove: bool) -> Result<Option<Proof>, Refusal> {
        let (f, mut proof) = (&Formulas::default(), None);
        for &turns in &TURNS[..if self.inquiry.wants_proof { 2 } else { 1 }] {
            let steps =
                ((self.inquiry.time / PART_FOR_A_RUN).div_duration_f64(TIME_PER_STEP) as u64).min(MOST_STEPS);
            let symbols = Symbols { formulas: f, look: Look::Zero };
            let setting = Setting { symbols, steps, turns, layout: frame.input.layout };
            let conditions = match self.conditions_with_pins(frame, setting) {
                Err(refusal) if turns == TURNS[0] => return Err(refusal),
                Err(_) => break,
                Ok(conditions) => conditions,
            };
            let is_right = self.rule_out_faults(f, frame, &conditions);
            if !(is_right && may_prove && self.is_trusted(frame, setting, &conditions)) {
                break;
            }
            if self.is_possible(f, conditions.has_effect) != Some(false) {
                break;
            }
            if self.is_possible(f, conditions.unfinished) == Some(false) {
                let is_partial = conditions.is_parallel || frame.pinned().contains(&true);
                return Ok(Some(if is_partial { Proof::Bounded } else { Proof::AllInputs }));
            }
            // A bounded proof must cover some input.
            if proof.is_none() && self.is_possible(f, f.all(conditions.assumptions)) == Some(true) {
                proof = Some(Proof::Bounded);
            }
        }
        Ok(proof.filter(|_| self.found.is_none()))
    }

    fn conditions(&mut self, frame: &Frame<'_>, setting: Setting<'_>) -> Result<Conditions, Refusal> {
        let mut steps = 0;
        let conditions = self.pair.conditions(frame, &self.excused, setting, &mut steps);
        self.inquiry.spend(TIME_PER_STEP * steps as u32);
        conditions
    }

    /// Pins arguments until no size, loop bound or offset depends on an unknown.
    fn conditions_with_pins(
        &mut self,
        frame: &mut Frame<'_>,
        setting: Setting<'_>,
    ) -> Result<Conditions, Refusal> {
        while !self.is_over() {
            match self.conditions(frame, setting) {
                Err(Refusal::Steered(term)) if frame.pin(&setting.symbols.formulas.variables(&[term])) => {}
                outcome => return outcome,
            }
        }
        Err(Refusal::Unsupported)
    }

    /// Whether the conditions rest on nothing but the unknowns: not on how symbols look, nor on the layout.
    fn is_trusted(&mut self, frame: &Frame<'_>, setting: Setting<'_>, conditions: &Conditions) -> bool {
        [(Look::Small, OTHER_LAYOUT), (Look::Poison, 0)].into_iter().all(|(look, change)| {
            let other = Setting {
                symbols: Symbols { look, ..setting.symbols },
                layout: setting.layout ^ change,
                ..setting
            };
            self.conditions(frame, other).as_ref() == Ok(conditions)
        })
    }

    /// Gives whether the solver has shown that no fault can happen.
    fn rule_out_faults(&mut self, f: &Formulas, frame: &Frame<'_>, conditions: &Conditions) -> bool {
        let Some(mut open) = self.questions(f, conditions) else { return false };
        let (time, mut is_right) = (self.inquiry.time, true);
        // A short search gives one question all its time, and each of several half.
        let short = [open.len().clamp(1, 2) as u32];
        for &part in if self.is_short { &short[..] } else { &PARTS_OF_THE_TIME } {
            let mut unanswered = Vec::new();
            for (condition, query) in open {
                match self.ask(&query, time / part) {
                    Answer::Unsatisfiable => {}
                    Answer::Unknown => unanswered.push((condition, query)),
                    Answer::Model(values) => {
                        is_right = false;
                        self.replay(&frame.filled(&query.variables, &values));
                        self.look_among_mild_values(f, frame, condition, time / part);
                    }
                }
            }
            open = unanswered;
        }
        is_right && open.is_empty()
    }

    /// An input that is excused or disputed may hide one that is not.
    fn look_among_mild_values(&mut self, f: &Formulas, frame: &Frame<'_>, condition: Term, limit: Duration) {
        let is_mild = f.all(f.variables(&[condition]).into_iter().map(|number| frame.is_mild(f, number)));
        if is_mild != Term::TRUE && !self.is_over() {
            let query = Query::new(f, f.and(condition, is_mild));
            if let Answer::Model(values) = self.ask(&query, limit) {
                self.replay(&frame.filled(&query.variables, &values));
            }
        }
    }

    /// Each fault with the assumptions that bear on it, shortest first. The elements of a tensor mostly give the same
    /// question, which is listed once. `None` if time runs out.
    fn questions(&mut self, f: &Formulas, conditions: &Conditions) -> Option<Vec<(Term, Query)>> {
        let (mut questions, mut seen) = (Vec::new(), FxHashSet::default());
        if conditions.faults.is_empty() {
            return Some(questions);
        }
        let groups = independent_groups(f, &conditions.assumptions);
        for &fault in &conditions.faults {
            let own = f.variables(&[fault]);
            let bears =
                |variables: &FxHashSet<u32>| own.is_empty() || own.iter().any(|it| variables.contains(it));
            let condition =
                f.and(fault, f.all(groups.iter().filter(|group| bears(&group.1)).map(|group| group.0)));
            let query = Query::new(f, condition);
            self.inquiry.spend(TIME_PER_BYTE * query.bytes() as u32);
            if self.is_over() {
                return None;
            }
            if condition != Term::FALSE && seen.insert(hash(&query.scripts)) {
                questions.push((condition, query));
            }
        }
        questions.sort_by_key(|(_, query)| query.bytes());
        Some(questions)
    }

    fn is_possible(&mut self, f: &Formulas, condition: Term) -> Option<bool> {
        if let Some(truth) = f.value(condition) {
            return Some(truth == 1);
        }
        match self.ask(&Query::new(f, condition), self.inquiry.time / PARTS_OF_THE_TIME[1]) {
            Answer::Unknown => None,
            answer => Some(answer != Answer::Unsatisfiable),
        }
    }

    /// Tries each encoding for up to `limit`.
    fn ask(&mut self, query: &Query, limit: Duration) -> Answer {
        for (position, script) in query.scripts.iter().enumerate() {
            // Products of unknowns often get no answer as whole numbers, so the other encodings keep their share.
            let rivals =
                if self.is_short && script.logic != "QF_NIA" { 1 } else { query.scripts.len() - position };
            let limit = limit.min(self.inquiry.time / rivals as u32);
            if self.is_over() || limit < script.least_time.max(LEAST_TIME) {
                continue;
            }
            let (answer, time) = self.inquiry.solver.solve(script, limit);
            self.inquiry.spend(time);
            self.inquiry.has_asked = true;
            if answer == Answer::Unsatisfiable || (answer != Answer::Unknown && script.is_exact) {
                return answer;
            }
        }
        Answer::Unknown
    }

    /// Has the ordinary judge try an input.
    fn replay(&mut self, input: &Input) {
        let Pair { before, function, .. } = self.pair;
        let effort = Effort { inputs: 0, attempts: 0, ..before.effort };
        let baseline = Baseline::new(&before.function, std::slice::from_ref(input), &[], effort, 0);
        let judgement = baseline.map(|baseline| baseline.judge_function(function, self.question));
        self.excused_inputs += 1;
        if let Some(judgement) = judgement.ok().filter(|judgement| judgement.verdict >= Verdict::Disputed) {
            self.found = Some(Judgement { is_from_solver: true, ..judgement });
        }
    }
}

/// The conjunctions of conditions that share variables, each with those variables.
fn independent_groups(f: &Formulas, conditions: &[Term]) -> Vec<(Term, FxHashSet<u32>)> {
    let all = [f.all(conditions.iter().copied())];
    let mut groups: Vec<(Term, FxHashSet<u32>)> = Vec::new();
    for &condition in if conditions.len() > MOST_ASSUMPTIONS { &all } else { conditions } {
        let own = FxHashSet::from_iter(f.variables(&[condition]));
        let related = Vec::from_iter(groups.extract_if(.., |(_, variables)| !variables.is_disjoint(&own)));
        groups.push(related.into_iter().fold((condition, own), |(all, mut variables), (other, more)| {
            variables.extend(more);
            (f.and(all, other), variables)
        }));
    }
    groups
}
