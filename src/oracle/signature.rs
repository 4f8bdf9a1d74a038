//! Carries arguments and outputs between two versions of a function whose signature a pass has changed in a
//! plain way.

use crate::interp::{Place, Program, Scalar, Tensor, Val, mask};
use crate::ir::{Block, Container, DYNAMIC, Layout, Type, ValueSet};

/// How a value of the old type is held in the new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// The same elements in the same shape, perhaps in a memref now.
    Same,
    /// Dimensions of size one have come or gone.
    UnitDims,
    /// Each integer is split into its low and its high half, along a new last dimension.
    Halves,
    /// The elements lie in one row, this many to a wider integer, the first in its lowest bits.
    Packed(usize),
}

fn layout(ty: &Type) -> &Layout {
    ty.as_shaped().map_or(&Layout::Identity, |shaped| &shaped.layout)
}

/// The sizes agree, except that bufferization may make one static or dynamic when it drops a cast.
fn sizes_fit(old: &[i64], new: &[i64]) -> bool {
    old.len() == new.len() && old.iter().zip(new).all(|(a, b)| a == b || *a == DYNAMIC || *b == DYNAMIC)
}

fn without_ones(sizes: &[i64]) -> Vec<i64> {
    sizes.iter().copied().filter(|&size| size != 1).collect()
}

impl Encoding {
    fn between(old: &Type, new: &Type) -> Option<Encoding> {
        if old == new {
            return Some(Encoding::Same);
        }
        // A layout map or a tensor's encoding may stand for any arrangement of the elements.
        let is_arranged = |ty: &Type| {
            matches!(layout(ty), Layout::Map(_))
                || (ty.is(Container::Tensor) && ty.as_shaped().is_some_and(|shaped| shaped.space.is_some()))
        };
        let loses_buffer = old.is(Container::MemRef) && !new.is(Container::MemRef);
        if is_arranged(old) || is_arranged(new) || loses_buffer || old.is_unranked() != new.is_unranked() {
            return None;
        }
        if old.has_parts() && new.has_parts() && old.scalar() != new.scalar() {
            return None;
        }
        let (old, new) = (old.in_parts(), new.in_parts());
        let (from, to) = (old.element(), new.element());
        let is_integer = |ty: &Type| matches!(ty, Type::Int(_) | Type::Signed(_) | Type::Unsigned(_));
        let is_same_element =
            from == to || (is_integer(from) && is_integer(to) && from.width() == to.width());
        if is_same_element && old.has_elements() == new.has_elements() && sizes_fit(old.shape(), new.shape())
        {
            return Some(Encoding::Same);
        }
        if is_same_element && without_ones(old.shape()) == without_ones(new.shape()) {
            return Some(Encoding::UnitDims);
        }
        let (narrow, wide) = (from.width()?, to.width()?);
        if matches!((from, to), (Type::Int(_), Type::Int(_)))
            && narrow == 2 * wide
            && new.shape() == [old.shape(), &[2]].concat()
        {
            return Some(Encoding::Halves);
        }
        let is_dense = |ty: &Type| ty.is(Container::MemRef) && *layout(ty) == Layout::Identity;
        let packs = is_same_element || (matches!(to, Type::Int(_)) && narrow < 8 && wide % narrow == 0);
        (packs && is_dense(&old) && is_dense(&new) && new.shape().len() <= 1)
            .then_some(Encoding::Packed((wide / narrow) as usize))
    }

    /// `value` of type `old` as a value of type `new`.
    fn encode(self, value: &Val, old: &Type, new: &Type) -> Option<Val> {
        let (elements, new) = (value.elements(), new.in_parts());
        let (shape, elements): (Vec<usize>, Vec<Scalar>) = match self {
            Encoding::Same => return Some(value.clone()),
            Encoding::UnitDims => {
                (reshape(value.shape(), old.in_parts().shape(), new.shape()), elements.to_vec())
            }
            Encoding::Halves => {
                let half = new.element().width()?;
                let halves = elements.iter().flat_map(|whole| [whole.part(0, half), whole.part(half, half)]);
                ([value.shape(), &[2]].concat(), halves.collect())
            }
            Encoding::Packed(count) => {
                let width = old.part().width()?;
                let packed: Vec<Scalar> = elements.chunks(count).map(|parts| join(parts, width)).collect();
                (new.shape().iter().map(|_| packed.len()).collect(), packed)
            }
        };
        shaped(&new, &shape, elements)
    }

    /// The opposite of [`Encoding::encode`]. Packed elements do not tell their shape, so they get `shape`.
    fn decode(self, value: Val, old: &Type, new: &Type, shape: &[usize]) -> Option<Val> {
        let (elements, old, new) = (value.elements(), old.in_parts(), new.in_parts());
        let (shape, elements): (Vec<usize>, Vec<Scalar>) = match self {
            _ if self == Encoding::Same || value == Val::Poison => return Some(value),
            Encoding::Halves => {
                let half = new.element().width()?;
                (
                    value.shape().split_last()?.1.into(),
                    elements.chunks(2).map(|halves| join(halves, half)).collect(),
                )
            }
            Encoding::Packed(count) => {
                let width = old.element().width()?;
                let parts = elements
                    .iter()
                    .flat_map(|whole| (0..count as u32).map(move |at| whole.part(at * width, width)));
                (shape.into(), parts.take(shape.iter().product()).collect())
            }
            _ => (reshape(value.shape(), new.shape(), old.shape()), elements.to_vec()),
        };
        shaped(&old, &shape, elements)
    }
}

fn join(parts: &[Scalar], width: u32) -> Scalar {
    parts.iter().zip(0..).fold(Scalar::new(0), |low, (&part, at)| low.joined(part, at * width))
}

/// The sizes of a value of the static shape `from`, with the ones where `to` has them.
fn reshape(sizes: &[usize], from: &[i64], to: &[i64]) -> Vec<usize> {
    let mut kept = sizes.iter().zip(from).filter(|(_, declared)| **declared != 1).map(|(&size, _)| size);
    to.iter().map(|&declared| if declared == 1 { 1 } else { kept.next().unwrap_or(1) }).collect()
}

fn shaped(ty: &Type, shape: &[usize], elements: Vec<Scalar>) -> Option<Val> {
    let is_full = elements.len() == shape.iter().product::<usize>();
    is_full.then(|| if ty.has_elements() { Tensor::new(shape, elements).into() } else { elements[0].into() })
}

/// A value of the old function, and where and how the new one holds it.
#[derive(Clone, Copy)]
struct Link<'ir> {
    /// Its position among the arguments or outputs of the other function.
    from: usize,
    encoding: Encoding,
    old: &'ir Type,
    new: &'ir Type,
}

impl<'ir> Link<'ir> {
    fn new(from: usize, old: &'ir Type, new: &'ir Type) -> Option<Link<'ir>> {
        Some(Link { from, encoding: Encoding::between(old, new)?, old, new })
    }
}

/// How the signatures of two versions of a function correspond.
pub(super) struct Bridge<'ir> {
    /// For the first arguments of the new function, from those of the old.
    arguments: Vec<Link<'ir>>,
    /// For its other arguments, from the results of the old function that they take the place of.
    out_parameters: Vec<Link<'ir>>,
    /// For each output of the old function, from those of the new. A global that is gone has none.
    outputs: Vec<Option<Link<'ir>>>,
}

impl<'ir> Bridge<'ir> {
    /// `None` if the change is not plain.
    pub fn new(old: &Program<'ir>, new: &Program<'ir>) -> Option<Bridge<'ir>> {
        // A pass that turns results into out-parameters does so to all the buffers, and appends them.
        let is_moved = |ty: &Type| {
            new.results.len() < old.results.len() && (ty.is(Container::MemRef) || ty.is(Container::Tensor))
        };
        let (moved, returned): (Vec<usize>, Vec<usize>) =
            (0..old.results.len()).partition(|&at| is_moved(old.results[at]));
        let (kept, added) = new.parameters.split_at(new.parameters.len().checked_sub(moved.len())?);
        if returned.len() != new.results.len() || !added.iter().all(|ty| ty.is(Container::MemRef)) {
            return None;
        }
        let arguments = align(old, kept)?;
        let out_parameters = moved
            .iter()
            .zip(added)
            .map(|(&at, ty)| Link::new(at, old.results[at], ty))
            .collect::<Option<_>>()?;
        let position = |list: &[usize], at: usize| list.iter().position(|&other| other == at);
        let new_place = |place: Place<'ir>| match place {
            Place::Result(at) => position(&returned, at)
                .map(Place::Result)
                .or(position(&moved, at).map(|nth| Place::Argument(kept.len() + nth))),
            Place::Argument(at) => arguments.iter().position(|link| link.from == at).map(Place::Argument),
            Place::Global(_) => Some(place),
        };
        let mut outputs = Vec::new();
        for (place, ty) in old.outputs() {
            let found = new.outputs().enumerate().find(|(_, (other, _))| Some(*other) == new_place(place));
            let link = found.and_then(|(from, (_, new))| Link::new(from, ty, new));
            let may_go = match place {
                Place::Result(_) => false,
                Place::Argument(_) => true,
                Place::Global(name) => !old.has_public_global(name),
            };
            if link.is_none() && !may_go {
                return None;
            }
            outputs.push(link);
        }
        Some(Bridge { arguments, out_parameters, outputs })
    }

    /// The arguments of the new function. `expected` has the outputs of the old one, or none if that aborts.
    pub fn arguments(&self, given: &[Val], expected: &[Val]) -> Option<Vec<Val>> {
        let kept =
            self.arguments.iter().map(|link| link.encoding.encode(given.get(link.from)?, link.old, link.new));
        let blank = self.out_parameters.iter().map(|link| {
            let junk = Scalar::new(0x5A5A_5A5A_5A5A_5A5B & mask(link.old.part().width().unwrap_or(64)));
            link.encoding.encode(
                &Tensor::filled(expected.get(link.from)?.shape(), junk).into(),
                link.old,
                link.new,
            )
        });
        kept.chain(blank).collect()
    }

    /// The outputs of the new function, as the old one would give them.
    pub fn outputs(&self, actual: &[Val], expected: &[Val]) -> Option<Vec<Val>> {
        let output = |(link, expected): (&Option<Link<'_>>, &Val)| match link {
            Some(link) => {
                link.encoding.decode(actual[link.from].clone(), link.old, link.new, expected.shape())
            }
            None => Some(expected.clone()),
        };
        self.outputs.iter().zip(expected).map(output).collect()
    }
}

/// Which old argument each of the `new` ones is. Only unused ones may be gone, and it must be clear which.
fn align<'ir>(old: &Program<'ir>, new: &[&'ir Type]) -> Option<Vec<Link<'ir>>> {
    let all = 0..old.parameters.len();
    let link = |(from, new): (usize, &&'ir Type)| Link::new(from, old.parameters[from], new);
    if new.len() >= all.len() {
        return all.clone().zip(new).map(link).collect::<Option<_>>().filter(|_| new.len() == all.len());
    }
    let used = live_arguments(old.blocks[0], &old.blocks);
    let with_types = |mut order: &mut dyn Iterator<Item = usize>,
                      new: &mut dyn Iterator<Item = &&'ir Type>| {
        let links = new.map(|ty| {
            (&mut order)
                .find(|&from| used[from] || link((from, ty)).is_some())
                .and_then(|from| link((from, ty)))
        });
        let links: Vec<Link<'ir>> = links.collect::<Option<_>>()?;
        (0..used.len()).all(|at| !used[at] || links.iter().any(|link| link.from == at)).then_some(links)
    };
    if used.iter().filter(|&&is_used| is_used).count() == new.len() {
        return all.filter(|&at| used[at]).zip(new).map(link).collect();
    }
    // Some unused ones remain. It does not matter which, if the used ones land in the same places from both ends.
    let forward = with_types(&mut all.clone(), &mut new.iter())?;
    let backward = with_types(&mut all.rev(), &mut new.iter().rev())?;
    let is_clear = forward
        .iter()
        .zip(backward.iter().rev())
        .all(|(a, b)| a.from == b.from || !(used[a.from] || used[b.from]));
    is_clear.then_some(forward)
}

/// For each argument of `entry`, whether anything uses it but arithmetic whose result is itself unused.
fn live_arguments(entry: &Block, blocks: &[&Block]) -> Vec<bool> {
    let inner = blocks[1..].iter().flat_map(|block| &block.ops);
    let mut live: ValueSet = inner.flat_map(|op| op.operands.iter().cloned()).collect();
    for op in entry.ops.iter().rev() {
        if op.form().is_none() || op.results.iter().any(|result| live.contains(result)) {
            live.extend(op.operands.iter().cloned());
        }
    }
    entry.args.iter().map(|arg| live.contains(arg)).collect()
}
