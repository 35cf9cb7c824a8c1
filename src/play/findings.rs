//! What a clear says about its level: a way round the puzzle, a wrong par, or an old replay.

use std::ops::RangeInclusive;

use super::clearing::{ClearedGame, is_cleared};
use crate::formats::replay::{self, Recording};
use crate::game::{
    Aim, Board, Event, Faller, Game, Grid, Heading, ItemKind, Map, MoveEvents, Regions, Rules,
    Speed, Tile, TileKind, one_turn,
};
use crate::level::{LevelSource, Warning, WarningCode, places};
use crate::platform::Platform;
use crate::text::{Text, t};

/// `NAME.replay` beside a level, which should be its maker's clear.
#[derive(Clone, PartialEq)]
pub struct Proof {
    file_name: String,
    /// `None` if the file is no replay.
    recording: Option<Recording>,
}

impl Proof {
    pub fn beside(source: &LevelSource, files: &dyn Platform) -> Option<Self> {
        let path = source.proof_path()?;
        files.kind(path)?;
        let bytes = files.read(path, replay::MAX_FILE_BYTES).unwrap_or_default();
        let file_name = path.file_name()?.display().to_string();
        Some(Self { file_name, recording: Recording::from_bytes(&bytes).ok() })
    }

    pub fn clear(&self, map: &Map, rules: &Rules) -> Result<ClearedGame, Warning> {
        let clear = self.recording.as_ref().and_then(|it| ClearedGame::of(it, map, rules));
        let message = t!("fault.stale-replay", file = &self.file_name);
        clear.ok_or(Warning::general(WarningCode::StaleReplay, message))
    }
}

impl ClearedGame {
    /// `None` unless `recording` is of just this level, and clears it.
    pub fn of(recording: &Recording, map: &Map, rules: &Rules) -> Option<Self> {
        if !recording.is_of(map, rules) {
            return None;
        }
        let mut game = Game::new(map.clone(), *rules, recording.seed).ok()?;
        for step in 0..recording.steps() {
            game.step(&recording.turns(step));
        }
        is_cleared(&game).then(|| Self { moves: game.moves(), recording: recording.clone() })
    }

    /// The keys that player 1 presses, which after poison are the opposite of the headings.
    pub fn route(&self) -> String {
        let mut route = String::new();
        self.retrace(|game, aims| {
            let is_reversed = game.snakes()[0].reversed_for() > 0;
            let heading = aims[0].heading;
            route.push(if is_reversed { heading.opposite() } else { heading }.letter());
        });
        route
    }

    /// For a clear that is proved the shortest.
    pub fn findings(&self, par: Option<u32>) -> Vec<Warning> {
        let mut warnings = self.unused_pieces();
        let fewest = self.moves;
        let Some(par) = par.map(u64::from) else { return warnings };
        if par < fewest {
            let message = t!("fault.par-too-low", par = par, fewest = fewest);
            warnings.push(Warning::general(WarningCode::ParTooLow, message));
        } else if par > fewest && self.recording.rules.speed == Speed::Step {
            // Against the clock, a par leaves room for slips.
            let message = t!("fault.par-too-high", par = par, fewest = fewest);
            warnings.push(Warning::general(WarningCode::ParTooHigh, message));
        }
        warnings
    }

    pub fn unused_pieces(&self) -> Vec<Warning> {
        let board = Board::new(self.recording.map.clone(), self.recording.rules.edges);
        let kinds = board.map().kinds();
        let Tracks { by_snake, by_crate } = self.tracks(&board);
        let is_passed = |&tile: &Tile| by_snake[tile] || by_crate[tile];
        let untouched = |kind, track: &Grid<bool>| -> Vec<_> {
            kinds.tiles_with(kind).filter(|&tile| !track[tile]).collect()
        };
        // A door of several tiles, or a pair of portals, is used if any part of it is.
        let unpassed = |pieces: &[Vec<Tile>]| -> Vec<_> {
            pieces.iter().filter(|piece| !piece.iter().any(is_passed)).flatten().copied().collect()
        };
        let doors = Regions::without(&board, |tile| kinds[tile] != TileKind::Door);
        let portals = TileKind::PORTALS.map(|kind| kinds.tiles_with(kind).collect());
        let mut warnings = Vec::new();
        let mut report = |what: Text, tiles: Vec<Tile>| {
            if !tiles.is_empty() {
                let message = t!("fault.unused-piece", what = what, places = places(&tiles));
                warnings.push(Warning { code: WarningCode::UnusedPiece, message, tiles });
            }
        };
        report(t!("fault.the-key"), untouched(TileKind::Key, &by_snake));
        report(t!("fault.the-door"), unpassed(doors.all()));
        report(t!("fault.the-crate"), untouched(TileKind::Crate, &by_snake));
        report(t!("fault.the-target"), untouched(TileKind::Target, &by_crate));
        report(t!("fault.the-portal"), unpassed(&portals));
        warnings
    }

    fn tracks(&self, board: &Board) -> Tracks {
        let untouched = Grid::filled(board.size(), false);
        let mut tracks = Tracks { by_snake: untouched.clone(), by_crate: untouched };
        self.retrace(|game, aims| {
            // A crate may begin on its target.
            for item in game.items_of(ItemKind::Crate) {
                tracks.by_crate[item.tile] = true;
            }
            for (snake, aim) in game.snakes().iter().zip(aims) {
                let Some(tile) = aim.arrival() else { continue };
                mark_portals(&mut tracks.by_snake, board, snake.head(), aim.heading);
                tracks.by_snake[tile] = true;
                if let Some(to) = aim.pushes_to {
                    mark_portals(&mut tracks.by_crate, board, tile, aim.heading);
                    tracks.by_crate[to] = true;
                }
            }
            if game.rules().twists.has_gravity() {
                tracks.mark_footholds(game);
                let mut after = game.clone();
                let events = after.step(&one_turn(0, aims[0].heading));
                tracks.mark_falls(&after, &events);
            }
        });
        tracks
    }

    /// Shows `look` the game before each step, and what the snakes are about to do.
    fn retrace(&self, mut look: impl FnMut(&Game, &[Aim])) {
        let Ok(mut game) = self.recording.start() else { return };
        for step in 0..self.recording.steps() {
            let turns = self.recording.turns(step);
            look(&game, &game.plan(&turns));
            game.step(&turns);
        }
    }
}

/// The tiles that were entered or, under gravity, leant on.
struct Tracks {
    by_snake: Grid<bool>,
    by_crate: Grid<bool>,
}

impl Tracks {
    /// What the snake and the crates rest on. A piece can serve as a step and never be moved.
    fn mark_footholds(&mut self, game: &Game) {
        let crates = game.items_of(ItemKind::Crate).map(|item| item.tile);
        for tile in game.snakes()[0].tiles().chain(crates) {
            mark_column(&mut self.by_snake, tile, 1..=1);
        }
    }

    /// All that was fallen through or on to, in the move that led to `game`.
    fn mark_falls(&mut self, game: &Game, events: &MoveEvents) {
        for event in events.iter() {
            let Event::Fell(fall) = *event else { continue };
            if fall.faller == Faller::Crate {
                mark_column(&mut self.by_crate, fall.from, 0..=fall.rows);
                mark_column(&mut self.by_snake, fall.from, 0..=fall.rows + 1);
                continue;
            }
            let snake = &game.snakes()[0];
            let fallen = snake.head().y - fall.from.y;
            for tile in snake.tiles() {
                let from = Tile::new(tile.x, tile.y - fallen);
                mark_column(&mut self.by_snake, from, 0..=fall.rows + 1);
            }
        }
    }
}

/// The tiles that are those many `rows` below `top`.
fn mark_column(track: &mut Grid<bool>, top: Tile, rows: RangeInclusive<u16>) {
    for row in rows {
        if let Some(tile) = track.size().offset(top, 0, row.into()) {
            track[tile] = true;
        }
    }
}

/// Those that one move goes through, which may be several in a row.
fn mark_portals(track: &mut Grid<bool>, board: &Board, mut from: Tile, heading: Heading) {
    while let Some(twin) = board.adjacent(from, heading).and_then(|next| board.twin(next)) {
        track[twin] = true;
        from = twin;
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Map;
    use crate::options::Options;
    use crate::play::LevelCheck;

    /// The tiles of each finding, or its code if it has none.
    fn findings(rows: &str, speed: &str, par: Option<u32>) -> String {
        let options = Options::from_line(&format!("edges=solid length=1 speed={speed}"));
        let mut check = LevelCheck::new(&Map::from_text(rows), &options.config());
        let clearing = std::iter::repeat_with(|| check.advance(1000)).flatten().next().unwrap();
        let mut words = Vec::new();
        for warning in clearing.shortest().unwrap().findings(par) {
            words.extend(warning.tiles.iter().map(|tile| tile.to_string()));
            words.extend(warning.tiles.is_empty().then(|| warning.code.to_string()));
        }
        words.join(" ")
    }

    #[test]
    fn only_the_pieces_that_a_shortest_route_leaves_out_are_named() {
        for (rows, unused) in [
            ("1KDE ..D. #### ####", ""),
            ("1KDE #### ..D. ####", "2,2"),
            ("1K.E .#D. #### ####", "2,1"),
            ("1..E K#D. #### ####", "0,1 2,1"),
            ("1CT# .D## #E## ####", ""),
            ("1CT# ED## #### ####", "1,1 1,0 2,0"),
            ("1a### ##ab# ##bE# #####", ""),
            ("1E.a ...a .... ....", "3,0 3,1"),
            ("1Ca# #D## #E## aT##", ""),
        ] {
            assert_eq!(findings(rows, "step", None), unused, "{rows}");
        }
    }

    #[test]
    fn under_gravity_a_piece_that_is_stood_on_or_falls_is_used() {
        for (rows, unused) in [
            ("1..E #KD# #### ####", ""),
            ("1..E #C## #### ####", ""),
            ("1.EC #### #### ####", "3,0"),
            ("1C.DE ##T## ##### #####", ""),
            ("1C.... ##.DE. ##T### ######", ""),
            ("1K.. ##.# ##D# ##E#", ""),
            ("1E.K ##.# ##D# ####", "3,0 2,2"),
        ] {
            assert_eq!(findings(rows, "step twists=gravity", None), unused, "{rows}");
        }
    }

    #[test]
    fn a_par_may_be_slack_only_against_the_clock() {
        let rows = "1..E .... .... ....";
        let at_step_speed = [2, 3, 4].map(|par| findings(rows, "step", Some(par)));
        assert_eq!(at_step_speed, ["par-too-low", "", "par-too-high"]);
        assert_eq!([2, 4].map(|par| findings(rows, "5", Some(par))), ["par-too-low", ""]);
    }
}
