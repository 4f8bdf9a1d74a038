//! The arguments that choose what to fuzz: built-in targets, or those of the configuration.

use super::inputs::Given;
use super::subject::given_pipeline;
use super::{mutants, terminal};
use crate::campaign::{Origin, Plan, TARGETS, Target};
use crate::config::{self, TargetTable};
use crate::subject::{Pipeline, Subject, resolve_all};
use anyhow::{Context, bail, ensure};
use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, StringValueParser, TypedValueParser};
use std::collections::BTreeMap;
use std::ffi::OsStr;

/// Which programs to generate, and for which passes.
#[derive(Args)]
pub(super) struct TargetArgs {
    /// Built-in generators, or targets of mlir-refute.toml [default: all of the file's, or else all built-in]
    #[arg(value_name = "TARGET", value_parser = AnyTarget)]
    pub targets: Vec<String>,
    /// What one would give mlir-opt, in place of the targets' own pipelines
    #[arg(last = true, value_name = "PASS FLAGS")]
    pub flags: Vec<String>,
}

fn built_in_targets() -> impl Iterator<Item = PossibleValue> {
    TARGETS.iter().map(|target| PossibleValue::new(target.name).help(target.about))
}

/// Takes only the name of a built-in target.
pub(super) fn target_parser() -> impl TypedValueParser<Value = &'static Target> {
    PossibleValuesParser::new(built_in_targets())
        .try_map(|name| Target::named(&name).ok_or("there is no such target"))
}

/// Lists the built-in targets in the help, but takes any name, since the configuration is not yet read.
#[derive(Clone)]
struct AnyTarget;

impl TypedValueParser for AnyTarget {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(built_in_targets()))
    }
}

impl TargetArgs {
    pub fn plan(&self, subject: &mut dyn Subject, seed: Option<u64>) -> anyhow::Result<Plan> {
        // The configuration's pipelines are for its own subject, and not for the rewrites in Rust.
        let none = config::Config::default();
        let config = if subject.identity().builtin { &none } else { config::get() };
        self.check_names(&config.targets)?;
        let is_named = |name: &str| self.targets.iter().any(|chosen| chosen == name);
        let given = Vec::from_iter(given_pipeline(subject, &self.flags)?);
        let (mut plan, mut are_users_pipelines) = (Plan::new(subject)?, !given.is_empty());

        for (name, target) in
            config.targets.iter().filter(|(name, _)| self.targets.is_empty() || is_named(name))
        {
            add_configured(&mut plan, subject, name, target, &given)
                .with_context(|| format!("the target {name} of {}", config::FILE_NAME))?;
            are_users_pipelines = true;
        }
        let takes_all = self.targets.is_empty() && config.targets.is_empty();
        for target in TARGETS.iter().filter(|target| !config.targets.contains_key(target.name)) {
            if !(takes_all || is_named(target.name)) {
                continue;
            }
            let pipelines = or_resolve(&given, subject, &config.pipelines_for(target.name))?;
            match pipelines.is_empty() {
                true => plan.add_target(subject, target, None, seed)?,
                false => plan.add_all(target.name, Origin::Target(target), &pipelines),
            }
        }

        plan.notices.iter().for_each(terminal::remark);
        ensure!(
            !plan.lanes.is_empty(),
            "the subject has none of the passes of these targets; name some after `--`"
        );
        if are_users_pipelines && plan.lanes.len() > 1 {
            plan.favour_changed(subject)?;
        }
        Ok(plan)
    }

    fn check_names(&self, configured: &BTreeMap<String, TargetTable>) -> anyhow::Result<()> {
        let built_in = TARGETS.iter().map(|target| target.name);
        let known: Vec<&str> = configured.keys().map(String::as_str).chain(built_in).collect();
        match self.targets.iter().find(|name| !known.contains(&name.as_str())) {
            Some(name) => bail!("there is no target '{name}'; there are: {}", known.join(", ")),
            None => Ok(()),
        }
    }
}

/// The pipelines on the command line win over those of the configuration.
fn or_resolve(
    given: &[Pipeline],
    subject: &mut dyn Subject,
    texts: &[String],
) -> anyhow::Result<Vec<Pipeline>> {
    Ok(if given.is_empty() { resolve_all(subject, texts)? } else { given.to_vec() })
}

/// Adds a lane for each generator of a configured target, and lanes for its seeds.
fn add_configured(
    plan: &mut Plan,
    subject: &mut dyn Subject,
    name: &str,
    target: &TargetTable,
    given: &[Pipeline],
) -> anyhow::Result<()> {
    if let Some(unknown) = target.named_generators().iter().find(|name| Target::named(name).is_none()) {
        bail!("there is no generator '{unknown}'; `mlir-refute fuzz --help` lists them");
    }
    let pipelines = or_resolve(given, subject, &target.pipelines)?;
    let lanes_before = plan.lanes.len();
    for generator in TARGETS.iter().filter(|generator| target.draws_from(generator.name)) {
        ensure!(!pipelines.is_empty(), "it has no `pipelines` for its generated programs");
        plan.add_all(&format!("{name}.{}", generator.name), Origin::Target(generator), &pipelines);
    }
    if !target.seeds.is_empty() {
        mutants::add_lanes(plan, subject, name, &target.seeds, &Given { pipelines, marker: None })?;
    }
    ensure!(plan.lanes.len() > lanes_before, "it has neither generators nor seeds");
    Ok(())
}
