//! Turns an `mlir-opt`'s flags into a [`Pipeline`], by asking the binary what each of them is.
//!
//! The pipeline keeps the names that the user typed. What `--dump-pass-pipeline` prints is only looked at, and
//! never run: it may name passes that are not registered, and it omits what a registered pipeline sets in C++.

use super::binary::{Binary, START_LIMIT};
use super::{excerpt, process};
use crate::subject::{Flag, Pipeline, SubjectError, flags};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Each question costs a process, so all connections share the answers.
pub(super) struct Resolver {
    binary: Arc<Binary>,
    /// The pass of each flag, or `None` for a tool option.
    meanings: Mutex<FxHashMap<Flag, Option<Pipeline>>>,
    accepted: Mutex<FxHashSet<Pipeline>>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Resolver {
    pub fn new(binary: Arc<Binary>) -> Resolver {
        Resolver { binary, meanings: Mutex::default(), accepted: Mutex::default() }
    }

    pub fn resolve(&self, words: &[String]) -> Result<Pipeline, SubjectError> {
        let (mut parts, mut tool_options) = (Vec::new(), Vec::new());
        for flag in flags::choosing_passes(words)? {
            match self.meaning(&flag)? {
                Some(part) => parts.push(part),
                None => tool_options.push(flag.to_string()),
            }
        }
        let pipeline = Pipeline::sequence(&parts).with_tool_options(tool_options);
        if pipeline.passes().is_empty() {
            return Err(SubjectError::NoPass(words.join(" ")));
        }
        self.validate(&pipeline)?;
        Ok(pipeline)
    }

    /// Fails with the binary's reason to refuse the pipeline.
    pub fn validate(&self, pipeline: &Pipeline) -> Result<(), SubjectError> {
        if !lock(&self.accepted).contains(pipeline) {
            self.dump(&pipeline.arguments())?;
            lock(&self.accepted).insert(pipeline.clone());
        }
        Ok(())
    }

    fn meaning(&self, flag: &Flag) -> Result<Option<Pipeline>, SubjectError> {
        if let Some(known) = flag.pipeline().map(Some).or_else(|| lock(&self.meanings).get(flag).cloned()) {
            return Ok(known);
        }
        let meaning = self.ask_meaning(flag)?;
        lock(&self.meanings).insert(flag.clone(), meaning.clone());
        Ok(meaning)
    }

    fn ask_meaning(&self, flag: &Flag) -> Result<Option<Pipeline>, SubjectError> {
        let pass = flag.pass();
        let dumped = match self.dump(&[flag.to_string()]) {
            Ok(dumped) => dumped,
            // A pass from a plugin has no flag, but its name will do.
            Err(refusal) => return self.validate(&pass).map(|()| Some(pass)).map_err(|_| refusal),
        };
        Ok(match &dumped.passes()[..] {
            [] => None,
            // The dump shows where the pass is nested.
            [only] if only.name() == flag.name => Some(only.with_options(&pass.options())),
            _ if self.dump(&pass.arguments()).is_ok_and(|textual| textual == dumped) => Some(pass),
            _ => Some(pass.given_as_flags()),
        })
    }

    /// The passes that the binary would run for these arguments, with all their options spelled out.
    pub fn dump(&self, arguments: &[String]) -> Result<Pipeline, SubjectError> {
        let mut command = self.binary.command(&["--dump-pass-pipeline"])?;
        command.args(arguments);
        let finished = process::run(command, START_LIMIT)
            .map_err(|error| self.binary.broken(format!("cannot be started: {error}")))?;
        // The passes go on to run on an empty module. How they like that is of no concern.
        let dumped =
            finished.text.split_once("Pass Manager with ").and_then(|(_, rest)| rest.split_once('\n'));
        let is_misplaced =
            |line: &&str| line.contains("unable to schedule pass") || line.contains("Can't add pass");
        let is_refusal = finished.status.and_then(|status| status.code()) == Some(1);
        match (dumped, finished.text.lines().find(is_misplaced)) {
            (Some((_, text)), None) => Ok(read_dump(text)),
            (_, Some(line)) => Err(SubjectError::BadPipeline(explanation(line))),
            _ if is_refusal && !finished.text.trim().is_empty() => {
                Err(SubjectError::BadPipeline(explanation(&finished.text)))
            }
            _ => Err(self.binary.broken(format!("does not answer `--dump-pass-pipeline`\n{finished}"))),
        }
    }
}

/// Older releases print one line. Newer ones indent, and close on a line of their own.
fn read_dump(text: &str) -> Pipeline {
    let mut pipeline = String::new();
    for line in text.lines() {
        pipeline.push_str(line.trim());
        if !line.starts_with(' ') && line.ends_with(')') {
            break;
        }
    }
    Pipeline::new(&pipeline)
}

/// The binary's complaint without its locations and its advice to try `--help`.
fn explanation(output: &str) -> String {
    let is_quote = |line: &str| line.trim() == "^";
    let lines: Vec<&str> = output.lines().collect();
    let is_complaint = |&(at, line): &(usize, &&str)| {
        !line.trim().is_empty() && !is_quote(line) && !lines.get(at + 1).is_some_and(|next| is_quote(next))
    };
    let reasons = lines.iter().enumerate().filter(is_complaint).map(|(_, line)| {
        let line = line.rsplit("error: ").next().unwrap_or(line);
        line.split("  Try: ").next().unwrap_or(line).trim()
    });
    excerpt(&reasons.take(2).collect::<Vec<_>>().join("; "))
}
