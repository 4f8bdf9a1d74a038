//! Keeps `docs/ops.md` in step with the interpreter.

use crate::interp::covered_ops;
use std::collections::BTreeMap;

const INTRODUCTION: &str = "# Covered ops

The interpreter knows these ops, some of which only older releases have. [Semantics](semantics.md) says what they
compute, and which types they take. Any other op is opaque, unless you [give it a meaning](own-dialect.md).

To regenerate this file, run `BLESS=1 cargo test --lib semantics_tests::table`.

| Dialect | Count | Ops |
|---|--:|---|
";

#[test]
fn the_table_of_ops_is_up_to_date() {
    let mut dialects: BTreeMap<&str, Vec<String>> = BTreeMap::new();
    for (dialect, op) in covered_ops().into_iter().filter_map(|name| name.split_once('.')) {
        dialects.entry(dialect).or_default().push(format!("`{op}`"));
    }
    let rows = dialects
        .iter()
        .map(|(dialect, ops)| format!("| `{dialect}` | {} | {} |\n", ops.len(), ops.join(", ")));
    let text = INTRODUCTION.to_owned() + &rows.collect::<String>();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/ops.md");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &text).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == text,
        "docs/ops.md is stale; it says how to regenerate it"
    );
}
