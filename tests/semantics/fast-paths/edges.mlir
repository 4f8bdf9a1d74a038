// Programs at the edges of what the interpreter's fast paths take. Each must give the same on both paths.

#id = affine_map<(i, j) -> (i, j)>
#left = affine_map<(i, j, k) -> (i, k)>
#right = affine_map<(i, j, k) -> (k, j)>

func.func private @unknown() -> memref<3x4xf32>
func.func private @known_to_passes() -> memref<3x4xf32> attributes {llvm.readnone}

func.func @more_than_one_row(%a: tensor<19x3xf32>, %b: tensor<3x15xf32>, %c: tensor<19x15xf32>) -> tensor<19x15xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<19x3xf32>, tensor<3x15xf32>) outs(%c : tensor<19x15xf32>) -> tensor<19x15xf32>
  return %r : tensor<19x15xf32>
}

func.func @marked_buffers(%b: memref<4x4xf32>) {
  %a = call @known_to_passes() : () -> memref<3x4xf32>
  %c = call @unknown() : () -> memref<3x4xf32>
  linalg.matmul ins(%a, %b : memref<3x4xf32>, memref<4x4xf32>) outs(%c : memref<3x4xf32>)
  linalg.matmul ins(%c, %b : memref<3x4xf32>, memref<4x4xf32>) outs(%a : memref<3x4xf32>)
  return
}

func.func @aliases(%a: memref<4x4xf32>, %b: memref<4x4xf32>) {
  linalg.add ins(%a, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  linalg.transpose ins(%a : memref<4x4xf32>) outs(%a : memref<4x4xf32>) permutation = [1, 0]
  linalg.matmul ins(%a, %b : memref<4x4xf32>, memref<4x4xf32>) outs(%b : memref<4x4xf32>)
  return
}

func.func @overlapping_output(%a: memref<3x4xi32>, %b: memref<8xi32>) {
  %rows = memref.reinterpret_cast %b to offset: [0], sizes: [3, 4], strides: [2, 1]
      : memref<8xi32> to memref<3x4xi32, strided<[2, 1]>>
  linalg.generic {indexing_maps = [#id, #id], iterator_types = ["parallel", "parallel"]}
      ins(%a : memref<3x4xi32>) outs(%rows : memref<3x4xi32, strided<[2, 1]>>) {
  ^bb0(%x: i32, %y: i32):
    %sum = arith.subi %x, %y : i32
    linalg.yield %sum : i32
  }
  return
}

func.func @outputs_that_trade_places(%a: tensor<3x5xi8>, %s: i8, %p: tensor<3xi8>, %q: tensor<3xi8>) -> (tensor<3xi8>, tensor<3xi8>) {
  %r:2 = linalg.generic {indexing_maps = [#id, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "reduction"]}
      ins(%a : tensor<3x5xi8>) outs(%p, %q : tensor<3xi8>, tensor<3xi8>) {
  ^bb0(%x: i8, %y: i8, %z: i8):
    %three = arith.constant 3 : i8
    %i = linalg.index 0 : index
    %j = linalg.index 1 : index
    %at = arith.subi %i, %j : index
    %narrow = arith.index_cast %at : index to i8
    %u = arith.muli %x, %three : i8
    %v = arith.addi %u, %narrow : i8
    %w = arith.muli %v, %s overflow<nsw> : i8
    %sum = arith.addi %y, %w : i8
    linalg.yield %z, %sum : i8, i8
  } -> (tensor<3xi8>, tensor<3xi8>)
  return %r#0, %r#1 : tensor<3xi8>, tensor<3xi8>
}

func.func @instructions(%a: vector<3xf32>, %b: vector<3xf32>, %c: vector<3xf32>) -> (vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>) {
  %fma = vector.fma %a, %b, %c : vector<3xf32>
  %product = arith.mulf %a, %b fastmath<contract> : vector<3xf32>
  %sum = arith.addf %product, %c fastmath<nnan, ninf> : vector<3xf32>
  %difference = arith.subf %a, %c : vector<3xf32>
  %zero = arith.subf %a, %a fastmath<nsz> : vector<3xf32>
  return %fma, %sum, %difference, %zero : vector<3xf32>, vector<3xf32>, vector<3xf32>, vector<3xf32>
}

func.func @contractions(%a: vector<2x4xf16>, %b: vector<4x3xf16>, %c: vector<3x2xf32>, %n: index) -> (vector<3x2xf32>, vector<3x2xf32>) {
  %r = vector.contract {indexing_maps = [#left, #right, affine_map<(i, j, k) -> (j, i)>], iterator_types = ["parallel", "parallel", "reduction"]}
      %a, %b, %c : vector<2x4xf16>, vector<4x3xf16> into vector<3x2xf32>
  %mask = vector.create_mask %n, %n, %n : vector<2x3x4xi1>
  %masked = vector.mask %mask {
    vector.contract {indexing_maps = [#left, #right, affine_map<(i, j, k) -> (j, i)>], iterator_types = ["parallel", "parallel", "reduction"]}
        %a, %b, %c : vector<2x4xf16>, vector<4x3xf16> into vector<3x2xf32>
  } : vector<2x3x4xi1> -> vector<3x2xf32>
  return %r, %masked : vector<3x2xf32>, vector<3x2xf32>
}

func.func @transfers(%t: tensor<7x9xf32>, %m: memref<7x9xf32, strided<[?, ?], offset: ?>>, %i: index, %j: index, %pad: f32) -> tensor<7x9xf32> {
  %v = vector.transfer_read %t[%i, %j], %pad {permutation_map = affine_map<(i, j) -> (j, i)>} : tensor<7x9xf32>, vector<3x2xf32>
  vector.transfer_write %v, %m[%j, %i] : vector<3x2xf32>, memref<7x9xf32, strided<[?, ?], offset: ?>>
  %w = vector.transfer_read %m[%i, %i], %pad {in_bounds = [true, false], permutation_map = affine_map<(i, j) -> (0, i)>}
      : memref<7x9xf32, strided<[?, ?], offset: ?>>, vector<2x3xf32>
  %r = vector.transfer_write %w, %t[%j, %j] : vector<2x3xf32>, tensor<7x9xf32>
  return %r : tensor<7x9xf32>
}

// Neither %t nor %carried may be changed in place, since each is read again.
func.func @updates(%t: tensor<4xi32>, %u: tensor<4xi32>, %x: i32) -> (tensor<4xi32>, tensor<4xi32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c4 = arith.constant 4 : index
  %r:2 = scf.for %i = %c0 to %c4 step %c1 iter_args(%carried = %u, %other = %u) -> (tensor<4xi32>, tensor<4xi32>) {
    %fresh = tensor.insert %x into %t[%i] : tensor<4xi32>
    %first = tensor.extract %fresh[%c0] : tensor<4xi32>
    %next = tensor.insert %first into %carried[%i] : tensor<4xi32>
    %old = tensor.extract %carried[%i] : tensor<4xi32>
    %twice = tensor.insert %old into %next[%c0] : tensor<4xi32>
    scf.yield %twice, %twice : tensor<4xi32>, tensor<4xi32>
  }
  return %r#0, %r#1 : tensor<4xi32>, tensor<4xi32>
}

func.func @shared_output_that_is_not_written(%t: tensor<4xi32>, %m: memref<4xi32>, %x: i32) -> tensor<4xi32> {
  %c0 = arith.constant 0 : index
  %r = scf.forall (%i) in (4) shared_outs(%shared = %t) -> tensor<4xi32> {
    %own = tensor.insert %x into %shared[%i] : tensor<4xi32>
    %first = tensor.extract %own[%c0] : tensor<4xi32>
    memref.store %first, %m[%i] : memref<4xi32>
    scf.forall.in_parallel {}
  }
  return %r : tensor<4xi32>
}
