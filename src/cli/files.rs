//! Reads and writes the files that users name, and has the subject parse their programs.

use super::terminal;
use crate::campaign::{Chunk, TestFile};
use crate::findings::{Catalogue, Store};
use crate::ir::{MAX_SOURCE_BYTES, Module};
use crate::subject::{Rejected, Source, Subject, SubjectError};
use anyhow::{Context, anyhow, ensure};
use std::fs;
use std::io::{Read, Write};
use std::os::unix::fs::PermissionsExt;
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

/// What a finding records of the file that it came from.
pub(super) fn origin(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// A store. Names on standard error what it cannot read.
pub(super) fn read_catalogue(store: &Store) -> anyhow::Result<Catalogue> {
    let catalogue = Catalogue::read(store)?;
    catalogue.damaged.iter().for_each(terminal::warn);
    Ok(catalogue)
}

/// Creates the file's folder if need be, and says on standard error that the file is there. A write that fails
/// leaves the old file as it was.
pub(super) fn write(path: &Path, text: &str) -> anyhow::Result<()> {
    replace(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    terminal::remark(format_args!("wrote {}", path.display()));
    Ok(())
}

fn replace(path: &Path, text: &str) -> std::io::Result<()> {
    // A device, a pipe or a link must not be renamed over.
    if path.symlink_metadata().is_ok_and(|found| !found.is_file()) {
        return fs::write(path, text);
    }
    let path = std::path::absolute(path)?;
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    let mut draft =
        tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o666)).tempfile_in(folder)?;
    draft.write_all(text.as_bytes())?;
    Ok(draft.persist(&path).map(drop)?)
}
