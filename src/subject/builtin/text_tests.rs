//! Runs the cases in `tests/rewrite`, whose directives `docs/rewrites.md` explains.

use super::Builtin;
use crate::rewrite::Fault;
use crate::subject::{Outcome, Pipeline, Source, Subject};
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

const SEPARATOR: &str = "// -----";

/// One program of a test file.
struct Case<'a> {
    /// As written, with its directives.
    text: &'a str,
    /// As MLIR prints it in generic form.
    generic: &'a str,
    pipeline: &'a Pipeline,
}

/// What follows each `// NAME` in the text.
fn directives<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = &'a str> {
    text.lines().filter_map(move |line| Some(line.strip_prefix("// ")?.strip_prefix(name)?.trim()))
}

fn files() -> impl Iterator<Item = PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/rewrite");
    folder.read_dir().unwrap().map(|entry| entry.unwrap().path())
}

/// Has MLIR verify and print each program.
fn reprint(programs: &[&str], flags: &[&str]) -> Vec<String> {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(programs.join(&format!("\n{SEPARATOR}\n")).as_bytes()).unwrap();
    input.rewind().unwrap();
    let binary = std::env::var_os("MLIR_OPT").unwrap_or("mlir-opt-22".into());
    let mut command = Command::new(binary);
    command.args(["--split-input-file", "--mlir-print-local-scope"]).args(flags).stdin(input);
    let output = command.output().expect("this test needs MLIR 22, as mlir-opt-22 or in MLIR_OPT");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let printed: Vec<String> =
        String::from_utf8_lossy(&output.stdout).split(SEPARATOR).map(str::to_owned).collect();
    assert_eq!(printed.len(), programs.len());
    printed
}

impl Case<'_> {
    fn run(&self, mut subject: Builtin) -> Outcome {
        subject.rewrite_one(Source::Text(self.generic), self.pipeline).unwrap()
    }

    /// The program after the correct passes, or before them if they are expected to leave it.
    fn output(&self) -> String {
        let expected = |name| directives(self.text, name).next();
        match (self.run(Builtin::new(&[]).unwrap()), expected("UNCHANGED"), expected("REJECTED:")) {
            (Outcome::Changed(module), None, None) => module.to_string(),
            (Outcome::Unchanged, Some(_), None) => self.generic.to_owned(),
            (Outcome::Rejected(why), None, Some(part)) if why.contains(part) => self.generic.to_owned(),
            (outcome, ..) => panic!("{}\nhad the outcome {}", self.text, summary(outcome)),
        }
    }

    fn check(&self, before: &str, after: &str) {
        let mut rest = after;
        for expected in directives(self.text, "CHECK:") {
            let found = rest.split_once(expected);
            rest = found.unwrap_or_else(|| panic!("{}\n`{expected}` is missing from\n{after}", self.text)).1;
        }
        if directives(self.text, "ROUND-TRIP").next().is_some() {
            assert_eq!(before, after);
        }
    }

    fn check_fault(&self, name: &str) {
        let mut faulty = Builtin::new(&[name.to_owned()]).unwrap();
        let steps = faulty.tracer().unwrap().trace(Source::Text(self.generic), self.pipeline).unwrap();
        assert!(steps.iter().any(|step| step.pattern.as_deref() == Some(name)), "{name} is not blamed");
        let outcome = self.run(faulty);
        assert!(matches!(outcome, Outcome::Changed(_) | Outcome::Crash(_)), "{name}: {}", summary(outcome));
        assert_ne!(summary(outcome), summary(self.run(Builtin::new(&[]).unwrap())), "{name} changes nothing");
    }
}

fn summary(outcome: Outcome) -> String {
    match outcome {
        Outcome::Changed(module) => module.to_string(),
        other => format!("{other:?}"),
    }
}

fn faults(text: &str) -> impl Iterator<Item = &str> {
    directives(text, "FAULTS:").flat_map(str::split_whitespace)
}

#[test]
fn every_case_gives_valid_mlir_that_meets_its_directives() {
    for file in files() {
        let contents = std::fs::read_to_string(file).unwrap();
        let pipeline = Pipeline::new(directives(&contents, "PIPELINE:").next().unwrap());
        let texts: Vec<&str> = contents.split(SEPARATOR).skip(1).collect();
        let generic = reprint(&texts, &["--mlir-print-op-generic"]);
        let cases: Vec<Case<'_>> = texts
            .iter()
            .zip(&generic)
            .map(|(text, generic)| Case { text, generic, pipeline: &pipeline })
            .collect();

        let outputs: Vec<String> = cases.iter().map(Case::output).collect();
        let pairs: Vec<&str> =
            texts.iter().zip(&outputs).flat_map(|(text, output)| [text, output.as_str()]).collect();
        for (case, pair) in cases.iter().zip(reprint(&pairs, &[]).chunks(2)) {
            case.check(pair[0].trim(), pair[1].trim());
            faults(case.text).for_each(|name| case.check_fault(name));
        }
    }
}

#[test]
fn every_fault_has_a_case_and_a_row_in_the_manual() {
    let cases: String = files().map(|file| std::fs::read_to_string(file).unwrap()).collect();
    let manual = include_str!("../../../docs/rewrites.md");
    for fault in Fault::ALL {
        assert!(faults(&cases).any(|name| name == fault.name()), "{} has no case", fault.name());
        let origin = fault.pull_request().map_or("planted".to_owned(), |number| number.to_string());
        let row = format!("| `{}` | {origin} | {} |", fault.name(), fault.description());
        let section = manual.split("\n## ").find(|section| section.contains(&row));
        assert!(
            section.is_some_and(|section| section.contains(fault.pass().name())),
            "the manual lacks {row}"
        );
    }
}
