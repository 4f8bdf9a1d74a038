//! Runs many programs through one process of the plain binary, and tells what became of each.

use super::binary::Binary;
use super::crash::Stack;
use super::output::MODULE_START;
use super::process::{Errors, Process, Progress};
use super::{COMMON_FLAGS, crash, excerpt};
use crate::ir::MAX_SOURCE_BYTES;
use crate::subject::{Outcome, Patience, SubjectError};
use memchr::memmem;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::sync::PoisonError;
use std::time::Duration;

const MARKER: &str = "// mlir-refute: next program";
/// How long to let output gather after a read of a few bytes. A dying process writes one at a time.
const TRICKLE_PAUSE: Duration = Duration::from_micros(500);
/// What a process may take to start once the disk cache is warm.
const START_ALLOWANCE: Duration = Duration::from_secs(1);

/// What `mlir-opt` did with one chunk of its input.
pub(super) enum Chunk {
    /// It printed this, after whatever the passes printed.
    Printed(String),
    /// It reported an error instead. The position is `line:column: `, or empty.
    Failed { position: String, message: String },
    /// It crashed, hung or printed something else.
    Lost(Outcome),
}

/// A chunk with all that the process printed for it. That is left out of a [`Chunk::Printed`], which holds it.
pub(super) type Reply = (Chunk, String);

fn reply(chunk: Chunk, output: &[u8]) -> Reply {
    let log = if matches!(chunk, Chunk::Printed(_)) { &[] } else { output };
    (chunk, String::from_utf8_lossy(log).into_owned())
}

/// How a dying process is to print its stack.
#[derive(PartialEq)]
enum Dump {
    Addresses,
    Names,
}

#[derive(Clone, Copy)]
pub(super) struct Batch<'a> {
    pub binary: &'a Binary,
    /// For each chunk.
    pub patience: Patience,
    pub flags: &'a [String],
}

impl Batch<'_> {
    /// Starts another process after each death.
    pub fn run(self, inputs: &[&str]) -> Result<Vec<Chunk>, SubjectError> {
        let mut chunks = Vec::with_capacity(inputs.len());
        while chunks.len() < inputs.len() {
            chunks.extend(self.run_until_death(&inputs[chunks.len()..])?.into_iter().map(|(chunk, _)| chunk));
        }
        Ok(chunks)
    }

    /// The results of the first inputs, at least one.
    pub fn run_until_death(self, inputs: &[&str]) -> Result<Vec<Reply>, SubjectError> {
        // An input that holds the marker runs alone, where nothing is split.
        let count = inputs.iter().take_while(|input| !input.contains(MARKER)).count().max(1);
        let mut replies = self.run_process(&inputs[..count], Dump::Addresses)?;
        let last_input = inputs[replies.len() - 1];
        if let Some((Chunk::Lost(Outcome::Crash(crash)), log)) = replies.last_mut()
            && let Some(stack) = Some(crash::stack(log)).filter(|stack| !stack.is_empty())
        {
            crash.frames = self.frames(stack, last_input)?;
        }
        Ok(replies)
    }

    /// Naming the frames costs LLVM as much as a process, so each stack is named once, by another crash.
    fn frames(self, stack: Stack, input: &str) -> Result<Vec<String>, SubjectError> {
        let known = || self.binary.stacks.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(frames) = known().get(&stack) {
            return Ok(frames.clone());
        }
        Ok(match self.run_process(&[input], Dump::Names)?.pop() {
            Some((Chunk::Lost(Outcome::Crash(crash)), _)) => {
                known().entry(stack).or_insert(crash.frames).clone()
            }
            _ => Vec::new(),
        })
    }

    fn run_process(self, inputs: &[&str], dump: Dump) -> Result<Vec<Reply>, SubjectError> {
        let mut command = self.binary.command(&COMMON_FLAGS)?;
        command.args(self.flags);
        command.envs((dump == Dump::Addresses).then_some(("LLVM_ENABLE_SYMBOLIZER_MARKUP", "1")));
        let text = if let [only] = inputs {
            (*only).to_owned()
        } else {
            command.arg(format!("--split-input-file={MARKER}"));
            let padding =
                padding().map_err(|error| self.binary.broken(format!("cannot be started: {error}")))?;
            command.arg(format!("--output-split-marker={MARKER}{padding}"));
            format!("\n{}", inputs.join(&format!("\n{MARKER}\n")))
        };
        let mut process = self.binary.spawn(command, Errors::Merged)?;
        process.send_last(text.into_bytes());
        process.limit_if_growing = self.patience.if_growing;
        let chunks = self.collect(&mut process, inputs);
        // A binary that is being replaced fails in ways that are no findings.
        self.binary.check_unchanged()?;
        chunks.map_err(|error| self.binary.broken(format!("cannot be read from: {error}")))
    }

    fn collect(self, process: &mut Process, inputs: &[&str]) -> io::Result<Vec<Reply>> {
        let mut chunks = Vec::new();
        let mut lines = Lines { added: usize::from(inputs.len() > 1), before: 0 };
        let mut budget = self.patience.time.saturating_add(START_ALLOWANCE);
        let mut searched = 0;
        loop {
            let had = process.output.len();
            let progress = process.pump(&mut budget)?;
            if progress == Progress::Read && process.output.len() - had < 256 {
                std::thread::sleep(TRICKLE_PAUSE);
                budget = budget.saturating_sub(TRICKLE_PAUSE);
            }
            while chunks.len() + 1 < inputs.len()
                && let Some(end) = find_marker(&process.output, searched)
            {
                let chunk = read_chunk(&process.output[..end], lines);
                lines.before += inputs[chunks.len()].matches('\n').count() + 2;
                chunks.push(reply(chunk, &process.output[..end]));
                process.output.drain(..end + MARKER.len());
                (searched, budget) = (0, self.patience.time);
            }
            searched = process.output.len().saturating_sub(MARKER.len() + 2);
            let last = match progress {
                Progress::Read if process.output.len() > MAX_SOURCE_BYTES => {
                    Chunk::Lost(Outcome::Unreadable("the subject floods its output".to_owned()))
                }
                Progress::Read => continue,
                Progress::TimedOut => Chunk::Lost(Outcome::Timeout),
                Progress::Ended => last_chunk(process, budget, lines, chunks.len() + 1 == inputs.len())?,
            };
            chunks.push(reply(last, &process.output));
            return Ok(chunks);
        }
    }
}

/// `mlir-opt` buffers a block of its output. That many spaces after each marker push the marker out before
/// the next program starts, so that a diagnostic, a crash or a hang falls to the right one. More would slow
/// down a stack dump, which quotes the command line.
fn padding() -> io::Result<String> {
    let pipe = File::from(OwnedFd::from(io::pipe()?.0));
    Ok(" ".repeat(pipe.metadata()?.blksize() as usize + 2))
}

fn find_marker(output: &[u8], from: usize) -> Option<usize> {
    let padded = format!("{MARKER}  ");
    let mut places = memmem::find_iter(&output[from..], &padded).map(|at| from + at);
    // A stack dump quotes the command line, marker included.
    places.find(|&at| !output[..at].ends_with(b"="))
}

/// Where a chunk's own lines are in the whole input.
#[derive(Clone, Copy)]
struct Lines {
    /// Lines that were put in front of it.
    added: usize,
    /// Lines of the chunks before it.
    before: usize,
}

fn last_chunk(process: &mut Process, budget: Duration, lines: Lines, is_final: bool) -> io::Result<Chunk> {
    let Some(status) = process.wait(budget)? else { return Ok(Chunk::Lost(Outcome::Timeout)) };
    let output = String::from_utf8_lossy(&process.output);
    Ok(match read_chunk(&process.output, lines) {
        _ if crash::signal(status) == Some(libc::SIGALRM) => Chunk::Lost(Outcome::Timeout),
        _ if crash::is_crash(status, &output) => Chunk::Lost(Outcome::Crash(crash::read(status, &output))),
        // A pass may fail without a word, but then the exit status tells.
        Chunk::Failed { message, .. } if status.success() && (message.is_empty() || !is_final) => {
            let what = format!("the subject printed no module: {}", excerpt(&output));
            Chunk::Lost(Outcome::Unreadable(what.trim_end_matches([':', ' ']).to_owned()))
        }
        chunk => chunk,
    })
}

fn read_chunk(output: &[u8], lines: Lines) -> Chunk {
    // The rest of the padding comes after the diagnostics, so there is some at both ends.
    let output = String::from_utf8_lossy(output.trim_ascii());
    let is_module = |line: &str| [MODULE_START, "module "].iter().any(|start| line.starts_with(start));
    let mut error = None;
    let mut rest = output.lines();
    while let Some(line) = rest.next() {
        if is_module(line) {
            return Chunk::Printed(output.into_owned());
        }
        if let Some((place, message)) = split_diagnostic(line, "error: ") {
            error.get_or_insert_with(|| (position(place, lines).unwrap_or_default(), message.to_owned()));
        }
        // A diagnostic quotes its line of the input, which may well start like a module.
        if rest.clone().nth(1).is_some_and(|next| next.trim() == "^") {
            rest.nth(1);
        }
    }
    // A wrapper may have printed something without ending the line.
    if error.is_none() && output.contains(MODULE_START) && output.contains("\n})") {
        return Chunk::Printed(output.into_owned());
    }
    let (position, message) = error.unwrap_or_default();
    Chunk::Failed { position, message }
}

fn split_diagnostic<'a>(line: &'a str, severity: &str) -> Option<(&'a str, &'a str)> {
    line.split_once(severity).filter(|(place, _)| place.is_empty() || place.ends_with(": "))
}

fn position(place: &str, lines: Lines) -> Option<String> {
    let mut parts = place.strip_suffix(": ")?.rsplit(':');
    let (column, line): (usize, usize) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
    // Older releases count from the start of the chunk, and say so.
    let before = if place.contains("within split at") { 0 } else { lines.before };
    Some(format!("{}:{column}: ", line.checked_sub(lines.added + before)?))
}
