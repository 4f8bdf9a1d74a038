//! Child processes that cannot block the harness, flood it or outlive it.

use super::runaway::Watch;
use crate::ir::MAX_SOURCE_BYTES;
use crate::subject::pipeline::shell_words;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::ffi::OsStr;
use std::fmt;
use std::io::{self, ErrorKind, PipeReader, Write};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

/// How much of a process's standard error is kept, from its end.
const TAIL_BYTES: usize = 256 << 10;

pub(crate) const DEFAULT_MEMORY_MB: u32 = 2048;

/// The longest single wait.
const TICK: Duration = Duration::from_millis(100);

/// Where a process's standard error goes.
#[derive(Clone, Copy)]
pub(crate) enum Errors {
    /// Among its output, in the order of writing.
    Merged,
    Apart,
}

#[derive(PartialEq)]
pub(crate) enum Progress {
    Read,
    /// The process has closed its output.
    Ended,
    TimedOut,
}

/// A process in a group of its own, where Ctrl-C does not reach. Dropping it kills the group.
pub(crate) struct Process {
    child: Child,
    /// Leads the group and kills it when its input closes, as it does however the harness dies.
    guard: Child,
    stdout: PipeReader,
    stderr: Option<PipeReader>,
    input: Vec<u8>,
    written: usize,
    closes_input: bool,
    /// What has been read and not yet taken.
    pub output: Vec<u8>,
    errors: Vec<u8>,
    /// With this, [`Process::pump`] keeps a [`Watch`] on it.
    pub limit_if_growing: Option<Duration>,
}

/// A process that has ended, or was ended.
pub(super) struct Finished {
    /// What was run, as one would type it.
    command: String,
    /// `None` if it ran out of time or wrote too much.
    pub status: Option<ExitStatus>,
    /// Its output, and its errors unless those are [`Errors::Apart`].
    pub text: String,
    pub errors: String,
}

impl Finished {
    pub fn succeeded(&self) -> bool {
        self.status.is_some_and(|status| status.success())
    }
}

/// For an error message: the command, how it ended, and the start and the end of what it printed.
impl fmt::Display for Finished {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const SHOWN_AT_EACH_END: usize = 6;
        let ending = self.status.map_or("it did not finish".to_owned(), |status| status.to_string());
        write!(f, "  command: {}\n  result:  {ending}\n  printed:", self.command)?;
        let mut lines: Vec<&str> =
            self.text.lines().chain(self.errors.lines()).filter(|line| !line.trim().is_empty()).collect();
        if lines.len() > 2 * SHOWN_AT_EACH_END {
            lines.splice(SHOWN_AT_EACH_END..lines.len() - SHOWN_AT_EACH_END, ["..."]);
        }
        if lines.is_empty() {
            return write!(f, " nothing");
        }
        lines.iter().try_for_each(|line| write!(f, "\n    {line:.300}"))
    }
}

/// A command for a process of the subject, which leaves no core file. If `is_capped`, it cannot allocate more
/// than `memory_mb`. AddressSanitizer reserves terabytes and so needs a limit of its own, of twice as much.
pub(crate) fn confined(program: &Path, memory_mb: u32, is_capped: bool) -> Command {
    let mut command = Command::new(program);
    let lower = |resource, bytes: u64| {
        let Rlimit { current, maximum } = getrlimit(resource);
        setrlimit(resource, Rlimit { current: Some(current.map_or(bytes, |now| now.min(bytes))), maximum })
    };
    let set_limits = move || {
        if is_capped {
            lower(Resource::Data, u64::from(memory_mb) << 20)?;
        }
        Ok(lower(Resource::Core, 0)?)
    };
    // SAFETY: it makes only system calls, which is allowed between `fork` and `exec`.
    unsafe { command.pre_exec(set_limits) };
    // Without a symbolizer a crash is quick, and its frames are the same on every machine.
    command.env("LLVM_DISABLE_SYMBOLIZATION", "1");
    let (own, limit) = (std::env::var("ASAN_OPTIONS").unwrap_or_default(), 2 * u64::from(memory_mb));
    command.env("ASAN_OPTIONS", format!("hard_rss_limit_mb={limit}:detect_leaks=0:{own}"));
    command
}

/// Runs a command without input to its end.
pub(super) fn run(command: Command, budget: Duration) -> io::Result<Finished> {
    run_on(command, "", budget)
}

pub(super) fn run_on(
    command: Command,
    input: impl Into<Vec<u8>>,
    mut budget: Duration,
) -> io::Result<Finished> {
    let typed = command_line(&command);
    let mut process = Process::spawn(command, Errors::Merged)?;
    process.send_last(input.into());
    while process.pump(&mut budget)? == Progress::Read && process.output.len() < 16 * TAIL_BYTES {}
    let status = process.wait(budget)?;
    Ok(process.finished(typed, status))
}

/// Runs a command with its errors apart. It gets the whole of `budget` again whenever it prints `progress`.
pub(super) fn run_apart(
    command: Command,
    input: &str,
    budget: Duration,
    progress: &str,
) -> io::Result<Finished> {
    let typed = command_line(&command);
    let mut process = Process::spawn(command, Errors::Apart)?;
    process.send_last(input.into());
    let (mut left, mut searched) = (budget, 0);
    while process.pump(&mut left)? == Progress::Read && process.output.len() <= MAX_SOURCE_BYTES {
        if memchr::memmem::find(&process.output[searched..], progress.as_bytes()).is_some() {
            left = budget;
        }
        searched = process.output.len();
    }
    let status = process.wait(left)?;
    while status.is_some() && process.poll(Duration::ZERO)?[1] {
        process.read_errors()?;
    }
    Ok(process.finished(typed, status))
}

fn command_line(command: &Command) -> String {
    shell_words([command.get_program()].into_iter().chain(command.get_args()).map(OsStr::to_string_lossy))
}

impl Process {
    pub fn spawn(mut command: Command, errors: Errors) -> io::Result<Process> {
        let (stdout, stdout_end) = io::pipe()?;
        let (stderr, stderr_end) = match errors {
            Errors::Merged => (None, stdout_end.try_clone()?),
            Errors::Apart => io::pipe().map(|(reader, writer)| (Some(reader), writer))?,
        };
        let mut guard = Command::new("/bin/sh")
            .args(["-c", "read -r _; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.stdin(Stdio::piped()).stdout(stdout_end).stderr(stderr_end).process_group(guard.id() as i32);
        let child = command.spawn().inspect_err(|_| drop(guard.wait()))?;
        let process = Process {
            child,
            guard,
            stdout,
            stderr,
            input: Vec::new(),
            written: 0,
            closes_input: false,
            output: Vec::new(),
            errors: Vec::new(),
            limit_if_growing: None,
        };
        if let Some(stdin) = &process.child.stdin {
            rustix::io::ioctl_fionbio(stdin, true)?;
        }
        Ok(process)
    }

    /// Sets what [`Process::pump`] writes next.
    pub fn send(&mut self, input: Vec<u8>) {
        (self.input, self.written) = (input, 0);
    }

    /// [`Process::send`], and then the end of the input.
    pub fn send_last(&mut self, input: Vec<u8>) {
        self.send(input);
        self.closes_input = true;
    }

    /// Writes input until some output has been added to [`Process::output`], and takes the time
    /// that it waited off `budget`.
    pub fn pump(&mut self, budget: &mut Duration) -> io::Result<Progress> {
        let mut watch = self.limit_if_growing.map(Watch::new);
        while !budget.is_zero() {
            let start = Instant::now();
            self.write_some();
            let [has_output, has_errors] = self.poll(TICK.min(*budget))?;
            // Any longer means that the harness was suspended, which is not the process's fault.
            *budget = budget.saturating_sub(start.elapsed().min(TICK));
            if has_errors {
                self.read_errors()?;
            }
            if has_output {
                let count = read_some(&mut self.stdout, &mut self.output)?;
                return Ok(if count == 0 { Progress::Ended } else { Progress::Read });
            }
            if let Some(watch) = watch.as_mut().filter(|_| start.elapsed() >= TICK) {
                watch.look(self.child.id());
            }
        }
        Ok(Progress::TimedOut)
    }

    /// How the process ended, or `None` if it has more output or outlasts the budget.
    pub fn wait(&mut self, mut budget: Duration) -> io::Result<Option<ExitStatus>> {
        const PAUSE: Duration = Duration::from_micros(200);
        if self.pump(&mut budget)? != Progress::Ended {
            return Ok(None);
        }
        loop {
            match self.child.try_wait()? {
                None if !budget.is_zero() => std::thread::sleep(PAUSE),
                status => return Ok(status),
            }
            budget = budget.saturating_sub(PAUSE);
        }
    }

    /// The end of what it has written to a standard error that is [`Errors::Apart`].
    pub fn errors(&self) -> String {
        String::from_utf8_lossy(&self.errors).into_owned()
    }

    fn finished(&self, command: String, status: Option<ExitStatus>) -> Finished {
        Finished {
            command,
            status,
            text: String::from_utf8_lossy(&self.output).into_owned(),
            errors: self.errors(),
        }
    }

    fn pending_stdin(&self) -> Option<&ChildStdin> {
        self.child.stdin.as_ref().filter(|_| self.written < self.input.len())
    }

    fn write_some(&mut self) {
        if let Some(mut stdin) = self.pending_stdin() {
            match stdin.write(&self.input[self.written..]) {
                Ok(count) => self.written += count,
                Err(error) if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted) => {}
                // It has stopped reading. Its output will tell why.
                Err(_) => self.written = self.input.len(),
            }
        }
        if self.closes_input && self.written == self.input.len() {
            self.child.stdin = None;
        }
    }

    /// Waits for any of the three streams, and tells whether output and errors can be read.
    fn poll(&self, limit: Duration) -> io::Result<[bool; 2]> {
        let mut streams = vec![PollFd::new(&self.stdout, PollFlags::IN)];
        streams.extend(self.stderr.iter().map(|stderr| PollFd::new(stderr, PollFlags::IN)));
        streams.extend(
            self.pending_stdin().map(|stdin| PollFd::from_borrowed_fd(stdin.as_fd(), PollFlags::OUT)),
        );
        match poll(&mut streams, Timespec::try_from(limit).ok().as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        let is_ready = |index: usize| !streams[index].revents().is_empty();
        Ok([is_ready(0), self.stderr.is_some() && is_ready(1)])
    }

    fn read_errors(&mut self) -> io::Result<()> {
        if let Some(stderr) = &mut self.stderr
            && read_some(stderr, &mut self.errors)? == 0
        {
            self.stderr = None;
        }
        if self.errors.len() > 2 * TAIL_BYTES {
            self.errors.drain(..TAIL_BYTES);
        }
        Ok(())
    }
}

fn read_some(pipe: &mut PipeReader, into: &mut Vec<u8>) -> io::Result<usize> {
    into.reserve(64 << 10);
    Ok(rustix::io::read(pipe, rustix::buffer::spare_capacity(into))?)
}

impl Drop for Process {
    fn drop(&mut self) {
        // These fail only for a process that has already gone. Waiting closes the guard's input.
        let _ = self.guard.wait();
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
