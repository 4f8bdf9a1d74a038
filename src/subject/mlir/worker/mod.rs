//! Talks to the resident worker, whose C++ side is in `../plugin/`.
//!
//! A frame is a kind byte, a 32-bit length and a payload. A request is a time limit, its length and then
//! frames: sources, each followed by the tasks to do on it. The worker answers each task with one frame,
//! which notes such as steps and coverage may precede.

mod state;

use super::binary::{Binary, START_LIMIT};
use super::process::{Errors, Process, Progress};
use super::{COMMON_FLAGS, blocks, changed, crash, excerpt, names};
use crate::subject::{
    Coverage, Feedback, Job, Outcome, Patience, Pipeline, Rejected, Source, Step, SubjectError,
};
use rustc_hash::FxHashSet;
use state::Histories;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

const HEADER: usize = 5;
/// A request is sent once it is this large, which keeps it within the worker's buffer.
const REQUEST_BYTES: usize = 16 << 20;

/// What to do with a source. The values are those of `Task` in `plugin/channel.h`.
#[derive(Clone, Copy)]
#[repr(u8)]
pub(super) enum Task {
    Source = b'S',
    Run = b'R',
    Trace = b'T',
    Validate = b'V',
    Generic = b'G',
    Pretty = b'P',
    Patterns = b'C',
    /// Ends the worker's child, so that the next task gets a context in which no pass has run.
    Retire = b'Q',
}

/// The values of `Reply` in `plugin/channel.h`.
mod reply {
    pub const TEXT: u8 = b'K';
    pub const UNCHANGED: u8 = b'U';
    pub const REJECTED: u8 = b'J';
    pub const DECLINED: u8 = b'D';
    pub const INVALID: u8 = b'I';
    pub const BAD_PIPELINE: u8 = b'B';
    pub const CRASH: u8 = b'X';
    pub const TIMEOUT: u8 = b'H';
    pub const RETIRED: u8 = b'Q';
    pub const STEP: u8 = b's';
    pub const DIED: u8 = b'x';
    pub const APPLIED: u8 = b'a';
    pub const TRIED: u8 = b't';
    pub const BLOCKS: u8 = b'b';
}

/// How to start a worker.
#[derive(Clone)]
pub(super) struct Launch {
    pub binary: Arc<Binary>,
    pub plugin: PathBuf,
    pub patience: Patience,
    pub reports_patterns: bool,
    pub block_table: Option<PathBuf>,
    pub histories: Histories,
}

#[derive(Default)]
struct Request {
    frames: Vec<u8>,
    tasks: usize,
}

impl Request {
    fn push(&mut self, task: Task, payload: &str) {
        self.frames.push(task as u8);
        self.frames.extend((payload.len() as u32).to_ne_bytes());
        self.frames.extend(payload.as_bytes());
        self.tasks += usize::from(!matches!(task, Task::Source));
    }
}

/// The reply to one task.
#[derive(Default, PartialEq)]
struct Answer {
    kind: u8,
    text: String,
    steps: Vec<String>,
    /// The pattern or fold that was running when the child died.
    died_in: Option<String>,
}

impl Answer {
    /// `None` if the pipeline is not valid.
    fn outcome(&self) -> Option<Outcome> {
        let (first_line, rest) = self.text.split_once('\n').unwrap_or((&self.text, ""));
        Some(match self.kind {
            reply::TEXT => changed(&self.text),
            reply::UNCHANGED => Outcome::Unchanged,
            reply::REJECTED => Outcome::Rejected(first_line.to_owned()),
            reply::DECLINED => Outcome::Declined(first_line.to_owned()),
            reply::INVALID => {
                Outcome::InvalidIr { message: first_line.to_owned(), text: Some(rest.trim_end().to_owned()) }
            }
            reply::CRASH => {
                let mut crash =
                    crash::read(ExitStatus::from_raw(first_line.parse().unwrap_or_default()), rest);
                // A pattern's own frames seldom have names in a release build.
                crash.frames.splice(..0, self.died_in.clone());
                Outcome::Crash(crash)
            }
            reply::TIMEOUT => Outcome::Timeout,
            _ => return None,
        })
    }
}

/// A connection to a worker, which is started when it is needed.
pub(super) struct Worker {
    pub launch: Launch,
    process: Option<Process>,
    blocks: Vec<u32>,
    applied: FxHashSet<String>,
    tried: FxHashSet<String>,
}

impl Worker {
    pub fn new(launch: Launch) -> Worker {
        Worker { launch, process: None, blocks: Vec::new(), applied: <_>::default(), tried: <_>::default() }
    }

    /// A worker that reports blocks. It is tested, since a misplaced breakpoint would look like a crash.
    pub fn with_breakpoints(mut launch: Launch) -> Result<Worker, String> {
        let dir = launch.plugin.parent().unwrap_or(&launch.plugin);
        launch.block_table = Some(blocks::table(&launch.binary, dir).map_err(|why| why.to_string())?);
        let mut worker = Worker::new(launch);
        worker.self_test()?;
        // What starting up reaches is no program's merit.
        worker.take_feedback();
        Ok(worker)
    }

    /// Checks that a freshly built plugin gets along with its host.
    pub fn self_test(&mut self) -> Result<(), String> {
        let text =
            self.print(Task::Generic, Source::Text("module @probe {}")).map_err(|error| error.to_string())?;
        let idle =
            self.ask(Some(Source::Text("module {}")), Task::Run, "").map_err(|error| error.to_string())?;
        match (text, idle.outcome()) {
            (Ok(text), Some(Outcome::Unchanged)) if text.contains("sym_name = \"probe\"") => Ok(()),
            answers => Err(format!("unexpected answers: {answers:?}")),
        }
    }

    /// The outcomes of all pipelines of all jobs in a row, with `None` for a pipeline that is not valid.
    pub fn rewrite(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Option<Outcome>>, SubjectError> {
        let mut answers = self.run(jobs)?;
        if self.finds_state(jobs, &answers)? {
            answers = self.run(jobs)?;
        }
        let mut outcomes: Vec<Option<Outcome>> = Vec::with_capacity(answers.len());
        for job in jobs {
            let first = outcomes.len();
            for (at, answer) in answers.iter().enumerate().skip(first).take(job.pipelines.len()) {
                let twin = (first..at).find(|&earlier| answers[earlier] == *answer);
                outcomes.push(twin.map_or_else(|| answer.outcome(), |twin| outcomes[twin].clone()));
            }
        }
        Ok(outcomes)
    }

    fn run(&mut self, jobs: &[Job<'_>]) -> Result<Vec<Answer>, SubjectError> {
        let mut answers = Vec::new();
        let mut request = Request::default();
        for (index, job) in jobs.iter().enumerate() {
            if !job.pipelines.is_empty() {
                request.push(Task::Source, &job.source.text());
                for pipeline in job.pipelines {
                    let task = if *pipeline == Pipeline::PARSER { Task::Generic } else { Task::Run };
                    self.push_pipeline(&mut request, task, pipeline)?;
                }
            }
            if request.tasks > 0 && (request.frames.len() > REQUEST_BYTES || index + 1 == jobs.len()) {
                answers.extend(self.exchange(&std::mem::take(&mut request))?);
            }
        }
        Ok(answers)
    }

    /// Adds a task that runs a pipeline. No state that it is known to keep reaches later tasks.
    fn push_pipeline(
        &mut self,
        request: &mut Request,
        task: Task,
        pipeline: &Pipeline,
    ) -> Result<(), SubjectError> {
        request.push(task, &pipeline.to_string());
        if self.keeps_state(pipeline)? {
            request.push(Task::Retire, "");
        }
        Ok(())
    }

    pub fn trace(&mut self, source: Source<'_>, pipeline: &Pipeline) -> Result<Vec<Step>, SubjectError> {
        let mut request = Request::default();
        request.push(Task::Source, &source.text());
        self.push_pipeline(&mut request, Task::Trace, pipeline)?;
        let answer = self.exchange(&request)?.pop().unwrap_or_default();
        let mut steps = Vec::new();
        // The step that left IR which cannot be read, until a later one repairs it.
        let mut broken: Option<Step> = None;
        for (cause, text) in answer.steps.iter().filter_map(|step| step.split_once('\n')) {
            let step = Step { pattern: names::pattern(cause), module: text.parse().ok() };
            match (broken.take(), step.module.is_some()) {
                (None, true) => steps.push(step),
                (Some(_), true) => steps.push(Step { pattern: None, ..step }),
                (first, false) => broken = first.or(Some(step)),
            }
        }
        let died = matches!(answer.kind, reply::CRASH | reply::TIMEOUT);
        // Whatever dies on IR that is so broken is not the cause.
        let death = died.then_some(Step { pattern: answer.died_in, module: None });
        steps.extend(broken.or(death));
        Ok(steps)
    }

    pub fn accepts(&mut self, pipeline: &Pipeline) -> Result<bool, SubjectError> {
        Ok(self.ask(None, Task::Validate, &pipeline.to_string())?.kind == reply::TEXT)
    }

    /// `form` is [`Task::Generic`] or [`Task::Pretty`].
    pub fn print(
        &mut self,
        form: Task,
        source: Source<'_>,
    ) -> Result<Result<String, Rejected>, SubjectError> {
        let answer = self.ask(Some(source), form, "")?;
        Ok(if answer.kind == reply::TEXT { Ok(answer.text) } else { Err(super::rejection(answer.outcome())) })
    }

    fn ask(
        &mut self,
        source: Option<Source<'_>>,
        task: Task,
        argument: &str,
    ) -> Result<Answer, SubjectError> {
        let mut request = Request::default();
        if let Some(source) = source {
            request.push(Task::Source, &source.text());
        }
        request.push(task, argument);
        Ok(self.exchange(&request)?.pop().unwrap_or_default())
    }

    /// No program can bring down the worker's parent process, but something else on the machine
    /// can, so a new worker gets a second try.
    fn exchange(&mut self, request: &Request) -> Result<Vec<Answer>, SubjectError> {
        let answers = self.try_exchange(request).or_else(|_| self.try_exchange(request));
        self.launch.binary.check_unchanged()?;
        Ok(answers?.into_iter().filter(|answer| answer.kind != reply::RETIRED).collect())
    }

    fn try_exchange(&mut self, request: &Request) -> Result<Vec<Answer>, SubjectError> {
        let mut process = self.process.take().map_or_else(|| self.start(), Ok)?;
        let Patience { time, if_growing } = self.launch.patience;
        let header = [time.as_millis().clamp(1, i32::MAX as u128) as u32, request.frames.len() as u32];
        process.send([header.map(u32::to_ne_bytes).as_flattened(), &request.frames].concat());
        process.limit_if_growing = if_growing;
        let answers = self.receive(&mut process, request.tasks).map_err(|why| {
            let said = excerpt(&process.errors());
            self.launch.binary.broken(format!("stopped working as a worker: {why}. {said}").trim_end())
        })?;
        self.process = Some(process);
        Ok(answers)
    }

    fn start(&self) -> Result<Process, SubjectError> {
        let Launch { binary, plugin, reports_patterns, block_table, .. } = &self.launch;
        let load = format!("--load-pass-plugin={}", plugin.display());
        let mut command = binary.command(&COMMON_FLAGS)?;
        command.args([&load, "--pass-pipeline=builtin.module(mlir-refute-worker)", "/dev/null"]);
        // Otherwise each child would look up the same symbols again.
        command.env("LD_BIND_NOW", "1");
        command.envs(reports_patterns.then_some(("REFUTE_WORKER_PATTERNS", "1")));
        command.envs(block_table.iter().map(|table| ("REFUTE_WORKER_BLOCKS", table)));
        binary.spawn(command, Errors::Apart)
    }

    fn receive(&mut self, process: &mut Process, tasks: usize) -> Result<Vec<Answer>, String> {
        let mut answers = Vec::with_capacity(tasks);
        let mut answer = Answer::default();
        while answers.len() < tasks {
            match process.pump(&mut self.launch.patience.time.saturating_add(START_LIMIT)) {
                Ok(Progress::Read) => {}
                Ok(Progress::Ended) => return Err("it exited".to_owned()),
                Ok(Progress::TimedOut) => return Err("it does not answer".to_owned()),
                Err(error) => return Err(error.to_string()),
            }
            let mut rest = process.output.as_slice();
            while let Some((kind, payload)) = split_frame(&mut rest) {
                if self.absorb(kind, payload, &mut answer)? {
                    answers.push(std::mem::take(&mut answer));
                }
            }
            let used = process.output.len() - rest.len();
            process.output.drain(..used);
        }
        Ok(answers)
    }

    /// Takes in one frame, and tells whether it completes the answer.
    fn absorb(&mut self, kind: u8, payload: &[u8], answer: &mut Answer) -> Result<bool, String> {
        let text = || String::from_utf8_lossy(payload).into_owned();
        match kind {
            reply::STEP => answer.steps.push(text()),
            reply::DIED => answer.died_in = names::pattern(&text()),
            reply::APPLIED => drop(self.applied.insert(text())),
            reply::TRIED => drop(self.tried.insert(text())),
            reply::BLOCKS => {
                self.blocks.extend(payload.as_chunks().0.iter().map(|&id| u32::from_ne_bytes(id)))
            }
            reply::TEXT
            | reply::UNCHANGED
            | reply::REJECTED
            | reply::DECLINED
            | reply::INVALID
            | reply::BAD_PIPELINE
            | reply::RETIRED
            | reply::CRASH
            | reply::TIMEOUT => (answer.kind, answer.text) = (kind, text()),
            _ => return Err("it wrote something that is no reply".to_owned()),
        }
        Ok(answer.kind != 0)
    }
}

impl Coverage for Worker {
    fn canonicalization_patterns(&mut self, op_names: &[&str]) -> Result<Vec<String>, SubjectError> {
        let answer = self.ask(None, Task::Patterns, &op_names.join(" "))?;
        if answer.kind != reply::TEXT {
            return Err(self.launch.binary.broken("died while listing its patterns"));
        }
        Ok(pattern_names(answer.text.lines()))
    }

    fn take_feedback(&mut self) -> Feedback {
        Feedback {
            kinds: Vec::new(),
            blocks: std::mem::take(&mut self.blocks),
            patterns: pattern_names(self.applied.drain()),
            tried: pattern_names(self.tried.drain()),
        }
    }
}

impl Drop for Worker {
    /// Lets it wait for its last child, whose CPU time would otherwise count for nobody.
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.send_last(Vec::new());
            drop(process.wait(Duration::from_secs(1)));
        }
    }
}

/// Takes the first frame off `bytes`, if it is complete.
fn split_frame<'a>(bytes: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let (&[kind, size @ ..], rest) = bytes.split_first_chunk::<HEADER>()?;
    let (payload, rest) = rest.split_at_checked(u32::from_ne_bytes(size) as usize)?;
    *bytes = rest;
    Some((kind, payload))
}

fn pattern_names(causes: impl Iterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut names: Vec<String> = causes.filter_map(|cause| names::pattern_instance(cause.as_ref())).collect();
    names.sort();
    names.dedup();
    names
}
