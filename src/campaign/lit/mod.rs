//! Reads a test file as lit and `mlir-opt` would: the passes that it asks for, and its chunks.
//!
//! `script` expands the `RUN` lines, `shell` parses each into commands, and `flow` follows the program through
//! those commands. Nothing in a line is ever executed but the passes that it names.

mod condition;
mod flow;
mod script;
mod shell;
#[cfg(test)]
mod tests;

pub(crate) use flow::{Run, Runs};

use crate::subject::Flag;
use std::path::Path;

/// Where `--split-input-file` splits unless it is given another marker.
pub(crate) const SPLIT_MARKER: &str = "// -----";

/// A part of a file between split markers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Chunk {
    /// The number of its first line in the file, from 1.
    pub line: usize,
    pub text: String,
}

impl Chunk {
    /// Whether it is a test of a diagnostic, which has no rewritten program to judge.
    pub fn expects_error(&self) -> bool {
        self.text
            .lines()
            .filter_map(|line| line.split_once("//"))
            .any(|(_, comment)| comment.contains("expected-error"))
    }
}

/// What a `RUN` line may depend on, apart from its own text.
pub(crate) struct Environment<'a> {
    /// The test file, which is `%s`.
    pub path: &'a Path,
    /// The subject's file name, which counts as an `*-opt` whatever it is.
    pub subject: &'a str,
    pub has_assertions: bool,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct TestFile {
    text: String,
    /// Its parts between `// -----` lines.
    pub chunks: Vec<Chunk>,
}

impl TestFile {
    pub fn new(text: &str) -> TestFile {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let file = TestFile { text, chunks: Vec::new() };
        TestFile { chunks: file.split(Some(SPLIT_MARKER)), ..file }
    }

    /// Its parts between these markers, or without one the whole file.
    pub fn split(&self, marker: Option<&str>) -> Vec<Chunk> {
        let mut chunks = vec![Chunk { line: 1, text: String::new() }];
        for (number, line) in self.text.lines().enumerate() {
            // MLIR splits wherever it finds the marker, and could not parse anything else after it.
            let ends_line =
                |(_, rest): &(&str, &str)| rest.trim().is_empty() || rest.trim().starts_with("//");
            let split = marker.and_then(|marker| line.split_once(marker)).filter(ends_line);
            let kept = split.map_or(line, |(before, _)| before);
            chunks.last_mut().into_iter().for_each(|chunk| chunk.text.extend([kept, "\n"]));
            chunks.extend(split.map(|_| Chunk { line: number + 2, text: String::new() }));
        }
        chunks
    }

    /// The chunks that are no tests of diagnostics.
    pub fn programs(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(|chunk| !chunk.expects_error())
    }

    /// What its `RUN` lines and its reproducer blocks ask for.
    pub fn runs(&self, environment: &Environment<'_>) -> Runs {
        let mut runs = flow::follow(script::lines(&self.text, environment), environment);
        let mut in_metadata = false;
        for (number, line) in self.text.lines().enumerate() {
            in_metadata |= line.contains("{-#");
            if in_metadata && let Some(pipeline) = reproducer_pipeline(line) {
                runs.runs.push(Run {
                    line: number + 1,
                    input: environment.path.to_owned(),
                    marker: Some(SPLIT_MARKER.into()),
                    commands: vec![vec![Flag { name: "pass-pipeline".into(), value: Some(pipeline) }]],
                });
            }
            in_metadata &= !line.contains("#-}");
        }
        runs
    }
}

/// The marker at which these flags have their input split, if they do.
pub(crate) fn split_marker(flags: &[Flag]) -> Option<String> {
    let flag = flags.iter().rfind(|flag| flag.name == "split-input-file")?;
    Some(flag.value.clone().filter(|marker| !marker.is_empty()).unwrap_or_else(|| SPLIT_MARKER.into()))
}

/// The string literal that follows `pipeline:`.
fn reproducer_pipeline(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("pipeline:")?;
    serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
}
