//! The ops and attributes that only some releases have. The subject is asked, not its version.

/// Each feature, with a function body that uses it.
const PROBES: &[(&str, &str)] = &[
    ("affine.linearize_index", "%r = affine.linearize_index [%n, %n] by (2) : index"),
    ("exact", "%r = arith.divsi %i, %i exact : i32"),
    (
        "linalg.contract",
        "%r = linalg.contract indexing_maps = [affine_map<(m, k) -> (m, k)>, affine_map<(m, k) -> (k)>, affine_map<(m, k) -> (m)>] ins(%m, %t : tensor<2x2xf32>, tensor<2xf32>) outs(%t : tensor<2xf32>) -> tensor<2xf32>",
    ),
    (
        "linalg.elementwise",
        "%r = linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%t : tensor<2xf32>) outs(%t : tensor<2xf32>) -> tensor<2xf32>",
    ),
    (
        "map reads init",
        "%r = linalg.map ins(%t : tensor<2xf32>) outs(%t : tensor<2xf32>) (%a: f32, %b: f32) { linalg.yield %a : f32 }",
    ),
    ("math.clampf", "%r = math.clampf %x to [%x, %x] : f32"),
    ("math.erfc", "%r = math.erfc %x : f32"),
    ("math.isfinite", "%r = math.isfinite %x : f32"),
    ("math.isinf", "%r = math.isinf %x : f32"),
    ("math.isnan", "%r = math.isnan %x : f32"),
    ("math.isnormal", "%r = math.isnormal %x : f32"),
    ("math.sincos", "%r, %s = math.sincos %x : f32"),
    ("trunci flags", "%r = arith.trunci %i overflow<nsw> : i32 to i8"),
    ("extf flags", "%r = arith.extf %x fastmath<contract> : f32 to f64"),
];

/// What the subject lacks. The default is a subject that has everything.
#[derive(Clone, Debug, Default)]
pub(crate) struct Features {
    missing: Vec<&'static str>,
}

impl Features {
    /// `accepts` tells whether the subject reads a program.
    pub fn probe<E>(mut accepts: impl FnMut(&str) -> Result<bool, E>) -> Result<Features, E> {
        let mut missing = Vec::new();
        for (feature, body) in PROBES {
            let arguments = "%n: index, %i: i32, %x: f32, %t: tensor<2xf32>, %m: tensor<2x2xf32>";
            if !accepts(&format!("func.func @probe({arguments}) {{\n{body}\nreturn\n}}"))? {
                missing.push(*feature);
            }
        }
        Ok(Features { missing })
    }

    /// Takes the name of any op too.
    pub(super) fn has(&self, feature: &str) -> bool {
        !self.missing.contains(&feature)
    }
}
