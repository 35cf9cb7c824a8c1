//! What never changes during a game, and so is shared by its copies.

use crate::game::{Board, Body, Double, ItemKind, Rules, Tile, TileKind};

#[derive(Debug)]
pub(in crate::game) struct StartingPoint {
    pub board: Board,
    pub rules: Rules,
    /// One for each seat.
    pub bodies: Vec<Body>,
    /// How many foods are kept on the board.
    pub falling: usize,
    pub double: Option<Double>,
    pub has_placed_food: bool,
    pub has_exit: bool,
    pub is_left_to_chance: bool,
    /// How many foods win; see [`World::goal`].
    pub goal: Option<u32>,
    /// The level's items that can be taken or moved, and how many it has that cannot.
    pub loose_items: Vec<(Tile, ItemKind)>,
    pub flat_items: usize,
}

impl StartingPoint {
    pub fn new(board: Board, rules: Rules, bodies: Vec<Body>) -> Self {
        let map = board.map();
        let falling = rules.falling_foods(map);
        let placed = map.kinds().tiles_with(TileKind::PlacedFood).count() as u32;
        let has_placed_food = rules.twists.allow_food() && placed > 0;
        let has_exit = map.find(TileKind::Exit).is_some();
        let goal = match rules.goal {
            Some(goal) => Some(goal.into()),
            None if has_placed_food => Some(placed),
            None if has_exit => Some(0),
            None => None,
        };
        let items = map.kinds().iter().filter_map(|(tile, kind)| Some((tile, kind.item()?)));
        let (flat, loose_items): (Vec<_>, _) = items.partition(|(_, kind)| kind.is_flat());
        Self {
            loose_items,
            flat_items: flat.len(),
            falling,
            double: rules.twists.double(),
            has_placed_food,
            has_exit,
            is_left_to_chance: falling > 0
                || rules.has_stars()
                || rules.rivals > 0
                || rules.twists.iter().any(|twist| twist.overrides.is_random),
            goal,
            board,
            rules,
            bodies,
        }
    }
}
