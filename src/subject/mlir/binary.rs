//! Finds an `mlir-opt`, learns what it is, and starts it.

use super::crash::Stack;
use super::process::{self, DEFAULT_MEMORY_MB, Errors, Process};
use crate::subject::{Identity, MlirOptions, SubjectError};
use etcetera::BaseStrategy;
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, SystemTime};
use std::{env, fs};

/// How long a binary may take to start, on a busy machine with a cold disk.
pub(super) const START_LIMIT: Duration = Duration::from_secs(20);

/// An `mlir-opt` that answers `--version`.
pub(super) struct Binary {
    pub path: PathBuf,
    pub identity: Identity,
    pub has_assertions: bool,
    /// The executable itself, then the MLIR and LLVM libraries that it loads.
    pub files: Vec<PathBuf>,
    /// The size and time of each of `files`.
    pub stamp: Vec<Option<(u64, SystemTime)>>,
    /// The named frames of each stack that it has crashed with.
    pub stacks: Mutex<FxHashMap<Stack, Vec<String>>>,
    /// The names of its registered pipelines, once they have been needed.
    pub pipelines: OnceLock<Vec<String>>,
    /// The user's arguments for each process.
    args: Vec<String>,
    memory_mb: u32,
    /// False for a binary that reserves more address space than the cap, as sanitizers do.
    fits_cap: bool,
}

/// Where compiled workers and the releases from `scripts/install-mlir` live.
pub(crate) fn cache_dir() -> Option<PathBuf> {
    Some(etcetera::choose_base_strategy().ok()?.cache_dir().join("mlir-refute"))
}

impl Binary {
    /// The named binary, else `$MLIR_OPT`, else the newest on `PATH`, else the newest in the cache.
    pub fn find(named: Option<&Path>) -> Result<Binary, SubjectError> {
        let from_env = env::var_os("MLIR_OPT").filter(|name| !name.is_empty()).map(PathBuf::from);
        if let Some(name) = named.or(from_env.as_deref()) {
            let path = which::which(name).map_err(|_| {
                SubjectError::Broken(format!("cannot run {}: no such executable", name.display()))
            })?;
            return Binary::open(path);
        }
        let on_path = env::var_os("PATH").unwrap_or_default();
        let installed = cache_dir().into_iter().flat_map(entries).map(|release| release.join("bin"));
        newest(env::split_paths(&on_path)).or_else(|| newest(installed)).ok_or(SubjectError::NotFound)
    }

    fn open(path: PathBuf) -> Result<Binary, SubjectError> {
        let broken = |why: &str| SubjectError::Broken(format!("cannot use {}: {why}", path.display()));
        let ask = |capped| {
            let mut command = process::confined(&path, DEFAULT_MEMORY_MB, capped);
            command.arg("--version");
            process::run(command, START_LIMIT).map_err(|error| broken(&error.to_string()))
        };
        let mut answer = ask(true)?;
        let fits_cap = answer.succeeded();
        if !fits_cap && answer.status.is_some() {
            answer = ask(false)?;
        }
        let version =
            answer.text.split_once("LLVM version ").and_then(|(_, rest)| rest.split_whitespace().next());
        if !answer.succeeded() {
            return Err(broken(&format!("it does not answer `--version`\n{answer}")));
        }
        // A downstream tool may print a version of its own.
        let version = version.unwrap_or("unknown");
        let identity = Identity {
            name: path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
            version: version.to_owned(),
            builtin: false,
            faults: Vec::new(),
        };
        let files = files_of(&path);
        let has_assertions = answer.text.contains("with assertions");
        Ok(Binary {
            path,
            identity,
            has_assertions,
            stamp: stamp(&files),
            files,
            stacks: <_>::default(),
            pipelines: OnceLock::new(),
            args: Vec::new(),
            memory_mb: DEFAULT_MEMORY_MB,
            fits_cap,
        })
    }

    /// The binary with the user's arguments and cap on memory.
    pub fn with(self, options: &MlirOptions) -> Binary {
        let memory_mb = options.memory_mb.map_or(self.memory_mb, Into::into);
        Binary { args: options.args.clone(), memory_mb, ..self }
    }

    /// Differs from one build to the next, and with the arguments and the plugins that they name.
    pub fn fingerprint(&self) -> String {
        let plugins = Vec::from_iter(self.args.iter().filter_map(|arg| Some(arg.split_once('=')?.1.into())));
        super::plugin::digest(&format!("{:?}", (&self.files, &self.stamp, &self.args, stamp(&plugins))))
    }

    /// Fails if the binary is no longer the one that the run began with.
    pub fn check_unchanged(&self) -> Result<(), SubjectError> {
        if stamp(&self.files) == self.stamp {
            return Ok(());
        }
        Err(self.broken("was rebuilt or removed during the run; start the run again"))
    }

    pub fn command(&self, args: &[&str]) -> Result<Command, SubjectError> {
        self.check_unchanged()?;
        let mut command = process::confined(&self.path, self.memory_mb, self.fits_cap);
        command.args(&self.args).args(args);
        Ok(command)
    }

    pub fn spawn(&self, command: Command, errors: Errors) -> Result<Process, SubjectError> {
        Process::spawn(command, errors).map_err(|error| self.broken(format!("cannot be started: {error}")))
    }

    /// `what` continues a sentence that starts with the path.
    pub fn broken(&self, what: impl std::fmt::Display) -> SubjectError {
        SubjectError::Broken(format!("{} {what}", self.path.display()))
    }

    fn release(&self) -> Vec<u32> {
        self.identity
            .version
            .split(|c: char| !c.is_ascii_digit())
            .map_while(|part| part.parse().ok())
            .collect()
    }
}

fn entries(dir: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(dir).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// The newest working `mlir-opt` or `mlir-opt-N` in these folders, and the first among equals.
pub(super) fn newest(dirs: impl Iterator<Item = PathBuf>) -> Option<Binary> {
    let mut candidates: Vec<(u32, PathBuf)> = dirs
        .flat_map(entries)
        .filter_map(|path| match path.file_name()?.to_str()?.strip_prefix("mlir-opt")? {
            "" => Some((u32::MAX, path)),
            suffix => Some((suffix.strip_prefix('-')?.parse().ok()?, path)),
        })
        .collect();
    candidates.sort_by_key(|&(major, _)| std::cmp::Reverse(major));
    let mut best: Option<Binary> = None;
    for (major, path) in candidates {
        let to_beat = best.as_ref().map(Binary::release);
        // Starting a binary takes a while, so trust a name that says it is no newer.
        if Some(vec![major]) > to_beat
            && let Ok(binary) = Binary::open(path)
            && Some(binary.release()) > to_beat
        {
            best = Some(binary);
        }
    }
    best
}

fn files_of(path: &Path) -> Vec<PathBuf> {
    let executable = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let mut ldd = Command::new("ldd");
    ldd.arg(&executable);
    let listing = process::run(ldd, START_LIMIT).map(|finished| finished.text).unwrap_or_default();
    let libraries = listing
        .lines()
        .filter_map(|line| line.trim().split_once(" => "))
        .filter(|(name, _)| name.contains("MLIR") || name.contains("LLVM"))
        .filter_map(|(_, place)| fs::canonicalize(place.rsplit_once(" (")?.0).ok());
    std::iter::once(executable).chain(libraries).collect()
}

fn stamp(files: &[PathBuf]) -> Vec<Option<(u64, SystemTime)>> {
    let of = |file| fs::metadata(file).and_then(|data| Ok((data.len(), data.modified()?))).ok();
    files.iter().map(of).collect()
}
