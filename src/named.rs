//! Choices that have a name on the command line, in a save and on screen.

pub(crate) trait Named: Copy + PartialEq + 'static {
    /// Every choice, in the order the menu offers them.
    const ALL: &'static [Self];

    /// The name on screen.
    fn name(self) -> &'static str;

    /// The name in flags and JSON.
    fn id(self) -> String {
        self.name().to_lowercase().replace(' ', "")
    }

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id().eq_ignore_ascii_case(id))
    }

    fn index(self) -> usize {
        Self::ALL.iter().position(|&choice| choice == self).unwrap_or(0)
    }

    /// The choice `by` places further on, wrapping round.
    fn cycled(self, by: isize) -> Self {
        Self::ALL[(self.index() as isize + by).rem_euclid(Self::ALL.len() as isize) as usize]
    }
}
