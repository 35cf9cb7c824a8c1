//! Replay format 1, which release 1.0 wrote. It is only read.

use super::recording::{MAX_STEPS, Recording};
use crate::formats::cursor::Cursor;
use crate::game::{
    Board, Edges, Fingerprint, Grid, Heading, Map, Mode, Rules, Speed, Start, TileKind,
    first_release_bodies,
};

pub const VERSION: u8 = 1;

const EDGES: [Edges; 2] = [Edges::Wrap, Edges::Solid];
const STARTS: [Start; 3] = [Start::Centre, Start::Corner, Start::Anywhere];
const TILES: &[u8] = b".#12*ab";
const LONGEST_RUN: u8 = 32;

pub(super) fn read(mut cursor: Cursor) -> Option<Recording> {
    let rules = rules(&mut cursor)?;
    let seed = cursor.u64()?;
    let map = map(&mut cursor)?;
    let count = cursor.u32().filter(|&steps| steps <= MAX_STEPS)? as usize * rules.snakes();
    let headings = cursor.slice(count.div_ceil(4))?;
    let ending = Fingerprint(cursor.u64()?);
    if !cursor.0.is_empty() {
        return None;
    }
    // Under the rules that it can hold, the heading after a step is also a turn that gives it.
    let turn = |slot: usize| {
        let two_bits = (headings[slot / 4] >> (slot % 4 * 2)) & 3;
        Some(Heading::ALL[usize::from(two_bits)])
    };
    let bodies = first_release_bodies(&Board::new(map.clone(), rules.edges), &rules, seed)?;
    Some(Recording {
        map,
        rules,
        seed,
        bodies,
        turns: (0..count).map(turn).collect(),
        ending: Some(ending),
    })
}

fn rules(cursor: &mut Cursor) -> Option<Rules> {
    let [edges, start, stars @ 0..=1, players @ 1..=2, rivals @ 0..=3] = cursor.take()? else {
        return None;
    };
    Some(Rules {
        edges: *EDGES.get(usize::from(edges))?,
        start: *STARTS.get(usize::from(start))?,
        stars: stars == 1,
        players,
        rivals,
        length: cursor.u16().filter(|&length| length > 0)?,
        goal: match cursor.u16()? {
            0 => None,
            goal => Some(goal),
        },
        speed: match cursor.u32()? {
            0 => Speed::Rising,
            micros_a_move @ 1_000..=10_000_000 => Speed::Steady { micros_a_move },
            _ => return None,
        },
        ..Mode::Classic.rules()
    })
}

/// Runs of one kind: the kind in the top three bits, the length less one in the rest.
fn map(cursor: &mut Cursor) -> Option<Map> {
    let size = cursor.size()?;
    let mut kinds = Grid::filled(size, TileKind::Floor);
    let mut tiles = size.tiles().peekable();
    while tiles.peek().is_some() {
        let [run] = cursor.take()?;
        let symbol = *TILES.get(usize::from(run / LONGEST_RUN))?;
        let kind = TileKind::from_symbol(symbol.into())?;
        for _ in 0..=run % LONGEST_RUN {
            kinds[tiles.next()?] = kind;
        }
    }
    Map::new(kinds).ok()
}
