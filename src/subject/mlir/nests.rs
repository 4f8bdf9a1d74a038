//! Runs many programs as nested modules of one module.
//!
//! `mlir-opt` builds a context for each chunk of its input, which costs ten times as much as most passes. So
//! programs share a chunk, called a nest. A failure of one costs the output of the whole nest, and then its
//! log tells which one it was: each program follows an empty function, on which a pass prints a line.

use super::batch::{Batch, Chunk};
use super::output::{MODULE_START, generic_module, inner_modules};
use super::resolve::Resolver;
use crate::subject::{Outcome, Pipeline, SubjectError};

/// Larger nests save little, and more often hold a program that fails.
const SIZE: usize = 48;
/// Fewer programs than this cost less one by one than another process does, or another child of a fork server.
const WORTH_A_PROCESS: usize = 16;
const WORTH_A_FORK: usize = 3;
/// A pass that nearly every tool has, and that prints to standard error, where a crash loses nothing.
const PROGRESS_PASS: &str = "func.func(print-op-stats)";
const PROGRESS_LINE: &str = "Operations encountered:";

/// Whether the text means the same inside another module: it is bare ops in generic form, as we print them.
pub(super) fn can_hold(text: &str) -> bool {
    text.starts_with('"') && !text.starts_with(MODULE_START) && !text.contains("{-#")
}

/// The pipeline that runs `pipeline` on each program of a nest, unless `count` programs are better run alone.
pub(super) fn pipeline(resolver: &Resolver, pipeline: &Pipeline, count: usize) -> Option<Pipeline> {
    let nested = pipeline.nested().filter(|_| count >= WORTH_A_FORK)?;
    let progress = Pipeline::new(PROGRESS_PASS);
    let reports_progress = *pipeline != Pipeline::PARSER && resolver.validate(&progress).is_ok();
    Some(if reports_progress { Pipeline::sequence([&nested, &progress]) } else { nested })
}

/// What `batch` makes of each program. `None` for one that has to be run alone to tell.
pub(super) fn run(batch: &Batch<'_>, programs: &[&str]) -> Result<Vec<Option<Chunk>>, SubjectError> {
    let mut results: Vec<Option<Chunk>> = programs.iter().map(|_| None).collect();
    let mut waiting: Vec<usize> = (0..programs.len()).collect();
    let fewest = if batch.server.is_some() { WORTH_A_FORK } else { WORTH_A_PROCESS };
    while waiting.len() >= fewest {
        let nests: Vec<&[usize]> = waiting.chunks(SIZE).collect();
        let texts: Vec<String> =
            nests.iter().map(|members| nest(members.iter().map(|&at| programs[at]))).collect();
        let replies = batch.run_until_death(&texts.iter().map(String::as_str).collect::<Vec<_>>())?;
        let mut again = nests[replies.len()..].concat();
        for (members, (chunk, log)) in nests.into_iter().zip(replies) {
            for (&at, fate) in members.iter().zip(fates(members.len(), chunk, &log)) {
                match fate {
                    Fate::Known(chunk) => results[at] = Some(chunk),
                    Fate::Bystander => again.push(at),
                    Fate::Suspect => {}
                }
            }
        }
        waiting = again;
    }
    Ok(results)
}

fn nest<'a>(programs: impl Iterator<Item = &'a str>) -> String {
    let mut text = String::from("module {\n");
    for (position, program) in programs.enumerate() {
        text.extend([&format!("func.func private @next{position}()\nmodule {{\n"), program, "\n}\n"]);
    }
    text + "}\n"
}

/// What became of one program of a nest.
enum Fate {
    Known(Chunk),
    /// Another program failed, so this one goes into a new nest.
    Bystander,
    /// It may have failed only for being in a nest, as it does if a pass can run but once in a context.
    Suspect,
}

/// The fate of each of the `count` programs of a nest. Not all are bystanders, so trying again makes progress.
fn fates(count: usize, chunk: Chunk, log: &str) -> Vec<Fate> {
    let all_suspects = || (0..count).map(|_| Fate::Suspect).collect();
    if let Chunk::Printed(text) = &chunk {
        let modules = inner_modules(&generic_module(text));
        let known = |module| Fate::Known(Chunk::Printed(module));
        return if modules.len() == count {
            modules.into_iter().map(known).collect()
        } else {
            all_suspects()
        };
    }
    let logs: Vec<&str> = log.split(PROGRESS_LINE).skip(1).collect();
    if logs.is_empty() || logs.len() > count {
        return all_suspects();
    }
    let has_error = |at: usize| logs.get(at).is_some_and(|log| log.contains("error: "));
    let mut fates: Vec<Fate> =
        (0..count).map(|at| if has_error(at) { Fate::Suspect } else { Fate::Bystander }).collect();
    let last_started = logs.len() - 1;
    match chunk {
        // After the last program comes the printing of all, in which any of them may crash the subject.
        Chunk::Lost(Outcome::Crash(_)) if logs.len() < count => fates[last_started] = Fate::Known(chunk),
        Chunk::Lost(_) => fates[last_started] = Fate::Suspect,
        _ if !(0..count).any(has_error) => return all_suspects(),
        _ => {}
    }
    fates
}
