func.func @f(%arg0: f4E2M1FN) -> vector<2xi32> {
  %cst = arith.constant 0.000000e+00 : f4E2M1FN
  %cst_0 = arith.constant dense<0> : vector<2xi32>
  %0 = arith.cmpf olt, %arg0, %cst : f4E2M1FN
  %1 = arith.negf %arg0 : f4E2M1FN
  %2 = arith.select %0, %1, %arg0 : f4E2M1FN
  %cst_1 = arith.constant 0.000000e+00 : f4E2M1FN
  %3 = arith.divf %2, %cst_1 : f4E2M1FN
  %4 = arith.fptoui %3 : f4E2M1FN to i32
  %5 = arith.remf %2, %cst_1 : f4E2M1FN
  %6 = arith.fptoui %5 : f4E2M1FN to i32
  %cst_2 = arith.constant dense<0> : vector<2xi32>
  %7 = vector.insert %6, %cst_2 [0] : i32 into vector<2xi32>
  %8 = vector.insert %4, %7 [1] : i32 into vector<2xi32>
  %9 = vector.extract %cst_0[0] : i32 from vector<2xi32>
  %10 = vector.extract %cst_0[1] : i32 from vector<2xi32>
  %11 = vector.extract %8[0] : i32 from vector<2xi32>
  %12 = vector.extract %8[1] : i32 from vector<2xi32>
  %13 = arith.subi %9, %11 : i32
  %14 = arith.cmpi ult, %9, %11 : i32
  %15 = arith.extui %14 : i1 to i32
  %16 = arith.subi %10, %15 : i32
  %17 = arith.subi %16, %12 : i32
  %cst_3 = arith.constant dense<0> : vector<2xi32>
  %18 = vector.insert %13, %cst_3 [0] : i32 into vector<2xi32>
  %19 = vector.insert %17, %18 [1] : i32 into vector<2xi32>
  %20 = vector.extract %19[0] : i32 from vector<2xi32>
  %21 = vector.extract %19[1] : i32 from vector<2xi32>
  %22 = vector.extract %8[0] : i32 from vector<2xi32>
  %23 = vector.extract %8[1] : i32 from vector<2xi32>
  %24 = arith.select %0, %20, %22 : i32
  %25 = arith.select %0, %21, %23 : i32
  %cst_4 = arith.constant dense<0> : vector<2xi32>
  %26 = vector.insert %24, %cst_4 [0] : i32 into vector<2xi32>
  %27 = vector.insert %25, %26 [1] : i32 into vector<2xi32>
  return %27 : vector<2xi32>
}
