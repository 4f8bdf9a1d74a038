//! Reads the flags of an `mlir-opt` command line, as far as that takes no knowledge of its passes.

use super::{Pipeline, SubjectError};
use std::fmt;

/// Flags that say how the tool reads, prints and reports. The harness decides those itself.
const PRESENTATION: [&str; 20] = [
    "allow-unregistered-dialect",
    "color",
    "debug",
    "debug-only",
    "dump-pass-pipeline",
    "elide-resource-data-from-bytecode",
    "no-implicit-module",
    "o",
    "output-split-marker",
    "run-reproducer",
    "split-input-file",
    "stats",
    "verify-diagnostics",
    "verify-roundtrip",
    // xDSL's spellings.
    "output-file",
    "parsing-diagnostics",
    "print-between-passes",
    "print-debuginfo",
    "print-no-properties",
    "print-op-generic",
];
const PRESENTATION_PREFIXES: [&str; 5] = ["mlir-", "emit-bytecode", "log-actions-", "log-mlir-", "remark"];
/// Flags after which the tool runs no pass.
const QUERIES: [&str; 7] =
    ["h", "help", "help-hidden", "help-list", "list-passes", "show-dialects", "version"];

/// `--name` or `--name=value`, with one dash or two.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Flag {
    pub name: String,
    pub value: Option<String>,
}

impl Flag {
    /// A word without a dash is the value of the flag before it. Fails with one that has no such flag.
    pub fn parse(words: &[String]) -> Result<Vec<Flag>, &str> {
        let mut flags: Vec<Flag> = Vec::new();
        for word in words {
            let text = word.trim_start_matches('-');
            if text.len() < word.len() && text.starts_with(char::is_alphabetic) {
                let (name, value) =
                    text.split_once('=').map_or((text, None), |(name, value)| (name, Some(value)));
                flags.push(Flag { name: name.to_owned(), value: value.map(String::from) });
            } else {
                let last = flags.last_mut().filter(|last| last.value.is_none()).ok_or(word.as_str())?;
                last.value = Some(word.clone());
            }
        }
        Ok(flags)
    }

    /// Whether it has no bearing on what the passes do.
    pub fn is_presentation(&self) -> bool {
        match self.name.as_str() {
            "mlir-debug-counter" => false,
            "verify-each" => !matches!(self.value.as_deref(), Some("0" | "false")),
            name => {
                PRESENTATION.contains(&name)
                    || PRESENTATION_PREFIXES.iter().any(|start| name.starts_with(start))
            }
        }
    }

    pub fn is_query(&self) -> bool {
        QUERIES.contains(&self.name.as_str())
    }

    pub fn loads_plugin(&self) -> bool {
        matches!(self.name.as_str(), "load" | "load-dialect-plugin" | "load-pass-plugin")
    }

    /// Its textual pipeline, if it is `--pass-pipeline` or another spelling of that.
    pub(super) fn pipeline(&self) -> Option<Pipeline> {
        let holds_pipeline = matches!(self.name.as_str(), "pass-pipeline" | "p" | "passes");
        self.value.as_deref().filter(|_| holds_pipeline).map(Pipeline::new)
    }

    /// The pass that it stands for if it is a pass flag, not yet nested.
    pub(super) fn pass(&self) -> Pipeline {
        match &self.value {
            Some(options) => Pipeline::new(&format!("{}{{{options}}}", self.name)),
            None => Pipeline::new(&self.name),
        }
    }
}

impl fmt::Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "--{}", self.name)?;
        self.value.iter().try_for_each(|value| write!(f, "={value}"))
    }
}

/// The flags among these words that choose passes or bear on them. There is at least one.
pub(super) fn choosing_passes(words: &[String]) -> Result<Vec<Flag>, SubjectError> {
    let mut flags = Flag::parse(words)
        .map_err(|word| SubjectError::BadPipeline(format!("'{word}' is not a pass flag")))?;
    if let Some(flag) = flags.iter().find(|flag| flag.loads_plugin()) {
        let advice = format!("a plugin is needed to read programs too, so give it as --subject-arg={flag}");
        return Err(SubjectError::BadPipeline(advice));
    }
    flags.retain(|flag| !flag.is_presentation() && !flag.is_query());
    if flags.is_empty() { Err(SubjectError::NoPass(words.join(" "))) } else { Ok(flags) }
}
