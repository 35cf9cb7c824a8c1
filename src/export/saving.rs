//! A GIF on its way into the store, made in slices between the app's own frames.

use std::io;
use std::path::PathBuf;

use super::replay_gif::{GifPainter, ReplayGif};
use crate::store::Store;
use crate::text::Text;

/// Each takes about a millisecond at the usual size.
const FRAMES_A_SLICE: usize = 6;

#[derive(Clone, Debug)]
pub enum GifStatus {
    Working { percent: u32 },
    Saved(PathBuf),
    Failed(Text),
}

pub struct GifExport {
    path: PathBuf,
    /// `None` once there is nothing more to do.
    painter: Option<GifPainter<Vec<u8>>>,
    status: GifStatus,
}

impl GifExport {
    pub fn start(gif: ReplayGif, path: PathBuf) -> Self {
        match gif.start(Vec::new()) {
            Ok(painter) => {
                Self { path, painter: Some(painter), status: GifStatus::Working { percent: 0 } }
            }
            Err(error) => Self { path, painter: None, status: GifStatus::Failed(error.into()) },
        }
    }

    pub fn status(&self) -> &GifStatus {
        &self.status
    }

    pub fn is_working(&self) -> bool {
        self.painter.is_some()
    }

    /// Does one slice of the work.
    pub fn advance(&mut self, store: &Store) {
        let Some(mut painter) = self.painter.take() else { return };
        self.status = match paint_slice(&mut painter) {
            Err(error) => GifStatus::Failed(error.into()),
            Ok(()) if painter.is_done() => match self.save(painter, store) {
                Ok(()) => GifStatus::Saved(self.path.clone()),
                Err(reason) => GifStatus::Failed(reason),
            },
            Ok(()) => {
                let percent = painter.percent();
                self.painter = Some(painter);
                GifStatus::Working { percent }
            }
        };
    }

    fn save(&self, painter: GifPainter<Vec<u8>>, store: &Store) -> Result<(), Text> {
        store.write_file(&self.path, &painter.finish()?)
    }
}

fn paint_slice(painter: &mut GifPainter<Vec<u8>>) -> io::Result<()> {
    for _ in 0..FRAMES_A_SLICE {
        if !painter.is_done() {
            painter.add_frame()?;
        }
    }
    Ok(())
}
