//! `mlir-refute export`

use super::subject::SubjectArgs;
use super::{Exit, Globals, files, terminal};
use crate::findings::export::{self, Demonstration, NotShown};
use crate::findings::{Finding, Selection, Store};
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
    /// The store
    #[arg(long, default_value = "crashes")]
    dir: PathBuf,
    /// A binary that has the bug, for trying out `main` [default: $MLIR_OPT, or else the newest on PATH]
    #[arg(long, value_name = "PATH")]
    mlir_opt: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// A lit test that fails until the bug is fixed
    Lit,
    /// A program that prints the wrong result under mlir-runner
    Main,
    /// A bug report in Markdown
    Issue,
}

impl Export {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let Selection { group, finding, .. } = Store::new(&self.dir).find(&self.id)?;
        let id = &finding.record.id;
        ensure!(
            !finding.record.subject.builtin,
            "{id} is in the Rust rewrites, so MLIR's tools cannot show it"
        );
        let text = match self.form {
            Form::Issue => export::issue(&finding, &group),
            Form::Lit if finding.record.witness.is_none() => export::lit_test(&finding, None),
            Form::Lit => match self.demonstrate(&finding) {
                Ok(demonstration) => export::lit_test(&finding, Some(&demonstration)),
                Err(why @ (NotShown::Because(_) | NotShown::Subject(SubjectError::NotFound))) => {
                    terminal::remark(format_args!(
                        "the test checks the IR, as native code shows nothing: {why}"
                    ));
                    export::lit_test(&finding, None)
                }
                Err(error) => return Err(error.into()),
            },
            Form::Main => match self.demonstrate(&finding) {
                Ok(demonstration) => demonstration.main(&finding),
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
