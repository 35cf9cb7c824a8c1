//! A head may cross a body on every other tile.

use super::{FoodRequirement, TwistContext, Effect, RuleOverrides, Twist};
use crate::game::{Aim, Note, Tune, Wave};
use crate::text::Phrase;

pub static TWIST: Twist = Twist {
    id: "holes",
    name: Phrase::new("Holes", "空洞"),
    line: Phrase::new("Bodies have holes that a head can pass through.", "蛇身上有洞，蛇头可以从中穿过。"),
    icon: "
        .....ooooo.....
        .....olbdo.....
        .....olbdo.....
        .....olbdo.....
        .....ooooo.....
        ooooo.....ooooo
        llllo.ggg.ollll
        bbbbo.ggg.obbbb
        ddddo.ggg.odddd
        ooooo.....ooooo
        .....ooooo.....
        .....olbdo.....
        .....olbdo.....
        .....olbdo.....
        .....ooooo.....",
    icon_colours: None,
    tune: Tune::new(Wave::Triangle, 16, &[Note::slide(900, 600, 40), Note::slide(600, 900, 40)]),
    overrides: RuleOverrides { food_requirement: FoodRequirement::Indifferent, crossing: Some(|tile| (tile.x + tile.y) % 2 == 1), gives_no_shortcut: true, keeps_routes: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Holes),
};

#[derive(Clone, Debug, Hash)]
struct Holes;

impl Effect for Holes {
    fn act(&mut self, cx: &mut TwistContext, aims: &[Aim]) {
        for tile in aims.iter().filter_map(Aim::arrival) {
            if cx.world.cells[tile].layers > 1 {
                cx.signal(tile);
            }
        }
    }
}
