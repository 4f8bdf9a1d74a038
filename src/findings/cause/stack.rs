//! Finds the frame of a crash that says something of its cause.

/// Where a crash happened.
#[derive(Debug, PartialEq)]
pub(crate) enum Site<'a> {
    /// In this function's own code, whoever called it.
    In(&'a str),
    /// In plumbing under this function. The bad value may have come from any of its callers.
    Under(&'a str),
    /// After the damage was done, as the IR was verified or freed. Holds the op that was being verified,
    /// unless it is one that merely happened to use a value.
    Afterwards(Option<&'a str>),
    Unknown,
}

/// What lies outside one of these did not call what lies inside in any telling way.
const DRIVERS: [&str; 3] = ["PatternApplicator::", "applyPatternsGreedily", "TransformState::"];
const BYSTANDERS: [&str; 4] = ["arith::", "math::", "index::", "func::"];

/// Whether it is a container, a builder, a fold or an accessor of the IR, which dies of what it is given.
fn is_plumbing(frame: &str) -> bool {
    let Some(name) = frame.strip_prefix("mlir::") else { return frame.starts_with("llvm::") };
    match name.split_once("::") {
        Some((scope, _)) => {
            scope.starts_with(char::is_uppercase)
                || matches!(scope, "detail" | "presburger")
                || ["::build", "::create", "::fold"].iter().any(|method| name.ends_with(method))
        }
        None => name.starts_with("get") || name.starts_with("is"),
    }
}

impl<'a> Site<'a> {
    /// `frames` has the innermost first.
    pub fn of(frames: &'a [String]) -> Site<'a> {
        fn short(frame: &str) -> &str {
            frame.trim_start_matches("mlir::")
        }
        if frames.iter().any(|frame| frame == "mlir::verify" || frame.contains("::~")) {
            let op = frames.iter().find_map(|frame| short(frame).split_once("::verify")).map(|parts| parts.0);
            let is_telling =
                |op: &&str| op.ends_with("Op") && !BYSTANDERS.iter().any(|own| op.starts_with(own));
            return Site::Afterwards(op.filter(is_telling));
        }
        let mut own = frames.iter().take_while(|frame| !DRIVERS.iter().any(|driver| frame.contains(driver)));
        match own.position(|frame| !is_plumbing(frame)) {
            Some(0) => Site::In(short(&frames[0])),
            Some(at) => Site::Under(short(&frames[at])),
            None => Site::Unknown,
        }
    }

    /// The function that is most likely at fault.
    pub fn function(&self) -> Option<&'a str> {
        match self {
            Site::In(function) | Site::Under(function) => Some(function),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_placed_at_its_innermost_frame_that_is_not_plumbing() {
        for (stack, expected) in [
            ("mlir::linalg::sizes mlir::linalg::tile", Site::In("linalg::sizes")),
            ("acme::Lowering::run mlir::detail::walk", Site::In("acme::Lowering::run")),
            (
                "llvm::APInt::sext mlir::Type::getContext mlir::getZero acme::hoist",
                Site::Under("acme::hoist"),
            ),
            ("mlir::scf::ForOp::build mlir::unroll", Site::Under("unroll")),
            ("mlir::Value::getType mlir::applyPatternsGreedily acme::run", Site::Unknown),
            (
                "mlir::Type::print mlir::arith::AddIOp::verifyInvariantsImpl mlir::verify",
                Site::Afterwards(None),
            ),
            ("mlir::scf::ForOp::verify mlir::verify", Site::Afterwards(Some("scf::ForOp"))),
            ("mlir::MLIRContext::~MLIRContext", Site::Afterwards(None)),
        ] {
            let frames: Vec<String> = stack.split(' ').map(String::from).collect();
            assert_eq!(Site::of(&frames), expected, "{stack}");
        }
    }
}
