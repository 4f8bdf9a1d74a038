//! Groups that are marked as duplicates of others.

use super::*;
use serde_json::json;

#[test]
fn a_duplicate_is_part_of_its_original() {
    let desk = Desk::new();
    let hits = |id: &str| desk.json(&["list", "--text", id])[0]["hits"].as_u64().unwrap();
    let total = hits(MATMUL) + hits(NSW);
    assert_has(&desk.ok(&["mark", MATMUL, "--duplicate-of", "arith-addi"]), &[NSW, "which is known"]);

    assert_eq!(desk.groups(&[]), [CRASH, NSW, CEILDIV, BITCAST, POWF]);
    let original = desk.json(&["list", "--text", MATMUL]).remove(0);
    assert_eq!((&original["duplicates"], &original["hits"]), (&json!([MATMUL]), &json!(total)));
    assert_eq!(original["variants"], json!([format!("{NSW}-3fa2"), format!("{MATMUL}-3fa2")]));
    assert_eq!(desk.json(&["report", "--junit", "junit.xml"])[0]["needing_attention"], 1);
    assert!(!desk.read("junit.xml").contains(&format!("name=\"{MATMUL}")));

    let shown = desk.json(&["show", MATMUL]).remove(0);
    assert_eq!((&shown["duplicate_of"], &shown["finding"]["group"]), (&json!(NSW), &json!(NSW)));
    assert_has(&desk.ok(&["mark", MATMUL, "fixed"]), &[&format!("{NSW} is fixed")]);

    desk.ok(&["mark", MATMUL, "--duplicate-of", ""]);
    assert_eq!(desk.groups(&["--status", "new"]), [MATMUL, CRASH, POWF]);
}

#[test]
fn a_group_cannot_become_a_duplicate_of_itself_or_of_nothing() {
    let desk = Desk::new();
    desk.add_finding("crashes/flaky", CRASH, "once-0000", |_| {});
    desk.ok(&["mark", MATMUL, "--duplicate-of", NSW]);
    let before = desk.files("crashes");
    assert_has(&desk.error(&["mark", NSW, "--duplicate-of", MATMUL]), &["duplicate of itself"]);
    assert_has(&desk.error(&["mark", NSW, "--duplicate-of", "typo"]), &["`typo`"]);
    assert_has(&desk.error(&["mark", NSW, "--duplicate-of", "once"]), &["different stores"]);
    assert_eq!(desk.files("crashes"), before);
}

#[test]
fn a_note_of_the_first_release_makes_a_duplicate_unless_that_would_change_a_status() {
    let desk = Desk::new();
    let note = |original: &str| {
        json!({ "format": 1, "status": "known", "note": format!("The same cause as {original}.") })
            .to_string()
    };
    desk.write(format!("crashes/{MATMUL}.status.json"), &note(NSW));
    desk.write(format!("crashes/{POWF}.status.json"), &note(CRASH));
    assert_eq!(desk.groups(&["--status", "known"]), [NSW, POWF]);

    desk.ok(&["mark", NSW, "fixed"]);
    assert_eq!(desk.json(&["show", MATMUL])[0]["triage"]["status"], "fixed");
    desk.ok(&["mark", NSW, "known"]);
    desk.ok(&["mark", MATMUL, "--duplicate-of", ""]);
    assert_eq!(desk.groups(&["--status", "known"]), [MATMUL, NSW, POWF]);
}
