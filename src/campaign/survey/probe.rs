//! Tries a few passes, each with its settings, on the programs of every target.

use super::settings::{combinations, singles};
use super::{Obstacle, Standing, Use};
use crate::campaign::round::Judge;
use crate::campaign::trial::{self, Activity, Specimen};
use crate::subject::{Job, Outcome, Pass, Pipeline, Source, Subject, SubjectError};
use std::ops::Range;

/// The programs of each round. A pipeline leaves the trial as soon as it is clear what it does.
const ROUNDS: [Range<usize>; 3] = [0..4, 4..14, 14..PROGRAMS];
pub(super) const PROGRAMS: usize = 40;

/// A pass that acts on everything is fuzzed on only so many targets.
const MOST_TARGETS: usize = 4;

/// No pass that is of any use breaks this.
const TRIVIAL_PROGRAM: &str = "func.func @f(%x: i32) -> i32 { return %x : i32 }";

/// A pass with one setting of its options, on one target.
struct Candidate {
    pipeline: Pipeline,
    /// Whether its name suggests that it is meant for the target's programs.
    is_related: bool,
    activity: Activity,
    /// Whether it has done anything that the pass does not do without options.
    differs: bool,
    has_hung: bool,
}

impl Candidate {
    fn is_clear(&self) -> bool {
        let Activity { programs, declined, changed, rewritten, judged, broken } = self.activity;
        let is_hopeless = (judged == 0 && changed + broken >= 4) || (programs > 4 && declined == programs);
        (self.differs && rewritten > 0 && judged > 0) || is_hopeless || self.has_hung
    }

    /// Whether enough of what it changes can be judged.
    fn is_judged(&self) -> bool {
        let Activity { changed, judged, .. } = self.activity;
        self.differs && !self.has_hung && judged > 0 && 4 * judged >= changed
    }
}

/// What becomes of each pass. It comes with the pipeline that runs it without options.
pub(super) fn probe(
    subject: &mut dyn Subject,
    passes: &[(Pass, Pipeline)],
    targets: &[(&'static str, Vec<Specimen>)],
) -> Result<Vec<Standing>, SubjectError> {
    let mut settings = Vec::new();
    for (pass, plain) in passes {
        settings.push(sound_settings(subject, plain, singles(pass, plain))?);
    }
    let mut tried: Vec<Vec<(&str, Vec<Candidate>)>> = passes.iter().map(|_| Vec::new()).collect();
    for (target, specimens) in targets {
        let candidate = |pipeline: &Pipeline| Candidate {
            pipeline: pipeline.clone(),
            is_related: trial::shares_a_dialect(pipeline, specimens),
            activity: Activity::default(),
            differs: pipeline.options().is_empty(),
            has_hung: false,
        };
        let mut groups: Vec<Vec<Candidate>> =
            settings.iter().map(|pipelines| pipelines.iter().map(candidate).collect()).collect();
        for (round, programs) in ROUNDS.into_iter().enumerate() {
            let programs = programs.start.min(specimens.len())..programs.end.min(specimens.len());
            play(subject, &mut groups, round, &specimens[programs])?;
        }
        tried.iter_mut().zip(groups).for_each(|(targets, group)| targets.push((target, group)));
    }
    Ok(passes.iter().zip(tried).map(|((_, plain), tried)| conclude(subject, plain, tried)).collect())
}

/// `plain` and those of `others` that the subject takes, without those that break a trivial program.
fn sound_settings(
    subject: &mut dyn Subject,
    plain: &Pipeline,
    others: Vec<Pipeline>,
) -> Result<Vec<Pipeline>, SubjectError> {
    let others = others.into_iter().filter(|pipeline| accepts(subject, pipeline));
    let pipelines: Vec<Pipeline> = [plain.clone()].into_iter().chain(others).collect();
    let outcomes =
        subject.rewrite(&[Job { source: Source::Text(TRIVIAL_PROGRAM), pipelines: &pipelines }])?;
    let breaks = |outcome: &Outcome| {
        matches!(outcome, Outcome::Crash(_) | Outcome::InvalidIr { .. } | Outcome::Timeout)
    };
    let pairs = pipelines.into_iter().zip(outcomes.concat());
    Ok(pairs.filter(|(_, outcome)| !breaks(outcome)).map(|(pipeline, _)| pipeline).collect())
}

fn accepts(subject: &mut dyn Subject, pipeline: &Pipeline) -> bool {
    subject.catalogue().is_some_and(|catalogue| catalogue.accepts(pipeline))
}

/// The positions in a pass's group of those that take part in a round. The first is what the others are
/// compared with.
fn players(group: &[Candidate], round: usize) -> Vec<usize> {
    let has_promise = |candidate: &Candidate| candidate.is_related || candidate.activity.rewritten > 0;
    let plays = |&position: &usize| {
        let candidate = &group[position];
        let rounds =
            1 + usize::from(position == 0 || has_promise(candidate)) + usize::from(has_promise(candidate));
        round < rounds && !candidate.is_clear()
    };
    let mut positions: Vec<usize> = (0..group.len()).filter(plays).collect();
    if positions.first().is_some_and(|&first| first > 0) && !group[0].has_hung {
        positions.insert(0, 0);
    }
    positions
}

/// One round, for the candidates of all passes at once, so that the subject reads each program only once.
fn play(
    subject: &mut dyn Subject,
    groups: &mut [Vec<Candidate>],
    round: usize,
    specimens: &[Specimen],
) -> Result<(), SubjectError> {
    let places: Vec<(usize, usize)> = (groups.iter().enumerate())
        .flat_map(|(pass, group)| players(group, round).into_iter().map(move |setting| (pass, setting)))
        .collect();
    let pipelines =
        Vec::from_iter(places.iter().map(|&(pass, setting)| groups[pass][setting].pipeline.clone()));
    for (specimen, outcomes) in specimens.iter().zip(trial::rewrite(subject, specimens, &pipelines)?) {
        let (mut judge, mut plain) = (Judge::new(&specimen.case), &Outcome::Unchanged);
        for (&(pass, setting), outcome) in places.iter().zip(&outcomes) {
            let candidate = &mut groups[pass][setting];
            if setting == 0 {
                plain = outcome;
            }
            candidate.differs = candidate.differs || !outcome.is_like(plain);
            candidate.has_hung |= matches!(outcome, Outcome::Timeout);
            candidate.activity.note(specimen, outcome, || judge.assess(&candidate.pipeline, outcome).verdict);
        }
    }
    Ok(())
}

/// Chooses the targets and the settings on which a pass is fuzzed.
fn conclude(subject: &mut dyn Subject, plain: &Pipeline, tried: Vec<(&str, Vec<Candidate>)>) -> Standing {
    let all = || tried.iter().flat_map(|(_, group)| group);
    let activity = all().map(|candidate| candidate.activity).fold(Activity::default(), Activity::and);
    let mut ranked: Vec<_> =
        tried.iter().filter_map(|(target, group)| use_on(plain, target, group)).collect();
    ranked.sort_by_key(|(rank, ..)| std::cmp::Reverse(*rank));
    // Where a pass only folds, it is worth a look in one place.
    let rewrites = ranked.iter().filter(|(_, found, _)| found.rewrites).count();
    ranked.truncate(rewrites.clamp(1, MOST_TARGETS));
    let with_combinations = |(_, mut found, combined): (_, Use, Vec<Pipeline>)| {
        found.pipelines.extend(combined.into_iter().filter(|pipeline| accepts(subject, pipeline)));
        found
    };
    let uses: Vec<Use> = ranked.into_iter().map(with_combinations).collect();
    let obstacle = match activity {
        _ if uses.iter().any(|found| found.is_judged) => None,
        Activity { programs: 0, .. } => Some(Obstacle::BreaksTrivialProgram),
        Activity { changed: 1.., .. } => Some(Obstacle::OutputNotCovered),
        Activity { broken: 1.., .. } => Some(Obstacle::OnlyBreaks),
        Activity { declined: 1.., .. } => Some(Obstacle::Declines),
        _ => Some(Obstacle::ChangesNothing),
    };
    Standing { pass: plain.name().into(), uses, obstacle, activity }
}

/// How a pass can be fuzzed on one target, if at all: how promising that is, the settings that were seen to
/// work, and combinations of them.
fn use_on(
    plain: &Pipeline,
    target: &str,
    group: &[Candidate],
) -> Option<(impl Ord + Copy + use<>, Use, Vec<Pipeline>)> {
    let is_judged = group.iter().any(Candidate::is_judged);
    // A test pass is written for a few files, and that it crashes on others is of no interest.
    let breaks =
        |candidate: &Candidate| candidate.differs && candidate.activity.broken > 0 && !plain.is_test();
    let is_useful =
        |candidate: &&Candidate| if is_judged { candidate.is_judged() } else { breaks(candidate) };
    let useful: Vec<&Candidate> = group.iter().filter(is_useful).collect();
    let share = |candidate: &&Candidate| 100 * candidate.activity.rewritten / candidate.activity.programs;
    let best_share = useful.iter().map(share).max()?;
    let rewrites = is_judged && best_share > 0;
    let rank = (rewrites, is_judged, useful.iter().any(|candidate| candidate.is_related), best_share);

    let effective = Vec::from_iter(useful.iter().map(|candidate| &candidate.pipeline));
    let harmless = group.iter().filter(|candidate| !candidate.differs || candidate.is_judged());
    let combined = combinations(&effective, &Vec::from_iter(harmless.map(|candidate| &candidate.pipeline)));
    let pipelines = effective.into_iter().cloned().collect();
    Some((rank, Use { target: target.into(), pipelines, is_judged, rewrites }, combined))
}
