//! Replay format 2: sections, each a letter, a length and that many bytes.
//!
//! It grows by new options and new sections. A reader passes over an unknown section with a small
//! letter, and refuses the file for one with a capital.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::replay::ReplayError::{Damaged, Newer};
use super::replay::{Cursor, MAX_STEPS, PackedTurns, Recording, ReplayError};
use crate::game::{Board, Body, Fingerprint, Grid, Map, Rules, Segment, Size, Tile, TileKind};
use crate::options::Options;

pub const VERSION: u8 = 2;

/// Options, seed, map, bodies, turns and ending.
const LETTERS: [u8; 6] = *b"OSMBTE";

pub(super) fn write(recording: &Recording) -> Vec<u8> {
    let Recording { map, rules, seed, bodies, turns, ending } = recording;
    let options = Options::of(rules);
    let symbols: Vec<_> = map.kinds().iter().map(|(_, kind)| kind.symbol() as u8).collect();
    let pair = |first: u16, second: u16| [first.to_le_bytes(), second.to_le_bytes()].concat();
    let body = |body: &Body| {
        let headings: PackedTurns = body.iter().map(|segment| Some(segment.heading)).collect();
        [&pair(body[0].tile.x, body[0].tile.y), headings.bytes()].concat()
    };
    let steps = (turns.count() / rules.snakes()) as u32;
    let sections: [Vec<u8>; LETTERS.len()] = [
        options.pairs().flat_map(|(id, value)| format!("{id}={value}\n").into_bytes()).collect(),
        seed.to_le_bytes().into(),
        [pair(map.size().width, map.size().height), compress_to_vec(&symbols, 6)].concat(),
        bodies.iter().flat_map(body).collect(),
        [&steps.to_le_bytes(), turns.bytes()].concat(),
        ending.iter().flat_map(|ending| ending.0.to_le_bytes()).collect(),
    ];
    let framed = |(letter, section): (u8, &Vec<u8>)| {
        [&[letter][..], &(section.len() as u32).to_le_bytes(), section].concat()
    };
    LETTERS.into_iter().zip(&sections).map(framed).collect::<Vec<_>>().concat()
}

pub(super) fn read(cursor: Cursor) -> Result<Recording, ReplayError> {
    let [options, seed, map, bodies, turns, ending] = sections(cursor)?;
    let rules = read_rules(options)?;
    let map = read_map(Cursor(map)).ok_or(Damaged)?;
    let board = Board::new(map.clone(), rules.edges);
    let bodies = read_bodies(Cursor(bodies), &board, &rules).ok_or(Damaged)?;
    let turns = read_turns(Cursor(turns), &rules).ok_or(Damaged)?;
    let number = |bytes: &[u8]| bytes.try_into().map(u64::from_le_bytes).map_err(|_| Damaged);
    let was_cut_off = ending.is_empty() && turns.count() == MAX_STEPS as usize * rules.snakes();
    let ending = if was_cut_off { None } else { Some(Fingerprint(number(ending)?)) };
    Ok(Recording { map, rules, seed: number(seed)?, bodies, turns, ending })
}

/// In the order of [`LETTERS`]. One that is missing is empty.
fn sections(mut cursor: Cursor<'_>) -> Result<[&[u8]; LETTERS.len()], ReplayError> {
    let mut sections = [&[][..]; _];
    while let Some([letter]) = cursor.take() {
        let section =
            cursor.u32().and_then(|length| cursor.slice(length as usize)).ok_or(Damaged)?;
        match LETTERS.iter().position(|&known| known == letter) {
            Some(place) => sections[place] = section,
            None if letter.is_ascii_lowercase() => {}
            None => return Err(Newer),
        }
    }
    Ok(sections)
}

/// The checksum has held, so an option or a value that is not known comes from a later release.
fn read_rules(section: &[u8]) -> Result<Rules, ReplayError> {
    let mut options = Options::default();
    for line in str::from_utf8(section).map_err(|_| Damaged)?.lines() {
        let (id, value) = line.split_once('=').ok_or(Damaged)?;
        options.set(id, value).map_err(|_| Newer)?;
    }
    Ok(options.rules())
}

fn read_map(mut cursor: Cursor) -> Option<Map> {
    let size = Some(Size::new(cursor.u16()?, cursor.u16()?)).filter(|size| size.is_playable())?;
    let symbols = decompress_to_vec_with_limit(cursor.0, size.area()).ok()?;
    let kind = |symbol: u8| TileKind::from_symbol(symbol.into());
    let kinds: Vec<_> = symbols.into_iter().map(kind).collect::<Option<_>>()?;
    let grid =
        (kinds.len() == size.area()).then(|| Grid::from_fn(size, |it| kinds[size.index(it)]));
    Map::new(grid?).ok()
}

fn read_bodies(mut cursor: Cursor, board: &Board, rules: &Rules) -> Option<Vec<Body>> {
    let length = usize::from(rules.length);
    let mut body = || {
        let mut next: Option<Tile> =
            board.size().tile_at(cursor.u16()?.into(), cursor.u16()?.into());
        let headings = PackedTurns::from_bytes(cursor.slice(length.div_ceil(3))?, length)?;
        let segment = |place| {
            let (tile, heading) = (next?, headings.get(place)?);
            next = board.step(tile, heading.opposite());
            Some(Segment { tile, heading })
        };
        (0..length).map(segment).collect::<Option<Body>>()
    };
    let bodies = (0..rules.snakes()).map(|_| body()).collect::<Option<_>>()?;
    cursor.0.is_empty().then_some(bodies)
}

fn read_turns(mut cursor: Cursor, rules: &Rules) -> Option<PackedTurns> {
    let steps = cursor.u32().filter(|&steps| steps <= MAX_STEPS)?;
    PackedTurns::from_bytes(cursor.0, steps as usize * rules.snakes())
}
