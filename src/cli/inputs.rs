//! Decides which programs of a user's file go through which pipelines: the given ones, or its `RUN` lines'.

use super::files;
use crate::campaign::{Chunk, Environment, Run, SPLIT_MARKER, TestFile, split_marker};
use crate::subject::{Flag, Pipeline, Subject, SubjectError};
use anyhow::anyhow;
use std::path::{Path, PathBuf};

/// The pipelines that the user has named, which replace those of every file.
#[derive(Default)]
pub(super) struct Given {
    pub pipelines: Vec<Pipeline>,
    /// Where the flags ask for the input to be split.
    pub marker: Option<String>,
}

impl Given {
    /// From the flags after `--`.
    pub fn resolve(subject: &mut dyn Subject, flags: &[String]) -> Result<Given, SubjectError> {
        let pipelines = Vec::from_iter(super::subject::given_pipeline(subject, flags)?);
        Ok(Given { pipelines, marker: split_marker(&Flag::parse(flags).unwrap_or_default()) })
    }
}

/// The chunks of a file, and the pipelines that each goes through.
pub(super) struct Input {
    pub path: PathBuf,
    marker: Option<String>,
    pub chunks: Vec<Chunk>,
    pub pipelines: Vec<Pipeline>,
}

/// All that one file asks for.
#[derive(Default)]
pub(super) struct Inputs {
    /// More than one if its `RUN` lines split it in different ways, or read other files.
    pub inputs: Vec<Input>,
    /// Each stands for passes that go unjudged.
    pub errors: Vec<anyhow::Error>,
    pub warnings: Vec<String>,
}

impl Inputs {
    /// Fails only if the subject is broken. What is wrong with the file is among the result's errors.
    pub fn of(subject: &mut dyn Subject, path: &Path, given: &Given) -> Result<Inputs, SubjectError> {
        let file = match files::read(path) {
            Ok(file) => file,
            Err(error) => return Ok(Inputs { errors: vec![error], ..Inputs::default() }),
        };
        let (name, has_assertions) = (subject.identity().name.clone(), subject.has_assertions());
        let found = file.runs(&Environment { path, subject: &name, has_assertions });
        let mut inputs = Inputs::default();
        if !given.pipelines.is_empty() {
            let own_marker = found.runs.iter().find(|run| run.input == path).map(|run| run.marker.clone());
            let marker = given.marker.clone().or(own_marker.unwrap_or(Some(SPLIT_MARKER.into())));
            inputs.add_input(path, &file, marker).pipelines = given.pipelines.clone();
            return Ok(inputs);
        }
        for gap in found.gaps {
            match gap.loses_passes {
                true => inputs.add_error(path, gap.line, format!("cannot follow this RUN line: {}", gap.why)),
                false => inputs.warnings.push(format!("{}:{}: {}", path.display(), gap.line, gap.why)),
            }
        }
        for run in found.runs {
            inputs.add_run(subject, path, &file, run)?;
        }
        Ok(inputs)
    }

    fn add_error(&mut self, path: &Path, line: usize, why: impl std::fmt::Display) {
        self.errors.push(anyhow!("{}:{line}: {why}", path.display()));
    }

    fn add_input(&mut self, path: &Path, file: &TestFile, marker: Option<String>) -> &mut Input {
        let chunks = file.split(marker.as_deref());
        self.inputs.push(Input { path: path.to_owned(), marker, chunks, pipelines: Vec::new() });
        self.inputs.last_mut().expect("one was just added")
    }

    fn add_run(
        &mut self,
        subject: &mut dyn Subject,
        path: &Path,
        file: &TestFile,
        run: Run,
    ) -> Result<(), SubjectError> {
        let mut parts = Vec::new();
        for flags in &run.commands {
            match subject.resolve(&flags.iter().map(Flag::to_string).collect::<Vec<_>>()) {
                Ok(part) => parts.push(part),
                Err(SubjectError::NoPass(_)) => {}
                // The commands before this one can still be judged.
                Err(SubjectError::BadPipeline(why)) => {
                    self.add_error(path, run.line, why);
                    break;
                }
                Err(broken) => return Err(broken),
            }
        }
        if parts.is_empty() {
            return Ok(());
        }
        let known =
            self.inputs.iter().position(|input| input.path == run.input && input.marker == run.marker);
        let input = match known {
            Some(at) => &mut self.inputs[at],
            None if run.input == path => self.add_input(path, file, run.marker),
            None => match files::read(&run.input) {
                Ok(other) => self.add_input(&run.input, &other, run.marker),
                Err(error) => {
                    self.add_error(path, run.line, format!("{error:#}"));
                    return Ok(());
                }
            },
        };
        let pipeline = Pipeline::sequence(&parts);
        if !input.pipelines.contains(&pipeline) {
            input.pipelines.push(pipeline);
        }
        Ok(())
    }

    /// Whether the file asks for nothing at all.
    pub fn names_no_pass(&self) -> bool {
        self.inputs.is_empty() && self.errors.is_empty()
    }
}

impl Input {
    /// The chunks that are no tests of diagnostics.
    pub fn programs(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(|chunk| !chunk.expects_error())
    }
}

pub(super) fn no_pass(path: &Path) -> anyhow::Error {
    anyhow!("{} names no pass in a RUN line or a reproducer; give some after `--`", path.display())
}
