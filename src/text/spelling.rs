//! What a mistyped word was meant to be.

/// A word this much like a known one is taken for a slip.
const ALIKE: f64 = 0.55;

/// The known word that `word` was probably meant to be.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let mut best = None;
    let mut to_match = ALIKE;
    for known in known {
        let likeness = likeness(word, known);
        if likeness >= to_match {
            best = Some(known);
            to_match = likeness;
        }
    }
    best
}

#[inline(never)]
fn likeness(word: &str, known: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(&word.to_lowercase(), known)
}
