#[derive(Debug, Clone, Copy, clap::ValueEnum)]
pub enum ThemeName {
    Mono,
}
impl ThemeName {
    pub fn guess() -> Self {
        Self::Mono
    }
}
pub const ENDING_SIGNALS: &[i32] = &[2, 15];
pub struct Options {
    pub poll: bool,
    pub mouse: bool,
    pub theme: ThemeName,
    pub tokens: bool,
    pub greeting: Option<&'static str>,
}
pub fn run(
    _: crate::Target,
    _: std::sync::Arc<crate::Snapshot>,
    _: crate::load::Footprint,
    _: crate::View,
    _: Options,
) -> crate::error::Result<()> {
    Ok(())
}
