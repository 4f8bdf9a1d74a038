//! Shows how far `check` or `compare` has come, on standard error if that is a terminal.

use super::terminal::inert;
use indicatif::{ProgressBar, ProgressStyle};
use std::path::Path;
use std::time::Duration;

/// Its line is cleared when it is dropped.
pub(super) struct Progress(ProgressBar);

impl Progress {
    pub fn new(chunks: usize) -> anyhow::Result<Progress> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {pos}/{len} {wide_msg}")?;
        let bar = ProgressBar::new(chunks as u64).with_style(style);
        bar.enable_steady_tick(Duration::from_millis(200));
        Ok(Progress(bar))
    }

    /// Names and counts the chunk at this line while `judge` works on it.
    pub fn judging<T>(&self, path: &Path, line: usize, judge: impl FnOnce() -> T) -> T {
        self.0.set_message(inert(format_args!("judging {}:{line}", path.display())));
        let judged = judge();
        self.0.inc(1);
        judged
    }

    /// Takes the line away while `print` writes.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.0.suspend(print)
    }
}
