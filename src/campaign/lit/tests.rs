use super::{Environment, TestFile};
use std::path::Path;

/// Each run as `input: flags | flags`, and then each gap as `line: error` or `line: note`.
fn read(text: &str) -> Vec<String> {
    let environment = Environment { path: Path::new("dir/t.mlir"), subject: "mytool", has_assertions: false };
    let found = TestFile::new(text).runs(&environment);
    let runs = found.runs.iter().map(|run| {
        let command = |flags: &Vec<_>| flags.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
        let commands: Vec<String> = run.commands.iter().map(command).collect();
        let input = run.input.to_string_lossy().replace("dir/t.mlir", "%s");
        format!("{input}: {}", commands.join(" | "))
    });
    let gaps = found
        .gaps
        .iter()
        .map(|gap| format!("{}: {}", gap.line, if gap.loses_passes { "error" } else { "note" }));
    runs.chain(gaps).collect()
}

/// Lines, with the runs and the gaps that they give.
const FOLLOWED: &[(&str, &[&str])] = &[
    ("RUN: mlir-opt %s -a -b| FileCheck %s", &["%s: --a --b"]),
    ("RUN: mlir-opt %s -a>%t;true", &["%s: --a"]),
    ("RUN: mlir-opt %s -a 2>&1 | my-opt -b=\"x y\" | FileCheck -v %s", &["%s: --a | --b=x y"]),
    ("RUN: mlir-opt -a \\\r\n// RUN: -p 'f(b)' %s", &["%s: --a --p=f(b)"]),
    ("RUN: mlir-opt %s -a -o %t && mlir-opt %s | mlir-opt -b", &["%s: --a", "%s: --b"]),
    ("RUN: mlir-opt %s -a -o %t.0\n// RUN: mlir-opt -b %t.0 | mlir-translate | lli", &["%s: --a | --b"]),
    ("RUN: mlir-opt %s -a > %t\n// RUN: FileCheck %s < %t\n// RUN: mlir-opt -b < %t", &["%s: --a | --b"]),
    ("RUN: rm -f %t && cat %s | env -u B A=1 mlir-opt -a || mlir-opt %s -b", &["%s: --a"]),
    ("RUN: mlir-opt %S/other.mlir -a=lib=%p/lib.mlir", &["dir/other.mlir: --a=lib=dir/lib.mlir"]),
    (
        "RUN: mlir-opt -irdl-file %S/d.mlir %s -mlir-elide-elementsattrs-if-larger 8 -a",
        &["%s: --irdl-file=dir/d.mlir --a"],
    ),
    ("RUN: mlir-opt %s --load-pass-plugin=%libs/P%shlibext -a=x=5%%s", &["%s: --a=x=5%s"]),
    ("RUN: mytool %s -a\n// END.\n// RUN: mlir-opt %s -b", &["%s: --a"]),
    ("RUN: mlir-opt %s | mlir-opt | FileCheck %s\n// RUN: mlir-opt --show-dialects", &[]),
    ("RUN: %if asserts %{ mlir-opt %s -a %}", &[]),
    (
        "RUN: mlir-opt %s %if !(asserts || false) %{ -a %if asserts %{ -b %} %else %{ -c %} %} %else %{ -d %}",
        &["%s: --a --c"],
    ),
    ("RUN: mlir-opt %s -a %if target={{x86.*}} %{ -b %}", &["%s: --a", "1: note"]),
    (
        "DEFINE: %{p} = -a\n// DEFINE: %{opt} = mlir-opt %s \\\n// DEFINE: %{p}\n// RUN: %{opt}\n\
             // REDEFINE: %{p} = -b\n// RUN: %{opt} -c",
        &["%s: --a", "%s: --b --c"],
    ),
];

/// The same for lines that the reader cannot follow.
const NOT_FOLLOWED: &[(&str, &[&str])] = &[
    ("RUN: mlir-opt %s -a %flags", &["1: error"]),
    ("RUN: mlir-opt %s -split-input-file %flags -a", &["1: error"]),
    ("RUN: mlir-opt %s %{undefined}", &["1: error"]),
    ("RUN: mlir-opt %s -a='unclosed", &["1: error"]),
    ("RUN: mlir-opt %s -a \\", &["1: error"]),
    ("RUN: mlir-opt %s %if asserts %{ -a", &["1: error"]),
    ("RUN: split-file %s %t\n// RUN: mlir-opt %t/a.mlir -a", &["1: note", "2: error"]),
    ("RUN: mlir-opt %s -a | sed s/f32/f16/ | mlir-opt -b", &["%s: --a", "1: error"]),
    ("DEFINE: %{a} = %{a} %{a} %{a} %{a} %{a}\n// RUN: mlir-opt %s %{a}", &["2: error"]),
    ("RUN: not mlir-opt %s -a 2>&1 | FileCheck %s", &["1: note"]),
    ("RUN: %compile %s -a", &["1: note"]),
];

#[test]
fn run_lines_give_the_passes_that_lit_would_run() {
    for (text, expected) in FOLLOWED {
        assert_eq!(read(&format!("\u{feff}/// {text}")), *expected, "{text}");
    }
}

#[test]
fn a_line_that_is_not_followed_is_named() {
    for (text, expected) in NOT_FOLLOWED {
        assert_eq!(read(&format!("// {text}")), *expected, "{text}");
    }
}

#[test]
fn a_file_is_split_at_the_marker_that_is_asked_for() {
    let file = TestFile::new("a\r// -----\rb // expected-error {{no}}\n// ----------\n} // =====\nc");
    let chunks: Vec<_> = file.chunks.iter().map(|chunk| (chunk.line, chunk.expects_error())).collect();
    assert_eq!(chunks, [(1, false), (3, true)]);
    assert_eq!(file.split(None).len(), 1);
    let [first, second] = &file.split(Some("// ====="))[..] else { panic!("there should be two chunks") };
    assert!(first.text.ends_with("} \n") && second.text == "c\n" && second.line == 6);
}

#[test]
fn a_reproducer_block_names_a_pipeline() {
    let text = "// pipeline: \"no\"\n{-# external_resources: { mlir_reproducer: { pipeline: \"any(a{b=\\\"c\\\"})\", x: true } } #-}";
    assert_eq!(read(text), ["%s: --pass-pipeline=any(a{b=\"c\"})"]);
}

#[test]
fn damaged_lines_give_runs_or_gaps_and_never_a_panic() {
    let originals = Vec::from_iter(FOLLOWED.iter().chain(NOT_FOLLOWED).map(|(text, _)| *text));
    let read = crate::damage::texts(&originals).filter(|text| !read(&format!("// {text}")).is_empty());
    assert!(read.count() > 500);
}
