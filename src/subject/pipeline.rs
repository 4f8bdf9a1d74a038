//! Pass pipelines, and their division into single passes.

use serde::{Deserialize, Serialize};
use std::fmt;

/// In a pipeline's serialized form, this word stands for [`Pipeline::needs_flags`].
const AS_FLAGS: &str = "as-flags";

/// Passes, with whatever else the subject's command line needs to run them as the user did.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub(crate) struct Pipeline {
    /// What goes inside `builtin.module(...)`, such as `cse,func.func(affine-loop-tile{tile-size=2})`.
    text: String,
    /// Flags that choose no pass but may change what one does, such as a downstream tool's `--target=x`.
    tool_options: Vec<String>,
    /// Whether each pass must be given as a flag. A registered pipeline that leaves the nesting of its passes
    /// to the pass manager works only so, and not inside `--pass-pipeline`.
    needs_flags: bool,
}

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
    pub const PARSER: Pipeline =
        Pipeline { text: String::new(), tool_options: Vec::new(), needs_flags: false };

    /// Takes the text with or without its outer `builtin.module(...)`.
    pub fn new(text: &str) -> Pipeline {
        let elements: Vec<&str> = split_outside(text, ',').collect();
        let inside = match (elements.len(), elements.first().and_then(|only| nesting(only))) {
            (1, Some(("builtin.module" | "any", inside))) => inside,
            _ => text,
        };
        Pipeline::PARSER.with_text(split_outside(inside, ',').collect::<Vec<_>>().join(","))
    }

    /// Other passes, to be run in the same way.
    fn with_text(&self, text: String) -> Pipeline {
        Pipeline { text, tool_options: self.tool_options.clone(), needs_flags: self.needs_flags }
    }

    pub(super) fn with_tool_options(self, tool_options: Vec<String>) -> Pipeline {
        Pipeline { tool_options, ..self }
    }

    pub(super) fn given_as_flags(self) -> Pipeline {
        Pipeline { needs_flags: true, ..self }
    }

    /// These pipelines, one after the other, with the tool options of all.
    pub fn sequence<'a>(parts: impl IntoIterator<Item = &'a Pipeline>) -> Pipeline {
        let mut whole = Pipeline::PARSER;
        for part in parts {
            let comma = if whole.text.is_empty() || part.text.is_empty() { "" } else { "," };
            whole.text.extend([comma, &part.text]);
            whole.needs_flags |= part.needs_flags;
            for option in &part.tool_options {
                if !whole.tool_options.contains(option) {
                    whole.tool_options.push(option.clone());
                }
            }
        }
        whole
    }

    /// The text for `--pass-pipeline`.
    pub fn anchored(&self) -> String {
        format!("builtin.module({})", self.text)
    }

    /// Whether [`Pipeline::anchored`] says all that there is to it.
    pub fn is_textual(&self) -> bool {
        self.tool_options.is_empty() && !self.needs_flags
    }

    pub(super) fn tool_options(&self) -> &[String] {
        &self.tool_options
    }

    /// The pipeline that does the same to each module inside the outer one, if there is such a pipeline.
    pub(super) fn nested(&self) -> Option<Pipeline> {
        // An empty nested pipeline does not parse.
        let text = if self.text.is_empty() { String::new() } else { self.anchored() };
        (!self.needs_flags).then(|| self.with_text(text))
    }

    /// One pipeline for each pass, nested as the pass was. A registered pipeline counts as one pass.
    pub fn passes(&self) -> Vec<Pipeline> {
        fn split(text: &str) -> Vec<String> {
            let split_element = |element: &str| match nesting(element) {
                Some((anchor, inside)) => {
                    split(inside).iter().map(|pass| format!("{anchor}({pass})")).collect()
                }
                None => vec![element.to_owned()],
            };
            split_outside(text, ',').flat_map(split_element).collect()
        }
        split(&self.text).into_iter().map(|pass| self.with_text(pass)).collect()
    }

    /// The first pass with its options, without the nesting.
    fn first(&self) -> &str {
        let mut text = self.text.as_str();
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

    /// Whether the first pass exists only for tests, as its name says by MLIR's convention.
    pub fn is_test(&self) -> bool {
        self.name().split('-').any(|word| word == "test")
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
        self.with_text(self.text.replacen(self.first(), &pass, 1))
    }

    /// The shortest `mlir-opt` flag for its passes, not yet quoted for a shell. It leaves out the tool options,
    /// so a command that is to be run needs [`Pipeline::command_line`].
    pub fn flag(&self) -> String {
        match self.first() == self.text && !self.text.is_empty() {
            true => self.flag_of_first_pass(),
            false => format!("--pass-pipeline={}", self.anchored()),
        }
    }

    fn flag_of_first_pass(&self) -> String {
        match self.options()[..] {
            [] => format!("--{}", self.name()),
            ref options => format!("--{}={}", self.name(), options.join(" ")),
        }
    }

    /// The arguments with which an `mlir-opt` runs it.
    pub(super) fn arguments(&self) -> Vec<String> {
        self.arguments_with(format!("--pass-pipeline={}", self.anchored()))
    }

    /// The same as a person would write them: a single pass is a flag of its own.
    pub fn short_arguments(&self) -> Vec<String> {
        self.arguments_with(self.flag())
    }

    /// The short arguments, quoted for a shell.
    pub fn command_line(&self) -> String {
        shell_words(self.short_arguments())
    }

    fn arguments_with(&self, single_flag: String) -> Vec<String> {
        let passes = match self.needs_flags {
            true => self.passes().iter().map(Pipeline::flag_of_first_pass).collect(),
            false => vec![single_flag],
        };
        [self.tool_options.clone(), passes].concat()
    }
}

/// The words as one would type them in a shell.
pub(super) fn shell_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let quote = |word: &str| {
        let is_plain =
            !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "-_=+./,:@".contains(c));
        if is_plain { word.to_owned() } else { format!("'{}'", word.replace('\'', r"'\''")) }
    };
    words.into_iter().map(|word| quote(word.as_ref())).collect::<Vec<_>>().join(" ")
}

impl fmt::Display for Pipeline {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// The serialized form is the anchored text, followed by any tool options as in a shell.
impl From<Pipeline> for String {
    fn from(pipeline: Pipeline) -> String {
        let words =
            pipeline.tool_options.iter().map(String::as_str).chain(pipeline.needs_flags.then_some(AS_FLAGS));
        format!("{} {}", pipeline.anchored(), shell_words(words)).trim_end().to_owned()
    }
}

impl From<String> for Pipeline {
    fn from(text: String) -> Pipeline {
        let anchored = split_outside(&text, ' ').next().filter(|first| first.ends_with(')'));
        let words = anchored.and_then(|first| shlex::split(text.strip_prefix(first)?));
        let Some((anchored, mut tool_options)) = anchored.zip(words) else { return Pipeline::new(&text) };
        let needs_flags = tool_options.pop_if(|last| last == AS_FLAGS).is_some();
        Pipeline { tool_options, needs_flags, ..Pipeline::new(anchored) }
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

    #[test]
    fn tool_options_stay_with_each_pass_and_survive_storing() {
        let plain = Pipeline::new("a{x=1 y}, f.f(b)");
        assert_eq!(String::from(plain.clone()), "builtin.module(a{x=1 y},f.f(b))");
        let with_options = plain.clone().with_tool_options(vec!["--for=it's me".into()]);
        assert_eq!(with_options.passes()[0].command_line(), r"'--for=it'\''s me' '--a=x=1 y'");
        assert_eq!(Pipeline::sequence(&with_options.passes()), with_options);
        let as_flags = with_options.clone().given_as_flags();
        assert_eq!(as_flags.arguments(), ["--for=it's me", "--a=x=1 y", "--b"]);
        for pipeline in [Pipeline::PARSER, plain, with_options, as_flags] {
            assert_eq!(Pipeline::from(String::from(pipeline.clone())), pipeline);
        }
    }
}
