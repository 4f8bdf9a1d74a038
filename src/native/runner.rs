//! Finds `mlir-runner` and runs it.

use super::{Failure, link};
use crate::ir::Module;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// For compiling and running one batch. Each program has a shorter limit of its own.
const TIMEOUT: Duration = Duration::from_secs(120);
const LIBRARY: &str = "libmlir_c_runner_utils.";

pub(super) struct Runner {
    binary: PathBuf,
    library: PathBuf,
}

impl Runner {
    pub fn beside(mlir_opt: &Path) -> Result<Runner, String> {
        let real = mlir_opt.canonicalize().map_err(|error| format!("{}: {error}", mlir_opt.display()))?;
        let (bin, lib) = (real.with_file_name(""), real.with_file_name("../lib"));
        let binary =
            ["mlir-runner", "mlir-cpu-runner"].iter().map(|name| bin.join(name)).find(|path| path.exists());
        let binary = binary.ok_or_else(|| format!("there is no mlir-runner in {}", bin.display()))?;
        let files = fs::read_dir(&lib).into_iter().flatten().flatten();
        let library = files.filter(|file| file.file_name().to_string_lossy().starts_with(LIBRARY));
        let library = library.map(|file| file.path()).min();
        let library = library.ok_or_else(|| format!("the runner needs {LIBRARY}so in {}", lib.display()))?;
        Ok(Runner { binary, library })
    }

    /// What each program prints. A batch that LLVM cannot compile is halved until the cause is alone.
    pub fn run(&self, programs: &[&Module]) -> Vec<Result<String, Failure>> {
        if programs.is_empty() {
            return Vec::new();
        }
        let why = match self.execute(&link::link(programs)) {
            Ok((output, errors)) => match link::split_output(&output) {
                parts if parts.len() == programs.len() => return parts,
                _ => errors.lines().next().unwrap_or("it gave no reason").to_owned(),
            },
            Err(error) => error.to_string(),
        };
        match programs.split_at(programs.len() / 2) {
            ([], _) => vec![Err(Failure::Runner(why))],
            (first, second) => [self.run(first), self.run(second)].concat(),
        }
    }

    /// The runner's output and its errors.
    fn execute(&self, module: &str) -> io::Result<(String, String)> {
        let folder = tempfile::tempdir()?;
        let [input, output, errors] = ["input", "output", "errors"].map(|name| folder.path().join(name));
        fs::write(&input, module)?;
        let mut child = Command::new(&self.binary)
            .args(["-O0", "--entry-point-result=void", "--shared-libs"])
            .arg(&self.library)
            .env("LLVM_DISABLE_SYMBOLIZATION", "1")
            .current_dir(folder.path())
            .stdin(Stdio::from(File::open(&input)?))
            .stdout(File::create(&output)?)
            .stderr(File::create(&errors)?)
            .spawn()?;
        let deadline = Instant::now() + TIMEOUT;
        while child.try_wait()?.is_none() {
            if Instant::now() > deadline {
                child.kill()?;
                child.wait()?;
                return Err(io::ErrorKind::TimedOut.into());
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let read = |path| fs::read(path).map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Ok((read(output)?, read(errors)?))
    }
}
