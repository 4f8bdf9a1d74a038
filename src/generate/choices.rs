//! Decisions drawn from a fuzzer's bytes. Once these run out, every decision is the plainest one.

use arbitrary::Unstructured;
use std::ops::RangeInclusive;

pub(crate) struct Choices<'a>(Unstructured<'a>);

impl<'a> Choices<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Choices(Unstructured::new(bytes))
    }

    pub fn seed(&mut self) -> u64 {
        self.0.arbitrary::<u32>().unwrap_or(0).into()
    }

    /// A number in `0..count`.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.choose_index(count).unwrap_or(0)
    }

    pub fn range(&mut self, range: RangeInclusive<i64>) -> i64 {
        let start = *range.start();
        if range.is_empty() { start } else { self.0.int_in_range(range).unwrap_or(start) }
    }

    /// True `percent` times in a hundred.
    pub fn chance(&mut self, percent: u32) -> bool {
        (255 - u32::from(self.0.arbitrary::<u8>().unwrap_or(0))) * 100 < percent * 255
    }

    /// # Panics
    /// If there are no options.
    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    /// One of the options, if there are any.
    pub fn any<T>(&mut self, options: impl IntoIterator<Item = T>) -> Option<T> {
        let mut options: Vec<T> = options.into_iter().collect();
        (!options.is_empty()).then(|| options.swap_remove(self.below(options.len())))
    }

    /// An option, as often as its weight says.
    pub fn weighted<T: Clone>(&mut self, options: &[(usize, T)]) -> T {
        let mut point = self.below(options.iter().map(|option| option.0).sum());
        let found =
            options.iter().find(|(weight, _)| point.checked_sub(*weight).map(|rest| point = rest).is_none());
        found.unwrap_or(&options[0]).1.clone()
    }

    /// The start of the range, and one more for as long as a coin that lands `percent` says so.
    pub fn count(&mut self, range: RangeInclusive<usize>, percent: u32) -> usize {
        (*range.start()..*range.end()).find(|_| !self.chance(percent)).unwrap_or(*range.end())
    }

    /// An order of `0..count`.
    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..count).collect();
        for first in 0..count {
            order.swap(first, first + self.below(count - first));
        }
        order
    }
}
