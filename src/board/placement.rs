use std::fmt;

/// One queen in each row, as the column of each from 0. It prints counted from 1.
///
/// Placements compare in lexicographic order.
///
/// ```
/// assert_eq!(n_queens::Placement::new(vec![1, 3, 0, 2]).to_string(), "2 4 1 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Placement(Vec<u32>);

impl Placement {
    /// The placement with row `i`'s queen in `columns[i]`.
    pub fn new(columns: Vec<u32>) -> Self {
        Self(columns)
    }

    /// The column of each row's queen, from 0.
    pub fn columns(&self) -> &[u32] {
        &self.0
    }
}

impl fmt::Display for Placement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (row, &col) in self.0.iter().enumerate() {
            write!(f, "{}{}", if row == 0 { "" } else { " " }, u64::from(col) + 1)?;
        }
        Ok(())
    }
}
