//! The editor's buttons and their keys, and the status lines below the board.

use super::Command;
use super::document::Document;
use super::review::Review;
use crate::app::Key;
use crate::app::draft::{Brush, Tool};
use crate::app::keymap::Shortcut;
use crate::app::menu::{Entry, cycle};
use crate::game::{Tile, TileKind};
use crate::gfx::{Canvas, Point, Rect};
use crate::view::{Ui, icons};

pub const MARKS: [TileKind; 7] = [
    TileKind::Wall,
    TileKind::Floor,
    TileKind::Start1,
    TileKind::Start2,
    TileKind::Food,
    TileKind::PortalA,
    TileKind::PortalB,
];
const TOOLBAR_HEIGHT: i32 = 38;
const STATUS_HEIGHT: i32 = 42;

struct Labelled {
    label: &'static str,
    /// In layout units.
    width: i32,
    command: Command,
}

const fn labelled(label: &'static str, width: i32, command: Command) -> Labelled {
    Labelled { label, width, command }
}

/// Each label begins with its key.
const TOOLS: [Labelled; 4] = [
    labelled("Pencil", 37, Command::Tool(Tool::Pencil)),
    labelled("Line", 37, Command::Tool(Tool::Line)),
    labelled("Rect", 37, Command::Tool(Tool::Rectangle)),
    labelled("Fill", 37, Command::Tool(Tool::Fill)),
];

const ACTIONS: [Labelled; 6] = [
    labelled("Mirror", 76, Command::Mirror),
    labelled("Z undo", 44, Command::Undo),
    labelled("Y redo", 44, Command::Redo),
    labelled("Test", 34, Command::Test),
    labelled("Save", 34, Command::Save),
    Labelled { label: "Esc menu", width: 54, command: Command::Options },
];

/// Every command that has a key.
pub fn entries(brush: Brush) -> Vec<Entry<Command>> {
    use Key::Char;
    use Shortcut::{Control, ControlShift, Plain};
    const DIGITS: [[Shortcut; 1]; 7] = [
        [Plain(Char('1'))],
        [Plain(Char('2'))],
        [Plain(Char('3'))],
        [Plain(Char('4'))],
        [Plain(Char('5'))],
        [Plain(Char('6'))],
        [Plain(Char('7'))],
    ];
    let entry = |command, id: &str, keys| Entry::button(command, id, "").with_shortcuts(keys);
    let mut entries = vec![
        entry(Command::Tool(Tool::Pencil), "pencil", &[Plain(Char('P'))]),
        entry(Command::Tool(Tool::Line), "line", &[Plain(Char('L'))]),
        entry(Command::Tool(Tool::Rectangle), "rectangle", &[Plain(Char('R'))]),
        entry(Command::Tool(Tool::Fill), "fill", &[Plain(Char('F'))]),
        entry(Command::Mirror, "mirror", &[Plain(Char('M'))]),
        entry(Command::Undo, "undo", &[Plain(Char('Z')), Control(Char('Z'))]),
        entry(
            Command::Redo,
            "redo",
            &[Plain(Char('Y')), Control(Char('Y')), ControlShift(Char('Z'))],
        ),
        entry(Command::Test, "test", &[Plain(Char('T'))]),
        entry(Command::Save, "save", &[Plain(Char('S')), Control(Char('S'))]),
        entry(Command::Options, "menu", &[]),
        entry(Command::Zoom(true), "zoom-in", &[Plain(Char('+'))]),
        entry(Command::Zoom(false), "zoom-out", &[Plain(Char('-'))]),
        entry(Command::Brush(cycle(&MARKS, brush.kind, 1)), "next-brush", &[Plain(Key::Tab)]),
    ];
    let brushes = MARKS.into_iter().zip(&DIGITS);
    entries.extend(brushes.map(|(kind, keys)| {
        entry(Command::Brush(kind), &format!("brush-{}", kind.symbol()), keys)
    }));
    entries
}

pub fn board_room(ui: &Ui) -> Rect {
    let mut room = ui.window.inset(2 * ui.unit, 0);
    room.cut_top(TOOLBAR_HEIGHT * ui.unit);
    room.cut_bottom(STATUS_HEIGHT * ui.unit);
    room
}

struct ToolButton {
    area: Rect,
    label: String,
    command: Command,
}

fn buttons(ui: &Ui, brush: Brush) -> Vec<ToolButton> {
    let unit = ui.unit;
    let mut bar = Rect { y: unit, ..ui.page() }.inset(-3 * unit, 0);
    let (mut upper, mut lower) = (bar.cut_top(19 * unit), bar.cut_top(16 * unit).inset(0, unit));
    let swatch = |kind| ToolButton {
        area: upper.cut_left(19 * unit),
        label: String::new(),
        command: Command::Brush(kind),
    };
    let mut buttons = Vec::from(MARKS.map(swatch));
    upper.cut_left(5 * unit);
    for Labelled { label, width, command, .. } in TOOLS {
        buttons.push(ToolButton {
            area: upper.cut_left(width * unit).inset(unit, 2 * unit),
            label: label.into(),
            command,
        });
    }
    for Labelled { label, width, command, .. } in ACTIONS {
        let label = if matches!(command, Command::Mirror) {
            format!("{label} {}", brush.symmetry.name())
        } else {
            label.into()
        };
        buttons.push(ToolButton {
            area: lower.cut_left(width * unit).inset(unit, 0),
            label,
            command,
        });
    }
    buttons
}

pub fn command_at(ui: &Ui, brush: Brush, point: Point) -> Option<Command> {
    buttons(ui, brush)
        .into_iter()
        .find(|button| button.area.contains(point))
        .map(|button| button.command)
}

pub fn paint(
    canvas: &mut Canvas,
    ui: &Ui,
    brush: Brush,
    document: &Document,
    review: &Review,
    cursor: Tile,
) {
    let (theme, unit) = (ui.theme, ui.unit);
    for ToolButton { area, label, command } in buttons(ui, brush) {
        let active = matches!(command, Command::Brush(kind) if kind == brush.kind)
            || matches!(command, Command::Tool(tool) if tool == brush.tool);
        ui.plate(canvas, area, if active { theme.accent } else { theme.panel });
        ui.pen(if active { theme.backdrop } else { theme.text }).centre(canvas, area, &label);
        if let Command::Brush(kind) = command {
            icons::kind(canvas, theme, area.centred(15 * unit, 15 * unit), kind);
        }
    }

    let mut status = ui.window.inset(5 * unit, 0).cut_bottom((STATUS_HEIGHT - 2) * unit);
    let mut line = status.cut_top(11 * unit);
    let place = format!("{cursor} of {}", document.size());
    ui.pen(theme.dim).right(
        canvas,
        line.cut_right(ui.pen(theme.dim).width(&place) + 6 * unit),
        &place,
    );
    let changed = if document.is_changed() { "* " } else { "" };
    ui.pen(theme.text).left(
        canvas,
        line,
        &format!("{changed}{} · {}", document.name(), brush.kind.name()),
    );

    let keys = "Arrows move · Space draws · Shift+arrows trail · Delete or right button erases · 1-7 brush · +/- zoom";
    ui.pen(theme.dim).small().centre(canvas, status.cut_bottom(7 * unit), keys);
    let fillable =
        review.fillable.as_ref().map_or(String::new(), |answer| format!("Fillable: {answer}"));
    let (colour, finding) = match review.warnings.as_slice() {
        [] => (theme.accent, "✓ No warnings".into()),
        [only] => (theme.alert, only.message.to_string()),
        [first, rest @ ..] => (theme.alert, format!("{} (+{})", first.message, rest.len())),
    };
    for (colour, text) in [(colour, finding), (theme.dim, fillable)] {
        ui.pen(colour).fitting(&text, status.width).left(canvas, status.cut_top(11 * unit), &text);
    }
}
