//! The file that holds one running copy's game, and the thread that writes it.
//!
//! `NAME.game` belongs to whoever has the lock on `NAME.lock`. The system lets go of that lock
//! when a process ends, however it ends, and so marks the game as left.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::disk::Disk;
use crate::cli::failure::Failure;
use crate::formats::game_slot;

pub const EXTENSION: &str = "game";

pub fn lock_path(game: &Path) -> PathBuf {
    game.with_extension("lock")
}

/// A name that no copy has used, held against the others for as long as this lives.
pub struct SlotLock {
    pub path: PathBuf,
    disk: Disk,
    lock: Option<File>,
}

impl SlotLock {
    pub fn new(disk: &Disk, folder: &Path) -> Self {
        let name = RandomState::new().hash_one(std::process::id());
        let path = folder.join(format!("{name:016x}.{EXTENSION}"));
        Self { path, disk: disk.clone(), lock: None }
    }

    /// Comes before the game's file is there, so that no other copy ever sees that unheld.
    pub fn take(&mut self) -> Result<(), Failure> {
        if self.lock.is_none() {
            self.lock = self.disk.hold(&lock_path(&self.path))?;
        }
        Ok(())
    }
}

impl Drop for SlotLock {
    fn drop(&mut self) {
        self.lock = None;
        self.disk.remove(&lock_path(&self.path));
    }
}

enum Order {
    Write(Vec<u8>),
    Remove,
}

/// Dropping it waits for the last order, and leaves the file to any copy.
pub struct Slot {
    pub path: PathBuf,
    orders: Option<Sender<Order>>,
    outcomes: Receiver<Result<(), Failure>>,
    writer: Option<JoinHandle<()>>,
}

impl Slot {
    pub fn open(mut hold: SlotLock) -> Result<Self, Failure> {
        let ((orders, inbox), (report, outcomes)) = (mpsc::channel(), mpsc::channel());
        let path = hold.path.clone();
        let serve = move || {
            while let Ok(order) = inbox.recv() {
                // Behind a slow disk, only the latest matters.
                match inbox.try_iter().last().unwrap_or(order) {
                    Order::Write(game) => {
                        let file = game_slot::wrap(&game);
                        _ = report
                            .send(hold.take().and_then(|()| hold.disk.write(&hold.path, &file)));
                    }
                    Order::Remove => hold.disk.remove(&hold.path),
                }
            }
        };
        let writer =
            thread::Builder::new().spawn(serve).map_err(|error| Failure::io(&path, &error))?;
        Ok(Self { path, orders: Some(orders), outcomes, writer: Some(writer) })
    }

    pub fn write(&self, game: Vec<u8>) {
        self.send(Order::Write(game));
    }

    pub fn remove(&self) {
        self.send(Order::Remove);
    }

    /// How each write has gone since this was last asked.
    pub fn outcomes(&self) -> impl Iterator<Item = Result<(), Failure>> {
        self.outcomes.try_iter()
    }

    /// Waits for the last order.
    pub fn finish(&mut self) {
        self.orders = None;
        _ = self.writer.take().map(JoinHandle::join);
    }

    fn send(&self, order: Order) {
        if let Some(orders) = &self.orders {
            _ = orders.send(order);
        }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.finish();
    }
}
