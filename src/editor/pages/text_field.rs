//! A line of text that is being typed, with a caret.

use crate::game::Heading;
use crate::gfx::{Canvas, Rect, font};
use crate::input::Action;
use crate::view::Ui;

#[derive(Default)]
pub struct TextField {
    text: String,
    /// In bytes.
    caret: usize,
}

impl TextField {
    /// With the caret at the end.
    pub fn holding(text: String) -> Self {
        Self { caret: text.len(), text }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn insert(&mut self, character: char) {
        self.text.insert(self.caret, character);
        self.caret += character.len_utf8();
    }

    /// Moves the caret or erases. Returns whether `action` is one that does.
    pub fn edit(&mut self, action: Action) -> bool {
        let (before, after) = self.text.split_at(self.caret);
        let previous = self.caret - before.chars().next_back().map_or(0, char::len_utf8);
        let next = self.caret + after.chars().next().map_or(0, char::len_utf8);
        match action {
            Action::Move(Heading::Left) => self.caret = previous,
            Action::Move(Heading::Right) => self.caret = next,
            Action::First => self.caret = 0,
            Action::Last => self.caret = self.text.len(),
            Action::EraseAhead => self.text.replace_range(self.caret..next, ""),
            Action::Erase => {
                self.text.replace_range(previous..self.caret, "");
                self.caret = previous;
            }
            _ => return false,
        }
        true
    }

    /// Centred in `area`. Of a long text it shows the lines up to the caret's.
    pub fn paint(&self, canvas: &mut Canvas, ui: &Ui, area: Rect) {
        let pen = ui.pen(ui.theme.accent);
        // As it is drawn, which may be in fewer bytes.
        let text = font::composed(&self.text);
        let caret = font::composed(&self.text[..self.caret]).len();
        let mut lines = font::wrap(&text, ui.unit, area.width);
        if lines.is_empty() {
            lines.push(String::new());
        }
        let mut caret_row = 0;
        let mut before_caret = "";
        let mut start = 0;
        for (row, line) in lines.iter().enumerate() {
            // Spaces are dropped where a line breaks.
            start += text[start..].find(line.as_str()).unwrap_or(0);
            if let Some(before) = text.get(start..caret) {
                caret_row = row;
                before_caret = before;
            }
            start += line.len();
        }
        let rows = lines.len().min((area.height / pen.line_height()).max(1) as usize);
        let top_row = (caret_row + 1).saturating_sub(rows);
        let mut rest = area.centred(area.width, rows as i32 * pen.line_height());
        for (row, line) in lines.iter().enumerate().skip(top_row).take(rows) {
            let strip = rest.cut_top(pen.line_height());
            pen.centre(canvas, strip, line);
            if row == caret_row {
                let left = strip.x + (strip.width - pen.width(line)) / 2;
                let x = left + pen.width(before_caret);
                let bar = Rect { x: x.min(strip.right()), width: ui.unit, ..strip };
                canvas.fill(bar, ui.theme.text);
                canvas.note_caret(bar);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_and_erasing_happen_at_the_caret_which_stops_at_the_ends() {
        use Action::{Erase, EraseAhead, First, Last, Move, Type};
        let left = Move(Heading::Left);
        let right = Move(Heading::Right);
        let cases: [(&[Action], &str); 5] = [
            (&[left, Type('b')], "aéb门"),
            (&[left, left, EraseAhead, Type('b')], "ab门"),
            (&[left, Erase, right, right, Type('b')], "a门b"),
            (&[First, left, Erase, Type('b')], "baé门"),
            (&[First, Last, EraseAhead, Erase], "aé"),
        ];
        for (actions, expected) in cases {
            let mut field = TextField::holding("aé门".into());
            for &action in actions {
                match action {
                    Type(character) => field.insert(character),
                    _ => assert!(field.edit(action)),
                }
            }
            assert_eq!(field.text(), expected);
        }
    }
}
