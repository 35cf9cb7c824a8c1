//! Asks what to call a level in the player's levels folder.

use crate::app::keymap::Keymap;
use std::path::{Path, PathBuf};

use crate::app::screen::{Screen, Transition};
use crate::app::screens::levels::shown;
use crate::app::{Action, Context};
use crate::gfx::Canvas;

const LONGEST_NAME: usize = 32;
/// What some file system refuses in a name.
const FORBIDDEN: &str = r#"/\:*?"<>|"#;

pub struct NamePrompt {
    folder: PathBuf,
    name: String,
    /// Used if nothing is typed.
    suggestion: String,
}

impl NamePrompt {
    pub fn new(current: Option<&Path>, cx: &mut Context) -> Self {
        let folder = cx.host.levels_folder();
        let stem =
            current.and_then(Path::file_stem).map_or("level".into(), |stem| stem.to_string_lossy());
        let is_free = |name: &String| cx.host.stamp(&folder.join(format!("{name}.png"))).is_none();
        let suggestion =
            (1..).map(|number| format!("{stem} {number}")).find(is_free).unwrap_or_default();
        Self { folder, name: String::new(), suggestion }
    }
}

impl Screen for NamePrompt {
    fn name(&self) -> &'static str {
        "save-as"
    }

    fn act(&mut self, action: Action, _cx: &mut Context) -> Transition {
        match action {
            Action::Back => return Transition::Back,
            Action::Confirm => {
                let typed = self.name.trim().trim_start_matches('.');
                let name = Some(typed.strip_suffix(".png").unwrap_or(typed))
                    .filter(|name| !name.is_empty());
                return Transition::reply(
                    self.folder.join(format!("{}.png", name.unwrap_or(&self.suggestion))),
                );
            }
            Action::Erase => _ = self.name.pop(),
            Action::Type(character)
                if !FORBIDDEN.contains(character) && self.name.chars().count() < LONGEST_NAME =>
            {
                self.name.push(character)
            }
            _ => {}
        }
        Transition::Stay
    }

    fn keymap(&self) -> Keymap {
        Keymap::Typing
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let (theme, unit) = (ui.theme, ui.unit);
        let panel = ui.window.centred(240 * unit, 92 * unit);
        ui.veil(canvas, ui.window);
        ui.panel(canvas, panel, theme.accent);
        let mut inside = panel.inset(10 * unit, 6 * unit);
        ui.pen(theme.text).centre(canvas, inside.cut_top(16 * unit), "Name your level");
        let field = inside.cut_top(18 * unit);
        ui.plate(canvas, field, theme.panel);
        let (colour, text) = if self.name.is_empty() {
            (theme.dim, self.suggestion.clone())
        } else {
            (theme.accent, format!("{}_", self.name))
        };
        ui.pen(colour).centre(canvas, field, &text);
        ui.pen(theme.dim).centre(
            canvas,
            inside.cut_bottom(14 * unit),
            "Enter save   Escape cancel",
        );
        ui.pen(theme.dim).paragraph(
            canvas,
            inside.inset(0, 4 * unit),
            &format!("in {}", shown(&self.folder)),
        );
    }
}
