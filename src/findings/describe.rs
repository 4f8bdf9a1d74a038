//! Turns a reduced failure into a finding: confirms it afresh, and gives it its group and its id.

use super::footprint::{footprint, schedule};
use super::signature::{MATCHED, signature};
use super::{FORMAT, Finding, Footprint, Record};
use crate::oracle::Verdict;
use crate::reduce::{Culprit, Failure, op_count};
use crate::subject::{Outcome, Pipeline, Source, Subject, SubjectError};
use std::time::SystemTime;

/// The verdicts that one cause can show as, on one input or another.
pub(crate) fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Crash | Verdict::InvalidIr => "broken",
        _ if verdict.is_silent() => "silent",
        _ => verdict.name(),
    }
}

/// The footprint of one step of a failure.
pub(crate) fn step_footprint(failure: &Failure, step: &Culprit) -> Footprint {
    match (&step.after, failure.judgement.reading) {
        (_, Some(reading)) => Footprint([reading.to_string()].into()),
        (Some(after), None) if failure.input().is_some() => footprint(&step.before, after),
        _ => Footprint(
            schedule(&failure.module).into_iter().map(String::from).chain([failure.symptom()]).collect(),
        ),
    }
}

/// The text that `mlir-opt --run-reproducer` needs after a program.
fn reproducer(pipeline: &Pipeline) -> String {
    let pipeline = pipeline.anchored().replace('\\', "\\\\").replace('"', "\\\"");
    format!(
        "\n{{-#\n  external_resources: {{\n    mlir_reproducer: {{\n      pipeline: \"{pipeline}\",\n      \
         disable_threading: true,\n      verify_each: true\n    }}\n  }}\n#-}}\n"
    )
}

fn digest(parts: &[String], digits: usize) -> String {
    sha1_smol::Sha1::from(parts.join("\n")).digest().to_string()[..digits].into()
}

fn slug(name: &str) -> String {
    let words = name.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.take(6).collect::<Vec<_>>().join("-").to_ascii_lowercase().chars().take(48).collect()
}

/// A finding, and whether its failure repeated in a fresh process.
pub(crate) struct Described {
    pub finding: Finding,
    pub repeats: bool,
}

/// `seen` is the footprint of the failure before it was reduced, which the finding's must go on matching.
pub(crate) fn describe(
    subject: &mut dyn Subject,
    reduced: &Failure,
    culprit: &Culprit,
    seen: &Footprint,
    origin: &str,
) -> Result<Described, SubjectError> {
    let mut pretty = |module| Ok(subject.pretty(Source::Ir(module))?.unwrap_or_else(|_| module.to_string()));
    let is_misread = reduced.pipeline == Pipeline::PARSER;
    let text: String = if is_misread { reduced.module.to_string() } else { pretty(&reduced.module)? };
    let pretty_after = reduced.after().map(&mut pretty).transpose()?;
    // The stored text is what must fail, and a named op's usual syntax says less than its generic form.
    let reread = subject.read_for(&text, &reduced.pipeline)?;
    let outcome = subject.rewrite_afresh(Source::Text(&text), &reduced.pipeline)?;
    let afresh = reread.ok().and_then(|module| reduced.search().failure(module, &reduced.pipeline, outcome));
    let afresh = afresh.filter(|afresh| class(afresh.judgement.verdict) == class(reduced.judgement.verdict));
    let failure = afresh.as_ref().unwrap_or(reduced);
    let (verdict, reading, pass) =
        (failure.judgement.verdict, failure.judgement.reading, failure.pipeline.name());

    let steps = schedule(&reduced.module);
    let pattern = culprit.pattern.clone().or(steps.last().map(|last| format!("transform.{last}")));
    let words = match (&culprit.after, reading) {
        (_, Some(reading)) => vec![reading.to_string()],
        // What a pattern did says more than the verifier's complaint, which varies with the ops around it.
        (Some(after), None) if reduced.input().is_some() || culprit.pattern.is_some() => {
            signature(&culprit.before, after, culprit.pattern.is_some())
        }
        // A pass that corrupts memory has no one symptom.
        _ if verdict != reduced.judgement.verdict && pattern.is_some() => Vec::new(),
        _ => vec![reduced.symptom().replace(culprit.pattern.as_deref().unwrap_or("\0"), "").trim().into()],
    };
    // What a matcher overlooks gives a wrong value where shapes and types happen to agree, and invalid IR
    // elsewhere. Several passes share the matchers, and not all report them as patterns.
    let is_matcher = words.first().is_some_and(|first| first.starts_with(MATCHED));
    let kind = class(if is_matcher && words.len() > 1 { Verdict::WrongValue } else { verdict });
    let identity = subject.identity().clone();
    // A pattern has the same fault in every pass that runs it.
    let owner = match pattern.as_deref().map(|pattern| pattern.strip_prefix("pattern on ").ok_or(pattern)) {
        Some(Err(named)) => named.to_owned(),
        Some(Ok(root)) => format!("{pass} on {root}"),
        None if is_misread => "the parser".to_owned(),
        None if is_matcher => "a linalg matcher".to_owned(),
        None => pass.to_owned(),
    };
    let key = [&[owner.clone(), kind.into(), identity.builtin.to_string()], &words[..]].concat();
    let group =
        format!("{}-{}", slug(&split_words(&owner)), digest(&key, 6)).trim_start_matches('-').to_owned();
    let footprint = if reduced.input().is_some() {
        step_footprint(reduced, culprit).shared_with(seen)
    } else {
        seen.clone()
    };
    let variant: Vec<String> = footprint.0.iter().cloned().chain([pass.into()]).collect();
    let witness = failure.judgement.mismatch.as_ref().zip(failure.after()).and_then(|(mismatch, after)| {
        Some(failure.search().baseline(&failure.module).ok()?.witness(mismatch, after))
    });
    let (after, frames) = match &failure.outcome {
        Outcome::InvalidIr { text, .. } => (text.clone(), Vec::new()),
        Outcome::Crash(crash) => (None, crash.frames.clone()),
        _ => (pretty_after, Vec::new()),
    };
    let record = Record {
        format: FORMAT,
        id: format!("{group}-{}", digest(&variant, 4)),
        group,
        verdict,
        reading,
        title: title(&owner, verdict, &words),
        subject: identity,
        pipeline: failure.pipeline.clone(),
        pattern,
        footprint,
        function: failure.function.clone().filter(|_| witness.is_some()),
        witness,
        message: failure.judgement.reason.clone(),
        frames,
        ops: op_count(&failure.module),
        origin: origin.into(),
        found: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
    };
    let before = format!("{}\n{}", text.trim_end(), reproducer(&failure.pipeline));
    Ok(Described { finding: Finding { record, before, after }, repeats: afresh.is_some() })
}

/// `AddIAddConstant` as `Add IAdd Constant`.
fn split_words(name: &str) -> String {
    let previous = [' '].into_iter().chain(name.chars());
    let spaced = name
        .chars()
        .zip(previous)
        .flat_map(|(c, before)| [(c.is_uppercase() && before.is_lowercase()).then_some(' '), Some(c)]);
    spaced.flatten().collect()
}

fn title(culprit: &str, verdict: Verdict, words: &[String]) -> String {
    let effect = match verdict {
        Verdict::WrongValue => "gives a wrong value",
        Verdict::MorePoison => "gives poison",
        Verdict::IntroducesUb => "introduces UB",
        Verdict::InvalidIr => "leaves invalid IR",
        Verdict::Crash => "crashes",
        Verdict::Timeout => "does not finish",
        _ => "is wrong on a strict reading",
    };
    let details =
        words.iter().map(String::as_str).filter(|words| !words.is_empty()).collect::<Vec<_>>().join(", ");
    if details.is_empty() { format!("{culprit} {effect}") } else { format!("{culprit} {effect}: {details}") }
}
