//! Paths in the configuration start from the folder of its file.

use std::path::{Path, PathBuf};

/// The folder of the configuration file, as seen from the current one.
pub(super) struct Folder(PathBuf);

impl Folder {
    pub fn of(file: &Path) -> Folder {
        Folder(file.parent().unwrap_or(Path::new("")).to_owned())
    }

    pub fn path(&self, path: &Path) -> PathBuf {
        self.0.join(path)
    }

    /// As in a shell, a name without a slash is left to be looked up on `PATH`.
    pub fn program(&self, program: &Path) -> PathBuf {
        if program.components().count() > 1 { self.path(program) } else { program.to_owned() }
    }

    /// A program with its arguments, as in a shell. One that cannot be split is left for its user to refuse.
    pub fn command(&self, command: &str) -> String {
        let resolved = || {
            let mut words = shlex::split(command)?.into_iter();
            let program = self.program(words.next()?.as_ref()).to_string_lossy().into_owned();
            let words: Vec<String> =
                [program].into_iter().chain(words.map(|word| self.argument(&word))).collect();
            shlex::try_join(words.iter().map(String::as_str)).ok()
        };
        resolved().unwrap_or_else(|| command.to_owned())
    }

    /// `FILE` or `--option=FILE`.
    pub fn argument(&self, argument: &str) -> String {
        let value_start = argument.rfind('=').map_or(0, |at| at + 1);
        let (option, value) = argument.split_at(value_start);
        format!("{option}{}", self.file(value).as_deref().unwrap_or(value))
    }

    /// A pipeline whose passes may take files as options, such as `transform-library-paths=a.mlir,b.mlir`.
    pub fn pipeline(&self, pipeline: &str) -> String {
        let is_delimiter = |c: char| c.is_whitespace() || "=,{}()'\"".contains(c);
        let resolve = |piece: &str| {
            let word = piece.trim_end_matches(is_delimiter);
            match self.file(word) {
                // In a pass's options, braces keep a space from ending the value.
                Some(path) if path.contains(' ') => piece.replacen(word, &format!("{{{path}}}"), 1),
                Some(path) => piece.replacen(word, &path, 1),
                None => piece.to_owned(),
            }
        };
        pipeline.split_inclusive(is_delimiter).map(resolve).collect()
    }

    /// Only the subject knows which of its options are paths. So a word is taken for one if it has a slash
    /// or a dot, and there is such a file or folder.
    fn file(&self, word: &str) -> Option<String> {
        let path = self.0.join(word);
        (word.contains(['/', '.']) && path.exists()).then(|| path.to_string_lossy().into_owned())
    }
}
