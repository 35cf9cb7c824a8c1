//! Deflates a code's content as tightly as is cheap. Any DEFLATE stream is read.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};

const LEVEL: u8 = 9;

/// Roughly the last `turn_bytes` are a replay's turns. Those of a crowded game repeat too seldom
/// to be worth looking back for, and do better in a block of their own.
pub(super) fn deflate(content: &[u8], turn_bytes: usize) -> Vec<u8> {
    let whole = compress_to_vec(content, LEVEL);
    let (head, turns) = content.split_at(content.len().saturating_sub(turn_bytes));
    let mut split = Vec::new();
    for (part, strategy, flush) in [
        (head, CompressionStrategy::Default, TDEFLFlush::Sync),
        (turns, CompressionStrategy::HuffmanOnly, TDEFLFlush::Finish),
    ] {
        let flags = create_comp_flags_from_zip_params(LEVEL.into(), 0, strategy as i32);
        compress_to_output(&mut CompressorOxide::new(flags), part, flush, |bytes| {
            split.extend(bytes);
            true
        });
    }
    if split.len() < whole.len() { split } else { whole }
}
