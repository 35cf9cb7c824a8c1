//! What a mistyped word was meant to be.

/// A word this much like a known one is taken for a slip.
const ALIKE: f64 = 0.55;

/// The known word that `word` was probably meant to be.
pub fn closest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let alike = known.into_iter().map(|known| (likeness(word, known), known));
    let alike = alike.filter(|&(likeness, _)| likeness >= ALIKE);
    alike.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, known)| known)
}

#[inline(never)]
fn likeness(word: &str, known: &str) -> f64 {
    strsim::normalized_damerau_levenshtein(&word.to_lowercase(), known)
}
