//! The board as a graph, and the searches that the rest of `ai` and the level checks share.

mod best_first;
mod cuts;
mod flood;
mod graph;
mod occupancy;
#[cfg(test)]
mod tests;

pub use best_first::{BestFirst, Move};
pub use cuts::DepthFirstTree;
pub use flood::Flood;
pub use graph::{Graph, Region};
pub use occupancy::Occupancy;
