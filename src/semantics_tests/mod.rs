//! Runs the text tests in `tests/semantics`, whose format `docs/semantics.md` describes.

mod fast_paths;
mod malformed;
mod pairs;
mod runs;
mod table;

use crate::ir::Module;
use crate::subject::{MlirOpt, MlirOptions, Source, Subject};
use std::path::Path;

struct TestFile {
    name: String,
    text: String,
    module: Module,
}

impl TestFile {
    /// What follows `// keyword:` on each line that has it.
    fn directives(&self, keyword: &str) -> impl Iterator<Item = &str> {
        let prefix = format!("// {keyword}:");
        self.text.lines().filter_map(move |line| line.strip_prefix(&prefix)).map(str::trim)
    }
}

fn mlir_opt() -> MlirOpt {
    MlirOpt::open(&MlirOptions::default()).unwrap()
}

/// The files of one folder. Those in generic form hold ops that the installed release may lack.
fn files(folder: &str) -> Vec<TestFile> {
    let mut subject = mlir_opt();
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/semantics").join(folder);
    let read = |entry: walkdir::Result<walkdir::DirEntry>| {
        let entry = entry.unwrap();
        let name = entry.file_name().to_string_lossy().into_owned();
        let text = std::fs::read_to_string(entry.path()).unwrap();
        let module = match name.ends_with(".generic.mlir") {
            true => text.parse::<Module>().map_err(|error| error.to_string()),
            false => subject.read(Source::Text(&text)).unwrap().map_err(|error| error.0),
        };
        TestFile { module: module.unwrap_or_else(|error| panic!("{name}:{error}")), name, text }
    };
    walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter().map(read).collect()
}

#[track_caller]
fn assert_none(problems: &[String]) {
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}
