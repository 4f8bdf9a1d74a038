//! Mutations of an op's name and attributes.

use super::{Mutator, Site};
use crate::generate::Choices;
use crate::interp::Form;
use crate::ir::{AffineExpr, Attr, DYNAMIC, IntegerSet, NamedAttr, Op, Type};

/// Whether another value would break the op's structure, and not ask for something else.
fn is_structural(attr: &NamedAttr) -> bool {
    attr.name.ends_with("egmentSizes") || ["sym_name", "function_type"].contains(&attr.name.as_str())
}

/// Whether its attributes decide a payload or maps, which would go stale.
fn is_fixed(op: &Op) -> bool {
    op.has_implied_payload() && op.body().is_some()
}

impl Mutator<'_, '_> {
    pub(super) fn replace(&mut self, site: &mut Site<'_>) -> Option<()> {
        let op = site.op();
        if let (Some(Form::Same(_) | Form::Divide | Form::Shift), [first, ..]) = (op.form(), &op.operands[..])
        {
            let other = self.g.row(first.ty().element());
            return (op.operands.len() == other.form.operand_count() && op.name != other.name)
                .then(|| (op.name, op.attrs) = (other.name.into(), Vec::new()));
        }
        let other = self.g.choose.any(self.library.alike(op))?;
        (op.name, op.attrs) = (other.name.clone(), other.attrs.clone());
        Some(())
    }

    pub(super) fn nudge(&mut self, site: &mut Site<'_>) -> Option<()> {
        let op = Some(site.op()).filter(|op| !is_fixed(op))?;
        if op.name == "arith.constant" && op.results[0].ty().element().width().is_some() {
            op.attrs = Op::constant(op.results[0].ty(), self.number(op.results[0].ty().element())).attrs;
        } else if op.form().is_some() && !op.operands.is_empty() && op.attr("predicate").is_none() {
            self.g.menu.flags = 100;
            *op = self.g.flagged(op.clone());
        } else {
            let attr = self.g.choose.any(op.attrs.iter_mut().filter(|attr| !is_structural(attr)))?;
            nudge(self.g.choose, &mut attr.value)?;
        }
        Some(())
    }

    pub(super) fn borrow(&mut self, site: &mut Site<'_>) -> Option<()> {
        let op = Some(site.op()).filter(|op| !is_fixed(op))?;
        let other = &self.library.any_named(self.g.choose, &op.name)?.op;
        let differs =
            |attr: &&NamedAttr| !is_structural(attr) && op.attr(&attr.name) != other.attr(&attr.name);
        let name = self.g.choose.any(op.attrs.iter().chain(&other.attrs).filter(differs))?.name.clone();
        op.remove_attr(&name);
        op.attrs.extend(other.attrs.iter().find(|attr| attr.name == name).cloned());
        Some(())
    }
}

fn nudge(choose: &mut Choices<'_>, attr: &mut Attr) -> Option<()> {
    let step = choose.pick(&[1, -1, 2]);
    match attr {
        Attr::Int(value, Type::Int(1)) => *value ^= 1,
        Attr::Int(value, _) => *value = value.wrapping_add(step),
        Attr::Float(bits, format) => {
            *bits = format.encode(choose.pick(&[0.0, -0.0, 1.0, -1.0, 0.5, f64::INFINITY]))
        }
        Attr::Dense(ty, bits) if ty.element().width().is_some() => *choose.any(bits.iter_mut())? ^= 1,
        Attr::DenseArray(_, values) if values.len() > 1 && choose.chance(30) => {
            let (first, second) = (choose.below(values.len()), choose.below(values.len()));
            values.swap(first, second);
        }
        Attr::DenseArray(_, values) => {
            let value = choose.any(values.iter_mut().filter(|value| **value != DYNAMIC))?;
            *value = value.saturating_add(step).max(0);
        }
        Attr::Array(elements) => {
            let element = choose.any(elements.iter_mut())?;
            nudge(choose, element)?;
        }
        Attr::Map(map) | Attr::Set(IntegerSet { map, .. }) if !map.results.is_empty() => {
            let (first, second) = (choose.below(map.results.len()), choose.below(map.results.len()));
            // A divisor must stay positive.
            let shifted = |leaf: &AffineExpr| match *leaf {
                AffineExpr::Const(value @ 1..) => AffineExpr::Const(value.saturating_add(step).max(1)),
                AffineExpr::Const(value) => AffineExpr::Const(value.saturating_add(step)),
                _ => leaf.clone(),
            };
            match first == second {
                true => map.results[first] = map.results[first].map_leaves(&shifted),
                false => map.results.swap(first, second),
            }
        }
        _ => return None,
    }
    Some(())
}
