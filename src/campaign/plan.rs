//! What a run will do: its sources of programs, and for each the pipelines that the subject has.

use super::survey::{Survey, Use};
use super::targets::{TARGETS, Target, expand};
use super::trial::{self, Activity};
use crate::findings::Row;
use crate::generate::{Case, Choices, EVEN_ODDS, Features, Library, Mutation, Odds, Seed, generate, mutate};
use crate::oracle::Verdict;
use crate::reduce::oddities;
use crate::subject::{Job, Pipeline, Source, Subject, SubjectError, folding};
use fastrand::Rng;
use std::sync::{Arc, OnceLock};

/// Where programs come from.
pub(crate) enum Origin {
    Target(&'static Target),
    /// Mutants of a user's programs, with what all the user's files show of their ops.
    Mutants(Vec<Seed>, Arc<Library>),
}

/// One line of the closing table: a pipeline, or the variants of one.
#[derive(Clone)]
pub(super) struct Slot {
    label: String,
    variants: Vec<Pipeline>,
}

impl Slot {
    /// The variants of a template that the subject has. Without the first, it has none.
    fn new(subject: &mut dyn Subject, template: &str) -> Result<Slot, SubjectError> {
        let candidates: Vec<Pipeline> = expand(template).iter().map(|text| Pipeline::new(text)).collect();
        let label = candidates[0].passes().iter().map(Pipeline::name).collect::<Vec<_>>().join(",");
        let mut variants = Vec::new();
        for pipeline in candidates {
            match subject.validate(&pipeline) {
                Ok(()) => variants.push(pipeline),
                Err(SubjectError::BadPipeline(_)) if variants.is_empty() => break,
                Err(SubjectError::BadPipeline(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Slot { label, variants })
    }

    /// The settings of a surveyed pass, apart from the plain one if the target runs that anyway.
    fn surveyed(target: &Target, found: &Use) -> Option<Slot> {
        let name = found.pipelines[0].name();
        let is_listed = target.lists(name);
        let variants = found.pipelines.iter().filter(|pipeline| !is_listed || !pipeline.options().is_empty());
        let label = if is_listed { format!("{name} (drawn options)") } else { name.into() };
        Some(Slot { label, variants: variants.cloned().collect() }).filter(|slot| !slot.variants.is_empty())
    }

    /// `count` pipelines that each run two or three of these slots in a row.
    fn sequences(slots: &[Slot], count: usize, seed: u64) -> Slot {
        let mut rng = Rng::with_seed(seed);
        let sequence = |_| {
            let length = 2 + usize::from(rng.clone().bool());
            let chosen = rng.choose_multiple(slots.iter(), length);
            let mut parts: Vec<&Pipeline> = chosen.into_iter().map(|slot| slot.draw(&mut rng)).collect();
            rng.shuffle(&mut parts);
            Pipeline::sequence(parts)
        };
        Slot { label: "(sequences of these)".into(), variants: (0..count).map(sequence).collect() }
    }

    fn draw(&self, rng: &mut Rng) -> &Pipeline {
        &self.variants[rng.usize(..self.variants.len())]
    }
}

/// A source of programs, with the pipelines that each of them goes through.
pub(crate) struct Lane {
    pub name: String,
    pub(super) origin: Origin,
    pub(super) slots: Vec<Slot>,
    /// The position of its first slot among those of all lanes.
    pub(super) first_row: usize,
    /// Whether its passes come from the [`Survey`], and so were chosen by nobody.
    pub(super) is_surveyed: bool,
    /// Whether its passes are known to take milliseconds. A user's may not.
    pub(super) is_quick: bool,
}

pub(crate) struct Plan {
    pub lanes: Vec<Lane>,
    /// The lanes of successive programs, over and over.
    turns: Vec<usize>,
    /// How many programs in a row a lane gets in its turn.
    streak: u64,
    features: Features,
    /// One for each target.
    libraries: [OnceLock<Library>; TARGETS.len()],
    /// See [`folding`].
    pub(super) folding: Option<Pipeline>,
    /// What was left out, and why.
    pub notices: Vec<String>,
}

/// More than nearly any program takes.
const PROGRAM_BYTES: usize = 1024;

const UNCHANGED_SEED_PERCENT: u32 = 3;
/// How many programs of each target lend their ops to mutants of a user's programs, and to the target's own.
const LIBRARY_SAMPLES: usize = 8;
const TARGET_SAMPLES: usize = 150;

/// How many programs of a lane show whether its pipelines do anything to them.
const TRIAL_PROGRAMS: usize = 48;

/// The turns of a lane for the user's pipelines, by the most that they did in that trial.
const TURNS_IF_REWRITTEN: usize = 24;
const TURNS_IF_ONLY_FOLDED: usize = 3;
const TURNS_IF_UNTOUCHED: usize = 1;
/// The factor for a lane whose dialect a pass has in its name.
const RELATED_FACTOR: usize = 3;

/// The most surveyed passes that one program goes through.
const PASSES_PER_LANE: usize = 12;
/// The turns of such a lane: for production passes that do more than fold, and for all others.
const PRODUCTION_TURNS: usize = 3;
const OTHER_TURNS: usize = 1;
/// Next to those, the turns of the targets' own pipelines count this many times.
const LISTED_FACTOR: usize = 2;
/// The worker has to set up each pipeline that it meets, so with hundreds it pays to stay with a few for a while.
const SURVEY_STREAK: u64 = 16;

impl Plan {
    pub fn new(subject: &mut dyn Subject) -> Result<Plan, SubjectError> {
        let features = match subject.identity().builtin {
            true => Features::default(),
            false => Features::probe(|text| Ok(subject.read(Source::Text(text))?.is_ok()))?,
        };
        let folding = folding(subject);
        let (lanes, turns, libraries, notices) = Default::default();
        Ok(Plan { lanes, turns, streak: 1, features, libraries, folding, notices })
    }

    /// Adds a source of programs for one given pipeline.
    pub fn add(&mut self, name: &str, origin: Origin, pipeline: Pipeline) {
        self.add_all(name, origin, &[pipeline]);
    }

    /// Adds a source of programs that each go through all of these pipelines.
    pub fn add_all(&mut self, name: &str, origin: Origin, pipelines: &[Pipeline]) {
        let slot =
            |pipeline: &Pipeline| Slot { label: pipeline.to_string(), variants: vec![pipeline.clone()] };
        self.add_lane(name, origin, pipelines.iter().map(slot).collect());
    }

    /// Adds a target with `pipeline`, or else with those of its own that the subject has. A `seed`
    /// draws other sequences of them than the ones that saved inputs refer to.
    pub fn add_target(
        &mut self,
        subject: &mut dyn Subject,
        target: &'static Target,
        pipeline: Option<&Pipeline>,
        seed: Option<u64>,
    ) -> Result<(), SubjectError> {
        if let Some(pipeline) = pipeline {
            self.add(target.name, Origin::Target(target), pipeline.clone());
            return Ok(());
        }
        let (is_builtin, mut slots) = (subject.identity().builtin, Vec::new());
        for template in if is_builtin { target.builtin } else { target.pipelines } {
            let slot = Slot::new(subject, template)?;
            if slot.variants.is_empty() {
                self.notices
                    .push(format!("{}: skipping {}, which the subject lacks", target.name, slot.label));
            } else {
                slots.push(slot);
            }
        }
        if slots.len() > 2 && !is_builtin {
            slots.push(Slot::sequences(&slots, subject.batching().pipelines, seed.unwrap_or(0)));
        }
        if !slots.is_empty() {
            self.add_lane(target.name, Origin::Target(target), slots);
            self.lanes.last_mut().into_iter().for_each(|lane| lane.is_quick = true);
        }
        Ok(())
    }

    fn add_lane(&mut self, name: &str, origin: Origin, slots: Vec<Slot>) {
        let first_row = self.lanes.iter().map(|lane| lane.slots.len()).sum();
        // A lane with few pipelines takes more turns, so that each gets a like share of the time.
        self.turns.extend(vec![self.lanes.len(); (24 / slots.len()).clamp(1, 6)]);
        self.lanes.push(Lane {
            name: name.into(),
            origin,
            slots,
            first_row,
            is_surveyed: false,
            is_quick: false,
        });
    }

    /// Adds the passes that the survey found for the targets which the plan has.
    pub fn add_surveyed(&mut self, Survey(standings): &Survey) {
        let mut turns = self.turns.repeat(LISTED_FACTOR);
        let targets = Vec::from_iter(self.lanes.iter().filter_map(|lane| Target::named(&lane.name)));
        for target in targets {
            let uses =
                standings.iter().flat_map(|standing| &standing.uses).filter(|it| it.target == target.name);
            let (production, others): (Vec<&Use>, _) =
                uses.partition(|it| it.rewrites && !it.pipelines[0].is_test());
            for (uses, count) in [(production, PRODUCTION_TURNS), (others, OTHER_TURNS)] {
                let slots =
                    Vec::from_iter(uses.into_iter().filter_map(|found| Slot::surveyed(target, found)));
                for slots in slots.chunks(PASSES_PER_LANE) {
                    let lane = self.lanes.len();
                    turns.extend(vec![lane; count]);
                    self.add_lane(target.name, Origin::Target(target), slots.to_vec());
                    (self.lanes[lane].is_surveyed, self.lanes[lane].is_quick) = (true, true);
                }
            }
        }
        if !standings.is_empty() {
            self.streak = SURVEY_STREAK;
            self.mix(turns);
        }
    }

    /// Gives most turns to the lanes whose programs the pipelines act on, by a short trial. A pass for
    /// loops has little use for programs without one, but the trial may have missed something.
    pub fn favour_changed(&mut self, subject: &mut dyn Subject) -> Result<(), SubjectError> {
        let mut trials = Vec::new();
        for (position, lane) in self.lanes.iter().enumerate() {
            let cases =
                (0..TRIAL_PROGRAMS).map(|index| self.case(position, &random_bytes(0, index as u64)).0);
            let specimens = trial::specimens(subject, cases.collect(), self.folding.as_ref())?;
            let pipelines = Vec::from_iter(lane.slots.iter().map(|slot| slot.variants[0].clone()));
            let mut activity = Activity::default();
            for (specimen, outcomes) in specimens.iter().zip(trial::rewrite(subject, &specimens, &pipelines)?)
            {
                outcomes
                    .iter()
                    .for_each(|outcome| activity.note(specimen, outcome, || Verdict::Inconclusive));
            }
            let is_related = pipelines.iter().any(|pipeline| trial::shares_a_dialect(pipeline, &specimens));
            trials.push((activity, is_related));
        }
        let is_rewritten = |activity: &Activity| activity.rewritten + activity.broken > 0;
        // A pass that rewrites most kinds of program is a general one, such as `canonicalize`, and folding is its job too.
        let is_general =
            trials.iter().filter(|(activity, _)| is_rewritten(activity)).count() * 2 > trials.len();
        let mut turns = Vec::new();
        for (position, (activity, is_related)) in trials.into_iter().enumerate() {
            let is_changed = activity.changed > 0;
            let count = if is_rewritten(&activity) || (is_general && is_changed) {
                TURNS_IF_REWRITTEN
            } else if is_changed {
                TURNS_IF_ONLY_FOLDED
            } else {
                TURNS_IF_UNTOUCHED
            };
            turns.extend(vec![position; count * if is_related { RELATED_FACTOR } else { 1 }]);
        }
        self.mix(turns);
        Ok(())
    }

    /// Takes these turns in an order in which a short run still visits every lane.
    fn mix(&mut self, mut turns: Vec<usize>) {
        Rng::with_seed(0).shuffle(&mut turns);
        self.turns = turns;
    }

    /// The first programs of a target, the same in every run.
    pub(super) fn samples(&self, target: &Target, count: usize) -> Vec<Case> {
        let sample =
            |index| generate(target.family, &mut Choices::new(&random_bytes(0, index)), &self.features);
        (0..count as u64).map(sample).collect()
    }

    /// How many of the first [rows](Plan::rows) are for pipelines that a target lists or the user gave.
    pub fn chosen_rows(&self) -> usize {
        self.lanes.iter().filter(|lane| !lane.is_surveyed).map(|lane| lane.slots.len()).sum()
    }

    /// Whether every program is ours, and so small.
    pub(super) fn is_generated(&self) -> bool {
        self.lanes.iter().all(|lane| matches!(lane.origin, Origin::Target(_)))
    }

    /// The lane of the program numbered `index` in a run.
    pub(super) fn lane(&self, index: u64) -> usize {
        self.turns[(index / self.streak % self.turns.len() as u64) as usize]
    }

    /// About how many programs a pass has been given by then.
    pub(super) fn clock(&self, index: u64) -> u64 {
        let is_alike =
            |lane: &Lane| lane.slots.len() == 1 && lane.slots[0].label == self.lanes[0].slots[0].label;
        if self.lanes.iter().all(is_alike) { index } else { index / self.lanes.len() as u64 }
    }

    /// The closing table, with every count zero.
    pub fn rows(&self) -> Vec<Row> {
        let row = |lane: &Lane, slot: &Slot| Row {
            target: lane.name.clone(),
            pipeline: slot.label.clone(),
            ..Row::default()
        };
        self.lanes.iter().flat_map(|lane| lane.slots.iter().map(move |slot| row(lane, slot))).collect()
    }

    /// The text of the program that these bytes stand for.
    pub fn show(&self, subject: &mut dyn Subject, lane: usize, bytes: &[u8]) -> Result<String, SubjectError> {
        let module = self.case(lane, bytes).0.module;
        Ok(subject.pretty(Source::Ir(&module))?.unwrap_or_else(|_| module.to_string()))
    }

    /// The program that these bytes stand for, and one pipeline for each slot of its lane.
    pub fn case(&self, lane: usize, bytes: &[u8]) -> (Case, Vec<Pipeline>) {
        let (case, pipelines, _) = self.case_with_odds(lane, bytes, &EVEN_ODDS);
        (case, pipelines)
    }

    /// The same, with the mutations that made it if it is a mutant.
    pub(super) fn case_with_odds(
        &self,
        lane: usize,
        bytes: &[u8],
        odds: &Odds,
    ) -> (Case, Vec<Pipeline>, Vec<Mutation>) {
        // libFuzzer starts with a few bytes and grows them slowly. Their first four choose the rest, so
        // that a short input is a whole program and a later byte still changes only one decision.
        let tail = random_bytes(Choices::new(bytes).seed(), 0).split_off(bytes.len().min(PROGRAM_BYTES));
        let bytes = [bytes, &tail].concat();
        let (lane, mut choices) = (&self.lanes[lane], Choices::new(&bytes));
        let (case, mutations) = match &lane.origin {
            Origin::Target(target) => (generate(target.family, &mut choices, &self.features), Vec::new()),
            Origin::Mutants(seeds, library) => match &seeds[choices.below(seeds.len())] {
                seed if choices.chance(UNCHANGED_SEED_PERCENT) => (seed.case.clone(), Vec::new()),
                seed => self.mutant(seed, library, odds, &mut choices),
            },
        };
        // From the seed, so that a change to the program's bytes leaves its options alone.
        let mut rng = Rng::with_seed(case.seed);
        let pipelines = lane.slots.iter().map(|slot| slot.draw(&mut rng).clone()).collect();
        (case, pipelines, mutations)
    }

    /// A mutation that makes nonsense, such as a step of zero, is left undone.
    pub(super) fn mutant(
        &self,
        seed: &Seed,
        library: &Library,
        odds: &Odds,
        choices: &mut Choices<'_>,
    ) -> (Case, Vec<Mutation>) {
        let (case, mutations) = mutate(seed, library, odds, choices, &self.features);
        let count = oddities::count(&case.module);
        if count > 0 && count > oddities::count(&seed.case.module) {
            (seed.case.clone(), Vec::new())
        } else {
            (case, mutations)
        }
    }

    /// The ops of a few generated programs, to put around those of a user's.
    pub fn library_of_generated(&self) -> Library {
        let mut library = Library::default();
        let cases = TARGETS.iter().flat_map(|target| self.samples(target, LIBRARY_SAMPLES));
        cases.for_each(|case| library.learn(&case.module));
        library.favour_what_follows();
        library
    }

    /// The ops of one target's programs, to put around those of its near misses.
    pub(super) fn library_of(&self, target: &Target) -> &Library {
        let position = TARGETS.iter().position(|other| other.name == target.name).unwrap_or(0);
        self.libraries[position].get_or_init(|| {
            let mut library = Library::default();
            self.samples(target, TARGET_SAMPLES).iter().for_each(|case| library.learn(&case.module));
            library
        })
    }

    /// Each lane's part of the rewrites, before any steering.
    pub(super) fn shares(&self) -> Vec<f64> {
        let mut shares = vec![0.0; self.lanes.len()];
        self.turns.iter().for_each(|&lane| shares[lane] += self.lanes[lane].slots.len() as f64);
        shares
    }
}

/// The subject's work for what [`Plan::case`] gave.
pub(super) fn jobs(cases: &[(Case, Vec<Pipeline>)]) -> Vec<Job<'_>> {
    cases.iter().map(|(case, pipelines)| Job { source: Source::Ir(&case.module), pipelines }).collect()
}

/// The bytes of the program numbered `index` in a run.
pub(crate) fn random_bytes(seed: u64, index: u64) -> Vec<u8> {
    let mut bytes = vec![0; PROGRAM_BYTES];
    let run = Rng::with_seed(seed).u64(..);
    Rng::with_seed(run ^ index.wrapping_mul(0xD6E8_FEB8_6659_FD93)).fill(&mut bytes);
    bytes
}
