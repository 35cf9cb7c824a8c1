//! Which pad steers which player. A pad joins a match with its first direction.

use crate::game::MAX_PLAYERS;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Seat {
    #[default]
    Free,
    Keys,
    Pad(usize),
}

#[derive(Default)]
pub struct Seats([Seat; MAX_PLAYERS]);

impl Seats {
    /// The player whom `pad` steers. A new pad takes a free seat, or else shares one with the
    /// keys. Any pad steers a lone player.
    pub fn join(&mut self, pad: usize, players: usize) -> Option<usize> {
        let find = |wanted| self.0.iter().take(players).position(|&seat| seat == wanted);
        let player = match players {
            1 => 0,
            _ => find(Seat::Pad(pad)).or(find(Seat::Free)).or(find(Seat::Keys))?,
        };
        self.leave(pad);
        self.0[player] = Seat::Pad(pad);
        Some(player)
    }

    /// If no pad did it, the keys or a finger have this seat, and the next pad should take another.
    pub fn note_steering(&mut self, player: usize) {
        if self.0[player] == Seat::Free {
            self.0[player] = Seat::Keys;
        }
    }

    /// Returns the player whom `pad` was steering.
    pub fn leave(&mut self, pad: usize) -> Option<usize> {
        let player = self.0.iter().position(|&seat| seat == Seat::Pad(pad))?;
        self.0[player] = Seat::Free;
        Some(player)
    }

    pub fn has_pad(&self, player: usize) -> bool {
        matches!(self.0[player], Seat::Pad(_))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pads_keep_the_seats_that_they_took_and_a_fifth_waits_for_one() {
        let mut seats = Seats::default();
        let players = [7, 2, 7, 9, 0, 5, 2].map(|pad| seats.join(pad, 4));
        assert_eq!(players, [Some(0), Some(1), Some(0), Some(2), Some(3), None, Some(1)]);
        assert_eq!([seats.leave(5), seats.leave(9), seats.join(5, 4)], [None, Some(2), Some(2)]);
    }

    #[test]
    fn a_pad_takes_the_keys_seat_only_if_no_other_is_free() {
        let mut seats = Seats::default();
        seats.note_steering(0);
        assert_eq!([1, 2, 3].map(|pad| seats.join(pad, 2)), [Some(1), Some(0), None]);
    }

    #[test]
    fn a_lone_player_has_the_pad_that_steered_last() {
        let mut seats = Seats::default();
        assert_eq!([seats.join(1, 1), seats.join(2, 1), seats.leave(1)], [Some(0), Some(0), None]);
        assert_eq!(seats.leave(2), Some(0));
    }
}
