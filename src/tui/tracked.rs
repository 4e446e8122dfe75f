//! A value that counts its changes, so that whatever is built from it can tell when it is out of date.

use std::ops::DerefMut;

#[derive(derive_more::Deref)]
pub struct Tracked<T> {
    #[deref]
    value: T,
    revision: u64,
}

impl<T> Tracked<T> {
    pub fn new(value: T) -> Self {
        Self { value, revision: 0 }
    }

    /// It goes up whenever the value is borrowed to be changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }
}

impl<T> DerefMut for Tracked<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.revision += 1;
        &mut self.value
    }
}
