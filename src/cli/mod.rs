//! Arguments and terminal output.
//!
//! A subcommand has a file of its name. What several share is in `files`, `filter`, `finding`, `inputs`,
//! `solver`, `store`, `subject`, `targets` and `terminal`.

mod annotations;
mod bench;
mod budget;
mod check;
mod completions;
mod doctor;
mod export;
mod faults;
mod files;
mod filter;
mod finding;
mod fuzz;
mod init;
mod inputs;
mod list;
mod mark;
mod merge;
mod mutants;
mod native;
mod passes;
mod programs;
mod progress;
mod reach;
mod reduce;
mod replay;
mod report;
mod run;
mod show;
mod solver;
mod store;
mod subject;
mod summary;
mod table;
mod targets;
mod terminal;
mod verdicts;

use crate::config;
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;
use std::process::ExitCode;

/// Finds miscompilations in MLIR passes by interpreting programs before and after them.
#[derive(Parser)]
#[command(name = "mlir-refute", version, max_term_width = 100)]
#[command(after_help = "Exit status: 0 nothing failed, 1 something failed, 2 could not run, \
                        3 nothing could be judged.")]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Command,
}

/// The options of every subcommand.
#[derive(Args)]
struct Globals {
    /// Print JSON Lines on standard output
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    /// The project's settings [default: the nearest mlir-refute.toml from this folder upward]
    #[arg(long, global = true, value_name = "FILE", display_order = 100)]
    config: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    Fuzz(fuzz::Fuzz),
    Check(check::Check),
    Compare(check::Compare),
    Replay(replay::Replay),
    List(list::List),
    Show(show::Show),
    Mark(mark::Mark),
    Try(replay::Try),
    Reduce(reduce::Reduce),
    Run(run::Run),
    Export(export::Export),
    Merge(merge::Merge),
    Report(report::Report),
    Native(native::Native),
    Passes(passes::Passes),
    Generate(programs::Generate),
    Prune(programs::Prune),
    Init(init::Init),
    Doctor(doctor::Doctor),
    Faults(faults::Faults),
    Completions(completions::Completions),
    #[command(hide = true)]
    Bench(bench::Benchmark),
}

impl Command {
    fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        if !matches!(self, Command::Init(_) | Command::Completions(_)) {
            config::load(globals.config.as_deref())?;
        }
        match self {
            Command::Fuzz(command) => command.run(globals),
            Command::Check(command) => command.run(globals),
            Command::Compare(command) => command.run(globals),
            Command::Replay(command) => command.run(globals),
            Command::List(command) => command.run(globals),
            Command::Show(command) => command.run(globals),
            Command::Mark(command) => command.run(globals),
            Command::Try(command) => command.run(globals),
            Command::Reduce(command) => command.run(globals),
            Command::Run(command) => command.run(globals),
            Command::Export(command) => command.run(globals),
            Command::Merge(command) => command.run(globals),
            Command::Report(command) => command.run(globals),
            Command::Native(command) => command.run(globals),
            Command::Passes(command) => command.run(globals),
            Command::Generate(command) => command.run(globals),
            Command::Prune(command) => command.run(globals),
            Command::Init(command) => command.run(globals),
            Command::Doctor(command) => command.run(globals),
            Command::Faults(command) => command.run(globals),
            Command::Completions(command) => command.run(globals),
            Command::Bench(command) => command.run(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Exit {
    Success = 0,
    Failed = 1,
    CouldNotRun = 2,
    NothingJudged = 3,
    /// What `git bisect run` takes for a revision that cannot be tested.
    Skip = 125,
}

/// The whole of the `mlir-refute` binary.
pub fn run_command_line() -> ExitCode {
    let Cli { globals, command } = Cli::parse();
    let exit = command.run(&globals).unwrap_or_else(|error| {
        terminal::error(format_args!("{error:#}"));
        Exit::CouldNotRun
    });
    ExitCode::from(exit as u8)
}
