//! Gets the worker's outcomes from the plain binary, at the price of several runs of each batch.

use super::batch::{Batch, Chunk};
use super::binary::Binary;
use super::{changed, rejection};
use crate::ir::Module;
use crate::subject::{Job, Outcome, Pipeline, Rejected, Source, SubjectError};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

const GENERIC: [&str; 2] = ["--mlir-print-op-generic", "--mlir-print-local-scope"];
const MODULE_START: &str = "\"builtin.module\"(";
/// `mlir-opt` builds a context for each chunk, which costs more than most passes. So this many
/// programs share a chunk as nested modules, and run again one by one if any of them fails.
const NEST: usize = 16;

#[derive(Clone)]
pub(super) struct Plain {
    pub binary: Arc<Binary>,
    pub timeout: Duration,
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
        let mut texts = Vec::new();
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
            for (slot, pipeline) in job.pipelines.iter().enumerate().filter(|_| original.is_ok()) {
                groups.entry(pipeline).or_default().push((index, slot));
            }
            texts.push(Original::new(original.unwrap_or_default()));
        }
        for (pipeline, places) in groups {
            let members: Vec<&Program<'_>> = places.iter().map(|&(index, _)| &programs[index]).collect();
            let mut failed = Vec::new();
            for (&(index, slot), chunk) in places.iter().zip(self.run(&members, pipeline)?) {
                outcomes[index][slot] = match chunk {
                    Chunk::Printed(text) if *pipeline == Pipeline::PARSER => changed(last_module(&text)),
                    Chunk::Printed(text) => texts[index].compare(&text),
                    Chunk::Lost(outcome) => outcome,
                    Chunk::Failed { message, .. } => {
                        failed.push((index, slot));
                        Outcome::Declined(message)
                    }
                };
            }
            let inputs: Vec<&str> = failed.iter().map(|&(index, _)| &*programs[index].text).collect();
            for (&(index, slot), text) in failed.iter().zip(self.invalid_outputs(&inputs, pipeline)?) {
                if let (Some(text), Outcome::Declined(message)) = (text, &outcomes[index][slot]) {
                    outcomes[index][slot] = Outcome::InvalidIr { message: message.clone(), text: Some(text) };
                }
            }
        }
        Ok(outcomes)
    }

    /// One process for one program that is known to verify. It does not tell whether the program changed.
    pub fn rewrite_once(&self, source: Source<'_>, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        let text = source.text();
        Ok(match self.run_each(&[&text], pipeline, true)?.pop() {
            Some(Chunk::Printed(output)) => changed(last_module(&output)),
            Some(Chunk::Lost(outcome)) => outcome,
            Some(Chunk::Failed { message, .. }) => {
                match self.invalid_outputs(&[&text], pipeline)?.pop().flatten() {
                    Some(text) => Outcome::InvalidIr { message, text: Some(text) },
                    None => Outcome::Declined(message),
                }
            }
            None => Outcome::Unreadable("there is no output".into()),
        })
    }

    /// The program as MLIR prints it, in generic form or in its usual syntax.
    pub fn print(&self, source: Source<'_>, generic: bool) -> Result<Result<String, Rejected>, SubjectError> {
        let flags: &[&str] = if generic { &GENERIC } else { &[] };
        Ok(match self.batch(flags).run(&[&source.text()])?.pop() {
            Some(Chunk::Printed(text)) if generic => Ok(last_module(&text).to_owned()),
            Some(Chunk::Printed(text)) => Ok(without_noise(&text).to_owned()),
            Some(Chunk::Failed { position, message }) => Err(Rejected(position + &message)),
            Some(Chunk::Lost(outcome)) => Err(rejection(Some(outcome))),
            None => Err(rejection(None)),
        })
    }

    fn batch<'a>(&'a self, flags: &'a [&'a str]) -> Batch<'a> {
        Batch { binary: &self.binary, timeout: self.timeout, flags }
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
        let (passes, verify) =
            (format!("--pass-pipeline={}", pipeline.anchored()), format!("--verify-each={verify}"));
        self.batch(&[GENERIC[0], GENERIC[1], &passes, &verify]).run(inputs)
    }

    /// The output of each program that could be had cheaply.
    fn run_nested(
        &self,
        programs: &[&Program<'_>],
        pipeline: &Pipeline,
    ) -> Result<Vec<Option<Chunk>>, SubjectError> {
        let mut chunks: Vec<Option<Chunk>> = programs.iter().map(|_| None).collect();
        let nesting: Vec<usize> = (0..programs.len()).filter(|&index| programs[index].nests).collect();
        if nesting.len() < NEST {
            return Ok(chunks);
        }
        let wrap = |text: &str| format!("module {{\n{text}\n}}\n");
        let nest = |members: &[usize]| {
            wrap(&members.iter().map(|&index| wrap(&programs[index].text)).collect::<String>())
        };
        let inputs: Vec<String> = nesting.chunks(NEST).map(nest).collect();
        // An empty nested pipeline does not parse.
        let inside = if *pipeline == Pipeline::PARSER { String::new() } else { pipeline.anchored() };
        let passes = format!("--pass-pipeline=builtin.module({inside})");
        // After one death more are likely, and each would cost a process here and another later.
        let outputs = self
            .batch(&[GENERIC[0], GENERIC[1], &passes])
            .run_until_death(&inputs.iter().map(String::as_str).collect::<Vec<_>>())?;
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

/// A program as MLIR prints it before any pass.
struct Original {
    text: String,
    /// In our own printing. MLIR numbers values across the modules of a nest, and we do not.
    canonical: std::cell::OnceCell<Option<String>>,
}

impl Original {
    fn new(text: String) -> Original {
        Original { text, canonical: <_>::default() }
    }

    fn compare(&self, output: &str) -> Outcome {
        let (before, after) = (last_module(&self.text), last_module(output));
        if before == after {
            return Outcome::Unchanged;
        }
        let canonical = || self.canonical.get_or_init(|| Some(before.parse::<Module>().ok()?.to_string()));
        match changed(after) {
            Outcome::Changed(module)
                if before.lines().count() == after.lines().count()
                    && *canonical() == Some(module.to_string()) =>
            {
                Outcome::Unchanged
            }
            outcome => outcome,
        }
    }
}

/// The last top-level module in generic form, without what passes printed around it.
fn last_module(output: &str) -> &str {
    let module = &output[output.rfind(&format!("\n{MODULE_START}")).map_or(0, |at| at + 1)..];
    let closing = module.find("\n})").map_or(module.len(), |at| at + 1);
    &module[..module[closing..].find('\n').map_or(module.len(), |at| closing + at)]
}

/// The modules directly inside a module, each with its indentation taken off.
fn inner_modules(outer: &str) -> Vec<String> {
    let mut modules: Vec<String> = Vec::new();
    for line in outer.split_inclusive('\n').filter_map(|line| line.strip_prefix("  ")) {
        match modules.last_mut() {
            Some(module) if !line.starts_with(MODULE_START) => module.push_str(line),
            _ => modules.push(line.to_owned()),
        }
    }
    modules
}

/// Usual syntax without the warnings before it, and without a reproducer's settings after it.
fn without_noise(output: &str) -> &str {
    let starts_ir = |line: &str| line.starts_with(['#', '!']) || line.starts_with("module ");
    let start: usize = output.split_inclusive('\n').take_while(|line| !starts_ir(line)).map(str::len).sum();
    output[start..].split("\n{-#\n  external_resources").next().unwrap_or_default()
}
