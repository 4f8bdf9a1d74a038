//! Writes to standard output and standard error.

use super::Exit;
use crate::findings::Status;
use crate::oracle::Verdict;
use console::{StyledObject, style};
use serde::Serialize;
use std::fmt::{self, Display};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

/// `println!` that survives a closed pipe. Text from a file or from the subject goes through [`inert`].
macro_rules! say {
    () => { $crate::cli::terminal::write(format_args!("\n")) };
    ($($format:tt)+) => { $crate::cli::terminal::write(format_args!("{}\n", format_args!($($format)+))) };
}
pub(super) use say;

/// A reader that has seen enough, such as `head`, does not change what the command does.
pub(super) fn write(text: fmt::Arguments<'_>) {
    match io::stdout().write_fmt(text) {
        Ok(()) => {}
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => HAS_READER.store(false, Ordering::Relaxed),
        Err(cause) => {
            error(format_args!("cannot write to standard output: {cause}"));
            std::process::exit(Exit::CouldNotRun as i32);
        }
    }
}

static HAS_READER: AtomicBool = AtomicBool::new(true);

/// For a command whose output is all that it does.
pub(super) fn has_reader() -> bool {
    HAS_READER.load(Ordering::Relaxed)
}

/// [`say!`] for a line of a list. On a terminal, it is cut short so that it does not wrap.
pub(super) fn say_row(row: impl Display) {
    let width = console::Term::stdout().size_checked().map_or(usize::MAX, |(_, columns)| columns.into());
    say!("{}", console::truncate_str(&row.to_string().replace('\n', " "), width, "…"));
}

/// One line of JSON.
pub(super) fn json(value: &impl Serialize) {
    say!("{}", serde_json::to_string(value).expect("every map that we print has strings for keys"));
}

/// A line on standard error.
pub(super) fn remark(text: impl Display) {
    labelled("", text);
}

pub(super) fn warn(text: impl Display) {
    labelled(style("warning: ").yellow().bold().for_stderr(), text);
}

pub(super) fn error(text: impl Display) {
    labelled(style("error: ").red().bold().for_stderr(), text);
}

fn labelled(label: impl Display, text: impl Display) {
    // There is nowhere left to report that standard error is closed.
    writeln!(io::stderr(), "{label}{}", inert(text)).ok();
}

/// The text with its control characters spelled out, apart from newlines and tabs.
pub(super) fn inert(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        if c.is_control() && !matches!(c, '\n' | '\t') {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// `1 group` or `1,200 groups`
pub(super) fn count(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count as u64), if count == 1 { "" } else { "s" })
}

pub(super) fn paint_verdict(verdict: Verdict) -> StyledObject<Verdict> {
    match verdict {
        Verdict::Agrees => style(verdict).green(),
        Verdict::Disputed | Verdict::Inconclusive => style(verdict).yellow(),
        _ if verdict.is_failure() => style(verdict).red(),
        _ => style(verdict).dim(),
    }
}

pub(super) fn paint_status(status: Status) -> StyledObject<&'static str> {
    let name = style(status.name());
    match status {
        Status::New => name.red().bold(),
        Status::Known => name.blue(),
        Status::Disputed => name.yellow(),
        Status::Fixed => name.green(),
    }
}
