//! Follows a program through the commands of `RUN` lines: from a file, through pipes and `%t`, into each `*-opt`.

use super::script::{Line, PERCENT};
use super::shell::{self, Command};
use super::{Environment, split_marker};
use crate::subject::Flag;
use rustc_hash::{FxHashMap, FxHashSet};
use std::path::{Path, PathBuf};

/// Tools that look at a test's output or tidy up, and so hide no pass.
const HARMLESS: [&str; 14] = [
    "FileCheck",
    "filecheck",
    "cd",
    "cmp",
    "count",
    "diff",
    "echo",
    "export",
    "grep",
    "mkdir",
    "rm",
    "test",
    "touch",
    "true",
];

/// A file's way through one `*-opt` command, or through several that each read the output of the one before.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Run {
    pub line: usize,
    pub input: PathBuf,
    /// Where the input is split, if it is.
    pub marker: Option<String>,
    /// For each command, the flags that choose passes or bear on them.
    pub commands: Vec<Vec<Flag>>,
}

/// A `RUN` line, or a part of one, that is not followed.
#[derive(Debug, PartialEq)]
pub(crate) struct Gap {
    pub line: usize,
    pub why: String,
    /// Whether lit would run passes there that go unjudged. Otherwise it is only worth knowing.
    pub loses_passes: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Runs {
    pub runs: Vec<Run>,
    pub gaps: Vec<Gap>,
}

/// What a pipe or a temporary file holds.
#[derive(Clone)]
enum Data {
    File(PathBuf),
    /// The output of the run at this position.
    Output(usize),
    /// Something else. Says what, as a noun phrase.
    Unknown(String),
}

struct Flow<'a> {
    environment: &'a Environment<'a>,
    line: usize,
    found: Runs,
    /// The runs whose output another run goes on with, and which that run therefore includes.
    continued: FxHashSet<usize>,
    /// By their names as written, such as `%t.mlir`.
    written_files: FxHashMap<String, Data>,
}

pub(super) fn follow(lines: Vec<Line>, environment: &Environment<'_>) -> Runs {
    let mut flow = Flow {
        environment,
        line: 0,
        found: Runs::default(),
        continued: <_>::default(),
        written_files: <_>::default(),
    };
    for Line { number, command, unknown_features } in lines {
        flow.line = number;
        for feature in unknown_features {
            flow.note(format!("the lit feature `{feature}` is taken to be absent"), false);
        }
        match command.and_then(|command| shell::parse(&command)) {
            Ok(pipes) => pipes.into_iter().for_each(|pipe| flow.run_pipe(pipe)),
            Err(why) => flow.note(why, true),
        }
    }
    let Flow { found: Runs { runs, gaps }, continued, .. } = flow;
    let is_final = |(position, run): &(usize, Run)| !continued.contains(position) && !run.commands.is_empty();
    Runs { runs: runs.into_iter().enumerate().filter(is_final).map(|(_, run)| run).collect(), gaps }
}

impl Flow<'_> {
    fn note(&mut self, why: String, loses_passes: bool) {
        self.found.gaps.push(Gap { line: self.line, why, loses_passes });
    }

    fn run_pipe(&mut self, pipe: Vec<Command>) {
        let mut piped = None;
        for Command { words, stdin, stdout } in pipe {
            let input = stdin.map(|file| self.read(&file)).or(piped);
            let output = self.run_command(without_wrappers(&words), input);
            piped = Some(self.write(stdout.as_deref(), output));
        }
    }

    /// Gives the command's standard output.
    fn run_command(&mut self, words: &[String], stdin: Option<Data>) -> Data {
        let Some((tool, arguments)) = words.split_first() else { return Data::Unknown("nothing".into()) };
        let name = tool.rsplit('/').next().unwrap_or(tool);
        let unknown = Data::Unknown(format!("the output of `{name}`"));
        match (name, arguments) {
            _ if self.is_opt(name) => self.run_opt(arguments, stdin).unwrap_or_else(|why| {
                self.note(why, true);
                unknown
            }),
            ("cat", []) => stdin.unwrap_or(unknown),
            ("cat", [file]) => self.read(file),
            ("tee", [file]) => {
                let data = stdin.unwrap_or(unknown);
                self.write(Some(file), data.clone());
                data
            }
            ("cp" | "mv", [from, to]) => self.write(Some(to), self.read(from)),
            _ => {
                self.run_other_tool(name, arguments, stdin, &unknown);
                unknown
            }
        }
    }

    fn is_opt(&self, name: &str) -> bool {
        let name = name.trim_end_matches('}').trim_end_matches(".exe");
        name.ends_with("-opt")
            || name.ends_with("_opt")
            || name.contains("-opt-")
            || name == self.environment.subject
    }

    /// A tool that reads the test itself may run passes of its own, so that is said. One that only takes the
    /// output of an `*-opt` leaves nothing to judge.
    fn run_other_tool(&mut self, name: &str, arguments: &[String], stdin: Option<Data>, output: &Data) {
        if let Some(file) = arguments.iter().skip_while(|word| *word != "-o").nth(1) {
            self.write(Some(file), output.clone());
        }
        let reads_output = |word: &String| self.written_files.contains_key(word);
        let is_downstream = match stdin {
            Some(data) => !matches!(data, Data::File(_)),
            None => arguments.iter().any(reads_output) && !arguments.iter().any(|word| word == "%s"),
        };
        if name == "not" {
            self.note("a command that is expected to fail is passed over".into(), false);
        } else if !is_downstream && !HARMLESS.contains(&name.trim_start_matches('%')) {
            self.note(format!("`{name}` is not an *-opt, and is passed over"), false);
        }
    }

    fn run_opt(&mut self, arguments: &[String], stdin: Option<Data>) -> Result<Data, String> {
        let mut words = arguments.to_vec();
        let input = match input_position(&words).map(|at| words.remove(at)).filter(|file| file != "-") {
            Some(file) => self.read(&file),
            None => stdin.unwrap_or(Data::Unknown("no file".into())),
        };
        let flags =
            Flag::parse(&words).map_err(|word| format!("`{word}` is neither a flag nor its value"))?;
        let output = match self.pass_flags(&flags)? {
            _ if flags.iter().any(Flag::is_query) => Data::Unknown("a listing".into()),
            passes => self.add_run(input, split_marker(&flags), passes)?,
        };
        let file = flags.iter().find(|flag| flag.name == "o").and_then(|flag| flag.value.as_deref());
        Ok(self.write(file.filter(|&file| file != "-"), output))
    }

    /// The flags that matter, with their paths filled in. Plugins are left to the subject's own arguments: a
    /// test file is not trusted to load code.
    fn pass_flags(&self, flags: &[Flag]) -> Result<Vec<Flag>, String> {
        let substituted = |flag: &Flag| {
            let value = flag.value.as_deref().map(|value| self.substitute(value)).transpose()?;
            Ok(Flag { name: self.substitute(&flag.name)?, value })
        };
        // A substitution for further flags, as in `-split-input-file %flags`, passes for the value of a flag
        // that is dropped here. `%t` is no such thing.
        let dropped_values =
            flags.iter().filter(|flag| flag.is_presentation()).filter_map(|flag| flag.value.as_ref());
        for value in dropped_values.filter(|value| !value.starts_with("%t")) {
            self.substitute(value)?;
        }
        flags.iter().filter(|flag| !flag.is_presentation() && !flag.loads_plugin()).map(substituted).collect()
    }

    fn add_run(&mut self, input: Data, marker: Option<String>, flags: Vec<Flag>) -> Result<Data, String> {
        let mut run = match input {
            Data::File(input) => Run { line: self.line, input, marker, commands: Vec::new() },
            Data::Output(earlier) => {
                self.continued.insert(earlier);
                Run { line: self.line, ..self.found.runs[earlier].clone() }
            }
            Data::Unknown(_) if flags.is_empty() => return Ok(input),
            Data::Unknown(what) => return Err(format!("`{}` runs on {what}", flags[0])),
        };
        run.commands.extend(Some(flags).filter(|flags| !flags.is_empty()));
        self.found.runs.push(run);
        Ok(Data::Output(self.found.runs.len() - 1))
    }

    fn read(&self, file: &str) -> Data {
        match (self.written_files.get(file), self.substitute(file)) {
            (Some(data), _) => data.clone(),
            (None, Ok(path)) if file.starts_with(['%', '/']) => Data::File(path.into()),
            _ => Data::Unknown(format!("`{file}`, which only lit can find")),
        }
    }

    /// Sends data to a file if one is named, and gives what is left for standard output.
    fn write(&mut self, file: Option<&str>, data: Data) -> Data {
        let Some(file) = file else { return data };
        self.written_files.insert(file.to_owned(), data);
        Data::Unknown("an empty pipe".into())
    }

    /// Fills in the test's path and folder. Any other substitution is `%t` or the project's own.
    fn substitute(&self, word: &str) -> Result<String, String> {
        let path = self.environment.path;
        let folder = path.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
        let mut pieces = word.split('%');
        let mut text = String::from_iter(pieces.next());
        for piece in pieces {
            let piece = piece.strip_prefix('/').unwrap_or(piece);
            let (name, rest) =
                piece.split_at(piece.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(piece.len()));
            let value = match name {
                "s" => path,
                "S" | "p" => folder,
                _ => return Err(format!("only lit knows what `{word}` stands for")),
            };
            push_path(&mut text, &value.to_string_lossy(), rest);
        }
        Ok(text.replace(PERCENT, "%"))
    }
}

/// Appends a path and the text that follows it. In a pass's options a space would end the value, so a path
/// with one goes in braces.
fn push_path(text: &mut String, path: &str, rest: &str) {
    if path.contains(' ') && text.ends_with(['=', ',']) {
        let (file, rest) = rest.split_at(rest.find([' ', ',', '}']).unwrap_or(rest.len()));
        text.extend(["{", path, file, "}", rest]);
    } else {
        text.extend([path, rest]);
    }
}

/// The words without `env` and its settings in front.
fn without_wrappers(mut words: &[String]) -> &[String] {
    loop {
        words = match words {
            [first, _, rest @ ..] if first == "-u" => rest,
            [first, rest @ ..] if first == "env" || first == "-i" || first.contains('=') => rest,
            _ => return words,
        };
    }
}

/// Which of an `*-opt`'s arguments is its input. The others that have no dash are the values of flags.
fn input_position(words: &[String]) -> Option<usize> {
    let follows_flag = |at: usize| at > 0 && words[at - 1].starts_with('-') && !words[at - 1].contains('=');
    let is_output = |at: usize| at > 0 && matches!(words[at - 1].as_str(), "-o" | "--o");
    let candidates = || (0..words.len()).filter(|&at| !is_output(at));
    let looks_like_file = |word: &str| {
        let is_substituted = ["%t", "%S/", "%p/", "%/"].iter().any(|start| word.starts_with(start));
        word == "-" || is_substituted || (!word.starts_with('-') && word.contains(".mlir"))
    };
    let files = || candidates().filter(|&at| looks_like_file(&words[at]));
    let own = candidates().find(|&at| words[at] == "%s");
    own.or_else(|| files().find(|&at| !follows_flag(at))).or_else(|| files().next_back())
}
