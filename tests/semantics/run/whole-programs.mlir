ml_program.global private mutable @count(dense<5> : tensor<i32>) : tensor<i32>
ml_program.global private @step(dense<2> : tensor<i32>) : tensor<i32>

// run: @count_up() -> 7
// not-native: @count_up needs a bufferization of its own
func.func @count_up() -> tensor<i32> {
  %old = ml_program.global_load @count : tensor<i32>
  %step = ml_program.global_load_const @step : tensor<i32>
  %sum = arith.addi %old, %step : tensor<i32>
  ml_program.global_store @count = %sum : tensor<i32>
  %new = ml_program.global_load @count : tensor<i32>
  return %new : tensor<i32>
}

// run: @prints(3) -> 3
// not-native: @prints prints among its results
func.func @prints(%x: i32) -> i32 {
  vector.print %x : i32
  return %x : i32
}

// run: @signs([255, 1]) -> [-1, 1]
// not-native: @signs has no lowering
func.func @signs(%t: tensor<2xui8>) -> tensor<2xsi8> {
  %signless = builtin.unrealized_conversion_cast %t : tensor<2xui8> to tensor<2xi8>
  %signed = tensor.bitcast %signless : tensor<2xi8> to tensor<2xsi8>
  return %signed : tensor<2xsi8>
}

// run: @empty_mask([1, 2], [true, false], [8, 9]) -> [1, 9]
func.func @empty_mask(%v: vector<2xi8>, %mask: vector<2xi1>, %other: vector<2xi8>) -> vector<2xi8> {
  %0 = vector.mask %mask, %other { vector.yield %v : vector<2xi8> } : vector<2xi1> -> vector<2xi8>
  return %0 : vector<2xi8>
}
