//! The commands that generate, judge and reduce, through the binary and a real `mlir-opt`.

mod any_subject;
mod baseline;
mod builtin;
mod check;
mod fuzz;
mod groups;
mod limits;
mod meanings;
mod mutants;
mod night;
mod proofs;
mod real_sizes;
mod replay;
mod tutorial;
mod workflows;

use serde_json::Value;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const TESTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests");

struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command) -> Run {
        let output = command.output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code().unwrap_or(-1), out, err }
    }

    #[track_caller]
    fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, code, "{}\n{}", self.out, self.err);
        self
    }

    fn lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// The object that `fuzz --json` ends with.
    fn summary(&self) -> Value {
        self.lines().pop().unwrap_or_else(|| panic!("no output: {}", self.err))
    }

    fn verdicts(&self) -> Vec<String> {
        texts(&self.lines(), "verdict")
    }
}

fn texts(objects: &[Value], field: &str) -> Vec<String> {
    objects.iter().map(|object| object[field].as_str().unwrap_or_default().to_owned()).collect()
}

fn findings(summary: &Value) -> &[Value] {
    summary["findings"].as_array().unwrap()
}

/// An empty working folder.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk(TempDir::with_prefix("with space ").unwrap())
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Desk {
        std::fs::write(self.path(name), text).unwrap();
        self
    }

    fn script(&self, name: &str, body: &str) -> &Desk {
        self.write(name, &format!("#!/bin/sh\n{body}\n"));
        std::fs::set_permissions(self.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mlir-refute"));
        command.current_dir(self.0.path()).args(shlex::split(line).unwrap());
        command
    }

    fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    /// Runs a script in bash, with `mlir-refute` on its `PATH`.
    fn shell(&self, script: &str) -> Command {
        let folder = Path::new(env!("CARGO_BIN_EXE_mlir-refute")).parent().unwrap();
        let mut command = Command::new("bash");
        command.current_dir(self.0.path()).args(["-ec", script]);
        command.env("PATH", format!("{}:{}", folder.display(), std::env::var("PATH").unwrap()));
        command
    }

    /// Writes a build of the subject in which `--cse` runs another pass.
    fn with_cse_as(&self, name: &str, pass: &str) -> &Desk {
        let real = self.mlir_opt().get_program().to_string_lossy().into_owned();
        let swap = format!(
            r#"for word; do shift; set -- "$@" "$(printf %s "$word" | sed 's/(cse)/({pass})/')"; done"#
        );
        self.script(name, &format!("{swap}\nexec {real} \"$@\""))
    }

    /// The subject itself.
    fn mlir_opt(&self) -> Command {
        let found = &self.run("doctor --json").lines()[0];
        Command::new(found["detail"].as_str().unwrap().split(" (").next().unwrap())
    }

    /// Copies one of `tests/known-bugs` here as `bug.mlir`.
    fn with_bug(&self, name: &str) -> &Desk {
        self.write("bug.mlir", &self.read(format!("{TESTS}/known-bugs/{name}.mlir")))
    }
}
