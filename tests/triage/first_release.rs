//! The whole store that the first release shipped, which `first-release.tar.gz` holds.

use super::*;
use std::collections::BTreeSet;

/// Unpacks it as `old`.
fn desk() -> Desk {
    let desk = Desk::new();
    let archive = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/triage/first-release.tar.gz");
    assert_eq!(finish(desk.tool("tar").args(["-xzf", archive])).code, Some(0));
    desk
}

/// What each file with that ending holds, by the part of its path before the ending.
fn read_all(desk: &Desk, ending: &str) -> BTreeMap<String, Value> {
    let read = |(path, text): (PathBuf, String)| {
        Some((path.to_str()?.strip_suffix(ending)?.to_owned(), serde_json::from_str(&text).unwrap()))
    };
    desk.files("old").into_iter().filter_map(read).collect()
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|text| text.as_str().unwrap())
}

#[test]
fn it_is_listed_shown_replayed_and_reported_with_nothing_lost() {
    let desk = desk();
    let (statuses, findings) = (read_all(&desk, ".status.json"), read_all(&desk, "/finding.json"));
    let (files, finding_ids) = (desk.files("old"), BTreeSet::from_iter(findings.keys().map(String::as_str)));
    assert_eq!((statuses.len(), findings.len()), (384, 190));

    assert_eq!(desk.run(&["list", "old"]).err, "");
    let groups = desk.json(&["list", "old"]);
    assert_eq!(groups.len(), 187);
    assert_eq!(BTreeSet::from_iter(groups.iter().flat_map(|group| strings(&group["variants"]))), finding_ids);
    desk.ok(&["report", "old", "--html", "page.html", "--junit", "junit.xml"]);
    let (page, junit) = (desk.read("page.html"), desk.read("junit.xml"));
    let mut duplicates = 0;
    for (position, group) in groups.iter().enumerate() {
        let id = group["group"].as_str().unwrap();
        for field in ["status", "note", "cause", "link", "labelled_by"] {
            assert_eq!(group[field], statuses[id][field], "{field} of {id}");
        }
        assert!(junit.contains(id) && page.contains(id), "{id}");
        for duplicate in strings(&group["duplicates"]) {
            assert_eq!(statuses[duplicate]["note"], format!("The same cause as {id}."));
            assert!(page.contains(duplicate), "{duplicate}");
            duplicates += 1;
        }
        // Each `show` reads the whole store, so this takes a sample.
        for name in [id].into_iter().chain(strings(&group["duplicates"])).filter(|_| position % 8 == 0) {
            let shown = desk.json(&["show", "--dir", "old", name]).remove(0);
            let mut fields = statuses[id].as_object().unwrap().iter();
            assert!(fields.all(|(name, value)| shown["triage"][name] == *value), "{shown}");
            assert_eq!(shown["finding"], findings[group["variants"][0].as_str().unwrap()]);
        }
    }
    assert_eq!(duplicates, 197);

    let replayed = desk.json(&["replay", "old", "--timeout", "1s"]);
    assert_eq!(BTreeSet::from_iter(replayed.iter().map(|line| line["id"].as_str().unwrap())), finding_ids);
    assert!(replayed.iter().filter(|line| line["fails"] == true).count() >= 175);
    assert_eq!(desk.files("old"), files);
}

#[test]
fn its_statuses_silence_their_failures_even_without_findings() {
    let desk = desk();
    for (id, status) in read_all(&desk, ".status.json") {
        desk.write(format!("statuses/{id}.status.json"), &status.to_string());
    }
    // A pattern, a fold, a matcher, a whole pass, a schedule and a crash.
    for group in [
        "add-iadd-constant-1fbc82",
        "fold-of-index-ceildivs-28e43c",
        "linalg-specialization-pattern-3968bd",
        "affine-loop-invariant-code-motion-145b44",
        "tiling-87d36d",
        "affine-loop-unroll-by-factor-a45389",
    ] {
        let id = desk.json(&["show", "--dir", "old", group]).remove(0)["finding"]["id"].take();
        let program = format!("old/{}/before.mlir", id.as_str().unwrap());
        assert_eq!(desk.run(&["reduce", &program, "--out", "statuses"]).code, Some(1));
        assert!(desk.groups(&["statuses", "--status", "known"]).contains(&group.to_owned()), "{group}");
    }
    desk.ok(&["replay", "statuses"]);
}
