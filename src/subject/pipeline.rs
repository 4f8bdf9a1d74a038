//! Textual pass pipelines, and their division into single passes.

use serde::{Deserialize, Serialize};
use std::fmt;

/// What goes inside `builtin.module(...)`, such as `cse,func.func(affine-loop-tile{tile-size=2})`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Pipeline(String);

/// Splits at each `separator` that is outside all brackets and quotes.
fn split_outside(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote) = (0i32, None);
    let is_separator = move |c: char| {
        match (c, quote) {
            (_, Some(open)) => quote = (c != open).then_some(open),
            ('"' | '\'', None) => quote = Some(c),
            ('(' | '{', None) => depth += 1,
            (')' | '}', None) => depth -= 1,
            _ => {}
        }
        c == separator && depth == 0 && quote.is_none()
    };
    text.split(is_separator).map(str::trim).filter(|part| !part.is_empty())
}

/// The anchor and the inside of `func.func(...)`.
fn nesting(element: &str) -> Option<(&str, &str)> {
    let (anchor, inside) = element.strip_suffix(')')?.split_once('(')?;
    (!anchor.contains('{')).then_some((anchor.trim(), inside))
}

impl Pipeline {
    /// No pass at all. MLIR simplifies affine expressions as it reads them, so this too can be wrong. Its
    /// outcome is always the program as the subject read it, and never `Unchanged`.
    pub const PARSER: Pipeline = Pipeline(String::new());

    /// Takes the text with or without its outer `builtin.module(...)`.
    pub fn new(text: &str) -> Pipeline {
        let elements: Vec<&str> = split_outside(text, ',').collect();
        match (elements.len(), elements.first().and_then(|only| nesting(only))) {
            (1, Some(("builtin.module" | "any", inside))) => Pipeline::inside(inside),
            _ => Pipeline::inside(text),
        }
    }

    fn inside(text: &str) -> Pipeline {
        Pipeline(split_outside(text, ',').collect::<Vec<_>>().join(","))
    }

    /// These pipelines, one after the other.
    pub fn sequence<'a>(parts: impl IntoIterator<Item = &'a Pipeline>) -> Pipeline {
        Pipeline::inside(&parts.into_iter().map(|part| part.0.as_str()).collect::<Vec<_>>().join(","))
    }

    /// The text for `--pass-pipeline`.
    pub fn anchored(&self) -> String {
        format!("builtin.module({})", self.0)
    }

    /// One pipeline for each pass, nested as the pass was.
    pub fn passes(&self) -> Vec<Pipeline> {
        let split = |element: &str| match nesting(element) {
            Some((anchor, inside)) => Pipeline::inside(inside)
                .passes()
                .iter()
                .map(|pass| Pipeline(format!("{anchor}({pass})")))
                .collect(),
            None => vec![Pipeline(element.to_owned())],
        };
        split_outside(&self.0, ',').flat_map(split).collect()
    }

    /// The first pass with its options, without the nesting.
    fn first(&self) -> &str {
        let mut text = self.0.as_str();
        loop {
            let element = split_outside(text, ',').next().unwrap_or_default();
            match nesting(element) {
                Some((_, inside)) => text = inside,
                None => return element,
            }
        }
    }

    /// The name of the first pass.
    pub fn name(&self) -> &str {
        self.first().split('{').next().unwrap_or_default().trim()
    }

    /// The options of the first pass, each as `name` or `name=value`.
    pub fn options(&self) -> Vec<&str> {
        let inside = self.first().split_once('{').and_then(|(_, rest)| rest.strip_suffix('}'));
        split_outside(inside.unwrap_or_default(), ' ').collect()
    }

    /// The same pipeline with other options on its first pass.
    pub fn with_options(&self, options: &[&str]) -> Pipeline {
        let name = self.name();
        let pass =
            if options.is_empty() { name.to_owned() } else { format!("{name}{{{}}}", options.join(" ")) };
        Pipeline(self.0.replacen(self.first(), &pass, 1))
    }

    /// The shortest `mlir-opt` flag that runs it, not yet quoted for a shell.
    pub fn flag(&self) -> String {
        match self.options()[..] {
            _ if self.first() != self.0 || self.0.is_empty() => {
                format!("--pass-pipeline={}", self.anchored())
            }
            [] => format!("--{}", self.name()),
            ref options => format!("--{}={}", self.name(), options.join(" ")),
        }
    }
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

impl From<String> for Pipeline {
    fn from(text: String) -> Pipeline {
        Pipeline::new(&text)
    }
}

impl From<Pipeline> for String {
    fn from(pipeline: Pipeline) -> String {
        pipeline.anchored()
    }
}

#[cfg(test)]
mod tests {
    use super::Pipeline;

    #[test]
    fn passes_keep_their_nesting_and_options() {
        let pipeline = Pipeline::new("builtin.module(cse, func.func(a{sizes={1,2} on},b), c{p=\"x(,\"})");
        let passes = pipeline.passes();
        let texts: Vec<String> = passes.iter().map(Pipeline::to_string).collect();
        assert_eq!(texts, ["cse", "func.func(a{sizes={1,2} on})", "func.func(b)", "c{p=\"x(,\"}"]);
        assert_eq!((passes[1].name(), passes[1].options()), ("a", vec!["sizes={1,2}", "on"]));
        assert_eq!(
            passes[1].with_options(&["on"]).flag(),
            "--pass-pipeline=builtin.module(func.func(a{on}))"
        );
        assert_eq!(passes[3].with_options(&[]).flag(), "--c");
    }
}
