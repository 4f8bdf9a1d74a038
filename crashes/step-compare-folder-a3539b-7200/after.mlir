func.func @f() -> vector<[1]xi1> {
  %cst = arith.constant dense<false> : vector<[1]xi1>
  return %cst : vector<[1]xi1>
}
