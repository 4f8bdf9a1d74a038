// Ways to tile and vectorize the programs beside this file. Each sequence is an entry point of --transform-interpreter.
!op = !transform.any_op

module attributes {transform.with_named_sequence} {
  transform.named_sequence @tiles(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loops:3 = transform.structured.tile_using_for %matmul tile_sizes [8, 32, 16] : (!op) -> (!op, !op, !op, !op)
    %relu = transform.structured.match ops{["linalg.generic"]} in %root : (!op) -> !op
    %relu_tile, %relu_loops:2 = transform.structured.tile_using_for %relu tile_sizes [8, 32] : (!op) -> (!op, !op, !op)
    transform.yield
  }

  transform.named_sequence @multi_reduction(%root: !op {transform.readonly}) {
    transform.include @tiles failures(propagate) (%root) : (!op) -> ()
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %done = transform.structured.vectorize_children_and_apply_patterns %f
        {disable_multi_reduction_to_contract_patterns} : (!op) -> !op
    transform.yield
  }

  transform.named_sequence @contract(%root: !op {transform.readonly}) {
    transform.include @tiles failures(propagate) (%root) : (!op) -> ()
    %f = transform.structured.match ops{["func.func"]} in %root : (!op) -> !op
    %done = transform.structured.vectorize_children_and_apply_patterns %f : (!op) -> !op
    transform.yield
  }

  transform.named_sequence @forall(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %block, %threads = transform.structured.tile_using_forall %matmul tile_sizes [16, 64] : (!op) -> (!op, !op)
    transform.include @contract failures(propagate) (%root) : (!op) -> ()
    transform.yield
  }

  // The tiles do not divide the sizes, so the last of each loop is masked.
  transform.named_sequence @masks(%root: !op {transform.readonly}) {
    %matmul = transform.structured.match ops{["linalg.matmul"]} in %root : (!op) -> !op
    %tile, %loops:3 = transform.structured.tile_using_for %matmul tile_sizes [6, 24, 20] : (!op) -> (!op, !op, !op, !op)
    transform.structured.vectorize %tile vector_sizes [6, 24, 20] : !op
    transform.yield
  }

  transform.named_sequence @conv(%root: !op {transform.readonly}) {
    %conv = transform.structured.match ops{["linalg.conv_2d_nhwc_hwcf"]} in %root : (!op) -> !op
    %tile, %loops:5 = transform.structured.tile_using_for %conv tile_sizes [0, 1, 8, 16, 1, 0, 16]
        : (!op) -> (!op, !op, !op, !op, !op, !op)
    %row = transform.structured.decompose %tile : (!op) -> !op
    transform.structured.vectorize %row : !op
    transform.yield
  }
}
