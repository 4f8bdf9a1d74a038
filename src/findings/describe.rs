//! Turns a reduced failure into a finding: confirms it afresh, and gives it its group and its id.

use super::cause::{Cause, class};
use super::footprint::{footprint, schedule};
use super::{FORMAT, Finding, Footprint, Record};
use crate::ir::Module;
use crate::oracle::Verdict;
use crate::reduce::{Culprit, Failure, op_count};
use crate::subject::{Identity, Outcome, Pipeline, Source, Subject, SubjectError};
use std::time::SystemTime;

/// The footprint of one step of a failure.
pub(crate) fn step_footprint(failure: &Failure, step: &Culprit) -> Footprint {
    match (&step.after, failure.judgement.reading) {
        (_, Some(reading)) => Footprint([reading.to_string()].into()),
        (Some(after), None) if failure.input().is_some() => {
            footprint(&step.before, after).with_verdict(failure.judgement.verdict)
        }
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

/// What tells a finding from all others.
pub(super) struct Naming {
    pub id: String,
    group: String,
    cause: Cause,
    pattern: Option<String>,
    footprint: Footprint,
}

impl Naming {
    /// `afresh` is the same program's failure in a fresh process, and `seen` is as for [`describe`].
    pub fn of(
        subject: &Identity,
        reduced: &Failure,
        afresh: &Failure,
        culprit: &Culprit,
        seen: &Footprint,
    ) -> Naming {
        let last_step = || schedule(&reduced.module).last().map(|last| format!("transform.{last}"));
        let pattern = culprit.pattern.clone().or_else(last_step);
        let cause = Cause::of(reduced, afresh, culprit);
        let group = group_id(&cause, subject.builtin);
        let footprint = if reduced.input().is_some() || afresh.judgement.verdict == Verdict::Timeout {
            step_footprint(reduced, culprit).shared_with(seen)
        } else {
            seen.clone()
        };
        let variant: Vec<String> = footprint
            .0
            .iter()
            .cloned()
            .chain([afresh.pipeline.name().into()])
            .chain(pattern.clone())
            .collect();
        Naming { id: format!("{group}-{}", digest(&variant, 4)), group, cause, pattern, footprint }
    }
}

/// A finding, and what a fresh process made of its program.
pub(crate) struct Described {
    pub finding: Finding,
    pub repeats: bool,
    /// A failure of another kind that the fresh process showed in its place.
    pub instead: Option<Failure>,
}

/// `seen` is the footprint of the failure before it was reduced, which the finding's must go on matching.
pub(crate) fn describe(
    subject: &mut dyn Subject,
    reduced: &Failure,
    culprit: &Culprit,
    seen: &Footprint,
    origin: &str,
) -> Result<Described, SubjectError> {
    let text = stored_text(subject, reduced)?;
    let pretty_after = reduced.after().map(|after| pretty(subject, after)).transpose()?;
    let (afresh, instead) = match fail_afresh(subject, reduced, &text)? {
        Some(other) if class(other.judgement.verdict) != class(reduced.judgement.verdict) => {
            (None, Some(other))
        }
        same => (same, None),
    };
    let failure = afresh.as_ref().unwrap_or(reduced);
    let (verdict, reading) = (failure.judgement.verdict, failure.judgement.reading);
    let identity = subject.identity().clone();
    let Naming { id, group, cause, pattern, footprint } =
        Naming::of(&identity, reduced, failure, culprit, seen);
    let witness = failure.witness();
    let (after, frames) = match &failure.outcome {
        Outcome::InvalidIr { text, .. } => (text.clone(), Vec::new()),
        Outcome::Crash(crash) => (None, crash.frames.clone()),
        _ => (pretty_after, Vec::new()),
    };
    let record = Record {
        format: FORMAT,
        id,
        group,
        verdict,
        reading,
        title: title(&cause.owner, verdict, &cause.words),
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
    Ok(Described { finding: Finding { record, before, after }, repeats: afresh.is_some(), instead })
}

fn pretty(subject: &mut dyn Subject, module: &Module) -> Result<String, SubjectError> {
    Ok(subject.pretty(Source::Ir(module))?.unwrap_or_else(|_| module.to_string()))
}

/// The program in the usual syntax, unless the fault lies in reading it.
fn stored_text(subject: &mut dyn Subject, failure: &Failure) -> Result<String, SubjectError> {
    match failure.pipeline == Pipeline::PARSER {
        true => Ok(failure.module.to_string()),
        false => pretty(subject, &failure.module),
    }
}

/// Whether the program, as it would be stored, fails alike in a fresh process.
pub(super) fn repeats_afresh(subject: &mut dyn Subject, failure: &Failure) -> Result<bool, SubjectError> {
    let text = stored_text(subject, failure)?;
    Ok(fail_afresh(subject, failure, &text)?.is_some_and(|again| again.is_like(failure)))
}

/// What a fresh process makes of `text`, which is what gets stored and so must fail. A named op's usual
/// syntax says less than its generic form.
fn fail_afresh(
    subject: &mut dyn Subject,
    reduced: &Failure,
    text: &str,
) -> Result<Option<Failure>, SubjectError> {
    let reread = subject.read_for(text, &reduced.pipeline)?;
    let outcome = subject.rewrite_afresh(Source::Text(text), &reduced.pipeline)?;
    Ok(reread.ok().and_then(|module| reduced.confirmation().failure(module, &reduced.pipeline, outcome)))
}

/// Stores keep their decisions under these ids, so a change here makes every known group new.
fn group_id(Cause { owner, class, words }: &Cause, is_builtin: bool) -> String {
    let key = [&[owner.clone(), class.to_string(), is_builtin.to_string()], &words[..]].concat();
    format!("{}-{}", slug(&split_words(owner)), digest(&key, 6)).trim_start_matches('-').to_owned()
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
    let details = words.join(", ");
    if details.is_empty() { format!("{culprit} {effect}") } else { format!("{culprit} {effect}: {details}") }
}
