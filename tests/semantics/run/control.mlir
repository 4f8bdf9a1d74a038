// run: @for(-2, 5, 3) -> 3
// run: @for(5, 2, 1) -> 0
// run: @for(0, 5, 0) -> ub
// run: @for(0, poison, 1) -> ub
// run: @for(120, 127, 5) -> ub
func.func @for(%lower: i8, %upper: i8, %step: i8) -> i8 {
  %c0 = arith.constant 0 : i8
  %0 = scf.for %i = %lower to %upper step %step iter_args(%sum = %c0) -> i8 : i8 {
    %new = arith.addi %sum, %i : i8
    scf.yield %new : i8
  }
  return %0 : i8
}

// run: @unsigned_for(126, 130, 1) -> 129
func.func @unsigned_for(%lower: i8, %upper: i8, %step: i8) -> i8 {
  %0 = scf.for unsigned %i = %lower to %upper step %step iter_args(%last = %lower) -> i8 : i8 {
    scf.yield %i : i8
  }
  return %0 : i8
}

// run: @while(3, 20) -> 24
// run: @while(30, 20) -> 30
func.func @while(%start: i8, %limit: i8) -> i8 {
  %0 = scf.while (%x = %start) : (i8) -> i8 {
    %more = arith.cmpi slt, %x, %limit : i8
    scf.condition(%more) %x : i8
  } do {
  ^bb0(%y: i8):
    %twice = arith.addi %y, %y : i8
    scf.yield %twice : i8
  }
  return %0 : i8
}

// run: @conditionals(true, 5, 1, 2) -> 1, 1
// run: @conditionals(false, 4, 1, 2) -> 2, 2
// run-after: @conditionals(poison, 4, 1, 2) -> ub
func.func @conditionals(%c: i1, %case: index, %a: i8, %b: i8) -> (i8, i8) {
  %0 = scf.if %c -> i8 {
    scf.yield %a : i8
  } else {
    scf.yield %b : i8
  }
  %1 = scf.index_switch %case -> i8
  case 5 {
    scf.yield %a : i8
  }
  default {
    scf.yield %b : i8
  }
  return %0, %1 : i8, i8
}

// run: @parallel(4, 100) -> 106
// run: @parallel(0, 100) -> 100
func.func @parallel(%n: index, %init: index) -> index {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %0 = scf.parallel (%i) = (%c0) to (%n) step (%c1) init (%init) -> index {
    scf.reduce(%i : index) {
    ^bb0(%x: index, %y: index):
      %sum = arith.addi %x, %y : index
      scf.reduce.return %sum : index
    }
  }
  return %0 : index
}

// run: @forall([9, 9, 9, 9], 4) -> [9, 1, 9, 3]
// run: @forall([9, 9, 9, 9], 6) -> ub
func.func @forall(%t: tensor<4xindex>, %n: index) -> tensor<4xindex> {
  %0 = scf.forall (%i) = (1) to (%n) step (2) shared_outs(%out = %t) -> tensor<4xindex> {
    %part = tensor.from_elements %i : tensor<1xindex>
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %part into %out[%i] [1] [1] : tensor<1xindex> into tensor<4xindex>
    }
  }
  return %0 : tensor<4xindex>
}

// run: @switch(-1, 7, 8) -> 7
// run: @switch(3, 7, 8) -> 8
// run: @switch(4, 7, 8) -> 4
func.func @switch(%flag: i8, %a: i8, %b: i8) -> i8 {
  %0 = scf.execute_region -> i8 {
    cf.switch %flag : i8, [default: ^done(%flag : i8), -1: ^done(%a : i8), 3: ^other]
  ^other:
    cf.br ^done(%b : i8)
  ^done(%x: i8):
    scf.yield %x : i8
  }
  return %0 : i8
}

// run: @factorial(5) -> 120
func.func @factorial(%n: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %is_small = arith.cmpi sle, %n, %c1 : i32
  cf.cond_br %is_small, ^done(%c1 : i32), ^recurse
^recurse:
  %less = arith.subi %n, %c1 : i32
  %rest = func.call @factorial(%less) : (i32) -> i32
  %product = arith.muli %n, %rest : i32
  cf.br ^done(%product : i32)
^done(%result: i32):
  return %result : i32
}

// run: @promises(true, true) -> true
// run: @promises(false, true) -> ub
// run: @promises(true, false) -> ub
func.func @promises(%a: i1, %b: i1) -> i1 {
  cf.assert %a, "a"
  cf.cond_br %b, ^fine, ^never
^never:
  ub.unreachable
^fine:
  %0 = builtin.unrealized_conversion_cast %a : i1 to i1
  return %0 : i1
}
