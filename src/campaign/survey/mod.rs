//! Finds out which of the subject's passes act on the programs of which target, so that no list need be kept.

mod probe;
mod settings;

use super::trial::{self, Activity, Specimen};
use super::{Error, Plan, Pool, TARGETS};
use crate::interp::covered_ops;
use crate::subject::{Pass, Patience, Pipeline, Subject};
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

/// The passes that are tried together.
const PASSES_PER_TASK: usize = 16;
/// A pass needs about a millisecond for a generated program.
const PATIENCE: Patience = Patience { time: Duration::from_secs(1), if_growing: Some(Duration::ZERO) };

/// The standing of each pass of a subject, by name.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Survey(pub Vec<Standing>);

/// Whether a pass is fuzzed, and on what.
#[derive(Serialize, Deserialize)]
pub(crate) struct Standing {
    pub pass: String,
    pub uses: Vec<Use>,
    /// Why its output cannot be judged. It may still have a use, in a search for crashes.
    pub obstacle: Option<Obstacle>,
    pub activity: Activity,
}

/// A target whose programs go through a pass.
#[derive(Serialize, Deserialize)]
pub(crate) struct Use {
    pub target: String,
    /// The pass with each setting of its options.
    pub pipelines: Vec<Pipeline>,
    pub is_judged: bool,
    /// Whether it did more than fold.
    pub rewrites: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Obstacle {
    #[strum(to_string = "changed nothing")]
    ChangesNothing,
    #[strum(to_string = "declined, and changed nothing")]
    Declines,
    #[strum(to_string = "output not covered")]
    OutputNotCovered,
    #[strum(to_string = "only crashed or left invalid IR")]
    OnlyBreaks,
    #[strum(to_string = "breaks a function that only returns")]
    BreaksTrivialProgram,
    #[strum(to_string = "runs on neither a module nor a func.func")]
    NeedsOtherAnchor,
    #[strum(to_string = "takes a file name, and may write files")]
    MayWriteFiles,
    #[strum(to_string = "its contract leaves legality to the caller")]
    LeftToCaller,
}

impl Standing {
    fn untried(pass: &Pass, obstacle: Obstacle) -> Standing {
        Standing {
            pass: pass.name.clone(),
            uses: Vec::new(),
            obstacle: Some(obstacle),
            activity: <_>::default(),
        }
    }
}

impl Survey {
    /// From the cache if it is there. `settings` is whatever else bears on verdicts, and `progress` learns how many
    /// of how many passes are done. Empty for a subject that cannot list its passes.
    pub fn of(
        subject: &mut dyn Subject,
        jobs: usize,
        settings: &str,
        progress: &dyn Fn(usize, usize),
    ) -> Result<Survey, Error> {
        let Some(folder) = subject.catalogue().map(|catalogue| catalogue.cache_folder()) else {
            return Ok(Survey::default());
        };
        let plan = Plan::new(subject)?;
        let cases = Vec::from_iter(TARGETS.iter().map(|target| plan.samples(target, probe::PROGRAMS)));
        let mut key =
            sha1_smol::Sha1::from(format!("{:?}", (env!("CARGO_PKG_VERSION"), covered_ops(), settings)));
        cases.iter().flatten().for_each(|case| key.update(case.module.to_string().as_bytes()));
        let path = folder.map(|folder| folder.join(format!("survey-{}.json", key.digest())));
        if let Some(survey) = path.as_deref().and_then(Survey::read) {
            return Ok(survey);
        }

        let mut subject = subject.connect()?;
        subject.set_patience(PATIENCE);
        let mut targets = Vec::new();
        for (target, cases) in TARGETS.iter().zip(cases) {
            targets.push((target.name, trial::specimens(&mut *subject, cases, plan.folding.as_ref())?));
        }
        let survey = Survey::take(&mut *subject, jobs, &targets, progress)?;
        // Without a cache the next run takes the survey again, and nothing is lost.
        drop(path.map(|path| survey.write(&path)));
        Ok(survey)
    }

    fn take(
        subject: &mut dyn Subject,
        jobs: usize,
        targets: &[(&'static str, Vec<Specimen>)],
        progress: &dyn Fn(usize, usize),
    ) -> Result<Survey, Error> {
        let (mut standings, passes) = runnable_passes(subject)?;
        let total = standings.len() + passes.len();
        let tasks = Vec::from_iter(passes.chunks(PASSES_PER_TASK));
        let probe = |subject: &mut dyn Subject, passes: &&[_]| probe::probe(subject, passes, targets);
        Pool::new(subject, jobs)?.map_in_order(&tasks, probe, |_, found| {
            standings.extend(found?);
            progress(standings.len(), total);
            Ok::<(), Error>(())
        })?;
        standings.sort_by(|a, b| a.pass.cmp(&b.pass));
        Ok(Survey(standings))
    }

    fn read(path: &Path) -> Option<Survey> {
        serde_json::from_slice(&std::fs::read(path).ok()?).ok()
    }

    fn write(&self, path: &Path) -> std::io::Result<()> {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        let file = tempfile::NamedTempFile::new_in(folder)?;
        std::fs::write(&file, serde_json::to_vec(self)?)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    }
}

/// A pass, with the pipeline that runs it without options.
type Runnable = (Pass, Pipeline);

/// The standings of the passes that cannot be tried, and the others.
fn runnable_passes(subject: &mut dyn Subject) -> Result<(Vec<Standing>, Vec<Runnable>), Error> {
    let (mut untried, mut runnable) = (Vec::new(), Vec::new());
    let Some(catalogue) = subject.catalogue() else { return Ok((untried, runnable)) };
    for pass in catalogue.passes()? {
        let placings =
            [pass.name.clone(), format!("func.func({})", pass.name)].map(|text| Pipeline::new(&text));
        if settings::may_write_files(&pass) {
            untried.push(Standing::untried(&pass, Obstacle::MayWriteFiles));
        } else if settings::is_left_to_caller(&placings[0]) {
            untried.push(Standing::untried(&pass, Obstacle::LeftToCaller));
        } else if let Some(plain) = placings.into_iter().find(|pipeline| catalogue.accepts(pipeline)) {
            runnable.push((pass, plain));
        } else {
            untried.push(Standing::untried(&pass, Obstacle::NeedsOtherAnchor));
        }
    }
    let with_options = runnable.iter().filter(|(pass, _)| !pass.options.is_empty());
    let defaults =
        catalogue.with_defaults(&Pipeline::sequence(with_options.map(|(_, plain)| plain)))?.passes();
    for (pass, _) in &mut runnable {
        // A registered pipeline is spelled out as its passes, and those may come with other settings.
        let Some(spelled_out) = defaults.iter().find(|other| other.name() == pass.name) else { continue };
        let values = spelled_out.options();
        for option in &mut pass.options {
            let value = values.iter().find_map(|it| it.strip_prefix(&option.name)?.strip_prefix('='));
            option.default = Some(value.unwrap_or_default().into());
        }
    }
    Ok((untried, runnable))
}
