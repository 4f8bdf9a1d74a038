//! Gets the worker's outcomes from the plain binary, at the price of several runs of each batch.

use super::batch::{Batch, Chunk};
use super::binary::{Binary, START_LIMIT};
use super::fork_server::{self, ForkServer};
use super::output::{BLOB_REFERENCE, GENERIC, LOCAL_SCOPE, MODULE_START, generic_module, usual_syntax};
use super::printed::{self, Printed};
use super::resolve::Resolver;
use super::{COMMON_FLAGS, nests, process, rejection};
use crate::subject::{Job, Outcome, Patience, Pipeline, Rejected, Source, SubjectError};
use std::sync::Arc;

const NO_VERIFIER: &str = "--verify-each=false";

#[derive(PartialEq)]
enum Verifier {
    On,
    Off,
}

pub(super) struct Plain {
    pub binary: Arc<Binary>,
    pub resolver: Arc<Resolver>,
    pub patience: Patience,
    pub server: Option<ForkServer>,
}

impl Plain {
    pub fn new(binary: Binary, patience: Patience) -> Plain {
        let binary = Arc::new(binary);
        Plain { resolver: Arc::new(Resolver::new(Arc::clone(&binary))), binary, patience, server: None }
    }

    /// The same binary, run in a fresh process each time.
    pub fn without_server(&self) -> Plain {
        Plain {
            binary: Arc::clone(&self.binary),
            resolver: Arc::clone(&self.resolver),
            patience: self.patience,
            server: None,
        }
    }

    /// For another thread.
    pub fn connect(&self) -> Plain {
        Plain { server: self.server.as_ref().map(ForkServer::another), ..self.without_server() }
    }

    /// Checks that the binary takes `mlir-opt`'s flags, and prints an empty module when it is given one.
    pub fn self_test(&self) -> Result<(), SubjectError> {
        let mut command = self.binary.command(&COMMON_FLAGS)?;
        command.args([GENERIC, LOCAL_SCOPE]);
        let finished = process::run_on(command, "module {}", START_LIMIT)
            .map_err(|error| self.binary.broken(format!("cannot be started: {error}")))?;
        // `mlir-opt` goes on without a plugin that it cannot load.
        if finished.text.contains("Failed to load ") {
            return Err(self.binary.broken(format!("cannot load a plugin\n{finished}")));
        }
        if finished.succeeded() && finished.text.contains(MODULE_START) {
            return Ok(());
        }
        let advice = "A tool with other flags can be run through --command.";
        Err(self.binary.broken(format!("does not work as an mlir-opt. {advice}\n{finished}")))
    }

    pub fn rewrite(&self, jobs: &[Job<'_>]) -> Result<Vec<Vec<Outcome>>, SubjectError> {
        printed::outcomes(jobs, |texts, pipeline| {
            let printed = self.interpret(texts, self.run(texts, pipeline)?, pipeline)?;
            // For a batch of generated programs, that would halve the rate.
            if jobs.len() == 1 { self.read_back(texts, printed, pipeline) } else { Ok(printed) }
        })
    }

    /// The outcomes of the programs that one process gets to. It calls an untouched program changed, and one
    /// that does not verify declined.
    pub fn rewrite_until_death(
        &self,
        texts: &[&str],
        pipeline: &Pipeline,
    ) -> Result<Vec<Outcome>, SubjectError> {
        let replies = self.batch(pipeline, Verifier::On).run_until_death(texts)?;
        let chunks = replies.into_iter().map(|(chunk, _)| chunk).collect();
        let printed = self.read_back(texts, self.interpret(texts, chunks, pipeline)?, pipeline)?;
        Ok(printed.into_iter().map(printed::outcome).collect())
    }

    /// The outcome of one program, without a second process to see that the output can be read again.
    pub fn rewrite_trustingly(&self, text: &str, pipeline: &Pipeline) -> Result<Outcome, SubjectError> {
        let (chunk, _) = self.batch(pipeline, Verifier::On).run_until_death(&[text])?.remove(0);
        Ok(printed::outcome(self.interpret(&[text], vec![chunk], pipeline)?.remove(0)))
    }

    /// Makes invalid IR of each output that the binary cannot parse again, unless that was so before the pipeline.
    fn read_back(
        &self,
        inputs: &[&str],
        mut printed: Vec<Printed>,
        pipeline: &Pipeline,
    ) -> Result<Vec<Printed>, SubjectError> {
        if *pipeline == Pipeline::PARSER {
            return Ok(printed);
        }
        let outputs: Vec<&str> = printed.iter().flatten().map(String::as_str).collect();
        let chunks = self.batch(&Pipeline::PARSER, Verifier::On).run(&outputs)?;
        let pairs = inputs.iter().zip(&mut printed).filter(|(_, output)| output.is_ok());
        for ((input, output), chunk) in pairs.zip(chunks) {
            if let Chunk::Failed { message, .. } = chunk
                && let Ok(original) = self.print_generic(Source::Text(input))?
                && self.print_generic(Source::Text(&original))?.is_ok()
            {
                let message = format!("the output does not parse again: {message}");
                *output = Err(Outcome::InvalidIr { message, text: output.as_ref().ok().cloned() });
            }
        }
        Ok(printed)
    }

    /// Runs one program without the verifier and with one more flag. Gives all that was printed too.
    pub fn run_unverified(
        &self,
        text: &str,
        pipeline: &Pipeline,
        flag: &str,
    ) -> Result<(Chunk, String), SubjectError> {
        let scope = (!text.contains(BLOB_REFERENCE)).then_some(LOCAL_SCOPE);
        let more: Vec<&str> = [NO_VERIFIER, flag].into_iter().chain(scope).collect();
        let (chunk, log) = self.batch_with(flags(pipeline, &more)).run_until_death(&[text])?.remove(0);
        let log = if let Chunk::Printed(text) = &chunk { text.clone() } else { log };
        Ok((chunk, log))
    }

    pub fn print_generic(&self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        let text = source.text();
        let (texts, pipeline) = ([&*text], Pipeline::PARSER);
        let printed = self.interpret(&texts, self.run(&texts, &pipeline)?, &pipeline)?.remove(0);
        Ok(printed.map_err(|outcome| rejection(Some(outcome))))
    }

    pub fn print_usual_syntax(&self, source: Source<'_>) -> Result<Result<String, Rejected>, SubjectError> {
        Ok(match self.batch_with(Vec::new()).run(&[&source.text()])?.remove(0) {
            Chunk::Printed(text) => Ok(usual_syntax(&text)),
            Chunk::Failed { position, message } => Err(Rejected(position + &message)),
            Chunk::Lost(outcome) => Err(rejection(Some(outcome))),
        })
    }

    /// Runs a pipeline and prints in generic form.
    fn batch(&self, pipeline: &Pipeline, verifier: Verifier) -> Batch<'_> {
        let verifies = verifier == Verifier::On;
        let more: &[&str] = if verifies { &[LOCAL_SCOPE] } else { &[LOCAL_SCOPE, NO_VERIFIER] };
        let server = self.server.as_ref().filter(|_| pipeline.is_textual());
        let server = server.map(|server| (server, fork_server::settings(pipeline, verifies)));
        Batch { server, ..self.batch_with(flags(pipeline, more)) }
    }

    fn batch_with(&self, flags: Vec<String>) -> Batch<'_> {
        Batch { binary: &self.binary, patience: self.patience, flags, server: None }
    }

    /// Runs in nests what can be, and the rest one by one.
    fn run(&self, texts: &[&str], pipeline: &Pipeline) -> Result<Vec<Chunk>, SubjectError> {
        let mut chunks: Vec<Option<Chunk>> = texts.iter().map(|_| None).collect();
        let select = |indices: &[usize]| indices.iter().map(|&index| texts[index]).collect::<Vec<_>>();
        let nesting: Vec<usize> = (0..texts.len()).filter(|&index| nests::can_hold(texts[index])).collect();
        if let Some(nested) = nests::pipeline(&self.resolver, pipeline, nesting.len()) {
            let results = nests::run(&self.batch(&nested, Verifier::On), &select(&nesting))?;
            nesting.into_iter().zip(results).for_each(|(index, chunk)| chunks[index] = chunk);
        }
        let left: Vec<usize> = (0..texts.len()).filter(|&index| chunks[index].is_none()).collect();
        let results = self.batch(pipeline, Verifier::On).run(&select(&left))?;
        left.into_iter().zip(results).for_each(|(index, chunk)| chunks[index] = Some(chunk));
        Ok(chunks.into_iter().flatten().collect())
    }

    /// What the chunks that `pipeline` made of the first `texts` mean. Some take another run to tell.
    fn interpret(
        &self,
        texts: &[&str],
        chunks: Vec<Chunk>,
        pipeline: &Pipeline,
    ) -> Result<Vec<Printed>, SubjectError> {
        let has_failed = |(_, chunk): &(&&str, &Chunk)| matches!(chunk, Chunk::Failed { .. });
        let failed: Vec<&str> = texts.iter().zip(&chunks).filter(has_failed).map(|(text, _)| *text).collect();
        let mut invalid_outputs = self.invalid_outputs(&failed, pipeline)?.into_iter();
        let interpret = |(text, chunk): (&&str, Chunk)| {
            Ok(match chunk {
                Chunk::Printed(output) if output.contains(BLOB_REFERENCE) => Ok(self
                    .with_blobs(text, pipeline)?
                    .unwrap_or_else(|| generic_module(&output).into_owned())),
                Chunk::Printed(output) => Ok(generic_module(&output).into_owned()),
                Chunk::Failed { position, message } => Err(match invalid_outputs.next().flatten() {
                    _ if *pipeline == Pipeline::PARSER => Outcome::Rejected(position + &message),
                    None => Outcome::Declined(message),
                    text => Outcome::InvalidIr { message, text },
                }),
                Chunk::Lost(outcome) => Err(outcome),
            })
        };
        texts.iter().zip(chunks).map(interpret).collect()
    }

    /// The output together with the data of its `dense_resource` attributes, which a local scope leaves out.
    fn with_blobs(&self, text: &str, pipeline: &Pipeline) -> Result<Option<String>, SubjectError> {
        Ok(match self.batch_with(flags(pipeline, &[])).run(&[text])?.pop() {
            Some(Chunk::Printed(output)) => Some(generic_module(&output).into_owned()),
            _ => None,
        })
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
                let mut chunks = self.batch(&prefix, Verifier::On).run(&select(&failing))?.into_iter();
                (open, failing) =
                    failing.into_iter().partition(|_| matches!(chunks.next(), Some(Chunk::Printed(_))));
            }
            let unverified = self.batch(&prefix, Verifier::Off).run(&select(&failing))?;
            for (&index, chunk) in failing.iter().zip(unverified) {
                if let Chunk::Printed(text) = chunk {
                    outputs[index] = Some(generic_module(&text).into_owned());
                }
            }
        }
        Ok(outputs)
    }
}

/// The flags that run a pipeline and print its result in generic form, and some more.
fn flags(pipeline: &Pipeline, more: &[&str]) -> Vec<String> {
    let own = [GENERIC].into_iter().chain(more.iter().copied());
    pipeline.arguments().into_iter().chain(own.map(String::from)).collect()
}
