// report: llvm-project#131528
// pipeline: --test-emulate-narrow-int="arith-compute-bitwidth=1 memref-load-bitwidth=8"
// kind: wrong-value
// wrong-on: 19
// right-on: 22
// witness: %a = [1, 2, 3, 4], %b = [5, 6]; right [1, 5, 6, 4]; wrong [5, 6, 3, 4]
// why: A sub-byte store whose length is whole bytes is taken to start on a byte boundary.
// same-cause: silent and before("vector.store[^\\n]*i[124]>")
func.func @f(%a: vector<4xi4>, %b: vector<2xi4>) -> vector<4xi4> {
  %z = arith.constant 0 : index
  %one = arith.constant 1 : index
  %m = memref.alloc() : memref<4xi4>
  vector.store %a, %m[%z] : memref<4xi4>, vector<4xi4>
  vector.store %b, %m[%one] : memref<4xi4>, vector<2xi4>
  %r = vector.load %m[%z] : memref<4xi4>, vector<4xi4>
  return %r : vector<4xi4>
}
