//! Reads and writes the files that users name, and has the subject parse their programs.

use super::terminal;
use crate::campaign::{Chunk, TestFile};
use crate::findings::{Catalogue, Store};
use crate::ir::{MAX_SOURCE_BYTES, Module};
use crate::subject::{Pipeline, Rejected, Source, Subject, SubjectError};
use anyhow::{Context, anyhow, ensure};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// The paths themselves, with each folder replaced by the `.mlir` files under it.
pub(super) fn expand(paths: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let known = files.len();
        for entry in walkdir::WalkDir::new(path).sort_by_file_name() {
            let file = entry?.into_path();
            if file.extension() == Some("mlir".as_ref()) && file.is_file() {
                files.push(file);
            }
        }
        ensure!(files.len() > known, "there is no .mlir file under {}", path.display());
    }
    Ok(files)
}

/// `-` is standard input.
pub(super) fn read(path: &Path) -> anyhow::Result<TestFile> {
    let mut bytes = Vec::new();
    let mut take = |reader: &mut dyn Read| reader.take(MAX_SOURCE_BYTES as u64 + 1).read_to_end(&mut bytes);
    let done = if path == Path::new("-") {
        take(&mut std::io::stdin())
    } else {
        fs::File::open(path).and_then(|mut file| take(&mut file))
    };
    done.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(
        bytes.len() <= MAX_SOURCE_BYTES,
        "{} is over the limit of {} MiB",
        path.display(),
        MAX_SOURCE_BYTES >> 20
    );
    ensure!(
        !bytes.starts_with(b"ML\xefR"),
        "{} is bytecode; turn it into text with mlir-opt first",
        path.display()
    );
    ensure!(!bytes.contains(&0), "{} is not UTF-8 text", path.display());
    Ok(TestFile::new(&String::from_utf8_lossy(&bytes)))
}

/// A chunk's text, padded so that the subject's errors count lines as the file does.
fn positioned(chunk: &Chunk) -> String {
    "\n".repeat(chunk.line - 1) + &chunk.text
}

/// The outer error is the subject's, and the inner one the file's.
pub(super) fn parse(
    subject: &mut dyn Subject,
    path: &Path,
    chunk: &Chunk,
) -> Result<anyhow::Result<Module>, SubjectError> {
    Ok(match subject.read(Source::Text(&chunk.text))? {
        Ok(module) => Ok(module),
        Err(first) => {
            let Rejected(why) = subject.read(Source::Text(&positioned(chunk)))?.err().unwrap_or(first);
            let gap = if why.starts_with(|c: char| c.is_ascii_digit()) { "" } else { " " };
            Err(anyhow!("{}:{gap}{why}", path.display()))
        }
    })
}

/// The pipelines that a file asks for. The tool's own options are passed over; an unknown pass is an error.
fn pipelines(subject: &mut dyn Subject, file: &TestFile) -> anyhow::Result<Vec<Pipeline>> {
    let mut pipelines = Vec::new();
    for flags in &file.runs {
        let mut parts = Vec::new();
        for flag in flags {
            let name = flag.trim_start_matches('-').split('=').next().unwrap_or_default();
            if is_tool_option(name) || !name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
                continue;
            }
            // Only a name that the subject takes as a pass ever reaches its command line.
            if name != "pass-pipeline" {
                subject.validate(&Pipeline::new(&format!("builtin.module(any({name}))")))?;
            }
            parts.push(subject.resolve(std::slice::from_ref(flag))?);
        }
        let pipeline = Pipeline::sequence(&parts);
        if !parts.is_empty() && !pipelines.contains(&pipeline) {
            pipelines.push(pipeline);
        }
    }
    Ok(pipelines)
}

/// Whether a flag is one of `mlir-opt`'s own, which choose no pass.
fn is_tool_option(name: &str) -> bool {
    let prefixes = [
        "mlir-",
        "verify-",
        "allow-",
        "split-",
        "no-implicit",
        "debug",
        "emit-bytecode",
        "load-",
        "dump-",
        "show-",
        "log-",
        "output-",
        "irdl-",
        "remark",
    ];
    name == "o" || name == "run-reproducer" || prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// The file with the pipelines to run on it: the one that is given, or else its own.
pub(super) fn open(
    subject: &mut dyn Subject,
    path: &Path,
    given: Option<&Pipeline>,
) -> anyhow::Result<(TestFile, Vec<Pipeline>)> {
    let file = read(path)?;
    let pipelines = match given {
        Some(pipeline) => vec![pipeline.clone()],
        None => pipelines(subject, &file).with_context(|| path.display().to_string())?,
    };
    Ok((file, pipelines))
}

pub(super) fn no_pass(path: &Path) -> String {
    format!("{} names no pass in a RUN line or a reproducer; give some after `--`", path.display())
}

/// What a finding records of the file that it came from.
pub(super) fn origin(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A store. Names on standard error what it cannot read.
pub(super) fn read_catalogue(dir: &Path) -> anyhow::Result<Catalogue> {
    let catalogue = Catalogue::read(&Store::new(dir))?;
    catalogue.damaged.iter().for_each(terminal::warn);
    Ok(catalogue)
}

/// Creates the file's folder if need be, and says on standard error that the file is there.
pub(super) fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))?;
    terminal::remark(format_args!("wrote {}", path.display()));
    Ok(())
}
