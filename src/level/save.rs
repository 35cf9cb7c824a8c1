//! Turns a map and what its maker says of it into files that read back as just that.

use super::file::{Choices, LevelFile};
use super::model::Level;
use super::picture::{self, Legend};
use crate::game::{Map, TileKind};
use crate::options::{Config, OptionId, Scope};
use crate::text::{Text, t};

pub struct SavedLevel {
    pub picture: Vec<u8>,
    /// With the legend and the reading options that this picture needs.
    pub file: LevelFile,
}

impl SavedLevel {
    /// `details` may say how an earlier picture was read, and `pack` how its others are.
    pub fn new(map: &Map, details: &LevelFile, pack: &Choices) -> Result<Self, Text> {
        let picture = picture::write(map);
        let mut file = details.clone();
        let options = &mut file.choices.options;
        *options = options.filtered(|row| row.scope != Scope::Reading);
        let inherited = pack.options.config().reading;
        let mut as_written = Config::default();
        as_written.reading.cell = Some(1);
        if inherited.cell.is_some() || inherited.tiles.is_some() {
            options.choose(OptionId::Cell, &as_written);
        }
        if inherited.invert {
            options.choose(OptionId::Invert, &as_written);
        }
        for legend in legends(map, &details.choices.legend) {
            file.choices.legend = legend;
            let Ok(Choices { options, legend, .. }) = file.choices.or(pack) else { continue };
            let reading = picture::read(&picture, options.config().reading, &legend);
            if reading.is_ok_and(|reading| reading.map.kinds() == map.kinds()) {
                return Ok(Self { picture, file });
            }
        }
        Err(t!("editor.pack-legend"))
    }

    /// As it would load with no pack, called `stem` if it has no name.
    pub fn level(self, stem: Text) -> Result<Level, Text> {
        Level::read(&self.picture, self.file, stem)
    }
}

/// Best first: with the maker's own colours, without them, and with all that outranks a pack's.
fn legends(map: &Map, earlier: &Legend) -> [Legend; 3] {
    let needed = Legend::for_map(map);
    let palette = Legend::of_kinds(TileKind::ALL);
    let mut with_own = needed.clone();
    for entry in earlier.entries() {
        if palette.entries().iter().all(|ours| ours.colour != entry.colour) {
            _ = with_own.insert(entry.colour, entry.meaning);
        }
    }
    let present = TileKind::ALL.into_iter().filter(|&kind| map.find(kind).is_some());
    [with_own, needed, Legend::of_kinds(present)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::level::PackFile;

    fn saved(rows: &str, own: &str, pack: &str) -> Result<String, Text> {
        let details = LevelFile::parse(own.as_bytes()).unwrap();
        let pack = PackFile::parse(pack.as_bytes()).unwrap().defaults;
        let file = SavedLevel::new(&Map::from_text(rows), &details, &pack)?.file;
        Ok(file.written_over(own.as_bytes()).unwrap())
    }

    #[test]
    fn only_a_makers_colours_that_do_no_harm_are_kept() {
        let rows = "#... .1.. ..K. ....";
        let harmless = saved(rows, "[legend]\n'#123456' = 'door'\n'#ffcc00' = 'exit'", "").unwrap();
        assert!(
            harmless.contains("'#123456' = 'door'") && harmless.contains("'#ffcc00' = \"key\"")
        );
        assert!(!saved(rows, "[legend]\n'#040404' = 'door'", "").unwrap().contains("door"));
    }

    #[test]
    fn a_packs_way_of_reading_is_outranked_or_else_refused() {
        let pack = "invert = true\ntiles = '9x9'\n[legend]\n'#fafafa' = 'wall'\n'#ff0000' = 'food'";
        let text = saved("#... .1.. .... ....", "", pack).unwrap();
        for line in ["cell = 1", "invert = \"off\"", "\"#ffffff\" = \"floor\""] {
            assert!(text.contains(line), "{text}");
        }
        assert_eq!(saved("#... .1.. ..*. ....", "", pack), Err(t!("editor.pack-legend")));
    }
}
