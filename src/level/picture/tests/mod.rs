//! Reads pictures of every kind, all drawn here.

mod drawing;
mod files;
mod formats;
mod grids;
mod legends;
mod meanings;
mod noise;
mod round_trip;
