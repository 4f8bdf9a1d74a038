//! Evaluates the condition of an `%if`: names of features, with `!`, `&&`, `||` and parentheses.

/// `has` tells whether lit would have a feature. `None` if the condition is malformed.
pub(super) fn evaluate(condition: &str, has: &mut dyn FnMut(&str) -> bool) -> Option<bool> {
    let mut parser = Parser { rest: condition, has, depth: 0 };
    parser.any().filter(|_| parser.rest.trim().is_empty())
}

struct Parser<'a> {
    rest: &'a str,
    has: &'a mut dyn FnMut(&str) -> bool,
    depth: usize,
}

impl Parser<'_> {
    const MAX_DEPTH: usize = 64;

    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn any(&mut self) -> Option<bool> {
        let mut value = self.all()?;
        while self.eat("||") {
            value |= self.all()?;
        }
        Some(value)
    }

    fn all(&mut self) -> Option<bool> {
        let mut value = self.operand()?;
        while self.eat("&&") {
            value &= self.operand()?;
        }
        Some(value)
    }

    fn operand(&mut self) -> Option<bool> {
        let mut is_negated = false;
        while self.eat("!") {
            is_negated = !is_negated;
        }
        let value = if self.eat("(") { self.parenthesized()? } else { self.feature()? };
        Some(value != is_negated)
    }

    fn parenthesized(&mut self) -> Option<bool> {
        self.depth = Some(self.depth + 1).filter(|&depth| depth < Self::MAX_DEPTH)?;
        let value = self.any()?;
        self.depth -= 1;
        self.eat(")").then_some(value)
    }

    /// A name, in which `{{...}}` holds a regular expression.
    fn feature(&mut self) -> Option<bool> {
        let start = self.rest.trim_start();
        self.rest = start;
        loop {
            self.rest = self.rest.trim_start_matches(|c: char| c.is_alphanumeric() || "-+=._".contains(c));
            let Some(pattern) = self.rest.strip_prefix("{{") else { break };
            self.rest = pattern.split_once("}}")?.1;
        }
        let name = &start[..start.len() - self.rest.len()];
        (!name.is_empty()).then(|| (self.has)(name))
    }
}
