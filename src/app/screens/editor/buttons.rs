//! The table of the editor's buttons: what each does, its keys, its icon and its help.

use super::command::{EditorCommand, Page};
use super::drawing::{Brush, Symmetry, Tool};
use super::icons::{self, Icon};
use crate::game::TileKind::{self, *};
use crate::input::{Choice, Shortcut};
use crate::text::{Text, t};

/// In the palette's order, two to a row.
#[rustfmt::skip]
pub const BRUSHES: [TileKind; 22] = [
    Wall, Floor, Start1, Start2, Start3, Start4, Food, PlacedFood, Poison, Exit, Key, Door,
    Crate, Target, PortalA, PortalB, PortalC, PortalD, PortalE, PortalF, PortalG, PortalH,
];

macro_rules! keys {
    ($key:literal $(, $more:expr)*) => {
        &[Shortcut::Plain(crate::input::Key::Char($key)) $(, $more)*]
    };
}

#[derive(Clone)]
pub struct ToolButton {
    pub command: EditorCommand,
    pub choice: Choice,
    pub icon: Icon,
    pub name: Text,
    pub help: Text,
}

impl ToolButton {
    /// Its name with its key.
    pub fn title(&self) -> Text {
        let key = match (self.choice.shortcuts.first(), &self.command) {
            (Some(Shortcut::Plain(key)), _) => key.label(),
            (_, EditorCommand::Show(Page::Menu)) => "Esc".into(),
            _ => "0".into(),
        };
        t!("editor.with-key", name = &self.name, key = key)
    }

    pub fn line(&self) -> Text {
        t!("editor.line-of-help", title = self.title(), help = &self.help)
    }
}

fn button(
    command: EditorCommand,
    id: &str,
    shortcuts: &'static [Shortcut],
    icon: Icon,
    [name, help]: [Text; 2],
) -> ToolButton {
    ToolButton { command, choice: Choice { id: id.into(), shortcuts }, icon, name, help }
}

/// The bar along the top, in groups.
#[rustfmt::skip]
pub fn tools(brush: Brush) -> [Vec<ToolButton>; 5] {
    use Shortcut::{Control, ControlShift, Plain};
    use crate::input::Key::{Char, Function};
    let mirror = match brush.symmetry {
        Symmetry::Off => t!("editor.mirror.off"),
        Symmetry::LeftRight => t!("editor.mirror.across"),
        Symmetry::TopBottom => t!("editor.mirror.down"),
        Symmetry::Both => t!("editor.mirror.both"),
        Symmetry::HalfTurn => t!("editor.mirror.turn"),
    };
    [
        vec![
            button(EditorCommand::Show(Page::Menu), "menu", &[], icons::MENU, [t!("editor.menu"), t!("editor.menu.help")]),
            button(EditorCommand::Save, "save", keys!['S', Control(Char('S'))], icons::SAVE, [t!("editor.save"), t!("editor.save.help")]),
        ],
        vec![
            button(EditorCommand::Tool(Tool::Pencil), "pencil", keys!['P'], icons::PENCIL, [t!("editor.pencil"), t!("editor.pencil.help")]),
            button(EditorCommand::Tool(Tool::Line), "line", keys!['L'], icons::LINE, [t!("editor.line"), t!("editor.line.help")]),
            button(EditorCommand::Tool(Tool::Rectangle), "rectangle", keys!['R'], icons::RECTANGLE, [t!("editor.rectangle"), t!("editor.rectangle.help")]),
            button(EditorCommand::Tool(Tool::Fill), "fill", keys!['F'], icons::FILL, [t!("editor.fill"), t!("editor.fill.help")]),
            button(EditorCommand::Mirror, "mirror", keys!['M'], Icon::of(brush.symmetry), [t!("editor.mirror"), mirror]),
        ],
        vec![
            button(EditorCommand::Undo, "undo", keys!['Z', Control(Char('Z'))], icons::UNDO, [t!("editor.undo"), t!("editor.undo.help")]),
            button(EditorCommand::Redo, "redo", keys!['Y', Control(Char('Y')), ControlShift(Char('Z'))], icons::REDO, [t!("editor.redo"), t!("editor.redo.help")]),
            button(EditorCommand::ZoomIn, "zoom-in", keys!['+'], icons::ZOOM_IN, [t!("editor.zoom-in"), t!("editor.zoom-in.help")]),
            button(EditorCommand::ZoomOut, "zoom-out", keys!['-'], icons::ZOOM_OUT, [t!("editor.zoom-out"), t!("editor.zoom-out.help")]),
        ],
        vec![
            button(EditorCommand::Show(Page::Details), "details", keys!['N'], icons::DETAILS, [t!("editor.details"), t!("editor.details.help")]),
            button(EditorCommand::Show(Page::Test), "test", keys!['T'], icons::TEST, [t!("editor.test"), t!("editor.test.help")]),
            button(EditorCommand::Show(Page::Solve), "solve", keys!['V'], icons::SOLVE, [t!("editor.solve"), t!("editor.solve.help")]),
        ],
        vec![
            button(EditorCommand::Show(Page::Help), "help", keys!['H', Plain(Function(1))], icons::HELP, [t!("editor.help"), t!("editor.help.help")]),
        ],
    ]
}

pub fn warnings() -> ToolButton {
    let words = [t!("editor.warnings"), t!("editor.warnings.help")];
    button(EditorCommand::Show(Page::Warnings), "warnings", keys!['W'], icons::WARNING, words)
}

pub fn palette() -> impl Iterator<Item = ToolButton> {
    BRUSHES.into_iter().map(brush)
}

/// Those that have a key and no button.
pub fn cycles(brush: Brush) -> [(EditorCommand, Choice); 2] {
    let after = |kinds: &[TileKind]| {
        let place = kinds.iter().position(|&kind| kind == brush.kind);
        EditorCommand::Brush(kinds[place.map_or(0, |place| (place + 1) % kinds.len())])
    };
    let choice = |id: &str, shortcuts| Choice { id: id.into(), shortcuts };
    [
        (after(&BRUSHES), choice("next-brush", &[Shortcut::Plain(crate::input::Key::Tab)])),
        (after(&TileKind::PORTALS[2..]), choice("next-portal", keys!['0'])),
    ]
}

pub fn brush_name(kind: TileKind) -> Text {
    brush(kind).name
}

#[rustfmt::skip]
pub fn brush(kind: TileKind) -> ToolButton {
    let start = |n: u8| [t!("editor.start", player = n), t!("editor.start.help", player = n)];
    let letter = kind.symbol();
    let portal = [t!("editor.portal", letter = letter.to_ascii_uppercase()), t!("editor.portal.help")];
    let (id, shortcuts, words): (&str, &'static [Shortcut], _) = match kind {
        Wall => ("wall", keys!['1'], [t!("editor.wall"), t!("editor.wall.help")]),
        Floor => ("floor", keys!['2'], [t!("editor.floor"), t!("editor.floor.help")]),
        Start1 => ("start1", keys!['3'], start(1)),
        Start2 => ("start2", keys!['4'], start(2)),
        Start3 => ("start3", keys!['8'], start(3)),
        Start4 => ("start4", keys!['9'], start(4)),
        Food => ("first-food", keys!['5'], [t!("editor.first-food"), t!("editor.first-food.help")]),
        PlacedFood => ("food", keys!['A'], [t!("editor.food"), t!("editor.food.help")]),
        Poison => ("poison", keys!['X'], [t!("editor.poison"), t!("editor.poison.help")]),
        Key => ("key", keys!['K'], [t!("editor.key"), t!("editor.key.help")]),
        Door => ("door", keys!['D'], [t!("editor.door"), t!("editor.door.help")]),
        Crate => ("crate", keys!['C'], [t!("editor.crate"), t!("editor.crate.help")]),
        Target => ("target", keys!['G'], [t!("editor.target"), t!("editor.target.help")]),
        Exit => ("exit", keys!['E'], [t!("editor.exit"), t!("editor.exit.help")]),
        PortalA => ("portal-a", keys!['6'], portal),
        PortalB => ("portal-b", keys!['7'], portal),
        PortalC | PortalD | PortalE | PortalF | PortalG | PortalH => (&format!("portal-{letter}"), &[], portal),
    };
    button(EditorCommand::Brush(kind), id, shortcuts, Icon::Tile(kind), words)
}
