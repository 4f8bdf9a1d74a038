//! How each release writes what an op is given. Attributes became operands in MLIR 20 and 21.

use super::Graph;
use crate::generate::Features;
use crate::ir::{Attr, Op, Type, Value};

/// Each feature that tells a release from the one before, with a function body that uses it.
pub(in crate::generate) const PROBES: &[(&str, &str)] = &[
    ("tosa shapes", r#"%r = "builtin.unrealized_conversion_cast"() : () -> !tosa.shape<1>"#),
    ("tosa 1.0", r#"%r = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>"#),
    (
        "tosa enums",
        r#"%r = "builtin.unrealized_conversion_cast"() {mode = #tosa.nan_mode<IGNORE>} : () -> i1"#,
    ),
];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Release {
    V19,
    V20,
    V21,
    V22,
}

/// The names that ops had before MLIR 21.
const OLDER_NAMES: &[(&str, &str)] = &[
    ("tosa.intdiv", "tosa.int_div"),
    ("tosa.reduce_product", "tosa.reduce_prod"),
    ("tosa.variable_read", "tosa.variable.read"),
    ("tosa.variable_write", "tosa.variable.write"),
];

impl Release {
    pub fn of(features: &Features) -> Release {
        let known = PROBES.iter().take_while(|(feature, _)| features.has(feature)).count();
        [Release::V19, Release::V20, Release::V21, Release::V22][known]
    }

    pub fn has(self, name: &str) -> bool {
        name != "tosa.fully_connected" || self < Release::V21
    }

    pub fn allows_unranked(self, op: &Op) -> bool {
        self >= Release::V21 || !["tosa.reshape", "tosa.pad"].contains(&op.name())
    }

    /// What it calls the op that the newest release calls `name`.
    pub fn name(self, name: &str) -> &str {
        OLDER_NAMES.iter().find(|(new, _)| *new == name && self < Release::V21).map_or(name, |(_, old)| old)
    }

    /// The attribute that holds a constant's elements.
    pub fn values(self) -> &'static str {
        if self >= Release::V21 { "values" } else { "value" }
    }

    /// A case of the enumeration `kind`.
    pub fn case(self, kind: &str, case: &str) -> Attr {
        if self >= Release::V22 {
            Attr::other(format!("#tosa.{kind}<{case}>"))
        } else {
            Attr::Str(case.into())
        }
    }
}

pub(super) fn flag(is_set: bool) -> Attr {
    Attr::Int(is_set.into(), Type::I1)
}

const IGNORE_NANS_PERCENT: u32 = 40;

impl Graph<'_, '_, '_> {
    pub(super) fn since(&self, release: Release) -> bool {
        self.menu.release >= release
    }

    /// Gives the op a list: as the attribute `name`, or from `release` on as its next operand.
    pub(super) fn with_list(&mut self, mut op: Op, name: &str, values: &[i64], release: Release) -> Op {
        if !self.since(release) {
            return op.with(name, Attr::i64_array(values.iter().copied()));
        }
        op.operands.push(self.shape(values));
        op
    }

    /// A `!tosa.shape` with these numbers.
    fn shape(&mut self, values: &[i64]) -> Value {
        if !self.since(Release::V22) || values.is_empty() || !self.chance(self.menu.computed_parameters) {
            return self.constant_shape(values);
        }
        let (step, cut) = (self.g.choose.range(0..=2), self.g.choose.below(values.len()));
        let moved = |by: i64| Vec::from_iter(values.iter().map(|value| value + by));
        let (name, left, right) = match self.g.choose.below(5) {
            0 => ("tosa.add_shape", moved(-step), vec![step; values.len()]),
            1 => ("tosa.sub_shape", moved(step), vec![step; values.len()]),
            2 => ("tosa.max_shape", moved(-step), moved(0)),
            3 if cut > 0 => ("tosa.concat_shape", values[..cut].into(), values[cut..].into()),
            _ => ("tosa.min_shape", moved(0), moved(step)),
        };
        let operands = [self.constant_shape(&left), self.constant_shape(&right)];
        self.g.push(Op::new(name, operands, [shape_type(values)]))
    }

    pub(super) fn constant_shape(&mut self, values: &[i64]) -> Value {
        let ty = Type::tensor([values.len() as i64], Type::Index);
        let elements = Attr::Dense(ty, values.iter().map(|&value| value as u64).collect());
        self.g.push(
            Op::new("tosa.const_shape", [], [shape_type(values)]).with(self.menu.release.values(), elements),
        )
    }

    /// Gives an op on floats a `nan_mode` now and then.
    pub(super) fn with_nan_mode(&mut self, op: Op) -> Op {
        match op.operands[0].ty().element().is_float()
            && self.since(Release::V20)
            && self.chance(IGNORE_NANS_PERCENT)
        {
            true => op.with("nan_mode", self.menu.release.case("nan_mode", "IGNORE")),
            false => op,
        }
    }

    /// One of the program's zero points if the type has 8 bits, and else 0.
    pub(super) fn zero_point(&mut self, element: &Type) -> i64 {
        let has_one = element.width() == Some(8) && !element.is_float();
        if has_one { self.g.choose.pick(&self.menu.zero_points) } else { 0 }
    }

    /// Gives the op a zero point for each of these fields and types. Before MLIR 21 they are the fields of an
    /// attribute of this `kind`, which only integers have.
    pub(super) fn with_zero_points(&mut self, mut op: Op, kind: &str, fields: [(&str, &Type); 2]) -> Op {
        let values = fields.map(|(_, element)| self.zero_point(element));
        if self.since(Release::V21) {
            for (value, (_, element)) in values.into_iter().zip(fields) {
                op.operands.push(self.zero_point_operand(value, element));
            }
        } else if !fields[0].1.is_float() && (values != [0, 0] || kind == "conv_quant" || self.g.rng.bool()) {
            let [(first, _), (second, _)] = fields;
            let text = format!("#tosa.{kind}<{first} = {}, {second} = {}>", values[0], values[1]);
            op.set_attr("quantization_info", Attr::other(text));
        }
        op
    }

    pub(super) fn zero_point_operand(&mut self, value: i64, element: &Type) -> Value {
        let element = element.quantized_storage().unwrap_or(element.clone());
        match element.width() == Some(8) {
            true => self.parameter(&[value], &element),
            false => self.integers(&[1], &[value], &element),
        }
    }

    /// A list of integers, or an argument in its place.
    pub(super) fn parameter(&mut self, values: &[i64], element: &Type) -> Value {
        let shape = [values.len() as i64];
        match self.chance(self.menu.computed_parameters) {
            true => self.g.argument(Type::tensor(shape, element.clone())),
            false => self.integers(&shape, values, element),
        }
    }
}

fn shape_type(values: &[i64]) -> Type {
    Type::Other(format!("!tosa.shape<{}>", values.len()).into())
}
