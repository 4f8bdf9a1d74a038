//! Reads a test file as lit and `mlir-opt` would: its chunks, and the passes that it asks for.
//!
//! A `RUN` line is only ever split into words. Nothing in it is executed but the passes that it names.

/// A part of a file between `// -----` lines.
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

#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct TestFile {
    pub chunks: Vec<Chunk>,
    /// The flags of each distinct run that the file asks for. They still hold what is not a pass.
    pub runs: Vec<Vec<String>>,
}

impl TestFile {
    pub fn new(text: &str) -> TestFile {
        let mut file = TestFile { chunks: vec![Chunk { line: 1, text: String::new() }], runs: Vec::new() };
        let (mut command, mut in_metadata) = (String::new(), false);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        for (number, line) in text.lines().enumerate() {
            if line.trim() == "// -----" {
                file.chunks.push(Chunk { line: number + 2, text: String::new() });
                continue;
            }
            in_metadata |= line.contains("{-#");
            if in_metadata && let Some(quoted) = reproducer_pipeline(line) {
                file.add_run(vec![format!("--pass-pipeline={quoted}")]);
            }
            in_metadata &= !line.contains("#-}");
            if let Some(part) = run_line(line) {
                command.push_str(part.trim_end_matches('\\'));
                if !part.ends_with('\\') {
                    file.add_run(flags(&std::mem::take(&mut command)));
                }
            }
            file.chunks.last_mut().into_iter().for_each(|chunk| chunk.text.extend([line, "\n"]));
        }
        file
    }

    /// The chunks that are no tests of diagnostics.
    pub fn programs(&self) -> impl Iterator<Item = &Chunk> {
        self.chunks.iter().filter(|chunk| !chunk.expects_error())
    }

    fn add_run(&mut self, flags: Vec<String>) {
        if !flags.is_empty() && !self.runs.contains(&flags) {
            self.runs.push(flags);
        }
    }
}

/// What follows `// RUN:`.
fn run_line(line: &str) -> Option<&str> {
    line.trim().strip_prefix("//")?.trim_start().strip_prefix("RUN:")
}

/// The string literal that follows `pipeline:`.
fn reproducer_pipeline(line: &str) -> Option<String> {
    let (_, rest) = line.split_once("pipeline:")?;
    serde_json::Deserializer::from_str(rest).into_iter().next()?.ok()
}

/// The flags of the `*-opt` commands at the start of a shell pipeline. One that is expected to fail has none.
fn flags(command: &str) -> Vec<String> {
    let words = shlex::split(command).unwrap_or_default();
    let is_opt = |stage: &&[String]| {
        stage
            .first()
            .is_some_and(|tool| tool.ends_with("-opt") || tool.contains("-opt-") || tool.ends_with("_opt"))
    };
    let mut flags: Vec<String> = Vec::new();
    for stage in words.split(|word| word == "|").take_while(is_opt) {
        let mut words = stage.iter().take_while(|word| !matches!(word.as_str(), "&&" | "||" | ";"));
        while let Some(word) = words.next() {
            match word.strip_prefix('-').map(|name| name.trim_start_matches('-')) {
                Some("pass-pipeline" | "p") => {
                    flags.extend(words.next().map(|value| format!("--pass-pipeline={value}")))
                }
                Some(name) if !name.is_empty() => flags.push(format!("--{name}")),
                _ => {}
            }
        }
    }
    flags
}

#[cfg(test)]
mod tests {
    use super::TestFile;

    #[test]
    fn run_lines_continue_and_stop_at_the_first_other_tool() {
        let file = TestFile::new(
            "\u{feff}// RUN: mlir-opt %s -cse \\\r\n// RUN:   -canonicalize=\"top-down=true max-iterations=1\" | my-opt --sccp | FileCheck -v %s\r\n\
             // RUN: not mlir-opt %s --bad\r\n// RUN: mlir-opt -pass-pipeline 'builtin.module(cse)' %s && rm -rf x\r\n\
             a\r// -----\rb // expected-error {{no}}",
        );
        let first = ["--cse", "--canonicalize=top-down=true max-iterations=1", "--sccp"];
        assert_eq!(file.runs, [&first[..], &["--pass-pipeline=builtin.module(cse)"]]);
        let chunks: Vec<_> = file.chunks.iter().map(|chunk| (chunk.line, chunk.expects_error())).collect();
        assert_eq!(chunks, [(1, false), (7, true)]);
    }

    #[test]
    fn a_reproducer_block_names_a_pipeline() {
        let file = TestFile::new(
            "// pipeline: \"no\"\n{-# external_resources: { mlir_reproducer: { pipeline: \"any(a{b=\\\"c\\\"})\", x: true } } #-}",
        );
        assert_eq!(file.runs, [["--pass-pipeline=any(a{b=\"c\"})"]]);
    }
}
