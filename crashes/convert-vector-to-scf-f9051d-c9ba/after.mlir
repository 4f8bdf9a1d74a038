#map = affine_map<(d0)[s0] -> (d0 + s0)>
func.func @f(%arg0: index, %arg1: f32, %arg2: vector<2x1xi1>, %arg3: memref<1x1x1xf32>) -> vector<1x2xf32> {
  %c2 = arith.constant 2 : index
  %c1 = arith.constant 1 : index
  %c0 = arith.constant 0 : index
  %alloca = memref.alloca() : memref<vector<1x2xf32>>
  %alloca_0 = memref.alloca() : memref<vector<2x1xi1>>
  memref.store %arg2, %alloca_0[] : memref<vector<2x1xi1>>
  %0 = vector.type_cast %alloca : memref<vector<1x2xf32>> to memref<1xvector<2xf32>>
  %1 = vector.type_cast %alloca_0 : memref<vector<2x1xi1>> to memref<2xvector<1xi1>>
  scf.for %arg4 = %c0 to %c1 step %c1 {
    %3 = affine.apply #map(%arg4)[%arg0]
    %4 = arith.cmpi slt, %3, %c1 : index
    scf.if %4 {
      %5 = affine.apply #map(%arg4)[%arg0]
      %6 = memref.load %1[%arg4] : memref<2xvector<1xi1>>
      %7 = vector.broadcast %arg1 : f32 to vector<2xf32>
      %8 = scf.for %arg5 = %c0 to %c2 step %c1 iter_args(%arg6 = %7) -> (vector<2xf32>) {
        %9 = affine.apply #map(%arg5)[%arg0]
        %10 = affine.apply #map(%arg5)[%arg0]
        %11 = arith.cmpi slt, %10, %c1 : index
        %12 = vector.extract %6[%arg5] : i1 from vector<1xi1>
        %13 = arith.andi %11, %12 : i1
        %14 = scf.if %13 -> (vector<2xf32>) {
          %15 = memref.load %arg3[%9, %arg0, %5] : memref<1x1x1xf32>
          %16 = vector.insert %15, %arg6 [%arg5] : f32 into vector<2xf32>
          scf.yield %16 : vector<2xf32>
        } else {
          scf.yield %arg6 : vector<2xf32>
        }
        scf.yield %14 : vector<2xf32>
      }
      memref.store %8, %0[%arg4] : memref<1xvector<2xf32>>
    } else {
      %5 = vector.broadcast %arg1 : f32 to vector<2xf32>
      memref.store %5, %0[%arg4] : memref<1xvector<2xf32>>
    }
  }
  %2 = memref.load %alloca[] : memref<vector<1x2xf32>>
  return %2 : vector<1x2xf32>
}
