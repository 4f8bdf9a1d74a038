//! `linalg.softmax`, as the numerically stable formula that its description gives.

use super::pack::relayout;
use crate::interp::code::Action;
use crate::interp::compile::{Compiled, Compiler, form, int_attr, operand_type};
use crate::interp::machine::{Flow, Machine, require};
use crate::interp::scalar::Kernel;
use crate::interp::table::{Table, entry};
use crate::interp::terms::Terms;
use crate::interp::value::{Scalar, Tensor, Window};
use crate::ir::{Op, Type};
use ndarray::Axis;

pub(super) const OPS: Table = &[entry("linalg.softmax").with("dimension").means(softmax)];

fn softmax<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (dim, element) = (int_attr(op, "dimension")? as usize, operand_type(op, 0)?.element());
    let &Type::Float(format) = element else { return Err(form(op)) };
    let kernel = |name| Kernel::named(name, element, element);
    let (max, subtract, exp) = (kernel("arith.maximumf")?, kernel("arith.subf")?, kernel("math.exp")?);
    let (add, divide) = (kernel("arith.addf")?, kernel("arith.divf")?);
    let normalize = move |m: &mut Machine<'_>, row: &[Scalar]| -> Flow<Vec<Scalar>> {
        // A NaN or +inf makes the whole row NaN, however the maximum treats it.
        let lowest = Scalar::new(format.encode(f64::NEG_INFINITY));
        let largest = row.iter().try_fold(lowest, |largest, &x| max.combine(m, largest, x))?;
        let (mut powers, mut terms, mut sum) = (Vec::new(), Terms::default(), Scalar::new(0));
        for &x in row {
            let shifted = subtract.combine(m, x, largest)?;
            let power = exp.apply(m, [shifted; 3])?;
            if m.rules.free_choices {
                terms.note(&add, sum, power);
            }
            sum = add.combine(m, sum, power)?;
            powers.push(power);
        }
        let sum = terms.widen(&add, sum);
        powers.into_iter().map(|power| divide.combine(m, power, sum)).collect()
    };
    relayout(c, op, move |m, source, sizes| {
        require(*Window::of(source).sizes == *sizes && dim < sizes.len(), "a softmax's shapes disagree")?;
        m.shape(sizes)?;
        let mut result = source.array().clone();
        for mut row in result.lanes_mut(Axis(dim)) {
            let normalized = normalize(m, &row.to_vec())?;
            row.iter_mut().zip(normalized).for_each(|(cell, value)| *cell = value);
        }
        Ok(Tensor::from(result))
    })
}
