//! Where a script comes from: a file, which can be read more than once, or a stream.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use super::lines::Lines;
use super::verb::Verb;
use crate::cli::failure::Failure;
use crate::cli::signals::{self, UntilSignal};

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
        let open = || match is_input {
            true => UntilSignal::new(io::stdin()).map(Content::Stream),
            false if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
            false if path.is_file() => File::open(path).map(Content::File),
            false => UntilSignal::new(File::open(path)?).map(Content::Stream),
        };
        let content = open().map_err(|error| Failure::io(name, &error))?;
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
        let unreadable = |error| Failure::io(&self.name, &error);
        let reader: &mut dyn Read = match &mut self.content {
            Content::File(file) => file.rewind().map(|()| file).map_err(unreadable)?,
            Content::Stream(stream) => stream,
        };
        let (mut lines, mut number) = (Lines::new(BufReader::new(reader)), 0u64);
        // A signal can cut a line short, so it is looked for after the line is read.
        while let Some(line) =
            lines.next_line().map_err(unreadable)?.filter(|_| !signals::should_close())
        {
            number += 1;
            match line.parse().map_err(VerbError::Mistake).and_then(&mut act) {
                Ok(()) => {}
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
