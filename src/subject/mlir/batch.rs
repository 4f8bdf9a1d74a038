//! Runs many programs through one process of the plain binary, and tells what became of each.

use super::binary::Binary;
use super::crash::Stack;
use super::fork_server::{self, ForkServer};
use super::output::{GENERIC, LOCAL_SCOPE, MODULE_START};
use super::process::{Errors, Process, Progress};
use super::{COMMON_FLAGS, crash, excerpt};
use crate::ir::MAX_SOURCE_BYTES;
use crate::subject::{Outcome, Patience, SubjectError};
use memchr::memmem;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::MetadataExt;
use std::process::{Command, ExitStatus};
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

/// How to run programs.
pub(super) struct Batch<'a> {
    pub binary: &'a Binary,
    /// For each chunk.
    pub patience: Patience,
    pub flags: Vec<String>,
    /// A server that can stand in for a process with those flags, and its [`fork_server::settings`] to do so.
    pub server: Option<(&'a ForkServer, String)>,
}

impl Batch<'_> {
    /// Starts another process after each death.
    pub fn run(&self, inputs: &[&str]) -> Result<Vec<Chunk>, SubjectError> {
        let mut chunks = Vec::with_capacity(inputs.len());
        while chunks.len() < inputs.len() {
            chunks.extend(self.run_until_death(&inputs[chunks.len()..])?.into_iter().map(|(chunk, _)| chunk));
        }
        Ok(chunks)
    }

    /// The results of the first inputs, at least one.
    pub fn run_until_death(&self, inputs: &[&str]) -> Result<Vec<Reply>, SubjectError> {
        // An input that holds the marker runs alone, where nothing is split.
        let count = inputs.iter().take_while(|input| !input.contains(MARKER)).count().max(1);
        let mut replies = match self.run_on_server(&inputs[..count])? {
            Some(replies) => replies,
            None => self.run_process(&inputs[..count], Dump::Addresses)?,
        };
        let last_input = inputs[replies.len() - 1];
        if let Some((Chunk::Lost(Outcome::Crash(crash)), log)) = replies.last_mut()
            && let Some(stack) = Some(crash::stack(log)).filter(|stack| !stack.is_empty())
        {
            crash.frames = self.frames(stack, last_input)?;
        }
        Ok(replies)
    }

    /// Naming the frames costs LLVM as much as a process, so each stack is named once, by another crash.
    fn frames(&self, stack: Stack, input: &str) -> Result<Vec<String>, SubjectError> {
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

    fn run_process(&self, inputs: &[&str], dump: Dump) -> Result<Vec<Reply>, SubjectError> {
        let splits = inputs.len() > 1;
        let mut command = self.command(dump, splits)?;
        command.args(&self.flags);
        let mut process = self.binary.spawn(command, Errors::Merged)?;
        process.send_last(if splits { joined(inputs) } else { inputs[0].to_owned() }.into_bytes());
        Ok(self.collect(&mut process, inputs, splits)?.0)
    }

    /// `None` if a process of its own has to run these inputs.
    fn run_on_server(&self, inputs: &[&str]) -> Result<Option<Vec<Reply>>, SubjectError> {
        let is_fit = |input: &&str| !input.contains(MARKER) && !input.contains("mlir_reproducer");
        let Some((server, settings)) = self.server.as_ref().filter(|_| inputs.iter().all(is_fit)) else {
            return Ok(None);
        };
        let start = || {
            let mut command = self.command(Dump::Addresses, true)?;
            server.prepare(command.args([GENERIC, LOCAL_SCOPE]));
            self.binary.spawn(command, Errors::Merged)
        };
        let mut process = server.idle.take().map_or_else(start, Ok)?;
        let inputs: Vec<String> = inputs.iter().map(|input| format!("{input}{settings}")).collect();
        let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
        process.send(fork_server::request(&joined(&inputs)));
        let (replies, ending) = self.collect(&mut process, &inputs, true)?;
        if ending == Ending::OfChild {
            server.idle.set(Some(process));
        }
        // No program can bring down the server itself, so its death is no finding.
        Ok((ending != Ending::OfProcess).then_some(replies))
    }

    fn command(&self, dump: Dump, splits: bool) -> Result<Command, SubjectError> {
        let mut command = self.binary.command(&COMMON_FLAGS)?;
        command.envs((dump == Dump::Addresses).then_some(("LLVM_ENABLE_SYMBOLIZER_MARKUP", "1")));
        if splits {
            let padding =
                padding().map_err(|error| self.binary.broken(format!("cannot be started: {error}")))?;
            command.arg(format!("--split-input-file={MARKER}"));
            command.arg(format!("--output-split-marker={MARKER}{padding}"));
        }
        Ok(command)
    }

    fn collect(
        &self,
        process: &mut Process,
        inputs: &[&str],
        splits: bool,
    ) -> Result<(Vec<Reply>, Ending), SubjectError> {
        process.limit_if_growing = self.patience.if_growing;
        let collected = self.read_replies(process, inputs, Lines { added: usize::from(splits), before: 0 });
        // A binary that is being replaced fails in ways that are no findings.
        self.binary.check_unchanged()?;
        collected.map_err(|error| self.binary.broken(format!("cannot be read from: {error}")))
    }

    fn read_replies(
        &self,
        process: &mut Process,
        inputs: &[&str],
        mut lines: Lines,
    ) -> io::Result<(Vec<Reply>, Ending)> {
        let mut replies = Vec::new();
        let mut budget = self.patience.time.saturating_add(START_ALLOWANCE);
        let mut searched = 0;
        loop {
            let had = process.output.len();
            let progress = process.pump(&mut budget)?;
            let is_trickle = process.output.len() - had < 256;
            let child_status = fork_server::take_status(&mut process.output);
            while replies.len() + 1 < inputs.len()
                && let Some(end) = find_marker(&process.output, searched.min(process.output.len()))
            {
                let chunk = read_chunk(&process.output[..end], lines);
                lines.before += inputs[replies.len()].matches('\n').count() + 2;
                replies.push(reply(chunk, &process.output[..end]));
                process.output.drain(..end + MARKER.len());
                (searched, budget) = (0, self.patience.time);
            }
            searched = process.output.len().saturating_sub(MARKER.len() + 2);

            let is_final = replies.len() + 1 == inputs.len();
            let (last, ending) = match (child_status, progress) {
                (Some(status), _) => (last_chunk(&process.output, status, lines, is_final), Ending::OfChild),
                (_, Progress::Read) if process.output.len() > MAX_SOURCE_BYTES => (
                    Chunk::Lost(Outcome::Unreadable("the subject floods its output".to_owned())),
                    Ending::Abandoned,
                ),
                (_, Progress::Read) => {
                    if is_trickle {
                        std::thread::sleep(TRICKLE_PAUSE);
                        budget = budget.saturating_sub(TRICKLE_PAUSE);
                    }
                    continue;
                }
                (_, Progress::TimedOut) => (Chunk::Lost(Outcome::Timeout), Ending::Abandoned),
                (_, Progress::Ended) => match process.wait(budget)? {
                    Some(status) => (last_chunk(&process.output, status, lines, is_final), Ending::OfProcess),
                    None => (Chunk::Lost(Outcome::Timeout), Ending::Abandoned),
                },
            };
            replies.push(reply(last, &std::mem::take(&mut process.output)));
            return Ok((replies, ending));
        }
    }
}

/// How the output for some inputs came to an end.
#[derive(PartialEq)]
enum Ending {
    OfProcess,
    /// A fork server's child has ended, and the server waits for the next request.
    OfChild,
    /// The process is still running, and has to be killed.
    Abandoned,
}

/// The input for a process that splits it. A marker at the very start would not count, so a line comes first.
fn joined(inputs: &[&str]) -> String {
    format!("\n{}", inputs.join(&format!("\n{MARKER}\n")))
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

fn last_chunk(bytes: &[u8], status: ExitStatus, lines: Lines, is_final: bool) -> Chunk {
    let output = String::from_utf8_lossy(bytes);
    match read_chunk(bytes, lines) {
        _ if crash::signal(status) == Some(libc::SIGALRM) => Chunk::Lost(Outcome::Timeout),
        _ if crash::is_crash(status, &output) => Chunk::Lost(Outcome::Crash(crash::read(status, &output))),
        // A pass may fail without a word, but then the exit status tells.
        Chunk::Failed { message, .. } if status.success() && (message.is_empty() || !is_final) => {
            let what = format!("the subject printed no module: {}", excerpt(&output));
            Chunk::Lost(Outcome::Unreadable(what.trim_end_matches([':', ' ']).to_owned()))
        }
        chunk => chunk,
    }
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
