//! `mlir-refute export`

use super::store::StoreArgs;
use super::subject::SubjectArgs;
use super::{Exit, Globals, files, terminal};
use crate::findings::export::{self, Demonstration, NotShown};
use crate::findings::{Finding, Selection};
use crate::native::Native;
use crate::subject::{Subject, SubjectError};
use anyhow::ensure;
use clap::{Args, ValueEnum};
use serde_json::json;
use std::path::PathBuf;

/// Turn a finding into a regression test, a program that shows it, or a draft of a bug report
#[derive(Args)]
pub(super) struct Export {
    /// The id of a group or a finding, a prefix of one, or a finding's folder
    id: String,
    /// What to make of it
    #[arg(long = "as", value_name = "FORM")]
    form: Form,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    store: StoreArgs,
    /// A binary that has the bug, for executing the program [default: $MLIR_OPT, or else the newest on PATH]
    #[arg(long, value_name = "PATH")]
    mlir_opt: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// A short lit test that passes once the pass leaves the input alone or refuses it
    Lit,
    /// A lit test that executes the program, and so passes after any right fix
    LitRun,
    /// A program that prints the wrong result under mlir-runner
    Main,
    /// A bug report in Markdown
    Issue,
}

impl Export {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let Selection { group, finding, .. } = self.store.store().find(&self.id)?;
        let id = &finding.record.id;
        ensure!(
            !finding.record.subject.builtin,
            "{id} is in the Rust rewrites, so MLIR's tools cannot show it"
        );
        let text = match self.form {
            Form::Lit => export::lit_test(&finding, &group),
            Form::Issue if finding.record.witness.is_none() => export::issue(&finding, &group, None),
            Form::Issue => match self.demonstrate(&finding) {
                Ok(demonstration) => export::issue(&finding, &group, Some(&demonstration)),
                Err(why @ (NotShown::Because(_) | NotShown::Subject(SubjectError::NotFound))) => {
                    terminal::remark(format_args!("the draft has no program to execute: {why}"));
                    export::issue(&finding, &group, None)
                }
                Err(error) => return Err(error.into()),
            },
            Form::LitRun | Form::Main => match self.demonstrate(&finding) {
                Ok(demonstration) if matches!(self.form, Form::Main) => demonstration.main(&finding, &group),
                Ok(demonstration) => export::executable_test(&finding, &group, &demonstration),
                Err(NotShown::Because(why)) => {
                    terminal::error(format_args!("native code cannot show {id}: {why}; try `--as lit`"));
                    return Ok(Exit::NothingJudged);
                }
                Err(error) => return Err(error.into()),
            },
        };
        if let Some(path) = &self.output {
            files::write(path, &text)?;
        }
        if globals.json {
            terminal::json(&json!({ "id": id, "text": text }));
        } else if self.output.is_none() {
            terminal::write(format_args!("{}", terminal::inert(text)));
        }
        Ok(Exit::Success)
    }

    fn demonstrate(&self, finding: &Finding) -> Result<Demonstration, NotShown> {
        let mut subject =
            SubjectArgs { mlir_opt: self.mlir_opt.clone(), ..SubjectArgs::default() }.binary(false)?;
        terminal::remark(format_args!("subject: {}", subject.describe()));
        if subject.identity().version != finding.record.subject.version {
            terminal::warn(format_args!(
                "this was found in {}; --mlir-opt names that",
                finding.record.subject
            ));
        }
        let mut native = Native::open(subject.path()).map_err(|why| NotShown::Because(why.to_string()))?;
        Demonstration::new(finding, &mut subject, &mut native)
    }
}
