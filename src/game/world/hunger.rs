//! In a contest a snake must keep eating, so that nobody wins by circling until the others crash.

use crate::game::World;

impl World {
    /// How many more moves this snake can make without a meal. `None` if it cannot starve.
    pub fn moves_before_starving(&self, snake: usize) -> Option<u64> {
        let rules = self.rules();
        let has_food_to_fight_for = self.is_contest() && self.origin.falling > 0;
        if !has_food_to_fight_for || rules.allows_stalling || !rules.twists.allow_crashes() {
            return None;
        }
        // Once round the board for each snake, since they share the food.
        let size = self.board().size();
        let allowed = 2 * u64::from(size.width + size.height) * rules.snakes() as u64;
        let fed_at = self.snakes[self.seat_of(snake)].fed_at;
        Some((fed_at + allowed).saturating_sub(self.moves))
    }
}
