//! `run`: interprets one function on given arguments.

use super::subject::SubjectArgs;
use super::terminal::{self, say};
use super::{Exit, Globals, files};
use crate::inputs::Literal;
use crate::interp::{Program, Rules, Side, Stop, VSCALES, Val, vscale_of, with_nth_vscale};
use crate::ir::{Container, Type};
use crate::oracle::{Effort, Function, functions};
use anyhow::{Context, anyhow, bail, ensure};
use clap::Args;
use serde_json::json;
use std::path::PathBuf;

/// Interpret a function on given arguments
#[derive(Args)]
pub(super) struct Run {
    /// The file that holds the function
    file: PathBuf,
    /// One for each argument: 3, 1.5, true, [[1, 2], [3, 4]], or one element that fills a static shape
    #[arg(value_name = "VALUE", allow_negative_numbers = true)]
    arguments: Vec<String>,
    /// The function [default: the first that is not private to its callers]
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// The scale of scalable vectors: 1, 2 or 4
    #[arg(long, value_name = "N", default_value_t = 1)]
    vscale: i64,
    #[command(flatten)]
    subject: SubjectArgs,
}

impl Run {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let (file, mut subject) = (files::read(&self.file)?, self.subject.open_for_reading()?);
        let wanted = self.function.as_deref().map(|name| name.trim_start_matches('@'));
        for chunk in file.programs() {
            let module = files::parse(&mut *subject, &self.file, chunk)??;
            let is_wanted =
                |function: &Function<'_>| wanted.map_or(!function.is_internal, |name| function.name == name);
            if let Some(function) = functions(&module).into_iter().find(is_wanted) {
                let program = Program::compile(function.scope, function.op)
                    .with_context(|| format!("cannot run @{}", function.name))?;
                if let Some(unknown) = program.assumptions.first() {
                    bail!("cannot run @{}: {}", function.name, unknown.why);
                }
                return self.call(&program, globals.json);
            }
        }
        bail!(
            "{} has no function {}",
            self.file.display(),
            wanted.map_or("with a body".into(), |name| format!("@{name}"))
        )
    }

    fn call(&self, program: &Program<'_>, as_json: bool) -> anyhow::Result<Exit> {
        let types = program.parameters.iter().map(ToString::to_string).collect::<Vec<_>>().join(", ");
        ensure!(
            self.arguments.len() == program.parameters.len(),
            "the function takes ({types}), and got {} values",
            self.arguments.len()
        );
        let mut layouts = (0..VSCALES.len()).map(|nth| with_nth_vscale(0, nth));
        let layout = layouts.find(|&layout| vscale_of(layout) == self.vscale);
        let layout = layout.with_context(|| format!("--vscale must be one of {VSCALES:?}"))?;
        let read = |(text, ty): (&String, &Type)| {
            let ty = ty.at_vscale(self.vscale);
            let value =
                Literal::parse(text, &ty).and_then(|literal| literal.value()).map_err(|why| anyhow!(why))?;
            let has_lanes = !ty.is(Container::Vector)
                || value.shape().iter().map(|&size| size as i64).eq(ty.shape().iter().copied());
            ensure!(has_lanes, "`{text}` does not have the shape {:?}; see --vscale", ty.shape());
            Ok(value)
        };
        let arguments: Vec<Val> = self
            .arguments
            .iter()
            .zip(program.parameters.iter().copied())
            .map(read)
            .collect::<Result<_, _>>()?;
        let run =
            program.run(&arguments, Rules { layout, ..Rules::new(Side::Before, Effort::THOROUGH.steps) });
        let outputs = match run
            .outputs
            .map_err(|stop| if stop == Stop::Abort { Stop::Ub("an assertion fails") } else { stop })
        {
            Ok(outputs) => outputs,
            Err(Stop::Ub(why) | Stop::Violation(why)) => {
                let why = format!("{why} in {}", run.stopped_at.unwrap_or_default());
                if as_json {
                    terminal::json(&json!({"ub": why}))
                } else {
                    say!("undefined behaviour: {why}")
                }
                return Ok(Exit::Failed);
            }
            Err(Stop::Exhausted) => bail!("the function needs more steps or memory than a run has"),
            Err(_) => bail!("the function does not verify"),
        };
        for ((place, ty), output) in program.outputs().zip(&outputs) {
            let name = place.to_string();
            let literal = Literal::new(output, ty);
            if as_json {
                terminal::json(&json!({"name": name, "value": literal}))
            } else {
                say!("{name}: {literal} : {ty}")
            }
        }
        Ok(Exit::Success)
    }
}
