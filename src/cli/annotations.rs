//! The lines by which GitHub Actions shows a failure beside the test that has it.

use super::terminal::{inert, say};
use crate::campaign::{Chunk, Judged};
use crate::subject::Pipeline;
use std::path::Path;

pub(super) fn print(path: &Path, chunk: &Chunk, pipeline: &Pipeline, judged: &Judged) {
    let symbol = judged.function.as_ref().map(|name| format!("@{}(", name.short));
    let defines = |line: &str| {
        symbol.as_ref().is_some_and(|symbol| line.contains(symbol))
            && !line.trim_start().starts_with(['/', '%'])
    };
    let line = chunk.line + chunk.text.lines().position(defines).unwrap_or(0);
    let pass = judged.failure.as_ref().map_or(pipeline, |failure| &failure.pipeline);
    let symptom =
        judged.witness.as_ref().map(|witness| &witness.difference).or(judged.judgement.reason.as_ref());
    say!(
        "::error file={},line={line},title={}::{}",
        escape(&path.to_string_lossy(), "%\n:,"),
        judged.judgement.verdict,
        escape(
            &format!("{}: {}", pass.command_line(), symptom.map_or("does not finish", String::as_str)),
            "%\n"
        )
    );
}

fn escape(text: &str, special: &str) -> String {
    let escape = |c: char| if special.contains(c) { format!("%{:02X}", c as u32) } else { c.into() };
    inert(text).chars().map(escape).collect()
}
