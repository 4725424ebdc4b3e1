//! Sorting short lists.

/// A stable insertion sort, least key first. Keys may be floats, and `Reverse` puts the best first.
///
/// The standard library's sort adds kilobytes to the download for each type that it sorts.
pub(crate) fn sort_by_key<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for last in 1..items.len() {
        let (inserted, mut place) = (key(&items[last]), last);
        while place > 0 && key(&items[place - 1]) > inserted {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
proptest::proptest! {
    #[test]
    fn it_agrees_with_the_standard_sort(mut items: Vec<(u8, u8)>) {
        let mut expected = items.clone();
        expected.sort_by_key(|item| item.0 % 8);
        sort_by_key(&mut items, |item| item.0 % 8);
        assert_eq!(items, expected);
    }
}
