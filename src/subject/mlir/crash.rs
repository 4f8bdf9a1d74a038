//! Reads what a dying `mlir-opt` printed.

use super::names;
use crate::subject::Crash;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

const MAX_FRAMES: usize = 8;
/// Frames of the machinery that reports a crash or forwards a call.
const MACHINERY: [&str; 7] = [
    "llvm::sys::",
    "llvm::report_",
    "llvm::llvm_unreachable_internal",
    "llvm::function_ref",
    "std::",
    "refute::",
    "mlir::MLIRContext::executeAction",
];
/// From these frames outwards every stack is the same.
const DRIVERS: [&str; 3] =
    ["mlir::detail::OpToOpPassAdaptor::", "mlir::MlirOptMain", "mlir::PassManager::run"];

/// Whether a process died, as opposed to reporting an error and exiting.
pub(super) fn is_crash(status: ExitStatus, output: &str) -> bool {
    !status.success() && (status.code() != Some(1) || output.lines().any(|line| last_words(line).is_some()))
}

pub(super) fn read(status: ExitStatus, output: &str) -> Crash {
    let lines: Vec<&str> = output.lines().collect();
    let message = match lines.iter().enumerate().find_map(|(at, line)| Some((at, last_words(line)?))) {
        // The reason comes on the line before.
        Some((at, words)) if words == "UNREACHABLE executed" && at > 0 => {
            format!("{words}: {}", lines[at - 1])
        }
        Some((_, words)) => words,
        None => ending(status),
    };
    let mut frames: Vec<String> = lines
        .iter()
        .filter_map(|line| frame(line))
        .take_while(|name| !DRIVERS.iter().any(|driver| name.starts_with(driver)))
        // The C library's frames have no namespace.
        .filter(|name| name.contains("::") && !name.starts_with("__"))
        .filter(|name| !MACHINERY.iter().any(|prefix| name.starts_with(prefix)))
        .collect();
    frames.dedup();
    frames.truncate(MAX_FRAMES);
    Crash { message: super::excerpt(&message), frames }
}

/// The exception that ended a Python program, if its traceback is in `errors`.
pub(super) fn python(errors: &str) -> Option<Crash> {
    let (_, traceback) = errors.rsplit_once("Traceback (most recent call last):\n")?;
    let start = traceback.split_inclusive('\n').take_while(|line| line.starts_with(' ')).map(str::len).sum();
    let (calls, exception) = traceback.split_at(start);
    // `  File "/a/b/cse.py", line 7, in apply` is `cse.apply`.
    let frame = |line: &str| {
        let (file, place) = line.strip_prefix("  File \"")?.split_once("\", line ")?;
        let module = file.rsplit('/').next()?.trim_end_matches(".py");
        Some(format!("{module}.{}", place.split_once(", in ")?.1))
    };
    let frames = calls.lines().rev().filter_map(frame).take(MAX_FRAMES).collect();
    Some(Crash { message: super::excerpt(exception.lines().next()?), frames })
}

/// Where each of the innermost frames lies within its page, which is the same wherever the code was loaded.
pub(super) type Stack = Vec<u64>;

/// Reads lines such as `{{{bt:4:0x7fe92799}}}`. Empty if the dump is not in that form.
pub(super) fn stack(output: &str) -> Stack {
    let address = |line: &str| {
        let (_, digits) = line.strip_prefix("{{{bt:")?.strip_suffix("}}}")?.split_once(":0x")?;
        u64::from_str_radix(digits, 16).ok()
    };
    output.lines().filter_map(address).take(4 * MAX_FRAMES).map(|address| address % 4096).collect()
}

/// The message on this line, if it is one that a process prints as it dies.
fn last_words(line: &str) -> Option<String> {
    if let Some(at) = line.find("Assertion ").filter(|_| line.contains("failed")) {
        return Some(line[at..].split(", function ").next()?.trim_end_matches('.').to_owned());
    }
    if let Some((_, report)) = line.split_once("ERROR: ").filter(|(_, rest)| rest.contains("Sanitizer: ")) {
        return Some(report.split(" on ").next()?.to_owned());
    }
    if line.starts_with("UNREACHABLE executed") {
        return Some("UNREACHABLE executed".to_owned());
    }
    if line.contains("hard rss limit exhausted") || line.contains("std::bad_alloc") {
        return Some("LLVM ERROR: out of memory".to_owned());
    }
    line.find("LLVM ERROR: ").map(|at| line[at..].to_owned())
}

/// A shell that wraps the subject reports its signal as 128 plus the number, and a Python script as 256 minus it.
pub(super) fn signal(status: ExitStatus) -> Option<i32> {
    status.signal().or(status.code().filter(|&code| code > 128).map(|code| (code - 128).min(256 - code)))
}

fn ending(status: ExitStatus) -> String {
    match signal(status) {
        Some(libc::SIGSEGV) => "segmentation fault".to_owned(),
        Some(libc::SIGABRT) => "aborted".to_owned(),
        Some(libc::SIGFPE) => "arithmetic exception".to_owned(),
        Some(libc::SIGILL) => "illegal instruction".to_owned(),
        Some(libc::SIGBUS) => "bus error".to_owned(),
        Some(number) => format!("killed by signal {number}"),
        None => format!("exited with status {}", status.code().unwrap_or_default()),
    }
}

/// The function in `6 libMLIR.so 0x7fe9 name(int) + 54`, or in a sanitizer's `#6 0x7fe9 in name(int) file`.
fn frame(line: &str) -> Option<String> {
    let (number, rest) = line.trim_start().trim_start_matches('#').split_once(' ')?;
    number.parse::<u32>().ok()?;
    let (_, symbol) = rest.split_once("0x")?.1.split_once(' ')?;
    Some(names::function(symbol.split(" + ").next()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_assertion_loses_its_paths_and_addresses() {
        let dump = "opt: /src/Casting.h:566: To llvm::cast(From &): Assertion `isa<To>(Val)' failed.\n\
                    Stack dump:\n\
                    0.\tProgram arguments: /build/opt\n\
                    0  opt       0x00005581 llvm::sys::PrintStackTrace(llvm::raw_ostream&, int) + 54\n\
                    1  libc.so.6 0x00007fe9 abort + 211\n\
                    2  opt       0x00005582\n\
                    3  opt       0x00005583 bool mlir::match<mlir::Op<A, B>>(mlir::Value) + 7\n\
                    4  opt       0x00005584 mlir::detail::OpToOpPassAdaptor::run(mlir::Pass*) + 983\n\
                    5  opt       0x00005585 mlir::splitAndProcessBuffer() + 1\n";
        let crash = read(ExitStatus::from_raw(libc::SIGABRT), dump);
        assert_eq!(crash.message, "Assertion `isa<To>(Val)' failed");
        assert_eq!(crash.frames, ["mlir::match"]);
    }

    #[test]
    fn a_python_traceback_gives_its_exception_and_its_innermost_calls() {
        let errors = "Traceback (most recent call last):\n  File \"/x/opt.py\", line 8, in main\n    run()\n  \
                      File \"/x/cse.py\", line 2, in apply\n    assert op\n           ^^\nAssertionError: no op\n";
        let crash = python(errors).unwrap();
        assert_eq!(
            (&*crash.message, &crash.frames[..]),
            ("AssertionError: no op", &["cse.apply".into(), "opt.main".into()][..])
        );
    }

    #[test]
    fn a_signal_has_its_name_through_a_shell_and_through_python() {
        let endings = [11, 139 << 8, 245 << 8].map(|raw| ending(ExitStatus::from_raw(raw)));
        assert_eq!(endings, ["segmentation fault"; 3]);
    }

    #[test]
    fn a_fatal_error_is_a_crash_even_with_an_ordinary_exit_status() {
        let failure = ExitStatus::from_raw(1 << 8);
        assert!(is_crash(failure, "LLVM ERROR: no such op"));
        assert!(!is_crash(failure, "<stdin>:1:1: error: no such op"));
    }
}
