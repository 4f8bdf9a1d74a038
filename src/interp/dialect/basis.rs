//! `affine.linearize_index` and `affine.delinearize_index`.

use crate::interp::code::{Action, run};
use crate::interp::compile::{Compiled, Compiler, Mixed, form, ints_attr};
use crate::interp::machine::{Flow, Machine, Slot, Slots, require};
use crate::interp::table::{Table, entry};
use crate::interp::value::{Dims, Scalar};
use crate::ir::{DYNAMIC, Op};

pub(super) const OPS: Table = &[
    entry("affine.linearize_index").with("disjoint static_basis").means(linearize),
    entry("affine.delinearize_index").with("static_basis").means(delinearize),
];

/// A basis, with its outer bound apart since that takes no part in the formula.
struct Basis {
    outer: Option<Mixed>,
    inner: Mixed,
}

impl Basis {
    fn new(op: &Op, indices: usize, operands: &[Slot]) -> Compiled<Basis> {
        let constants = ints_attr(op, "static_basis")?;
        let outer_count =
            (constants.len() + 1).checked_sub(indices).filter(|&count| count <= 1 && indices > 0);
        let (outer, inner) = constants.split_at(outer_count.ok_or_else(|| form(op))?);
        let (first, rest) =
            operands.split_at_checked(usize::from(outer == [DYNAMIC])).ok_or_else(|| form(op))?;
        let outer = (!outer.is_empty()).then(|| Mixed::new(op, outer, Slots::from(first))).transpose()?;
        Ok(Basis { outer, inner: Mixed::new(op, inner, rest.into())? })
    }

    /// The outer bound, where it binds.
    fn binding(&self, m: &Machine<'_>) -> Option<&Mixed> {
        self.outer.as_ref().filter(|_| m.is_before() && !m.rules.literal_indices)
    }

    fn outer(&self, m: &mut Machine<'_>) -> Flow<Option<i64>> {
        self.binding(m).map(|outer| Ok(outer.get(m)?[0])).transpose()
    }

    /// The inner elements and the outer bound, for a run on symbols.
    fn scalars(&self, m: &Machine<'_>) -> Flow<(Vec<Scalar>, Option<Scalar>)> {
        let outer = self.binding(m).map(|outer| Ok(outer.scalars(m)?[0])).transpose()?;
        Ok((self.inner.scalars(m)?, outer))
    }
}

/// Requires, before a pass, what only one reading of the op's description requires.
fn precondition(m: &mut Machine<'_>, holds: bool, otherwise: &'static str) -> Flow {
    m.seen.index_precondition |= !holds;
    require(holds || !m.is_before() || m.rules.literal_indices, otherwise)
}

/// The product of the factors other than zero, which bounds every partial product.
fn product(factors: impl IntoIterator<Item = i64>) -> Option<i64> {
    factors.into_iter().filter(|&factor| factor != 0).try_fold(1i64, i64::checked_mul)
}

fn linearize<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let ([indices, operands], (result, _)) = (c.segments(op)?, c.result(op)?);
    let (basis, disjoint) = (Basis::new(op, indices.len(), &operands)?, op.has_flag("disjoint"));
    run(move |m| {
        if m.has_symbols(&indices) || m.has_symbols(&operands) {
            return m.linearize_symbols(&indices, basis.scalars(m)?, disjoint, result);
        }
        let (indices, inner, outer) = (m.indices(&indices)?, basis.inner.get(m)?, basis.outer(m)?);
        if disjoint {
            let inside = indices[1..].iter().zip(&inner).all(|(index, &bound)| (0..bound).contains(index));
            require(inside, "an index of a disjoint linearization is outside its bound")?;
        }
        // The description lets a canonicalization use the outer bound even without `disjoint`.
        let inside = outer.is_none_or(|bound| (bound >= 0 || !disjoint) && indices[0] < bound);
        precondition(m, inside, "an index is outside the outer bound")?;
        let mut are_terms_exact = product(inner.iter().map(|bound| bound.saturating_abs())).is_some();
        let mut fits = product(inner.iter().chain(&outer).map(|bound| bound.saturating_abs())).is_some();
        let (mut stride, mut positive, mut negative) = (1i64, 0i128, 0i128);
        for (position, &index) in indices.iter().enumerate().rev() {
            let term = i128::from(index) * i128::from(stride);
            are_terms_exact &= i64::try_from(term).is_ok();
            let sum = if term > 0 { &mut positive } else { &mut negative };
            *sum = sum.wrapping_add(term);
            fits &= i64::try_from(*sum).is_ok();
            stride = stride.wrapping_mul(if position > 0 { inner[position - 1] } else { 1 });
        }
        if !fits && m.is_before() {
            // The order of the sum is open, but no reading excuses a term or a result that does not fit.
            require(are_terms_exact, "a linearization overflows")?;
            let step = |sum: i128, (&index, &bound): (&i64, &i64)| {
                sum.checked_mul(bound.into())?.checked_add(index.into())
            };
            let exact = indices[1..].iter().zip(&inner).try_fold(i128::from(indices[0]), step);
            require(exact.is_some_and(|exact| i64::try_from(exact).is_ok()), "a linearization overflows")?;
        }
        precondition(m, fits, "a linearization overflows")?;
        m.set(result, Scalar::index(positive.wrapping_add(negative) as i64))
    })
}

fn delinearize<'ir>(c: &mut Compiler<'ir>, op: &'ir Op) -> Compiled<Action<'ir>> {
    let (([linear], operands), results) = (c.operands(op)?, c.slots(&op.results));
    let basis = Basis::new(op, results.len(), &operands)?;
    run(move |m| {
        if m.has_symbols(&[linear]) || m.has_symbols(&operands) {
            return m.delinearize_symbols(linear, basis.scalars(m)?, &results);
        }
        let (mut rest, inner, outer) = (m.index(linear)?, basis.inner.get(m)?, basis.outer(m)?);
        require(inner.iter().chain(&outer).all(|&bound| bound > 0), "a basis element is not positive")?;
        let total = product(inner.iter().chain(&outer).copied());
        let is_exact = !m.is_before() || product(inner.iter().copied()).is_some();
        require(is_exact, "the product of a basis overflows")?;
        precondition(m, total.is_some(), "the product of a basis overflows")?;
        let inside = outer.is_none() || total.is_some_and(|total| (0..total).contains(&rest));
        precondition(m, inside, "an index is outside the outer bound")?;
        let mut digits = Dims::new();
        for &bound in inner.iter().rev() {
            digits.push(rest.rem_euclid(bound));
            rest = rest.div_euclid(bound);
        }
        digits.push(rest);
        m.set_all(&results, digits.into_iter().rev().map(|digit| Scalar::index(digit).into()))
    })
}
