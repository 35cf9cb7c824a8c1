//! Puts the names and errors of the rules into words.

use std::fmt;

use super::{Language, Text, closest, t};
use crate::game::{
    BadSize, Faller, GravityFault, MapError, Size, StartError, TWISTS, TileKind, Twist,
    TwistConflict, UnknownTwist,
};

pub fn twist_name(twist: &Twist) -> Text {
    Text::named(format!("twist.{}", twist.id))
}

/// What a twist does, in a line.
pub fn twist_line(twist: &Twist) -> Text {
    Text::named(format!("twist.{}.line", twist.id))
}

/// How an error names a twist. The command line speaks English, so there it is what a flag takes.
fn twist_in_error(twist: &Twist) -> Text {
    let in_language = |language| match language {
        Language::ENGLISH => (language, twist.id.into()),
        _ => (language, twist_name(twist).say(language)),
    };
    Text::Translated(Language::all().map(in_language).collect())
}

pub fn tile_name(kind: TileKind) -> Text {
    use TileKind::*;
    match kind {
        Floor => t!("tile.floor"),
        Wall => t!("tile.wall"),
        Start1 | Start2 | Start3 | Start4 => t!("tile.start", player = kind.symbol()),
        Food => t!("tile.first-food"),
        PortalA => t!("tile.magenta-portal"),
        PortalB => t!("tile.cyan-portal"),
        PortalC | PortalD | PortalE | PortalF | PortalG | PortalH => {
            t!("tile.portal", letter = kind.symbol())
        }
        PlacedFood => t!("tile.food"),
        Poison => t!("tile.poison"),
        Key => t!("tile.key"),
        Door => t!("tile.door"),
        Crate => t!("tile.crate"),
        Target => t!("tile.target"),
        Exit => t!("tile.exit"),
        Spike => t!("tile.spike"),
    }
}

impl From<TwistConflict> for Text {
    fn from(conflict: TwistConflict) -> Self {
        match conflict {
            TwistConflict::NoFood { removed_by, needed_by } => {
                let others = TWISTS.into_iter().filter(|twist| twist.is_indifferent_to_food());
                t!(
                    "twists.no-food",
                    twist = twist_in_error(removed_by),
                    other = twist_in_error(needed_by),
                    others = Text::list(others.map(twist_in_error))
                )
            }
            TwistConflict::NeedsLonePlayer(twist) => {
                t!("twists.not-alone", twist = twist_in_error(twist))
            }
            TwistConflict::NotWithGravity(twist) => {
                t!("gravity.other-twist", twist = twist_in_error(twist))
            }
        }
    }
}

impl From<GravityFault> for Text {
    fn from(fault: GravityFault) -> Self {
        match fault {
            GravityFault::NoGoal => t!("gravity.no-goal"),
            GravityFault::Portal(tile) => t!("gravity.portal", tile = tile.to_string()),
            GravityFault::Timed => t!("gravity.timed"),
            GravityFault::WrappingEdges => t!("gravity.wrapping"),
            GravityFault::Chance => t!("gravity.chance"),
            GravityFault::Lives => t!("gravity.lives"),
            GravityFault::Unheld(Faller::Snake, tile) => {
                t!("gravity.unheld-snake", tile = tile.to_string())
            }
            GravityFault::Unheld(Faller::Crate, tile) => {
                t!("gravity.unheld-crate", tile = tile.to_string())
            }
        }
    }
}

impl From<UnknownTwist> for Text {
    fn from(UnknownTwist(word): UnknownTwist) -> Self {
        let ids = TWISTS.map(|twist| twist.id);
        match closest(&word, ids) {
            Some(id) => t!("twists.misspelt", word = word, id = id),
            None => t!("twists.unknown", word = word, ids = ids.join(", ")),
        }
    }
}

impl From<StartError> for Text {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Conflict(conflict) => conflict.into(),
            StartError::Gravity(fault) => fault.into(),
            StartError::NoRoomForDouble(twist) => {
                t!("start.no-room.double", twist = twist_in_error(twist))
            }
            StartError::NoRoomForSeveral { snakes, length } => {
                t!("start.no-room.several", snakes = snakes, length = length)
            }
            StartError::NoRoomForLength(length) => t!("start.no-room.long", length = length),
            StartError::NoFloor => t!("start.no-floor"),
        }
    }
}

impl From<MapError> for Text {
    fn from(error: MapError) -> Self {
        match error {
            MapError::TooSmall(size) => {
                t!("map.too-small", size = size.to_string(), least = Size::MIN_SIDE)
            }
            MapError::TooLarge(size) => {
                t!("map.too-large", size = size.to_string(), most = Size::MAX_SIDE)
            }
            MapError::NoFloor => t!("map.no-floor"),
            MapError::MarkerCount { kind, found } => {
                let wanted = kind.count().unwrap_or_default();
                t!("map.marker-count", marker = tile_name(kind), n = found, wanted = wanted)
            }
            MapError::BadSymbol { tile, symbol } => {
                let symbols = String::from_iter(TileKind::ALL.map(TileKind::symbol));
                let symbol = symbol.escape_debug().to_string();
                t!("map.bad-symbol", symbol = symbol, tile = tile.to_string(), symbols = symbols)
            }
            MapError::UnevenRow(tile) => t!("map.uneven-row", tile = tile.to_string()),
            MapError::BodyWithoutStart => t!("map.body-without-start"),
            MapError::BodyBlocked(tile) => t!("map.body-blocked", tile = tile.to_string()),
        }
    }
}

impl From<BadSize> for Text {
    fn from(_: BadSize) -> Self {
        t!("option.give.size", least = Size::MIN_SIDE, most = Size::MAX_SIDE)
    }
}

/// Lets the command line and serde show these, in English.
macro_rules! std_errors {
    ($($error:ty),+) => {$(
        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                Text::from(self.to_owned()).fmt(f)
            }
        }

        impl std::error::Error for $error {}
    )+};
}
std_errors!(BadSize, MapError, StartError, TwistConflict, UnknownTwist);
