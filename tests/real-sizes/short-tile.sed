# Plants a fault in the vectorized layer: the first tile of the left operand is read with 15 columns, not 16.
s/^\(.*\) = vector.transfer_read %arg0\[\([^]]*\)\], %[a-z0-9_]* \(.*vector<8x16xf32>\)$/\
%rows = arith.constant 8 : index\
%columns = affine.min affine_map<(i, k) -> (16, i + k + 15)>(\2)\
%mask = vector.create_mask %rows, %columns : vector<8x16xi1>\
%padding = arith.constant 0.0 : f32\
\1 = vector.transfer_read %arg0[\2], %padding, %mask \3/
