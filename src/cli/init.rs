//! `init`: writes a configuration to start from.

use super::{Exit, Globals, files};
use crate::config;
use clap::Args;
use std::path::Path;

/// Write a commented mlir-refute.toml into the current folder, or to --config
#[derive(Args)]
pub(super) struct Init {}

impl Init {
    pub fn run(self, globals: &Globals) -> anyhow::Result<Exit> {
        let path = globals.config.as_deref().unwrap_or(Path::new(config::FILE_NAME));
        anyhow::ensure!(!path.exists(), "{} exists already, and was left as it is", path.display());
        files::write(path, config::TEMPLATE)?;
        Ok(Exit::Success)
    }
}
