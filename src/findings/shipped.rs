//! The causes that this project's own store holds for upstream MLIR, so that an installed binary knows them.

use super::Record;
use super::cause::Site;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// One group of `crashes/`.
#[derive(Serialize, Deserialize)]
pub(crate) struct Shipped {
    keys: BTreeSet<String>,
    pub cause: String,
    pub link: Option<String>,
}

/// A line of JSON for each. The test below keeps the file in step with the store.
static SHIPPED: LazyLock<Vec<Shipped>> = LazyLock::new(|| {
    let read = |line| serde_json::from_str(line).expect("a test has read this file");
    include_str!("shipped.jsonl").lines().map(read).collect()
});

/// The id of the cause. Where no pattern is to blame, one id covers all crashes of a pass, so their site is added.
fn key(record: &Record) -> Option<String> {
    let site = Site::of(&record.frames);
    let site =
        site.function().filter(|_| record.pattern.as_ref().is_none_or(|it| it.starts_with("transform.")));
    Some(format!("{} {}", record.cause_id.as_ref()?, site.unwrap_or_default()).trim_end().into())
}

impl Shipped {
    pub fn with_cause_of(record: &Record) -> Option<&'static Shipped> {
        let key = key(record)?;
        SHIPPED.iter().find(|shipped| shipped.keys.contains(&key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::{Group, Store};

    #[test]
    fn the_binary_knows_the_causes_of_the_shipped_store() {
        let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
        let mut groups = Store::new(root.join("crashes")).load().unwrap().groups;
        groups.retain(|group| group.triage.status.silences());
        groups.sort_by(|a, b| a.id.cmp(&b.id));
        let line = |group: &Group| {
            let keys = group.findings.iter().filter_map(|finding| key(&finding.record)).collect();
            let shipped = Shipped { keys, cause: group.title().into(), link: group.triage.link.clone() };
            serde_json::to_string(&shipped).unwrap() + "\n"
        };
        let (path, text) =
            (root.join("src/findings/shipped.jsonl"), String::from_iter(groups.iter().map(line)));
        if std::env::var_os("BLESS").is_some() {
            std::fs::write(&path, &text).unwrap();
        }
        assert!(std::fs::read_to_string(path).unwrap() == text, "run `BLESS=1 cargo test --lib shipped`");
    }
}
