//! Lit tests that fail for as long as the pass has the bug.

use super::checks::input_stays;
use super::demonstration::{Demonstration, lowering};
use super::{comment, quote, rewrite_command, summary, tool};
use crate::findings::{Finding, Group};
use crate::oracle::Verdict;
use crate::subject::Pipeline;

/// A short test of the pass's output. It passes once the pass leaves the input alone or refuses it.
pub(crate) fn lit_test(finding: &Finding, group: &Group) -> String {
    let (record, rewrite) = (&finding.record, run_on_itself(finding));
    let (command, checks) = match finding.after.as_deref().filter(|_| record.witness.is_some()) {
        None => (rewrite.clone(), String::new()),
        Some(after) if record.pipeline == Pipeline::PARSER => (
            format!(
                "{rewrite} -o %t\nRUN: not FileCheck %s --check-prefix=WRONG --match-full-lines --input-file=%t"
            ),
            forbid(after),
        ),
        Some(after) => match poisoning_op(finding, after) {
            Some(op) => {
                (format!("{rewrite} | FileCheck %s"), format!("CHECK: func.func\nCHECK-NOT{{LITERAL}}: {op}"))
            }
            None => {
                let checks = input_stays(finding.program(), after);
                (format!("{rewrite} | FileCheck %s{}", checks.flags), checks.lines.join("\n"))
            }
        },
    };
    // `not` passes on an error, and fails on a crash. The verifier's complaint about the output is no refusal.
    let refusal = match record.verdict {
        _ if record.witness.is_some() && ["canonicalize", ""].contains(&record.pipeline.name()) => {
            String::new()
        }
        Verdict::Timeout => String::new(),
        Verdict::InvalidIr => format!(" \\\nRUN:   || not {rewrite} --verify-each=false"),
        _ => format!(" \\\nRUN:   || not {rewrite}"),
    };
    assemble(&format!("RUN: {command}{refusal}"), &summary(finding, group), &checks, finding.program())
}

/// A test that executes the program, and so passes after any right fix.
pub(crate) fn executable_test(finding: &Finding, group: &Group, demonstration: &Demonstration) -> String {
    let commands = execute(&run_on_itself(finding), &tool(&finding.record));
    assemble(&commands, &summary(finding, group), &expect_printed(demonstration), &demonstration.program)
}

fn run_on_itself(finding: &Finding) -> String {
    rewrite_command(&finding.record, "\0").replace('%', "%%").replace('\0', "%s")
}

fn assemble(commands: &str, summary: &str, checks: &str, program: &str) -> String {
    // lit reads no directive after `END.`, whatever a title or a string in the program holds.
    let looks_like_directive = |text: &&str| {
        ["RUN:", "XFAIL", "REQUIRES", "UNSUPPORTED", "DEFINE:", "ALLOW_RETRIES", "END."]
            .iter()
            .any(|word| text.contains(word))
    };
    let end = if [summary, checks, program].iter().any(looks_like_directive) { "\nEND." } else { "" };
    let parts = [comment(&format!("{commands}{end}")), hide_from_filecheck(summary), comment(checks)];
    let header: Vec<String> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    format!("{}\n{}\n", header.join("\n"), hide_from_filecheck(program).trim_end())
}

/// FileCheck takes its prefix for a directive anywhere in the file. So in a string of MLIR this writes the
/// prefix's first letter as an escape, and in a comment in lower case.
fn hide_from_filecheck(mlir: &str) -> String {
    let mut hidden = String::new();
    for line in mlir.split_inclusive('\n') {
        let (mut in_string, mut in_comment, mut is_escaped) = (false, false, false);
        for (at, c) in line.char_indices() {
            let starts_prefix = ["CHECK", "WRONG"].iter().any(|prefix| line[at..].starts_with(prefix))
                && !ends_with_half_an_escape(&line[..at]);
            match c {
                _ if starts_prefix && in_comment => hidden.push(c.to_ascii_lowercase()),
                _ if starts_prefix && in_string => hidden += &format!("\\{:X}", c as u32),
                _ => hidden.push(c),
            }
            in_comment |= !in_string && line[at..].starts_with("//");
            in_string ^= c == '"' && !is_escaped && !in_comment;
            is_escaped = c == '\\' && !is_escaped;
        }
    }
    hidden
}

/// As in `\5`, before the `C` that completes it.
fn ends_with_half_an_escape(text: &str) -> bool {
    text.strip_suffix(|c: char| c.is_ascii_hexdigit()).is_some_and(|rest| rest.ends_with('\\'))
}

fn execute(rewrite: &str, tool: &str) -> String {
    let mut lines = vec![format!("{rewrite} |"), format!("{tool} ")];
    // The shell takes the whole pipeline for one word, however many lines it covers.
    for piece in quote(&lowering().flag()).split_inclusive(',') {
        match lines.last_mut() {
            Some(line) if line.len() + piece.len() < 100 => line.push_str(piece),
            _ => lines.push(format!("  {piece}")),
        }
    }
    lines.push("| mlir-runner -entry-point-result=void -shared-libs=%mlir_c_runner_utils".into());
    lines.push("| FileCheck %s --match-full-lines".into());
    format!("RUN: {}", lines.join(" \\\nRUN: "))
}

fn expect_printed(demonstration: &Demonstration) -> String {
    let mut text =
        "Each output is printed as its dynamic sizes and its elements, floats as bits.\n".to_owned();
    let mut directive = "CHECK:     ";
    for (meaning, lines) in &demonstration.expected {
        text += &format!("{meaning}\n");
        for line in lines {
            text += &format!("{directive} {}\n", line.map_or("{{.+}}".into(), |number| number.to_string()));
            directive = "CHECK-NEXT:";
        }
    }
    text
}

/// The op at which poison starts, if the pass made just one of its kind and it promises too much.
fn poisoning_op<'a>(finding: &Finding, after: &'a str) -> Option<&'a str> {
    const PROMISES: [&str; 6] = ["ub.poison", " overflow<", " fastmath<", " exact", " nneg", " disjoint"];
    let origin = finding.record.witness.as_ref()?.origin.as_deref()?;
    let (name, _) = origin.split_once('(').filter(|_| finding.record.verdict == Verdict::MorePoison)?;
    let ops = after.lines().filter_map(|line| Some(line.split_once(" = ")?.1));
    let made = ops.filter(|op| op.split(' ').next() == Some(name) && !finding.before.contains(op));
    match made.collect::<Vec<_>>()[..] {
        [op] if PROMISES.iter().any(|promise| op.contains(promise)) => Some(op),
        _ => None,
    }
}

/// For a fault of the parser. Nothing here knows how the input should print, but it must differ from this.
fn forbid(after: &str) -> String {
    let mut text =
        "The test fails for as long as the pass gives exactly this output. Once the bug is fixed,\n\
                    replace these lines by checks of the right one.\n"
            .to_owned();
    let mut continues = false;
    for line in after.lines().filter(|line| !line.trim().is_empty()) {
        text +=
            &format!("{} {line}\n", if continues { "WRONG-NEXT{LITERAL}:" } else { "WRONG{LITERAL}:     " });
        // `mlir-opt` prints the line that opens the module after the aliases.
        continues = !line.starts_with(['#', '!']);
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn no_string_or_comment_of_a_program_reads_as_a_directive() {
        let program = r#"a.b {CHECK, note = "\"// CHECK-NEXT: \0AWRONG: \5CHECK"} // "CHECK: WRONG:"#;
        let hidden = r#"a.b {CHECK, note = "\"// \43HECK-NEXT: \0A\57RONG: \5CHECK"} // "cHECK: wRONG:"#;
        assert_eq!(super::hide_from_filecheck(program), hidden);
    }
}
