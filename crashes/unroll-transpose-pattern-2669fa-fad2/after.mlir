func.func @f(%arg0: vector<2x[2]x2xi32>) -> vector<[2]x1x1xi32> {
  %cst = arith.constant dense<0> : vector<[2]x1x1xi32>
  %cst_0 = arith.constant dense<0> : vector<2x[1]x1xi32>
  %0 = vector.extract %arg0[0, 0] : vector<2xi32> from vector<2x[2]x2xi32>
  %1 = vector.extract_strided_slice %0 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %2 = vector.broadcast %1 : vector<1xi32> to vector<[1]x1xi32>
  %3 = vector.insert %2, %cst_0 [0] : vector<[1]x1xi32> into vector<2x[1]x1xi32>
  %4 = vector.extract %arg0[1, 0] : vector<2xi32> from vector<2x[2]x2xi32>
  %5 = vector.extract_strided_slice %4 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %6 = vector.broadcast %5 : vector<1xi32> to vector<[1]x1xi32>
  %7 = vector.insert %6, %3 [1] : vector<[1]x1xi32> into vector<2x[1]x1xi32>
  %8 = vector.transpose %7, [1, 2, 0] : vector<2x[1]x1xi32> to vector<[1]x1x2xi32>
  %9 = vector.extract %arg0[0, 1] : vector<2xi32> from vector<2x[2]x2xi32>
  %10 = vector.extract_strided_slice %9 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %11 = vector.broadcast %10 : vector<1xi32> to vector<[1]x1xi32>
  %12 = vector.insert %11, %cst_0 [0] : vector<[1]x1xi32> into vector<2x[1]x1xi32>
  %13 = vector.extract %arg0[1, 1] : vector<2xi32> from vector<2x[2]x2xi32>
  %14 = vector.extract_strided_slice %13 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %15 = vector.broadcast %14 : vector<1xi32> to vector<[1]x1xi32>
  %16 = vector.insert %15, %12 [1] : vector<[1]x1xi32> into vector<2x[1]x1xi32>
  %17 = vector.transpose %16, [1, 2, 0] : vector<2x[1]x1xi32> to vector<[1]x1x2xi32>
  %18 = vector.extract %8[0, 0] : vector<2xi32> from vector<[1]x1x2xi32>
  %19 = vector.extract_strided_slice %18 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %20 = vector.insert %19, %cst [0, 0] : vector<1xi32> into vector<[2]x1x1xi32>
  %21 = vector.extract %17[0, 0] : vector<2xi32> from vector<[1]x1x2xi32>
  %22 = vector.extract_strided_slice %21 {offsets = [0], sizes = [1], strides = [1]} : vector<2xi32> to vector<1xi32>
  %23 = vector.insert %22, %20 [1, 0] : vector<1xi32> into vector<[2]x1x1xi32>
  return %23 : vector<[2]x1x1xi32>
}
