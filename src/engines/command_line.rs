//! The command that starts an engine.

use std::fmt;
use std::process::Command;

use crate::visible::printable;

const LONGEST_SHOWN: usize = 200;

/// A program and its arguments. Only the user's own command line makes one, and none is ever stored.
#[derive(Clone, Debug, PartialEq)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

impl CommandLine {
    /// Quotes keep words together. No shell is run, so `$`, `*`, `;` and `|` are only letters.
    pub fn split(typed: &str) -> Result<Self, &'static str> {
        // On Windows a backslash is part of a path, and escapes nothing.
        let escaped = if cfg!(windows) {
            typed.replace('\\', r"\\")
        } else {
            typed.to_owned()
        };
        let words = shell_words::split(&escaped).map_err(|_| "a quote is not closed")?;
        let mut words = words.into_iter();
        Ok(Self {
            typed: typed.trim().to_owned(),
            program: words
                .next()
                .ok_or("give a command, such as \"python3 bot.py\"")?,
            arguments: words.collect(),
        })
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    pub(super) fn program(&self) -> String {
        printable(&self.program, LONGEST_SHOWN)
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&printable(&self.typed, LONGEST_SHOWN))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_join_words_and_nothing_else_is_special() {
        let line = CommandLine::split(r#" python3 "my bot.py" '$HOME' ; *|x "#).unwrap();
        assert_eq!(line.program, "python3");
        assert_eq!(line.arguments, ["my bot.py", "$HOME", ";", "*|x"]);
    }

    #[test]
    fn a_command_that_is_empty_or_unclosed_is_refused() {
        assert!(CommandLine::split("  ").is_err());
        assert!(CommandLine::split("python3 'bot.py").is_err());
    }
}
