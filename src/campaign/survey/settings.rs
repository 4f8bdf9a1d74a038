//! The values that are worth giving to a pass's options, knowing only their names and types.

use crate::oracle::Clause;
use crate::reduce::question;
use crate::subject::{OptionKind, Pass, PassOption, Pipeline};
use fastrand::Rng;

/// Small enough for the sizes and trip counts of generated programs.
const NUMBERS: [&str; 2] = ["2", "3"];
const BIT_WIDTHS: [&str; 2] = ["8", "32"];
const TYPES: [&str; 2] = ["bf16", "f16"];

/// How many settings of several options at once a pass gets.
const COMBINATIONS: usize = 6;

/// Whether it takes the name of a file, and so may write one on every run.
pub(super) fn may_write_files(pass: &Pass) -> bool {
    let names_file = |option: &PassOption| {
        option.kind == OptionKind::Text
            && ["file", "filename", "path", "dir"].iter().any(|word| option.name.ends_with(word))
    };
    pass.options.iter().any(names_file)
}

fn values(option: &PassOption) -> Vec<&str> {
    match &option.kind {
        OptionKind::Switch => vec!["true", "false"],
        OptionKind::Choice(choices) => choices.iter().map(String::as_str).collect(),
        OptionKind::Integer if option.name.contains("width") => BIT_WIDTHS.into(),
        OptionKind::Integer => NUMBERS.into(),
        OptionKind::Text if option.name.ends_with("types") => TYPES.into(),
        OptionKind::Text => Vec::new(),
    }
}

/// `plain` with one option changed, in each way. An option by which the caller vouches for the program stays
/// as it is.
pub(super) fn singles(pass: &Pass, plain: &Pipeline) -> Vec<Pipeline> {
    let mut settings = Vec::new();
    // The default is unknown for the options of a registered pipeline, which belong to passes of their own.
    for (option, default) in pass.options.iter().filter_map(|option| Some((option, option.default.as_ref()?)))
    {
        let others = values(option).into_iter().filter(|value| value != default);
        settings.extend(others.map(|value| plain.with_options(&[&format!("{}={value}", option.name)])));
    }
    settings.retain(|setting| !is_left_to_caller(setting));
    settings
}

pub(super) fn is_left_to_caller(pipeline: &Pipeline) -> bool {
    question(pipeline).contract.has(Clause::CallerChecksLegality)
}

/// Each of these has the option of one of `effective`, and one or two of `harmless`.
pub(super) fn combinations(effective: &[&Pipeline], harmless: &[&Pipeline]) -> Vec<Pipeline> {
    let mut rng = Rng::with_seed(0);
    let mut found = Vec::new();
    for first in effective.iter().cycle().take(COMBINATIONS) {
        let (mut options, count) = (first.options(), rng.usize(1..=2));
        for option in rng.choose_multiple(harmless, count).into_iter().flat_map(|other| other.options()) {
            if options.iter().all(|taken| taken.split('=').next() != option.split('=').next()) {
                options.push(option);
            }
        }
        options.sort_unstable();
        let combined = first.with_options(&options);
        if options.len() > 1 && !found.contains(&combined) {
            found.push(combined);
        }
    }
    found
}
