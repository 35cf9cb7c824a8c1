//! The themes as they look with each kind of colour blindness.

use super::*;
use crate::view::{Scenery, SnakeLook};

type Matrix = [[f32; 3]; 3];

/// On linear RGB, at full severity: Machado, Oliveira and Fernandes, 2009.
const SIGHTS: [(&str, Matrix); 4] = [
    ("usual sight", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];
/// Scaled so that white is 1 on each axis.
const TO_XYZ: Matrix = [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];

/// CIELAB, whose first number is lightness from 0 to 100.
fn seen(colour: Colour, sight: Matrix) -> [f32; 3] {
    let times = |matrix: Matrix, vector: [f32; 3]| {
        matrix.map(|row| row.iter().zip(vector).map(|(a, b)| a * b).sum::<f32>().clamp(0.0, 1.0))
    };
    let linear = colour.channels().map(|channel| match f32::from(channel) / 255.0 {
        low @ ..0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    });
    let [x, y, z] = times(TO_XYZ, times(sight, linear))
        .map(|part| if part > 0.008856 { part.cbrt() } else { 7.787 * part + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

fn difference(pair: [Colour; 2], sight: Matrix) -> f32 {
    let [a, b] = pair.map(|colour| seen(colour, sight));
    a.iter().zip(b).map(|(a, b)| (a - b) * (a - b)).sum::<f32>().sqrt()
}

fn lightness_gap(pair: [Colour; 2], sight: Matrix) -> f32 {
    (seen(pair[0], sight)[0] - seen(pair[1], sight)[0]).abs()
}

/// Runs `check` for every theme and sight, and fails with all that it complains of.
fn assert_no_faults(check: impl Fn(&Theme, Matrix) -> Vec<String>) {
    let mut faults = Vec::new();
    for (theme, (name, sight)) in
        Theme::ALL.into_iter().flat_map(|it| SIGHTS.map(|sight| (it, sight)))
    {
        faults.extend(
            check(theme, sight).iter().map(|fault| format!("{}, {name}: {fault}", theme.name)),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn any_two_snakes_differ_in_colour_and_the_first_three_in_lightness() {
    assert_no_faults(|theme, sight| {
        let pairs =
            (0..MAX_SNAKES).flat_map(|second| (0..second).map(move |first| [first, second]));
        let alike = |seats: &[usize; 2]| {
            let colours = seats.map(|seat| theme.snakes[seat].base);
            let needs_lightness = seats[0] == 0 && seats[1] < 3;
            // The LCD has four shades for seven snakes, and relies on their markings.
            difference(colours, sight) < 18.0 && theme.name != LCD.name
                || needs_lightness && lightness_gap(colours, sight) < 12.0
        };
        pairs.filter(alike).map(|seats| format!("snakes {seats:?}")).collect()
    });
}

#[test]
fn markings_show_on_every_snake() {
    assert_no_faults(|theme, sight| {
        let is_faint = |&seat: &usize| {
            let livery = crate::view::livery::Livery::of(theme, seat);
            let mark = if theme.flat { livery.ramp.light } else { livery.mark() };
            lightness_gap([mark, livery.ramp.base], sight) < 12.0
        };
        (usize::from(theme.flat)..MAX_SNAKES)
            .filter(is_faint)
            .map(|seat| format!("snake {seat}"))
            .collect()
    });
}

#[test]
fn every_look_shows_its_markings_and_stands_out_from_every_floor() {
    assert_no_faults(|theme, sight| {
        let mut faults = Vec::new();
        if theme.flat {
            return faults;
        }
        for look in SnakeLook::ALL {
            let livery = look.livery(theme);
            let mut others = vec![(livery.mark(), 12.0)];
            others.extend(Scenery::ALL.map(|scenery| (scenery.colours(theme).floor[1], 27.0)));
            let is_faint = |&(other, least): &(Colour, f32)| {
                lightness_gap([livery.ramp.base, other], sight) < least
            };
            if others.iter().any(is_faint) {
                faults.push(look.name().into());
            }
        }
        faults
    });
}

#[test]
fn food_and_walls_stand_out_from_every_floor() {
    assert_no_faults(|theme, sight| {
        let mut faults = Vec::new();
        for scenery in Scenery::ALL {
            let colours = scenery.colours(theme);
            let food = [theme.food.base, colours.floor[1]];
            let wall = [theme.ink(colours.wall), colours.floor[1]];
            // Classic's pure red on grey is as released, and differs enough in colour.
            let is_dim = if theme.flat {
                difference(food, sight) < 45.0
            } else {
                lightness_gap(food, sight) < 27.0
            };
            faults.extend(is_dim.then(|| format!("food in {}", scenery.name())));
            faults.extend(
                (lightness_gap(wall, sight) < 15.0).then(|| format!("walls in {}", scenery.name())),
            );
        }
        faults
    });
}
