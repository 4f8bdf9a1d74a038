//! The fewest FileCheck lines that hold for a program that a pass left alone, and not for its wrong output.
//!
//! The looser they are, the more they allow the harmless things that a fixed pass may still do, such as moving
//! constants. So this tries the names of the ops, then their whole lines, and only then the exact text.

use crate::findings::finding::op_on;
use std::collections::BTreeMap;

pub(super) struct Checks {
    /// For FileCheck, each after a space.
    pub flags: String,
    pub lines: Vec<String>,
}

pub(super) fn input_stays(input: &str, wrong: &str) -> Checks {
    let is_checked = |line: &&str| op_on(line).is_none_or(|name| !name.starts_with("transform."));
    let lines = Vec::from_iter(input.lines().take_while(|line| !starts_schedule(line)).filter(is_checked));
    let names = Vec::from_iter(lines.iter().filter_map(|line| op_on(line)).filter(|name| !is_constant(name)));
    let by_name = Vec::from_iter(names.iter().map(|name| format!("CHECK: {name}")));
    if names.iter().try_fold(wrong, |rest, name| Some(rest.split_once(name)?.1)).is_none() {
        return Checks { flags: String::new(), lines: by_name };
    }
    let is_new = |name: &&str| !is_constant(name) && !input.contains(name);
    if let Some(made) = wrong.lines().filter_map(op_on).find(is_new) {
        return Checks { flags: format!(" --implicit-check-not={made}"), lines: by_name };
    }
    let is_movable = |line: &&str| line.starts_with('#') || op_on(line).is_some_and(is_constant);
    let (movable, fixed): (Vec<&str>, Vec<&str>) = lines.iter().partition(|line| is_movable(line));
    let unnamed = Vec::from_iter(movable.iter().filter_map(|line| line.split_whitespace().next()));
    let lines =
        if could_match(&fixed, &unnamed, wrong) { exactly(&lines) } else { loosely(&fixed, &unnamed) };
    Checks { flags: " --match-full-lines".into(), lines }
}

fn starts_schedule(line: &str) -> bool {
    line.starts_with(' ')
        && ["module ", "transform."].iter().any(|start| line.trim_start().starts_with(start))
}

fn is_constant(name: &str) -> bool {
    name.ends_with(".constant") || name == "ub.poison"
}

/// A line in pieces. Those that start with `%`, `#map` or `#set` are names, which the printer chooses.
fn pieces(line: &str) -> Vec<&str> {
    let (mut pieces, mut rest) = (Vec::new(), line.trim());
    while let Some(start) = (0..rest.len()).find(|&at| rest.get(at..).is_some_and(is_name)) {
        let is_part = |c: char| c.is_ascii_alphanumeric() || "_-.$".contains(c);
        let end = rest[start + 1..].find(|c| !is_part(c)).map_or(rest.len(), |length| start + 1 + length);
        pieces.extend([&rest[..start], &rest[start..end]]);
        rest = &rest[end..];
    }
    pieces.push(rest);
    pieces
}

fn is_name(piece: &str) -> bool {
    ["%", "#map", "#set"].iter().any(|start| piece.starts_with(start))
}

/// Whether FileCheck would find [`loosely`]'s lines in `output`.
fn could_match(lines: &[&str], unnamed: &[&str], output: &str) -> bool {
    let (mut bound, mut output) = (BTreeMap::new(), output.lines());
    let mut matches = |line, candidate| {
        let (wanted, found, mut trial) = (pieces(line), pieces(candidate), bound.clone());
        let mut is_same = |(wanted, found): (&&str, &&str)| match is_name(wanted) {
            true => {
                unnamed.contains(wanted)
                    || trial.entry(wanted.to_string()).or_insert(found.to_string()) == found
            }
            false => wanted == found,
        };
        let is_match = wanted.len() == found.len() && wanted.iter().zip(&found).all(&mut is_same);
        if is_match {
            bound = trial;
        }
        is_match
    };
    lines.iter().all(|line| output.any(|candidate| matches(line, candidate)))
}

fn loosely(lines: &[&str], unnamed: &[&str]) -> Vec<String> {
    let mut captured = Vec::new();
    lines.iter().map(|line| format!("CHECK: {}", pattern(line, unnamed, &mut captured))).collect()
}

fn exactly(lines: &[&str]) -> Vec<String> {
    let mut captured = Vec::new();
    // The printer puts a line of its own between the aliases and a function.
    let follows =
        |at: usize| at > 0 && !lines[at - 1].starts_with('#') && !lines[at - 1].starts_with("module");
    let directive = |at| if follows(at) { "CHECK-NEXT:" } else { "CHECK:     " };
    (0..lines.len())
        .map(|at| format!("{} {}", directive(at), pattern(lines[at], &[], &mut captured)))
        .collect()
}

/// The line with a variable for each name, or a wildcard for those that are `unnamed`.
fn pattern<'a>(line: &'a str, unnamed: &[&str], captured: &mut Vec<&'a str>) -> String {
    let mut write = |piece: &'a str| {
        if !is_name(piece) {
            // Nor may a string in the program pass for a directive.
            return piece
                .replace("{{", "{{[{][{]}}")
                .replace("[[", r"{{\[\[}}")
                .replace("CHECK", "{{C}}HECK");
        }
        let (sigil, name) = piece.split_at(1);
        let variable = name.to_ascii_uppercase().replace('-', "M").replace(['.', '$'], "_");
        let variable =
            if name.starts_with(|c: char| c.is_ascii_digit()) { format!("V{variable}") } else { variable };
        if unnamed.contains(&piece) {
            format!("{sigil}{{{{[^ ]+}}}}")
        } else if captured.contains(&piece) {
            format!("{sigil}[[{variable}]]")
        } else {
            captured.push(piece);
            format!("{sigil}[[{variable}:[^ ]+]]")
        }
    };
    pieces(line).into_iter().map(&mut write).collect()
}
