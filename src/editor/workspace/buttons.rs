//! The table of the editor's buttons: what each does, its keys, its icon and its help.

use super::icons::Icon;
use crate::editor::command::{Command, PageId, WorkspaceCommand};
use crate::editor::tools::{Brush, Symmetry, Tool, portal_name};
use crate::game::TileKind::{self, *};
use crate::input::Key::{Char, Function, Tab};
use crate::input::Shortcut::{Control, ControlShift, Plain};
use crate::input::{Choice, Shortcut};
use crate::text::{Text, t};

/// In the palette's order, two to a row.
#[rustfmt::skip]
pub const BRUSHES: [TileKind; 23] = [
    Wall, Floor, Start1, Start2, Start3, Start4, Food, PlacedFood, Poison, Exit, Key, Door,
    Crate, Target, PortalA, PortalB, PortalC, PortalD, PortalE, PortalF, PortalG, PortalH,
    Spike,
];

type Keys = &'static [Shortcut];

#[derive(Clone)]
pub struct ToolButton {
    pub command: Command,
    pub choice: Choice,
    pub icon: Icon,
    name: Text,
    pub help: Text,
}

impl ToolButton {
    /// Its icon is named after its id.
    fn new(command: Command, id: &'static str, shortcuts: Keys, name: Text, help: Text) -> Self {
        let repeats =
            matches!(command, Command::Workspace(WorkspaceCommand::Undo | WorkspaceCommand::Redo));
        let choice = Choice { repeats, ..Choice::new(id, shortcuts) };
        Self { command, choice, icon: Icon::Named(id), name, help }
    }

    /// Its name with its key.
    pub fn title(&self) -> Text {
        let key = match self.choice.shortcuts.first() {
            Some(Plain(key)) => key.label(),
            Some(Control(key)) => format!("Ctrl+{key}").into(),
            _ if self.command == Command::Show(PageId::Menu) => "Esc".into(),
            // The later portals share one key.
            _ => "0".into(),
        };
        t!("editor.with-key", name = &self.name, key = key)
    }

    pub fn line_of_help(&self) -> Text {
        t!("editor.line-of-help", title = self.title(), help = &self.help)
    }
}

/// The bar along the top, in groups.
#[rustfmt::skip]
pub fn tools(symmetry: Symmetry, is_zoomed: bool) -> [Vec<ToolButton>; 5] {
    use Command::{Save, Show, TestPlay, Workspace};
    use WorkspaceCommand::{Redo, Undo};
    let button = ToolButton::new;
    let tool = |tool| Workspace(WorkspaceCommand::Tool(tool));
    [
        vec![
            button(Show(PageId::Menu), "menu", &[], t!("editor.menu"), t!("editor.menu.help")),
            button(Save, "save", &[Plain(Char('S')), Control(Char('S'))], t!("editor.save"), t!("editor.save.help")),
        ],
        vec![
            button(tool(Tool::Pencil), "pencil", &[Plain(Char('P'))], t!("editor.pencil"), t!("editor.pencil.help")),
            button(tool(Tool::Line), "line", &[Plain(Char('L'))], t!("editor.line"), t!("editor.line.help")),
            button(tool(Tool::Rectangle), "rectangle", &[Plain(Char('R'))], t!("editor.rectangle"), t!("editor.rectangle.help")),
            button(tool(Tool::Fill), "fill", &[Plain(Char('F'))], t!("editor.fill"), t!("editor.fill.help")),
            button(tool(Tool::Select), "select", &[Plain(Char('B'))], t!("editor.select"), t!("editor.select.help")),
            mirror(symmetry),
        ],
        vec![
            button(Workspace(Undo), "undo", &[Plain(Char('Z')), Control(Char('Z'))], t!("editor.undo"), t!("editor.undo.help")),
            button(Workspace(Redo), "redo", &[Plain(Char('Y')), Control(Char('Y')), ControlShift(Char('Z'))], t!("editor.redo"), t!("editor.redo.help")),
            zoom(is_zoomed),
        ],
        vec![
            button(Show(PageId::Details), "details", &[Plain(Char('N'))], t!("editor.details"), t!("editor.details.help")),
            button(TestPlay, "test", &[Plain(Char('T'))], t!("editor.test"), t!("editor.test.help")),
            button(Show(PageId::Solve), "solve", &[Plain(Char('V'))], t!("editor.solve"), t!("editor.solve.help")),
        ],
        vec![
            button(Show(PageId::Help), "help", &[Plain(Char('H')), Plain(Function(1))], t!("editor.help"), t!("editor.help.help")),
        ],
    ]
}

fn mirror(symmetry: Symmetry) -> ToolButton {
    let (icon, help) = match symmetry {
        Symmetry::Off => ("mirror-off", t!("editor.mirror.off")),
        Symmetry::LeftRight => ("mirror-across", t!("editor.mirror.across")),
        Symmetry::TopBottom => ("mirror-down", t!("editor.mirror.down")),
        Symmetry::Both => ("mirror-both", t!("editor.mirror.both")),
        Symmetry::HalfTurn => ("mirror-turn", t!("editor.mirror.turn")),
    };
    let command = Command::Workspace(WorkspaceCommand::Mirror);
    let button = ToolButton::new(command, "mirror", &[Plain(Char('M'))], t!("editor.mirror"), help);
    ToolButton { icon: Icon::Named(icon), ..button }
}

/// One button zooms in and out by turns.
#[rustfmt::skip]
fn zoom(is_zoomed: bool) -> ToolButton {
    use WorkspaceCommand::{ZoomIn, ZoomOut};
    if is_zoomed {
        ToolButton::new(Command::Workspace(ZoomOut), "zoom-out", &[Plain(Char('-'))], t!("editor.zoom-out"), t!("editor.zoom-out.help"))
    } else {
        ToolButton::new(Command::Workspace(ZoomIn), "zoom-in", &[Plain(Char('+'))], t!("editor.zoom-in"), t!("editor.zoom-in.help"))
    }
}

/// Those that are on the help page and have keys, but are not in the bar.
#[rustfmt::skip]
pub fn others(is_zoomed: bool) -> Vec<ToolButton> {
    use WorkspaceCommand::{Copy, Cut, Paste, SelectAll};
    let button = |command, id, shortcuts: Keys, name, help| {
        ToolButton { icon: Icon::Named("select"), ..ToolButton::new(Command::Workspace(command), id, shortcuts, name, help) }
    };
    vec![
        zoom(!is_zoomed),
        button(SelectAll, "select-all", &[Control(Char('A'))], t!("editor.select-all"), t!("editor.select-all.help")),
        button(Copy, "copy", &[Control(Char('C'))], t!("editor.copy-tiles"), t!("editor.copy-tiles.help")),
        button(Cut, "cut", &[Control(Char('X'))], t!("editor.cut"), t!("editor.cut.help")),
        button(Paste, "paste", &[Control(Char('V'))], t!("editor.paste"), t!("editor.paste.help")),
    ]
}

pub fn warnings() -> ToolButton {
    let command = Command::Show(PageId::Warnings);
    let help = t!("editor.warnings.help");
    ToolButton::new(command, "warnings", &[Plain(Char('W'))], t!("editor.warnings"), help)
}

#[rustfmt::skip]
pub fn brush(kind: TileKind) -> ToolButton {
    let command = Command::Workspace(WorkspaceCommand::Brush(kind));
    let button = |id: &str, shortcuts: Keys, name, help| {
        ToolButton { command, choice: Choice::new(id, shortcuts), icon: Icon::Tile(kind), name, help }
    };
    let start = |n: u8| t!("editor.start", player = n);
    let start_help = |n: u8| t!("editor.start.help", player = n);
    match kind {
        Wall => button("wall", &[Plain(Char('1'))], t!("editor.wall"), t!("editor.wall.help")),
        Floor => button("floor", &[Plain(Char('2'))], t!("editor.floor"), t!("editor.floor.help")),
        Start1 => button("start1", &[Plain(Char('3'))], start(1), start_help(1)),
        Start2 => button("start2", &[Plain(Char('4'))], start(2), start_help(2)),
        Start3 => button("start3", &[Plain(Char('8'))], start(3), start_help(3)),
        Start4 => button("start4", &[Plain(Char('9'))], start(4), start_help(4)),
        Food => button("first-food", &[Plain(Char('5'))], t!("editor.first-food"), t!("editor.first-food.help")),
        PlacedFood => button("food", &[Plain(Char('A'))], t!("editor.food"), t!("editor.food.help")),
        Poison => button("poison", &[Plain(Char('X'))], t!("editor.poison"), t!("editor.poison.help")),
        Key => button("key", &[Plain(Char('K'))], t!("editor.key"), t!("editor.key.help")),
        Door => button("door", &[Plain(Char('D'))], t!("editor.door"), t!("editor.door.help")),
        Crate => button("crate", &[Plain(Char('C'))], t!("editor.crate"), t!("editor.crate.help")),
        Target => button("target", &[Plain(Char('G'))], t!("editor.target"), t!("editor.target.help")),
        Exit => button("exit", &[Plain(Char('E'))], t!("editor.exit"), t!("editor.exit.help")),
        Spike => button("spike", &[Plain(Char('I'))], t!("editor.spike"), t!("editor.spike.help")),
        PortalA => button("portal-a", &[Plain(Char('6'))], portal_name(kind), t!("editor.portal.help")),
        PortalB => button("portal-b", &[Plain(Char('7'))], portal_name(kind), t!("editor.portal.help")),
        PortalC | PortalD | PortalE | PortalF | PortalG | PortalH => {
            button(&format!("portal-{}", kind.symbol()), &[], portal_name(kind), t!("editor.portal.help"))
        }
    }
}

/// The commands that have a key and no button.
pub fn keys_only(brush: Brush) -> Vec<(Command, Choice)> {
    let next_of = |kinds: &[TileKind]| {
        let place = kinds.iter().position(|&kind| kind == brush.kind);
        WorkspaceCommand::Brush(kinds[place.map_or(0, |place| (place + 1) % kinds.len())])
    };
    let key = |command, id: &str, shortcuts: Keys| {
        (Command::Workspace(command), Choice::new(id, shortcuts))
    };
    let (next_brush, tab) = key(next_of(&BRUSHES), "next-brush", &[Plain(Tab)]);
    vec![
        (next_brush, Choice { repeats: true, ..tab }),
        key(next_of(&TileKind::PORTALS[2..]), "next-portal", &[Plain(Char('0'))]),
    ]
}
