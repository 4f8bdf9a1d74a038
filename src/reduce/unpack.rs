//! Puts the failure of a registered pipeline, such as `sparsifier`, down to one of its passes.
//!
//! That takes a run of each prefix, which is too slow for every failure. So it waits until one has been reduced.

use super::{Blamed, Bounds, Failure, first_culprit, isolate, reduce};
use crate::oracle::Verdict;
use crate::subject::{Source, Subject, SubjectError};

/// The reduced failure of the one pass that goes wrong in the same way, if the pipeline is registered and has one.
pub(crate) fn unpack(
    subject: &mut dyn Subject,
    failure: &Failure,
    bounds: Bounds<'_>,
) -> Result<Option<Blamed>, SubjectError> {
    let is_affordable = failure.judgement.verdict != Verdict::Timeout && !(bounds.is_out_of_time)();
    let catalogue = subject.catalogue().filter(|_| is_affordable);
    let passes = catalogue.map(|catalogue| catalogue.unpacked(&failure.pipeline));
    // Some options are printed in a form that cannot be read again.
    let Some(passes) = passes.and_then(|passes| passes.ok()?).filter(|it| subject.validate(it).is_ok())
    else {
        return Ok(None);
    };
    let outcome = subject.rewrite_one(Source::Ir(&failure.module), &passes)?;
    let whole = failure.search().failure(failure.module.clone(), &passes, outcome);
    let part = isolate(subject, Vec::from_iter(whole))?.pop().flatten();
    let Some(part) = part.filter(|part| part.pipeline.passes().len() == 1 && part.is_like(failure)) else {
        return Ok(None);
    };
    let blamed = Blamed { culprit: first_culprit(subject, &part)?, failure: part };
    reduce(subject, blamed, bounds).map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::oracle::Effort;
    use crate::reduce::Search;
    use crate::subject::{MlirOpt, MlirOptions, Pipeline};

    #[test]
    fn a_registered_pipeline_gives_its_guilty_pass_and_a_pass_gives_nothing() {
        let mut subject = MlirOpt::open(&MlirOptions::default()).unwrap();
        // MLIR 22 lowers this to invalid IR.
        let text = "func.func @f(%x: vector<1x1xf32>) -> vector<1x1xf32> {
                      %sin, %cos = math.sincos %x : vector<1x1xf32>
                      return %sin : vector<1x1xf32>
                    }";
        let module = subject.read(Source::Text(text)).unwrap().map_err(|error| error.0).unwrap();
        let search = Search { function: Some("f"), given: &[], effort: Effort::QUICK, wanted: None };
        let guilty = ["sparsifier", "convert-math-to-llvm"].map(Pipeline::new).map(|pipeline| {
            let outcome = subject.rewrite_one(Source::Ir(&module), &pipeline).unwrap();
            let failure = search.failure(module.clone(), &pipeline, outcome).unwrap();
            unpack(&mut subject, &failure, Bounds::NONE)
                .unwrap()
                .map(|part| part.failure.pipeline.name().to_owned())
        });
        assert_eq!(guilty, [Some("convert-math-to-llvm".into()), None]);
    }
}
