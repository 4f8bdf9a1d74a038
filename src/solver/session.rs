//! One process of a solver, and the SMT-LIB that passes to and from it.

use super::Meter;
use crate::smt::{Answer, Script};
use crate::subject::process::{DEFAULT_MEMORY_MB, Errors, Process, Progress, confined};
use std::path::Path;
use std::time::Duration;

/// How long a solver may take over its first, easy question.
const START_LIMIT: Duration = Duration::from_secs(4);

/// How long after its limit a solver may still answer.
const GRACE: Duration = Duration::from_secs(1);

/// What z3's count of its work stands for: a part for each question, and a part for each unit.
const TIME_PER_QUESTION: Duration = Duration::from_millis(8);
const TIME_PER_UNIT: Duration = Duration::from_nanos(500);

/// A limit on work holds on a machine up to this many times slower than those figures say.
const SLOWEST_MACHINE: u32 = 20;

/// With less time than this, z3 answers questions about integers sooner without its usual preparation.
const QUICK_QUESTION: Duration = Duration::from_millis(150);

/// Marks the end of a reply.
const END: &str = "end-of-reply";
const MOST_REPLY_BYTES: usize = 16 << 20;

#[derive(Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("cannot be run: {0}")]
    Io(#[from] std::io::Error),
    #[error("did not answer in time")]
    Hangs,
    #[error("ended without an answer")]
    Ends,
    #[error("printed nonsense: {0:.120}")]
    Nonsense(String),
}

fn nonsense(reply: &str) -> Trouble {
    Trouble::Nonsense(reply.trim().escape_debug().take(200).collect())
}

pub(super) struct Session {
    process: Process,
    /// Any other solver is spoken to as z3 is.
    is_cvc5: bool,
}

impl Session {
    pub fn start(program: &Path) -> Result<Session, Trouble> {
        let is_cvc5 = program.file_name().is_some_and(|name| name.to_string_lossy().contains("cvc5"));
        let mut command = confined(program, DEFAULT_MEMORY_MB, true);
        command.args(if is_cvc5 { &["--lang=smt2", "--fp-exp"][..] } else { &["-smt2", "-in"] });
        Ok(Session { process: Process::spawn(command, Errors::Apart)?, is_cvc5 })
    }

    /// Itself, if it gets an easy question of each kind right. A program that always says `unsat` would prove anything.
    pub fn tried(mut self) -> Result<Session, Trouble> {
        for (factor, expected) in [(3, Answer::Model(vec![7])), (2, Answer::Unsatisfiable)] {
            let text = format!(
                "(declare-const v0 (_ BitVec 8))\n(assert (= (bvmul v0 (_ bv{factor} 8)) (_ bv21 8)))\n"
            );
            let script =
                Script { logic: "QF_BV", text, variables: 1, is_exact: true, least_time: Duration::ZERO };
            if self.ask(&script, START_LIMIT, Meter::Clock)?.0 != expected {
                return Err(nonsense("a wrong answer to an easy question"));
            }
        }
        Ok(self)
    }

    /// Also gives the time that its work stands for, if that is what is metered.
    pub fn ask(
        &mut self,
        script: &Script,
        limit: Duration,
        meter: Meter,
    ) -> Result<(Answer, Option<Duration>), Trouble> {
        let counts_work = meter == Meter::Work && !self.is_cvc5;
        let (time, units) = match counts_work {
            true => (limit * SLOWEST_MACHINE, limit.div_duration_f64(TIME_PER_UNIT) as u32),
            false => (limit, 0),
        };
        let milliseconds = time.as_millis().clamp(1, u32::MAX.into());
        let limits = match self.is_cvc5 {
            true => format!("(set-option :tlimit-per {milliseconds})"),
            false => format!("(set-option :timeout {milliseconds})(set-option :rlimit {units})"),
        };
        let Script { logic, text, variables, .. } = script;
        let is_quick =
            !self.is_cvc5 && limit < QUICK_QUESTION && ["QF_BV", "QF_UFBV", "QF_LIA"].contains(logic);
        let check = if is_quick { "(check-sat-using (then simplify smt))" } else { "(check-sat)" };
        let question =
            format!("(reset)(set-option :produce-models true){limits}(set-logic {logic})\n{text}{check}");
        let answer = match self.exchange(&question, time.saturating_add(GRACE))?.trim() {
            "unsat" => Answer::Unsatisfiable,
            "sat" => self.model(*variables)?,
            "unknown" | "timeout" => Answer::Unknown,
            // z3 reports a limit that it reaches while it reads the question as an error.
            reply
                if ["canceled", "resource limit", "out of memory"].iter().any(|why| reply.contains(why)) =>
            {
                Answer::Unknown
            }
            reply => return Err(nonsense(reply)),
        };
        Ok((
            answer,
            counts_work.then(|| self.work()).transpose()?.map(|work| work.min(limit) + TIME_PER_QUESTION),
        ))
    }

    fn model(&mut self, variables: usize) -> Result<Answer, Trouble> {
        if variables == 0 {
            return Ok(Answer::Model(Vec::new()));
        }
        let names = Vec::from_iter((0..variables).map(|number| format!("v{number}")));
        let reply = self.exchange(&format!("(get-value ({}))", names.join(" ")), START_LIMIT)?;
        match values(&reply, &names) {
            Some(values) => Ok(Answer::Model(values)),
            // The limit may pass between the answer and its model.
            None if reply.starts_with("(error") => Ok(Answer::Unknown),
            None => Err(nonsense(&reply)),
        }
    }

    fn work(&mut self) -> Result<Duration, Trouble> {
        let reply = self.exchange("(get-info :rlimit)", START_LIMIT)?;
        let units = values(&reply, &[":rlimit".into()]).ok_or_else(|| nonsense(&reply))?[0];
        Ok(TIME_PER_UNIT * u32::try_from(units).unwrap_or(u32::MAX))
    }

    /// Sends commands, and gives all that the solver prints for them.
    fn exchange(&mut self, commands: &str, mut limit: Duration) -> Result<String, Trouble> {
        self.process.send(format!("{commands}\n(echo \"{END}\")\n").into());
        loop {
            let progress = self.process.pump(&mut limit)?;
            let output = &self.process.output;
            // cvc5 echoes the quotes too.
            let ending = [format!("\"{END}\"\n"), format!("{END}\n")];
            if let Some(reply) = ending.iter().find_map(|ending| output.strip_suffix(ending.as_bytes())) {
                let reply = String::from_utf8_lossy(reply).into_owned();
                self.process.output.clear();
                return Ok(reply);
            }
            match progress {
                Progress::Read if output.len() <= MOST_REPLY_BYTES => {}
                Progress::TimedOut => return Err(Trouble::Hangs),
                _ if output.is_empty() || output.starts_with(b"(error") => return Err(Trouble::Ends),
                _ => return Err(nonsense(&String::from_utf8_lossy(output))),
            }
        }
    }
}

/// Reads a list such as `((v0 #x1f) (v1 (- 5)) (v2 (_ bv3 8)))`, which has a number for each of these names.
fn values(reply: &str, names: &[String]) -> Option<Vec<u64>> {
    let mut words =
        reply.split(|c: char| c.is_whitespace() || "()".contains(c)).filter(|word| !word.is_empty());
    let value = |name: &String| {
        words.next().filter(|word| word == name)?;
        match words.next()? {
            "-" => words.next()?.parse().ok().map(u64::wrapping_neg),
            "_" => words.next()?.strip_prefix("bv")?.parse().ok().filter(|_| words.next().is_some()),
            word => match word.split_at_checked(2) {
                Some(("#x", digits)) => u64::from_str_radix(digits, 16).ok(),
                Some(("#b", digits)) => u64::from_str_radix(digits, 2).ok(),
                _ => word.parse().ok(),
            },
        }
    };
    names.iter().map(value).collect()
}

#[cfg(test)]
mod tests {
    use super::values;

    #[test]
    fn every_way_to_write_a_number_is_read_and_nothing_else() {
        let names = ["v0", "v1", "v2", "v3", "v4"].map(String::from);
        let reply = "((v0 #x1f)\n (v1 (- 5)) (v2 (_ bv3 8)) (v3 #b101) (v4 18446744073709551615))";
        assert_eq!(values(reply, &names), Some(vec![31, -5i64 as u64, 3, 5, u64::MAX]));
        for reply in ["", "((v1 1))", "((v0 é))", "((v0 (- )))", "((v0 #x10000000000000000))"] {
            assert_eq!(values(reply, &names[..1]), None, "{reply}");
        }
    }
}
