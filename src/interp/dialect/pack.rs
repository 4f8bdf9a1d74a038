//! `pack` and `unpack`, which releases before 21 keep in `tensor`.

use super::tensor::produce;
use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, dims_attr, form, operand_type};
use crate::interp::machine::{Flow, Machine, Slot, Slots, Stop, require};
use crate::interp::table::{Table, entry};
use crate::interp::value::{Dims, Tensor, Val, Window};
use crate::ir::Op;

pub(super) const OPS: Table = &[
    entry("linalg.pack").with("inner_dims_pos outer_dims_perm static_inner_tiles").means(pack),
    entry("tensor.pack").with("inner_dims_pos outer_dims_perm static_inner_tiles").means(pack),
    entry("linalg.unpack").with("inner_dims_pos outer_dims_perm static_inner_tiles").means(unpack),
    entry("tensor.unpack").with("inner_dims_pos outer_dims_perm static_inner_tiles").means(unpack),
];

/// How the points of a plain tensor lie in a packed one.
struct Tiling {
    /// For each outer dimension of the packed tensor, the plain dimension.
    outer: Vec<usize>,
    /// For each tile, the plain dimension.
    tiled: Vec<usize>,
    tiles: Mixed,
}

impl Tiling {
    fn new(op: &Op, plain_rank: usize, tiles: Slots) -> Compiled<Tiling> {
        let mut outer = op
            .attr("outer_dims_perm")
            .map_or(Ok(Vec::new()), |_| dims_attr(op, "outer_dims_perm", plain_rank))?;
        if outer.is_empty() {
            outer.extend(0..plain_rank);
        }
        let (tiled, tiles) = (
            dims_attr(op, "inner_dims_pos", plain_rank)?,
            Mixed::from_attr(op, "static_inner_tiles", tiles)?,
        );
        if outer.len() == plain_rank && tiled.len() == tiles.constants.len() {
            Ok(Tiling { outer, tiled, tiles })
        } else {
            Err(form(op))
        }
    }

    /// The tile size of each plain dimension, once the two shapes are seen to fit together.
    fn steps(&self, m: &mut Machine<'_>, plain: &[i64], packed: &[i64]) -> Flow<Dims> {
        if plain.len() != self.outer.len() {
            return Err(Stop::Malformed);
        }
        let tiles = self.tiles.get(m)?;
        require(tiles.iter().all(|&tile| tile > 0), "a tile size is not positive")?;
        let mut steps = Dims::from_elem(1, plain.len());
        self.tiled.iter().zip(&tiles).for_each(|(&dim, &tile)| steps[dim] = tile);
        let (outer, inner) = packed.split_at_checked(plain.len()).ok_or(Stop::Malformed)?;
        // Releases differ on whether there may be whole tiles of padding.
        let fits = self.outer.iter().zip(outer).all(|(&dim, &count)| {
            let needed = (plain[dim] as u64).div_ceil(steps[dim] as u64) as i64;
            count == needed || (count > needed && !m.is_before() && self.tiled.contains(&dim))
        });
        require(fits && *inner == tiles[..], "a packed shape disagrees with the plain one").map(|()| steps)
    }
}

fn contents(m: &mut Machine<'_>, slot: Slot) -> Flow<Tensor> {
    match m.registers[slot].clone() {
        Val::MemRef(view) => m.read_all(&view),
        _ => m.tensor(slot),
    }
}

/// An op that computes a tensor from its first two operands, and returns it or stores it in the second.
pub(super) fn relayout<'ir>(
    c: &mut Compiler<'ir>,
    op: &'ir Op,
    compute: impl Fn(&mut Machine<'_>, &Tensor, &[i64]) -> Flow<Tensor> + 'ir,
) -> Compiled<Action<'ir>> {
    let ([source, destination], _) = c.operands(op)?;
    let compute = move |m: &mut Machine<'_>| {
        let (source, destination) = (contents(m, source)?, contents(m, destination)?);
        compute(m, &source, &Window::of(&destination).sizes)
    };
    if op.results.is_empty() {
        return run(move |m| compute(m).and_then(|result| m.write_all(&*m.memory(destination)?, &result)));
    }
    produce(c, op, move |m, _| compute(m))
}

fn pack<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let [_, _, padding, tiles] = c.segments(op)?;
    let tiling = Tiling::new(op, operand_type(op, 0)?.shape().len(), tiles)?;
    relayout(c, op, move |m, source, packed| {
        let plain = Window::of(source);
        let steps = tiling.steps(m, &plain.sizes, packed)?;
        m.tabulate(packed, |m, point| {
            let mut at = Dims::from_elem(0, steps.len());
            tiling.outer.iter().zip(point).for_each(|(&dim, tile)| at[dim] = tile.saturating_mul(steps[dim]));
            tiling
                .tiled
                .iter()
                .zip(&point[steps.len()..])
                .for_each(|(&dim, inside)| at[dim] = at[dim].saturating_add(*inside));
            match (plain.locate(&at), padding.first()) {
                (Ok(position), _) => Ok(source.elements()[position as usize]),
                (Err(_), Some(&padding)) => m.scalar(padding),
                (Err(_), None) => Err(Stop::Violation("a tile is incomplete and there is no padding value")),
            }
        })
    })
}

fn unpack<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let tiling = Tiling::new(op, operand_type(op, 1)?.shape().len(), c.operands::<2>(op)?.1)?;
    relayout(c, op, move |m, source, plain| {
        let packed = Window::of(source);
        let steps = tiling.steps(m, plain, &packed.sizes)?;
        m.tabulate(plain, |_, point| {
            let outer = tiling.outer.iter().map(|&dim| point[dim] / steps[dim]);
            let at: Dims = outer.chain(tiling.tiled.iter().map(|&dim| point[dim] % steps[dim])).collect();
            Ok(source.elements()[packed.position(&at) as usize])
        })
    })
}
