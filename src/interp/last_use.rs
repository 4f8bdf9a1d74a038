//! The fast path for updating a large tensor: an op that is the last to use it takes it out of its register,
//! and so can change it in place. Without this, a tiled loop would copy its whole result for each tile.

use super::compile::Compiler;
use super::machine::{Machine, Slot, Vals};
use super::value::Val;
use crate::ir::{Container, Op, Value};
use std::cell::OnceCell;

/// Tensors below this multiple of [`super::Rules::bulk`] stay in their registers, where a witness and the
/// reducer look for them.
const IN_PLACE_FACTOR: usize = 256;

#[inline]
fn is_large(m: &Machine<'_>, slot: Slot) -> bool {
    matches!(&m.registers[slot], Val::Tensor(tensor) if m.is_bulk(tensor.len() / IN_PLACE_FACTOR))
}

/// Lets go of a value that nothing will read, so that it does not keep a tensor shared.
pub(super) fn forget_if_large(m: &mut Machine<'_>, slot: Slot) {
    if is_large(m, slot) {
        m.registers[slot] = Val::Poison;
    }
}

/// Which operands of one op are not used again. That is worked out when the op first meets a large tensor.
pub(super) struct LastUses<'ir> {
    function: &'ir Op,
    op: &'ir Op,
    is_last: OnceCell<Vec<bool>>,
}

impl<'ir> LastUses<'ir> {
    pub fn of(c: &Compiler<'ir>, op: &'ir Op) -> Self {
        LastUses { function: c.function, op, is_last: OnceCell::new() }
    }

    /// The operand at `position`, whose register is `slot`.
    #[inline]
    pub fn take(&self, m: &mut Machine<'_>, position: usize, slot: Slot) -> Val {
        if is_large(m, slot) && self.is_last(position) {
            std::mem::replace(&mut m.registers[slot], Val::Poison)
        } else {
            m.registers[slot].clone()
        }
    }

    /// The op's last operands, whose registers are `slots`.
    #[inline]
    pub fn take_all(&self, m: &mut Machine<'_>, slots: &[Slot]) -> Vals {
        let first = self.op.operands.len().saturating_sub(slots.len());
        slots.iter().zip(first..).map(|(&slot, position)| self.take(m, position, slot)).collect()
    }

    fn is_last(&self, position: usize) -> bool {
        let all =
            || self.op.operands.iter().map(|value| is_last_use(self.function, self.op, value)).collect();
        self.is_last.get_or_init(all).get(position) == Some(&true)
    }
}

/// Whether the tensor is defined anew each time before `user` runs, and read by nothing after it.
fn is_last_use(function: &Op, user: &Op, tensor: &Value) -> bool {
    let uses_in = |op: &Op| {
        let mut count = 0;
        op.walk(&mut |op| count += op.operands.iter().filter(|&operand| operand == tensor).count());
        count
    };
    let mut is_last = false;
    function.walk(&mut |parent| {
        for block in parent.blocks() {
            let Some(at) = block.ops.iter().position(|op| std::ptr::eq(op, user)) else { continue };
            let earlier = &block.ops[..at];
            // The shared outputs of `scf.forall` live on from one iteration to the next.
            let is_argument =
                block.args.contains(tensor) && parent.entry().is_some_and(|entry| entry.name != "scf.forall");
            let is_local = is_argument || earlier.iter().any(|op| op.results.contains(tensor));
            is_last = is_local && uses_in(function) == earlier.iter().map(uses_in).sum::<usize>() + 1;
        }
    });
    is_last && tensor.ty().is(Container::Tensor)
}
