//! Spares the plain binary its start, which takes as long as 200 programs, and which each crash would repeat.
//!
//! A small library, `fork_server.c`, is preloaded into the binary and forks it for each request. A request is
//! its length in 8 bytes, and then the child's standard input. When the child has ended, the server prints a
//! line with its status. The command line is the same for all children, so each chunk of a request names its
//! pipeline as a reproducer does.

use super::binary::{self, Binary, START_LIMIT};
use super::output::MODULE_START;
use super::plugin::digest;
use super::process::{self, Process};
use crate::subject::Pipeline;
use std::cell::Cell;
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};

const SOURCE: &str = include_str!("fork_server.c");
/// It is followed by the status in 8 hexadecimal digits, and a newline.
const ENDED: &str = "\n// mlir-refute: ended with ";

/// One connection's server, which is started when it is needed.
pub(super) struct ForkServer {
    library: PathBuf,
    /// `None` while it works on a request, so that one which hangs is not used again.
    pub idle: Cell<Option<Process>>,
}

impl ForkServer {
    /// `None` if it cannot serve this binary. That costs only speed.
    pub fn new(binary: &Binary) -> Option<ForkServer> {
        // A wrapper script would hand the library to whatever else it runs.
        let mut magic = [0; 4];
        File::open(&binary.path).and_then(|mut file| file.read_exact(&mut magic)).ok()?;
        if magic != *b"\x7fELF" {
            return None;
        }
        let server = ForkServer { library: library(&binary::cache_dir()?)?, idle: Cell::new(None) };
        let mut command = binary.command(&["--mlir-disable-threading", "--mlir-print-op-generic"]).ok()?;
        server.prepare(&mut command);
        let probe = request(&("module {}".to_owned() + &settings(&Pipeline::PARSER, true)));
        let answer = process::run_on(command, probe, START_LIMIT).ok()?.text;
        let works = answer.contains(MODULE_START) && take_status(&mut answer.into_bytes())?.success();
        works.then_some(server)
    }

    /// Another server of the same kind, for another connection.
    pub fn another(&self) -> ForkServer {
        ForkServer { library: self.library.clone(), idle: Cell::new(None) }
    }

    /// Turns a command of the binary into one that starts a server.
    pub fn prepare(&self, command: &mut Command) {
        let mut libraries = std::env::var_os("LD_PRELOAD").unwrap_or_default();
        libraries.extend([":".as_ref(), self.library.as_os_str()]);
        // Otherwise each child would look up the same symbols again.
        command.env("LD_PRELOAD", libraries).env("LD_BIND_NOW", "1").arg("--run-reproducer");
    }
}

/// Compiles the library unless it is in the cache.
fn library(cache: &Path) -> Option<PathBuf> {
    let dir = cache.join("workers");
    let library = dir.join(format!("fork-server-{}.so", digest(SOURCE)));
    if !library.exists() {
        fs::create_dir_all(&dir).ok()?;
        let built = tempfile::NamedTempFile::new_in(&dir).ok()?.into_temp_path();
        let mut compile = Command::new(std::env::var_os("CC").unwrap_or("cc".into()));
        compile.args(["-O1", "-shared", "-fPIC", "-x", "c", "-", "-ldl", "-o"]).arg(&built);
        process::run_on(compile, SOURCE, START_LIMIT).ok().filter(process::Finished::succeeded)?;
        built.persist(&library).ok()?;
    }
    Some(library)
}

/// What follows each chunk of a request, to say how it is run.
pub(super) fn settings(pipeline: &Pipeline, verifies: bool) -> String {
    let pipeline = pipeline.anchored().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    let settings = format!("pipeline: \"{pipeline}\", verify_each: {verifies}");
    format!("\n{{-# external_resources: {{ mlir_reproducer: {{ {settings} }} }} #-}}")
}

pub(super) fn request(input: &str) -> Vec<u8> {
    [&(input.len() as u64).to_ne_bytes(), input.as_bytes()].concat()
}

/// If the output ends with the server's line, takes that off and gives how the child ended.
pub(super) fn take_status(output: &mut Vec<u8>) -> Option<ExitStatus> {
    let start = output.len().checked_sub(ENDED.len() + "00000000\n".len())?;
    let digits = str::from_utf8(&output[start..]).ok()?.strip_prefix(ENDED)?.strip_suffix('\n')?;
    let status = ExitStatus::from_raw(i32::from_str_radix(digits, 16).ok()?);
    output.truncate(start);
    Some(status)
}
