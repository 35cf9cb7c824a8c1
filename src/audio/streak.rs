//! The pitch of a bite, which climbs while meals come quickly.

/// A meal is quick if it comes within this many moves of the last.
const QUICK_MOVES: u64 = 12;
/// Semitones above the plain bite. They make a pentatonic scale, which suits every track's key.
const SCALE: [u8; 6] = [0, 3, 5, 7, 10, 12];

#[derive(Default)]
pub struct MealStreak {
    last_meal: Option<u64>,
    quick_meals: usize,
}

impl MealStreak {
    /// Counts a meal at that move of the game, and says how many semitones to raise its bite.
    pub fn eat(&mut self, moves: u64) -> u8 {
        let is_quick =
            self.last_meal.is_some_and(|last| (last + 1..=last + QUICK_MOVES).contains(&moves));
        self.quick_meals = if is_quick { self.quick_meals + 1 } else { 0 };
        self.last_meal = Some(moves);
        SCALE[self.quick_meals.min(SCALE.len() - 1)]
    }
}
