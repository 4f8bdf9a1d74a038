//! Reads a project's `mlir-refute.toml`. Flags on the command line win over everything in it.
//!
//! Each table of the file is a struct here, and each key a field. `template.toml`, which `init` writes, shows
//! every key in a comment, and a test reads it with the comments taken off.

mod paths;
#[cfg(test)]
mod tests;

use crate::meanings;
use crate::oracle::{Contracts, install_contracts};
use crate::subject::MlirOptions;
use anyhow::Context;
use paths::Folder;
use serde::{Deserialize, Deserializer};
use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::Duration;

pub(crate) const FILE_NAME: &str = "mlir-refute.toml";
pub(crate) const TEMPLATE: &str = include_str!("template.toml");

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Config {
    /// The file that it was read from, if there is one.
    #[serde(skip)]
    pub path: Option<PathBuf>,
    pub subject: SubjectTable,
    pub targets: BTreeMap<String, TargetTable>,
    pub meanings: meanings::Sources,
    pub contracts: Contracts,
    pub limits: LimitsTable,
    pub solver: SolverTable,
    pub findings: FindingsTable,
}

/// `[subject]`: what is under test.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SubjectTable {
    pub mlir_opt: Option<PathBuf>,
    /// A command line with placeholders, for a tool that lacks `mlir-opt`'s flags.
    pub command: Option<String>,
    /// Given to each of its processes.
    pub args: Vec<String>,
    pub no_worker: bool,
}

/// `[targets.NAME]`: pipelines, and where their programs come from.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct TargetTable {
    /// Each is a textual pipeline, or pass flags.
    pub pipelines: Vec<String>,
    generators: Option<Vec<String>>,
    /// Files and folders whose programs are mutated.
    pub seeds: Vec<PathBuf>,
}

/// `[limits]`: the defaults of the flags of the same names.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct LimitsTable {
    #[serde(deserialize_with = "some_duration")]
    pub timeout: Option<Duration>,
    pub memory_mb: Option<NonZero<u32>>,
    #[serde(deserialize_with = "some_duration")]
    pub time: Option<Duration>,
    pub runs: Option<u64>,
    pub jobs: Option<NonZero<usize>>,
    #[serde(deserialize_with = "some_steps")]
    pub max_steps: Option<u64>,
}

/// `[solver]`: the defaults of `--solver`, `--solver-time` and `--solver-share`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct SolverTable {
    pub program: Option<PathBuf>,
    #[serde(deserialize_with = "some_duration")]
    pub time: Option<Duration>,
    #[serde(deserialize_with = "some_share")]
    pub share: Option<u8>,
}

/// `[findings]`: which of them fail a run.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct FindingsTable {
    pub ignore_upstream: bool,
}

static CONFIG: OnceLock<Config> = OnceLock::new();

/// Reads the named file, or else the nearest one from the current folder upward, for [`get`].
pub(crate) fn load(named: Option<&Path>) -> anyhow::Result<&'static Config> {
    let path = named.map(Path::to_owned).or_else(nearest_file);
    let config = path.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    install_contracts(config.contracts.clone());
    Ok(CONFIG.get_or_init(|| config))
}

/// The configuration of this process. It is empty unless [`load`] has found one.
pub(crate) fn get() -> &'static Config {
    CONFIG.get_or_init(Config::default)
}

/// The path is relative, so that the paths which end up in a finding's pipeline are too.
fn nearest_file() -> Option<PathBuf> {
    let depth = std::env::current_dir().ok()?.ancestors().count();
    (0..depth).map(|up| PathBuf::from("../".repeat(up) + FILE_NAME)).find(|path| path.is_file())
}

impl Config {
    fn read(path: &Path) -> anyhow::Result<Config> {
        let text =
            std::fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut config: Config = toml::from_str(&text).with_context(|| path.display().to_string())?;
        let is_ambiguous = config.subject.mlir_opt.is_some() && config.subject.command.is_some();
        anyhow::ensure!(
            !is_ambiguous,
            "{}: [subject] has both `mlir-opt` and `command`; keep one",
            path.display()
        );
        config.resolve_paths(&Folder::of(path));
        config.path = Some(path.to_owned());
        Ok(config)
    }

    /// Turns paths that start from the file's folder into ones that start from the current folder.
    fn resolve_paths(&mut self, folder: &Folder) {
        let subject = &mut self.subject;
        subject.mlir_opt.iter_mut().for_each(|program| *program = folder.program(program));
        subject.command.iter_mut().for_each(|command| *command = folder.command(command));
        subject.args.iter_mut().for_each(|argument| *argument = folder.argument(argument));
        self.solver.program.iter_mut().for_each(|program| *program = folder.program(program));
        let meanings = &mut self.meanings;
        meanings.definitions.iter_mut().for_each(|file| *file = folder.path(file));
        meanings.lower_with.iter_mut().for_each(|pipeline| *pipeline = folder.pipeline(pipeline));
        for target in self.targets.values_mut() {
            target.seeds.iter_mut().for_each(|seed| *seed = folder.path(seed));
            target.pipelines.iter_mut().for_each(|pipeline| *pipeline = folder.pipeline(pipeline));
        }
    }

    /// The subject as the file describes it.
    pub fn mlir_options(&self) -> MlirOptions {
        MlirOptions {
            path: self.subject.mlir_opt.clone(),
            command: self.subject.command.clone(),
            args: self.subject.args.clone(),
            no_worker: self.subject.no_worker,
            timeout: self.limits.timeout,
            memory_mb: self.limits.memory_mb,
            coverage: false,
        }
    }

    /// The pipelines of all targets that draw programs from this generator.
    pub fn pipelines_for(&self, generator: &str) -> Vec<String> {
        let targets = self.targets.values().filter(|target| target.draws_from(generator));
        targets.flat_map(|target| target.pipelines.clone()).collect()
    }
}

impl TargetTable {
    /// A target that names neither generators nor seeds draws from every generator.
    pub fn draws_from(&self, generator: &str) -> bool {
        self.generators
            .as_ref()
            .map_or(self.seeds.is_empty(), |names| names.iter().any(|name| name == generator))
    }

    pub fn named_generators(&self) -> &[String] {
        self.generators.as_deref().unwrap_or_default()
    }
}

impl LimitsTable {
    /// How many threads to use.
    pub fn jobs(&self, flag: Option<NonZero<usize>>) -> usize {
        flag.or(self.jobs).or(std::thread::available_parallelism().ok()).map_or(1, NonZero::get)
    }

    /// The time and the number of programs at which `fuzz` ends. Either flag replaces both keys.
    pub fn end_of_run(&self, time: Option<Duration>, runs: Option<u64>) -> (Option<Duration>, Option<u64>) {
        let is_set = |(time, runs): &(Option<Duration>, Option<u64>)| time.is_some() || runs.is_some();
        [(time, runs), (self.time, self.runs)]
            .into_iter()
            .find(is_set)
            .unwrap_or((Some(Duration::from_secs(60)), None))
    }
}

/// A bare number is in seconds, as for libFuzzer.
pub(crate) fn duration(text: &str) -> Result<Duration, humantime::DurationError> {
    text.parse().map(Duration::from_secs).or_else(|_| humantime::parse_duration(text))
}

/// A positive number, perhaps with `k`, `M` or `G` after it.
pub(crate) fn steps(text: &str) -> Result<u64, &'static str> {
    let units = [("k", 1_000), ("M", 1_000_000), ("G", 1_000_000_000), ("", 1)];
    let read =
        |(suffix, unit)| text.strip_suffix(suffix)?.parse::<NonZero<u64>>().ok()?.get().checked_mul(unit);
    units.into_iter().find_map(read).ok_or("expected a number of steps, such as 5000, 50M or 8G")
}

/// A percentage below 100, perhaps with its sign.
pub(crate) fn share(text: &str) -> Result<u8, &'static str> {
    let percent = text.strip_suffix('%').unwrap_or(text).parse().ok();
    percent.filter(|&percent| percent < 100).ok_or("expected a percentage from 0 to 99")
}

fn some_share<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    share(&as_text(deserializer)?).map(Some).map_err(serde::de::Error::custom)
}

fn some_steps<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u64>, D::Error> {
    steps(&as_text(deserializer)?).map(Some).map_err(serde::de::Error::custom)
}

/// A string or a number, as it would be written in a flag.
fn as_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(match toml::Value::deserialize(deserializer)? {
        toml::Value::String(text) => text,
        other => other.to_string(),
    })
}

fn some_duration<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Duration>, D::Error> {
    let text = as_text(deserializer)?;
    let complain = |_| serde::de::Error::custom("expected a duration, such as \"500ms\", \"30s\" or \"2h\"");
    duration(&text).map(Some).map_err(complain)
}
