use super::*;
use std::fs;

fn read(text: &str) -> anyhow::Result<Config> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), text).unwrap();
    Config::read(&folder.path().join(FILE_NAME))
}

/// The template with every setting switched on. A sentence has a space after its `#`, and a setting has none.
fn all_keys() -> String {
    let lines = TEMPLATE
        .lines()
        .map(|line| line.strip_prefix('#').filter(|rest| !rest.starts_with(' ')).unwrap_or(line));
    Vec::from_iter(lines).join("\n")
}

#[test]
fn the_template_sets_nothing_and_every_key_in_it_is_known() {
    let untouched = Config { path: None, ..read(TEMPLATE).unwrap() };
    assert_eq!(format!("{untouched:?}"), format!("{:?}", Config::default()));
    let all_keys = all_keys();
    assert!(read(&all_keys).unwrap_err().to_string().contains("both `mlir-opt` and `command`"));
    let config = read(&all_keys.replace("\nmlir-opt =", "\n#")).unwrap();
    assert_eq!(config.limits.timeout, Some(Duration::from_secs(5)));
    assert_eq!(config.pipelines_for("arithmetic").len(), 2);
    assert!(config.pipelines_for("schedules").is_empty());
}

#[test]
fn a_mistake_is_named_with_its_line() {
    for (text, words) in [
        ("[subject]\nmlir_opt = 'x'", "unknown field `mlir_opt`"),
        ("\n[target.a]", "unknown field `target`"),
        ("[targets.a]\npipeline = 'cse'", "unknown field `pipeline`"),
        ("[limits]\ntime = 'soon'", "expected a duration"),
        ("[limits]\njobs = 0", "nonzero"),
    ] {
        let error = format!("{:#}", read(text).unwrap_err());
        assert!(error.contains(words) && error.contains("line 2") && error.contains(FILE_NAME), "{error}");
    }
}

#[test]
fn a_file_as_windows_saves_it_is_read() {
    let config = read("\u{feff}[limits]\r\ntime = 90\r\n").unwrap();
    assert_eq!(config.limits.time, Some(Duration::from_secs(90)));
}

#[test]
fn paths_start_from_the_file() {
    let folder = tempfile::TempDir::with_prefix("with space").unwrap();
    let (path, dir) = (folder.path().join("other.toml"), folder.path().display());
    fs::write(folder.path().join("lib.mlir"), "").unwrap();
    let text = "subject = { mlir-opt = 'bin/opt', args = ['--irdl-file=lib.mlir', '--ratio=1.5'] }
                targets.a = { seeds = ['test'], pipelines = ['func.func(load{paths=lib.mlir n=1})'] }";
    fs::write(&path, text).unwrap();
    let config = Config::read(&path).unwrap();
    assert_eq!(config.subject.mlir_opt, Some(folder.path().join("bin/opt")));
    assert_eq!(config.subject.args, [format!("--irdl-file={dir}/lib.mlir"), "--ratio=1.5".into()]);
    assert_eq!(config.targets["a"].seeds, [folder.path().join("test")]);
    assert_eq!(config.targets["a"].pipelines, [format!("func.func(load{{paths={{{dir}/lib.mlir}} n=1}})")]);
    assert_eq!(read("subject.mlir-opt = 'my-opt'").unwrap().subject.mlir_opt, Some("my-opt".into()));
}

#[test]
fn a_damaged_file_is_read_or_refused_and_never_a_panic() {
    let settings = all_keys().replace("\nmlir-opt =", "\n#");
    let settings = String::from_iter(settings.split_inclusive('\n').filter(|line| !line.starts_with('#')));
    let sections = Vec::from_iter(settings.split("\n\n").filter(|section| !section.is_empty()));
    let outcomes = Vec::from_iter(crate::damage::texts(&sections).map(|text| read(&text).is_ok()));
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}
