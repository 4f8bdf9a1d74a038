//! Draws whole inputs for one function, and varies those that worked.

use super::shapes::{Size, argument_sizes};
use super::stretch::Stretch;
use super::{Input, Palette, Style};
use crate::interp::{MAX_ELEMENTS, Scalar, Tensor, VSCALES, Val, mask, vscale_of, with_nth_vscale};
use crate::ir::{Block, Container, DYNAMIC, Op, Type};
use fastrand::Rng;
use smallvec::SmallVec;

/// How many settings of its sizes and indices a generator evaluates while it builds a program.
pub(crate) const WORLDS: usize = 8;

/// A number in each world.
pub(crate) type Worlds = [i64; WORLDS];

/// What a generator knows an argument must be for its program to be defined.
#[derive(Clone, Debug)]
pub(crate) enum Pin {
    Free,
    Value(Worlds),
    Shape(Vec<Worlds>),
}

const STYLES: [Style; 8] = Style::USUAL;

/// The most elements in all arguments together.
const MAX_TOTAL_ELEMENTS: usize = 2 * MAX_ELEMENTS;

/// The most elements in an argument of a stretched input.
const MOST_STRETCHED: usize = 1 << 18;

/// From this many elements on, there is time for only a few inputs.
const MANY_ELEMENTS: usize = 1 << 19;

/// The kinds of input for a function that gets only a few. All hold small whole numbers, whose sums and
/// products are exact, so that a result which differs cannot be put down to the order of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mild {
    /// As many negative as positive, so that sums have both signs too. None is zero, so every term counts.
    Signed,
    /// For roots and logarithms.
    Positive,
    /// For elements that serve as indices or sizes.
    ZeroOrOne,
}

impl Mild {
    pub const ALL: [Mild; 3] = [Mild::Signed, Mild::Positive, Mild::ZeroOrOne];

    /// The numbers to choose from for an argument of this type.
    fn numbers(self, ty: &Type) -> &'static [i8] {
        let is_position = *ty.scalar() == Type::Index || !(ty.has_elements() || ty.part().is_float());
        let is_coarse = ty.scalar().is_float() && ty.scalar().width() == Some(16);
        match self {
            _ if ty.scalar().width() == Some(1) => &[0, 1],
            Mild::ZeroOrOne => &[0, 1],
            Mild::Signed if is_coarse => &[-2, -1, 1, 2],
            Mild::Signed if !is_position => &[-4, -3, -2, -1, 1, 2, 3, 4],
            _ if is_coarse => &[1, 2],
            _ => &[1, 2, 3, 4],
        }
    }

    /// The first has an offset and gaps in its memrefs, and makes unknown code give small numbers of both signs.
    fn layout(self) -> u64 {
        if self == Mild::Signed { 9 } else { 0 }
    }
}

/// The free sizes chosen so far for one input.
type Choices = SmallVec<[(Size, usize); 8]>;

pub(crate) struct Sampler<'a> {
    body: &'a Block,
    pins: &'a [Pin],
    sizes: Vec<Vec<Size>>,
    /// Sizes that the program mentions, which a dynamic one may have to match.
    static_sizes: Vec<usize>,
    palette: Palette,
    rng: Rng,
    drawn: usize,
    /// That of the input under way.
    vscale: i64,
}

impl<'a> Sampler<'a> {
    /// For the function with the entry block `body` in the module `scope`. `pins` has an entry for
    /// each argument, or none at all.
    pub fn new(scope: &Block, body: &'a Block, pins: &'a [Pin], seed: u64) -> Self {
        let (mut sizes, mut static_sizes) = (Vec::new(), Vec::new());
        if pins.is_empty() {
            sizes = argument_sizes(body);
            body.walk(&mut |op| {
                let shapes = op.operands.iter().chain(&op.results).flat_map(|value| value.ty().shape());
                static_sizes
                    .extend(shapes.filter(|size| (1..=256).contains(*size)).map(|&size| size as usize));
            });
            static_sizes.sort_unstable();
            static_sizes.dedup();
        }
        Sampler {
            body,
            pins,
            sizes,
            static_sizes,
            palette: Palette::of(scope),
            rng: Rng::with_seed(seed),
            drawn: 0,
            vscale: 1,
        }
    }

    /// Also draws near the constants of another function.
    pub fn with_constants_of(mut self, function: &Op) -> Self {
        self.palette.add(function);
        self
    }

    /// The ways to make an input large.
    pub fn stretches(&self) -> Vec<Stretch> {
        let mut sizes = Vec::new();
        for size in self.sizes.iter().flatten().filter(|size| matches!(size, Size::Free(..))) {
            sizes.extend((!sizes.contains(size)).then_some(*size));
        }
        let is_count =
            |ty: &Type| !ty.is_float() && ty.width().is_some_and(|width| (8..=64).contains(&width));
        let arguments = (0..self.body.args.len()).filter(|&at| is_count(self.body.args[at].ty()));
        Stretch::all(&sizes, &Vec::from_iter(arguments))
    }

    /// An input of small positive numbers, in which `size` stands where `stretch` says. `None` if that is too large.
    pub fn draw_stretched(&mut self, stretch: &Stretch, size: usize) -> Option<Input> {
        let mut choices = Choices::from_iter(stretch.sizes.iter().map(|&free| (free, size)));
        let (small, mut arguments) = (self.rng.usize(1..=3), Vec::new());
        self.vscale = 1;
        for (position, arg) in self.body.args.iter().enumerate() {
            let (ty, shape) = (arg.ty(), self.shape(position, Some(small), &mut choices));
            if shape.iter().product::<usize>() > MOST_STRETCHED {
                return None;
            }
            arguments.push(match ty {
                _ if stretch.arguments.contains(&position) => {
                    Scalar::new(size as u64 & mask(ty.width()?)).into()
                }
                // An offset, a lower bound or a step.
                Type::Index => Scalar::new(self.rng.u64(..=small as u64)).into(),
                _ => self.argument(ty, &shape, Style::Positive),
            });
        }
        Some(Input { arguments, layout: 0 })
    }

    /// The elements of each argument, if its dynamic sizes are one.
    fn element_counts(&self) -> impl Iterator<Item = usize> {
        self.body.args.iter().map(|arg| {
            arg.ty()
                .at_vscale(VSCALES[VSCALES.len() - 1])
                .in_parts()
                .shape()
                .iter()
                .fold(1usize, |n, &size| n.saturating_mul(size.max(1) as usize))
        })
    }

    /// Whether the static sizes alone make the arguments too large to hold.
    pub fn is_too_large(&self) -> bool {
        self.element_counts().any(|count| count > MAX_ELEMENTS)
            || self.element_counts().sum::<usize>() > MAX_TOTAL_ELEMENTS
    }

    /// Whether they leave time for only a few inputs.
    pub fn is_large(&self) -> bool {
        self.element_counts().fold(0, usize::saturating_add) >= MANY_ELEMENTS
    }

    /// An input of this kind, with 3 for each free size. It takes the turn of the first usual style.
    pub fn draw_mild(&mut self, kind: Mild) -> Input {
        self.drawn = 1;
        let (count, mut choices) = (self.body.args.len(), Choices::new());
        let argument = |position: usize| {
            let (ty, shape) = (self.body.args[position].ty(), self.shape(position, Some(3), &mut choices));
            let encode = |&number: &i8| convert(number as u64, &Type::Int(64), ty.part());
            let numbers: Vec<u64> = kind.numbers(ty).iter().map(encode).collect();
            fill(ty, &shape, || numbers[self.rng.usize(..numbers.len())])
        };
        Input { arguments: (0..count).map(argument).collect(), layout: kind.layout() }
    }

    /// Every input, if the arguments have 16 bits or fewer in all.
    pub fn all(&self) -> Option<impl Iterator<Item = Input> + use<'a>> {
        let types = || self.body.args.iter().map(|arg| arg.ty());
        let bits = |ty: &Type| {
            let mut sizes = ty.shape().iter().map(|&size| u64::try_from(size).ok());
            sizes.try_fold(u64::from(ty.element().width().filter(|_| !ty.is_unranked())?), |bits, size| {
                bits.checked_mul(size?)
            })
        };
        let total =
            types().try_fold(0u64, |total, ty| total.checked_add(bits(ty)?)).filter(|&total| total <= 16)?;
        let body = self.body;
        Some((0..1u64 << total).map(move |mut rest| {
            let argument = |ty: &Type| {
                let width = ty.element().width().unwrap_or(1);
                let shape: Vec<usize> = ty.shape().iter().map(|&size| size as usize).collect();
                fill(ty, &shape, || {
                    let bits = rest & mask(width);
                    rest >>= width;
                    bits
                })
            };
            Input { arguments: body.args.iter().map(|arg| arg.ty()).map(argument).collect(), layout: 0 }
        }))
    }

    /// A fresh input.
    pub fn draw(&mut self) -> Input {
        let (turn, mut choices) = (self.drawn, Choices::new());
        self.drawn += 1;
        // A generator knows the `vscale` of each world.
        let world = (turn + turn / WORLDS) % WORLDS;
        self.vscale = vscale_of(with_nth_vscale(0, world));
        // Sizes that nothing is known to tie together often still have to be equal.
        let common = (turn % 3 == 0).then(|| self.size());
        let mut arguments = Vec::with_capacity(self.body.args.len());
        for position in 0..self.body.args.len() {
            let style = match turn {
                0..8 => STYLES[turn],
                8..12 => Style::Uniform(turn == 8 || (turn > 9 && self.rng.bool())),
                12..20 => STYLES[turn - 12],
                _ => STYLES[self.rng.usize(..STYLES.len())],
            };
            let ty = self.body.args[position].ty();
            arguments.push(match self.pins.get(position) {
                Some(Pin::Value(values)) => {
                    Scalar::new(values[world] as u64 & mask(ty.width().unwrap_or(64))).into()
                }
                Some(Pin::Shape(sizes)) => {
                    let shape: SmallVec<[usize; 6]> = sizes.iter().map(|size| size[world] as usize).collect();
                    self.argument(ty, &shape, style)
                }
                Some(Pin::Free) => self.argument(ty, &[], style),
                None => {
                    let shape = self.shape(position, common, &mut choices);
                    self.argument(ty, &shape, style)
                }
            });
        }
        // The layout also seeds what opaque ops give, and only programs without pins have those.
        let layouts = if self.pins.is_empty() { 1 << 16 } else { 256 };
        Input {
            arguments,
            layout: if turn == 0 { 0 } else { with_nth_vscale(self.rng.u64(..layouts), world) },
        }
    }

    /// `input` with one argument, or one size wherever it appears, drawn again.
    pub fn vary(&mut self, input: &Input) -> Input {
        let mut varied = input.clone();
        self.vscale = vscale_of(input.layout);
        let Some(position) = self.rng.choice(0..input.arguments.len()) else { return self.draw() };
        let style = STYLES[self.rng.usize(..STYLES.len())];
        let free = self.sizes.get(position).and_then(|sizes| self.rng.choice(sizes)).copied();
        let resized = free
            .filter(|size| matches!(size, Size::Free(..)) && self.rng.bool())
            .map(|size| (size, self.size()));
        for (i, argument) in varied.arguments.iter_mut().enumerate() {
            let lanes =
                self.body.args[i].ty().in_parts().shape().len() - self.body.args[i].ty().shape().len();
            let old = &argument.shape()[..argument.shape().len().saturating_sub(lanes)];
            let mut shape = old.to_vec();
            if let Some((class, new)) = resized {
                shape
                    .iter_mut()
                    .zip(&self.sizes[i])
                    .filter(|(_, size)| **size == class)
                    .for_each(|(old, _)| *old = new);
            }
            if (i == position || shape != old) && fits(&shape) {
                *argument = self.argument(self.body.args[i].ty(), &shape, style);
            }
        }
        varied
    }

    /// The nearest thing to `old` that an argument of another type or shape can hold.
    pub fn adapt(&mut self, known: &[Option<(&Val, &Type)>], layout: u64) -> Input {
        self.vscale = vscale_of(layout);
        let mut choices = Choices::new();
        for (sizes, (old, _)) in
            self.sizes.iter().zip(known).filter_map(|(sizes, old)| Some((sizes, (*old)?)))
        {
            choices.extend(sizes.iter().copied().zip(old.shape().iter().copied()));
        }
        let argument = |(position, old): (usize, &Option<(&Val, &Type)>)| {
            let (ty, shape) = (self.body.args[position].ty(), self.shape(position, Some(2), &mut choices));
            match old.filter(|(old, _)| !old.elements().is_empty()) {
                Some((old, from)) => {
                    let mut elements = old.elements().iter().cycle();
                    fill(&ty.at_vscale(self.vscale), &shape, || {
                        convert(elements.next().map_or(0, |x| x.bits), from.part(), ty.part())
                    })
                }
                None => self.argument(ty, &shape, Style::Moderate),
            }
        };
        Input { arguments: known.iter().enumerate().map(argument).collect(), layout }
    }

    fn size(&mut self) -> usize {
        match self.rng.u8(..16) {
            0 if self.drawn > 4 => 0,
            1..=3 if !self.static_sizes.is_empty() => {
                self.static_sizes[self.rng.usize(..self.static_sizes.len())]
            }
            4..=6 => self.rng.usize(5..=17),
            _ => self.rng.usize(1..=4),
        }
    }

    fn shape(&mut self, position: usize, common: Option<usize>, choices: &mut Choices) -> Vec<usize> {
        let mut shape = Vec::new();
        if self.body.args[position].ty().is_unranked() {
            return self.unranked_shape(common);
        }
        for size in self.sizes[position].clone() {
            shape.push(match (size, choices.iter().find(|(known, _)| *known == size)) {
                (Size::Fixed(fixed), _) => fixed as usize,
                (_, Some(&(_, chosen))) => chosen,
                (_, None) => {
                    choices.push((size, common.unwrap_or_else(|| self.size())));
                    choices[choices.len() - 1].1
                }
            });
        }
        if !fits(&shape) {
            let declared = self.body.args[position].ty().shape();
            shape
                .iter_mut()
                .zip(declared)
                .filter(|(_, size)| **size == DYNAMIC)
                .for_each(|(size, _)| *size = 1);
        }
        shape
    }

    /// Mostly one that the program may cast an unranked value to.
    fn unranked_shape(&mut self, common: Option<usize>) -> Vec<usize> {
        let mut casts = Vec::new();
        self.body.walk(&mut |op| {
            let is_from_unranked = op.operands.first().is_some_and(|source| source.ty().is_unranked());
            casts.extend(
                op.results.iter().filter_map(|result| result.ty().as_shaped()).filter(|_| is_from_unranked),
            );
        });
        let any = vec![DYNAMIC; self.rng.usize(..4)];
        let sizes =
            self.rng.choice(casts).filter(|_| self.rng.u8(..4) > 0).map_or(any, |cast| cast.shape.clone());
        let shape: Vec<usize> = sizes
            .iter()
            .map(|&size| size.try_into().ok().or(common).unwrap_or_else(|| self.size()))
            .collect();
        if fits(&shape) { shape } else { Vec::new() }
    }

    fn argument(&mut self, ty: &Type, shape: &[usize], style: Style) -> Val {
        // A lone zero is no help to a reduction, and an index is mostly a size or a position.
        let style = match (style, ty) {
            (Style::Sparse, Type::Index) => return Scalar::new(self.rng.u64(..3)).into(),
            (Style::Sparse, _) if shape.is_empty() => Style::Boundary,
            _ => style,
        };
        let ty = &*ty.at_vscale(self.vscale);
        if ty.has_parts() {
            let mut parts =
                std::iter::repeat_with(|| self.palette.draw_parts(&mut self.rng, style, ty)).flatten();
            return fill(ty, shape, || parts.next().unwrap_or(0));
        }
        fill(ty, shape, || self.palette.draw(&mut self.rng, style, ty.scalar()))
    }
}

fn fits(shape: &[usize]) -> bool {
    shape.iter().fold(1usize, |count, &size| count.saturating_mul(size.max(1))) <= MAX_ELEMENTS
}

/// A vector has the shape of its type. The dimensions of a memref's vectors, and that of an element's parts, come
/// after `shape`.
fn fill(ty: &Type, shape: &[usize], mut bits: impl FnMut() -> u64) -> Val {
    if !ty.has_elements() && !ty.has_parts() {
        return Scalar::new(bits()).into();
    }
    let (shape, lanes) = match ty.is(Container::Vector) {
        true => (&[][..], ty.shape()),
        false => (shape, if ty.is_memref_of_vectors() { ty.element().shape() } else { &[] }),
    };
    let shape: SmallVec<[usize; 6]> = shape
        .iter()
        .copied()
        .chain(lanes.iter().map(|&size| size as usize))
        .chain(ty.has_parts().then_some(2))
        .collect();
    Tensor::new(&shape, (0..shape.iter().product()).map(|_| Scalar::new(bits())).collect()).into()
}

/// The same number in another type, as nearly as that allows.
fn convert(bits: u64, from: &Type, to: &Type) -> u64 {
    let signed = crate::interp::sign_extend(bits, from.width().unwrap_or(64));
    match (from, to) {
        _ if from == to => bits,
        (Type::Float(from), Type::Float(to)) => to.encode(from.decode(bits)),
        (_, Type::Float(to)) => to.encode(signed as f64),
        _ => signed as u64 & mask(to.width().unwrap_or(64)),
    }
}
