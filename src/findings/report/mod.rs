//! Reports on a store: a web page, JUnit XML, and a Markdown summary for a CI job.

mod activity;
mod junit;
mod view;

pub(crate) use junit::junit;

use super::{Catalogue, template};
use view::Page;

/// One file that needs no network.
pub(crate) fn html(catalogue: &Catalogue) -> String {
    const TEMPLATE: &str = concat!(
        "{% set style %}{% raw %}",
        include_str!("report.css"),
        "{% endraw %}{% endset %}{% set script %}{% raw %}",
        include_str!("report.js"),
        "{% endraw %}{% endset %}",
        include_str!("report.html"),
    );
    template::render("report.html", TEMPLATE, &Page::new(catalogue))
}

pub(crate) fn markdown(catalogue: &Catalogue) -> String {
    template::render("summary.md", include_str!("summary.md"), &Page::new(catalogue))
}
