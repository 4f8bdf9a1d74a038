//! `mlir-refute completions`

use super::{Cli, Exit, Globals, terminal};
use clap::{Args, CommandFactory};
use clap_complete::Shell;

/// Print a completion script for a shell
#[derive(Args)]
pub(super) struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self, _: &Globals) -> anyhow::Result<Exit> {
        // `generate` panics if its writer fails, as a closed pipe does.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "mlir-refute", &mut script);
        terminal::write(format_args!("{}", String::from_utf8(script)?));
        Ok(Exit::Success)
    }
}
