//! Finds the pipelines that keep state from one program to the next.
//!
//! `mlir-opt` makes its context and its passes for one program, and the worker uses them for thousands. A pass may
//! load a transform library into the context, or remember in a member which functions it has added. Such a
//! pipeline gets a new child for each program.

use super::{Answer, Request, Task, Worker, reply};
use crate::subject::{Job, Pipeline, Source, SubjectError};
use rustc_hash::FxHashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What all connections have learnt about the pipelines that they have run.
#[derive(Clone, Default)]
pub(in crate::subject::mlir) struct Histories(Arc<Mutex<FxHashMap<Pipeline, History>>>);

struct History {
    keeps_state: bool,
    changed_programs: u64,
}

impl Histories {
    fn lock(&self) -> MutexGuard<'_, FxHashMap<Pipeline, History>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a program that the pipeline changed. Gives whether to run it twice, which is done ever more seldom.
    fn is_probe_due(&self, pipeline: &Pipeline) -> bool {
        self.lock().get_mut(pipeline).is_some_and(|history| {
            history.changed_programs += 1;
            !history.keeps_state && history.changed_programs.is_power_of_two()
        })
    }

    fn set_keeps_state(&self, pipeline: &Pipeline, keeps_state: bool) {
        self.lock().insert(pipeline.clone(), History { keeps_state, changed_programs: 0 });
    }
}

impl Worker {
    /// As far as is known. At first, only state that shows on an empty module is.
    pub(super) fn keeps_state(&mut self, pipeline: &Pipeline) -> Result<bool, SubjectError> {
        if let Some(history) = self.launch.histories.lock().get(pipeline) {
            return Ok(history.keeps_state);
        }
        // A pass that loads something is told what to load by an option's text, so others are not tried.
        let is_text = |option: &str| {
            let value = option.split_once('=').map_or("", |(_, value)| value);
            value.contains(char::is_alphabetic) && value.parse::<bool>().is_err()
        };
        let mut keeps_state = false;
        match &pipeline.passes()[..] {
            [pass] if pass.options().into_iter().any(is_text) => {
                let (first, second) = self.run_twice(Source::Text("module {}"), pass)?;
                keeps_state = first.kind != reply::CRASH && first != second;
            }
            [_] => {}
            passes => {
                for pass in passes {
                    keeps_state |= self.keeps_state(pass)?;
                }
            }
        }
        self.launch.histories.set_keeps_state(pipeline, keeps_state);
        Ok(keeps_state)
    }

    /// Looks for state that a pipeline makes only when it changes a program. Gives whether it found any, in which
    /// case the jobs' answers cannot be trusted.
    pub(super) fn finds_state(&mut self, jobs: &[Job<'_>], answers: &[Answer]) -> Result<bool, SubjectError> {
        let tasks = jobs.iter().flat_map(|job| job.pipelines.iter().map(|pipeline| (job.source, pipeline)));
        let mut has_found = false;
        for ((source, pipeline), answer) in tasks.zip(answers) {
            if answer.kind == reply::TEXT
                && *pipeline != Pipeline::PARSER
                && self.launch.histories.is_probe_due(pipeline)
                && self.works_only_once(source, pipeline)?
            {
                self.launch.histories.set_keeps_state(pipeline, true);
                has_found = true;
            }
        }
        Ok(has_found)
    }

    /// Two outputs that merely differ show no state: many passes order ops by their addresses.
    fn works_only_once(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<bool, SubjectError> {
        let is_spoilt = |answer: Answer| !matches!(answer.kind, reply::TEXT | reply::TIMEOUT);
        // This first look spares nearly all pipelines the forks of the second.
        if !is_spoilt(self.ask(Some(source), Task::Run, &pipeline.to_string())?) {
            return Ok(false);
        }
        let (first, second) = self.run_twice(source, pipeline)?;
        Ok(first.kind == reply::TEXT && is_spoilt(second))
    }

    /// In a child of its own.
    fn run_twice(
        &mut self,
        source: Source<'_>,
        pipeline: &Pipeline,
    ) -> Result<(Answer, Answer), SubjectError> {
        let mut request = Request::default();
        request.push(Task::Retire, "");
        request.push(Task::Source, &source.text());
        request.push(Task::Run, &pipeline.to_string());
        request.push(Task::Run, &pipeline.to_string());
        request.push(Task::Retire, "");
        let mut answers = self.exchange(&request)?.into_iter();
        Ok((answers.next().unwrap_or_default(), answers.next().unwrap_or_default()))
    }
}
