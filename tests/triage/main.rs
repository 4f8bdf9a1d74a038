//! The store and the commands that work on it, through the binary.
//!
//! `format-1/` is a store as the first release wrote it. Every later release must open it as it is.

mod commands;
mod duplicates;
mod export;
mod first_release;
mod nightly;
mod report;
mod store;

use serde_json::Value;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use walkdir::WalkDir;

const BINARY: &str = env!("CARGO_BIN_EXE_mlir-refute");
const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/triage/format-1");

const MATMUL: &str = "linalg-specialize-matmul-unsigned";
const CRASH: &str = "affine-linearize-poison-basis";
const NSW: &str = "arith-addi-const-merge-nsw";
const CEILDIV: &str = "arith-expand-ceildivsi-min";
const BITCAST: &str = "arith-bitcast-chain";
const POWF: &str = "math-expand-powf-negative-base";

/// The relative path and the text of every file in a folder.
type Files = BTreeMap<PathBuf, String>;

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap_or_else(|error| panic!("this test needs {command:?}: {error}"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run { code: output.status.code(), out, err }
}

/// A working folder whose `crashes` is a copy of the fixture.
struct Desk(TempDir);

impl Desk {
    fn new() -> Desk {
        Desk::named("with space ")
    }

    fn named(prefix: &str) -> Desk {
        let desk = Desk(TempDir::with_prefix(prefix).unwrap());
        desk.copy_fixture("crashes");
        desk
    }

    fn copy_fixture(&self, store: &str) {
        self.files(FIXTURE).iter().for_each(|(path, text)| self.write(Path::new(store).join(path), text));
    }

    fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    fn read(&self, path: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    fn write(&self, path: impl AsRef<Path>, text: &str) {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn write_script(&self, path: &str, text: &str) {
        // A file that this process has had open for writing may be busy when another thread forks.
        self.write("script.txt", &format!("#!/usr/bin/env bash\n{text}\n"));
        assert_eq!(finish(self.tool("install").args(["-D", "script.txt", path])).code, Some(0));
    }

    fn files(&self, dir: &str) -> Files {
        let root = self.path(dir);
        let files = WalkDir::new(&root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
        files.map(|file| (file.path().strip_prefix(&root).unwrap().into(), self.read(file.path()))).collect()
    }

    fn edit_json(&self, path: impl AsRef<Path>, edit: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_str(&self.read(&path)).unwrap();
        edit(&mut value);
        self.write(path, &value.to_string());
    }

    /// Copies a finding of the fixture into `store` under another id, whose start is its group.
    fn add_finding(&self, store: &str, like: &str, id: &str, edit: impl FnOnce(&mut Value)) {
        for (name, text) in self.files(&format!("{FIXTURE}/{like}-3fa2")) {
            self.write(Path::new(store).join(id).join(name), &text);
        }
        self.edit_json(format!("{store}/{id}/finding.json"), |record| {
            record["id"] = id.into();
            record["group"] = id.rsplit_once('-').unwrap().0.into();
            edit(record);
        });
    }

    fn tool(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    fn run(&self, args: &[&str]) -> Run {
        finish(self.tool(BINARY).args(args))
    }

    /// The output of a command that must succeed.
    fn ok(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!(run.code, Some(0), "{args:?}: {}", run.err);
        run.out
    }

    /// The message of a command that must refuse.
    fn error(&self, args: &[&str]) -> String {
        let run = self.run(args);
        assert_eq!((run.code, run.out.as_str()), (Some(2), ""), "{args:?}: {}", run.err);
        run.err
    }

    fn json(&self, args: &[&str]) -> Vec<Value> {
        self.ok(&[args, &["--json"]].concat())
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The groups that `list` prints with these arguments, in order.
    fn groups(&self, args: &[&str]) -> Vec<String> {
        let listed = self.json(&[&["list"], args].concat());
        listed.iter().map(|group| group["group"].as_str().unwrap().to_owned()).collect()
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "`{part}` is not in:\n{text}");
    }
}
