//! The looks that a player's snake can wear. They change no rule.

use super::livery::{Livery, Pattern};
use super::snake::{self, Pose};
use super::theme::ramp;
use super::{BoardView, Theme, Ui, icons};
use crate::game::Size;
use crate::gfx::{Canvas, Colour, Rect};
use crate::text::Text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SnakeLook {
    #[default]
    Grass,
    Coral,
    Glacier,
    Wasp,
    Blossom,
    Racer,
    Chess,
    Tiger,
    Gilded,
}

impl SnakeLook {
    pub const ALL: [Self; 9] = [
        Self::Grass,
        Self::Coral,
        Self::Glacier,
        Self::Wasp,
        Self::Blossom,
        Self::Racer,
        Self::Chess,
        Self::Tiger,
        Self::Gilded,
    ];

    /// As the settings file spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Grass => "grass",
            Self::Coral => "coral",
            Self::Glacier => "glacier",
            Self::Wasp => "wasp",
            Self::Blossom => "blossom",
            Self::Racer => "racer",
            Self::Chess => "chess",
            Self::Tiger => "tiger",
            Self::Gilded => "gilded",
        }
    }

    pub fn label(self) -> Text {
        Text::named(format!("look.{}", self.name()))
    }

    /// `None` for the theme's own. No look is purple, since that means reversed controls.
    fn design(self) -> Option<Livery> {
        let livery = |[outline, dark, base, light]: [u32; 4], pattern, markings| Livery {
            ramp: ramp(outline, dark, base, light),
            pattern,
            markings: Some(Colour(markings)),
        };
        Some(match self {
            Self::Grass => return None,
            Self::Coral => {
                livery([0x3a1414, 0xd8604c, 0xff9470, 0xffd2b0], Pattern::Bands, 0xfff6e0)
            }
            Self::Glacier => {
                livery([0x10254a, 0x3a90d8, 0x62c4f8, 0xdcf8ff], Pattern::Chevrons, 0xffffff)
            }
            Self::Wasp => {
                livery([0x241c08, 0xc8a818, 0xffe838, 0xfffbb0], Pattern::Hoops, 0x483810)
            }
            Self::Blossom => {
                livery([0x3c1230, 0xd86c9c, 0xffaccc, 0xffe6f0], Pattern::Hearts, 0xd02868)
            }
            Self::Racer => {
                livery([0x06242c, 0x149c98, 0x30e0c8, 0xc0fff0], Pattern::Rails, 0x0c3c50)
            }
            Self::Chess => {
                livery([0x14161e, 0xb4b4b0, 0xf4f0e4, 0xffffff], Pattern::Checks, 0x343848)
            }
            Self::Tiger => {
                livery([0x2b1208, 0xd06414, 0xff9a28, 0xffe0a8], Pattern::Wedges, 0x4c200c)
            }
            Self::Gilded => {
                livery([0x3a2410, 0xc07c14, 0xf4bc30, 0xfff8c9], Pattern::Sparkles, 0xffffff)
            }
        })
    }

    /// A theme whose few colours were chosen to be told apart takes only the pattern, and the
    /// flat one takes nothing.
    pub(super) fn livery(self, theme: &Theme) -> Livery {
        let usual = Livery::of(theme, 0);
        match self.design() {
            Some(own) if theme.has_any_colour => own,
            Some(Livery { pattern, .. }) if !theme.flat => {
                Livery { pattern, markings: Some(usual.ramp.light), ..usual }
            }
            _ => usual,
        }
    }

    /// A snake that wears it, on a patch of floor that fills `room`.
    pub fn paint_sample(self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        // The flat theme would show nine alike.
        let theme = if ui.theme.flat { Theme::DEFAULT } else { ui.theme };
        let size = Size::new(5, 2);
        let view = BoardView::fit(&Ui { theme, ..*ui }, room.inset(2 * ui.unit, 0), size);
        canvas.fill(room, theme.floor[0]);
        if let Some((_, body)) = icons::read_snake("0 0 1 RRURR", size) {
            snake::paint(canvas, &view, &Pose::at_rest(&body, self.livery(theme)));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::view::DEFAULT_WINDOW;

    #[test]
    fn every_look_differs_in_every_theme_but_the_flat_one_which_stays_plain() {
        for theme in Theme::ALL {
            let picture = |look: SnakeLook| {
                let mut canvas = Canvas::new(Rect::sized(160, 60));
                look.paint_sample(
                    &mut canvas,
                    &Ui::new(theme, DEFAULT_WINDOW, false),
                    Rect::sized(160, 60),
                );
                canvas.pixels().to_vec()
            };
            assert_eq!(HashSet::from(SnakeLook::ALL.map(picture)).len(), SnakeLook::ALL.len());
            let is_usual = |look: &&SnakeLook| look.livery(theme) == Livery::of(theme, 0);
            let usual = SnakeLook::ALL.iter().filter(is_usual).count();
            assert_eq!(usual, if theme.flat { SnakeLook::ALL.len() } else { 1 });
        }
    }
}
