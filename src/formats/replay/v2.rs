//! Replay format 2: it grows by new options and new sections.

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use super::error::ReplayError::{self, Damaged, Newer};
use super::recording::{MAX_STEPS, Recording};
use super::turns::{PackedTurns, TURNS_A_BYTE};
use crate::formats::cursor::Cursor;
use crate::formats::sections::{push_section, read_sections};
use crate::game::{Board, Body, Fingerprint, Grid, Heading, Map, Rules, Segment, Size, TileKind};
use crate::options::Options;

pub const VERSION: u8 = 2;

/// Options, seed, map, bodies, turns, ending, and the map's own body.
const LETTERS: [u8; 7] = *b"OSMBTEb";

pub(super) fn write(recording: &Recording) -> Vec<u8> {
    let Recording { map, rules, seed, bodies, turns, ending } = recording;
    let sections: [Vec<u8>; LETTERS.len()] = [
        write_rules(rules),
        seed.to_le_bytes().into(),
        write_map(map),
        bodies.iter().flat_map(write_body).collect(),
        [&recording.steps().to_le_bytes(), turns.bytes()].concat(),
        ending.map_or(Vec::new(), |ending| ending.0.to_le_bytes().into()),
        Heading::letters(map.body()).into(),
    ];
    let mut bytes = Vec::new();
    for (letter, section) in LETTERS.into_iter().zip(sections) {
        if letter.is_ascii_lowercase() && section.is_empty() {
            continue;
        }
        push_section(&mut bytes, letter, &section);
    }
    bytes
}

fn write_rules(rules: &Rules) -> Vec<u8> {
    let options = Options::of(rules);
    options.pairs().flat_map(|(name, word)| format!("{name}={word}\n").into_bytes()).collect()
}

fn write_map(map: &Map) -> Vec<u8> {
    let Size { width, height } = map.size();
    let symbols: Vec<_> = map.kinds().iter().map(|(_, kind)| kind.symbol() as u8).collect();
    [&width.to_le_bytes()[..], &height.to_le_bytes(), &compress_to_vec(&symbols, 6)].concat()
}

fn write_body(body: &Body) -> Vec<u8> {
    let head = body[0].tile;
    let headings: PackedTurns = body.iter().map(|segment| Some(segment.heading)).collect();
    [&head.x.to_le_bytes(), &head.y.to_le_bytes(), headings.bytes()].concat()
}

pub(super) fn read(cursor: Cursor) -> Result<Recording, ReplayError> {
    let [options, seed, map, bodies, turns, ending, steps] = read_sections(cursor.0, LETTERS)?;
    let rules = read_rules(options)?;
    let steps: Option<_> = steps.iter().map(|&step| Heading::from_letter(step.into())).collect();
    let map = read_map(Cursor(map)).ok_or(Damaged)?.with_body(steps.ok_or(Damaged)?);
    let board = Board::new(map.clone(), rules.edges);
    let bodies = read_bodies(Cursor(bodies), &board, &rules).ok_or(Damaged)?;
    let turns = read_turns(Cursor(turns), &rules).ok_or(Damaged)?;
    let number = |bytes: &[u8]| bytes.try_into().map(u64::from_le_bytes).map_err(|_| Damaged);
    let was_cut_off = ending.is_empty() && turns.count() == MAX_STEPS as usize * rules.snakes();
    let ending = if was_cut_off { None } else { Some(Fingerprint(number(ending)?)) };
    Ok(Recording { map, rules, seed: number(seed)?, bodies, turns, ending })
}

/// The checksum has held, so an option or a value that is not known comes from a later release.
fn read_rules(section: &[u8]) -> Result<Rules, ReplayError> {
    let mut options = Options::default();
    for line in str::from_utf8(section).map_err(|_| Damaged)?.lines() {
        let (name, word) = line.split_once('=').ok_or(Damaged)?;
        options.set(name, word).map_err(|_| Newer)?;
    }
    Ok(options.rules())
}

fn read_map(mut cursor: Cursor) -> Option<Map> {
    let size = cursor.size()?;
    let symbols = decompress_to_vec_with_limit(cursor.0, size.area()).ok()?;
    let kind = |symbol: u8| TileKind::from_symbol(symbol.into());
    let kinds: Vec<_> = symbols.into_iter().map(kind).collect::<Option<_>>()?;
    if kinds.len() != size.area() {
        return None;
    }
    Map::new(Grid::from_fn(size, |tile| kinds[size.index(tile)])).ok()
}

fn read_bodies(mut cursor: Cursor, board: &Board, rules: &Rules) -> Option<Vec<Body>> {
    let mut bodies = Vec::new();
    for _ in 0..rules.snakes() {
        bodies.push(read_body(&mut cursor, board, rules.length.into())?);
    }
    if cursor.0.is_empty() { Some(bodies) } else { None }
}

/// Walks back from the head, against the heading by which each tile was entered.
fn read_body(cursor: &mut Cursor, board: &Board, length: usize) -> Option<Body> {
    let mut next = board.size().tile_at(cursor.u16()?.into(), cursor.u16()?.into());
    let headings = PackedTurns::from_bytes(cursor.slice(length.div_ceil(TURNS_A_BYTE))?, length)?;
    let mut body = Vec::new();
    for place in 0..length {
        let segment = Segment { tile: next?, heading: headings.get(place)? };
        next = board.step(segment.tile, segment.heading.opposite());
        body.push(segment);
    }
    Some(body.into_iter().collect())
}

fn read_turns(mut cursor: Cursor, rules: &Rules) -> Option<PackedTurns> {
    let steps = cursor.u32().filter(|&steps| steps <= MAX_STEPS)?;
    PackedTurns::from_bytes(cursor.0, steps as usize * rules.snakes())
}
