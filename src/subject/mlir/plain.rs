//! Gets the worker's outcomes from the plain binary, at the price of several runs of each batch.

use super::batch::{Batch, Chunk};
use super::binary::{Binary, START_LIMIT};
use super::output::{MODULE_START, inner_modules, last_module, usual_syntax};
use super::{COMMON_FLAGS, changed, process, rejection};
use crate::subject::{Job, Outcome, Patience, Pipeline, Rejected, Source, SubjectError};
use rustc_hash::FxHashMap;
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;

const GENERIC: [&str; 2] = ["--mlir-print-op-generic", "--mlir-print-local-scope"];
/// `mlir-opt` builds a context for each chunk, which costs more than most passes. So this many
/// programs share a chunk as nested modules, and run again one by one if any of them fails.
const NEST: usize = 16;

#[derive(Clone)]
pub(super) struct Plain {
    pub binary: Arc<Binary>,
    pub patience: Patience,
}

struct Program<'a> {
    text: Cow<'a, str>,
    /// Whether it means the same inside another module.
    nests: bool,
}

impl<'a> Program<'a> {
    fn new(source: Source<'a>) -> Program<'a> {
        let text = source.text();
        Program { nests: matches!(source, Source::Ir(_)) && !text.starts_with(MODULE_START), text }
    }
}

impl Plain {
    pub fn rewrite(&self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        let programs: Vec<Program<'_>> = jobs.iter().map(|job| Program::new(job.source)).collect();
        // Only MLIR can tell what a program looks like with its defaults filled in.
        let originals = self.run(&programs.iter().collect::<Vec<_>>(), &Pipeline::PARSER)?;
        let mut outcomes = Vec::new();
        let mut groups: BTreeMap<&Pipeline, Vec<(usize, usize)>> = BTreeMap::new();
        let mut versions = Vec::new();
        for (index, (job, original)) in jobs.iter().zip(originals).enumerate() {
            let original = match original {
                Chunk::Printed(text) => Ok(text),
                Chunk::Failed { position, message } => Err(Outcome::Rejected(position + &message)),
                Chunk::Lost(outcome) => Err(outcome),
            };
            outcomes.push(vec![
                original.as_ref().err().cloned().unwrap_or(Outcome::Unchanged);
                job.pipelines.len()
            ]);
            for (slot, pipeline) in job.pipelines.iter().enumerate() {
                match &original {
                    Ok(text) if *pipeline == Pipeline::PARSER => {
                        outcomes[index][slot] = changed(last_module(text))
                    }
                    Ok(_) => groups.entry(pipeline).or_default().push((index, slot)),
                    Err(_) => {}
                }
            }
            versions.push(Versions::new(&original.unwrap_or_default()));
        }
        for (pipeline, places) in groups {
            let members: Vec<&Program<'_>> = places.iter().map(|&(index, _)| &programs[index]).collect();
            let outcome = |(&(index, _), chunk): (&(usize, usize), Chunk)| {
                chunk.outcome(|text| versions[index].outcome(text))
            };
            let mut found: Vec<Outcome> =
                places.iter().zip(self.run(&members, pipeline)?).map(outcome).collect();
            self.find_invalid(members.iter().map(|member| &*member.text).zip(&mut found), pipeline)?;
            for ((index, slot), outcome) in places.into_iter().zip(found) {
                outcomes[index][slot] = outcome;
            }
        }
        Ok(outcomes)
    }

    /// The outcomes of the programs that one process gets to. It calls an untouched program changed, and one
    /// that does not verify declined.
    pub fn rewrite_until_death(
        &self,
        texts: &[&str],
        pipeline: &Pipeline,
    ) -> Result<Vec<Outcome>, SubjectError> {
        let chunks = self.batch(&flags(pipeline, true)).run_until_death(texts)?;
        let outcome = |chunk: Chunk| chunk.outcome(|text| changed(last_module(text)));
        let mut outcomes: Vec<Outcome> = chunks.into_iter().map(outcome).collect();
        self.find_invalid(texts.iter().copied().zip(&mut outcomes), pipeline)?;
        Ok(outcomes)
    }

    /// Corrects the outcomes that pass for declined, where it was the verifier that failed.
    fn find_invalid<'a>(
        &self,
        results: impl Iterator<Item = (&'a str, &'a mut Outcome)>,
        pipeline: &Pipeline,
    ) -> Result<(), SubjectError> {
        let (inputs, outcomes): (Vec<_>, Vec<_>) =
            results.filter(|(_, outcome)| matches!(outcome, Outcome::Declined(_))).unzip();
        for (outcome, text) in outcomes.into_iter().zip(self.invalid_outputs(&inputs, pipeline)?) {
            if let (Outcome::Declined(message), Some(_)) = (&*outcome, &text) {
                *outcome = Outcome::InvalidIr { message: message.clone(), text };
            }
        }
        Ok(())
    }

    /// Checks that the binary takes `mlir-opt`'s flags, and prints an empty module when it is given one.
    pub fn self_test(&self) -> Result<(), SubjectError> {
        let mut command = self.binary.command(&COMMON_FLAGS)?;
        command.args(GENERIC);
        let finished = process::run_on(command, "module {}", START_LIMIT)
            .map_err(|error| self.binary.broken(format!("cannot be started: {error}")))?;
        match finished.succeeded() && finished.text.contains(MODULE_START) {
            true => Ok(()),
            false => Err(self.binary.broken(format!("does not work as an mlir-opt\n{finished}"))),
        }
    }

    /// The program as MLIR prints it, in generic form or in its usual syntax.
    pub fn print(&self, source: Source<'_>, generic: bool) -> Result<Result<String, Rejected>, SubjectError> {
        let flags = if generic { GENERIC.map(String::from).into() } else { Vec::new() };
        Ok(match self.batch(&flags).run(&[&source.text()])?.pop() {
            Some(Chunk::Printed(text)) if generic => Ok(last_module(&text).to_owned()),
            Some(Chunk::Printed(text)) => Ok(usual_syntax(&text)),
            Some(Chunk::Failed { position, message }) => Err(Rejected(position + &message)),
            Some(Chunk::Lost(outcome)) => Err(rejection(Some(outcome))),
            None => Err(rejection(None)),
        })
    }

    fn batch<'a>(&'a self, flags: &'a [String]) -> Batch<'a> {
        Batch { binary: &self.binary, patience: self.patience, flags }
    }

    fn run(&self, programs: &[&Program<'_>], pipeline: &Pipeline) -> Result<Vec<Chunk>, SubjectError> {
        let mut chunks = self.run_nested(programs, pipeline)?;
        let left: Vec<usize> = (0..programs.len()).filter(|&index| chunks[index].is_none()).collect();
        let inputs: Vec<&str> = left.iter().map(|&index| &*programs[index].text).collect();
        for (index, chunk) in left.into_iter().zip(self.run_each(&inputs, pipeline, true)?) {
            chunks[index] = Some(chunk);
        }
        Ok(chunks.into_iter().flatten().collect())
    }

    fn run_each(
        &self,
        inputs: &[&str],
        pipeline: &Pipeline,
        verify: bool,
    ) -> Result<Vec<Chunk>, SubjectError> {
        self.batch(&flags(pipeline, verify)).run(inputs)
    }

    /// The output of each program that could be had cheaply.
    fn run_nested(
        &self,
        programs: &[&Program<'_>],
        pipeline: &Pipeline,
    ) -> Result<Vec<Option<Chunk>>, SubjectError> {
        let mut chunks: Vec<Option<Chunk>> = programs.iter().map(|_| None).collect();
        let nesting: Vec<usize> = (0..programs.len()).filter(|&index| programs[index].nests).collect();
        let Some(nested) = pipeline.nested().filter(|_| nesting.len() >= NEST) else { return Ok(chunks) };
        let wrap = |text: &str| format!("module {{\n{text}\n}}\n");
        let nest = |members: &[usize]| {
            wrap(&members.iter().map(|&index| wrap(&programs[index].text)).collect::<String>())
        };
        let inputs: Vec<String> = nesting.chunks(NEST).map(nest).collect();
        let outputs = self.run_each(&inputs.iter().map(String::as_str).collect::<Vec<_>>(), &nested, true)?;
        for (members, output) in nesting.chunks(NEST).zip(outputs) {
            let Chunk::Printed(text) = output else { continue };
            let modules = inner_modules(last_module(&text));
            if modules.len() == members.len() {
                members
                    .iter()
                    .zip(modules)
                    .for_each(|(&index, text)| chunks[index] = Some(Chunk::Printed(text)));
            }
        }
        Ok(chunks)
    }

    /// For programs on which the pipeline failed: the IR, where it was the verifier that failed.
    ///
    /// `mlir-opt` reports both alike, but only a failure of the pass remains without the verifier.
    fn invalid_outputs(
        &self,
        inputs: &[&str],
        pipeline: &Pipeline,
    ) -> Result<Vec<Option<String>>, SubjectError> {
        let passes = pipeline.passes();
        let mut outputs = vec![None; inputs.len()];
        let mut open: Vec<usize> = (0..inputs.len()).collect();
        let select = |indices: &[usize]| indices.iter().map(|&index| inputs[index]).collect::<Vec<_>>();
        // No pass may see invalid IR, so stop each program at the pass where it failed.
        for length in 1..=passes.len() {
            let prefix = Pipeline::sequence(&passes[..length]);
            let mut failing = std::mem::take(&mut open);
            if length < passes.len() {
                let mut chunks = self.run_each(&select(&failing), &prefix, true)?.into_iter();
                (open, failing) =
                    failing.into_iter().partition(|_| matches!(chunks.next(), Some(Chunk::Printed(_))));
            }
            for (&index, chunk) in failing.iter().zip(self.run_each(&select(&failing), &prefix, false)?) {
                if let Chunk::Printed(text) = chunk {
                    outputs[index] = Some(last_module(&text).to_owned());
                }
            }
        }
        Ok(outputs)
    }
}

fn flags(pipeline: &Pipeline, verify: bool) -> Vec<String> {
    let own = GENERIC.into_iter().chain((!verify).then_some("--verify-each=false"));
    pipeline.arguments().into_iter().chain(own.map(String::from)).collect()
}

/// The versions of one program that MLIR has printed, each with its outcome.
struct Versions(Vec<(String, Outcome)>);

impl Versions {
    fn new(original: &str) -> Versions {
        Versions(vec![(renumbered(last_module(original)), Outcome::Unchanged)])
    }

    fn outcome(&mut self, output: &str) -> Outcome {
        let text = last_module(output);
        let key = renumbered(text);
        let at = self.0.iter().position(|version| version.0 == key).unwrap_or_else(|| {
            self.0.push((key, changed(text)));
            self.0.len() - 1
        });
        self.0[at].1.clone()
    }
}

/// The text with its values numbered by their first mention. MLIR counts across the modules of a nest.
fn renumbered(text: &str) -> String {
    let (mut numbers, mut digits) = (FxHashMap::default(), itoa::Buffer::new());
    let mut pieces = text.trim_end().split('%');
    let mut result = String::with_capacity(text.len());
    result.extend(pieces.next());
    for piece in pieces {
        let (name, rest) = piece.split_at(piece.bytes().take_while(u8::is_ascii_alphanumeric).count());
        let next = numbers.len();
        result.extend(["%", digits.format(*numbers.entry(name).or_insert(next)), rest]);
    }
    result
}
