//! The option that sets how long `check` and `compare` let a function run.

use crate::config;
use crate::oracle::install_max_steps;
use clap::Args;

#[derive(Args)]
pub(super) struct BudgetArgs {
    /// The steps that one run of a function may take, about one for each op and element, such as 50M or 8G
    /// [default: what the function's sizes and loops call for, up to 2G]
    #[arg(long, value_name = "N", value_parser = config::steps)]
    max_steps: Option<u64>,
}

impl BudgetArgs {
    pub fn install(&self) {
        self.max_steps.or(config::get().limits.max_steps).into_iter().for_each(install_max_steps);
    }
}
