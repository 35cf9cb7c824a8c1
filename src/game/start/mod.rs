//! Lays the snakes on the board before the first move.

mod coil;
mod spawner;
pub(super) mod tour;

pub(super) use spawner::Spawner;

use super::{
    Board, Body, GravityFault, Grid, Heading, ItemKind, MapError, Regions, Rng, Rules, Segment,
    Start, Tile, TileKind, Twist, TwistConflict,
};

/// The way that each of the first snakes faces in its corner.
const ALONG_EDGE: [Heading; 4] = [Heading::Right, Heading::Left, Heading::Left, Heading::Right];

/// Why a game cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartError {
    /// The twists do not go with each other, or with the number of snakes.
    Conflict(TwistConflict),
    Gravity(GravityFault),
    /// For the second snake that this twist adds.
    NoRoomForDouble(&'static Twist),
    /// For all the players and rivals.
    NoRoomForSeveral {
        snakes: usize,
        length: u16,
    },
    /// For a lone snake this long.
    NoRoomForLength(u16),
    /// Even a snake of one tile has nowhere to go.
    NoFloor,
}

impl StartError {
    /// The likeliest reason why a game under these rules did not start.
    pub(super) fn of(rules: &Rules) -> Self {
        if let Err(conflict) = rules.check() {
            Self::Conflict(conflict)
        } else if let Some(twist) = rules.twists.doubler() {
            Self::NoRoomForDouble(twist)
        } else if rules.snakes() > 1 {
            Self::NoRoomForSeveral { snakes: rules.snakes(), length: rules.length }
        } else if rules.length > 1 {
            Self::NoRoomForLength(rules.length)
        } else {
            Self::NoFloor
        }
    }
}

/// How each seat's snake starts.
pub(super) fn bodies(board: &Board, rules: &Rules, seed: u64) -> Option<Vec<Body>> {
    if let Some(start) = rules.twists.iter().find_map(|twist| twist.overrides.start) {
        return start(board, rules, seed);
    }
    let mut bodies = first_release_bodies(board, rules, seed)?;
    for snake in 0..bodies.len() {
        let is_straight = bodies[snake].iter().all(|part| part.heading == bodies[snake][0].heading);
        let is_given = snake == 0 && has_given_body(board, rules);
        if !is_straight
            && !is_given
            && tour::is_doomed(board, &bodies[snake])
            && let Some(body) = along_a_tour(board, &bodies, snake)
        {
            bodies[snake] = body;
        }
    }
    Some(bodies)
}

/// Player 1's snake as the map's `body` lays it.
pub fn given_body(board: &Board) -> Result<Body, MapError> {
    let steps = board.map().body();
    let Some(last) = steps.last() else { return Ok(Body::new()) };
    let mut tile = marker(board, 0).ok_or(MapError::BodyWithoutStart)?;
    let mut taken = Grid::filled(board.size(), false);
    let mut body = Body::new();
    for &step in steps {
        body.push_back(Segment { tile, heading: step.opposite() });
        taken[tile] = true;
        tile = board.landing(tile, step).ok_or(MapError::BodyBlocked(tile))?;
        let kind = board.map().kinds()[tile];
        let is_bare = kind == TileKind::Floor || kind.item().is_some_and(ItemKind::is_flat);
        if !is_bare || taken[tile] {
            return Err(MapError::BodyBlocked(tile));
        }
    }
    body.push_back(Segment { tile, heading: last.opposite() });
    Ok(body)
}

/// A snake of any other length is laid as if the map had no body.
fn has_given_body(board: &Board, rules: &Rules) -> bool {
    let steps = board.map().body().len();
    steps > 0 && steps + 1 == usize::from(rules.length)
}

/// Another way for one of the snakes to lie, with its head on its marker if it has one.
fn along_a_tour(board: &Board, bodies: &[Body], snake: usize) -> Option<Body> {
    let mut taken = Grid::from_fn(board.size(), |tile| has_item(board, tile));
    for other in (0..bodies.len()).filter(|&other| other != snake) {
        for segment in &bodies[other] {
            taken[segment.tile] = true;
        }
    }
    let body = tour::lay(board, &taken, bodies[snake][0].tile, bodies[snake].len())?;
    let is_on_marker = marker(board, snake).is_none_or(|marker| marker == body[0].tile);
    if is_on_marker { Some(body) } else { None }
}

/// The starts as release 1.0 laid them, even those that cannot be survived. Replays of format 1
/// rely on these, so they must not change for any game that such a file can hold.
pub fn first_release_bodies(board: &Board, rules: &Rules, seed: u64) -> Option<Vec<Body>> {
    lay_all(board, rules, seed, rules.snakes() == 1, |_| false)
}

/// Whether these are one body for each seat, which with any double lie apart on bare floor.
pub(super) fn fit(board: &Board, rules: &Rules, bodies: &[Body]) -> bool {
    if rules.check().is_err() || bodies.len() != rules.snakes() || bodies.iter().any(Body::is_empty)
    {
        return false;
    }
    let mut taken = Grid::filled(board.size(), false);
    for &segment in bodies.iter().flatten() {
        let double = rules.twists.double().map(|double| double(board.size(), segment));
        for Segment { tile, .. } in [segment].into_iter().chain(double) {
            if !board.is_floor(tile) || has_item(board, tile) || taken[tile] {
                return false;
            }
            taken[tile] = true;
        }
    }
    true
}

/// The game's main random stream, less the word that a random start takes. It takes that word
/// even where the start is given, so that the food falls the same.
pub(super) fn stream_after_start(board: &Board, rules: &Rules, seed: u64) -> Rng {
    let mut rng = Rng::new(seed);
    if rules.start == Start::Anywhere && rules.snakes() == 1 && marker(board, 0).is_none() {
        rng.word();
    }
    rng
}

pub(super) fn marker(board: &Board, snake: usize) -> Option<Tile> {
    board.map().find(*TileKind::STARTS.get(snake)?)
}

/// Whether the level has something on `tile` that a body cannot lie on.
pub(super) fn has_item(board: &Board, tile: Tile) -> bool {
    board.map().kinds()[tile].item().is_some_and(|kind| !kind.is_flat())
}

/// Keeps off the tiles that are shut. Only a snake that `is_alone` starts in the middle.
pub(super) fn lay_all(
    board: &Board,
    rules: &Rules,
    seed: u64,
    is_alone: bool,
    is_shut: impl Fn(Tile) -> bool,
) -> Option<Vec<Body>> {
    let item = |tile| board.map().kinds()[tile].item();
    let mut spawner = Spawner {
        board,
        regions: &Regions::without(board, |tile| item(tile) == Some(ItemKind::Door)),
        taken: Grid::from_fn(board.size(), |tile| {
            is_shut(tile) || item(tile).is_some_and(ItemKind::is_solid)
        }),
        length: rules.length.into(),
    };
    let markers: Vec<_> = (0..rules.snakes()).map(|snake| marker(board, snake)).collect();
    for &tile in markers.iter().flatten() {
        spawner.taken[tile] = true;
    }
    let mut bodies = Vec::new();
    if has_given_body(board, rules) {
        bodies.push(given_body(board).ok()?);
        for segment in &bodies[0] {
            spawner.taken[segment.tile] = true;
        }
    }
    let first =
        markers[0].unwrap_or_else(|| spawner.first_place(rules, is_alone, &mut Rng::new(seed)));
    let mut heads = Vec::new();
    for (snake, marker) in markers.iter().enumerate() {
        let head =
            marker.or_else(|| spawner.place_head(spawner.usual_place(first, snake), &heads))?;
        spawner.taken[head] = true;
        heads.push(head);
    }
    for (snake, head) in heads.into_iter().enumerate().skip(bodies.len()) {
        let is_marked = markers[snake].is_some();
        let is_in_corner = !is_marked && rules.start == Start::Corner;
        let preferred = if is_in_corner { ALONG_EDGE.get(snake).copied() } else { None };
        match spawner.lay(head, preferred) {
            Some(body) => bodies.push(body),
            None if is_marked => return None,
            None => {
                spawner.taken[head] = false;
                bodies.push(spawner.lay_near(head)?);
            }
        }
    }
    Some(bodies)
}
