//! Stable sorting that costs the binary one copy of the algorithm.
//!
//! The standard sorts are compiled afresh for each call, at some 7 kB apiece. These sort indices
//! through one shared copy, which is slower, so a sort that is long and hot should not use them.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Finds each key once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let sources = ranking(self.len(), &|one, other| compare(&self[one], &self[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }

    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<_> = self.iter().map(key).collect();
        let sources = ranking(keys.len(), &|one, other| keys[one].cmp(&keys[other]));
        rearrange(sources, &mut |one, other| self.swap(one, other));
    }
}

#[inline(never)]
fn ranking(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<_> = (0..count).collect();
    indices.sort_by(|&one, &other| compare(one, other));
    indices
}

/// Brings each item from its source by following the permutation's cycles.
#[inline(never)]
fn rearrange(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for start in 0..sources.len() {
        let mut place = start;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == start {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::game::samples::seeded())]

        #[test]
        fn both_agree_with_the_standard_stable_sort(items: Vec<u8>) {
            let [mut expected, mut by_key, mut compared] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item % 7);
            by_key.order_by_key(|item| item % 7);
            compared.order_by(|one, other| (one % 7).cmp(&(other % 7)));
            prop_assert_eq!([by_key, compared], [expected.clone(), expected]);
        }
    }
}
