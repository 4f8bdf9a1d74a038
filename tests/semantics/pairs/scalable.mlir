// judge: @sum @sum_of_halves -> agrees
// judge: @sum @sum_of_four_lanes -> wrong-value
func.func @sum(%v: vector<[4]xi32>) -> i32 {
  %0 = vector.reduction <add>, %v : vector<[4]xi32> into i32
  return %0 : i32
}
func.func @sum_of_halves(%v: vector<[4]xi32>) -> i32 {
  %low = vector.scalable.extract %v[0] : vector<[2]xi32> from vector<[4]xi32>
  %high = vector.scalable.extract %v[2] : vector<[2]xi32> from vector<[4]xi32>
  %both = arith.addi %low, %high : vector<[2]xi32>
  %0 = vector.reduction <add>, %both : vector<[2]xi32> into i32
  return %0 : i32
}
func.func @sum_of_four_lanes(%v: vector<[4]xi32>) -> i32 {
  %first = vector.scalable.extract %v[0] : vector<4xi32> from vector<[4]xi32>
  %0 = vector.reduction <add>, %first : vector<4xi32> into i32
  return %0 : i32
}

// judge: @all_lanes @constant_mask -> agrees
// judge: @all_lanes @scaled_bound -> agrees
// judge: @all_lanes @fixed_bound -> wrong-value
func.func @all_lanes() -> vector<[2]xi1> {
  %0 = arith.constant dense<true> : vector<[2]xi1>
  return %0 : vector<[2]xi1>
}
func.func @constant_mask() -> vector<[2]xi1> {
  %0 = vector.constant_mask [2] : vector<[2]xi1>
  return %0 : vector<[2]xi1>
}
func.func @scaled_bound() -> vector<[2]xi1> {
  %vscale = vector.vscale
  %n = arith.addi %vscale, %vscale : index
  %0 = vector.create_mask %n : vector<[2]xi1>
  return %0 : vector<[2]xi1>
}
func.func @fixed_bound() -> vector<[2]xi1> {
  %n = arith.constant 4 : index
  %0 = vector.create_mask %n : vector<[2]xi1>
  return %0 : vector<[2]xi1>
}
