//! Reads the versioned files of a store, and writes them so that none is ever seen half-written.

use super::FORMAT;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

const MAX_FILE_BYTES: u64 = 64 << 20;
/// Where a file or a folder is put together. Only the holder of the lock uses it.
const STAGE: &str = ".partial";

/// A file or a folder of a store that cannot be read. It is left as it is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[error("{}: {reason}", path.display())]
pub(crate) struct Damaged {
    pub path: PathBuf,
    pub reason: String,
}

impl Damaged {
    pub(super) fn new(path: &Path, reason: impl ToString) -> Damaged {
        Damaged { path: path.to_owned(), reason: reason.to_string() }
    }
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum StoreError {
    #[error("cannot read {}", .0.display())]
    Read(PathBuf, #[source] io::Error),
    #[error("cannot write {}", .0.display())]
    Write(PathBuf, #[source] io::Error),
    #[error(transparent)]
    Damaged(#[from] Damaged),
    #[error("`{0}` is not an id, which has only lower-case letters, digits and hyphens")]
    BadId(String),
    #[error("{} has no finding or group `{query}`", dir.display())]
    NoMatch { dir: PathBuf, query: String },
    #[error("`{query}` could be any of {}", candidates.join(", "))]
    Ambiguous { query: String, candidates: Vec<String> },
}

/// The text of a file, without what a checkout or an editor on Windows adds.
pub(super) fn read_text(path: &Path) -> Result<String, Damaged> {
    let mut text = String::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_string(&mut text))
        .map_err(|error| Damaged::new(path, error))?;
    if text.len() as u64 > MAX_FILE_BYTES {
        return Err(Damaged::new(path, format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// Looks at `format` first, so that a file from a later release is not called malformed.
pub(super) fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, Damaged> {
    #[derive(Deserialize)]
    struct Version {
        format: u32,
    }
    let text = read_text(path)?;
    let Version { format } = serde_json::from_str(&text).map_err(|error| Damaged::new(path, error))?;
    if format > FORMAT {
        let reason = format!("it has format {format}, and this release reads only up to {FORMAT}");
        return Err(Damaged::new(path, reason));
    }
    serde_json::from_str(&text).map_err(|error| Damaged::new(path, error))
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("every map in a store has strings for keys") + "\n"
}

/// The names in a folder, sorted and without hidden ones. A folder that does not exist has none.
pub(super) fn entries(dir: &Path) -> Result<Vec<String>, StoreError> {
    let name = |entry: io::Result<fs::DirEntry>| Ok(entry?.file_name().to_string_lossy().into_owned());
    let mut names: Vec<String> = match fs::read_dir(dir).and_then(|entries| entries.map(name).collect()) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        names => names.map_err(|error| StoreError::Read(dir.to_owned(), error))?,
    };
    names.retain(|name| !name.starts_with('.'));
    names.sort();
    Ok(names)
}

/// The sole right to write in a folder. The kernel takes it back if the process dies.
pub(super) struct Writer<'a> {
    dir: &'a Path,
    locked: File,
}

impl<'a> Writer<'a> {
    /// Creates the folder, and waits for other writers.
    pub fn lock(dir: &'a Path) -> Result<Writer<'a>, StoreError> {
        let lock = || {
            fs::create_dir_all(dir)?;
            let locked = File::open(dir)?;
            locked.lock()?;
            Ok(Writer { dir, locked })
        };
        lock().map_err(|error| StoreError::Write(dir.to_owned(), error))
    }

    /// Creates or replaces a file.
    pub fn put_file(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.publish(name, |staged| write_durably(staged, text))
    }

    /// Creates a folder with these files, given by name and text.
    pub fn put_folder(&self, name: &str, files: &[(&str, &str)]) -> Result<(), StoreError> {
        self.publish(name, |staged| {
            fs::create_dir(staged)?;
            files.iter().try_for_each(|(name, text)| write_durably(&staged.join(name), text))?;
            File::open(staged)?.sync_all()
        })
    }

    fn publish(&self, name: &str, build: impl FnOnce(&Path) -> io::Result<()>) -> Result<(), StoreError> {
        let (stage, target) = (self.dir.join(STAGE), self.dir.join(name));
        // What a killed writer left is of no use. If it cannot be removed, `create_dir` says so.
        let clear = || fs::remove_dir_all(&stage).ok();
        clear();
        let published = fs::create_dir(&stage)
            .and_then(|()| build(&stage.join(name)))
            .and_then(|()| fs::rename(stage.join(name), &target))
            .and_then(|()| self.locked.sync_all());
        clear();
        published.map_err(|error| StoreError::Write(target, error))
    }
}

fn write_durably(path: &Path, text: &str) -> io::Result<()> {
    let mut file = File::create_new(path)?;
    file.write_all(text.as_bytes())?;
    file.sync_all()
}
