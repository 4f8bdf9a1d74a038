//! Asks the plain binary which pipeline some flags stand for.

use super::binary::{Binary, START_LIMIT};
use super::{excerpt, process};
use crate::subject::{Pipeline, SubjectError};

/// The pipeline for these flags, with only the options that differ from their defaults.
pub(super) fn resolve(binary: &Binary, flags: &[String]) -> Result<Pipeline, SubjectError> {
    let passes = dump(binary, &flags.iter().map(String::as_str).collect::<Vec<_>>())?.passes();
    if passes.is_empty() {
        return Err(SubjectError::BadPipeline(format!("`{}` names no pass", flags.join(" "))));
    }
    let bare: Vec<Pipeline> = passes.iter().map(|pass| pass.with_options(&[])).collect();
    let defaults = validate(binary, &Pipeline::sequence(&bare))?.passes();
    let shorten = |(pass, default): (&Pipeline, &Pipeline)| {
        let (mut options, defaults) = (pass.options(), default.options());
        options.retain(|option| !defaults.contains(option));
        pass.with_options(&options)
    };
    Ok(Pipeline::sequence(&passes.iter().zip(&defaults).map(shorten).collect::<Vec<_>>()))
}

/// The pipeline with all its options spelled out, or the binary's reason to refuse it.
pub(super) fn validate(binary: &Binary, pipeline: &Pipeline) -> Result<Pipeline, SubjectError> {
    dump(binary, &[&format!("--pass-pipeline={}", pipeline.anchored())])
}

fn dump(binary: &Binary, flags: &[&str]) -> Result<Pipeline, SubjectError> {
    let mut command = binary.command(&["--dump-pass-pipeline"])?;
    command.args(flags);
    let finished =
        process::run(command, START_LIMIT).map_err(|error| binary.broken(format!("failed: {error}")))?;
    // The passes go on to run on an empty module. How they like that is of no concern.
    let dumped = finished.text.split_once("Pass Manager with ").and_then(|(_, rest)| rest.split_once('\n'));
    let misplaced = finished.text.lines().find(|line| line.contains("unable to schedule pass"));
    match (dumped, misplaced) {
        (Some((_, text)), None) => Ok(read_dump(text)),
        (_, Some(line)) => Err(SubjectError::BadPipeline(explanation(line))),
        _ if finished.status.and_then(|status| status.code()) == Some(1)
            && !finished.text.trim().is_empty() =>
        {
            Err(SubjectError::BadPipeline(explanation(&finished.text)))
        }
        _ => {
            Err(binary.broken(format!("does not answer `--dump-pass-pipeline`. {}", excerpt(&finished.text))))
        }
    }
}

/// Older releases print one line. Newer ones indent, and close on a line of their own.
fn read_dump(text: &str) -> Pipeline {
    let mut pipeline = String::new();
    for line in text.lines() {
        pipeline.push_str(line.trim());
        if !line.starts_with(' ') && line.ends_with(')') {
            break;
        }
    }
    Pipeline::new(&pipeline)
}

/// The binary's complaint without its locations and its advice to try `--help`.
fn explanation(output: &str) -> String {
    let is_quote = |line: &str| line.trim() == "^";
    let lines: Vec<&str> = output.lines().collect();
    let is_complaint = |&(at, line): &(usize, &&str)| {
        !line.trim().is_empty() && !is_quote(line) && !lines.get(at + 1).is_some_and(|next| is_quote(next))
    };
    let reasons = lines.iter().enumerate().filter(is_complaint).map(|(_, line)| {
        let line = line.rsplit("error: ").next().unwrap_or(line);
        line.split("  Try: ").next().unwrap_or(line).trim()
    });
    excerpt(&reasons.take(2).collect::<Vec<_>>().join("; "))
}
