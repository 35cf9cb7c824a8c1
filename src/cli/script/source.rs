//! Where a script comes from: a file, which can be read more than once, or a stream.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use super::lines::Lines;
use crate::app::script::Verb;
use crate::cli::failure::Failure;
use crate::platform::desktop::signals::{self, UntilSignal};

/// A script goes on when nobody reads its answers, since a later line may fail. A stream need
/// never end, so it is stopped after this many.
const MOST_UNREAD_ANSWERS: u64 = 100_000;

pub struct Source {
    name: PathBuf,
    content: Content,
}

enum Content {
    File(File),
    Stream(UntilSignal),
}

impl Source {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, Failure> {
        let is_input = path == Path::new("-");
        let name = if is_input { "standard input".as_ref() } else { path };
        let content = if is_input {
            UntilSignal::new(io::stdin()).map(Content::Stream)
        } else if path.is_dir() {
            Err(io::ErrorKind::IsADirectory.into())
        } else if path.is_file() {
            File::open(path).map(Content::File)
        } else {
            File::open(path).and_then(UntilSignal::new).map(Content::Stream)
        };
        let content = content.map_err(|error| Failure::io(name, &error))?;
        Ok(Self { name: name.into(), content })
    }

    pub fn is_file(&self) -> bool {
        matches!(self.content, Content::File(_))
    }

    /// Hands on each verb from the start, until the end, a failure or a signal.
    pub fn each_verb(
        &mut self,
        mut act: impl FnMut(Verb) -> Result<(), VerbError>,
    ) -> Result<(), Failure> {
        let is_stream = !self.is_file();
        let unreadable = |error| Failure::io(&self.name, &error);
        let reader: &mut dyn Read = match &mut self.content {
            Content::File(file) => file.rewind().map(|()| file).map_err(unreadable)?,
            Content::Stream(stream) => stream,
        };
        let mut lines = Lines::new(BufReader::new(reader));
        let mut number = 0u64;
        let mut unread_answers = 0u64;
        while let Some(line) = lines.next_line().map_err(unreadable)? {
            // A signal can cut a line short, so it is looked for after the line is read.
            if signals::should_close() {
                break;
            }
            number += 1;
            match line.parse().map_err(VerbError::Mistake).and_then(&mut act) {
                Ok(()) => {}
                Err(VerbError::Failed(Failure::OutputClosed)) => {
                    unread_answers += 1;
                    if is_stream && unread_answers > MOST_UNREAD_ANSWERS {
                        let cause = "nobody reads the answers, so the script was stopped";
                        return Err(Failure::at(&self.name, cause));
                    }
                }
                Err(VerbError::Failed(failure)) => return Err(failure),
                Err(VerbError::Mistake(reason)) => {
                    return Err(Failure::at(&self.name, format_args!("line {number}: {reason}")));
                }
            }
        }
        Ok(())
    }
}

pub enum VerbError {
    /// The line is at fault, and is named in the message.
    Mistake(String),
    Failed(Failure),
}

impl From<Failure> for VerbError {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}
