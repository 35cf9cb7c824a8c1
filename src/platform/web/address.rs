//! `?pack=puzzles&stage=8` opens what those flags would.

use std::path::Path;
use std::str::FromStr;

use super::event::Query;
use super::files;
use crate::app::Opening;
use crate::level::{self, Pack};
use crate::options::{OptionId, Options, Row, Scope};
use crate::play::{MatchPlan, Origin};
use crate::setup::{Daily, DailyKind, Setup};
use crate::text::{Language, Text, t};
use crate::ui::{Context, short_error};

/// Names that are not flags are passed over, since sites add their own to the links that they show.
pub struct Address(pub Query);

impl Address {
    /// Sets the flags of `cx`, and reads what is to be opened.
    pub fn open(&self, cx: &mut Context) -> Result<Opening, Text> {
        let options = self.options()?;
        let chosen = options.filtered(|row| row.scope != Scope::Look);
        cx.flags.look = options.filtered(|row| row.scope == Scope::Look);
        cx.flags.language = self.word("lang").and_then(Language::from_code);
        cx.flags.seed = self.value("seed")?;
        chosen.rules().check()?;
        let autopilot = self.has("autopilot");
        if self.has("continue") {
            return Ok(Opening::Continue);
        }
        if let Some(picture) = self.word("edit") {
            let picture = Path::new(picture).with_extension("png");
            // Anywhere else, it would be saved only until the page is closed.
            let picture = if cx.flags.is_interactive {
                cx.store.levels_folder().join(picture.file_name().unwrap_or_default())
            } else {
                picture
            };
            return Ok(Opening::Editor { picture, options });
        }
        if let Some(replay) = self.word("replay") {
            return files::opening(replay.as_ref(), cx);
        }
        if let Some(name) = self.word("pack")
            && !self.has("stage")
            && !autopilot
        {
            return Ok(Opening::Pack(pack_named(name, cx)?.into(), chosen));
        }
        let names_a_mode = chosen.has(OptionId::Mode) || chosen.has(OptionId::Size);
        let origin = match self.origin(cx)? {
            Some(origin) => origin,
            None if names_a_mode || autopilot => Origin::Mode,
            None if chosen.is_empty() => return Ok(Opening::Title),
            None => {
                cx.setup = Setup { options: chosen.or(&cx.setup.options), ..cx.setup.clone() };
                return Ok(Opening::Title);
            }
        };
        let plan = MatchPlan::load(origin, &chosen, cx.platform())
            .map_err(short_error)?
            .with_autopilot(autopilot);
        cx.show_first_doubt(&plan);
        if plan.is_own_setup() {
            cx.setup = cx.stored_setup(&plan);
        }
        Ok(Opening::Play(Box::new(plan)))
    }

    fn origin(&self, cx: &Context) -> Result<Option<Origin>, Text> {
        let date = self.value("date")?.unwrap_or(cx.today());
        let stage = self.value("stage")?;
        Ok(Some(if let Some(name) = self.word("level") {
            Origin::Level(
                level::find_level(name.as_ref(), &cx.store.levels_folder(), cx.platform())
                    .map_err(short_error)?
                    .what,
            )
        } else if let Some(name) = self.word("pack") {
            Origin::stage(pack_named(name, cx)?.into(), stage.unwrap_or(1)).map_err(short_error)?
        } else if let Some(number) = stage {
            Origin::stage(Pack::campaign().clone().into(), number).map_err(short_error)?
        } else if self.has("daily") {
            Origin::Daily(Daily { date, kind: DailyKind::Challenge })
        } else if self.has("daily-puzzle") {
            Origin::daily_puzzle(self.value("date")?, cx.today())?
        } else if self.has("daily-mix") {
            Origin::Daily(Daily { date, kind: DailyKind::Mix })
        } else {
            return Ok(None);
        }))
    }

    fn options(&self) -> Result<Options, Text> {
        let mut options = Options::default();
        for (name, word) in self.0.iter().filter(|(name, _)| Row::named(name).is_some()) {
            let read = options.set(name, if word.is_empty() { "on" } else { word });
            read.map_err(|cause| t!("page.address", name = Text::verbatim(name), cause = cause))?;
        }
        Ok(options)
    }

    fn has(&self, name: &str) -> bool {
        self.word(name).is_some()
    }

    fn word(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(given, _)| given == name).map(|(_, word)| word.as_str())
    }

    fn value<T: FromStr>(&self, name: &str) -> Result<Option<T>, Text> {
        let cause =
            if name == "date" { t!("page.address.date") } else { t!("page.address.number") };
        let read = self.word(name).map(str::parse).transpose();
        read.map_err(|_| t!("page.address", name = Text::verbatim(name), cause = cause))
    }
}

fn pack_named(name: &str, cx: &Context) -> Result<Pack, Text> {
    let found = level::find_pack(name.as_ref(), &cx.store.levels_folder(), cx.platform())
        .map_err(short_error)?;
    found.what.open(cx.platform()).map_err(short_error)
}
