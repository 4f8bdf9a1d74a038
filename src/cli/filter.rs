//! The options that select groups, for `list`, `report` and `mark --all`.

use crate::findings::{Entry, Finding, Status};
use crate::oracle::Verdict;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

#[derive(Args, Default, PartialEq)]
#[command(next_help_heading = "Filters")]
pub(super) struct Filter {
    /// Only groups with one of these statuses
    #[arg(long, value_delimiter = ',', value_parser = one_of(Status::VARIANTS, Status::name))]
    status: Vec<Status>,
    /// Only groups with one of these verdicts
    #[arg(long, value_delimiter = ',', value_parser = one_of(&STORED_VERDICTS, Verdict::name))]
    verdict: Vec<Verdict>,
    /// Only groups whose pipeline contains this
    #[arg(long)]
    pass: Option<String>,
    /// Only groups whose reproducers have an op of this dialect
    #[arg(long)]
    dialect: Option<String>,
    /// Only groups that fail on this release, such as 21 or 21.1.8
    #[arg(long)]
    release: Option<String>,
    /// Only groups whose id, title, pattern, message, notes or programs contain this, in any case
    #[arg(long)]
    text: Option<String>,
}

const STORED_VERDICTS: [Verdict; 7] = [
    Verdict::WrongValue,
    Verdict::MorePoison,
    Verdict::IntroducesUb,
    Verdict::InvalidIr,
    Verdict::Crash,
    Verdict::Timeout,
    Verdict::Disputed,
];

fn one_of<T>(values: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + Send + Sync,
{
    PossibleValuesParser::new(values.iter().map(|&value| name(value)))
        .try_map(move |word| values.iter().copied().find(|&value| name(value) == word).ok_or("no such name"))
}

impl Filter {
    pub fn admits(&self, entry: &Entry) -> bool {
        let triage = &entry.group.triage;
        let needle = self.text.as_deref().unwrap_or_default().to_lowercase();
        let admits = |Finding { record, before, after }: &Finding| {
            let optional =
                [&record.pattern, &record.message, after, &triage.cause, &triage.link, &triage.note];
            let always = [&record.id, &record.title, before].into_iter().chain(entry.group.ids());
            let mut texts = always.chain(optional.into_iter().flatten());
            (self.verdict.is_empty() || self.verdict.contains(&record.verdict))
                && self.pass.as_ref().is_none_or(|pass| {
                    [&record.pipeline, &record.blame_of_repeats().pipeline]
                        .iter()
                        .any(|it| it.to_string().contains(pass))
                })
                && texts.any(|text| text.to_lowercase().contains(&needle))
        };
        let fails_on = |release: &String| {
            entry
                .group
                .versions(true)
                .iter()
                .any(|version| format!("{version}.").starts_with(&format!("{release}.")))
        };
        (self.status.is_empty() || self.status.contains(&triage.status))
            && self.dialect.as_deref().is_none_or(|dialect| entry.group.dialects().contains(dialect))
            && self.release.as_ref().is_none_or(fails_on)
            && entry.group.findings.iter().any(admits)
    }
}
