//! The option that names the store, which is the same for every command.

use crate::findings::Store;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub(super) struct StoreArgs {
    /// The store of findings [default: crashes]
    #[arg(long, visible_alias = "out", value_name = "DIR")]
    pub dir: Option<PathBuf>,
}

impl StoreArgs {
    pub fn store(&self) -> Store {
        Store::new(self.dir.as_deref().unwrap_or("crashes".as_ref()))
    }

    /// For the commands that also take the store as their argument.
    pub fn or(&self, argument: &Option<PathBuf>) -> Store {
        argument.as_ref().map_or_else(|| self.store(), Store::new)
    }
}
