//! The three reports, the web page in a real browser.

use super::*;
use serde_json::json;

const HOSTILE: &str =
    "\"'></pre></script><img src=x onerror=\"document.title='ran'\"> | `x` [a](b) {{ 1 }} ]]>";

fn desk_with_hostile_text() -> Desk {
    let desk = Desk::new();
    desk.add_finding("crashes", MATMUL, "hostile-0000", |record| {
        for field in ["title", "pattern", "origin", "message"] {
            record[field] = HOSTILE.into();
        }
        record["subject"]["version"] = HOSTILE.into();
        record["pipeline"] = HOSTILE.into();
        record["witness"]["outputs"][0]["differing"] = [2].into();
        record["witness"]["arguments"][0]["elements"][0] = HOSTILE.into();
    });
    desk.write("crashes/hostile-0000/after.mlir", HOSTILE);
    desk.ok(&["mark", "hostile", "disputed", "--note", HOSTILE, "--link", "javascript:alert(1)"]);
    desk
}

/// Loads the page with `probe.js` after it, and gives back what that saw.
fn probe(desk: &Desk, page: &str) -> Value {
    desk.write("probe.html", &format!("{page}<script>{}</script>", include_str!("probe.js")));
    let mut browser = desk.tool(&std::env::var("CHROMIUM").unwrap_or("chromium".into()));
    browser.args([
        "--headless",
        "--disable-background-networking",
        "--user-data-dir=profile",
        "--window-size=1280,900",
        "--dump-dom",
    ]);
    // SAFETY: `geteuid` has no preconditions.
    if unsafe { libc::geteuid() } == 0 {
        browser.arg("--no-sandbox");
    }
    let run = finish(browser.arg(format!("file://{}#{CRASH}", desk.path("probe.html").display())));
    let seen = run.out.split_once("<!--seen ").and_then(|(_, rest)| rest.rsplit_once("-->"));
    serde_json::from_str(seen.unwrap_or_else(|| panic!("the probe did not finish: {}", run.err)).0).unwrap()
}

#[test]
fn the_page_filters_marks_and_plots_and_keeps_text_as_text() {
    let desk = desk_with_hostile_text();
    desk.ok(&["report", "--html", "out/report.html"]);
    let seen = probe(&desk, &desk.read("out/report.html"));
    assert_eq!(seen["title"], "mlir-refute: 2 new or back");
    assert_eq!(seen["all"], json!([MATMUL, CRASH, NSW, "hostile", CEILDIV, BITCAST, POWF]));
    assert_eq!(seen["fixed"], json!([CEILDIV, BITCAST]));
    assert_eq!(seen["crashes"], json!([CRASH]));
    assert_eq!(seen["newInCanonicalize"], json!([CRASH]));
    assert_eq!(seen["searched"], json!([NSW]));
    assert_eq!(seen["count"], "1 of 7");
    assert_eq!(seen["open"], json!([CRASH]));
    assert_eq!(seen["marked"], json!(["36296", "1480"]));
    assert_eq!(seen["sideBySide"], true);
    assert_eq!(seen["releases"], json!(["✗ 19.1.7", "✗ 20.1.8", "✓ 21.1.8", "✓ 22.1.8"]));
    assert_eq!(seen["plotted"], json!([3, 3]));
    assert_eq!(seen["rates"], json!(["75.0%", "never"]));
    assert_eq!(seen["hostile"], json!([HOSTILE, HOSTILE]));
    assert_eq!(seen["addresses"], json!(["#runs-1", "https://github.com/llvm/llvm-project/issues/140328"]));
}

#[test]
fn junit_fails_only_what_is_new() {
    let desk = desk_with_hostile_text();
    desk.ok(&["report", "--junit", "junit.xml"]);
    let xml = desk.read("junit.xml");
    assert_has(&xml, &["name=\"Failures\" tests=\"6\" skipped=\"2\" errors=\"0\" failures=\"2\""]);
    assert_eq!(xml.matches("<failure ").count(), 2);
    assert!(!xml.contains("<img") && !xml.contains("<error"));
    desk.write("crashes/cut-0000/finding.json", "{");
    desk.ok(&["report", "--junit", "junit.xml"]);
    assert_has(&desk.read("junit.xml"), &["<error>crashes/cut-0000/finding.json"]);
}

#[test]
fn the_summary_has_a_row_for_each_group_whatever_its_text() {
    let desk = desk_with_hostile_text();
    desk.ok(&["report", "--markdown", "summary.md"]);
    let summary = desk.read("summary.md");
    assert_has(&summary, &["## mlir-refute: 2 new or back", "4,000 programs in 1 run (10s) on mlir-opt-22"]);
    assert_has(&summary, &[&format!("| **new** | `{CRASH}` | crash |"), "| 19.1.7, 20.1.8 |", r"\<img"]);
    let rows: Vec<&str> = summary.lines().filter(|line| line.starts_with('|')).collect();
    assert_eq!(rows.len(), 7 + 2 * 2);
    assert!(rows.iter().all(|row| row.replace(r"\|", "").matches('|').count() == 7), "{summary}");
}

#[test]
fn an_empty_store_has_reports_too() {
    let desk = Desk::new();
    desk.write("empty/README.md", "");
    desk.ok(&["report", "empty", "--html", "a", "--junit", "b", "--markdown", "c"]);
    assert_has(&desk.read("a"), &["Nothing new or back"]);
    assert_has(&desk.read("b"), &["tests=\"1\"", "failures=\"0\""]);
    assert_has(&desk.read("c"), &["The store has no findings."]);
}

#[test]
fn junit_holds_no_character_that_xml_forbids() {
    let desk = Desk::new();
    desk.ok(&["mark", NSW, "known", "--note", "pasted \u{fffe}\u{ffff}\u{1} text"]);
    desk.ok(&["report", "--junit", "junit.xml"]);
    let junit = desk.read("junit.xml");
    assert!(junit.contains("pasted") && !junit.contains(['\u{fffe}', '\u{ffff}', '\u{1}']), "{junit}");
}
