//! What a run will do: its sources of programs, and for each the pipelines that the subject has.

use super::targets::{Target, expand};
use crate::findings::Row;
use crate::generate::{Case, Choices, Features, generate, mutate};
use crate::ir::Module;
use crate::subject::{Pipeline, Source, Subject, SubjectError};

/// Where programs come from.
pub(crate) enum Origin {
    Target(&'static Target),
    /// Mutants of a user's programs.
    Mutants(Vec<Module>),
}

/// One line of the closing table: a pipeline, or the variants of one.
pub(super) struct Slot {
    label: String,
    variants: Vec<Pipeline>,
}

pub(crate) struct Lane {
    pub name: String,
    origin: Origin,
    pub(super) slots: Vec<Slot>,
    /// The position of its first slot among those of all lanes.
    pub(super) first_row: usize,
}

pub(crate) struct Plan {
    pub lanes: Vec<Lane>,
    /// The lanes of successive programs, over and over.
    turns: Vec<usize>,
    features: Features,
    /// What was left out, and why.
    pub notices: Vec<String>,
}

/// More than nearly any program takes.
const PROGRAM_BYTES: usize = 1024;

/// The label of the slot that runs a few of a target's passes in a row.
const SEQUENCES: &str = "(sequences of these)";

impl Plan {
    pub fn new(subject: &mut dyn Subject) -> Result<Plan, SubjectError> {
        let features = match subject.identity().builtin {
            true => Features::default(),
            false => Features::probe(|text| Ok(subject.read(Source::Text(text))?.is_ok()))?,
        };
        Ok(Plan { lanes: Vec::new(), turns: Vec::new(), features, notices: Vec::new() })
    }

    /// Adds a source of programs for one given pipeline.
    pub fn add(&mut self, name: &str, origin: Origin, pipeline: Pipeline) {
        self.add_lane(name, origin, vec![Slot { label: pipeline.to_string(), variants: vec![pipeline] }]);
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
            let mut variants = Vec::new();
            for pipeline in expand(template).iter().map(|text| Pipeline::new(text)) {
                match subject.validate(&pipeline) {
                    Ok(()) => variants.push(pipeline),
                    Err(SubjectError::BadPipeline(_)) if variants.is_empty() => break,
                    Err(SubjectError::BadPipeline(_)) => {}
                    Err(error) => return Err(error),
                }
            }
            let first = Pipeline::new(&expand(template)[0]);
            let label = first.passes().iter().map(Pipeline::name).collect::<Vec<_>>().join(",");
            match variants.is_empty() {
                true => {
                    self.notices.push(format!("{}: skipping {label}, which the subject lacks", target.name))
                }
                false => slots.push(Slot { label, variants }),
            }
        }
        if slots.len() > 2 && !is_builtin {
            // Each distinct pipeline costs a process when the subject runs in batches.
            let (mut rng, count) = (
                fastrand::Rng::with_seed(seed.unwrap_or(0)),
                if subject.batch_size() > 100 { 2 } else { 48 },
            );
            let mut sequence = |_| {
                let chosen = rng.choose_multiple(slots.iter(), 2 + usize::from(rng.clone().bool()));
                let mut parts: Vec<&Pipeline> =
                    chosen.into_iter().map(|slot| &slot.variants[rng.usize(..slot.variants.len())]).collect();
                rng.shuffle(&mut parts);
                Pipeline::sequence(parts)
            };
            let variants = (0..count).map(&mut sequence).collect();
            slots.push(Slot { label: SEQUENCES.into(), variants });
        }
        if !slots.is_empty() {
            self.add_lane(target.name, Origin::Target(target), slots);
        }
        Ok(())
    }

    fn add_lane(&mut self, name: &str, origin: Origin, slots: Vec<Slot>) {
        let first_row = self.lanes.iter().map(|lane| lane.slots.len()).sum();
        // A lane with few pipelines takes more turns, so that each gets a like share of the time.
        self.turns.extend(vec![self.lanes.len(); (24 / slots.len()).clamp(1, 6)]);
        self.lanes.push(Lane { name: name.into(), origin, slots, first_row });
    }

    /// The lane of the program numbered `index` in a run.
    pub(super) fn lane(&self, index: u64) -> usize {
        self.turns[(index % self.turns.len() as u64) as usize]
    }

    /// About how many programs a pass has been given by then.
    pub(super) fn clock(&self, index: u64) -> u64 {
        index / self.lanes.len() as u64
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
        // libFuzzer starts with a few bytes and grows them slowly. Their first four choose the rest, so
        // that a short input is a whole program and a later byte still changes only one decision.
        let tail = random_bytes(Choices::new(bytes).seed(), 0).split_off(bytes.len().min(PROGRAM_BYTES));
        let bytes = [bytes, &tail].concat();
        let (lane, mut choices) = (&self.lanes[lane], Choices::new(&bytes));
        let case = match &lane.origin {
            Origin::Target(target) => generate(target.family, &mut choices, &self.features),
            Origin::Mutants(seeds) => mutate(seeds, &mut choices, &self.features),
        };
        // From the seed, so that a change to the program's bytes leaves its options alone.
        let mut rng = fastrand::Rng::with_seed(case.seed);
        let pipelines =
            lane.slots.iter().map(|slot| slot.variants[rng.usize(..slot.variants.len())].clone()).collect();
        (case, pipelines)
    }
}

/// The bytes of the program numbered `index` in a run.
pub(crate) fn random_bytes(seed: u64, index: u64) -> Vec<u8> {
    let mut bytes = vec![0; PROGRAM_BYTES];
    fastrand::Rng::with_seed(
        fastrand::Rng::with_seed(seed).u64(..) ^ index.wrapping_mul(0xD6E8_FEB8_6659_FD93),
    )
    .fill(&mut bytes);
    bytes
}
