//! The settings, over a sample of the theme.

use super::keys::KeysPage;
use super::looks::Looks;
use crate::audio::{Sound, Track, Volume};
use crate::gfx::{Canvas, Rect};
use crate::options::OptionId;
use crate::store::SpeedAssist;
use crate::text::{Language, Text, t};
use crate::ui::{Context, Entry, List, ListScreen, Menu, Soundtrack, Transition, cycle, on_or_off};
use crate::view::menu::Cells;
use crate::view::{Theme, Ui, icons};

/// In layout units.
const ROW_HEIGHT: i32 = 15;

#[derive(Clone, Copy)]
pub enum Item {
    Language,
    Theme,
    Looks,
    Music,
    Effects,
    Fullscreen,
    Camera,
    Assist,
    Motion,
    Ghost,
    Keys,
    Backup,
    Restore,
}

pub struct SettingsPage;

fn entries(cx: &Context) -> Vec<Entry<Item>> {
    let settings = &cx.settings;
    let language = match cx.flags.language.or(settings.language) {
        Some(language) => language.own_name().into(),
        None => t!("settings.system"),
    };
    let music = percent(settings.heard_music());
    let effects = percent(settings.heard_effects());
    let fullscreen = on_or_off(cx.is_fullscreen());
    let camera = if settings.whole_board { t!("settings.whole") } else { t!("settings.follow") };
    let assist = match settings.speed_assist {
        SpeedAssist::Off => on_or_off(false),
        assist => Text::from(format!("{}%", assist.percent())),
    };
    let motion = on_or_off(settings.reduced_motion);
    let mut entries = vec![
        Entry::dial(Item::Language, "language", t!("settings.language"), language),
        Entry::dial(Item::Theme, "theme", t!("option.theme"), &cx.ui().theme.label),
        Entry::detail(Item::Looks, "looks", t!("looks"), settings.snake.label()),
        Entry::dial(Item::Music, "music", t!("settings.music"), music),
        Entry::dial(Item::Effects, "sound", t!("settings.effects"), effects),
        Entry::dial(Item::Fullscreen, "fullscreen", t!("keys.fullscreen"), fullscreen),
        Entry::dial(Item::Camera, "large-boards", t!("settings.large-boards"), camera),
        Entry::dial(Item::Assist, "speed-assist", t!("settings.assist"), assist),
        Entry::dial(Item::Motion, "reduced-motion", t!("settings.reduced-motion"), motion),
        Entry::dial(Item::Ghost, "ghost", t!("settings.ghost"), on_or_off(settings.ghost)),
        Entry::detail(Item::Keys, "keys", t!("keys"), "▶"),
    ];
    if cx.platform().transfers().is_some() {
        entries.push(Entry::detail(Item::Backup, "backup", t!("backup.download"), ""));
        entries.push(Entry::detail(Item::Restore, "restore", t!("backup.restore"), ""));
    }
    entries
}

fn percent(volume: Volume) -> Text {
    if volume == Volume::OFF { on_or_off(false) } else { format!("{}%", volume.0).into() }
}

fn list_and_sample(ui: &Ui, rows: usize) -> (Rect, Rect) {
    let mut rest = ui.body();
    if ui.is_sideways() {
        let list = rest.cut_left(rest.width * 11 / 20);
        rest.cut_left(8 * ui.unit);
        return (list, rest);
    }
    let list = rest.cut_top(rest.height.min(rows as i32 * ui.target(ROW_HEIGHT)));
    rest.cut_top(5 * ui.unit);
    (ui.margins(list, 30), rest)
}

/// The player's choice takes over from `--lang`.
fn turn_language(step: i32, cx: &mut Context) {
    let mut choices = vec![None];
    choices.extend(Language::all().map(Some));
    let language = cycle(&choices, cx.flags.language.or(cx.settings.language), step);
    cx.flags.language = None;
    cx.change_settings(|settings| settings.language = language);
}

/// The player's choice takes over from `--theme`, and from the level's.
fn turn_theme(step: i32, cx: &mut Context) {
    let theme = cycle(&Theme::ALL, cx.ui().theme, step);
    for look in [&mut cx.flags.look, &mut cx.level_look] {
        *look = look.without(OptionId::Theme);
    }
    cx.change_settings(|settings| settings.theme = theme);
}

impl ListScreen for SettingsPage {
    type Item = Item;

    fn name(&self) -> &'static str {
        "settings"
    }

    fn list(&self, menu: &Menu, cx: &Context) -> List<Item> {
        let ui = cx.ui();
        let entries = entries(cx);
        let cells = Cells::column(&ui, list_and_sample(&ui, entries.len()).0, ROW_HEIGHT);
        let list = List::page(t!("settings")).section(cells, entries);
        match menu.item(&list) {
            Some(Item::Music) => list.hint(t!("settings.music.help")),
            Some(Item::Assist) => list.hint(t!("settings.assist.help")),
            Some(Item::Backup | Item::Restore) => list.hint(t!("backup.help")),
            _ => list.hint(t!("settings.keys")),
        }
    }

    fn pick(&mut self, item: Item, step: i32, cx: &mut Context) -> Result<Transition, Text> {
        match item {
            Item::Language => turn_language(step, cx),
            Item::Theme => turn_theme(step, cx),
            Item::Looks => return Ok(Transition::list(Looks::new(cx))),
            Item::Music => cx.change_settings(|it| {
                it.set_volumes(it.heard_music().turned(step), it.heard_effects())
            }),
            Item::Effects => {
                cx.change_settings(|it| {
                    it.set_volumes(it.heard_music(), it.heard_effects().turned(step))
                });
                cx.play(Sound::Eat);
            }
            Item::Fullscreen => cx.toggle_fullscreen(),
            Item::Camera => cx.change_settings(|it| it.whole_board = !it.whole_board),
            Item::Assist => {
                let assist = cycle(&SpeedAssist::ALL, cx.settings.speed_assist, step);
                cx.change_settings(|it| it.speed_assist = assist);
            }
            Item::Motion => cx.change_settings(|it| it.reduced_motion = !it.reduced_motion),
            Item::Ghost => cx.change_settings(|it| it.ghost = !it.ghost),
            Item::Keys => return Ok(Transition::list(KeysPage::default())),
            Item::Backup => {
                let name = format!("pixel-snake-{}.json", cx.today());
                cx.export(&name, &cx.store.backup()?.to_bytes())?;
            }
            Item::Restore => cx.pick_files(),
        }
        Ok(Transition::Stay)
    }

    /// Even over a paused game, so that the volume can be set by ear.
    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Track(Track::TITLE)
    }

    fn paint(&self, canvas: &mut Canvas, _selected: Option<&Item>, cx: &Context) {
        let ui = cx.ui();
        let (_, room) = list_and_sample(&ui, entries(cx).len());
        if room.height >= 40 * ui.unit {
            icons::sampler(canvas, &ui, room);
        }
    }
}
