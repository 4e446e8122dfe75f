//! What the maker of a report and its writer agree on.

/// It starts the line below the title, by which a report is known again.
pub const BYLINE: &str = "clawscope · ";

#[derive(Debug, Clone, Copy)]
pub enum ReportFormat {
    Html,
    Markdown,
}
