//! Inputs in which some sizes or trip counts have a given, larger value.

use super::shapes::Size;
use crate::ir::{Attr, Op};
use std::collections::BTreeSet;

/// Just past the usual tile sizes, the ends of `i8` and `i16`, and the square roots of the ends of `i32`.
const LADDER: [usize; 11] = [19, 33, 67, 129, 257, 515, 1027, 4099, 32_771, 46_343, 65_539];
/// A larger constant is taken to be no size.
const LARGEST_TILE: i64 = 1024;
const MOST_TILES: usize = 10;

/// In ascending order: sizes on either side of the first few multiples of each size that a function mentions,
/// as a tile, a step or the length of a vector, and some large ones.
pub(crate) fn sizes_around(function: &Op) -> Vec<usize> {
    let mut mentioned = Vec::new();
    function.walk(&mut |op| {
        mentioned.extend(op.results.iter().flat_map(|result| result.ty().shape()));
        for attr in &op.attrs {
            match &attr.value {
                Attr::Int(value, _) if ["value", "step"].contains(&attr.name.as_str()) => {
                    mentioned.push(*value)
                }
                Attr::Map(map) => {
                    map.results.iter().for_each(|expr| expr.constants(&mut |it| mentioned.push(it)))
                }
                Attr::DenseArray(_, values) if attr.name != "operandSegmentSizes" => mentioned.extend(values),
                _ => {}
            }
        }
    });
    let tiles = BTreeSet::from_iter(mentioned.into_iter().filter(|size| (2..=LARGEST_TILE).contains(size)));
    let around =
        |tile: usize| [tile - 1, tile, tile + 1, 2 * tile - 1, 2 * tile, 2 * tile + 1, 3 * tile + tile / 2];
    let near = tiles.into_iter().rev().take(MOST_TILES).flat_map(|tile| around(tile as usize));
    BTreeSet::from_iter(near.chain(LADDER)).into_iter().collect()
}

/// Which free sizes and which integer arguments take the value. The others stay small.
pub(crate) struct Stretch {
    pub(super) sizes: Vec<Size>,
    pub(super) arguments: Vec<usize>,
}

impl Stretch {
    /// Each size and each argument alone, all sizes, and all sizes with each argument, which may be a bound for them.
    pub(super) fn all(sizes: &[Size], arguments: &[usize]) -> Vec<Stretch> {
        let stretch = |sizes: &[Size], arguments: &[usize]| Stretch {
            sizes: sizes.into(),
            arguments: arguments.into(),
        };
        let mut all = Vec::from_iter(sizes.chunks(1).map(|one| stretch(one, &[])));
        all.extend(arguments.chunks(1).map(|one| stretch(&[], one)));
        all.extend((sizes.len() > 1).then(|| stretch(sizes, &[])));
        all.extend(arguments.chunks(1).filter(|_| !sizes.is_empty()).map(|one| stretch(sizes, one)));
        all.extend((arguments.len() > 1).then(|| stretch(sizes, arguments)));
        all
    }
}
