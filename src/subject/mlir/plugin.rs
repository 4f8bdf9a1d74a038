//! Compiles the worker's pass plugin for one binary, and keeps it in the cache.

use super::binary::Binary;
use super::process;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, io};

const SOURCES: [(&str, &str); 8] = [
    ("worker.cpp", include_str!("plugin/worker.cpp")),
    ("breakpoints.h", include_str!("plugin/breakpoints.h")),
    ("channel.h", include_str!("plugin/channel.h")),
    ("read_back.h", include_str!("plugin/read_back.h")),
    ("runner.h", include_str!("plugin/runner.h")),
    ("snapshot.h", include_str!("plugin/snapshot.h")),
    ("supervisor.h", include_str!("plugin/supervisor.h")),
    ("tracer.h", include_str!("plugin/tracer.h")),
];
const FLAGS: [&str; 6] = ["-std=c++17", "-O1", "-fno-rtti", "-fno-exceptions", "-shared", "-fPIC"];
/// One written and one generated header of each project. A build tree keeps the four apart.
pub(super) const KEY_HEADERS: [&str; 4] =
    ["mlir/Pass/Pass.h", "mlir/IR/BuiltinOps.h.inc", "llvm/ADT/StringRef.h", "llvm/Config/llvm-config.h"];
const COMPILE_LIMIT: Duration = Duration::from_secs(600);

/// Why there is no worker, as a clause for a notice.
#[derive(Debug, thiserror::Error)]
pub(super) enum Unavailable {
    #[error("its MLIR headers were not found")]
    NoHeaders,
    #[error("no C++ compiler was found")]
    NoCompiler,
    #[error("there is no home folder for its cache")]
    NoHome,
    #[error("the cache folder cannot be used: {0}")]
    Cache(#[from] io::Error),
    #[error("the worker does not build or fails its self-test; see {}, and delete it to try again", .0.display())]
    Failed(PathBuf),
}

/// The plugin for this binary. Only one that has passed `self_test` is ever cached.
pub(super) fn obtain(
    binary: &Binary,
    cache: &Path,
    self_test: impl FnOnce(&Path) -> Result<(), String>,
) -> Result<PathBuf, Unavailable> {
    let includes = include_dirs(binary, cache).ok_or(Unavailable::NoHeaders)?;
    let dir =
        cache.join("workers").join(digest(&format!("{:?}", (&binary.files, &binary.stamp, FLAGS, SOURCES))));
    let plugin = dir.join("worker.so");
    if plugin.exists() {
        return Ok(plugin);
    }
    let compiler = compiler().ok_or(Unavailable::NoCompiler)?;
    fs::create_dir_all(&dir)?;
    let lock = File::create(dir.join("lock"))?;
    lock.lock()?;
    // Named after the tools, so that other ones get their own attempt.
    let log = dir.join(format!("failure-{}.log", digest(&format!("{:?}", (&compiler, &includes)))));
    if !plugin.exists() && !log.exists() {
        let untested = dir.join("untested.so");
        for (name, text) in SOURCES {
            fs::write(dir.join(name), text)?;
        }
        let built =
            process::run(compile_command(binary, &compiler, &includes, &dir, &untested), COMPILE_LIMIT)?;
        // That is no reason to give up for good.
        if built.text.contains("No space left on device") {
            return Err(io::Error::from(io::ErrorKind::StorageFull).into());
        }
        match if built.succeeded() { self_test(&untested) } else { Err(built.text) } {
            Ok(()) => fs::rename(untested, &plugin)?,
            Err(why) => fs::write(&log, why)?,
        }
    }
    if plugin.exists() { Ok(plugin) } else { Err(Unavailable::Failed(log)) }
}

pub(super) fn digest(text: &str) -> String {
    sha1_smol::Sha1::from(text).digest().to_string()[..16].to_owned()
}

fn compiler() -> Option<PathBuf> {
    let names = env::var_os("CXX").into_iter().chain(["c++", "g++", "clang++"].map(Into::into));
    names.into_iter().find_map(|name| which::which(name).ok())
}

fn compile_command(
    binary: &Binary,
    compiler: &Path,
    includes: &[PathBuf],
    dir: &Path,
    output: &Path,
) -> Command {
    let mut command = Command::new(compiler);
    command.args(FLAGS).arg(dir.join(SOURCES[0].0)).arg("-o").arg(output);
    for include in includes {
        command.arg("-isystem").arg(include);
    }
    // The layout of some classes depends on it.
    if !binary.has_assertions {
        command.arg("-DNDEBUG");
    }
    if cfg!(target_os = "macos") {
        command.args(["-undefined", "dynamic_lookup"]);
    }
    command
}

/// Headers beside the binary or its libraries, else those that `scripts/install-mlir` unpacked for Debian's.
fn include_dirs(binary: &Binary, cache: &Path) -> Option<Vec<PathBuf>> {
    let prefixes = binary.files.iter().filter_map(|file| file.parent()?.parent());
    let is_debian = binary.files.first()?.to_string_lossy().starts_with("/usr/lib/llvm-");
    let unpacked = is_debian.then(|| vec![cache.join(format!("headers-{}", binary.identity.version))]);
    let is_complete = |dirs: &Vec<PathBuf>| {
        KEY_HEADERS.iter().all(|header| dirs.iter().any(|dir| dir.join(header).exists()))
    };
    prefixes
        .flat_map(|prefix| [vec![prefix.join("include")], cmake_includes(prefix)])
        .chain(unpacked)
        .find(is_complete)
}

/// The headers that a CMake build tree uses, be it LLVM's own or a downstream project's.
fn cmake_includes(build: &Path) -> Vec<PathBuf> {
    let cache = fs::read_to_string(build.join("CMakeCache.txt")).unwrap_or_default();
    let mlir_dir = cache.lines().find_map(|line| Some(line.strip_prefix("MLIR_DIR:")?.split_once('=')?.1));
    let mlir_dir = mlir_dir.map_or_else(|| build.join("lib/cmake/mlir"), PathBuf::from);
    let mut dirs = vec![mlir_dir.join("../../../include")];
    for config in ["MLIRConfig.cmake", "../llvm/LLVMConfig.cmake"] {
        let text = fs::read_to_string(mlir_dir.join(config)).unwrap_or_default();
        let lists =
            text.lines().filter_map(|line| line.split_once("_INCLUDE_DIRS \"")?.1.strip_suffix("\")"));
        dirs.extend(lists.flat_map(|list| list.split(';')).map(PathBuf::from));
    }
    dirs
}
