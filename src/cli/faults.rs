//! `mlir-refute faults`

use super::terminal::{self, say};
use super::{Exit, Globals};
use crate::rewrite::Fault;
use clap::Args;
use serde_json::json;

/// List the faults that `--builtin --fault NAME` can switch on
#[derive(Args)]
pub(super) struct Faults {
    /// Say what each one does
    #[arg(long)]
    long: bool,
    /// Only those that MLIR once had
    #[arg(long)]
    historical: bool,
}

impl Faults {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let width = Fault::ALL.iter().map(|fault| fault.name().len()).max().unwrap_or_default();
        for fault in Fault::ALL.iter().filter(|fault| !self.historical || fault.pull_request().is_some()) {
            let (name, pass, description) = (fault.name(), fault.pass().name(), fault.description());
            let pull_request = fault.pull_request();
            if globals.json {
                terminal::json(&json!({
                    "name": name, "pass": pass, "description": description, "pull_request": pull_request,
                    "rare": fault.is_rare(),
                }));
            } else if self.long {
                let upstream = pull_request.map(|number| format!(" (llvm-project#{number})"));
                say!("{name:width$}  {pass}: {description}{}", upstream.unwrap_or_default());
            } else {
                say!("{name}");
            }
        }
        Ok(Exit::Success)
    }
}
