//! The built-in subject as a subject: flags, custom rewrites, panics and the verifier.

use super::Builtin;
use crate::ir::{Block, Module, Op, Type, Value};
use crate::rewrite::{Declined, Rewrite};
use crate::subject::{Outcome, Pipeline, Source, Subject, SubjectError};
use std::sync::Arc;

const PROGRAM: &str = r#"
"func.func"() <{function_type = (tensor<2xi8>) -> tensor<2xi8>, sym_name = "f"}> ({
^bb0(%t: tensor<2xi8>):
  %r = "linalg.generic"(%t) <{indexing_maps = [affine_map<(d0) -> (d0)>],
      iterator_types = [#linalg.iterator_type<parallel>], operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%x: i8):
    %s = "arith.addi"(%x, %x) : (i8, i8) -> i8
    "linalg.yield"(%s) : (i8) -> ()
  }) : (tensor<2xi8>) -> tensor<2xi8>
  "func.return"(%r) : (tensor<2xi8>) -> ()
}) : () -> ()"#;

/// A rewrite that edits the body of the function.
struct Edit(fn(&mut Block) -> Result<(), Declined>);

impl Rewrite for Edit {
    fn name(&self) -> &'static str {
        "edit"
    }

    fn rewrite(&self, module: &mut Module) -> Result<(), Declined> {
        self.0(module.body.ops[0].body_mut().unwrap())
    }
}

fn outcome(edit: fn(&mut Block) -> Result<(), Declined>) -> Outcome {
    Builtin::custom(Arc::new(Edit(edit))).rewrite_one(Source::Text(PROGRAM), &Pipeline::new("edit")).unwrap()
}

fn payload(function: &mut Block) -> &mut Block {
    function.ops[0].body_mut().unwrap()
}

fn resolve(flags: &[&str]) -> Result<String, SubjectError> {
    let flags: Vec<String> = flags.iter().map(|&flag| flag.to_owned()).collect();
    Ok(Builtin::new(&[])?.resolve(&flags)?.to_string())
}

#[test]
fn a_custom_rewrite_may_leave_change_decline_or_panic() {
    assert!(matches!(outcome(|_| Ok(())), Outcome::Unchanged));
    let multiply = |function: &mut Block| {
        payload(function).ops[0].name = "arith.muli".into();
        Ok(())
    };
    assert!(
        matches!(outcome(multiply), Outcome::Changed(module) if module.to_string().contains("arith.muli"))
    );
    assert!(matches!(outcome(|_| Err(Declined::new("no"))), Outcome::Declined(why) if why == "no"));
    let crash = outcome(|function| panic!("{} ops", function.ops.len()));
    assert!(matches!(crash, Outcome::Crash(crash) if crash.message == "2 ops"));
}

#[test]
fn the_verifier_names_the_slip() {
    type Slip = fn(&mut Block);
    let slips: [(Slip, &str); 8] = [
        (|function| payload(function).ops[0].operands[0] = Value::new(Type::Int(8)), "before its definition"),
        (|function| function.ops[1].operands[0] = payload(function).args[0].clone(), "returns values"),
        (|function| function.ops.insert(0, function.ops[0].clone()), "already defined"),
        (|function| payload(function).args.push(Value::new(Type::I1)), "one block argument for each operand"),
        (|function| payload(function).ops[1].operands.clear(), "one value for each output"),
        (|function| payload(function).ops[0].name = "arith.addf".into(), "wrong kind"),
        (|function| function.ops[0].remove_attr("indexing_maps"), "needs indexing maps"),
        (
            |function| {
                let escaped = payload(function).args[0].clone();
                function.ops.insert(1, Op::new("arith.extsi", [escaped], [Type::I32]));
            },
            "outside its scope",
        ),
    ];
    for (slip, complaint) in slips {
        let mut module: Module = PROGRAM.parse().unwrap();
        slip(module.body.ops[0].body_mut().unwrap());
        let rejected = Builtin::new(&[]).unwrap().read(Source::Ir(&module)).unwrap().unwrap_err();
        assert!(rejected.0.contains(complaint), "{rejected}");
    }
    let remove_definition = |function: &mut Block| {
        function.ops.remove(0);
        Ok(())
    };
    assert!(matches!(outcome(remove_definition), Outcome::InvalidIr { text: Some(_), .. }));
}

#[test]
fn flags_resolve_as_in_mlir_opt() {
    assert_eq!(
        resolve(&["--linalg-morph-ops=generic-to-named", "-linalg-generalize-named-ops"]).unwrap(),
        "linalg-morph-ops{generic-to-named},linalg-generalize-named-ops"
    );
    assert_eq!(
        resolve(&["--pass-pipeline", "builtin.module(func.func(affine-expand-index-ops))"]).unwrap(),
        "func.func(affine-expand-index-ops)"
    );
    for flag in ["--canonicalize", "--affine-expand-index-ops=fast", "--pass-pipeline", "file.mlir"] {
        assert!(matches!(resolve(&[flag]), Err(SubjectError::BadPipeline(_))), "{flag}");
    }
}

#[test]
fn an_unknown_fault_is_named() {
    let error = Builtin::new(&["no-such-fault".to_owned()]).err().unwrap();
    assert!(error.to_string().contains("'no-such-fault'"));
}
