//! Writes a condition in SMT-LIB's theories of bit-vectors and floats.

use super::term::Node;
use super::{Arithmetic, Formulas, Operator, Script, Sort, Term};
use crate::ir::FloatType;
use rustc_hash::FxHashMap;
use std::time::Duration;

/// A solver turns each operator into a circuit, at about this pace.
const TIME_PER_GATE: Duration = Duration::from_micros(2);

/// An operator with more gates than this is costly.
const COSTLY: u32 = 2_000;

/// `parts` ends with the condition.
pub(super) fn script(formulas: &Formulas, parts: &[Term]) -> Script {
    Writer::new(formulas, true).script(parts)
}

/// The same with unknown functions for the costly operators, which is enough if the pass changed none of them.
pub(super) fn script_without_costly_operators(formulas: &Formulas, parts: &[Term]) -> Option<Script> {
    let has_costly = parts.iter().any(|&part| gates(formulas, part) > COSTLY);
    has_costly.then(|| Writer::new(formulas, false).script(parts))
}

/// A rough size of the circuit for a term's operator.
fn gates(formulas: &Formulas, term: Term) -> u32 {
    use Arithmetic::{Mul, SDiv, SRem, UDiv, URem};
    let (node, width) = (formulas.node(term), formulas.width(term));
    match node.operator {
        Operator::Arithmetic(Mul) => {
            3 * width * formulas.value(node.operands[1]).map_or(width, |factor| factor.count_ones())
        }
        Operator::Arithmetic(UDiv | URem | SDiv | SRem) => 6 * width * width,
        Operator::Float("fp.div" | "fp.sqrt" | "fp.fma", _) => 30 * width * width,
        Operator::Float("fp.mul", _) => 12 * width * width,
        Operator::Float(_, rounding) | Operator::Convert(_, rounding) if !rounding.is_empty() => 200 * width,
        _ => 3 * width,
    }
}

/// The bits of the exponent and of the significand.
fn indices(format: FloatType) -> String {
    let precision = format.fraction_bits() + 1;
    format!("{} {precision}", format.width() - precision)
}

fn sort_text(sort: Sort) -> String {
    match sort {
        Sort::Bool => "Bool".into(),
        Sort::Bits(width) => format!("(_ BitVec {width})"),
        Sort::Float(format) => format!("(_ FloatingPoint {})", indices(format)),
    }
}

struct Writer<'a> {
    formulas: &'a Formulas,
    is_exact: bool,
    text: String,
    /// What stands for each term that has been written.
    names: FxHashMap<Term, String>,
    functions: FxHashMap<(Operator, Vec<Sort>, Sort), String>,
    variables: usize,
    gates: u32,
}

impl<'a> Writer<'a> {
    fn new(formulas: &'a Formulas, is_exact: bool) -> Self {
        let (text, names, functions) = Default::default();
        Writer { formulas, is_exact, text, names, functions, variables: 0, gates: 0 }
    }

    fn script(mut self, parts: &[Term]) -> Script {
        for &part in parts {
            let name = self.write(part);
            self.names.insert(part, name);
        }
        let condition = parts.last().map_or("true", |condition| &self.names[condition]);
        let has_floats = parts.iter().any(|&part| matches!(self.formulas.sort(part), Sort::Float(_)));
        Script {
            logic: match (has_floats, self.functions.is_empty()) {
                (false, true) => "QF_BV",
                (false, false) => "QF_UFBV",
                (true, true) => "QF_BVFP",
                (true, false) => "ALL",
            },
            text: format!("{}(assert {condition})\n", self.text),
            variables: self.variables,
            is_exact: self.is_exact,
            least_time: TIME_PER_GATE * self.gates,
        }
    }

    /// Writes what the term needs, and gives what stands for it.
    fn write(&mut self, term: Term) -> String {
        let (node, gates) = (self.formulas.node(term), gates(self.formulas, term));
        let (name, sort) = (format!("t{}", self.names.len()), sort_text(node.sort));
        let operands = Vec::from_iter(node.operands.iter().map(|operand| &*self.names[operand])).join(" ");
        let is_unknown = matches!(node.operator, Operator::Unknown(_)) || (gates > COSTLY && !self.is_exact);
        self.gates = self.gates.saturating_add(if is_unknown { 0 } else { gates });
        let function = match (node.operator, node.sort, node.operands.first().map(|&a| self.formulas.sort(a)))
        {
            (Operator::Constant(truth), Sort::Bool, _) => return (truth == 1).to_string(),
            (Operator::Constant(bits), Sort::Bits(width), _) => return format!("(_ bv{bits} {width})"),
            (Operator::Variable(_), ..) => {
                let name = format!("v{}", self.variables);
                self.variables += 1;
                self.text += &format!("(declare-const {name} {sort})\n");
                return name;
            }
            (Operator::AsBits, _, Some(Sort::Float(format))) => {
                let (nan, width, indices) = (format.quiet_nan(), format.width(), indices(format));
                self.text += &format!(
                    "(declare-const {name} {sort})\n(assert (ite (fp.isNaN {operands}) \
                     (= {name} (_ bv{nan} {width})) (= ((_ to_fp {indices}) {name}) {operands})))\n"
                );
                return name;
            }
            _ if is_unknown => self.unknown_function(&node),
            _ => self.function(&node),
        };
        self.text += &format!("(define-fun {name} () {sort} ({function} {operands}))\n");
        name
    }

    fn unknown_function(&mut self, node: &Node) -> String {
        let sorts = Vec::from_iter(node.operands.iter().map(|&operand| self.formulas.sort(operand)));
        let name = format!("f{}", self.functions.len());
        let parameters = Vec::from_iter(sorts.iter().copied().map(sort_text)).join(" ");
        let declare = || {
            self.text += &format!("(declare-fun {name} ({parameters}) {})\n", sort_text(node.sort));
            name
        };
        self.functions.entry((node.operator, sorts, node.sort)).or_insert_with(declare).clone()
    }

    /// What stands before the operands.
    fn function(&self, node: &Node) -> String {
        let (width, indices) = match node.sort {
            Sort::Bool => (1, String::new()),
            Sort::Bits(width) => (width, width.to_string()),
            Sort::Float(format) => (format.width(), indices(format)),
        };
        let added = || width - self.formulas.width(node.operands[0]);
        match node.operator {
            Operator::Not => "not".into(),
            Operator::And => "and".into(),
            Operator::Or => "or".into(),
            Operator::IfThenElse => "ite".into(),
            Operator::Equal => "=".into(),
            Operator::UnsignedLess => "bvult".into(),
            Operator::SignedLess => "bvslt".into(),
            Operator::Arithmetic(operator) => <&str>::from(operator).into(),
            Operator::Extract(low) => format!("(_ extract {} {low})", low + width - 1),
            Operator::ZeroExtend => format!("(_ zero_extend {})", added()),
            Operator::SignExtend => format!("(_ sign_extend {})", added()),
            Operator::AsFloat => format!("(_ to_fp {indices})"),
            Operator::Float(name, rounding) => format!("{name} {rounding}"),
            Operator::Convert(name, rounding) => format!("(_ {name} {indices}) {rounding}"),
            other => unreachable!("{other:?} is no function of SMT-LIB"),
        }
    }
}
